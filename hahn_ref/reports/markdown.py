"""The report as Markdown, for a CI summary or a pull request."""

import re
from collections.abc import Iterator

from hahn_ref.reports.failures import failure_text
from hahn_ref.reports.outline import Outline
from hahn_ref.reports.rule_rows import Tone
from hahn_ref.text.safe import printable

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
