"""A run of the suite, and the one verdict on it that every kind of report shows."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from hahn_ref.game import OPTION_VALUES, TABLE_SIZES, Rule
from hahn_ref.judge.findings import findings
from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checks import Check
from hahn_ref.suite.known_failures import KnownFailures
from hahn_ref.suite.undeclared import Habits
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
    known_but_absent: Sequence[str] = ()
    left_out: Collection[str] = ()  # the ids of other cases, where the known failures need them
    tested: Counter[Rule] = field(
        default_factory=Counter
    )  # the judged steps in which each had a say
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
        return [r for r in self.results if r.went_wrong and not self.known.tolerates(r)]

    @cached_property
    def tolerated(self) -> list[Result]:
        return list(filter(self.known.tolerates, self.results))

    @cached_property
    def newly_broken_rules(self) -> set[Rule]:
        return _rules_broken_in(self.new_failures)

    @cached_property
    def broken_rules(self) -> set[Rule]:
        return _rules_broken_in(self.results)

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
    def known_but_passed(self) -> list[str]:
        statuses = {result.id: result.status for result in self.results}
        return self.known.passed(dict.fromkeys(self.left_out, Status.NOT_RUN) | statuses)

    @property
    def known_but_withdrawn(self) -> list[str]:
        """Absent for sure: not a case of the user's own, nor one made for another reading."""
        if not self.selection.is_whole_suite or self.selection.settings:
            return []
        families = {_family(result.id) for result in self.results}
        return [name for name in self.known_but_absent if _family(name) in families]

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
        """For want of a capability, or as the stake is fixed."""
        skipped = (r for r in self.results if r.status is Status.NOT_APPLICABLE)
        checks = (r.case for r in skipped if isinstance(r.case, Check))
        rules = dict.fromkeys(check.rules[0] for check in checks if check.capability)
        stake = [Rule.STAKE] if "stake" in self.fixed else []
        return [rule for rule in (*stake, *rules) if rule not in self.waived]

    @property
    def house(self) -> Mapping[str, int]:
        return self.hello.house if self.hello else {}

    @property
    def fixed(self) -> tuple[str, ...]:
        return self.hello.fixed if self.hello else ()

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
        elif self.selection.paths:
            yield "these are your own cases, not the built-in suite"
        elif not self.selection.is_whole_suite:
            yield "only part of the suite was selected"
        if self.hello and self.hello.players != TABLE_SIZES:
            yield f"the engine has tables of {', '.join(map(str, self.hello.players))} only"
        if self.house:
            yield f"the engine plays the house numbers {show_settings(self.house)}"
        if self.waived:
            yield f"{', '.join(self.waived)} {'are' if self.waived[1:] else 'is'} waived"

    @property
    def _has_news(self) -> bool:
        return bool(self.new_failures or self.known_but_passed or self.known_but_absent)


def _family(case_id: str) -> tuple[str, ...]:
    return tuple(case_id.split("/")[: 2 if case_id.startswith("generated/") else 1])


def _rules_broken_in(results: Sequence[Result]) -> set[Rule]:
    return {rule for finding in findings(results) for rule in finding.rules}
