"""The reference engine as the protocol sees it: a reply for every request, however bad."""

from collections.abc import Mapping
from dataclasses import fields
from random import Random
from typing import Any, TypeVar

from hahn_ref import __version__
from hahn_ref.game import (
    HOUSE_NUMBERS,
    OPTION_VALUES,
    TABLE_SIZES,
    Deal,
    Exchange,
    Match,
    Options,
    Pass,
    Play,
    Refused,
    Seat,
    Step,
    View,
    draw_dealer,
    shuffled_deck,
)
from hahn_ref.protocol.messages import Hello, Json, Setup, step_json
from hahn_ref.protocol.states import state_of
from hahn_ref.text.safe import quoted, shortened

MAX_SHUFFLES = 100_000  # a reply of about 20 MB

T = TypeVar("T")
_TYPE_NAMES = {int: "a whole number", str: "a string", list: "a list", dict: "an object"}


class ReferenceEngine:
    """Plays every reading at every table size, with all three capabilities."""

    def __init__(self, seed: int | None = None, house: Mapping[str, int] | None = None) -> None:
        self._hello = Hello("hahn-ref", __version__, house=house or {})
        self._rng = Random(seed)

    def answer(self, request: Json) -> Json:
        try:
            reply = self._reply(request)
        except ValueError as error:
            reply = {"error": str(error)}
        number = request.get("id")
        return {"id": number if type(number) in (int, float) else None, **reply}

    def _reply(self, request: Json) -> Json:
        match _field(request, "cmd", str):
            case "hello":
                return self._hello.as_json()
            case "run":
                return _run(request, self._hello.usual)
            case "shuffle":
                return self._shuffle(_field(request, "players", int), _field(request, "count", int))
            case command:
                raise ValueError(f"unknown cmd {quoted(command)}; try hello, run or shuffle")

    def _shuffle(self, players: int, count: int) -> Json:
        if players not in TABLE_SIZES:
            raise ValueError("'players' must be from 2 to 5")
        if not 0 <= count <= MAX_SHUFFLES:
            raise ValueError(f"'count' must be from 0 to {MAX_SHUFFLES}")
        return {
            "decks": [list(shuffled_deck(self._rng)) for _ in range(count)],
            "dealers": [draw_dealer(players, self._rng) for _ in range(count)],
        }


def _run(request: Json, usual: Options) -> Json:
    setup = _field(request, "setup", dict)
    players = _field(setup, "players", int)
    try:
        Match.start(players)  # first, as the rest of the setup is read against this number
    except Refused as refusal:
        return {"refused": str(refusal.rule)}
    match = _setup(setup, players).start(_reading(setup, usual))
    steps = [_step(step, players) for step in _list(request, "steps", dict)]
    viewer = None if request.get("view") is None else _seat(request, "view", players)

    def seen(match: Match) -> Json:
        state = state_of(match)
        return state if viewer is None else {**state, "view": _view_json(match.view(viewer))}

    states = [state := seen(match)]
    for step in steps:
        try:
            match = match.apply(step)
            states.append(state := seen(match))
        except Refused as refusal:
            states.append({**state, "refused": str(refusal.rule)})
    return {"states": states}


def _reading(setup: Json, usual: Options) -> Options:
    options, house = (_field(setup, key, dict, {}) for key in ("options", "house"))
    known = (option for option in OPTION_VALUES if options.get(option) is not None)
    # Shortened, as a wrong value is repeated in the error.
    values = {option: shortened(_field(options, option, str)) for option in known}
    numbers = {name: _field(house, name, int, getattr(usual, name)) for name in HOUSE_NUMBERS}
    return usual.changed({**values, **numbers})


def _setup(setup: Json, players: int) -> Setup:
    scores, passes = (
        None if setup.get(key) is None else tuple(_list(setup, key, int))
        for key in ("scores", "passes")
    )
    stake = _field(setup, "stake", int, 1)
    return Setup(players, _seat(setup, "dealer", players), stake, scores, passes)


def _step(step: Json, players: int) -> Step:
    match _field(step, "do", str):
        case "play":
            return Play(_seat(step, "seat", players), _field(step, "card", str))
        case "exchange":
            seat, cards = _seat(step, "seat", players), _list(step, "cards", str)
            restock = [] if step.get("restock") is None else _list(step, "restock", str)
            return Exchange(seat, tuple(cards), tuple(restock))
        case "pass":
            return Pass(_seat(step, "seat", players))
        case "deal":
            return Deal(tuple(_list(step, "deck", str)))
        case action:
            raise ValueError(f"unknown step {quoted(action)}; try deal, exchange, play or pass")


def _view_json(view: View) -> Json:
    return {
        **{field.name: getattr(view, field.name) for field in fields(view)},
        "options": view.options.as_json(),
        "moves": list(map(step_json, view.moves)),
        "finished": [
            {"moves": list(map(step_json, trick.moves)), "winner": trick.winner}
            for trick in view.finished
        ],
    }


def _field(message: Json, key: str, kind: type[T], left_out: T | None = None) -> T:
    value: Any = left_out if message.get(key) is None else message[key]
    if type(value) is not kind:
        raise ValueError(f"'{key}' must be {_TYPE_NAMES[kind]}")
    return value


def _list(message: Json, key: str, kind: type[T]) -> list[T]:
    items = _field(message, key, list)
    if any(type(item) is not kind for item in items):
        raise ValueError(f"each item of '{key}' must be {_TYPE_NAMES[kind]}")
    return items


def _seat(message: Json, key: str, players: int) -> Seat:
    seat = _field(message, key, int)
    if not 0 <= seat < players:
        raise ValueError(f"'{key}' must be a seat from 0 to {players - 1}")
    return seat
