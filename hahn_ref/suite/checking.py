"""`hahn check` selects cases, runs them, judges the whole run and looks for causes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from itertools import groupby
from time import perf_counter
from typing import TypeAlias

from hahn_ref.game import Rule
from hahn_ref.judge.findings import settled
from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.engine import Engine, EngineLost
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case, Entry
from hahn_ref.suite.catalogue import Selection, built_in, pinned, why_not_for
from hahn_ref.suite.checks import Check, Examination
from hahn_ref.suite.identifying import habits_behind
from hahn_ref.suite.known_failures import KnownFailures
from hahn_ref.suite.questions import questions_in
from hahn_ref.suite.report import Report
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.second_look import second_look
from hahn_ref.suite.sources import read_entries
from hahn_ref.text.errors import InputError

Progress: TypeAlias = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]


def no_progress(total: int, unit: str) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda _: None)


def check(
    engine: Engine,
    selection: Selection,
    *,
    known: KnownFailures | None = None,
    fail_fast: bool = False,
    progress: Progress = no_progress,
) -> Report:
    """Starts and stops the engine. Whatever becomes of it, the results so far are kept."""
    own = read_entries(selection.paths)  # bad files are refused before anything starts
    run = _Checking(engine, Report(selection, None, (), known or KnownFailures()), progress)
    try:
        with engine:
            run.select(own)
            run.run_and_judge(fail_fast)
            run.settle_the_blame()
            run.look_for_causes()
    except EngineLost as lost:  # it could not even be greeted
        run.report = replace(run.report, lost=lost)
        run.entries = run.entries or selection.among(own or built_in(Hello(""), selection.globs))
    except KeyboardInterrupt:
        run.report = replace(run.report, interrupted=True)
    if not run.report.results:
        run.settle_the_blame()
    return run.report


class _Checking:
    """The stages of a check. Each leaves the report as far as it has got."""

    def __init__(self, engine: Engine, report: Report, progress: Progress) -> None:
        self.engine, self.report, self.progress = engine, report, progress
        self.entries: Sequence[Entry] = []
        self.results: list[Result] = []

    def select(self, own: Sequence[Entry]) -> None:
        engine, selection = self.engine, self.report.selection
        engine.hello = pinned(engine.declared, selection.settings, selection.waived)
        if own and engine.hello.functions:
            own = _positions_in(own, engine.hello)
        self.entries = selection.among(own or built_in(engine.hello, selection.globs))
        _insist_that_some_apply(self.entries, engine)
        known = _knowing_all_ids(self.report.known, selection, [*own, *self.entries], engine)
        self.report = replace(self.report, hello=engine.hello, known=known)

    def run_and_judge(self, fail_fast: bool) -> None:
        try:
            with self.progress(len(self.entries), "cases") as advance:
                for result in _tallied(_run(self.engine, self.entries), self.report.tested):
                    self.results.append(result)
                    advance(1)
                    if fail_fast and not self.report.known.may_tolerate(result):
                        break
        except EngineLost as lost:
            self.report = replace(self.report, lost=lost)

    def settle_the_blame(self) -> None:
        """Each failure gets the rule that fits the run best, and each case left over a result."""
        report, left_over = self.report, self.entries[len(self.results) :]
        results = self.results + [_unrun(entry, report.hello or Hello("")) for entry in left_over]
        if not replace(report, results=results).is_whole:
            results = list(map(report.known.blamed_as_listed, results))
        self.report = replace(report, results=settled(results, report.waived))

    def look_for_causes(self) -> None:
        """The suite has been run by now, so an engine that is lost here costs only hints."""
        if not (new := {result.id for result in self.report.new_failures}):
            return
        with suppress(EngineLost), self.progress(2, "searches for causes") as advance:
            results = self.report.results
            results = second_look(self.engine, results, [it for it in results if it.id in new])
            self.report = replace(self.report, results=results)
            advance(1)
            habits = habits_behind(self.engine, self.report.new_failures)
            self.report = replace(self.report, habits=habits)


def _positions_in(own: Sequence[Entry], hello: Hello) -> list[Entry]:
    if questions := questions_in((each for each in own if isinstance(each, Case)), hello):
        return [*questions]
    raise InputError("these cases come to no position that the engine's functions can be asked")


def _run(engine: Engine, entries: Sequence[Entry]) -> Iterator[Result]:
    examination = Examination(engine)
    for _, alike in groupby(entries, type):
        stretch = list(alike)
        yield from run_cases(engine, (entry for entry in stretch if isinstance(entry, Case)))
        yield from (entry.run(examination) for entry in stretch if isinstance(entry, Check))


def _tallied(results: Iterator[Result], tested: Counter[Rule]) -> Iterator[Result]:
    """Requests are sent ahead, so a case's time is that since the result before it."""
    before = perf_counter()
    for result in results:
        now = perf_counter()
        tested.update(result.tested)
        yield replace(result, seconds=now - before, tested={})
        before = now


def _insist_that_some_apply(entries: Sequence[Entry], engine: Engine) -> None:
    if all(why_not_for(entry, engine.hello) for entry in entries):
        example = f"{entries[0].id} {why_not_for(entries[0], engine.hello)}"
        raise InputError(f"no selected case applies to this engine: {example}")


def _knowing_all_ids(
    known: KnownFailures, selection: Selection, at_hand: Sequence[Entry], engine: Engine
) -> KnownFailures:
    """A case that a filter or --set leaves out still exists. Listing them all takes a while."""
    ids = {entry.id for entry in at_hand}
    hellos = [] if selection.is_whole_suite else [engine.hello]
    if selection.settings:
        hellos.append(engine.declared)
    for hello in hellos:
        if not ids.issuperset(known.lines):
            ids |= {entry.id for entry in built_in(hello)}
    return replace(known, ids=ids)


def _unrun(entry: Entry, hello: Hello) -> Result:
    reason = why_not_for(entry, hello)
    status = Status.NOT_APPLICABLE if reason else Status.NOT_RUN
    return Result(entry, entry.reading(hello.usual), status, reason)
