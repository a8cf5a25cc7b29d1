"""The report for programs. Its format is described in docs/checking.md."""

import json
from collections.abc import Iterable

from hahn_ref import __version__
from hahn_ref.game import Rule
from hahn_ref.game.fields import Json, step_json
from hahn_ref.judge.results import Result, Status
from hahn_ref.reports.failures import Account
from hahn_ref.reports.findings import groups
from hahn_ref.reports.rerun import rerun_command
from hahn_ref.reports.slips import SLIPS
from hahn_ref.suite.report import Report

FORMAT = 1


def json_report(report: Report) -> str:
    lost = report.lost
    head = {
        "format": FORMAT,
        "hahn": __version__,
        "verdict": report.verdict,
        "exit_status": report.exit_status,
        "engine": report.hello and report.hello.as_json(),
        "engine_lost": lost and {"diagnosis": lost.diagnosis, "details": lost.details},
        "counts": {status: report.counts[status] for status in Status},
        "suspects": [group.rule for group in groups(report.new_failures) if group.rule],
        "tested": {rule: report.tested[rule] for rule in Rule},
        "readings_covered": report.values_covered,
        "other_reading": report.habits.options,
        "undeclared": {"hello": report.habits.hello, "waive": report.habits.absent},
        "unchecked_rules": report.unchecked_rules,
        "house": report.house,
        "fixed": report.fixed,
        "waived": report.waived,
        "known_but_passed": report.known_but_passed,
        "known_but_absent": report.known_but_absent,
        "warnings": [_warning(result) for result in report.results if result.warning],
        "known_but_changed": [result.id for result in report.known_but_changed],
    }
    return with_cases(head, (_case(report, result) for result in report.results))


def with_cases(head: Json, cases: Iterable[Json]) -> str:
    """A case a line, which suits grep and diff."""
    fields = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in head.items())
    lines = ",\n".join(f"  {json.dumps(case)}" for case in cases)
    return f'{{\n{fields} "cases": [\n{lines}\n ]\n}}\n'


def _warning(result: Result) -> Json:
    rule, message = result.case.rules[0], result.warning
    return {"id": result.id, "rule": rule, "message": message, "details": result.details}


def _case(report: Report, result: Result) -> Json:
    account = Account(result, symbols=False)
    case: Json = {
        "id": result.id,
        "title": result.case.title,
        "kind": result.case.kind,
        "rules": result.case.rules,
        "options": result.reading.as_dict(),
        "status": result.status,
    }
    if place := account.place:
        case |= {"file": place.file, "line": place.line}
    if account.summary:
        case["message"] = account.summary
    if result.went_wrong:
        case |= {"known": report.known.tolerates(result), "rerun": rerun_command(report, result)}
    if result.went_wrong and any(result.case.lead_in):
        case["lead_in"] = result.case.lead_in._asdict()
    if result.details:
        case["details"] = result.details
    if result.failed:
        case["blamed"] = result.rule
    if result.slip:
        case |= {"slip": result.slip, "message": f"{account.summary}. {SLIPS[result.slip].problem}"}
    if result.after:
        case["after"] = [earlier.id for earlier in result.after]
    if seen := account.seen:
        case["step"] = len(seen.steps)
        case["action"] = seen.moment and step_json(seen.moment.step)
        case["differences"] = [difference._asdict() for difference in seen.differences]
    return case
