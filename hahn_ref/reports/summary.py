"""What a run of the suite comes to: the tally, remarks and the verdict."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from hahn_ref.reports.findings import count_of, groups
from hahn_ref.reports.outline import Outline
from hahn_ref.reports.rule_rows import rule_rows
from hahn_ref.suite.case import Kind
from hahn_ref.suite.judge.results import Result, Status
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.text.settings import show_settings
from hahn_ref.text.shell import command_line, path_word

_IDS_LISTED = 8


def outline_of(report: Report) -> Outline:
    hello, is_partial = report.hello, report.verdict is Conformance.PARTIAL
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
        new=groups(report.new_failures),
        tolerated=groups(report.tolerated),
        rerun=partial(rerun_command, report),
        known=report.known,
        lost=report.lost,
        is_unsound=bool(report.lost or report.interrupted or report.known_but_absent),
    )


def rerun_command(report: Report, result: Result) -> str:
    selection = report.selection
    words = ["hahn", "check"]
    if selection.paths and result.case.place:
        words.append(path_word(result.case.place.file))
    words += ["--only", result.id]
    for setting in show_settings(selection.settings).split():
        words += ["--set", setting]
    for rule in report.waived:
        words += ["--waive", rule]
    return command_line([*words, *report.command])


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
    for mistake in report.hello.ignored if report.hello else ():
        yield f"Ignored in the engine's hello: {mistake}"
    if report.other_reading:
        yield (
            "Another reading would explain failures: the engine plays "
            f"{_alternatives(report.other_reading)}, "
            "which is not what it declares. `hahn identify` prints the options for its hello."
        )
    if report.tolerated:
        yield f"{count_of(len(report.tolerated), 'known failure')} tolerated."
    for ids, what in (
        (report.known_but_passed, "passed"),
        (report.known_but_absent, "no such case exists"),
    ):
        for case_id in ids[:_IDS_LISTED]:
            yield f"{report.known[case_id]}: {case_id} is a known failure, but {what}; remove it."
        if ids[_IDS_LISTED:]:
            yield f"So with {len(ids) - _IDS_LISTED:,} more; --write-known-failures mends the list."
    if report.waived and report.verdict is Conformance.NOT_CONFORMANT:
        yield f"Waived: {', '.join(report.waived)}."
    if report.unchecked_rules:
        yield f"Not checked, for want of a capability: {', '.join(report.unchecked_rules)}."
    if covered := report.values_covered:
        yield f"Readings covered: {_alternatives(covered)}"


def _alternatives(options: Mapping[str, Sequence[str]]) -> str:
    return show_settings({option: "|".join(values) for option, values in options.items()})
