"""Pages and replies as JSON, and the words for a front end that has no catalogue."""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from hahn_ref.game import DECK, SUITS, suit_of
from hahn_ref.words import CardStyle, Voice, capital, catalogue
from hahn_ref.words.voice import SYMBOLS
from hahn_tutor.pages.page import Asking, Command, Mark, Page, Reply

T = TypeVar("T", Page, Reply)


def front_end_words(voice: Voice) -> dict[str, Any]:
    """Returns all words that are the same on every page of one language."""
    spelt = Voice(voice.lang, CardStyle.SPELT)
    return {
        "lang": voice.lang,
        "labels": {name: voice(f"front.{name}") for name in catalogue.names_under("front")},
        "commands": {command: capital(voice(f"command.{command}")) for command in Command},
        "marks": {
            mark: {"label": voice(f"table.mark.{mark}"), "spoken": voice(f"plain.{mark}")}
            for mark in Mark
        },
        "suits": {suit: {"symbol": SYMBOLS[suit], "spoken": voice.suit(suit)} for suit in SUITS},
        "cards": {
            card: {
                "rank": voice.rank(card),
                "suit": suit_of(card),
                "text": voice.card(card),  # as it stands in a sentence
                "spoken": spelt.bare_card(card),
            }
            for card in DECK
        },
    }


def to_json(value: Page | Reply) -> str:
    """Every field is written under its name, and what is asked has its class's name as `kind`."""
    return json.dumps(value, default=_entries)


def from_json(kind: type[T], text: str) -> T:
    """A field with a default may be left out. Whatever does not fit is a ValueError."""
    value: T = _read(kind, json.loads(text))
    return value


def _entries(value: Any) -> dict[str, object]:
    entries = {field.name: getattr(value, field.name) for field in fields(value)}
    return {"kind": type(value).__name__, **entries} if isinstance(value, Asking) else entries


def _read(kind: Any, data: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        named = data.get("kind") if isinstance(data, dict) else type(data).__name__
        return _read(next((part for part in parts if part.__name__ == named), parts[0]), data)
    if origin in (list, tuple) and isinstance(data, list):
        return origin(_read(parts[0], item) for item in data)
    if origin is dict and isinstance(data, dict):
        return {key: _read(parts[1], item) for key, item in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        hints = get_type_hints(kind)
        if data.keys() - {"kind"} <= hints.keys():
            return kind(**{key: _read(hints[key], data[key]) for key in hints if key in data})
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(data)
    if type(data) is kind:
        return data
    raise ValueError(f"{data!r:.80} is no {kind.__name__}")
