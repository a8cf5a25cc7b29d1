"""All that may surround a scene, and how a scene becomes a case."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, partial
from random import Random
from typing import NamedTuple

from hahn_ref.game import DECK, HAND_SIZE, PASS_LIMIT, Options, Rule, Seat, round_after
from hahn_ref.game.fields import Setup
from hahn_ref.game.options import FIRST_OPTIONS
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.covering import Pool
from hahn_ref.suite.generated.scope import Scope
from hahn_ref.suite.generated.spots import SUIT_IN_AN_ID, Passes, Spot, spots

_MIXES_A_WAY_OF_PASSING = 1000
_STAKE = 10
_POINTS = {"low": (5,), "middling": (12, 22, 24), "high": (31, 31, 40)}


class Stock(StrEnum):
    """After the exchange."""

    AMPLE = "ample"
    SHORT = "short"
    EMPTY = "empty"


class Mix(NamedTuple):
    spot: Spot
    points: str  # of the spot's seat
    earlier_deals: int
    stock: Stock
    settings: tuple[tuple[str, str], ...]  # each of the first options, with its value

    def __str__(self) -> str:
        plain = SUIT_IN_AN_ID[self.spot.plain]
        return f"{self.spot}-{plain}-{self.points}-score-{self.stock}-stock"

    def traits(self) -> tuple[Hashable, ...]:
        *spot, _later_deal = self.spot
        return *spot, self.points, self.earlier_deals, self.stock, *self.settings

    def scores(self, rng: Random) -> list[int]:
        """Many of the others are in the same case as the spot's seat."""
        kinds = [rng.choice([self.points] * 2 + [*_POINTS]) for _ in range(self.spot.players)]
        kinds[self.spot.seat] = self.points
        return [rng.choice(_POINTS[kind]) for kind in kinds]

    def exchanged(self, sitting_out: tuple[Seat, ...], rng: Random) -> dict[Seat, int]:
        """Everyone draws who can, and a stock that is to run down does so early."""
        stock, counts = len(DECK) - HAND_SIZE * self.spot.players, {}
        spared = rng.randint(2, 4) if self.stock is Stock.SHORT else 0
        for seat in round_after(self.spot.dealer, self.spot.players, sitting_out):
            if self.stock is Stock.AMPLE:
                counts[seat] = rng.randint(1, 2) if stock > 2 * HAND_SIZE else 1
            else:
                counts[seat] = min(HAND_SIZE, stock - spared) if stock > spared else int(stock > 1)
            stock -= counts[seat]
        return counts


def mixes(hello: Hello) -> Pool[Mix]:
    return _mixes(hello.players, tuple(tuple(hello.options[option]) for option in FIRST_OPTIONS))


@cache
def _mixes(tables: tuple[int, ...], playable: tuple[tuple[str, ...], ...]) -> Pool[Mix]:
    rng, found = Dice("mixes"), []
    values_of = dict(zip(FIRST_OPTIONS, playable, strict=True))
    for pass_ in values_of["pass"]:
        choices = {**values_of, "pass": (pass_,)}.items()
        for spot in rng.choices(spots(tables, pass_).rows, k=_MIXES_A_WAY_OF_PASSING):
            can_run_down = 2 * HAND_SIZE * spot.players > len(DECK)
            stock = rng.choice([*Stock]) if can_run_down else Stock.AMPLE
            points, earlier_deals = rng.choice([*_POINTS]), rng.randrange(3)
            settings = tuple((option, rng.choice(values)) for option, values in choices)
            found.append(Mix(spot, points, earlier_deals, stock, settings))
    return Pool(found, values=Mix.traits)


@dataclass(frozen=True)
class Scene:
    name: str
    title: str
    rules: tuple[Rule, ...]
    write: Callable[[Mix, RandomPlay], object]
    fits: Callable[[Mix], bool] = lambda _: True
    needs: Mapping[str, str] = field(default_factory=dict, hash=False)  # values of options
    scores: Callable[[Mix], list[int]] | None = None  # if it takes certain ones
    later: Mapping[str, str] = field(default_factory=dict, hash=False)  # like `needs`; in no mix
    twice: bool = False  # as much that matters in it is left to chance

    def can_happen_in(self, mix: Mix) -> bool:
        return self.fits(mix) and all(need in mix.settings for need in self.needs.items())

    def case(self, mix: Mix, scope: Scope) -> Case:
        name = f"mixed/{self.name}/{mix}"
        return scope.case(
            name,
            self.title,
            self.rules,
            self._setup(mix, scope, Dice(name)),
            partial(self.write, mix),
            earlier=mix.earlier_deals,
            low_score=HAND_SIZE,
        )

    def _setup(self, mix: Mix, scope: Scope, rng: Random) -> Setup:
        spot, scores, passes = mix.spot, None, None
        if scope.takes_scores:
            scores = tuple(self.scores(mix) if self.scores else mix.scores(rng))
        if not scope.fixed and _may_have_no_pass_left(mix, scope.reading):
            passes = tuple(PASS_LIMIT * (seat == spot.seat) for seat in range(spot.players))
        return Setup(spot.players, spot.dealer, _STAKE, scores, passes)


def _may_have_no_pass_left(mix: Mix, reading: Options) -> bool:
    """The spot's seat, which in no scene has to pass unless the spot says so."""
    would_lapse = mix.earlier_deals and reading.pass_limit == "renewed"
    return not would_lapse and mix.spot.passes is not Passes.OWN
