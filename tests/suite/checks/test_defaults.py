"""A setup that leaves out the stake or the options gets the defaults, not the last match's."""

import pytest

from hahn_ref.testing import check_engine
from tools.faulty import FAULTS, Engine
from tools.faulty.engine import OPTIONS

ALL = ("scores", "passes", "dealer", "stake")


class Filling(Engine):
    """It fills in what a setup leaves out under the key, from the last setup that had it."""

    def __init__(self, key, filled=lambda last: last, **declared):
        super().__init__(**declared)
        self.key, self.filled, self.last = key, filled, None

    def reply_to(self, request):
        if "setup" in request:
            setup = request["setup"]
            self.last = setup[self.key] if self.key in setup else self.filled(self.last)
            request = {**request, "setup": {**setup, self.key: self.last}}
        return super().reply_to(request)


def checked(engine):
    report = check_engine(engine, only="check/default-*").as_json()
    return report, {case["id"].split("-")[-1]: case for case in report["cases"]}


@pytest.mark.parametrize(
    "declared",
    [{}, {"options": {k: v[::-1] for k, v in OPTIONS.items()}}, {"fixed": ["scores", "dealer"]}],
    ids=["standard", "another usual reading", "fixed"],
)
def test_a_sound_engine_passes_without_a_warning(declared):
    report, cases = checked(Engine(**declared))
    assert [case["status"] for case in cases.values()] == ["passed", "passed"]
    assert report["warnings"] == []


@pytest.mark.parametrize(("value", "status"), [("card", "passed"), ("deal", "not applicable")])
def test_a_reading_that_the_user_sets_is_not_taken_for_the_default(value, status):
    report = check_engine(Engine(), only="check/default-*", options={"pass": value}).as_json()
    assert [case["status"] for case in report["cases"]] == ["passed", status]


@pytest.mark.parametrize("fixed", [(), ("scores",)])
def test_an_engine_that_keeps_the_stake_fails(fixed):
    report, cases = checked(Filling("stake", fixed=fixed))
    assert report["suspects"] == ["stake"]
    assert "keeps stake=7 from the match before" in cases["stake"]["message"]
    assert cases["options"]["status"] == "passed"


@pytest.mark.parametrize("option", OPTIONS)
def test_an_engine_that_keeps_a_single_option_fails(option):
    _, cases = checked(Filling("options", lambda last: {option: last[option]}))
    assert cases["options"]["status"] == "failed"
    assert f"keeps {option}={OPTIONS[option][1]} from" in cases["options"]["message"]


def test_another_default_fails():
    _, cases = checked(Filling("stake", lambda _: 0))
    assert cases["stake"]["status"] == "failed"
    assert "must take 1" in cases["stake"]["message"]


@pytest.mark.parametrize("filled", [lambda _: None, lambda _: 1 / 0], ids=["error", "crash"])
def test_an_error_or_a_crash_is_only_a_warning(filled):
    report, cases = checked(Filling("stake", filled))
    assert (report["exit_status"], cases["stake"]["status"]) == (0, "passed")
    assert [warning["id"] for warning in report["warnings"]] == ["check/default-stake"]


def test_a_mistake_in_the_rules_does_not_show_here():
    assert checked(FAULTS["only-roosters-pay"].engine())[0]["exit_status"] == 0


def test_a_fixed_stake_and_a_single_reading_are_not_left_out():
    engine = Engine(fixed=ALL, options={})
    report = check_engine(engine, only=["check/default-*", "players/*"]).as_json()
    checks = [case["status"] for case in report["cases"] if case["kind"] == "check"]
    assert checks == ["not applicable"] * 2
    assert report["unchecked_rules"] == ["stake"]
