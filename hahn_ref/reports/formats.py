"""The report at a terminal: the table by rule, the failures in groups, the verdict last."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.engine import EngineFault
from hahn_ref.reports.failures import Account, failure_text
from hahn_ref.reports.habits import habits_text
from hahn_ref.reports.of_check import outline_of, request_lines, rerun_command
from hahn_ref.reports.outline import Group, Outline, Tone
from hahn_ref.rulebook.outline import rule_title
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.suite.undeclared import Habits
from hahn_ref.text.safe import printable, render
from hahn_ref.text.screen import BOLD, GREEN, RED, YELLOW, Screen
from hahn_ref.words import CardStyle, Voice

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


_TEMPLATES = Path(__file__).with_name("templates")


def html_report(outline: Outline) -> str:
    voice, page = Voice(style=CardStyle.SPELT), _TEMPLATES / "report.html"
    return render(page, outline=outline, voice=voice, Account=Account, rule_title=rule_title)


def badge(outline: Outline) -> str:
    return render(_TEMPLATES / "badge.svg", outline=outline)


_GROUPS_SHOWN = 12


def markdown_report(outline: Outline) -> str:
    return "\n\n".join(_blocks(outline)) + "\n"


def _blocks(outline: Outline) -> Iterator[str]:
    yield f"# {outline.heading}: {_escaped(outline.subject)}"
    yield f"**Verdict: {outline.verdict_in_words}**"
    yield "\n".join(f"- {_escaped(line)}" for line in (outline.tally, *outline.remarks))
    if outline.lost:
        yield _fenced("\n".join([outline.lost.diagnosis, *outline.lost.details]))
    for result in outline.warned:
        yield f"**Warning** from `{result.id}`: {_escaped(result.warning)}"
        if result.details:
            yield _fenced("\n".join(result.details))
    rows = [
        f"| `{row.rule}` | {' | '.join(row.counts)} | "
        + (f"**{row.outcome}** |" if row.tone is Tone.BAD else f"{row.outcome} |")
        for row in outline.rows
    ]
    head = f"| rule | {' | '.join(outline.columns)} | result |"
    yield "\n".join([head, f"|---|{'--:|' * len(outline.columns)}---|", *rows])
    for group in outline.new[:_GROUPS_SHOWN]:
        yield f"## {group.heading}"
        if group.in_common:
            yield f"All of them have in common: {_escaped(group.in_common)}."
        yield _fenced(failure_text(group.results[0], outline.rerun(group.results[0])))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~#!@$]", r"\\\g<0>", printable(text))


def _fenced(text: str) -> str:
    """With a fence longer than any run of backticks inside."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_report(outline: Outline) -> str:
    root = Element("testsuites", name=f"{outline.command}: {outline.subject}")
    suites: dict[str, list[Element]] = defaultdict(list)
    for result in outline.results:
        suites[result.case.rules[0]].append(_test_case(outline, result))
    if outline.is_unsound:
        suites["run"] = [_trouble_of_the_run(outline)]
    for name, cases in suites.items():
        suite = SubElement(root, "testsuite", name=name)
        properties = SubElement(suite, "properties")
        SubElement(properties, "property", name="verdict", value=outline.verdict)
        if outline.scope:
            SubElement(properties, "property", name="scope", value=outline.scope)
        suite.extend(cases)
        _count(suite)
    _count(root)
    del root.attrib["skipped"]  # the schema allows it on a suite only
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _test_case(outline: Outline, result: Result) -> Element:
    case = Element("testcase", classname=f"hahn.{result.case.rules[0]}", name=result.id)
    case.set("time", f"{result.seconds:.6f}")
    account = Account(result)
    if result.went_wrong and result.id in outline.known:
        SubElement(case, "skipped", message=f"known failure: {account.summary}")
    elif result.went_wrong:
        tag = "failure" if result.status is Status.FAILED else "error"
        outcome = SubElement(case, tag, message=account.summary)
        outcome.text = failure_text(result, outline.rerun(result))
    elif result.status is not Status.PASSED:
        SubElement(case, "skipped", message=f"{result.status}: {result.note}".rstrip(": "))
    elif result.id in outline.known:
        SubElement(case, "failure", message="a known failure, but it passed; remove it")
    if result.warning:
        lines = (f"Warning: {result.warning}", *result.details)
        SubElement(case, "system-out").text = "\n".join(map(printable, lines))
    return case


def _trouble_of_the_run(outline: Outline) -> Element:
    """Whoever reads only this file must not take a run that broke off for a green one."""
    case = Element("testcase", classname="hahn.run", name="run", time="0")
    lost = outline.lost
    error = SubElement(case, "error", message=lost.diagnosis if lost else outline.verdict_in_words)
    error.text = "\n".join(map(printable, lost.details if lost else outline.remarks))
    return case


def _count(parent: Element) -> None:
    cases = parent.findall(".//testcase")
    parent.set("tests", str(len(cases)))
    parent.set("time", f"{sum(float(case.attrib['time']) for case in cases):.3f}")
    for attribute, tag in _COUNTED.items():
        parent.set(attribute, str(len(parent.findall(f".//testcase/{tag}"))))
