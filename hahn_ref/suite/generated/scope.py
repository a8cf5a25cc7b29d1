"""The reading and the tables that cases are being made for."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from zlib import crc32

from hahn_ref.game import (
    RANKS,
    START_SCORE,
    SUITS,
    TRICKS_A_DEAL,
    Options,
    Rule,
    Seat,
    Step,
    Suit,
)
from hahn_ref.protocol.messages import Setup
from hahn_ref.suite.case import Attempt, Case, Kind, Line
from hahn_ref.suite.generated.covering import Depth
from hahn_ref.suite.generated.readings import folder_of
from hahn_ref.suite.scripting.builder import build, strictest_readings
from hahn_ref.suite.scripting.decks import with_cards
from hahn_ref.suite.scripting.dice import Dice
from hahn_ref.suite.scripting.position import Impossible, Position
from hahn_ref.suite.scripting.random_play import RandomPlay
from hahn_ref.text.settings import departures

_HIGH_SCORES = (31, 26, 97, 30, 128)
_CHOICES_OF_CARDS = 1000
_DRAFTS_A_CHOICE = 2


class Scope:
    def __init__(
        self, reading: Options, usual: Options, tables: tuple[int, ...], least: Depth
    ) -> None:
        self._least = least
        self.reading = reading
        self.tables = tables
        self._requires = reading.as_dict()
        self._changed = departures(reading, usual)
        self._folder = folder_of(reading, usual)

    @property
    def is_usual(self) -> bool:
        return not self._changed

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

    def case(
        self,
        name: str,
        title: str,
        rules: tuple[Rule, ...],
        setup: Setup,
        write: Callable[[RandomPlay], object],
        *,
        later_deal: bool = False,
        low_score: int | None = None,
    ) -> Case:
        """`write` records the script.

        With `later_deal`, one or two deals are played before that of `setup`. Otherwise, given a
        `low_score` that the script can afford, some cases start from that and some from a high one.
        """
        lot, players, earlier = crc32(name.encode()) % 4, setup.players, 0
        if later_deal:
            earlier = 2 if lot == 0 else 1
            name += f"-deal-{earlier + 1}"
            before = _some_deals_on(setup, -earlier)
            setup = before if setup.scores else replace(before, scores=None)
        elif low_score and lot < 2:
            scores = [low_score] * players if lot == 0 else _HIGH_SCORES[:players]
            setup = replace(setup, scores=tuple(scores))
        script = _Script(name, setup, self.reading, write, earlier)
        case_id = f"{self._folder}/{name}"
        return Case(case_id, title, rules, setup, script, self._requires, kind=Kind.GENERATED)


def _some_deals_on(setup: Setup, deals: int) -> Setup:
    """The dealer and the scores after so many earlier deals or, counting back, before them."""
    players, takers = setup.players, _takers(setup.players)
    scores = setup.scores or (START_SCORE,) * players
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
        self.write(play)
        return iter([*earlier, *play.script])


def _earlier_deals(
    setup: Setup, reading: Options, trumps: list[Suit]
) -> tuple[list[Attempt], Setup]:
    """Their steps, and where they lead. They are only there to leave something behind."""
    script: list[Attempt] = []
    readings = tuple(strictest_readings(reading.later_values())) if trumps else ()
    for deal, trump in enumerate(trumps):
        dealer = _some_deals_on(setup, deal).dealer
        script += _a_whole_deal(setup.players, dealer, trump, readings)
    return script, _some_deals_on(setup, len(trumps)) if trumps else setup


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
