"""What became of one case."""

from dataclasses import dataclass, field
from enum import StrEnum

from hahn_ref.game import Match, Options, Phase, Rule, Step
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import STATE, Setup
from hahn_ref.script.case import Case, Entry, Kind
from hahn_ref.suite.judge.comparing import Difference


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"  # no usable reply
    NOT_APPLICABLE = "not applicable"
    NOT_RUN = "not run"


class Slip(StrEnum):
    """What is wrong with an engine when no rule of the game is to blame."""

    STALE = "stale-state"
    REFUSAL = "refusal-changes-state"
    SHARED_LIST = "shared-list"
    LEAK = "leak-between-requests"
    UNREPEATABLE = "not-repeatable"


@dataclass(frozen=True, slots=True)
class Divergence:
    """A point in a script at which the engine differs from what was expected."""

    setup: Setup
    steps: tuple[Step, ...]  # all that were tried so far; none in a log, which has lines instead
    moment: Moment | None  # the last of them, as the reference takes it; None at the setup
    match: Match  # the reference's, by now
    deals: int  # begun so far
    differences: tuple[Difference, ...]  # none for a deal or a draw that cannot have come about
    line: int | None = None

    @property
    def field(self) -> str:
        """The first that differs."""
        return self.differences[0].field if self.differences else ""

    @property
    def scene(self) -> Match:
        """The table to look at: before the step, unless what differs is about the next one."""
        if self.moment is None:
            return self.match
        name, before = self.field, self.moment.before
        if name not in STATE:
            return before
        return self.match if STATE[name].about_next_move or before.phase is Phase.DEAL else before


@dataclass(frozen=True, slots=True)
class Failure:
    rule: Rule  # the likeliest to be at fault, unless the result has a slip
    seen: Divergence | None = None  # None for a named check, or a refused setup
    cause: Divergence | None = None  # an earlier one, at which the engine first left the reference
    on_the_way: bool = False  # before a generated case had come to what it is about

    @property
    def earliest(self) -> Divergence | None:
        return self.cause or self.seen


@dataclass(frozen=True, slots=True)
class Result:
    case: Entry
    reading: Options
    status: Status
    note: str = ""  # why it does not apply, the diagnosis of an error, a remark on a failure
    details: tuple[str, ...] = ()
    failure: Failure | None = None
    warning: str = ""  # of one that passed: what is amiss, though the protocol allows it
    slip: Slip | None = None
    after: tuple[Case, ...] = ()  # for a leak: the earlier cases that bring it about
    broke_at: Divergence | None = None  # for an error: the first step that gets no usable reply
    seconds: float = field(default=0.0, compare=False)

    @property
    def id(self) -> str:
        return self.case.id

    @property
    def rule(self) -> Rule | None:
        """That is to blame."""
        return self.failure.rule if self.failure and not self.slip else None

    @property
    def blame(self) -> Rule | Slip | None:
        """None unless it failed."""
        return (self.slip or self.rule) if self.failure else None

    @property
    def went_wrong(self) -> bool:
        return self.status in (Status.FAILED, Status.ERROR)


def smallness(result: Result) -> tuple[bool, bool, int, bool]:
    """A case that is about the rule comes before one that met the mistake on its way."""
    failure, case = result.failure, result.case
    steps = len(failure.seen.steps) if failure and failure.seen else 0
    beside_the_point = bool(failure and (failure.on_the_way or failure.rule not in case.rules))
    return not result.after, beside_the_point, steps, case.kind is Kind.GENERATED
