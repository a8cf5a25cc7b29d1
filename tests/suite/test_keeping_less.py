"""An engine that writes its sheet late, has none or leaves counts out is judged on the rest."""

import sys

import pytest

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.suite.identifying import identify
from hahn_ref.testing import check_engine
from tests.judge.test_findings import Late, Lax, NoCrow, both
from tools.faulty import FAULTS, Engine
from tools.faulty.engine import KEEPING_LESS, OPTIONS
from tools.faulty.table import Table

OF_THE_SHEET = ["start-score", "stake", "trick-point", "crow", "win", "payment", "rooster"]
SOME = ["[!cg]*", "crow/*", "generated/deal-end/tricks-1*", "generated/passing/sitting-out/*"]
LATE = {"options": OPTIONS | {"finish": ["deal"]}}


class OneDeal(Table):
    """Each deal is a game of its own, for a pot."""

    def finish_deal(self):
        self.phase, self.winner = "over", 0


class Undeclared(Engine):
    def hello(self):
        return super().hello() | {"omits": []}


@pytest.mark.parametrize("omit", KEEPING_LESS)
def test_the_sound_engine_passes(omit):
    report = check_engine(Engine(omits=[omit]), only=SOME).as_json()
    assert report["exit_status"] == 0
    assert report["unchecked_rules"] == (OF_THE_SHEET if omit == "scores" else [])
    assert all((report["tested"][rule] == 0) == (omit == "scores") for rule in OF_THE_SHEET)


def test_a_sheet_that_is_written_late_hides_neither_a_duty_nor_the_crow():
    assert check_engine(Engine(Late, omits=["running_scores"], **LATE), only=SOME).ok
    engine = Engine(both(Late, Lax, NoCrow), omits=["running_scores"], **LATE)
    suspects = check_engine(engine, only=SOME).as_json()["suspects"]
    assert {"follow-suit", "crow"} <= set(suspects)
    assert "trick-point" not in suspects


def test_the_winner_goes_by_the_order_of_the_tricks():
    engine = Engine(
        both(Late, FAULTS["lowest-seat-at-zero-wins"].table), omits=["running_scores"], **LATE
    )
    assert check_engine(engine, only="win/*").as_json()["suspects"] == ["win"]


def test_an_engine_without_a_sheet_may_end_after_any_deal():
    found = check_engine(Engine(OneDeal, omits=["scores"]), only=SOME)
    assert found.ok, str(found)
    assert "the engine has no score sheet" in " ".join(str(found).split())
    assert found.as_json()["tested"]["next-dealer"] == 0


def test_but_not_within_one():
    class EndsSoon(Table):
        def ends_at_once(self):
            return self.trick_number() == 3

        def give_trick(self, seat):
            self.winner = seat
            super().give_trick(seat)

    found = check_engine(Engine(EndsSoon, omits=["scores"]), only="generated/exchange/all-draw/*")
    assert found.as_json()["suspects"] == ["phase"]


@pytest.mark.parametrize("omit", KEEPING_LESS)
def test_identify_and_a_failing_check_suggest_it(omit):
    class Plain(Undeclared):
        def refuse_what_cannot_be_set(self, setup):
            pass

    with LocalEngine(Plain(omits=[omit])) as engine:
        identity = identify(engine)
        assert identity.habits.hello == {"omits": (omit,)}
        assert not any(each.fits_neither for each in identity.findings)
    report = check_engine(Plain(omits=[omit]), only=["trick-*", "pass-limit/*"]).as_json()
    assert report["undeclared"]["hello"] == {"omits": [omit]}


@pytest.mark.parametrize("omit", KEEPING_LESS)
def test_the_doctor_asks_nothing_that_the_hello_rules_out(hahn, omit):
    ran = hahn("doctor", "--", sys.executable, "-m", "tools.faulty", "--omits", omit)
    assert ran.status == 0, ran.out
