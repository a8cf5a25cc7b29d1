"""The protocol's messages are JSON objects, one a line. This file writes requests and reads them.

A reader raises `ValueError` for what is malformed. The audit reads a log with the same readers.
"""

import codecs
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn, TypeVar

from hahn_ref.game import (
    HOUSE_NUMBERS,
    OPTION_VALUES,
    TABLE_SIZES,
    Card,
    Deal,
    Exchange,
    Match,
    Options,
    Pass,
    Play,
    Rule,
    Seat,
    Step,
)
from hahn_ref.game.events import Moment, walk
from hahn_ref.game.fields import Json, Setup, step_json
from hahn_ref.text.safe import printable, quoted, shortened

PROTOCOL = 1
CAPABILITIES = ("reasons", "shuffle", "view")
FUNCTIONS = ("legal", "winner", "score")
FIXABLE = ("scores", "passes", "dealer", "stake")
# A request names these options to every engine, and any other only to one whose hello lists it.
ALWAYS_NAMED = (
    "pass",
    "pass_limit",
    "cannot_beat",
    "beat_when_trumped",
    "overtrump",
    "trump_lead",
    "ace_lead",
    "finish",
)

# An engine that omits `scores` cannot be held to these.
RULES_OF_THE_SHEET = (
    Rule.START_SCORE,
    Rule.STAKE,
    Rule.TRICK_POINT,
    Rule.CROW,
    Rule.WIN,
    Rule.PAYMENT,
    Rule.ROOSTER,
)
_NEVER_WRITTEN_OFF = 10**6

HELLO: Json = {"cmd": "hello", "protocol": PROTOCOL}


@dataclass(frozen=True, slots=True)
class Hello:
    name: str
    version: str = ""
    options: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: OPTION_VALUES)
    """The engine can play these values of each option, its usual one first."""
    capabilities: tuple[str, ...] = CAPABILITIES
    omits: tuple[str, ...] = ()
    players: tuple[int, ...] = TABLE_SIZES
    house: Mapping[str, int] = field(default_factory=dict)
    """These of its numbers are not the standard ones."""
    takes_house: bool = False
    """It plays whichever numbers a request has. Only the runner's own reference is taken to."""
    fixed: tuple[str, ...] = ()
    """It cannot be given these parts of a setup."""
    waived: tuple[Rule, ...] = ()
    """It departs from these rules on purpose. The user says so, and not the engine."""
    is_usual_its_own: bool = True
    """Its usual reading is the one that it declared, and not one that the user has set."""
    listed: tuple[str, ...] = tuple(OPTION_VALUES)
    """It names these options, and so has heard of them."""
    ignored: tuple[str, ...] = ()
    """It declared these things, which this version does not know. They may be misspelt."""
    functions: tuple[str, ...] = ()
    """It answers only these requests, and plays no match."""

    @property
    def usual(self) -> Options:
        first = {option: values[0] for option, values in self.options.items()}
        return Options.from_dict({**first, **self.house})

    @property
    def has_a_sheet(self) -> bool:
        return "scores" not in self.omits

    def start(self, setup: Setup, reading: Options) -> Match:
        """This is the match that the engine begins. Without a score sheet, nobody can win it."""
        if not self.has_a_sheet:
            setup = replace(setup, scores=(_NEVER_WRITTEN_OFF,) * setup.players)
        return setup.start(reading)

    def plays(self, name: str, value: str) -> bool:
        """The engine plays that value of an option, or that house number."""
        if name in self.options:
            return value in self.options[name]
        return self.takes_house or value == str(getattr(self.usual, name))

    def named(self, reading: Options) -> dict[str, str]:
        """A request names these options of the reading. Those left out are standard."""
        return {
            option: value
            for option, value in reading.as_dict().items()
            if option in ALWAYS_NAMED or option in self.listed or value != OPTION_VALUES[option][0]
        }

    def as_json(self) -> Json:
        return {
            "protocol": PROTOCOL,
            "name": self.name,
            "version": self.version,
            "options": {option: list(values) for option, values in self.options.items()},
            "capabilities": list(self.capabilities),
            "omits": list(self.omits),
            "players": list(self.players),
            **({"house": dict(self.house)} if self.house else {}),
            **({"fixed": list(self.fixed)} if self.fixed else {}),
            **({"functions": list(self.functions)} if self.functions else {}),
        }


def run_request(
    setup: Setup, reading: Options, steps: Iterable[Step], hello: Hello, view: Seat | None = None
) -> Json:
    """This request asks the engine with that hello to play the steps."""
    if reading.short_stock == "reshuffle" and setup.players in TABLE_SIZES:
        steps = with_restocks(walk(hello.start(setup, reading), steps))
    request = played_request(setup, reading, steps, hello)
    return request if view is None else {**request, "view": view}


