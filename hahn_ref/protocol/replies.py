"""Reads an engine's replies, and says what is wrong with one that breaks the protocol."""

from collections.abc import Callable
from typing import Any

from hahn_ref.game import DECK, SUITS
from hahn_ref.game.fields import FIELDS, SHAPES, Json, Shape
from hahn_ref.protocol.engine import Reply, Unusable
from hahn_ref.protocol.messages import excerpt

_CARDS = frozenset(DECK)


def usable(reply: Reply) -> Json:
    if isinstance(reply, Unusable):
        raise reply
    if reply.get("error"):
        raise Unusable(f"the engine answered with an error: {excerpt(reply['error'], 300)}")
    return reply


def states_in(reply: Json, steps: int) -> list[Json]:
    states = reply.get("states")
    if not isinstance(states, list) or not all(type(state) is dict for state in states):
        raise _wrong(reply, "states", "a list of objects", "a reply to run")
    if len(states) != steps + 1:
        raise Unusable(
            f"the reply has too {'few' if len(states) <= steps else 'many'} states: there must be "
            "one for the setup and one after each step, also after a refused one",
            [f"{len(states)} states for {steps} steps"],
        )
    if refusal_in(states[0]):
        raise _wrong(states[0], "refused", "absent, null or false", "the state before any step")
    return states


def refusal_in(state: Json) -> str | bool:
    refused = state.get("refused")
    if refused is None or refused is False:
        return False
    if refused is True or (refused and isinstance(refused, str)):
        return refused
    raise _wrong(state, "refused", "a rule id or true, or else absent, null or false", "a state")


def phase_in(state: Json) -> str:
    phase = state.get("phase")
    if not isinstance(phase, str) or phase not in FIELDS:
        raise _wrong(state, "phase", Shape.PHASE.value, "a state")
    return phase


def field_in(state: Json, name: str, players: int) -> Any:
    """A field of the state's phase."""
    value = state.get(name)
    if not _HAS_SHAPE[SHAPES[name]](value, players):
        raise _wrong(state, name, SHAPES[name].value, "a state")
    return value


def answer_in(reply: Json, name: str, players: int) -> Any:
    """The one field of a function's reply. A trick has as many players as cards."""
    value, wanted = reply.get(name), SHAPES[name].value
    is_sound = _HAS_SHAPE[SHAPES[name]](value, players)
    if name == "winner":
        is_sound, wanted = is_sound and value in range(players), "a place in the trick, from 0"
    if not is_sound:
        raise _wrong(reply, name, wanted, "the reply")
    return value


def read_shuffles(reply: Json, count: int) -> tuple[list[list[str]], list[int]]:
    """The decks and the dealers."""
    for key, is_item, item in (
        ("decks", are_cards, "list of cards"),
        ("dealers", is_number, "seat"),
    ):
        items = reply.get(key)
        if type(items) is not list or len(items) != count or not all(map(is_item, items)):
            wanted = f"a list of 'count' items, each a {item}"
            raise _wrong(reply, key, wanted, "a reply to shuffle")
    return reply["decks"], reply["dealers"]


def is_number(value: object) -> bool:
    # 25.0 is how some languages write 25.
    return type(value) is int or (type(value) is float and value.is_integer())


def are_cards(value: object) -> bool:
    try:
        return type(value) is list and _CARDS.issuperset(value)
    except TypeError:  # an item is itself a list or an object
        return False


def _by_seat(is_item: Callable[[Any], bool]) -> Callable[[Any, int], bool]:
    return lambda value, players: (
        type(value) is list and len(value) == players and all(map(is_item, value))
    )


_HAS_SHAPE: dict[Shape, Callable[[Any, int], bool]] = {  # of a value and the number of players
    Shape.PHASE: lambda value, _: isinstance(value, str) and value in FIELDS,
    Shape.SUIT: lambda value, _: value in SUITS,
    Shape.FLAG: lambda value, _: type(value) is bool,
    Shape.NUMBER: lambda value, _: is_number(value),
    Shape.SEAT: lambda value, _: is_number(value),
    Shape.SEATS: lambda value, _: type(value) is list and all(map(is_number, value)),
    Shape.NUMBERS: _by_seat(is_number),
    Shape.CARDS: lambda value, _: are_cards(value),
    Shape.CARDS_IN_ORDER: lambda value, _: are_cards(value),
    Shape.HANDS: _by_seat(are_cards),
}


def _wrong(message: Json, key: str, wanted: str, within: str) -> Unusable:
    """The value found goes into the details, so that like faults have one diagnosis."""
    if key not in message:
        return Unusable(f"{within} lacks '{key}', which must be {wanted}", [excerpt(message, 300)])
    return Unusable(f"'{key}' in {within} must be {wanted}", [f"it is {excerpt(message[key])}"])
