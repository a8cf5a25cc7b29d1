"""Where in a deal a player's turn can fall, whatever the cards are."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    PASS_LIMIT,
    SUITS,
    TRICKS_A_DEAL,
    Cards,
    Pass,
    Play,
    Seat,
    Suit,
)
from hahn_ref.game.steps import round_after
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.suite.generated.covering import Pool

SUIT_IN_AN_ID = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SHARE_OF_LATER_DEALS = 0.2  # they cost twice as much, so are offered less often


class Passes(StrEnum):
    NONE = "no-pass"
    THIS_TRICK = "after-a-pass"
    EARLIER = "after-an-earlier-pass"
    OWN = "after-own-pass"
    SITS_OUT = "one-sits-out"


_PASSES_UNDER = {
    "card": (Passes.NONE, Passes.THIS_TRICK, Passes.EARLIER, Passes.OWN),
    "deal": (Passes.NONE, Passes.SITS_OUT),
}


class Spot(NamedTuple):
    players: int
    dealer: Seat
    seat: Seat
    trick: int
    place: int  # in the trick, from 1 for the lead
    passes: Passes
    trump: Suit
    plain: Suit  # the suit led, where that is not trumps
    later_deal: bool

    def __str__(self) -> str:
        return (
            f"{self.players}-players-dealer-{self.dealer}-seat-{self.seat}-trick-{self.trick}"
            f"-place-{self.place}-{self.passes}-{SUIT_IN_AN_ID[self.trump]}-trumps"
        )

    @property
    def sitting_out(self) -> tuple[Seat, ...]:
        if self.passes is not Passes.SITS_OUT:
            return ()
        further = (self.dealer + self.trick) % (self.players - 1)  # so that it varies
        return ((self.seat + 1 + further) % self.players,)

    @property
    def seats_before(self) -> list[Seat]:
        """Those who have acted in this trick, the leader first."""
        in_deal = round_after(self.seat, self.players, self.sitting_out)[:-1]
        return in_deal[len(in_deal) - self.place + 1 :]

    @property
    def leader(self) -> Seat:
        return [*self.seats_before, self.seat][0]

    @property
    def first_leader(self) -> Seat:
        return round_after(self.dealer, self.players, self.sitting_out)[0]

    @property
    def cards_before(self) -> int:
        return self.place - 1 - (self.passes is Passes.THIS_TRICK)

    @property
    def passer(self) -> Seat:
        """Who passed in an earlier trick, if anyone did."""
        return self.seat if self.passes is Passes.OWN else (self.seat + 1) % self.players

    @property
    def tricks_to_pass_in(self) -> list[int]:
        """The earlier tricks that the passer need not have led or taken."""
        led_first = self.passer == self.first_leader
        took_last = self.passer == self.leader
        return list(range(1 + led_first, self.trick - took_last))

    @property
    def can_have_kept_the_ace(self) -> bool:
        """Not if the seat has led before. With two players, it takes little to force that."""
        led_first = self.trick > 1 and self.seat == self.first_leader
        forced = self.players == 2 and (self.passes is Passes.EARLIER or self.trick > 2)
        return not led_first and not forced

    def can_hold(self, cards: int) -> bool:
        kept = cards - (HAND_SIZE - self.trick + 1)
        if kept <= 0:
            return True
        return self.passes is Passes.OWN and kept <= min(PASS_LIMIT, len(self.tricks_to_pass_in))

    def can_happen(self) -> bool:
        in_deal = self.players - len(self.sitting_out)
        if in_deal < max(2, self.place) or (self.trick == 1 and self.leader != self.first_leader):
            return False
        if self.passes is Passes.THIS_TRICK:
            return self.place >= 3
        return self.passes not in (Passes.EARLIER, Passes.OWN) or bool(self.tricks_to_pass_in)

    def position(self, trick: Cards, hand: Cards, rng: Random) -> Position:
        """With these cards on the table, and at least these in hand."""
        seats, cards = self.seats_before, iter(trick)
        passing = rng.choice(seats[1:]) if self.passes is Passes.THIS_TRICK else None
        earlier = []
        if self.passes in (Passes.EARLIER, Passes.OWN):
            count = max(1, len(hand) - (HAND_SIZE - self.trick + 1))
            earlier = rng.sample(self.tricks_to_pass_in, count)
        winners: list[Seat | None] = [None] * (self.trick - 1)
        return Position(
            self.players,
            self.dealer,
            self.trump,
            hands={self.seat: hand},
            trick=tuple(Pass(s) if s == passing else Play(s, next(cards)) for s in seats),
            winners=(*winners[1:], self.leader) if winners else (),
            passed=[(number, self.passer) for number in earlier],
            sitting_out=self.sitting_out,
            exchanged=some_exchanges(self.players, self.sitting_out, rng),
        )


def some_exchanges(players: int, sitting_out: Collection[Seat], rng: Random) -> dict[Seat, int]:
    """Mostly few, and now and then as many as will empty the stock, or nearly."""
    if rng.random() < 0.6:
        return {rng.randrange(players): rng.randrange(4)}
    stock, counts = len(DECK) - HAND_SIZE * players - rng.choice((0, 2)), {}
    for seat in range(players):
        if seat not in sitting_out:
            counts[seat] = min(HAND_SIZE, stock)
            stock -= counts[seat]
    return counts


@cache
def spots(tables: tuple[int, ...], pass_: str) -> Pool[Spot]:
    """Besides all pairs, each place in each trick is covered with and without passes."""
    return Pool(
        _all_spots(tables, pass_),
        also=lambda spot: (spot.place, spot.trick, spot.passes is Passes.NONE),
    )


def _all_spots(tables: tuple[int, ...], pass_: str) -> Iterator[Spot]:
    rng = Dice("spots")
    suits = [(trump, plain) for trump in SUITS for plain in SUITS if plain != trump]
    tricks = range(1, TRICKS_A_DEAL + 1)
    for players in tables:
        seats, places = range(players), range(1, players + 1)
        # Small tables have few spots, so each comes several times, with other suits.
        rounds = range(max(tables) // players) if len(tables) > 1 else range(8 - players)
        for _, dealer, seat, trick, place, passes in product(
            rounds, seats, seats, tricks, places, _PASSES_UNDER[pass_]
        ):
            (trump, plain), later = rng.choice(suits), rng.random() < SHARE_OF_LATER_DEALS
            spot = Spot(players, dealer, seat, trick, place, passes, trump, plain, later)
            if spot.can_happen():
                yield spot
