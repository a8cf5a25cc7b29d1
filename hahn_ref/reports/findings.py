"""Cases that went wrong in like manner: each group of them is one finding."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from hahn_ref.game import Rule
from hahn_ref.reports.clues import clues
from hahn_ref.reports.slips import SLIPS
from hahn_ref.rulebook.outline import chapters
from hahn_ref.suite.judge.answers import alike
from hahn_ref.suite.judge.results import Result, Slip, Status


@dataclass(frozen=True, eq=False)
class Group:
    """The smallest result is the first."""

    rule: Rule | None  # None for errors, which have a diagnosis, and for a slip
    results: Sequence[Result]
    among: Sequence[Result] = field(default=(), kw_only=True)  # the whole run

    @property
    def slip(self) -> Slip | None:
        return self.results[0].slip if self.results[0].failure else None

    @property
    def heading(self) -> str:
        count, blamed = len(self.results), SLIPS[self.slip].name if self.slip else self.rule
        if blamed is None:
            return f"{count_of(count, 'case')} had no usable reply"
        return f"{count_of(count, 'failure')} point{'s' * (count == 1)} at {blamed}"

    def may_follow_from(self, other: "Group") -> bool:
        """A mistake may also show a few times as a neighbouring rule, whose own cases pass."""
        if self.rule is Rule.HIDDEN_CARDS:  # judged by comparing the states of two runs
            return other.slip in (Slip.LEAK, Slip.UNREPEATABLE, Slip.STALE)
        return (
            3 * len(self.results) < len(other.results)
            and any({self.rule, other.rule} <= {*rules} for rules in chapters().values())
            and not any(self.rule in result.case.rules for result in self.results)
        )

    @cached_property
    def in_common(self) -> str:
        """Set against the cases of the same rule that passed, or else against any that did."""
        passed = [result for result in self.among if result.status is Status.PASSED]
        of_the_rule = [result for result in passed if self.rule in result.case.rules]
        return ", ".join(clues(self.results, of_the_rule or passed))


def groups(results: Sequence[Result], among: Sequence[Result] = ()) -> list[Group]:
    """Errors first, and then the largest group, as it is the likeliest to be the cause."""
    found = [Group(members[0].rule, members, among=among) for members in alike(results)]
    return sorted(found, key=lambda group: (bool(group.rule or group.slip), -len(group.results)))


def count_of(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
