"""What one line of a log says. A malformed one raises `ValueError`."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from typing import Any

from hahn_ref.game import (
    DECK,
    SUITS,
    TABLE_SIZES,
    Card,
    Cards,
    Deal,
    Exchange,
    Options,
    Step,
    sort_cards,
)
from hahn_ref.game.fields import SHAPES, Json, Setup, Shape
from hahn_ref.protocol.engine import Unusable
from hahn_ref.protocol.messages import list_in, reading_in, setup_in, step_in, value_in
from hahn_ref.protocol.replies import are_cards, field_in
from hahn_ref.text.errors import InputError, nearest
from hahn_ref.text.notation import parse_card, parse_suit

START = "start"
EVENTS = (START, "deal", "exchange", "play", "pass")
MAX_NUMBER = 10**18  # for a stake or a score

_NO_CARD = "2C"  # stands for text that is no card at all, and is refused just as that is
_NOT_REFUSED = ("", "false", "no", "none", "null", "0")  # from loggers that make text of all values
_OWN_FIELDS = {START: ("dealer", "scores", "passes"), "deal": ("hands",)}


@dataclass(slots=True)
class LogLine:
    line: int
    step: Step | None  # None at the start of a match
    refused: bool = False
    state: Json = field(default_factory=dict)
    hands: tuple[Cards, ...] | None = None  # and then the step's deck is empty
    turned: Card = ""
    drawn: Cards | None = None

    def reported(self, name: str, players: int) -> Any:
        """That field of its state, if it is there and of its type."""
        try:
            return field_in(self.state, name, players)
        except Unusable:
            return None


def match_of(message: Json) -> Hashable:
    key = message.get("match")
    if key is not None and type(key) not in (str, int, float):
        raise ValueError("'match' must be a string or a number")
    return key


def read_start(message: Json, line: int, usual: Options) -> tuple[Setup, Options, LogLine]:
    players, reading = value_in(message, "players", int), reading_in(message, usual)
    entry = LogLine(line, None, _is_refused(message), _state(message))
    if players not in TABLE_SIZES:
        return Setup(players), reading, entry
    setup = setup_in(message, players)
    if max(setup.stake, *setup.scores or [0]) > MAX_NUMBER:
        raise ValueError(f"a stake or a score may be {MAX_NUMBER:,} at most")
    return setup, reading, entry


def read_entry(message: Json, line: int, players: int) -> LogLine:
    do = message["do"]
    refused = "refused" in message and _is_refused(message)
    state = _state(message) if "state" in message else {}
    if do == "play" and not refused:
        seat, name = message.get("seat"), message.get("card")
        if type(seat) is int and type(name) is str:
            return LogLine(line, _play(seat, name, players), refused, state)
    card = _any_card if refused else _card
    if do == "deal" and message.get("deck") is None:
        return LogLine(line, Deal(()), refused, state, *_hands_and_turned(message, card))
    if do == "exchange" and message.get("cards", ()) is None:  # Go writes an empty list so
        message = {**message, "cards": []}
    step = step_in(message, players, card)
    if not isinstance(step, Exchange):
        return LogLine(line, step, refused, state)
    if refused:
        return LogLine(line, replace(step, restock=()), refused, state)
    drawn = None if message.get("drawn") is None else list_in(message, "drawn", str)
    return LogLine(
        line, step, refused, state, drawn=None if drawn is None else (*map(card, drawn),)
    )


def is_of_another_deck(line: LogLine) -> bool:
    deck = line.step.deck if isinstance(line.step, Deal) else ()
    cards = {*deck, *chain(*line.hands or ())}
    return not line.refused and not (cards <= {*DECK} and len(deck) in (0, len(DECK)))


def misplaced_fields(message: Json) -> list[tuple[str, str]]:
    """The fields that seem meant to be judged, each with the one that would be."""
    found, state = [], message.get("state")
    state = state if type(state) is dict else {}
    if not SHAPES.keys().isdisjoint(message):
        own = (*_OWN_FIELDS.get(message["do"], ()), *state)
        found = [(name, f"state.{name}") for name in message if name in SHAPES and name not in own]
    if not state.keys() <= SHAPES.keys():
        meant = ((name, _field_like(name[:40])) for name in state if name not in SHAPES)
        found += [
            (f"state.{name[:40]}", f"state.{it}") for name, it in meant if it and it not in state
        ]
    return found


@lru_cache(maxsize=1024)
def _field_like(name: str) -> str | None:
    return nearest(name, SHAPES, least=0.7)


@lru_cache(maxsize=1024)
def _play(seat: int, card: str, players: int) -> Step:
    """Most lines are one of a few hundred moves."""
    return step_in({"do": "play", "seat": seat, "card": card}, players, _card)


def _is_refused(message: Json) -> bool:
    """The engine's own word for the reason will do for `true`, as in the protocol."""
    refused = message.get("refused")
    if not isinstance(refused, bool | str | None):
        raise ValueError("'refused' must be true or false")
    return str(refused).lower() not in _NOT_REFUSED


def _hands_and_turned(message: Json, card: Callable[[str], Card]) -> tuple[tuple[Cards, ...], Card]:
    if message.get("hands") is None:
        raise ValueError("a deal must have 'deck', or else 'hands' and 'turned'")
    hands = list_in(message, "hands", list)
    if not all(type(each) is str for hand in hands for each in hand):
        raise ValueError(f"'hands' must be {Shape.HANDS}")
    return tuple((*map(card, hand),) for hand in hands), card(value_in(message, "turned", str))


@lru_cache(maxsize=1024)
def _card(text: str) -> Card:
    return parse_card(text, foreign=True)


def _any_card(text: str) -> Card:
    """A player may send anything, and an engine is right to refuse it."""
    try:
        return _card(text)
    except InputError:
        return _NO_CARD


def _state(message: Json) -> Json:
    """With the cards as the reference gives them. Whether a field is sound depends on the phase."""
    given = value_in(message, "state", dict, {})
    state = {name: value for name, value in given.items() if value is not None and name in SHAPES}
    for name, tidied in _TIDIED.items():
        if name in state:
            state[name] = tidied(state[name])
    # Before the end, these may hold a language's blanks. A winner who is paid is no blank.
    if "winner" in state and type(paid := state.get("payments")) is list and any(paid):
        state.setdefault("phase", "over")
    return state


def _respelt(cards: Any) -> Any:
    if are_cards(cards) or type(cards) is not list:
        return cards
    try:
        return [_card(card) if type(card) is str else card for card in cards]
    except InputError:
        return cards


def _sorted(cards: Any) -> Any:
    """Lists that are equal as they stand are much quicker to compare."""
    try:
        return [*sort_cards(cards)] if type(cards) is list else cards
    except (KeyError, TypeError):
        return _respelt(cards)


def _hands(hands: Any) -> Any:
    return [*map(_sorted, hands)] if type(hands) is list else hands


def _suit(suit: Any) -> Any:
    try:
        return suit if suit in SUITS or type(suit) is not str else parse_suit(suit)
    except InputError:
        return suit


_BY_SHAPE = {
    Shape.CARDS_IN_ORDER: _respelt,
    Shape.CARDS: _sorted,
    Shape.HANDS: _hands,
    Shape.SUIT: _suit,
}
_TIDIED = {name: _BY_SHAPE[shape] for name, shape in SHAPES.items() if shape in _BY_SHAPE}
