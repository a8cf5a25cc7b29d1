"""The suite fails every faulty engine and blames its rule, and `fuzz` finds and shrinks it."""

import pytest

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.script.scenario_reader import scenario
from hahn_ref.script.scenario_writer import scenario_text
from hahn_ref.suite.fuzzing import Tally, fuzz
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.shrinking import Shrinker
from hahn_ref.text.yaml_tree import parse_documents
from tools.faulty import FAULTS
from tools.strength import sweep
from tools.strength.examiner import blamed, failures, own_and_other

IN_PLAY = [name for name, fault in FAULTS.items() if fault.capability not in ("shuffle", "view")]
A_SCREENFUL = 40
TOLD_ONLY_BY_MANY = {"rank": 400, "pass": 40}  # see hahn_ref/judge/findings.py

# These show only as a breach of another rule, and a single difference cannot say more.
SEEN_BY_FUZZ_AS = {
    "last-suit-led-lingers": ("follow-suit", "free-discard"),
    "refused-deck-replaces-stock": ("exchange",),
}


def each_of(names):
    """Plain pytest takes every fifteenth, and leaves the others to `pytest -m sweep`."""
    rest = pytest.mark.sweep
    rows = [pytest.param(name, marks=rest if at % 15 else ()) for at, name in enumerate(names)]
    return pytest.mark.parametrize("name", rows)


@each_of(FAULTS)
def test_the_suite_catches_it_and_blames_its_rule(name):
    """To save minutes, this stops after a few failures in the rule's own cases."""
    fault = FAULTS[name]
    enough = 1 if fault.narrow or fault.capability else 20
    own, other = own_and_other(fault)
    found = failures(fault, own, TOLD_ONLY_BY_MANY.get(fault.rule, enough))
    found = found or failures(fault, other, 1)
    assert blamed(found) in (fault.rule, *fault.also)


@each_of(IN_PLAY)
def test_fuzz_finds_and_shrinks_it(name):
    fault = FAULTS[name]
    with LocalEngine(fault.engine()) as engine, LocalEngine(ReferenceEngine()) as reference:
        case, result = fuzz(engine, 0, 2000, Tally(), lambda _: None)
        if not case.setup_refused:
            shrinker = Shrinker(engine, case, result)
            shrinker.shrink()
            case = shrinker.scenario("found", "Found by fuzzing")
        text = scenario_text(case)
        read_back = [scenario(document) for document in parse_documents(text, "found.yaml")]
        assert [result.status for result in run_cases(engine, read_back)] == ["failed"]
        assert [result.status for result in run_cases(reference, read_back)] == ["passed"]
    assert len(text.splitlines()) <= A_SCREENFUL
    assert case.rules[0] in (fault.rule, *fault.also, *SEEN_BY_FUZZ_AS.get(name, ()))


def test_the_sweep_runs(capsys):
    sweep.main(["ten-above-king", "--depth", "1", "--share", "0.1"])
    summary = capsys.readouterr().out
    assert "caught" in summary
    assert "missed" not in summary


@pytest.mark.sweep
def test_with_all_habits_at_once_a_fault_is_caught_unless_they_hide_it(capsys):
    faults = ["only-roosters-pay", "last-taker-deals", "rooster-by-debt", "beats-the-lead"]
    assert sweep.main([*faults, "--habit", "all", "--jobs", "1"]) == 0
    assert capsys.readouterr().out == "all: 2 caught, 2 cannot show with this habit\n"
