"""Requests, and the greeting that says what an engine can do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from hahn_ref.game import (
    OPTION_VALUES,
    TABLE_SIZES,
    Exchange,
    Options,
    Rule,
    Seat,
    Step,
)
from hahn_ref.game.events import Exchanged, Moment, walk
from hahn_ref.game.fields import Json, Setup, step_json

PROTOCOL = 1
CAPABILITIES = ("reasons", "shuffle", "view")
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

HELLO: Json = {"cmd": "hello", "protocol": PROTOCOL}


@dataclass(frozen=True, slots=True)
class Hello:
    name: str
    version: str = ""
    options: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: OPTION_VALUES)
    """For every option, the values that the engine can play, its usual one first."""
    capabilities: tuple[str, ...] = CAPABILITIES
    omits: tuple[str, ...] = ()
    players: tuple[int, ...] = TABLE_SIZES
    house: Mapping[str, int] = field(default_factory=dict)
    """Those of its numbers that are not the standard ones."""
    takes_house: bool = False
    """It plays whichever numbers a request has. Only the runner's own reference is taken to."""
    fixed: tuple[str, ...] = ()
    """What it cannot be given in a setup."""
    waived: tuple[Rule, ...] = ()
    """The rules that it departs from on purpose. The user says so, and not the engine."""
    listed: tuple[str, ...] = tuple(OPTION_VALUES)
    """The options that it names, and so has heard of."""
    ignored: tuple[str, ...] = ()
    """What it declared that this version does not know, which may be a misspelling."""

    @property
    def usual(self) -> Options:
        first = {option: values[0] for option, values in self.options.items()}
        return Options.from_dict({**first, **self.house})

    def plays(self, name: str, value: str) -> bool:
        """That value of an option, or that house number."""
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
        }


def run_request(
    setup: Setup, reading: Options, steps: Iterable[Step], hello: Hello, view: Seat | None = None
) -> Json:
    """This request asks the engine with that hello to play the steps."""
    if reading.short_stock == "reshuffle" and setup.players in TABLE_SIZES:
        steps = map(_with_its_restock, walk(setup.start(reading), steps))
    request = {
        "cmd": "run",
        "setup": {**setup.as_json(), "options": hello.named(reading)},
        "steps": list(map(step_json, steps)),
    }
    return request if view is None else {**request, "view": view}


def _with_its_restock(moment: Moment) -> Step:
    """An engine is sent the order of the discards just where it needs it."""
    if not isinstance(moment.step, Exchange):
        return moment.step
    deed = moment.deed
    return replace(moment.step, restock=deed.restock if isinstance(deed, Exchanged) else ())


def shuffle_request(players: int, count: int) -> Json:
    return {"cmd": "shuffle", "players": players, "count": count}
