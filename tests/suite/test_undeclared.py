"""An engine that is right but for a habit is told so, before its failures."""

import pytest

from hahn_ref.testing import check_engine
from tools.faulty import FAULTS, Engine
from tools.faulty.table import Table

sweep = pytest.mark.sweep


class Silent(Engine):
    """It keeps its habits to itself."""

    def hello(self):
        return {**super().hello(), "house": None, "fixed": None}


class Ignoring(Table):
    def __init__(self, setup, options):
        super().__init__({**setup, "scores": None, "passes": None, "stake": 1}, options)


class OwnReshuffle(Engine):
    def answer(self, request):
        for step in request.get("steps", ()):
            step.pop("restock", None)
        return super().answer(request)


@pytest.mark.parametrize(
    ("engine", "glob", "line"),
    [
        (
            Silent(Ignoring, house={"start": 15, "crow": 10}),
            "crow/*",
            '"house": {"start": 15, "crow": 10}, "fixed": ["scores", "passes", "stake"]',
        ),
        (Silent(fixed=["dealer"]), "trump/*", '"fixed": ["dealer"]'),
        (FAULTS["ace-need-not-be-led"].engine(), "ace-lead/*", "--waive ace-lead"),
        pytest.param(
            OwnReshuffle(options={}, plays={"short_stock": "reshuffle"}),
            "stock-limit/*",
            '"options": {"short_stock": ["reshuffle"]}',
            marks=sweep,
        ),
        pytest.param(
            Silent(options={}, plays={"pass_limit": "match"}, fixed=["scores", "passes"]),
            "pass-limit/*",
            '"options": {"pass_limit": ["match"]}, "fixed": ["scores", "passes"]',
            marks=sweep,
        ),
    ],
)
def test_the_line_to_declare_comes_first(engine, glob, line):
    first, _ = str(check_engine(engine, only=glob)).split("\n\n", 1)
    assert first.splitlines()[-1] == line


def test_a_habit_that_explains_no_failure_is_not_brought_up():
    engine = Silent(FAULTS["beats-the-lead"].table, house={"crow": 10})
    found = check_engine(engine, only="must-beat/best-so-far")
    assert not found.ok
    assert found.as_json()["undeclared"] == {"hello": {}, "waive": []}


@sweep
@pytest.mark.parametrize("fault", ["only-one-crows", "crow-stops-at-start-score"])
def test_a_mistake_in_crowing_is_no_house_number(fault):
    found = check_engine(FAULTS[fault].engine(), only="crow/*").as_json()
    assert (found["suspects"], found["undeclared"]["hello"]) == (["crow"], {})


@pytest.mark.parametrize("period", [3, 4, 5, 7])
def test_an_error_that_does_not_repeat_is_no_habit(period):
    class Flaky(Engine):
        requests = 0

        def answer(self, request):
            self.requests += 1
            if self.requests % period == 0:
                raise RuntimeError("it crashed")
            return super().answer(request)

    found = check_engine(Flaky(), only="crow/*")
    assert found.as_json()["undeclared"] == {"hello": {}, "waive": []}
    assert "RuntimeError" in str(found)
    assert "ignores or rejects" not in str(found)
