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
    kept: tuple[CardSet, ...] = ()  # by seat: the cards dealt, as changed by the exchange
    unplayed: CardSet = NO_CARDS
    stock: Cards = ()
    discards: tuple[tuple[Seat, CardSet], ...] = ()
    sitting_out: tuple[Seat, ...] = ()
    left_of: tuple[Seat, ...] = ()  # for each seat, the next one that does not sit out
    finished: tuple[tuple[Play | Pass, ...], ...] = ()  # the moves of each trick
    takers: tuple[Seat, ...] = ()  # and who took it

    # The trick.
    moves: tuple[Play | Pass, ...] = ()
    trick: CardSet = NO_CARDS
    led: CardSet = NO_CARDS  # the whole suit
    turn: Seat = 0
    allowed: CardSet = NO_CARDS  # worked out once, as it is asked for at least twice

    @property
    def hands(self) -> list[CardSet]:
        return [cards & self.unplayed for cards in self.kept]

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def tricks(self) -> tuple[int, ...]:
        """Taken in this deal, by seat."""
        return tuple(map(self.takers.count, range(len(self.scores))))

    @property
    def cards_played(self) -> Cards:
        """To the unfinished trick, in order."""
        return tuple([move.card for move in self.moves if isinstance(move, Play)])

    def copy(self) -> "State":
        # Spelt out, this is three times as fast as anything general.
        new = blank(State)
        new.options = self.options
        new.stake = self.stake
        new.dealer = self.dealer
        new.scores = self.scores
        new.passes = self.passes
        new.phase = self.phase
        new.winner = self.winner
        new.turned = self.turned
        new.trumps = self.trumps
        new.kept = self.kept
        new.unplayed = self.unplayed
        new.stock = self.stock
        new.discards = self.discards
        new.sitting_out = self.sitting_out
        new.left_of = self.left_of
        new.finished = self.finished
        new.takers = self.takers
        new.moves = self.moves
        new.trick = self.trick
        new.led = self.led
        new.turn = self.turn
        new.allowed = self.allowed
        return new


blank = object.__new__  # an instance, without the cost of `__init__`
values = attrgetter(*(field.name for field in fields(State)))


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = [*by_seat]
    changed[seat] = value
    return tuple(changed)
