"""The report at a terminal: the table by rule, the failures in groups, the verdict last."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.engine import EngineFault
from hahn_ref.reports.failures import failure_text
from hahn_ref.reports.findings import Group
from hahn_ref.reports.habits import habits_text
from hahn_ref.reports.outline import Outline
from hahn_ref.reports.rerun import request_lines, rerun_command
from hahn_ref.reports.rule_rows import Tone
from hahn_ref.reports.summary import outline_of
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.suite.undeclared import Habits
from hahn_ref.text.screen import BOLD, GREEN, RED, YELLOW, Screen

_GROUPS_IN_FULL = 5
_OTHERS_NAMED = 3
_REQUEST_CHARACTERS = 4000
_TONE_COLOURS = {Tone.GOOD: GREEN, Tone.BAD: RED, Tone.OTHER: YELLOW}
_VERDICT_COLOURS = {
    Conformance.CONFORMANT: GREEN,
    Conformance.PARTIAL: YELLOW,
    Conformance.NOT_CONFORMANT: RED,
}


def terminal_report(report: Report, screen: Screen) -> str:
    outline = outline_of(replace(report, habits=Habits()))
    sections = [habits_text(report.habits, screen)] if report.habits else []
    if report.counts[Status.PASSED] or report.counts[Status.FAILED]:
        sections += [f"Engine: {outline.subject}", "\n".join(table_of_rules(outline, screen))]
    own = outline.new
    sections += ["\n".join(_group(report, group, screen)) for group in own[:_GROUPS_IN_FULL]]
    sections += _in_brief("Further findings:", own[_GROUPS_IN_FULL:])
    sections += [_warning(result, screen) for result in outline.warned]
    if report.lost:
        sections.append(fault_text(report.lost, screen))
    verdict = screen.styled(outline.verdict_in_words, _VERDICT_COLOURS[report.verdict])
    closing = [screen.paragraph(line) for line in (outline.tally, *outline.remarks)]
    if report.habits:
        closing.append("Begin with the undeclared habits at the top of this report.")
    if suspects := [group.rule for group in own if group.rule]:
        closing.append(f"Likeliest rule at fault: {suspects[0]}")
    if suspects[1:]:
        closing.append(screen.paragraph(f"Also found at fault: {', '.join(suspects[1:])}"))
    return "\n\n".join([*sections, "\n".join([*closing, f"Verdict: {verdict}"])])


def _in_brief(heading: str, found: Sequence[Group]) -> list[str]:
    lines = [f"  {group.heading}, such as {group.results[0].id}" for group in found]
    return ["\n".join([heading, *lines])] if lines else []


def _warning(result: Result, screen: Screen) -> str:
    heading = screen.styled(screen.paragraph(f"Warning from {result.id}: {result.warning}"), YELLOW)
    return "\n".join([heading, *(f"  {line}" for line in _details(result))])


def _details(result: Result) -> tuple[str, ...]:
    """Whole requests would bury the rest of the report."""
    short = tuple(line for line in result.details if len(line) <= _REQUEST_CHARACTERS // 2)
    return short if short == tuple(result.details) else (*short, "--json and --html have the rest.")


def fault_text(fault: EngineFault, screen: Screen) -> str:
    diagnosis = screen.paragraph(fault.diagnosis[:1].upper() + fault.diagnosis[1:])
    return "\n".join([screen.styled(diagnosis, RED), *(f"  {line}" for line in fault.details)])


def table_of_rules(outline: Outline, screen: Screen) -> Iterator[str]:
    yield screen.styled(_table_line("rule", outline.columns, "result"), BOLD)
    for row in outline.rows:
        yield _table_line(row.rule, row.counts, screen.styled(row.outcome, _TONE_COLOURS[row.tone]))


def _table_line(rule: str, counts: Sequence[str], outcome: str) -> str:
    return f"{rule:<14}{''.join(count.rjust(11) for count in counts)}  {outcome}"


def _group(report: Report, group: Group, screen: Screen) -> Iterator[str]:
    first, *others = group.results
    yield screen.styled(
        group.heading + (". The smallest:" if others and first.failed else ":"), RED
    )
    shown = replace(first, details=_details(first))
    yield failure_text(shown, rerun_command(report, first), screen)
    yield from _requests(report, first)
    if group.in_common:
        yield screen.paragraph(f"All of them have in common: {group.in_common}.")
    if others:
        yield "Likewise:"
        yield from (f"  {result.id}" for result in others[:_OTHERS_NAMED])
    if unnamed := len(others[_OTHERS_NAMED:]):
        yield f"  and {unnamed:,} more, which --json and --html list"


def _requests(report: Report, result: Result) -> list[str]:
    """For a case that was run by itself, and for a leak, where they are what there is to know."""
    if not report.hello or not (result.after or len(report.results) == 1):
        return []
    lines = request_lines(result, report.hello)
    is_long = sum(map(len, lines)) > _REQUEST_CHARACTERS
    if is_long and (result.after or result.case.lead_in.deals):
        return ["With --trace FILE, the rerun records the requests that reproduce it."]
    if not result.after:
        return lines and ["The request up to there, to feed to the engine in a debugger:", *lines]
    return ["These requests reproduce it, if one process gets them in this order:", *lines]
