"""What is wrong with an engine is named for what it is, also where that is no rule of the game."""

import json
from itertools import count
from random import Random

import pytest

from hahn_ref.judge.habits import Habits
from hahn_ref.judge.results import Slip
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.reports.formats import terminal_report
from hahn_ref.reports.of_check import json_report, outline_of, request_lines, rerun_command
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checking import check
from hahn_ref.suite.fuzzing import Tally, fuzz, reproduced
from hahn_ref.suite.running import run_cases
from hahn_ref.text.screen import Screen
from tools.faulty import FAULTS, Engine
from tools.faulty.table import Table


@pytest.fixture(autouse=True)
def without_the_search_for_habits(monkeypatch):
    monkeypatch.setattr("hahn_ref.suite.checking.habits_behind", lambda *_: Habits())


class Restartable(LocalEngine):
    """As a process is."""

    def __init__(self, new_engine):
        super().__init__(new_engine())
        self.new_engine = new_engine

    def restart(self):
        self._engine = self.new_engine()
        return True


def sharing_its_passes():
    shared = {}

    class Leaky(Table):
        def __init__(self, setup, options):
            super().__init__(setup, options)
            if not setup.get("passes"):
                self.passes = shared.setdefault(self.players, self.passes)

    return Engine(Leaky)


def the_finding(engine, *globs):
    report = check(engine, Selection(globs=globs))
    [group] = report.new_findings
    return report, group


def test_a_leak_is_named_and_its_rerun_and_requests_reproduce_it():
    report, group = the_finding(Restartable(sharing_its_passes), "pass*")
    first = group.results[0]
    [earlier] = first.after
    assert (group.slip, group.rule) == (Slip.LEAK, None)
    assert rerun_command(report, first) == f"hahn check --only {earlier.id} --only {first.id}"
    assert check(LocalEngine(sharing_its_passes()), Selection(globs=[first.id])).exit_status == 0
    both = Selection(globs=[earlier.id, first.id])
    assert check(LocalEngine(sharing_its_passes()), both).exit_status == 1

    requests = list(map(json.loads, request_lines(first, report.hello)))
    *_, last = map(sharing_its_passes().answer, requests)
    assert last != sharing_its_passes().answer(requests[-1])


def test_fuzz_gives_the_scenario_that_leaks_with_the_one_that_fails():
    with Restartable(sharing_its_passes) as engine:
        tally = Tally()
        found = fuzz(engine, 0, 200, tally, lambda _: None)
        scenario, result = reproduced(engine, *found, list(tally.passed))
        assert result.slip is Slip.LEAK
        for before, status in (((), "passed"), (result.after, "failed")):
            engine.restart()
            assert [*run_cases(engine, [*before, scenario])][-1].status == status


def test_an_engine_that_shuffles_for_itself_is_not_repeatable():
    seeds = count()

    class Shuffling(Engine):
        def answer(self, request):
            for step in request.get("steps", ()):
                Random(next(seeds)).shuffle(step.get("deck", []))
            return super().answer(request)

    _, group = the_finding(Restartable(Shuffling), "must-beat/*")
    assert group.slip is Slip.UNREPEATABLE


class Lagging(Engine):
    def run(self, *request):
        states = super().run(*request)["states"]
        pairs = zip(states[:1] + states, states, strict=False)
        return {"states": [{**old, "refused": new.get("refused")} for old, new in pairs]}


class SharingScores(Engine):
    def report(self, table, viewer):
        return {**super().report(table, viewer), "scores": table.scores}


@pytest.mark.parametrize(
    ("engine", "glob", "slip"),
    [
        (Lagging(), "must-beat/*", Slip.STALE),
        (SharingScores(), "trick-point/*", Slip.SHARED_LIST),
        (FAULTS["refused-card-is-lost"].engine(), "must-beat/*", Slip.REFUSAL),
        (FAULTS["ace-lead-enforced-once"].engine(), "ace-lead/*", Slip.REFUSAL),
    ],
)
def test_a_slip_is_not_blamed_on_a_rule(engine, glob, slip):
    report, group = the_finding(LocalEngine(engine), glob)
    assert group.slip is slip
    assert json.loads(json_report(report))["suspects"] == []
    text = terminal_report(outline_of(report), Screen())
    assert "rule at fault" not in text
    assert "FAILED" not in text


def test_a_crash_has_its_step():
    class Panicking(Table):
        def attempt(self, step):
            if step.do == "exchange" and step.cards and not self.stock:
                raise IndexError
            return super().attempt(step)

    _, group = the_finding(LocalEngine(Engine(Panicking)), "stock-limit/*")
    moment = group.results[0].broke_at.moment
    assert (bool(moment.step.cards), moment.before.stock) == (True, ())


def test_a_mistake_that_depends_on_the_lot_is_still_a_rules():
    lots = count()

    class OneRoosterByLot(Table):
        def state(self):
            state = super().state()
            if len(state.get("roosters", ())) > 1:
                state["roosters"] = [state["roosters"][next(lots) % 2]]
            return state

    engine = Restartable(lambda: Engine(OneRoosterByLot, fixed=["dealer"]))
    report, group = the_finding(engine, "rooster/*")
    assert (group.rule, group.slip) == ("rooster", None)
    assert "varies from run to run" in " ".join(
        terminal_report(outline_of(report), Screen()).split()
    )


def test_a_view_that_changes_by_itself_is_not_called_a_leak():
    ids = count()

    class WithAnId(Table):
        def view(self, seat):
            return {"table": next(ids), "cards": super().view(seat)}

    report = check(Restartable(lambda: Engine(WithAnId)), Selection(globs=["check/hidden-cards"]))
    [result] = report.results
    assert result.note.startswith("the same request got different views")
    assert "view.table" in result.details[0]


def test_long_evidence_is_left_to_the_other_reports():
    class LateLeak(Table):
        def view(self, seat):
            return [super().view(seat), self.stock if self.deal_number > 1 else None]

    report = check(Restartable(lambda: Engine(LateLeak)), Selection(globs=["check/hidden-cards"]))
    assert max(map(len, terminal_report(outline_of(report), Screen()).splitlines())) < 2100
    assert json_report(report).count("request: ") == 2


def test_a_report_says_that_its_search_for_causes_was_cut_short(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("hahn_ref.suite.checking.habits_behind", interrupted)
    report, _ = the_finding(Restartable(FAULTS["beats-the-lead"].engine), "must-beat/*")
    assert "The run was interrupted before the causes" in terminal_report(
        outline_of(report), Screen()
    )
