"""A spot is one player's turn with all its circumstances, whatever the cards are."""

from collections.abc import Callable, Collection, Iterator, Mapping
from enum import StrEnum
from functools import cache
from itertools import permutations, product
from operator import attrgetter, itemgetter
from random import Random
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    PASS_LIMIT,
    STANDARD,
    SUITS,
    TRICKS_A_DEAL,
    Cards,
    Options,
    Pass,
    Play,
    Seat,
    Suit,
    round_after,
)
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.suite.generated.covering import Pool, cover, grouped


class Passes(StrEnum):
    """Who has passed in this deal."""

    NONE = "nobody"
    THIS_TRICK = "another, in this trick"
    EARLIER = "another, in an earlier trick"
    OWN = "the seat itself"
    SITS_OUT = "others, by sitting out"


class Stock(StrEnum):
    """What is left of the stock after the exchange."""

    AMPLE = "ample"
    SHORT = "short"
    EMPTY = "empty"


class Points(StrEnum):
    """The seat's score. In a new match the setup has neither scores nor passes."""

    NEW_MATCH = "new match"
    LOW = "low"
    MIDDLING = "middling"
    HIGH = "high"


class Spot(NamedTuple):
    players: int
    dealer: Seat
    seat: Seat
    trick: int
    place: int  # in the trick, from 1 for the lead
    passes: Passes
    stock: Stock = Stock.AMPLE
    sitting_out: tuple[Seat, ...] = ()
    trump: Suit = "S"
    plain: Suit = "H"  # the suit led, where that is not trumps
    earlier_deals: int = 0
    points: Points = Points.NEW_MATCH
    reading: Options = STANDARD

    @property
    def in_the_deal(self) -> list[Seat]:
        """Those who do not sit out, round the table and ending with the seat itself."""
        return round_after(self.seat, self.players, self.sitting_out)

    @property
    def how_many_play(self) -> int:
        return self.players - len(self.sitting_out)

    @property
    def leader(self) -> Seat:
        return self.in_the_deal[-self.place]

    @property
    def first_leader(self) -> Seat:
        return round_after(self.dealer, self.players, self.sitting_out)[0]

    @property
    def draws_before(self) -> int:
        """How many players exchange before the seat does."""
        return round_after(self.dealer, self.players, self.sitting_out).index(self.seat)

    @property
    def cards_before(self) -> int:
        return self.place - 1 - (self.passes is Passes.THIS_TRICK)

    @property
    def cards_left(self) -> int:
        """The size of a hand in this trick, unless its player has passed."""
        return HAND_SIZE - self.trick + 1

    @property
    def passer(self) -> Seat:
        """Who passed in an earlier trick, if anyone did."""
        return self.seat if self.passes is Passes.OWN else (self.seat + 1) % self.players

    @property
    def tricks_to_pass_in(self) -> range:
        """The earlier tricks that the passer need not have led or taken."""
        led_first, took_last = self.passer == self.first_leader, self.passer == self.leader
        return range(1 + led_first, self.trick - took_last)

    def can_hold(self, cards: int) -> bool:
        kept = cards - self.cards_left
        if kept <= 0:
            return True
        return self.passes is Passes.OWN and kept <= min(PASS_LIMIT, len(self.tricks_to_pass_in))

    def can_happen(self) -> bool:
        if self.how_many_play < max(2, self.place):
            return False
        if self.trick == 1 and self.leader != self.first_leader:
            return False
        if self.passes is Passes.THIS_TRICK:
            return self.place >= 3
        return self.passes not in (Passes.EARLIER, Passes.OWN) or bool(self.tricks_to_pass_in)

    def position(self, trick: Cards, hand: Cards, rng: Random) -> Position:
        """The spot with these cards on the table, and at least these in hand."""
        before, cards = self.in_the_deal[-self.place : -1], iter(trick)
        passing = rng.choice(before[1:]) if self.passes is Passes.THIS_TRICK else None
        passed_in = []
        if self.passes in (Passes.EARLIER, Passes.OWN):
            passed_in = rng.sample(self.tricks_to_pass_in, max(1, len(hand) - self.cards_left))
        return Position(
            self.players,
            self.dealer,
            self.trump,
            hands={self.seat: hand},
            trick=tuple(Pass(s) if s == passing else Play(s, next(cards)) for s in before),
            winners=(*[None] * (self.trick - 2), self.leader) if self.trick > 1 else (),
            passed=[(number, self.passer) for number in passed_in],
            sitting_out=self.sitting_out,
            exchanged=self.exchanged(self.sitting_out, rng),
        )

    def exchanged(self, sitting_out: Collection[Seat], rng: Random) -> dict[Seat, int]:
        """How many cards each seat draws. A stock that is to run down does so early."""
        stock, counts = len(DECK) - HAND_SIZE * self.players, {}
        spared = rng.randint(2, 4) if self.stock is Stock.SHORT else 0
        for seat in round_after(self.dealer, self.players, sitting_out):
            if self.stock is Stock.AMPLE:
                counts[seat] = rng.randint(1, 2) if stock > 2 * HAND_SIZE else 1
            else:
                counts[seat] = min(HAND_SIZE, stock - spared) if stock > spared else int(stock > 1)
            stock -= counts[seat]
        return counts


