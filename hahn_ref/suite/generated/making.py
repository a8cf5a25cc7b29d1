"""How a family's ideas become cases: one at a time, or as a topic that is tried at many spots."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from random import Random
from zlib import crc32

from hahn_ref.game import (
    DECK,
    PASS_LIMIT,
    RANKS,
    START_SCORE,
    SUITS,
    TRICKS_A_DEAL,
    Options,
    Phase,
    Refused,
    Rule,
    Seat,
    Step,
    Suit,
)
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.builder import build, strictest_readings
from hahn_ref.script.case import Case, Kind, Line
from hahn_ref.script.decks import with_cards
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.spots import Passes, Points, Spot, spots

_CHOICES_OF_CARDS = 1000
_DRAFTS_A_CHOICE = 2
_MOST_TRICKS_EARLIER = 3  # that one player takes in an earlier deal
_SCORES = {Points.LOW: (5,), Points.MIDDLING: (12, 22, 24), Points.HIGH: (31, 31, 40, 97, 128)}
_STAKE = 10

# For `Topic.ignoring`: the circumstances that mean nothing until the tricks begin.
OF_THE_TRICKS = ("trick", "place", "plain")


def generated_case(
    hello: Hello,
    name: str,
    title: str,
    rules: tuple[Rule, ...],
    setup: Setup,
    write: Callable[[RandomPlay], object],
    reading: Options | None = None,
    earlier_deals: int = 0,
) -> Case:
    """`write` records the script, from `setup`. The earlier deals are played to lead up to that."""
    reading = reading or hello.usual
    if "scores" in hello.fixed:
        if setup.scores or reading.start <= TRICKS_A_DEAL + _MOST_TRICKS_EARLIER * earlier_deals:
            earlier_deals = 0  # the way to those scores has its own, or there is no room for them
    elif reading.start < START_SCORE and not setup.scores and Rule.START_SCORE not in rules:
        setup = replace(setup, scores=(START_SCORE,) * setup.players)
    if "stake" in hello.fixed:
        setup, rules = replace(setup, stake=1), tuple(r for r in rules if r is not Rule.STAKE)
    if earlier_deals:
        setup = _before(earlier_deals, setup)
    script = _Script(name, setup, reading, write, earlier_deals)
    requires = reading.as_dict()
    return Case(f"generated/{name}", title, rules, setup, script, requires, kind=Kind.GENERATED)


def seatings(hello: Hello) -> list[tuple[int, Seat]]:
    """Every table size of the engine, with every seat at it."""
    return [(players, seat) for players in hello.players for seat in range(players)]


def usual_but(hello: Hello, option: str, value: str) -> Options | None:
    """The engine's usual reading with that value, if it can play that."""
    return hello.usual.changed({option: value}) if hello.plays(option, value) else None


def dashed(numbers: Collection[int]) -> str:
    return "-".join(map(str, numbers))


def setup_at(hello: Hello, spot: Spot, rng: Random) -> Setup:
    """The seat has the spot's points, as many others do. Whoever must pass has a pass left."""
    if spot.points is Points.NEW_MATCH:
        return Setup(spot.players, spot.dealer)
    kinds = rng.choices([spot.points, spot.points, *_SCORES], k=spot.players)
    passes = rng.choices(range(PASS_LIMIT), k=spot.players)
    kinds[spot.seat] = spot.points
    passes[spot.seat] = 0 if spot.passes is Passes.OWN else rng.choice((1, PASS_LIMIT, PASS_LIMIT))
    scores = tuple(rng.choice(_SCORES[kind]) for kind in kinds)
    given = None if "passes" in hello.fixed else tuple(passes)
    return Setup(spot.players, spot.dealer, _STAKE, scores, given)


def _anywhere(_: Spot) -> bool:
    return True


