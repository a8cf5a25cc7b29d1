"""A report holds a run of the suite, and the one verdict on it that every format shows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from hahn_ref.game import OPTION_VALUES, TABLE_SIZES, Rule
from hahn_ref.judge.findings import Finding, findings
from hahn_ref.judge.habits import Habits
from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.protocol.messages import RULES_OF_THE_SHEET, Hello
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checks import Check
from hahn_ref.suite.known_failures import (
    GENERATED,
    KnownFailures,
    Symptom,
    read_known_failures,
    suite_name,
    update_known_failures,
)
from hahn_ref.text.files import STDOUT
from hahn_ref.text.notation import show_settings

PASSED, FAILED, ENGINE_LOST, INTERRUPTED = 0, 1, 3, 130  # exit statuses; 2 is for bad input


class Conformance(StrEnum):
    CONFORMANT = "conformant"
    PARTIAL = "partial"
    NOT_CONFORMANT = "not conformant"


@dataclass(frozen=True)
class Report:
    selection: Selection
    hello: Hello | None  # narrowed by --set; None if the engine was never greeted
    results: Sequence[Result]
    known: KnownFailures = field(default_factory=KnownFailures)
    tested: Counter[Rule] = field(default_factory=Counter)  # the steps in which each had a say
    lost: EngineLost | None = None
    interrupted: bool = False
    habits: Habits = field(default_factory=Habits)  # undeclared ones that explain new failures
    command: Sequence[str] | None = ()
    """What follows the case's id in a command that reruns it. None if the engine is an object."""

    @cached_property
    def counts(self) -> Counter[Status]:
        return Counter(result.status for result in self.results)

    @cached_property
    def new_failures(self) -> list[Result]:
        """These are not tolerated. Each has only the mistakes that are new."""
        news = (self.known.news_in(result, self.known_but_spread) for result in self.results)
        return [result for result in news if result]

    @cached_property
    def tolerated(self) -> list[Result]:
        new = {result.id for result in self.new_failures}
        return [result for result in self.results if result.went_wrong and result.id not in new]

    @cached_property
    def new_findings(self) -> list[Finding]:
        return findings(self.new_failures)

    @cached_property
    def known_findings(self) -> list[Finding]:
        return findings(self.tolerated)

    @cached_property
    def broken_rules(self) -> set[Rule]:
        return {rule for each in (*self.new_findings, *self.known_findings) for rule in each.rules}

    @property
    def excused(self) -> int:
        return sum(result.excused for result in self.results)

    @cached_property
    def unasked(self) -> dict[Rule, Result]:
        """The rules that are broken only in written cases that pass, each with such a case."""
        passed = (result for result in reversed(self.results) if result.status is Status.PASSED)
        found = {each.rules: result for result in passed for each in result.departures}
        explained = {*self.broken_rules, *self.waived}
        return {
            rules[0]: it
            for rules, it in found.items()
            if explained.isdisjoint(rules) and not self.new_failures
        }

    @cached_property
    def symptoms(self) -> Counter[Symptom]:
        return self.known.shown_in(self.results)

    @property
    def is_whole(self) -> bool:
        """Only such a run can tell that a finding has shrunk or gone, or that a case has."""
        is_all_run = bool(self.results) and not self.counts[Status.NOT_RUN]
        return is_all_run and self.selection.is_whole_suite and not self.selection.settings

    @cached_property
    def known_but_passed(self) -> list[str]:
        """These lines are needed no more: ids, globs and findings."""
        listed = self.known.findings if self.is_whole else ()
        gone = [each for each in listed if not (self.symptoms[each] or each.blame in self.waived)]
        return [*self.known.passed(self.results), *map(str, gone)]

    @cached_property
    def known_but_spread(self) -> list[Symptom]:
        return self.known.spread(self.symptoms, suite_name(self.selection.settings))

    @cached_property
    def known_but_changed(self) -> list[Result]:
        """Those of the new failures that are listed with another wrong answer."""
        return [result for result in self.new_failures if self.known.line_for(result.id)]

    @property
    def values_covered(self) -> dict[str, list[str]]:
        """For each option, the values under which some case was judged."""
        judged = {r.reading for r in self.results if r.status in (Status.PASSED, Status.FAILED)}
        seen = {setting for reading in judged for setting in reading.as_dict().items()}
        return {
            option: [value for value in values if (option, value) in seen]
            for option, values in OPTION_VALUES.items()
            if judged
        }

    @cached_property
    def unchecked_rules(self) -> list[Rule]:
        """These are left out for want of a capability or a sheet, or as the stake is fixed."""
        if self.functions:
            return [rule for rule in Rule if not (self.tested[rule] or rule in self.waived)]
        skipped = (r for r in self.results if r.status is Status.NOT_APPLICABLE)
        checks = (r.case for r in skipped if isinstance(r.case, Check))
        rules = dict.fromkeys(check.rules[0] for check in checks if check.capability)
        stake = [Rule.STAKE] if "stake" in self.fixed else []
        of_the_sheet = stake if self.has_a_sheet else RULES_OF_THE_SHEET
        return [rule for rule in (*of_the_sheet, *rules) if rule not in self.waived]

    @property
    def has_a_sheet(self) -> bool:
        return not self.hello or self.hello.has_a_sheet

    @property
    def house(self) -> Mapping[str, int]:
        return self.hello.house if self.hello else {}

    @property
    def fixed(self) -> tuple[str, ...]:
        return self.hello.fixed if self.hello else ()

    @property
    def functions(self) -> tuple[str, ...]:
        return self.hello.functions if self.hello else ()

    @property
    def waived(self) -> tuple[Rule, ...]:
        return self.hello.waived if self.hello else ()

    @property
    def exit_status(self) -> int:
        if self.lost:
            return ENGINE_LOST
        if self.interrupted:
            return INTERRUPTED
        return FAILED if self._has_news else PASSED

    @property
    def verdict(self) -> Conformance:
        if self.lost or self._has_news or self.tolerated:
            return Conformance.NOT_CONFORMANT
        return Conformance.PARTIAL if self.why_partial else Conformance.CONFORMANT

    @property
    def why_partial(self) -> str:
        return "; ".join(self._reservations())

    def _reservations(self) -> Iterator[str]:
        if self.interrupted:
            yield "the run was interrupted"
        elif self.counts[Status.NOT_RUN]:
            yield "the run stopped early"
        elif self.selection.paths:
            yield "these are your own cases, not the built-in suite"
        elif not self.selection.is_whole_suite:
            yield "only part of the suite was selected"
        if self.functions:
            checked = ", ".join(it for it in Rule if self.tested[it] and it not in self.waived)
            yield f"the engine is only functions; checked: {checked or 'no rule'}"
        if self.hello and self.hello.players != TABLE_SIZES:
            yield f"the engine has tables of {', '.join(map(str, self.hello.players))} only"
        if not self.has_a_sheet:
            yield "the engine has no score sheet"
        if self.house:
            yield f"the engine plays the house numbers {show_settings(self.house)}"
        if self.waived:
            yield f"{', '.join(self.waived)} {'are' if self.waived[1:] else 'is'} waived"

    @property
    def _has_news(self) -> bool:
        return bool(self.new_failures or self.known_but_passed or self.known.absent)


def accepted(report: Report, path: Path) -> Report:
    """This makes the list at that path tolerate what failed, and gives the run as judged by it."""
    known, gone = report.known, [*report.known_but_passed]
    if report.is_whole:
        # Findings take the place of the ids of generated cases. The user's own cases stay.
        families = {GENERATED[:-1], *(result.id.partition("/")[0] for result in report.results)}
        gone += [name for name in known.absent if name.partition("/")[0] in families]
        gone += [name for name in known.lines.keys() - known.globs if name.startswith(GENERATED)]
        known = known.without(gone)
    one_by_one = [
        result
        for result in report.results
        if result.went_wrong and not known.goes_by_finding(result)
        if result.id in known.lines or known.news_in(result)
    ]
    suite, shown = suite_name(report.selection.settings), known.shown_in(report.results)
    spread = known.spread(shown, suite)
    counts = [
        (symptom, count)
        for symptom, count in sorted(shown.items())
        if report.is_whole or symptom in spread or symptom not in known.findings
    ]
    update_known_failures(path, one_by_one, gone, counts, suite)
    if path == STDOUT:
        return report
    written = replace(read_known_failures(path), ids=known.ids)
    return replace(report, known=written.without(written.absent))
