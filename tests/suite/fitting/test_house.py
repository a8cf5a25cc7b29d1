import json

import pytest

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.running import run_cases
from hahn_ref.testing import check_engine
from tools.faulty import Engine

OURS = {"start": 15, "crow": 10}
SET = ("--set", "start=15", "--set", "crow=10")

SCENARIO = """\
id: own
title: All begin on the house's score
rules: [start-score]
setup: {players: 2, dealer: 0, house: {start: 15}}
steps:
  - expect: {scores: [%d, 15]}
"""

FEATURE = """\
Feature: Ours
  @own/start @start-score
  Scenario: Whose score is not given has the house's
    Given Anna and Boris sit at the table
    And the scores before the deal are Anna 3
    Then Boris has 15 points
"""


@pytest.mark.parametrize("fixed", [(), ("scores",)])
@pytest.mark.parametrize(("start", "crow"), [(1, 0), (4, 100), (15, 10), (1000, 100)])
def test_generated_cases_are_made_for_any_numbers(start, crow, fixed):
    house = {"start": start, "crow": crow}
    with LocalEngine(Engine(house=house, fixed=fixed, options={}, players=[3])) as engine:
        results = list(run_cases(engine, list(generated_cases(engine.hello))[::41]))
    assert {result.status for result in results} <= {"passed", "not applicable"}
    passed = sum(result.status == "passed" for result in results)
    assert passed > 10 if fixed else passed == len(results)


def test_a_written_case_applies_if_the_reference_passes_it_with_those_numbers():
    found = check_engine(Engine(house=OURS), only=["start-score/*", "trump/*"], options=OURS)
    report = found.as_json()
    assert (report["verdict"], report["house"]) == ("partial", OURS)
    assert "house numbers start=15 crow=10" in str(found)
    left_out = {case["message"] for case in report["cases"] if case["status"] != "passed"}
    assert left_out == {"does not hold with start=15 crow=10"}


@pytest.mark.parametrize(("plays", "rule"), [({"start": 25}, "start-score"), ({"crow": 5}, "crow")])
def test_an_engine_is_held_to_the_numbers_that_it_declares(plays, rule):
    engine = Engine(house=OURS, plays=plays, options={}, players=[3])
    only = ["generated/deal/*", "generated/deal-end/crowing-again/*"]
    assert check_engine(engine, only=only, fail_fast=True).as_json()["suspects"] == [rule]


def test_set_must_agree_with_the_hello():
    with pytest.raises(ValueError, match="crow=5: by its hello, the engine plays only crow=10"):
        check_engine(Engine(house=OURS), options={"crow": 5})


@pytest.mark.parametrize("flag", ["--json", "--junit", "--html", "--markdown", "--badge"])
def test_every_report_names_the_numbers(hahn, flag):
    ran = hahn("check", *SET, "--only", "players/*", flag, "-")
    assert ran.status == 0
    assert ('"start": 15, "crow": 10' if flag == "--json" else "start=15 crow=10") in ran.out


def test_the_reference_plays_the_numbers_of_a_scenario_and_an_engine_must_have_them(hahn, tmp_path):
    (path := tmp_path / "own.yaml").write_text(SCENARIO % 15)
    assert "1 passed" in hahn("check", path).out
    assert "own needs start=15" in hahn("check", path, "--set", "start=20").err
    with pytest.raises(ValueError, match="own needs start=15"):
        check_engine(Engine(), paths=path)
    path.write_text(SCENARIO % 14)
    assert not check_engine(Engine(house={"start": 15}), paths=path)


def test_in_a_feature_a_score_that_is_not_given_is_the_houses(hahn, tmp_path):
    (path := tmp_path / "own.feature").write_text(FEATURE)
    assert "1 passed" in hahn("check", path, *SET).out
    assert "1 failed" in hahn("check", path).out


def test_the_export_has_the_cases_that_hold_and_sends_no_numbers(hahn):
    export = json.loads(hahn("export", "--written", *SET).out)
    assert export["house"] == OURS
    assert len(export["cases"]) > 200
    new = [case for case in export["cases"] if "scores" not in case["request"]["setup"]]
    first_scores = [case["expect"][0].get("scores", []) for case in new if "expect" in case]
    assert not any(25 in scores for scores in first_scores)
    assert not any("house" in case["request"]["setup"] for case in export["cases"])