@dataclass(frozen=True)
class Topic:
    """One thing to try, at enough spots for any two circumstances to meet."""

    name: str
    title: str
    rules: tuple[Rule, ...]
    write: Callable[[Spot, RandomPlay], object]
    fits: Callable[[Spot], object] = _anywhere
    needs: Mapping[str, str] = field(default_factory=dict)  # values of options
    ignoring: Collection[str] = ()  # circumstances that make no difference to it
    setup: Callable[[Hello, Spot, Random], Setup] = setup_at

    def cases(self, hello: Hello) -> Iterator[Case]:
        for spot in spots(hello, self.name, self.fits, self.needs, self.ignoring):
            name = f"{self.name}/{self._name_of(spot)}"
            setup, write = self.setup(hello, spot, Dice(name)), partial(self.write, spot)
            yield generated_case(
                hello, name, self.title, self.rules, setup, write, spot.reading, spot.earlier_deals
            )

    def _name_of(self, spot: Spot) -> str:
        """The seats and the trick are spelt out, and a checksum stands for the rest."""
        told = (name for name in ("dealer", "seat", "trick", "place") if name not in self.ignoring)
        where = "-".join(f"{name}-{getattr(spot, name)}" for name in told)
        rest = " ".join(map(str, [*spot[:-1], *spot.reading.as_dict().values()]))
        return f"{spot.players}-players-{where}-{crc32(rest.encode()) >> 8:06x}"


@dataclass(frozen=True, slots=True)
class _Script:
    """A script that is written only when it is wanted, so that listing the cases is cheap."""

    seed: str
    setup: Setup
    reading: Options
    write: Callable[[RandomPlay], object]
    earlier_deals: int

    def __iter__(self) -> Iterator[Line]:
        play = RandomPlay(self.setup.start(self.reading), Dice(self.seed))
        try:
            for trump in play.rng.choices(SUITS, k=self.earlier_deals):
                play.take_all(_earlier_deal(self.setup.players, play.match.dealer, trump))
            self.write(play)
        except Refused:
            if play.match.phase is not Phase.OVER:
                raise
            raise Impossible("unreachable") from None  # from so low a start
        return iter(play.script)


def _earlier_takers(players: int) -> tuple[Seat, ...]:
    """In an earlier deal everyone takes a trick, so that any score can follow it."""
    return tuple(trick % players for trick in range(TRICKS_A_DEAL))


def _before(deals: int, setup: Setup) -> Setup:
    """The setup from which so many earlier deals lead to this one."""
    takers, scores = _earlier_takers(setup.players), setup.scores
    if scores:
        scores = tuple(score + deals * takers.count(seat) for seat, score in enumerate(scores))
    return replace(setup, dealer=(setup.dealer - deals) % setup.players, scores=scores)


@cache
def _earlier_deal(players: int, dealer: Seat, trump: Suit) -> list[Step]:
    """A deal that is only there to leave something behind. It is legal under every reading."""
    if trump == SUITS[0]:
        position = Position(
            players, dealer, trump, winners=_earlier_takers(players), exchanged={dealer: 2}
        )
        return build(position, Dice(f"{players} {dealer}"), strictest_readings({}))
    # It takes long to find one with given takers, so its suits are moved on for other trumps.
    by = len(RANKS) * SUITS.index(trump)
    swap = dict(zip(DECK, DECK[by:] + DECK[:by], strict=True))
    return [with_cards(step, swap) for step in _earlier_deal(players, dealer, SUITS[0])]


def reach(
    play: RandomPlay,
    position: Callable[[], Position],
    will_do: Callable[[list[Step]], bool] = bool,
) -> None:
    """Plays up to the position that a case is about. It is drawn afresh until its steps will do."""
    for _ in range(_CHOICES_OF_CARDS):
        with suppress(Impossible):
            steps = build(position(), play.rng, [play.match.options], _DRAFTS_A_CHOICE)
            if will_do(steps):
                play.take_all(steps)
                play.examine()
                return
    raise Impossible("unreachable")
