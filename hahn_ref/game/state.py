"""Everything about a match at one moment: the engine's inner representation.

Every field holds an immutable value. A step works on a fresh `copy`, which nothing changes once
the step is done, so a `Match` is immutable without the cost of rebuilding it field by field.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import TypeVar

from hahn_ref.game.cards import Card, Cards, Suit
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
    players: int
    dealer: Seat
    scores: tuple[int, ...]
    passes: tuple[int, ...]
    phase: Phase = Phase.DEAL
    winner: Seat | None = None

    # The deal. It stays on the table until the next one, for those who want to look back at it.
    turned: Card = ""
    trump: Suit = ""
    hands: tuple[CardSet, ...] = ()
    stock: Cards = ()
    discards: tuple[CardSet, ...] = ()
    sitting_out: tuple[Seat, ...] = ()
    tricks: tuple[int, ...] = ()
    finished: tuple[Trick, ...] = ()
    crowed: tuple[Seat, ...] = ()

    # The turn.
    turn: Seat = 0
    moves: tuple[Play | Pass, ...] = ()  # of the unfinished trick
    trick: Cards = ()  # the cards among those moves
    allowed: CardSet = NO_CARDS  # worked out once, as it is asked for at least twice

    def copy(self) -> "State":
        return State(*values(self))


values = attrgetter(*(field.name for field in fields(State)))


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
