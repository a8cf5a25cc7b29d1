"""The mutation run is too slow for CI. These test its parts, on a module of their own."""

import pytest

from hahn_ref.suite.sources import written_cases
from tools.strength.examiner import Entry
from tools.strength.mutation import examine
from tools.strength.mutation_copy import sources_of
from tools.strength.mutation_judge import Fate, Judge
from tools.strength.survivors import Excuse, excuse_for, read_excuses

# It changes nothing in the game, but its mutants do.
HOUSE_RULE = """\
from hahn_ref.game import fields

bonus = 0
motto = ()
state_of = fields.state_of


def with_bonus(match):
    state = state_of(match)
    state["scores"].append(state["scores"].pop() + bonus)
    return state


fields.state_of = with_bonus


def unused():
    return 7
"""
GAME = sources_of("game") | {"house": HOUSE_RULE}
GAME["__init__"] += "import hahn_ref.game.house\n"


def test_every_reason_is_in_words_and_names_a_place():
    excuses = list(read_excuses())
    assert excuses
    assert all(excuse.reason.endswith(".") and " " not in excuse.place for excuse in excuses)


def test_a_reason_excuses_only_where_it_says():
    fitting = Excuse("equivalent", "Because.", "cards.height")
    elsewhere = fitting._replace(place="cards.suit_of")
    never_run = Excuse("beyond the protocol", "Because.", "cards.*", only_if_never_run=True)
    assert excuse_for("cards.height", False, [elsewhere, never_run, fitting]) is fitting
    assert excuse_for("cards.height", False, [elsewhere, never_run]) is None
    assert excuse_for("cards.height", True, [elsewhere, never_run]) is never_run


@pytest.fixture(scope="module")
def mutants():
    pytest.importorskip("mutmut", reason="mutmut is not installed; it is in the extra `strength`")
    from tools.strength.mutation_sites import mutants_of

    return {mutant.change: mutant for mutant in mutants_of("house", HOUSE_RULE)}


@pytest.fixture(scope="module")
def entries():
    return [Entry(case) for case in written_cases() if case.id.startswith(("crow/", "walkover/"))]


def test_each_fate_of_a_mutant(mutants, entries):
    judge = Judge(GAME, entries)
    fates = {
        "bonus = «0 → 1»": Fate.WRONG,
        "bonus = «0 → None»": Fate.BROKEN,
        "return «7 → 8»": Fate.NEVER_RUN,
        "motto = «() → None»": Fate.SURVIVED,
    }
    assert {change: judge.fate_of(mutants[change]) for change in fates} == fates
    assert judge.fate_of(mutants["bonus = «0 → 1»"]._replace(source="1 / 0")) is Fate.STILLBORN


def test_random_play_shows_up_what_the_suite_misses(mutants):
    assert Judge(GAME, []).fate_of(mutants["bonus = «0 → 1»"]) is Fate.MISSED


def test_a_mutant_that_hangs_is_stopped(mutants, entries):
    mutant = mutants["bonus = «0 → 1»"]._replace(source="while True: pass")
    assert Judge(GAME, entries, seconds=0.1).fate_of(mutant) is Fate.TIMED_OUT


@pytest.mark.usefixtures("mutants")
@pytest.mark.sweep
def test_the_run_fails_unless_every_survivor_has_a_reason(entries, capsys):
    excuses = [Excuse("equivalent", "Because.", place) for place in ("house*", "house.gone")]
    assert examine(GAME, ["house"], entries, excuses) == 0
    assert examine(GAME, ["house"], entries, []) == 1
    assert examine(GAME, ["house"], [], excuses) == 1
    out = capsys.readouterr().out
    assert "a reason is no longer needed: house.gone" in out
    assert "survived without a reason: house: motto = «() → None»" in out
    assert "goes wrong in random play: house: bonus = «0 → 1»" in out
