"""A moment in a deal, told by the few things that matter about it."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from hahn_ref.game import (
    HAND_SIZE,
    TRICKS_A_DEAL,
    Card,
    Cards,
    Pass,
    Play,
    Seat,
    Suit,
    suit_of,
)
from hahn_ref.text.errors import InputError


class Impossible(InputError):
    """No legal deal leads to the position."""


@dataclass(frozen=True, slots=True)
class Position:
    """What is left out here, `builder.build` fills in."""

    players: int
    dealer: Seat
    trump: Suit
    hands: Mapping[Seat, Cards] = field(default_factory=dict)
    """Cards held at this moment. A hand that is too small for it gets more."""
    trick: tuple[Play | Pass, ...] = ()
    """The moves of the current trick, the lead first. It may be complete."""
    winners: tuple[Seat | None, ...] = ()
    """Who took each earlier trick, None for anyone. Five of them make a whole deal."""
    passed: Collection[tuple[int, Seat]] = ()
    """Passes in earlier tricks under pass=card, as (trick number, seat)."""
    sitting_out: Collection[Seat] = ()
    """Under pass=deal."""
    exchanged: Mapping[Seat, int] = field(default_factory=dict)
    """How many cards a seat exchanged. The others stood pat, the dealer if possible."""
    turned: Card | None = None
    stock: Cards = ()
    """The top of the stock at this moment."""

    @property
    def trick_number(self) -> int:
        return len(self.winners) + 1

    def order(self, first: Seat) -> list[Seat]:
        """Those in the deal, round the table from a seat."""
        seats = [*range(first, self.players), *range(first)]
        if not self.sitting_out:
            return seats
        return [seat for seat in seats if seat not in self.sitting_out]

    @property
    def first_leader(self) -> Seat:
        return self.order((self.dealer + 1) % self.players)[0]

    def hand_size(self, seat: Seat) -> int:
        if seat in self.sitting_out:
            return HAND_SIZE  # as dealt
        size = HAND_SIZE - len(self.winners)
        for _, passer in self.passed:
            size += passer == seat
        for move in self.trick:
            size -= move.seat == seat and isinstance(move, Play)
        return size

    def named_cards(self) -> list[Card]:
        held = [card for hand in self.hands.values() for card in hand]
        laid = [move.card for move in self.trick if isinstance(move, Play)]
        return [*held, *laid, *self.stock]

    def check(self) -> None:
        """Raises `Impossible` if the position contradicts itself, whatever the other cards are."""
        for card, count in Counter(self.named_cards()).items():
            if count > 1:
                raise Impossible(f"{card} is in two places")
        if self.turned and suit_of(self.turned) != self.trump:
            raise Impossible(f"the turned {self.turned} is not of the trump suit")
        if len(self.order(0)) < 2:
            raise Impossible("it takes two players to play a trick")
        if len(self.winners) + bool(self.trick) > TRICKS_A_DEAL:
            raise Impossible(f"a deal has only {TRICKS_A_DEAL} tricks")
        for seat, hand in self.hands.items():
            if len(hand) > (size := self.hand_size(seat)):
                raise Impossible(f"seat {seat} holds {size} cards by now, not {len(hand)}")
        if any(winner in self.sitting_out for winner in self.winners):
            raise Impossible("a player who sits out takes no trick")
        if self.trick:
            self._check_trick()

    def _check_trick(self) -> None:
        seats = [move.seat for move in self.trick]
        leader = self.winners[-1] if self.winners else self.first_leader
        if leader not in (None, seats[0]):
            raise Impossible(f"it is seat {leader}'s lead, not seat {seats[0]}'s")
        if seats != self.order(seats[0])[: len(seats)]:
            raise Impossible("the moves of the trick are not in turn")
        if isinstance(self.trick[0], Pass):
            raise Impossible("the leader may not pass")
