"""The patterns of a language's steps.yaml, and the slots in them.

A slot matches loosely and is read strictly, so that a bad card is reported as that, and not as an
unknown phrase.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from hahn_ref.game import DECK, Card, Cards, Rule, Seat
from hahn_ref.suite.gherkin.language import PARTS, Language
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.notation import parse_card, parse_cards, parse_suit
from hahn_ref.text.safe import quoted


class Slot(NamedTuple):
    argument: str
    """The name under which a phrase's meaning is given the value."""
    regex: str
    read: Callable[[Story, str], Any]
    is_list: bool = False


_NAME = r"\w[\w\u0300-\u036f-]*"  # with accents that have no composed form, as in А́ня


@cache
def _any_of(language: Language, *names: str) -> str:
    return f"(?:{'|'.join(re.escape(word) for name in names for word in language.words(name))})"


def _between_items(language: Language) -> str:
    return f"(?:,? {_any_of(language, 'and')} |, ?)"


def _items(story: Story, text: str) -> tuple[str, ...]:
    return tuple(re.split(_between_items(story.language), text, flags=re.IGNORECASE))


def _number(story: Story, text: str) -> int:
    if re.fullmatch(r"[0-9]{1,15}", text):
        return int(text)
    if text.lower() not in (numbers := story.language.numbered("numbers")):
        raise InputError(f"{quoted(text)} is not a whole number from 0, of at most 15 digits")
    return numbers[text.lower()]


def _numbers(story: Story, text: str) -> tuple[int, ...]:
    return tuple(_number(story, item) for item in _items(story, text))


def _times(story: Story, text: str) -> int:
    if text.lower() not in (times := story.language.numbered("times")):
        raise unknown("number of passes", text, times)
    return times[text.lower()]


def cards_in(language: Language, text: str, *, foreign: bool = True) -> Cards:
    spaced = re.sub(f" {_any_of(language, 'and', 'or')} ", ", ", text, flags=re.IGNORECASE)
    cards = parse_cards(spaced, foreign=foreign)
    if not 0 < len(cards) <= len(DECK):
        raise InputError(f"name 1 to {len(DECK)} cards, not {len(cards)}")
    return cards


def _card(_: Story, text: str, *, foreign: bool = False) -> Card:
    return parse_card(text, foreign=foreign)


def _distinct_cards(story: Story, text: str) -> Cards:
    cards = cards_in(story.language, text, foreign=False)
    for card in cards:
        if cards.count(card) > 1:
            raise InputError(f"{card} is there twice")
    return cards


def _seats(story: Story, text: str) -> tuple[Seat, ...]:
    return tuple(map(story.seat_of, _items(story, text)))


def _scores(story: Story, text: str) -> dict[Seat, int]:
    scores: dict[Seat, int] = {}
    for item in _items(story, text):
        name, _, points = item.partition(" ")
        if story.seat_of(name) in scores:
            raise InputError(f"{name} is there twice")
        scores[story.seat_of(name)] = _number(story, points)
    return scores


def _rule(_: Story, text: str) -> Rule:
    if text not in list(Rule):
        raise unknown("rule", text, list(Rule))
    return Rule(text)


SLOTS = {
    "names": Slot("names", _NAME, _items, is_list=True),
    "player": Slot("seat", _NAME, Story.seat_of),
    "players": Slot("seats", _NAME, _seats, is_list=True),
    "scores": Slot("scores", rf"{_NAME} [^ ,]+", _scores, is_list=True),
    "suit": Slot("suit", r"\S+", lambda _, text: parse_suit(text)),
    "card": Slot("card", r".+", _card),
    "cards": Slot("cards", r".+", _distinct_cards),
    # What is refused may be anything: a card twice, or one that this deck lacks.
    "any_card": Slot("false_card", r".+", partial(_card, foreign=True)),
    "any_cards": Slot("cards", r".+", lambda story, text: cards_in(story.language, text)),
    "number": Slot("number", r"\S+", _number),
    "numbers": Slot("numbers", r"[^ ,]+", _numbers, is_list=True),
    "times": Slot("number", r"\S+", _times),
    "rule": Slot("rule", r"[^()]+", _rule),
}


@dataclass
class Definition:
    """A phrase, and the name of what it adds to the story."""

    pattern: str
    meaning: str
    language: Language

    @cached_property
    def slots(self) -> list[Slot]:
        return [SLOTS[part["slot"]] for part in PARTS.finditer(self.pattern) if part["slot"]]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(PARTS.sub(self._regex_of, self.pattern), re.IGNORECASE)

    def _regex_of(self, part: re.Match[str]) -> str:
        if part["slot"]:
            slot = SLOTS[part["slot"]]
            more = f"(?:{_between_items(self.language)}{slot.regex})*" if slot.is_list else ""
            return rf"(?!{_any_of(self.language, 'no-names')}\b)({slot.regex}{more})"
        if part["words"]:
            return re.escape(part["words"])
        choices = [re.escape(choice) for choice in part["choice"].split("|")]
        return f"(?:{'|'.join(choices)})" + "?" * (len(choices) == 1)
