"""A run of the suite becomes an outline, and the JSON that docs/checking.md describes."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from math import prod
from pathlib import Path

from hahn_ref import __version__
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.game.fields import Json, step_json
from hahn_ref.judge.findings import Finding
from hahn_ref.judge.results import Result, Status, wrong_answer
from hahn_ref.protocol.messages import RULES_OF_THE_SHEET, Hello, run_request, to_line
from hahn_ref.reports.failures import FEW_CASES, SLIPS, Account
from hahn_ref.reports.habits import alternatives
from hahn_ref.reports.outline import (
    Outline,
    RuleRow,
    Standing,
    clues,
    count_of,
    waivers_in_words,
)
from hahn_ref.script.case import Case, Kind
from hahn_ref.script.question import FunctionCase
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.known_failures import GENERATED, suite_name
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.suite.running import Trial
from hahn_ref.text.notation import show_settings
from hahn_ref.text.safe import command_line, path_word, printable

_IDS_LISTED = 8
_REQUEST_CHARACTERS = 4000


def outline_of(report: Report) -> Outline:
    hello, known = report.hello, report.known
    # No one case can show these in JUnit.
    idle = [
        name for name in report.known_but_passed if name in known.globs or name not in known.lines
    ]
    return Outline(
        heading="Hahn conformance",
        command="hahn check",
        label="Engine",
        subject=f"{hello.name} {hello.version}".strip() if hello else "no engine",
        verdict=str(report.verdict),
        caveat="; ".join(_caveats(report)),
        tally=_tally(report),
        remarks=list(_remarks(report)),
        habits=report.habits,
        columns=("written", "generated", "tested"),
        rows=rule_rows(report),
        results=report.results,
        new=report.new_findings,
        tolerated=report.known_findings,
        suspects=_suspects(report),
        heading_of=_heading,
        in_common=cache(partial(_in_common, report)),
        rerun=partial(rerun_command, report),
        requests=partial(_to_reproduce, report),
        as_json=partial(json_report, report),
        known={*(result.id for result in report.tolerated), *report.known_but_passed},
        lost=report.lost,
        is_unsound=bool(report.lost or report.interrupted or known.absent or idle),
        scope=", ".join(_scope(report)),
    )


def _suspects(report: Report) -> list[Rule]:
    return [finding.rule for finding in report.new_findings if finding.rule]


def _heading(finding: Finding) -> str:
    count = len({result.id for result in finding.results})
    blamed = SLIPS[finding.slip].name if finding.slip else finding.rule
    if blamed is None:
        return f"{count_of(count, 'case')} had no usable reply"
    heading = f"{count_of(count, 'failure')} {'points' if count == 1 else 'point'} at {blamed}"
    if finding.circumstance:
        others = count_of(len(finding.rules) - 1, "other rule")
        return f"{heading} and {others}, all in {finding.circumstance}"
    return heading


def _in_common(report: Report, finding: Finding) -> str:
    """The failures are set against the passing cases of their rule, or else against any."""
    passed = [result for result in report.results if result.status is Status.PASSED]
    rule = finding.rule  # which is counted out each time
    of_the_rule = [result for result in passed if rule in result.case.rules]
    return ", ".join(clues(finding.results, of_the_rule or passed))


def _caveats(report: Report) -> Iterator[str]:
    if report.verdict is Conformance.PARTIAL:
        yield f"nothing failed, but {report.why_partial}"
    if report.functions:  # it names the few rules that were checked instead
        return
    if report.verdict is not Conformance.NOT_CONFORMANT and report.unchecked_rules:
        yield f"unchecked: {', '.join(report.unchecked_rules)}"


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
    if kinds[Kind.CHECK]:
        made_of.append(count_of(kinds[Kind.CHECK], "named check"))
    words = {Status.ERROR: "with an error"}
    statuses = [
        f"{report.counts[status]:,} {words.get(status, status)}"
        for status in Status
        if report.counts[status] or status is Status.PASSED
    ]
    total = count_of(len(report.results), "case")
    return f"{total} ({', '.join(made_of) or 'none chosen yet'}): {', '.join(statuses)}"


def _remarks(report: Report) -> Iterator[str]:
    """A reader should know these things beside the verdict."""
    if report.interrupted and report.new_failures:
        yield (
            "The run was interrupted before the causes of these failures were looked into. "
            "`hahn identify` finds any undeclared habits behind them."
        )
    for rule, result in report.unasked.items():
        yield f"The engine breaks {rule} in {result.id}, though that case does not ask about it."
    for mistake in report.hello.ignored if report.hello else ():
        yield f"Ignored in the engine's hello: {mistake}"
    yield from _of_known_failures(report)
    if report.waived:
        yield waivers_in_words(report.waived, report.excused)
    if report.house and report.verdict is Conformance.NOT_CONFORMANT:
        yield f"House numbers: {show_settings(report.house)}."
    if report.fixed:
        yield f"Fixed in the engine, and so never set: {', '.join(report.fixed)}."
    yield from _of_unchecked_rules(report)
    if covered := report.values_covered:
        yield f"Readings covered: {alternatives(covered)}"


def _of_unchecked_rules(report: Report) -> Iterator[str]:
    if report.functions:
        if report.selection.is_whole_suite:
            yield f"Not checked through its functions: {', '.join(report.unchecked_rules)}."
        return
    if of_the_sheet := [rule for rule in report.unchecked_rules if rule in RULES_OF_THE_SHEET]:
        why = "as it is fixed" if report.has_a_sheet else "for want of a score sheet"
        yield f"Not checked, {why}: {', '.join(of_the_sheet)}."
    if others := [rule for rule in report.unchecked_rules if rule not in of_the_sheet]:
        yield f"Not checked, for want of a capability: {', '.join(others)}."


def _of_known_failures(report: Report) -> Iterator[str]:
    if report.tolerated:
        yield f"{count_of(len(report.tolerated), 'known failure')} tolerated."
    known = report.known
    places = {str(name): line.place for name, line in known.findings.items()}
    places |= {name: line.place for name, line in known.lines.items()}
    renamed = [name for name in known.absent if name.startswith(GENERATED)]
    if renamed:
        yield printable(
            f"{places[renamed[0]]}: the list has {count_of(len(renamed), 'line')} for generated "
            "cases that no longer exist, as their ids change between releases. To upgrade it, run "
            "--write-known-failures on it once, with the whole suite and the engine as it last "
            "passed."
        )
    if report.is_whole and any(line.suite != suite_name({}) for line in known.findings.values()):
        yield (
            "Some known findings were counted with another release or --set, so it is not checked "
            "whether they have spread; --write-known-failures counts them again."
        )
    passed = [(places[name], name, "passed; remove it") for name in report.known_but_passed]
    absent = [
        (places[name], name, "no such case exists; remove it")
        for name in known.absent
        if not name.startswith(GENERATED)
    ]
    spread = [
        (line.place, str(it), f"it has spread from {line.cases} cases to {report.symptoms[it]}")
        for it, line in known.findings.items()
        if it in report.known_but_spread
    ]
    changed = [
        (line.place, r.id, f"its answer has changed from '{line.answer}' to '{wrong_answer(r)}'")
        for r in report.known_but_changed
        if (line := report.known.line_for(r.id))
    ]
    for news in (spread, changed, passed, absent):
        for place, name, what in news[:_IDS_LISTED]:
            yield printable(f"{place}: {name} is a known failure, but {what}.")
        if more := len(news[_IDS_LISTED:]):
            yield f"So with {more:,} more; --write-known-failures mends the list."


def rule_rows(report: Report) -> list[RuleRow]:
    naming: dict[Rule, list[Result]] = defaultdict(list)
    for result in report.results:
        for rule in result.case.rules:
            naming[rule].append(result)
    rows, doubted = [], _doubted(report)
    for rule in Rule:
        written = [result for result in naming[rule] if result.case.kind is not Kind.GENERATED]
        generated = [result for result in naming[rule] if result.case.kind is Kind.GENERATED]
        tested = report.tested[rule]
        counts = _score(written), _score(generated), f"{tested:,}" if tested else "-"
        if naming[rule] or rule in report.broken_rules:
            rows.append(RuleRow(rule, counts, *_outcome(rule, naming[rule], report, doubted)))
    return rows


def _score(results: Sequence[Result]) -> str:
    applicable = [result for result in results if result.status is not Status.NOT_APPLICABLE]
    passed = sum(result.status is Status.PASSED for result in applicable)
    return f"{passed}/{len(applicable)}" if applicable else "-"


def _doubted(report: Report) -> set[Rule]:
    """These rules fit a departure, which was not put down to another rule for certain."""
    return {
        rule
        for result in report.results
        for departure in result.departures
        if (result.failed and not result.slip) or report.broken_rules.isdisjoint(departure.rules)
        for rule in departure.rules
    }


def _outcome(
    rule: Rule, results: Sequence[Result], report: Report, doubted: set[Rule]
) -> tuple[str, Standing]:
    if rule in report.waived:
        return "waived", Standing.OTHER
    for finding in report.new_findings:
        if rule is finding.rule:
            # A rule can be to blame though all the cases that name it pass.
            is_here = any(result.went_wrong for result in results)
            return "FAILED" if is_here else "FAILED elsewhere", Standing.BAD
        if rule in finding.rules:
            return f"FAILED with {finding.rule}", Standing.BAD
    if rule in report.broken_rules:
        return "known to fail", Standing.OTHER
    if rule in report.unasked:
        return "broken, but no case asked", Standing.OTHER
    statuses = {result.status for result in results}
    if Status.ERROR in statuses:
        return "ERROR", Standing.BAD
    if rule in report.unchecked_rules:
        return "not checked", Standing.OTHER
    if Status.NOT_RUN in statuses:
        return "not all run" if report.tested[rule] else "not run", Standing.OTHER
    if rule in doubted:
        return "in doubt", Standing.OTHER
    return ("ok", Standing.GOOD) if report.tested[rule] else ("not tested", Standing.OTHER)


def _to_reproduce(report: Report, result: Result) -> list[str]:
    """The requests are shown for a case that was run by itself, and for a leak."""
    if not report.hello or not (result.after or len(report.results) == 1):
        return []
    lines = request_lines(result, report.hello)
    is_long = sum(map(len, lines)) > _REQUEST_CHARACTERS
    if is_long and (result.after or result.case.lead_in.deals):
        return ["With --trace FILE, the rerun records the requests that reproduce it."]
    if not result.after:
        return lines and ["The request up to there, to feed to the engine in a debugger:", *lines]
    return ["These requests reproduce it, if one process gets them in this order:", *lines]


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
    """A rerun has the cases that must come first. If they are many, it is the run as it was."""
    if result.after[FEW_CASES:]:
        return whole
    cases = [*result.after, result.case]
    files = dict.fromkeys(Path(case.place.file) for case in cases if case.place and whole.paths)
    return replace(whole, paths=list(files), rules=(), globs=[case.id for case in cases])


def _as_a_call(selection: Selection) -> str:
    """No command can start an engine that is an object."""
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
    """The engine must be sent these, up to the step that goes wrong."""
    requests = [request for case in result.after for request in _requests(case, hello)]
    seen = result.seen
    if seen and isinstance(result.case, Case) and not isinstance(result.case, FunctionCase):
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
        "suspects": _suspects(report),
        "findings": [
            *(_finding(each, is_known=False) for each in report.new_findings),
            *(_finding(each, is_known=True) for each in report.known_findings),
        ],
        "tested": {rule: report.tested[rule] for rule in Rule},
        "readings_covered": report.values_covered,
        "other_reading": report.habits.options,
        "undeclared": {"hello": report.habits.hello, "waive": report.habits.absent},
        "unchecked_rules": report.unchecked_rules,
        "house": report.house,
        "fixed": report.fixed,
        "waived": report.waived,
        "waived_departures": report.excused,
        "known_but_passed": report.known_but_passed,
        "known_but_absent": report.known.absent,
        "known_but_spread": list(map(str, report.known_but_spread)),
        "warnings": [_warning(result) for result in report.results if result.warning],
        "known_but_changed": [result.id for result in report.known_but_changed],
    }
    known = {result.id for result in report.tolerated}
    return with_cases(head, (_case(report, each, each.id in known) for each in report.results))


def _finding(finding: Finding, is_known: bool) -> Json:
    return {
        "rule": finding.rule,
        "rules": finding.rules,
        "slip": finding.slip,
        "circumstance": finding.circumstance or None,
        "known": is_known,
        "cases": list(dict.fromkeys(result.id for result in finding.results)),
    }


def with_cases(head: Json, cases: Iterable[Json]) -> str:
    """Each case has a line, which suits grep and diff."""
    fields = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in head.items())
    lines = ",\n".join(f"  {json.dumps(case)}" for case in cases)
    return f'{{\n{fields} "cases": [\n{lines}\n ]\n}}\n'


def _warning(result: Result) -> Json:
    rule, message = result.case.rules[0], result.warning
    return {"id": result.id, "rule": rule, "message": message, "details": result.details}


def _case(report: Report, result: Result, is_known: bool) -> Json:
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
        case |= {"known": is_known, "rerun": rerun_command(report, result)}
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
