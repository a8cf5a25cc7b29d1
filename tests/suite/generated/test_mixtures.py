"""The mixed scenes come about as they are named, for any engine."""

import re
from functools import cache

import pytest

from hahn_ref.game import STANDARD
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import ID_PATTERN, steps_of
from hahn_ref.script.run import Run
from hahn_ref.suite.catalogue import built_in
from hahn_ref.suite.generated import mixtures
from hahn_ref.suite.judge.runner import run_cases
from tools.faulty import Engine
from tools.faulty.engine import OPTIONS

RELEASED_CASES = 6014


@cache
def all_cases():
    return list(mixtures.cases(Hello("any")))


def runs(scene):
    cases = [case for case in all_cases() if f"/mixed/{scene}/" in case.id][::4]
    assert cases
    return [Run(c.setup, c.reading(STANDARD), tuple(steps_of(c.script))) for c in cases]


def test_the_suite_is_at_most_a_quarter_larger_than_the_release():
    assert len(built_in(Hello("any"))) <= 1.25 * RELEASED_CASES


def test_the_stock_is_empty_where_wrong_steps_are_tried():
    for run in runs("empty-stock"):
        refused = [moment.before for moment in run.moments if moment.refused]
        assert any(match.phase == "exchange" and not match.stock for match in refused)


def test_the_match_is_won_in_mid_deal():
    for run in runs("won-in-mid-deal"):
        assert run.matches[-1].phase == "over"
        assert len(run.matches[-1].view(0).finished) < 5


def test_a_second_player_gets_to_zero():
    assert all(run.matches[-1].scores.count(0) == 2 for run in runs("second-at-zero"))


@pytest.mark.parametrize(
    "declared",
    [
        {"house": {"start": 1, "crow": 0}},
        {"house": {"start": 15, "crow": 10}, "fixed": ["scores", "passes", "dealer", "stake"]},
        {"options": {**OPTIONS, "short_stock": ["reshuffle"]}, "players": [4, 5]},
    ],
    ids=["house", "fixed", "reshuffle"],
)
def test_an_independent_engine_passes_them(declared):
    with LocalEngine(Engine(**declared)) as engine:
        cases = list(mixtures.cases(engine.hello))
        statuses = [result.status for result in run_cases(engine, cases[::30])]
    assert all(re.fullmatch(ID_PATTERN, case.id) for case in cases)
    assert set(statuses) <= {"passed", "not applicable"}
    assert statuses.count("passed") > 0.8 * len(statuses)
