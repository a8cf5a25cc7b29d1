"""What a run of the suite comes to: the tally, remarks and the verdict."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import prod

from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.judge.results import Status, wrong_answer
from hahn_ref.reports.findings import count_of, groups
from hahn_ref.reports.habits import alternatives, declarations, habits_in_words
from hahn_ref.reports.outline import Outline
from hahn_ref.reports.rerun import rerun_command
from hahn_ref.reports.rule_rows import rule_rows
from hahn_ref.script.case import Kind
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.text.notation import show_settings
from hahn_ref.text.safe import printable

_IDS_LISTED = 8


def outline_of(report: Report) -> Outline:
    hello, is_partial = report.hello, report.verdict is Conformance.PARTIAL
    idle_globs = set(report.known_but_passed) & set(report.known.globs)
    return Outline(
        heading="Hahn conformance",
        command="hahn check",
        subject=f"{hello.name} {hello.version}".strip() if hello else "no engine",
        verdict=str(report.verdict),
        caveat=f"nothing failed, but {report.why_partial}" if is_partial else "",
        tally=_tally(report),
        remarks=list(_remarks(report)),
        rows=rule_rows(report),
        results=report.results,
        new=groups(report.new_failures, report.results),
        tolerated=groups(report.tolerated, report.results),
        rerun=partial(rerun_command, report),
        known={*(result.id for result in report.tolerated), *report.known_but_passed},
        lost=report.lost,
        is_unsound=bool(report.lost or report.interrupted or report.known_but_absent or idle_globs),
        scope=", ".join(_scope(report)),
    )


def _scope(report: Report) -> Iterator[str]:
    if report.verdict is Conformance.NOT_CONFORMANT:
        return
    covered = prod(map(len, report.values_covered.values()))
    if covered < (readings := prod(map(len, OPTION_VALUES.values()))):
        yield f"{covered} of {readings} readings"
    if report.unchecked_rules:
        yield f"{count_of(len(report.unchecked_rules), 'rule')} unchecked"
    if report.waived:
        yield f"{count_of(len(report.waived), 'rule')} waived"
    if report.house:
        yield show_settings(report.house)


def _tally(report: Report) -> str:
    kinds = Counter(result.case.kind for result in report.results)
    made_of = [f"{kinds[kind]:,} {kind}" for kind in (Kind.WRITTEN, Kind.GENERATED) if kinds[kind]]
    made_of += [count_of(kinds[Kind.CHECK], "named check")] * bool(kinds[Kind.CHECK])
    words = {Status.ERROR: "with an error"}
    statuses = [
        f"{report.counts[status]:,} {words.get(status, status)}"
        for status in Status
        if report.counts[status] or status is Status.PASSED
    ]
    total = count_of(len(report.results), "case")
    return f"{total} ({', '.join(made_of) or 'none chosen yet'}): {', '.join(statuses)}"


def _remarks(report: Report) -> Iterator[str]:
    """What a reader should know beside the verdict, a sentence or two each."""
    if report.interrupted and report.new_failures:
        yield (
            "The run was interrupted before the causes of these failures were looked into. "
            "`hahn identify` finds any undeclared habits behind them."
        )
    yield from habits_in_words(report.habits)
    yield from map(" ".join, declarations(report.habits))
    for rule, result in report.unasked.items():
        yield f"The engine breaks {rule} in {result.id}, though that case does not ask about it."
    for mistake in report.hello.ignored if report.hello else ():
        yield f"Ignored in the engine's hello: {mistake}"
    yield from _of_known_failures(report)
    if report.waived and report.verdict is Conformance.NOT_CONFORMANT:
        yield f"Waived: {', '.join(report.waived)}."
    if report.house and report.verdict is Conformance.NOT_CONFORMANT:
        yield f"House numbers: {show_settings(report.house)}."
    if report.fixed:
        yield f"Fixed in the engine, and so never set: {', '.join(report.fixed)}."
    if Rule.STAKE in report.unchecked_rules:
        yield "Not checked, as it is fixed: stake."
    if others := [rule for rule in report.unchecked_rules if rule is not Rule.STAKE]:
        yield f"Not checked, for want of a capability: {', '.join(others)}."
    if covered := report.values_covered:
        yield f"Readings covered: {alternatives(covered)}"


def _of_known_failures(report: Report) -> Iterator[str]:
    if report.tolerated:
        yield f"{count_of(len(report.tolerated), 'known failure')} tolerated."
    lines = report.known.lines
    passed = [(lines[name], name, "passed; remove it") for name in report.known_but_passed]
    absent = [(lines[n], n, "no such case exists; remove it") for n in report.known_but_absent]
    changed = [
        (line, r.id, f"its answer has changed from '{line.answer}' to '{wrong_answer(r)}'")
        for r in report.known_but_changed
        if (line := report.known.line_for(r.id))
    ]
    for news in (changed, passed, absent):
        for line, name, what in news[:_IDS_LISTED]:
            yield printable(f"{line.place}: {name} is a known failure, but {what}.")
        if more := len(news[_IDS_LISTED:]):
            yield f"So with {more:,} more; --write-known-failures mends the list."
