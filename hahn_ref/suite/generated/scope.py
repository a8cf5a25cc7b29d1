"""The reading and the tables that cases are being made for."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar
from zlib import crc32

from hahn_ref.game import (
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
from hahn_ref.script.builder import build, strictest_readings
from hahn_ref.script.case import Attempt, Case, Kind, Line
from hahn_ref.script.decks import with_cards
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.fitting.routes import is_affordable, within_reach
from hahn_ref.suite.generated.covering import Depth
from hahn_ref.suite.generated.readings import folder_of
from hahn_ref.text.notation import departures

_HIGH_SCORES = (31, 26, 97, 30, 128)
_MOST_TRICKS_EARLIER = 3  # that one player takes in an earlier deal
_CHOICES_OF_CARDS = 1000
_DRAFTS_A_CHOICE = 2

T = TypeVar("T")


class Scope:
    def __init__(
        self,
        reading: Options,
        usual: Options,
        tables: tuple[int, ...],
        least: Depth,
        fixed: Collection[str] = (),
    ) -> None:
        self._least = least
        self.reading = reading
        self.tables = tables
        self.fixed = fixed
        self._requires = reading.as_dict()
        self._changed = departures(reading, usual)
        self._folder = folder_of(reading, usual)

    @property
    def is_usual(self) -> bool:
        return not self._changed

    @property
    def takes_scores(self) -> bool:
        return "scores" not in self.fixed

    def changes_only(self, option: str) -> bool:
        return list(self._changed) == [option]

    @property
    def seatings(self) -> list[tuple[int, Seat]]:
        """Every table size, with every seat at it."""
        return [(players, seat) for players in self.tables for seat in range(players)]

    def depth(self, *telling: str, also: Iterable[str] = ()) -> Depth:
        """How thoroughly to cover something, given the options that it tells apart.

        It is covered in full under the usual reading, and again where just one of those options
        is changed. It is covered lightly where several are, or others that `also` bear on it.
        """
        changed = set(self._changed)
        if len(changed) <= 1 and changed <= set(telling):
            return Depth.EACH_PAIR
        return Depth.EACH_VALUE if changed <= {*telling, *also} else self._least

    def affordable(self, endings: Iterable[T]) -> list[T]:
        """Those that the engine can be brought to in good time."""
        lots = ((ending, f"{self._folder} {ending}") for ending in endings)
        return [each for each, lot in lots if self.takes_scores or is_affordable(lot, self.reading)]

    def within_reach(self, setup: Setup, kept: Collection[Seat] | None = None) -> Setup:
        """For a script that needs only the `kept` scores, and the distances between the others."""
        return within_reach(setup, self.reading, self.fixed, kept)

    def case(
        self,
        name: str,
        title: str,
        rules: tuple[Rule, ...],
        setup: Setup,
        write: Callable[[RandomPlay], object],
        *,
        later_deal: bool = False,
        earlier: int = 0,
        low_score: int | None = None,
        from_the_start: bool = False,
    ) -> Case:
        """`write` records the script.

        So many `earlier` deals are played before that of `setup`, or with `later_deal` one or two.
        Otherwise, given no scores but a `low_score` that the script can afford, some cases start
        from that and some from a high one.
        A house's start that is too low for the script is raised, unless it is `from_the_start`.
        """
        lot, players = crc32(name.encode()) % 4, setup.players
        if later_deal:
            earlier = 2 if lot == 0 else 1
        if earlier:
            name += f"-deal-{earlier + 1}"
        elif low_score and lot < 2 and self.takes_scores and not setup.scores:
            scores = [low_score] * players if lot == 0 else _HIGH_SCORES[:players]
            setup = replace(setup, scores=tuple(scores))
        needed = min(START_SCORE, (low_score or START_SCORE) + _MOST_TRICKS_EARLIER * earlier)
        is_cramped = not (setup.scores or from_the_start) and self.reading.start < needed
        if is_cramped and self.takes_scores:
            setup = replace(setup, scores=(START_SCORE,) * players)
        if (is_cramped or setup.scores) and not self.takes_scores:
            earlier = 0  # there is no room for them, or the way to those scores has its own
        if earlier:
            before = _some_deals_on(setup, -earlier, self.reading)
            setup = before if setup.scores else replace(before, scores=None)
        if "stake" in self.fixed and rules[0] is not Rule.STAKE:
            setup, rules = replace(setup, stake=1), tuple(r for r in rules if r is not Rule.STAKE)
        script = _Script(name, setup, self.reading, write, earlier)
        case_id = f"{self._folder}/{name}"
        return Case(case_id, title, rules, setup, script, self._requires, kind=Kind.GENERATED)


def _some_deals_on(setup: Setup, deals: int, reading: Options) -> Setup:
    """The dealer and the scores after so many earlier deals or, counting back, before them."""
    players, takers = setup.players, _takers(setup.players)
    scores = setup.scores or (reading.start,) * players
    scores = tuple(score - deals * takers.count(seat) for seat, score in enumerate(scores))
    return replace(setup, dealer=(setup.dealer + deals) % players, scores=scores)


def _takers(players: int) -> tuple[Seat, ...]:
    """In an earlier deal everyone takes a trick, so that any score can follow it."""
    return tuple(trick % players for trick in range(TRICKS_A_DEAL))


@dataclass(frozen=True, slots=True)
class _Script:
    """Written only when it is wanted, so that listing and filtering cases is cheap."""

    seed: str
    setup: Setup
    reading: Options
    write: Callable[[RandomPlay], object]
    earlier_deals: int

    def __iter__(self) -> Iterator[Line]:
        rng = Dice(self.seed)
        trumps = rng.choices(SUITS, k=self.earlier_deals)
        earlier, setup = _earlier_deals(self.setup, self.reading, trumps)
        play = RandomPlay(setup.start(self.reading), rng)
        try:
            self.write(play)
        except Refused:
            if play.match.phase is not Phase.OVER:
                raise
            raise Impossible("unreachable") from None  # from so low a start
        return iter([*earlier, *play.script])


def _earlier_deals(
    setup: Setup, reading: Options, trumps: list[Suit]
) -> tuple[list[Attempt], Setup]:
    """Their steps, and where they lead. They are only there to leave something behind."""
    script: list[Attempt] = []
    readings = tuple(strictest_readings(reading.later_values())) if trumps else ()
    for deal, trump in enumerate(trumps):
        dealer = _some_deals_on(setup, deal, reading).dealer
        script += _a_whole_deal(setup.players, dealer, trump, readings)
    return script, _some_deals_on(setup, len(trumps), reading) if trumps else setup


@cache
def _a_whole_deal(
    players: int, dealer: Seat, trump: Suit, readings: tuple[Options, ...]
) -> list[Attempt]:
    """It takes long to find one with given takers, so one serves for all trumps."""
    other_suit = {"S": trump, trump: "S"}
    swap = {rank + suit: rank + other for suit, other in other_suit.items() for rank in RANKS}
    steps = _a_deal_in_spades(players, dealer, readings)
    return [Attempt(with_cards(step, swap)) for step in steps]


@cache
def _a_deal_in_spades(players: int, dealer: Seat, readings: tuple[Options, ...]) -> list[Step]:
    position = Position(players, dealer, "S", winners=_takers(players), exchanged={0: 2})
    return build(position, Dice(f"{players} {dealer}"), readings)


def reach(play: RandomPlay, position: Callable[[], Position]) -> None:
    """Record steps up to a position, which may be drawn afresh where its cards lead nowhere."""
    for step in steps_to(play, position):
        play.take(step)


def steps_to(play: RandomPlay, position: Callable[[], Position]) -> list[Step]:
    for _ in range(_CHOICES_OF_CARDS):
        with suppress(Impossible):
            return build(position(), play.rng, [play.match.options], _DRAFTS_A_CHOICE)
    raise Impossible("unreachable")
