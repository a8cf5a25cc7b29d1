"""Reads the setup and the steps of a request or a log. What is malformed raises `ValueError`."""

from collections.abc import Callable
from typing import Any, TypeVar

from hahn_ref.game import (
    HOUSE_NUMBERS,
    OPTION_VALUES,
    Card,
    Deal,
    Exchange,
    Options,
    Pass,
    Play,
    Seat,
    Step,
)
from hahn_ref.game.fields import Json, Setup
from hahn_ref.text.safe import quoted, shortened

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
