"""The parts of the sound Table, which `tests.faulty.table` puts together."""