_PASSES_UNDER = {
    "card": (Passes.NONE, Passes.THIS_TRICK, Passes.EARLIER, Passes.OWN),
    "deal": (Passes.NONE, Passes.SITS_OUT),
}
_SUITS = Pool.of(list(permutations(SUITS, 2)), trump=itemgetter(0), plain=itemgetter(1))
# Earlier deals make a case long, so there are none unless a pair calls for them.
_EARLIER_DEALS = Pool.of_values("earlier_deals", [0] * 30 + [1, 2])
_POINTS = Pool.of_values("points", list(Points))
_NO_POINTS = Pool.of_values("points", [Points.NEW_MATCH])


def spots(
    hello: Hello,
    seed: str,
    fits: Callable[[Spot], object],
    needs: Mapping[str, str],
    ignoring: Collection[str],
) -> Iterator[Spot]:
    """Spots between which any two circumstances meet, other than those that are ignored.

    They all have the values of the options that are needed, so there are none if the engine lacks
    one. `fits` may look at a spot's fields up to `sitting_out`.
    """
    playable = {
        option: tuple(value for value in values if value == needs.get(option, value))
        for option, values in hello.options.items()
    }
    turns = _fitting_turns(hello.players, playable.pop("pass"), fits)
    if not {"trick", "place", "passes"}.isdisjoint(ignoring):
        turns = turns._replace(musts=())
    points = _NO_POINTS if "scores" in hello.fixed else _POINTS
    options = [Pool.of_values(option, values) for option, values in playable.items()]
    for row in cover([turns, _SUITS, _EARLIER_DEALS, points, *options], seed, ignoring):
        turn, (trump, plain), earlier_deals, score, *values = row
        settings = dict(zip(playable, values, strict=True))
        reading = Options.from_dict({"pass": turn.reading.pass_, **settings, **hello.house})
        yield turn._replace(
            trump=trump, plain=plain, earlier_deals=earlier_deals, points=score, reading=reading
        )


@cache
def _fitting_turns(
    tables: tuple[int, ...], ways_to_pass: tuple[str, ...], fits: Callable[[Spot], object]
) -> Pool:
    return _turns(tables).where(lambda turn: turn.reading.pass_ in ways_to_pass and fits(turn))


@cache
def _turns(tables: tuple[int, ...]) -> Pool:
    """The circumstances that depend on each other, as spots in which the others are not yet set."""
    turns, rng = [], Dice("turns")
    for players, (way, passes) in product(tables, _PASSES_UNDER.items()):
        seats, under = range(players), STANDARD.changed({"pass": way})
        tricks, places = range(1, TRICKS_A_DEAL + 1), range(1, players + 1)
        for dealer, seat, trick, place, passed in product(seats, seats, tricks, places, passes):
            turn = Spot(players, dealer, seat, trick, place, passed, reading=under)
            for out in _who_may_sit_out(turn, rng) if passed is Passes.SITS_OUT else [()]:
                stock = rng.choice(_stocks(players, players - len(out)))
                if (whole := turn._replace(stock=stock, sitting_out=out)).can_happen():
                    turns.append(whole)
    pool = Pool.of(
        turns,
        **{name: attrgetter(name) for name in Spot._fields[:7]},
        way_to_pass=attrgetter("reading.pass_"),
        is_dealer=lambda turn: turn.seat == turn.dealer,
    )
    # Each place in each trick comes up both with and without passes.
    return pool._replace(
        musts=grouped(turns, lambda turn: (turn.place, turn.trick, turn.passes is Passes.NONE))
    )


def _who_may_sit_out(turn: Spot, rng: Random) -> list[tuple[Seat, ...]]:
    """One other seat, or each in the last trick. Or so many that the turn ends its trick."""
    others = round_after(turn.seat, turn.players)[:-1]
    choices: list[tuple[Seat, ...]] = [(seat,) for seat in others]
    if turn.trick < TRICKS_A_DEAL:
        choices = [rng.choice(choices)]
    if 1 < turn.place < turn.players - 1:
        return [*choices, tuple(rng.sample(others, turn.players - turn.place))]
    return choices


@cache
def _stocks(players: int, drawing: int) -> list[Stock]:
    """What so many players can leave of the stock."""
    least = len(DECK) - HAND_SIZE * (players + drawing)
    most_left = {Stock.AMPLE: len(DECK), Stock.SHORT: HAND_SIZE - 1, Stock.EMPTY: 0}
    return [stock for stock, most in most_left.items() if least <= most]
