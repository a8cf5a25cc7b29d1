"""Scripts that are written by playing them, and so expect whatever the rules make of them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from hahn_ref.game import Deal, Exchange, Match, Options, Pass, Play, Rule, Step
from hahn_ref.game.events import Moment, walk
from hahn_ref.game.fields import Setup, state_of
from hahn_ref.script.case import Attempt, Case, Expect, Kind, Line
from hahn_ref.text.notation import settings_of


class Recorder:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.script: list[Line] = []

    def attempt(self, step: Step) -> None:
        """Try a step, legal or not, and expect all that the reference makes of it."""
        if not self.attempt_if_illegal(step):
            self.take(step)

    def take(self, step: Step) -> None:
        """The step must be legal."""
        moment = Moment(self.match, step, self.match.apply(step))
        self.match = moment.after
        self.script.append(Attempt(step, False, None, moment))

    def attempt_all(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.attempt(step)

    def attempt_if_illegal(self, step: Step) -> bool:
        if rule := self.match.broken_rule(step):
            self.script.append(Attempt(step, rule, None, Moment(self.match, step, self.match)))
        return rule is not None

    def examine(self) -> None:
        """This is a moment that the case is about, and not just one that it passes through."""
        self.script.append(Expect(state_of(self.match)))
        self.try_forbidden_moves()

    def try_forbidden_moves(self) -> None:
        """Each card in hand that may not be played, one discard too many, a forbidden pass."""
        match = self.match
        if (seat := match.turn) is None:
            return
        hand, legal = match.hands[seat], match.legal_cards
        if legal:
            self.attempt_all(Play(seat, card) for card in hand if card not in legal)
        elif match.max_exchange < len(hand):
            self.attempt(Exchange(seat, hand[: match.max_exchange + 1]))
        if not match.may_pass:
            self.attempt(Pass(seat))


def recorded_case(setup: Setup, reading: Options, script: list[Line]) -> Case:
    """The case is about no rule in particular, and requires the whole reading."""
    requires = settings_of(reading) if reading.house else reading.as_dict()
    return Case("fuzz", "", (Rule.PHASE,), setup, script, requires, kind=Kind.GENERATED)


@dataclass(frozen=True)
class Run:
    """A run is bare steps from a setup. It expects nothing, so steps can be dropped or changed."""

    setup: Setup
    reading: Options
    steps: tuple[Step, ...]

    @cached_property
    def moments(self) -> list[Moment]:
        return list(walk(self.setup.start(self.reading), self.steps))

    @cached_property
    def matches(self) -> list[Match]:
        """The match is given at the setup, and after each step."""
        return [self.setup.start(self.reading), *(moment.after for moment in self.moments)]

    def is_refused(self, at: int) -> bool:
        return self.moments[at].refused

    @property
    def deal_starts(self) -> list[int]:
        dealt = (at for at, step in enumerate(self.steps) if isinstance(step, Deal))
        return [at for at in dealt if not self.is_refused(at)]

    @property
    def earlier_refusals(self) -> list[int]:
        """The places of the refused steps before the last one."""
        return [at for at in range(len(self.steps) - 1) if self.is_refused(at)]

    def without(self, dropped: Collection[int]) -> "Run":
        kept = (step for at, step in enumerate(self.steps) if at not in dropped)
        return replace(self, steps=tuple(kept))

    def recorded(self) -> Case:
        """The run becomes a case that expects all that the reference makes of each step."""
        recorder = Recorder(self.setup.start(self.reading))
        recorder.attempt_all(self.steps)
        return recorded_case(self.setup, self.reading, recorder.script)
