"""The report as Markdown, for a CI summary or a pull request."""

import re
from collections.abc import Iterator

from hahn_ref.reports.failures import failure_text
from hahn_ref.reports.findings import groups
from hahn_ref.reports.rule_rows import Tone, rule_rows
from hahn_ref.reports.summary import (
    engine_name,
    remarks,
    rerun_command,
    tally,
    verdict_in_words,
)
from hahn_ref.suite.report import Report
from hahn_ref.text.safe import printable

_GROUPS_SHOWN = 12


def markdown_report(report: Report) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def _blocks(report: Report) -> Iterator[str]:
    yield f"# Hahn conformance: {_escaped(engine_name(report))}"
    yield f"**Verdict: {verdict_in_words(report)}**"
    yield "\n".join(f"- {_escaped(line)}" for line in (tally(report), *remarks(report)))
    if report.lost:
        yield _fenced("\n".join([report.lost.diagnosis, *report.lost.details]))
    rows = [
        f"| `{row.rule}` | {row.written} | {row.generated} | "
        + (f"**{row.outcome}** |" if row.tone is Tone.BAD else f"{row.outcome} |")
        for row in rule_rows(report)
    ]
    yield "\n".join(["| rule | written | generated | result |", "|---|--:|--:|---|", *rows])
    for group in groups(report.new_failures)[:_GROUPS_SHOWN]:
        yield f"## {group.heading}"
        if group.in_common:
            yield f"All of them have in common: {_escaped(group.in_common)}."
        yield _fenced(failure_text(group.results[0], rerun_command(report, group.results[0])))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~#!@$]", r"\\\g<0>", printable(text))


def _fenced(text: str) -> str:
    """With a fence longer than any run of backticks inside."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
