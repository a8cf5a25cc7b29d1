"""The parts of the sound Table, which `tools.faulty.table` puts together."""
