"""The patterns of en.yaml, and the slots in them.

A slot matches loosely and is read strictly, so that a bad card is reported as that, and not as an
unknown phrase.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from hahn_ref.game import DECK, Cards, Rule, Seat
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.notation import parse_card, parse_cards, parse_suit
from hahn_ref.text.safe import quoted


class Keyword(StrEnum):
    GIVEN = "Given"
    WHEN = "When"
    THEN = "Then"


class Slot(NamedTuple):
    argument: str
    """The name under which a phrase's meaning is given the value."""
    regex: str
    read: Callable[[Story, str], Any]


_NUMBER_WORDS = {"no": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_TIMES = {"once": 1, "twice": 2}
_NAME = r"(?!(?:everyone|nobody)\b)\w[\w-]*"
_AND = r"(?:,? and |, ?)"


def _list_of(item: str) -> str:
    return f"{item}(?:{_AND}{item})*"


def _items(text: str) -> list[str]:
    return re.split(_AND, text, flags=re.IGNORECASE)


def _number(text: str) -> int:
    if text.lower() in _NUMBER_WORDS:
        return _NUMBER_WORDS[text.lower()]
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise InputError(f"{quoted(text)} is not a whole number from 0, of at most 15 digits")
    return int(text)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(_number, _items(text)))


def _times(text: str) -> int:
    if text.lower() not in _TIMES:
        raise unknown("number of passes", text, _TIMES)
    return _TIMES[text.lower()]


def _cards(text: str, *, foreign: bool = False) -> Cards:
    cards = parse_cards(re.sub(r" (?:and|or) ", " ", text, flags=re.IGNORECASE), foreign=foreign)
    if not 0 < len(cards) <= len(DECK):
        raise InputError(f"name 1 to {len(DECK)} cards, not {len(cards)}")
    return cards


def _distinct_cards(text: str) -> Cards:
    cards = _cards(text)
    for card in cards:
        if cards.count(card) > 1:
            raise InputError(f"{card} is there twice")
    return cards


def _seats(story: Story, text: str) -> tuple[Seat, ...]:
    return tuple(map(story.seat_of, _items(text)))


def _scores(story: Story, text: str) -> dict[Seat, int]:
    scores: dict[Seat, int] = {}
    for item in _items(text):
        name, _, points = item.partition(" ")
        if story.seat_of(name) in scores:
            raise InputError(f"{name} is there twice")
        scores[story.seat_of(name)] = _number(points)
    return scores


def _rule(text: str) -> Rule:
    if text not in list(Rule):
        raise unknown("rule", text, list(Rule))
    return Rule(text)


SLOTS = {
    "names": Slot("names", _list_of(_NAME), lambda _, text: tuple(_items(text))),
    "player": Slot("seat", _NAME, Story.seat_of),
    "players": Slot("seats", _list_of(_NAME), _seats),
    "scores": Slot("scores", _list_of(rf"{_NAME} [^ ,]+"), _scores),
    "suit": Slot("suit", r"\S+", lambda _, text: parse_suit(text)),
    "card": Slot("card", r".+", lambda _, text: parse_card(text)),
    "cards": Slot("cards", r".+", lambda _, text: _distinct_cards(text)),
    # What is refused may be anything: a card twice, or one that this deck lacks.
    "any card": Slot("false_card", r".+", lambda _, text: parse_card(text, foreign=True)),
    "any cards": Slot("cards", r".+", lambda _, text: _cards(text, foreign=True)),
    "number": Slot("number", r"\S+", lambda _, text: _number(text)),
    "numbers": Slot("numbers", _list_of(r"[^ ,]+"), lambda _, text: _numbers(text)),
    "times": Slot("number", r"\S+", lambda _, text: _times(text)),
    "rule": Slot("rule", r"[^()]+", lambda _, text: _rule(text)),
}

_PARTS = re.compile(r"\{(?P<slot>[^}]+)\}|\[(?P<choice>[^]]+)\]|(?P<words>[^{[]+)")


@dataclass
class Definition:
    """A phrase, and the name of what it adds to the story."""

    pattern: str
    meaning: str

    @cached_property
    def slots(self) -> list[Slot]:
        return [SLOTS[part["slot"]] for part in _PARTS.finditer(self.pattern) if part["slot"]]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(_PARTS.sub(_regex_of, self.pattern), re.IGNORECASE)

    def wordings(self) -> list[str]:
        """The pattern with each choice made, and all that may be left out put in."""
        wordings = [""]
        for part in _PARTS.finditer(self.pattern):
            choices = part["choice"].split("|") if part["choice"] else [part[0]]
            wordings = [wording + choice for wording in wordings for choice in choices]
        return wordings


def _regex_of(part: re.Match[str]) -> str:
    if part["slot"]:
        return f"({SLOTS[part['slot']].regex})"
    if part["words"]:
        return re.escape(part["words"])
    choices = [re.escape(choice) for choice in part["choice"].split("|")]
    return f"(?:{'|'.join(choices)})" + "?" * (len(choices) == 1)
