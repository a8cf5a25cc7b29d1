"""The faulty engine refuses a request that sets what it has declared fixed."""

import pytest

from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.script.case import Case
from hahn_ref.script.scenario_writer import scenario_text
from hahn_ref.suite.catalogue import built_in, why_not_for
from hahn_ref.suite.fuzzing import Tally, fuzz
from hahn_ref.suite.identifying import identify
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.shrinking import Shrinker
from hahn_ref.testing import check_engine
from tools.faulty import FAULTS, Engine
from tools.strength.habits import HABITS

ALL = ("scores", "passes", "dealer", "stake")
ONE_READING = {"options": {"pass": ["deal"]}, "players": [3]}

OWN = """\
id: own
title: Seat 0 has one point left, and wins
rules: [win]
setup: {players: 2, dealer: 1, %s}
steps:
  - deal: {hands: [AH KH QH JH 10H, 6C 7C 8C 9C 6H]}
  - stand_pat: all
  - {seat: 0, trick: AH 6H}
  - expect: %s
"""


@pytest.fixture
def own(tmp_path):
    def check(setup, expected):
        (path := tmp_path / "own.yaml").write_text(OWN % (setup, expected))
        return check_engine(Engine(fixed=ALL), paths=path).as_json()["cases"][0]

    return check


@pytest.mark.parametrize("fixed", [*([name] for name in ALL), ALL])
def test_a_sound_engine_passes_with_whatever_it_has_fixed(fixed):
    with LocalEngine(Engine(fixed=fixed, omits=["legal"], **ONE_READING)) as engine:
        cases = [case for case in built_in(engine.hello) if isinstance(case, Case)]
        statuses = [result.status for result in run_cases(engine, cases[::37])]
    assert set(statuses) <= {"passed", "not applicable"}
    assert statuses.count("passed") > 25


@pytest.mark.sweep
def test_with_all_habits_every_rule_but_the_stake_has_cases_and_there_are_thousands():
    hello = HABITS["all"].hello
    applying = [entry for entry in built_in(hello) if not why_not_for(entry, hello)]
    assert len(applying) > 2500
    assert {rule for entry in applying for rule in entry.rules} == set(Rule) - {Rule.STAKE}


def test_a_scenario_is_reached_exactly_and_judged_by_its_own_words(own):
    assert own("scores: [1, 9]", "{winner: 0, payments: [9, -9]}")["status"] == "passed"
    wrong = own("scores: [1, 9]", "{winner: 1}")
    assert wrong["status"] == "failed"
    assert wrong["lead_in"] == {"deals": 8, "steps": 8 * 13, "turned_by": 1}
    assert wrong["differences"] == [{"field": "winner", "expected": 0, "actual": 1}]


def test_a_score_that_cannot_come_about_is_moved_if_the_scenario_holds_all_the_same(own):
    assert own("scores: [1, 10]", "{winner: 0}")["status"] == "passed"
    with pytest.raises(ValueError, match=r"own needs scores \[1, 10\]"):
        own("scores: [1, 10]", "{scores: [0, 10]}")


def test_the_stake_matters_only_to_payments(own):
    assert own("scores: [1, 9], stake: 10", "{winner: 0}")["status"] == "passed"
    with pytest.raises(ValueError, match="own needs a stake"):
        own("scores: [1, 9], stake: 10", "{payments: [90, -90]}")


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("tie-has-one-rooster", "match-end/all-tied"),
        ("only-roosters-pay", "match-end/one-rooster"),
        pytest.param("score-has-two-digits", "widths/deals-past-8-bits", marks=pytest.mark.sweep),
        ("last-taker-deals", "match-end/two-tied"),  # which shows in the earlier deals
    ],
)
def test_a_mistake_is_reached_by_playing_and_is_told_briefly(name, family):
    engine = FAULTS[name].engine(fixed=ALL, **ONE_READING)
    found = check_engine(engine, only=f"generated/{family}/*", fail_fast=True)
    report = found.as_json()
    assert report["suspects"] == [FAULTS[name].rule]
    assert (report["fixed"], report["unchecked_rules"]) == (list(ALL), ["stake"])

    [failed] = (case for case in report["cases"] if case["status"] == "failed")
    if "lead_in" in failed:
        again = check_engine(engine, only=failed["id"])
        assert again.as_json()["cases"][0]["message"] == failed["message"]
        assert "As the engine cannot be set up, the first" in str(again)
        assert len(str(again)) < 6000


@pytest.mark.sweep
def test_identify_tells_every_option_without_setting_anything():
    with LocalEngine(Engine(fixed=ALL, house={"start": 15, "crow": 10})) as engine:
        findings = identify(engine).findings
    assert {each.option: each.plays for each in findings} == dict(OPTION_VALUES)


def test_fuzz_writes_a_short_scenario_that_fails_again(tmp_path):
    faulty = FAULTS["tie-has-one-rooster"].engine(fixed=ALL, house={"start": 15, "crow": 10})
    with LocalEngine(faulty) as engine:
        shrinker = Shrinker(engine, *fuzz(engine, 0, 2000, Tally(), lambda _: None))
        shrinker.shrink()
    text = scenario_text(shrinker.scenario("found", "Found by fuzzing"))
    assert text.count("- deal:") == 1
    assert "house: {start: 15, crow: 10}" in text

    (path := tmp_path / "found.yaml").write_text(text)
    [again] = check_engine(faulty, paths=path).as_json()["cases"]
    assert (again["blamed"], again["step"]) == ("rooster", len(shrinker.result.seen.steps))
