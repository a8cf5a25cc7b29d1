"""Cases that went wrong in like manner: each group of them is one finding."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hahn_ref.judge.findings import Finding, findings
from hahn_ref.judge.results import Result, Status
from hahn_ref.reports.clues import clues
from hahn_ref.reports.slips import SLIPS


@dataclass(frozen=True, eq=False)
class Group(Finding):
    """A finding, with the words for it."""

    among: Sequence[Result] = ()  # the whole run

    @property
    def heading(self) -> str:
        count, blamed = len(self.results), SLIPS[self.slip].name if self.slip else self.rule
        if blamed is None:
            return f"{count_of(count, 'case')} had no usable reply"
        heading = f"{count_of(count, 'failure')} {'points' if count == 1 else 'point'} at {blamed}"
        if self.circumstance:
            others = count_of(len(self.rules) - 1, "other rule")
            return f"{heading} and {others}, all in {self.circumstance}"
        return heading

    @cached_property
    def in_common(self) -> str:
        """Set against the cases of the same rule that passed, or else against any that did."""
        passed = [result for result in self.among if result.status is Status.PASSED]
        of_the_rule = [result for result in passed if self.rule in result.case.rules]
        return ", ".join(clues(self.results, of_the_rule or passed))


def groups(results: Sequence[Result], among: Sequence[Result] = ()) -> list[Group]:
    """Errors first, and then the largest group, as it is the likeliest to be the cause."""
    return [Group(each.results, each.circumstance, among) for each in findings(results)]


def count_of(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
