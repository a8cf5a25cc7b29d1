"""The fuzzer runs outside CI. This keeps its targets in step with the parsers."""

import pytest

from tools.strength.parser_fuzzing_targets import TARGETS


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_a_target_takes_its_seeds_and_rubbish(target, tmp_path):
    seeds = target.seeds()
    assert seeds
    for data in seeds[0], seeds[-1], b"", b"\xff\x00{[":
        target.check(data, tmp_path / "input")
