"""The report at a terminal: the table by rule, the failures in groups, the verdict last."""

from collections.abc import Iterator, Sequence

from hahn_ref.protocol.engine import EngineFault
from hahn_ref.protocol.lines import to_line
from hahn_ref.protocol.messages import run_request
from hahn_ref.reports.failures import failure_text
from hahn_ref.reports.findings import Group
from hahn_ref.reports.outline import Outline
from hahn_ref.reports.rule_rows import Tone
from hahn_ref.reports.summary import outline_of, rerun_command
from hahn_ref.suite.judge.results import Status
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.text.screen import BOLD, GREEN, RED, YELLOW, Screen

_GROUPS_IN_FULL = 3
_OTHERS_NAMED = 3
_TONE_COLOURS = {Tone.GOOD: GREEN, Tone.BAD: RED, Tone.OTHER: YELLOW}
_VERDICT_COLOURS = {
    Conformance.CONFORMANT: GREEN,
    Conformance.PARTIAL: YELLOW,
    Conformance.NOT_CONFORMANT: RED,
}


def terminal_report(report: Report, screen: Screen) -> str:
    outline, sections = outline_of(report), []
    if report.counts[Status.PASSED] or report.counts[Status.FAILED]:
        sections += [f"Engine: {outline.subject}", "\n".join(table_of_rules(outline, screen))]
    found = outline.new
    in_full = [group for group in found if _is_major(group, found)][:_GROUPS_IN_FULL]
    sections += ["\n".join(_group(report, group, screen)) for group in in_full]
    if rest := [group for group in found if group not in in_full]:
        lines = [f"  {group.heading}, such as {group.results[0].id}" for group in rest]
        sections.append("\n".join(["Mend that first, as these may follow from it:", *lines]))
    if report.lost:
        sections.append(fault_text(report.lost, screen))
    verdict = screen.styled(outline.verdict_in_words, _VERDICT_COLOURS[report.verdict])
    closing = [screen.paragraph(line) for line in (outline.tally, *outline.remarks)]
    if suspects := [group.rule for group in found if group.rule]:
        closing.append(f"Likeliest rule at fault: {suspects[0]}")
    return "\n\n".join([*sections, "\n".join([*closing, f"Verdict: {verdict}"])])


def _is_major(group: Group, found: Sequence[Group]) -> bool:
    """One mistake tends to leave a large group, and small ones where it shows as another."""
    largest = max(len(other.results) for other in found if bool(other.rule) == bool(group.rule))
    return 3 * len(group.results) >= largest


def fault_text(fault: EngineFault, screen: Screen) -> str:
    diagnosis = screen.paragraph(fault.diagnosis[:1].upper() + fault.diagnosis[1:])
    return "\n".join([screen.styled(diagnosis, RED), *(f"  {line}" for line in fault.details)])


def table_of_rules(outline: Outline, screen: Screen) -> Iterator[str]:
    left, right = outline.columns
    yield screen.styled(f"{'rule':<16}{left:>9}{right:>12}  result", BOLD)
    for row in outline.rows:
        outcome = screen.styled(row.outcome, _TONE_COLOURS[row.tone])
        yield f"{row.rule:<16}{row.written:>9}{row.generated:>12}  {outcome}"


def _group(report: Report, group: Group, screen: Screen) -> Iterator[str]:
    first, *others = group.results
    yield screen.styled(group.heading + (". The smallest:" if others and group.rule else ":"), RED)
    yield failure_text(first, rerun_command(report, first), screen)
    if len(report.results) == 1 and first.failure and (seen := first.failure.seen):
        listed = report.hello.listed if report.hello else ()
        request = run_request(seen.setup, first.reading, seen.steps, known=listed)
        yield "The request up to there, to feed to the engine in a debugger:"
        yield to_line({"id": 1, **request}).decode().rstrip()
    if group.in_common:
        yield screen.paragraph(f"All of them have in common: {group.in_common}.")
    if others:
        yield "Likewise:"
        yield from (f"  {result.id}" for result in others[:_OTHERS_NAMED])
    if unnamed := len(others[_OTHERS_NAMED:]):
        yield f"  and {unnamed:,} more, which --json and --html list"
