"""`hahn check` from start to end: greet the engine, select cases, run and judge them, report."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias

from hahn_ref.protocol.engine import Engine, EngineLost
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.case import Case
from hahn_ref.suite.catalogue import Entry, Selection, built_in, pinned
from hahn_ref.suite.checks import Check, Examination
from hahn_ref.suite.identifying import identify
from hahn_ref.suite.judge.joint_blame import blamed_together
from hahn_ref.suite.judge.results import Result, Status
from hahn_ref.suite.judge.runner import run_cases, unrun
from hahn_ref.suite.judge.side_effects import with_side_effects
from hahn_ref.suite.report import Report
from hahn_ref.text.errors import InputError, Place

Progress: TypeAlias = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]


def no_progress(total: int, unit: str) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda _: None)


def check(
    engine: Engine,
    selection: Selection,
    *,
    known: Mapping[str, Place] | None = None,
    fail_fast: bool = False,
    progress: Progress = no_progress,
) -> Report:
    """Starts and stops the engine. Whatever becomes of it, the results so far are kept."""
    own: Sequence[Entry] = selection.own_cases()  # bad files are refused before anything starts
    results: list[Result] = []
    report = Report(selection, None, (), known or {})
    entries: Sequence[Entry] = []
    try:
        with engine:
            hello = pinned(engine.hello, selection.settings)
            entries = selection.among(own or built_in(hello))
            _insist_that_some_apply(entries, hello)
            absent = _absent(report.known, [*own, *entries], hello, engine.hello)
            report = replace(report, hello=hello, known_but_absent=absent)
            with progress(len(entries), "cases") as advance:
                for result in _run(engine, hello, entries):
                    results.append(result)
                    advance(1)
                    if fail_fast and result.went_wrong and result.id not in report.known:
                        break
            if any(result.status is Status.FAILED for result in results):
                with suppress(EngineLost):  # the suite has been run, and these are only hints
                    results = with_side_effects(engine, hello, results)
                    report = replace(report, other_reading=_other_reading(engine, hello))
    except EngineLost as lost:
        report = replace(report, lost=lost)
    except KeyboardInterrupt:
        report = replace(report, interrupted=True)

    hello = report.hello or Hello("")
    if report.lost and not entries:
        entries = selection.among(own or built_in(hello))
    results += (_unrun(entry, hello) for entry in entries[len(results) :])
    return replace(report, results=blamed_together(results))


def _run(engine: Engine, hello: Hello, entries: Sequence[Entry]) -> Iterator[Result]:
    examination = Examination(engine, hello)
    for _, alike in groupby(entries, type):
        stretch = list(alike)
        cases = [entry for entry in stretch if isinstance(entry, Case)]
        yield from run_cases(engine, cases, hello)
        yield from (entry.run(examination) for entry in stretch if isinstance(entry, Check))


def _unrun(entry: Entry, hello: Hello) -> Result:
    return entry.unrun(hello) if isinstance(entry, Check) else unrun(entry, hello)


def _insist_that_some_apply(entries: Sequence[Entry], hello: Hello) -> None:
    if all(_unrun(entry, hello).status is Status.NOT_APPLICABLE for entry in entries):
        first = _unrun(entries[0], hello)
        raise InputError(f"no selected case applies to this engine: {first.id} {first.note}")


def _absent(known: Mapping[str, Place], entries: Sequence[Entry], *hellos: Hello) -> list[str]:
    """A case that a filter or --set leaves out of this run still exists."""
    absent = set(known) - {entry.id for entry in entries}
    for hello in hellos:
        if absent:
            absent -= {entry.id for entry in built_in(hello)}
    return [case_id for case_id in known if case_id in absent]


def _other_reading(engine: Engine, hello: Hello) -> dict[str, Sequence[str]]:
    return {
        finding.option: finding.plays
        for finding in identify(engine, hello)
        if finding.plays and not finding.fits_neither and finding.plays != finding.declared
    }
