"""What a run of the suite comes to: the tally, remarks and the verdict."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import prod
from pathlib import Path

from hahn_ref import __version__
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.game.fields import Json, step_json
from hahn_ref.judge.results import Result, Status, wrong_answer
from hahn_ref.protocol.messages import Hello, run_request, to_line
from hahn_ref.reports.failures import FEW_CASES, SLIPS, Account
from hahn_ref.reports.habits import alternatives, declarations, habits_in_words
from hahn_ref.reports.outline import Outline, RuleRow, Tone, count_of, groups
from hahn_ref.script.case import Case, Kind
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.suite.running import Trial
from hahn_ref.text.notation import show_settings
from hahn_ref.text.safe import command_line, path_word, printable

_IDS_LISTED = 8


def outline_of(report: Report) -> Outline:
    hello, is_partial = report.hello, report.verdict is Conformance.PARTIAL
    idle_globs = set(report.known_but_passed) & set(report.known.globs)
    return Outline(
        heading="Hahn conformance",
        command="hahn check",
        subject=f"{hello.name} {hello.version}".strip() if hello else "no engine",
        verdict=str(report.verdict),
        caveat=f"nothing failed, but {report.why_partial}" if is_partial else "",
        tally=_tally(report),
        remarks=list(_remarks(report)),
        rows=rule_rows(report),
        results=report.results,
        new=groups(report.new_failures, report.results),
        tolerated=groups(report.tolerated, report.results),
        rerun=partial(rerun_command, report),
        known={*(result.id for result in report.tolerated), *report.known_but_passed},
        lost=report.lost,
        is_unsound=bool(report.lost or report.interrupted or report.known_but_absent or idle_globs),
        scope=", ".join(_scope(report)),
    )


def _scope(report: Report) -> Iterator[str]:
    if report.verdict is Conformance.NOT_CONFORMANT:
        return
    covered = prod(map(len, report.values_covered.values()))
    if covered < (readings := prod(map(len, OPTION_VALUES.values()))):
        yield f"{covered} of {readings} readings"
    if report.unchecked_rules:
        yield f"{count_of(len(report.unchecked_rules), 'rule')} unchecked"
    if report.waived:
        yield f"{count_of(len(report.waived), 'rule')} waived"
    if report.house:
        yield show_settings(report.house)


def _tally(report: Report) -> str:
    kinds = Counter(result.case.kind for result in report.results)
    made_of = [f"{kinds[kind]:,} {kind}" for kind in (Kind.WRITTEN, Kind.GENERATED) if kinds[kind]]
    made_of += [count_of(kinds[Kind.CHECK], "named check")] * bool(kinds[Kind.CHECK])
    words = {Status.ERROR: "with an error"}
    statuses = [
        f"{report.counts[status]:,} {words.get(status, status)}"
        for status in Status
        if report.counts[status] or status is Status.PASSED
    ]
    total = count_of(len(report.results), "case")
    return f"{total} ({', '.join(made_of) or 'none chosen yet'}): {', '.join(statuses)}"


def _remarks(report: Report) -> Iterator[str]:
    """What a reader should know beside the verdict, a sentence or two each."""
    if report.interrupted and report.new_failures:
        yield (
            "The run was interrupted before the causes of these failures were looked into. "
            "`hahn identify` finds any undeclared habits behind them."
        )
    yield from habits_in_words(report.habits)
    yield from map(" ".join, declarations(report.habits))
    for rule, result in report.unasked.items():
        yield f"The engine breaks {rule} in {result.id}, though that case does not ask about it."
    for mistake in report.hello.ignored if report.hello else ():
        yield f"Ignored in the engine's hello: {mistake}"
    yield from _of_known_failures(report)
    if report.waived and report.verdict is Conformance.NOT_CONFORMANT:
        yield f"Waived: {', '.join(report.waived)}."
    if report.house and report.verdict is Conformance.NOT_CONFORMANT:
        yield f"House numbers: {show_settings(report.house)}."
    if report.fixed:
        yield f"Fixed in the engine, and so never set: {', '.join(report.fixed)}."
    if Rule.STAKE in report.unchecked_rules:
        yield "Not checked, as it is fixed: stake."
    if others := [rule for rule in report.unchecked_rules if rule is not Rule.STAKE]:
        yield f"Not checked, for want of a capability: {', '.join(others)}."
    if covered := report.values_covered:
        yield f"Readings covered: {alternatives(covered)}"


def _of_known_failures(report: Report) -> Iterator[str]:
    if report.tolerated:
        yield f"{count_of(len(report.tolerated), 'known failure')} tolerated."
    lines = report.known.lines
    passed = [(lines[name], name, "passed; remove it") for name in report.known_but_passed]
    absent = [(lines[n], n, "no such case exists; remove it") for n in report.known_but_absent]
    changed = [
        (line, r.id, f"its answer has changed from '{line.answer}' to '{wrong_answer(r)}'")
        for r in report.known_but_changed
        if (line := report.known.line_for(r.id))
    ]
    for news in (changed, passed, absent):
        for line, name, what in news[:_IDS_LISTED]:
            yield printable(f"{line.place}: {name} is a known failure, but {what}.")
        if more := len(news[_IDS_LISTED:]):
            yield f"So with {more:,} more; --write-known-failures mends the list."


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


def rerun_command(report: Report, result: Result) -> str:
    selection = _selection_for(result, report.selection)
    if report.command is None:
        return _as_a_call(selection)
    words = ["hahn", "check", *(path_word(str(path)) for path in selection.paths)]
    for flag, values in (
        ("--rule", selection.rules),
        ("--only", selection.globs),
        ("--set", show_settings(selection.settings).split()),
        ("--waive", selection.waived),
    ):
        words += [word for value in values for word in (flag, value)]
    return command_line([*words, *report.command])


def _selection_for(result: Result, whole: Selection) -> Selection:
    """With the cases that must come before it. If they are many, that is the run as it was."""
    if result.after[FEW_CASES:]:
        return whole
    cases = [*result.after, result.case]
    files = dict.fromkeys(Path(case.place.file) for case in cases if case.place and whole.paths)
    return replace(whole, paths=list(files), rules=(), globs=[case.id for case in cases])


def _as_a_call(selection: Selection) -> str:
    """For an engine that is an object, which no command can start."""
    keywords = {
        "paths": list(map(str, selection.paths)),
        "rules": list(selection.rules),
        "only": list(selection.globs),
        "options": dict(selection.settings),
        "waive": list(map(str, selection.waived)),
    }
    given = [f"{name}={value!r}" for name, value in keywords.items() if value]
    return f"check_engine({', '.join(['engine', *given])})"


def request_lines(result: Result, hello: Hello) -> list[str]:
    """What the engine must be sent, up to the step that goes wrong."""
    requests = [request for case in result.after for request in _requests(case, hello)]
    seen = result.seen
    if seen and isinstance(result.case, Case):
        requests.append(run_request(result.case.setup, result.reading, seen.steps, hello))
    elif isinstance(result.case, Case):
        requests += _requests(result.case, hello)
    numbered = ({"id": number, **request} for number, request in enumerate(requests, 1))
    return [to_line(request).decode().rstrip() for request in numbered]


def _requests(case: Case, hello: Hello) -> list[Json]:
    return Trial(case, case.reading(hello.usual), hello).requests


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
