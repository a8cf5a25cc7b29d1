"""The table of a run: for each rule, how the cases that name it fared."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from hahn_ref.game import Rule
from hahn_ref.judge.results import Result, Status
from hahn_ref.script.case import Kind
from hahn_ref.suite.report import Report


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    OTHER = "other"


class RuleRow(NamedTuple):
    rule: Rule
    counts: tuple[str, ...]  # one for each of the outline's columns
    outcome: str
    tone: Tone


def rule_rows(report: Report) -> list[RuleRow]:
    naming: dict[Rule, list[Result]] = defaultdict(list)
    for result in report.results:
        for rule in result.case.rules:
            naming[rule].append(result)
    rows = []
    for rule in Rule:
        written = [result for result in naming[rule] if result.case.kind is not Kind.GENERATED]
        generated = [result for result in naming[rule] if result.case.kind is Kind.GENERATED]
        tested = report.tested[rule]
        counts = _score(written), _score(generated), f"{tested:,}" if tested else "-"
        if naming[rule] or rule in report.broken_rules:
            rows.append(RuleRow(rule, counts, *_outcome(rule, naming[rule], report)))
    return rows


def _score(results: Sequence[Result]) -> str:
    applicable = [result for result in results if result.status is not Status.NOT_APPLICABLE]
    passed = sum(result.status is Status.PASSED for result in applicable)
    return f"{passed}/{len(applicable)}" if applicable else "-"


def _outcome(rule: Rule, results: Sequence[Result], report: Report) -> tuple[str, Tone]:
    if rule in report.waived:
        return "waived", Tone.OTHER
    if rule in report.newly_broken_rules:
        # A rule can be to blame though all the cases that name it pass.
        return "FAILED" if any(r.went_wrong for r in results) else "FAILED elsewhere", Tone.BAD
    if rule in report.broken_rules:
        return "known to fail", Tone.OTHER
    if rule in report.unasked:
        return "broken, but no case asked", Tone.OTHER
    statuses = {result.status for result in results}
    if Status.ERROR in statuses:
        return "ERROR", Tone.BAD
    if rule in report.unchecked_rules:
        return "not checked", Tone.OTHER
    if Status.NOT_RUN in statuses:
        return "not all run" if report.tested[rule] else "not run", Tone.OTHER
    return ("ok", Tone.GOOD) if report.tested[rule] else ("not tested", Tone.OTHER)
