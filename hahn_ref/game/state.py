"""Everything about a match at one moment: the engine's inner representation.

Every field holds an immutable value. A step works on a fresh `copy`, which nothing changes once
the step is done, so a `Match` is immutable without the cost of rebuilding it field by field.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import TypeVar

from hahn_ref.game.cards import Card, Cards
from hahn_ref.game.cardset import NO_CARDS, CardSet
from hahn_ref.game.options import Options
from hahn_ref.game.rules import Phase
from hahn_ref.game.steps import Pass, Play, Seat
from hahn_ref.game.tricks import Trick

T = TypeVar("T")


@dataclass(slots=True)
class State:
    # The score sheet.
    options: Options
    stake: int
    dealer: Seat
    scores: tuple[int, ...]
    passes: tuple[int, ...]
    phase: Phase = Phase.DEAL
    winner: Seat | None = None

    # The deal. It stays on the table until the next one, for those who want to look back at it.
    turned: Card = ""
    trumps: CardSet = NO_CARDS
    hands: tuple[CardSet, ...] = ()
    stock: Cards = ()
    discards: tuple[CardSet, ...] = ()
    sitting_out: tuple[Seat, ...] = ()
    left_of: tuple[Seat, ...] = ()  # for each seat, the next one that does not sit out
    finished: tuple[Trick, ...] = ()

    # The trick.
    moves: tuple[Play | Pass, ...] = ()
    trick: CardSet = NO_CARDS
    led: CardSet = NO_CARDS  # the whole suit
    turn: Seat = 0
    allowed: CardSet = NO_CARDS  # worked out once, as it is asked for at least twice

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def tricks(self) -> tuple[int, ...]:
        """Taken in this deal, by seat."""
        tricks = [0] * len(self.scores)
        for trick in self.finished:
            tricks[trick.winner] += 1
        return tuple(tricks)

    @property
    def cards_played(self) -> Cards:
        """To the unfinished trick, in order."""
        return tuple([move.card for move in self.moves if isinstance(move, Play)])

    def copy(self) -> "State":
        # Spelt out, this is three times as fast as anything general.
        new = _blank(State)
        new.options, new.stake, new.dealer = self.options, self.stake, self.dealer
        new.scores, new.passes, new.phase = self.scores, self.passes, self.phase
        new.winner, new.turned, new.trumps = self.winner, self.turned, self.trumps
        new.hands, new.stock, new.discards = self.hands, self.stock, self.discards
        new.sitting_out, new.left_of, new.finished = self.sitting_out, self.left_of, self.finished
        new.moves, new.trick, new.led = self.moves, self.trick, self.led
        new.turn, new.allowed = self.turn, self.allowed
        return new


_blank = object.__new__
values = attrgetter(*(field.name for field in fields(State)))


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
