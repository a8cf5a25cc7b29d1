"""What a run comes to, for any kind of report: rows by rule, groups of failures, closing words."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from hahn_ref.game import OPTION_VALUES, Phase, Rule, suit_of
from hahn_ref.suite.case import Kind
from hahn_ref.suite.judge.results import Moment, Result, Status, smallness
from hahn_ref.suite.report import Conformance, Report
from hahn_ref.text.notation import SUIT_NAMES
from hahn_ref.text.settings import show_settings

_ENOUGH_FOR_A_PATTERN = 6  # fewer failures than this share things by chance
_IDS_LISTED = 8


@dataclass(frozen=True)
class RuleRow:
    rule: Rule
    written: str  # passed of those that apply, such as 11/12; named checks count here
    generated: str
    blamed: int
    outcome: str

    @property
    def is_bad(self) -> bool:
        return self.outcome.startswith(("FAILED", "ERROR"))


@dataclass(frozen=True, eq=False)
class Group:
    """Cases that went wrong in like manner, the smallest first."""

    rule: Rule | None  # None for errors, which have a diagnosis
    results: Sequence[Result]

    @property
    def heading(self) -> str:
        count = len(self.results)
        if self.rule is None:
            return f"{count_of(count, 'case')} had no usable reply"
        return f"{count_of(count, 'failure')} point{'s' * (count == 1)} at {self.rule}"

    @property
    def in_common(self) -> str:
        """What holds wherever they fail: for a narrow mistake, its very condition."""
        moments = [r.failure.cause or r.failure.moment for r in self.results if r.failure]
        traits = [dict(_traits(moment)) for moment in moments if moment]
        if len(traits) < _ENOUGH_FOR_A_PATTERN:
            return ""
        shared = [v for key, v in traits[0].items() if all(t.get(key) == v for t in traits)]
        return ", ".join(shared)


def _traits(moment: Moment) -> Iterator[tuple[str, str]]:
    match, names = moment.scene, SUIT_NAMES["en"]
    yield "players", f"{match.players} players"
    yield "dealer", f"seat {match.dealer} deals"
    if moment.deals > 1:
        yield "deal", "after the first deal"
    if any(match.passes):
        yield "passes", "after a pass"
    if match.turn is not None and match.trump:
        yield "turn", f"seat {match.turn} to act"
        yield "trump", f"{names[match.trump]} are trumps"
    if match.phase is Phase.PLAY:
        yield "trick", f"trick {sum(match.tricks) + 1}"
    if match.trick:
        yield "led", f"{names[suit_of(match.trick[0])]} led"
    field, expected, actual = moment.differences[0]
    if field in ("scores", "passes", "tricks", "payments") and actual:
        seats = [seat for seat, number in enumerate(expected) if number not in (None, actual[seat])]
        yield "wrong", f"{field} wrong for seat {' and '.join(map(str, seats))} alone"
    for option, value in match.options.as_dict().items():
        if value != OPTION_VALUES[option][0]:
            yield option, f"{option}={value}"


def groups(results: Sequence[Result]) -> list[Group]:
    """The largest group first, as its rule is the likeliest to be the one at fault."""
    alike: dict[tuple[Rule | None, str], list[Result]] = defaultdict(list)
    for result in results:
        alike[(result.failure.rule, "") if result.failure else (None, result.note)].append(result)
    found = [Group(rule, sorted(members, key=smallness)) for (rule, _), members in alike.items()]
    return sorted(found, key=lambda group: (group.rule is not None, -len(group.results)))


def rule_rows(report: Report) -> list[RuleRow]:
    naming: dict[Rule, list[Result]] = defaultdict(list)
    for result in report.results:
        for rule in result.rules:
            naming[rule].append(result)
    wrong = [result for result in report.results if result.went_wrong]
    blamed = Counter(result.failure.rule for result in wrong if result.failure)
    new = {result.failure.rule for result in report.new_failures if result.failure}
    return [
        RuleRow(
            rule,
            _score([result for result in naming[rule] if result.kind is not Kind.GENERATED]),
            _score([result for result in naming[rule] if result.kind is Kind.GENERATED]),
            blamed[rule],
            (_failed(naming[rule]) if rule in new else "known to fail")
            if blamed[rule]
            else _outcome(naming[rule], rule in report.unchecked_rules),
        )
        for rule in Rule
        if naming[rule] or blamed[rule]
    ]


def _score(results: Sequence[Result]) -> str:
    applicable = [result for result in results if result.status is not Status.NOT_APPLICABLE]
    passed = sum(result.status is Status.PASSED for result in applicable)
    return f"{passed}/{len(applicable)}" if applicable else "-"


def _failed(results: Sequence[Result]) -> str:
    """A rule can be to blame though all the cases that name it pass."""
    return "FAILED" if any(result.went_wrong for result in results) else "FAILED elsewhere"


def _outcome(results: Sequence[Result], unchecked: bool) -> str:
    statuses = {result.status for result in results}
    if Status.ERROR in statuses:
        return "ERROR"
    if elsewhere := Counter(result.failure.rule for result in results if result.failure):
        return f"see {elsewhere.most_common(1)[0][0]}"
    if Status.NOT_RUN in statuses:
        return "not all run" if Status.PASSED in statuses else "not run"
    if unchecked:
        return "not checked"
    return "ok" if Status.PASSED in statuses else "does not apply"


def count_of(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def engine_name(report: Report) -> str:
    return f"{report.hello.name} {report.hello.version}".strip() if report.hello else "no engine"


def rerun_command(report: Report, result: Result) -> str:
    selection = report.selection
    words = ["hahn", "check"]
    if selection.paths and result.place:
        words.append(result.place.file)
    words += ["--only", result.id]
    for setting in show_settings(selection.settings).split():
        words += ["--set", setting]
    return shlex.join([*words, *report.command])


def tally(report: Report) -> str:
    kinds = Counter(result.kind for result in report.results)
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


def remarks(report: Report) -> Iterator[str]:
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
    if report.unchecked_rules:
        yield f"Not checked, for want of a capability: {', '.join(report.unchecked_rules)}."
    if covered := report.values_covered:
        yield f"Readings covered: {_alternatives(covered)}"


def _alternatives(options: Mapping[str, Sequence[str]]) -> str:
    return show_settings({option: "|".join(values) for option, values in options.items()})


def verdict_in_words(report: Report) -> str:
    if report.verdict is Conformance.PARTIAL:
        return f"{report.verdict} (nothing failed, but {report.why_partial})"
    return str(report.verdict)
