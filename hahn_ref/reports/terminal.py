"""The report at a terminal: the table by rule, the failures in groups, the verdict last."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from hahn_ref.protocol.engine import EngineFault
from hahn_ref.protocol.lines import to_line
from hahn_ref.protocol.messages import run_request
from hahn_ref.reports.failures import failure_text
from hahn_ref.reports.findings import (
    Group,
    engine_name,
    groups,
    remarks,
    rerun_command,
    rule_rows,
    tally,
    verdict_in_words,
)
from hahn_ref.suite.judge.results import Status
from hahn_ref.suite.report import Conformance, Report

RED, GREEN, YELLOW, BOLD = "1;31", "32", "33", "1"

_GROUPS_IN_FULL = 3
_OTHERS_NAMED = 3
_VERDICT_COLOURS = {
    Conformance.CONFORMANT: GREEN,
    Conformance.PARTIAL: YELLOW,
    Conformance.NOT_CONFORMANT: RED,
}


@dataclass(frozen=True)
class Style:
    colour: bool = False
    symbols: bool = True
    width: int = 100

    def paint(self, text: str, colour: str) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if self.colour else text

    def wrap(self, text: str) -> str:
        return textwrap.fill(
            text, self.width, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False
        )


def terminal_report(report: Report, style: Style) -> str:
    sections = []
    if report.counts[Status.PASSED] or report.counts[Status.FAILED]:
        sections += [f"Engine: {engine_name(report)}", "\n".join(_table(report, style))]
    found = groups(report.new_failures)
    in_full = [group for group in found if _is_major(group, found)][:_GROUPS_IN_FULL]
    sections += ["\n".join(_group(report, group, style)) for group in in_full]
    if rest := [group for group in found if group not in in_full]:
        lines = [f"  {group.heading}, such as {group.results[0].id}" for group in rest]
        sections.append("\n".join(["Mend that first, as these may follow from it:", *lines]))
    if report.lost:
        sections.append(fault_text(report.lost, style))
    verdict = style.paint(verdict_in_words(report), _VERDICT_COLOURS[report.verdict])
    closing = [style.wrap(line) for line in (tally(report), *remarks(report))]
    if suspects := [group.rule for group in found if group.rule]:
        closing.append(f"Likeliest rule at fault: {suspects[0]}")
    return "\n\n".join([*sections, "\n".join([*closing, f"Verdict: {verdict}"])])


def _is_major(group: Group, found: list[Group]) -> bool:
    """One mistake tends to leave a large group, and small ones where it shows as another."""
    largest = max(len(other.results) for other in found if bool(other.rule) == bool(group.rule))
    return 3 * len(group.results) >= largest


def fault_text(fault: EngineFault, style: Style) -> str:
    diagnosis = style.wrap(fault.diagnosis[:1].upper() + fault.diagnosis[1:])
    return "\n".join([style.paint(diagnosis, RED), *(f"  {line}" for line in fault.details)])


def _table(report: Report, style: Style) -> Iterator[str]:
    yield style.paint(f"{'rule':<16}{'written':>9}{'generated':>12}  result", BOLD)
    for row in rule_rows(report):
        colour = RED if row.is_bad else GREEN if row.outcome == "ok" else YELLOW
        outcome = style.paint(row.outcome, colour)
        yield f"{row.rule:<16}{row.written:>9}{row.generated:>12}  {outcome}"


def _group(report: Report, group: Group, style: Style) -> Iterator[str]:
    first, *others = group.results
    yield style.paint(group.heading + (". The smallest:" if others and group.rule else ":"), RED)
    yield failure_text(
        first, rerun_command(report, first), symbols=style.symbols, width=style.width
    )
    if len(report.results) == 1 and first.failure and (moment := first.failure.moment):
        request = run_request(moment.setup, first.reading, moment.steps)
        yield "The request up to there, to feed to the engine in a debugger:"
        yield to_line({"id": 1, **request}).decode().rstrip()
    if group.in_common:
        yield style.wrap(f"All of them have in common: {group.in_common}.")
    if others:
        yield "Likewise:"
        yield from (f"  {result.id}" for result in others[:_OTHERS_NAMED])
    if unnamed := len(others[_OTHERS_NAMED:]):
        yield f"  and {unnamed:,} more, which --json and --html list"
