"""The table of a run: for each rule, how the cases that name it fared."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from hahn_ref.game import Rule
from hahn_ref.script.case import Kind
from hahn_ref.suite.judge.results import Result, Status
from hahn_ref.suite.report import Report


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    OTHER = "other"


class RuleRow(NamedTuple):
    rule: Rule
    written: str  # passed of those that apply, such as 11/12; named checks count here
    generated: str
    outcome: str
    tone: Tone


def rule_rows(report: Report) -> list[RuleRow]:
    naming: dict[Rule, list[Result]] = defaultdict(list)
    for result in report.results:
        for rule in result.case.rules:
            naming[rule].append(result)
    return [
        RuleRow(
            rule,
            _score([result for result in naming[rule] if result.case.kind is not Kind.GENERATED]),
            _score([result for result in naming[rule] if result.case.kind is Kind.GENERATED]),
            *_outcome(rule, naming[rule], report),
        )
        for rule in Rule
        if naming[rule] or _is_blamed(rule, report.results)
    ]


def _is_blamed(rule: Rule, results: Sequence[Result]) -> bool:
    return any(result.rule is rule for result in results)


def _score(results: Sequence[Result]) -> str:
    applicable = [result for result in results if result.status is not Status.NOT_APPLICABLE]
    passed = sum(result.status is Status.PASSED for result in applicable)
    return f"{passed}/{len(applicable)}" if applicable else "-"


def _outcome(rule: Rule, results: Sequence[Result], report: Report) -> tuple[str, Tone]:
    if rule in report.waived:
        return "waived", Tone.OTHER
    if _is_blamed(rule, report.new_failures):
        # A rule can be to blame though all the cases that name it pass.
        return "FAILED" if any(r.went_wrong for r in results) else "FAILED elsewhere", Tone.BAD
    if _is_blamed(rule, report.tolerated):
        return "known to fail", Tone.OTHER
    statuses = {result.status for result in results}
    if Status.ERROR in statuses:
        return "ERROR", Tone.BAD
    if elsewhere := Counter(result.blame for result in results if result.blame):
        return f"see {elsewhere.most_common(1)[0][0]}", Tone.OTHER
    if Status.NOT_RUN in statuses:
        return "not all run" if Status.PASSED in statuses else "not run", Tone.OTHER
    if rule in report.unchecked_rules:
        return "not checked", Tone.OTHER
    return ("ok", Tone.GOOD) if Status.PASSED in statuses else ("does not apply", Tone.OTHER)