def played_request(setup: Setup, reading: Options, steps: Iterable[Step], hello: Hello) -> Json:
    """This is `run_request` for steps that have their restocks already."""
    setup = setup if hello.has_a_sheet else replace(setup, scores=None)
    return {
        "cmd": "run",
        "setup": {**setup.as_json(), "options": hello.named(reading)},
        "steps": list(map(step_json, steps)),
    }


def with_restocks(moments: Iterable[Moment]) -> Iterator[Step]:
    """An engine is sent the order of the discards just where it needs it."""
    for moment in moments:
        step = moment.step
        if isinstance(step, Exchange) and (
            step.restock or len(step.cards) > len(moment.before.stock)
        ):
            step = replace(step, restock=moment.before.restock_for(step))
        yield step


def function_request(function: str, arguments: Json, reading: Options, hello: Hello) -> Json:
    options = {"options": hello.named(reading)} if function == "legal" else {}
    return {"cmd": function, **arguments, **options}


def shuffle_request(players: int, count: int) -> Json:
    return {"cmd": "shuffle", "players": players, "count": count}


T = TypeVar("T")
_TYPE_NAMES = {int: "a whole number", str: "a string", list: "a list", dict: "an object"}


def reading_in(setup: Json, usual: Options) -> Options:
    options, house = (value_in(setup, key, dict, {}) for key in ("options", "house"))
    known = (option for option in OPTION_VALUES if options.get(option) is not None)
    # Shortened, as a wrong value is repeated in the error.
    values = {option: shortened(value_in(options, option, str)) for option in known}
    numbers = {name: value_in(house, name, int, getattr(usual, name)) for name in HOUSE_NUMBERS}
    return usual.changed({**values, **numbers})


def setup_in(setup: Json, players: int) -> Setup:
    scores, passes = (
        None if setup.get(key) is None else tuple(list_in(setup, key, int))
        for key in ("scores", "passes")
    )
    stake = value_in(setup, "stake", int, 1)
    return Setup(players, seat_in(setup, "dealer", players), stake, scores, passes)


def step_in(step: Json, players: int, card: Callable[[str], Card] = str) -> Step:
    """`card` reads the name of one. On the wire, it is taken as it stands."""
    match value_in(step, "do", str):
        case "play":
            return Play(seat_in(step, "seat", players), card(value_in(step, "card", str)))
        case "exchange":
            seat, cards = seat_in(step, "seat", players), list_in(step, "cards", str)
            restock = [] if step.get("restock") is None else list_in(step, "restock", str)
            return Exchange(seat, tuple(map(card, cards)), tuple(map(card, restock)))
        case "pass":
            return Pass(seat_in(step, "seat", players))
        case "deal":
            return Deal(tuple(map(card, list_in(step, "deck", str))))
        case action:
            raise ValueError(f"unknown step {quoted(action)}; try deal, exchange, play or pass")


def value_in(message: Json, key: str, kind: type[T], left_out: T | None = None) -> T:
    value: Any = left_out if message.get(key) is None else message[key]
    if type(value) is not kind:
        raise ValueError(f"'{key}' must be {_TYPE_NAMES[kind]}")
    return value


def list_in(message: Json, key: str, kind: type[T]) -> list[T]:
    items = value_in(message, key, list)
    if any(type(item) is not kind for item in items):
        raise ValueError(f"each item of '{key}' must be {_TYPE_NAMES[kind]}")
    return items


def seat_in(message: Json, key: str, players: int) -> Seat:
    seat = value_in(message, key, int)
    if not 0 <= seat < players:
        raise ValueError(f"'{key}' must be a seat from 0 to {players - 1}")
    return seat


MAX_LINE_BYTES = 32 * 1024 * 1024  # the states of 200 deals for five take about 3 MiB


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode
_decode = json.JSONDecoder(parse_constant=_no_constant).decode


def to_line(message: Json) -> bytes:
    return _encode(message).encode() + b"\n"


def from_line(line: bytes) -> Json:
    """The line must be a JSON object, or `ValueError` is raised. A BOM and a CR do no harm."""
    try:
        message = _decode(line.removeprefix(codecs.BOM_UTF8).decode())
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(message, dict):
        raise ValueError("not an object")
    return message


def excerpt(value: object, most: int = 100) -> str:
    """An excerpt is the beginning of a JSON value, or of a raw line, fit to be shown."""
    if isinstance(value, bytes):
        return printable(shortened(value[: 4 * most].decode(errors="replace").strip(), most))
    try:
        return printable(shortened(json.dumps(value, ensure_ascii=False), most))
    except RecursionError:
        return "nested too deeply to show"
