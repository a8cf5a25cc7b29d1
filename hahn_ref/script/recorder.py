"""Writes a script whose expectations are the reference engine's."""

from collections.abc import Iterable

from hahn_ref.game import Exchange, Match, Options, Pass, Play, Rule, Step
from hahn_ref.game.fields import Setup, state_of
from hahn_ref.script.case import Attempt, Case, Expect, Kind, Line
from hahn_ref.text.notation import settings_of


class Recorder:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.script: list[Line] = [Expect(state_of(match), incidental=True)]

    def attempt(self, step: Step) -> None:
        """Try a step, legal or not, and expect all that the reference makes of it."""
        if not self.attempt_if_illegal(step):
            self.take(step)

    def take(self, step: Step) -> None:
        """A step that is known to be legal."""
        self.match = match = self.match.apply(step)
        self.script += Attempt(step), Expect(state_of(match), incidental=True)

    def attempt_all(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.attempt(step)

    def attempt_if_illegal(self, step: Step) -> bool:
        if rule := self.match.broken_rule(step):
            self.script.append(Attempt(step, rule))
        return rule is not None

    def examine(self) -> None:
        """This is a moment that the case is about, and not just one that it passes through."""
        if isinstance(self.script[-1], Expect):
            self.script[-1] = Expect(self.script[-1].fields)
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
    """For a script that is about nothing in particular."""
    requires = settings_of(reading) if reading.house else reading.as_dict()
    return Case("fuzz", "", (Rule.PHASE,), setup, script, requires, kind=Kind.GENERATED)
