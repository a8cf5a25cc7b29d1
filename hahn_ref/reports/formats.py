"""An outline is written for a terminal, or as HTML, a badge, Markdown or JUnit XML."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hahn_ref.judge.findings import Finding
from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.engine import EngineFault
from hahn_ref.reports.failures import Account, failure_text
from hahn_ref.reports.habits import habits_text
from hahn_ref.reports.outline import Outline, Standing
from hahn_ref.rulebook.outline import rule_title
from hahn_ref.text.safe import printable, render
from hahn_ref.text.screen import BOLD, GREEN, RED, YELLOW, Screen
from hahn_ref.words import CardStyle, Voice

_FINDINGS_IN_FULL = 5
_OTHERS_NAMED = 3
_LONGEST_DETAIL = 2000
_COLOURS = {Standing.GOOD: GREEN, Standing.BAD: RED, Standing.OTHER: YELLOW}
_VERDICT_COLOURS = {"conformant": GREEN, "not conformant": RED, "mistakes found": RED}


def terminal_report(outline: Outline, screen: Screen) -> str:
    """The table of rules comes first, then the findings, and the verdict last."""
    sections = [habits_text(outline.habits, screen)] if outline.habits else []
    if any(result.status in (Status.PASSED, Status.FAILED) for result in outline.results):
        sections += [f"{outline.label}: {outline.subject}", "\n".join(_table(outline, screen))]
    accepted_in_full = _FINDINGS_IN_FULL if outline.is_accepting else 0
    for found, in_full, prefix, heading in (
        (outline.new, _FINDINGS_IN_FULL, "", "Further findings:"),
        (outline.tolerated, accepted_in_full, "Accepted: ", "Known findings:"),
    ):
        sections += ["\n".join(_finding(outline, each, prefix, screen)) for each in found[:in_full]]
        rest = [f"  {outline.heading_of(it)}, such as {it.results[0].id}" for it in found[in_full:]]
        if rest:
            sections.append("\n".join([heading, *rest]))
    sections += [_warning(result, screen) for result in outline.warned]
    if outline.lost:
        sections.append(fault_text(outline.lost, screen))
    return "\n\n".join([*sections, "\n".join(_closing(outline, screen))])


def _closing(outline: Outline, screen: Screen) -> Iterator[str]:
    yield from map(screen.paragraph, (outline.tally, *outline.remarks))
    if outline.habits:
        yield "Begin with the undeclared habits at the top of this report."
    if outline.suspects:
        yield f"Likeliest rule at fault: {outline.suspects[0]}"
    if others := outline.suspects[1:]:
        yield screen.paragraph(f"Also found at fault: {', '.join(others)}")
    colour = _VERDICT_COLOURS.get(outline.verdict, YELLOW)
    yield f"Verdict: {screen.styled(outline.verdict_in_words, colour)}"


def _warning(result: Result, screen: Screen) -> str:
    heading = screen.styled(screen.paragraph(f"Warning from {result.id}: {result.warning}"), YELLOW)
    return "\n".join([heading, *(f"  {line}" for line in _details(result))])


def _details(result: Result) -> tuple[str, ...]:
    """Whole requests would bury the rest of the report."""
    short = tuple(line for line in result.details if len(line) <= _LONGEST_DETAIL)
    return short if short == tuple(result.details) else (*short, "--json and --html have the rest.")


def fault_text(fault: EngineFault, screen: Screen) -> str:
    diagnosis = screen.paragraph(fault.diagnosis[:1].upper() + fault.diagnosis[1:])
    return "\n".join([screen.styled(diagnosis, RED), *(f"  {line}" for line in fault.details)])


def _table(outline: Outline, screen: Screen) -> Iterator[str]:
    yield screen.styled(_table_line("rule", outline.columns, "result"), BOLD)
    for row in outline.rows:
        yield _table_line(row.rule, row.counts, screen.styled(row.outcome, _COLOURS[row.standing]))


def _table_line(rule: str, counts: Sequence[str], outcome: str) -> str:
    return f"{rule:<14}{''.join(count.rjust(11) for count in counts)}  {outcome}"


def _finding(outline: Outline, finding: Finding, prefix: str, screen: Screen) -> Iterator[str]:
    first, *others = finding.results
    ending = ". The smallest:" if others and first.failed else ":"
    yield screen.styled(prefix + outline.heading_of(finding) + ending, RED)
    yield failure_text(replace(first, details=_details(first)), outline.rerun(first), screen)
    yield from outline.requests(first)
    if shared := outline.in_common(finding):
        yield screen.paragraph(f"All of them have in common: {shared}.")
    if others:
        yield "Likewise:"
        yield from (f"  {result.id}" for result in others[:_OTHERS_NAMED])
    if others[_OTHERS_NAMED:]:
        yield "  and more, which --json and --html list"


_TEMPLATES = Path(__file__).with_name("templates")


def html_report(outline: Outline) -> str:
    voice, page = Voice(style=CardStyle.SPELT), _TEMPLATES / "report.html"
    return render(page, outline=outline, voice=voice, Account=Account, rule_title=rule_title)


def badge(outline: Outline) -> str:
    return render(_TEMPLATES / "badge.svg", outline=outline)


_FINDINGS_SHOWN = 12


def markdown_report(outline: Outline) -> str:
    return "\n\n".join(_blocks(outline)) + "\n"


def _blocks(outline: Outline) -> Iterator[str]:
    yield f"# {outline.heading}: {_escaped(outline.subject)}"
    yield f"**Verdict: {outline.verdict_in_words}**"
    yield "\n".join(f"- {_escaped(line)}" for line in outline.summary)
    if outline.lost:
        yield _fenced("\n".join([outline.lost.diagnosis, *outline.lost.details]))
    for result in outline.warned:
        yield f"**Warning** from `{result.id}`: {_escaped(result.warning)}"
        if result.details:
            yield _fenced("\n".join(result.details))
    rows = [
        f"| `{row.rule}` | {' | '.join(row.counts)} | "
        + (f"**{row.outcome}** |" if row.standing is Standing.BAD else f"{row.outcome} |")
        for row in outline.rows
    ]
    head = f"| rule | {' | '.join(outline.columns)} | result |"
    yield "\n".join([head, f"|---|{'--:|' * len(outline.columns)}---|", *rows])
    for finding in outline.new[:_FINDINGS_SHOWN]:
        yield f"## {outline.heading_of(finding)}"
        if shared := outline.in_common(finding):
            yield f"All of them have in common: {_escaped(shared)}."
        yield _fenced(failure_text(finding.results[0], outline.rerun(finding.results[0])))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~#!@$]", r"\\\g<0>", printable(text))


def _fenced(text: str) -> str:
    """The fence is longer than any run of backticks inside."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_report(outline: Outline) -> str:
    """Each rule has a test suite. The XML keeps to junit-10.xsd."""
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
