"""The one walk through a script: each step, the match on either side of it, and what happened.

Events know all the cards. Whoever tells them to a player leaves out what that player cannot see.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self, TypeAlias

from hahn_ref.game.cards import Card, Cards
from hahn_ref.game.course import best_card
from hahn_ref.game.match import Match
from hahn_ref.game.rules import Phase, Refused, Verdict
from hahn_ref.game.scoring import Outcome
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Seat, Step


@dataclass(frozen=True, slots=True)
class Refusal:
    step: Step
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: Seat
    turned: Card


@dataclass(frozen=True, slots=True)
class Exchanged:
    seat: Seat
    discards: Cards  # none for a player who stands pat
    drawn: Cards
    restock: Cards = ()  # the earlier discards, if they were first put under the stock


@dataclass(frozen=True, slots=True)
class SatOut:
    seat: Seat


@dataclass(frozen=True, slots=True)
class ExchangeEnded:
    seat: Seat  # who leads to the first trick


@dataclass(frozen=True, slots=True)
class WalkedOver:
    seat: Seat  # the one player left in the deal


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card
    onto: Cards  # the trick before it; empty for a lead


@dataclass(frozen=True, slots=True)
class Passed:
    """In a trick."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class TrickTaken:
    seat: Seat
    number: int
    cards: Cards
    best: Card


@dataclass(frozen=True, slots=True)
class Crowed:
    seat: Seat
    added: int
    score: int


@dataclass(frozen=True, slots=True)
class ReachedZero:
    """The first to do so, in a deal that is played out."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Won:
    seat: Seat
    outcome: Outcome


Deed: TypeAlias = Refusal | Dealt | Exchanged | SatOut | Played | Passed
Consequence: TypeAlias = ExchangeEnded | WalkedOver | TrickTaken | Crowed | ReachedZero | Won
Event: TypeAlias = Deed | Consequence


@dataclass(slots=True)  # not frozen, as that would make it three times as slow to make
class Moment:
    """A step that was tried. If it was refused, `after` is `before`."""

    before: Match
    step: Step
    after: Match

    @classmethod
    def of(cls, match: Match, step: Step) -> Self:
        try:
            return cls(match, step, match.apply(step))
        except Refused:
            return cls(match, step, match)

    def then(self, step: Step) -> Self:
        return self.of(self.after, step)

    @property
    def refused(self) -> bool:
        return self.after is self.before

    @property
    def scores_a_trick(self) -> bool:
        """Whether the step ends a trick, or makes a walkover."""
        return len(self.after._state.finished) > len(self.before._state.finished)

    @property
    def verdict(self) -> Verdict:
        return self.before.why(self.step)

    @property
    def events(self) -> tuple[Event, ...]:
        return self.deed, *self.consequences

    @property
    def deed(self) -> Deed:
        """What was done, or tried."""
        if self.refused:
            return Refusal(self.step, self.verdict)
        match self.step:
            case Deal():
                return Dealt(self.before.dealer, self.after.view(0).turned or "")
            case Exchange(seat, discards) as exchange:
                restock = self.before.restock_for(exchange)
                drawn = (self.before.stock + restock)[: len(discards)]
                return Exchanged(seat, discards, drawn, restock)
            case Play(seat, card):
                return Played(seat, card, self.before.trick)
            case Pass(seat):
                return SatOut(seat) if self.before.phase is Phase.EXCHANGE else Passed(seat)

    @property
    def consequences(self) -> tuple[Consequence, ...]:
        """What the rules made of it, in order."""
        return () if self.refused or isinstance(self.step, Deal) else tuple(_consequences(self))


def walk(match: Match, steps: Iterable[Step]) -> Iterator[Moment]:
    for step in steps:
        moment = Moment.of(match, step)
        match = moment.after
        yield moment


def _consequences(moment: Moment) -> Iterator[Consequence]:
    was, now = moment.before.view(0), moment.after.view(0)
    if was.phase is Phase.EXCHANGE and now.finished:
        yield WalkedOver(now.finished[0].winner)
    elif was.phase is Phase.EXCHANGE and now.phase is Phase.PLAY and now.turn is not None:
        yield ExchangeEnded(now.turn)
    elif len(now.finished) > len(was.finished) and now.trump:
        moves, taker = now.finished[-1]
        cards = tuple(move.card for move in moves if isinstance(move, Play))
        yield TrickTaken(taker, len(now.finished), cards, best_card(cards, now.trump))
    for seat in now.crowed:
        yield Crowed(seat, now.scores[seat] - was.scores[seat], now.scores[seat])
    if outcome := moment.after.outcome:
        yield Won(outcome.winner, outcome)
    elif was.winner is None and now.winner is not None:
        yield ReachedZero(now.winner)
