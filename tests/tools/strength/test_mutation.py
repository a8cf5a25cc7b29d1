"""The mutation run is too slow for CI. These test its parts, and that its reasons are current."""

import ast
from collections import namedtuple

import pytest

from hahn_ref.suite.sources import written_cases
from tools.strength.examiner import Entry
from tools.strength.mutation import examine
from tools.strength.mutation_copy import sources_of
from tools.strength.mutation_judge import Judge
from tools.strength.survivors import Excuse, matched, one_line, original, read_excuses

GAME = sources_of("game")


def code_at(place):
    """On one line. Empty if there is no such place."""
    module, *names = place.split(".")
    source = GAME.get(module, "")
    nodes = [ast.parse(source)]
    for name in names:
        nodes = [n for node in nodes for n in node.body if getattr(n, "name", "") == name]
    lines = source.splitlines()
    if names:
        lines = [line for node in nodes for line in lines[node.lineno - 1 : node.end_lineno]]
    return one_line(lines)


def test_every_reason_is_about_code_that_exists():
    excuses = list(read_excuses())
    gone = [
        f"{excuse.place}: {excuse.change}"
        for excuse in excuses
        if not (code := code_at(excuse.place)) or original(excuse.change or "") not in code
    ]
    assert excuses
    assert not gone, "run `python -m tools.strength.mutation MODULE`, and mend survivors.yaml"


def test_a_reason_excuses_one_survivor_and_only_where_it_says():
    mutant = namedtuple("Mutant", "place change")("cards.height", "«1 → 2»")
    fitting = Excuse("equivalent", "Because.", *mutant)
    elsewhere = fitting._replace(place="cards.suit_of")
    never_run = Excuse("unreachable", "Because.", mutant.place, None)
    assert matched([mutant] * 2, [], [elsewhere, never_run, fitting]) == (
        [(mutant, fitting), (mutant, None)],
        [elsewhere, never_run],
    )
    assert matched([], [mutant] * 2, [never_run]) == ([(mutant, never_run)] * 2, [])


@pytest.fixture(scope="module")
def mutants_of():
    pytest.importorskip("mutmut", reason="mutmut is not installed; it is in the extra `strength`")
    from tools.strength.mutation_sites import mutants_of

    return mutants_of


@pytest.fixture(scope="module")
def entries():
    about = ("crow/", "walkover/", "pass/", "pass-limit/")
    return {case.id: Entry(case) for case in written_cases() if case.id.startswith(about)}


def test_each_fate_of_a_mutant(mutants_of, entries):
    judge = Judge(GAME, entries)
    mutants = {mutant.change: mutant for mutant in mutants_of("rules", GAME["rules"])}
    fates = {
        "CROW_POINTS = «5 → 6»": "WRONG",
        "CROW_POINTS = «5 → None»": "BROKEN",
        'CROW = «"crow" → None»': "STILLBORN",
        'CROW = "«crow → CROW»"': "NEVER_RUN",
        'PASS_LIMIT = "«pass-limit → PASS-LIMIT»"': "WRONG",
        "binding: Cards = «() → None»": "SURVIVED",
    }
    assert {change: judge.fate_of(mutants[change])[0].name for change in fates} == fates


def test_a_mutant_that_hangs_is_stopped(mutants_of, entries):
    mutant = next(mutants_of("rules", GAME["rules"]))._replace(source="while True: pass")
    assert Judge(GAME, entries, seconds=0.1).fate_of(mutant)[0].name == "TIMED_OUT"


@pytest.mark.usefixtures("mutants_of")
def test_the_run_fails_unless_reasons_and_survivors_agree(entries, capsys):
    excuses = list(read_excuses())
    stale = Excuse("equivalent", "Because.", "passing", "«1 → 2»")
    assert examine(["passing"], entries, excuses) == 0
    assert examine(["passing"], entries, [*excuses, stale]) == 1
    assert examine(["passing"], entries, []) == 1
    out = capsys.readouterr().out
    assert "no survivor: passing: «1 → 2»" in out
    assert "no reason (survived): passing.rule_against_pass: «return None → pass»" in out
