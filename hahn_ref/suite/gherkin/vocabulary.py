"""The phrases of a language's steps.yaml are matched here, for `hahn check` and pytest-bdd alike.

A slot matches loosely and is read strictly, so that a bad card is reported as that, and not as an
unknown phrase.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import normalize

from hahn_ref.game import DECK, SUITS, Card, Cards, Rule, Seat
from hahn_ref.suite.gherkin import meanings
from hahn_ref.suite.gherkin.language import PARTS, Keyword, Language, patterns, wordings
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.notation import parse_card, parse_cards, parse_suit
from hahn_ref.text.safe import quoted
from hahn_ref.words import Voice


class PhraseSlot(NamedTuple):
    argument: str
    """The phrase's meaning is given the value under this name."""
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
    "names": PhraseSlot("names", _NAME, _items, is_list=True),
    "player": PhraseSlot("seat", _NAME, Story.seat_of),
    "players": PhraseSlot("seats", _NAME, _seats, is_list=True),
    "scores": PhraseSlot("scores", rf"{_NAME} [^ ,]+", _scores, is_list=True),
    "suit": PhraseSlot("suit", r"\S+", lambda _, text: parse_suit(text)),
    "card": PhraseSlot("card", r".+", _card),
    "cards": PhraseSlot("cards", r".+", _distinct_cards),
    # What is refused may be anything: a card twice, or one that this deck lacks.
    "any_card": PhraseSlot("false_card", r".+", partial(_card, foreign=True)),
    "any_cards": PhraseSlot("cards", r".+", lambda story, text: cards_in(story.language, text)),
    "number": PhraseSlot("number", r"\S+", _number),
    "numbers": PhraseSlot("numbers", r"[^ ,]+", _numbers, is_list=True),
    "times": PhraseSlot("number", r"\S+", _times),
    "rule": PhraseSlot("rule", r"[^()]+", _rule),
}


@dataclass
class Definition:
    """A definition pairs a phrase with the name of what it adds to the story."""

    pattern: str
    meaning: str
    language: Language

    @cached_property
    def slots(self) -> list[PhraseSlot]:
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
        if len(choices) == 1:
            return f"(?:{choices[0]})?"
        return f"(?:{'|'.join(choices)})"


_LEAST_LIKENESS = 0.5  # below this, the nearest phrase shares a stray word at most
_AS_NEAR = 0.1  # a runner-up within this of the nearest is offered too
_SLOT_OR_CARD = re.compile(r"[{<\d♣♦♥♠]|^[JQKA][CDHS]$")


class Found(NamedTuple):
    """A step was found to have this meaning, and these texts in the slots of its phrase."""

    meaning: str
    slots: tuple[tuple[PhraseSlot, str], ...]

    def values(self, story: Story) -> dict[str, Any]:
        return {slot.argument: slot.read(story, text) for slot, text in self.slots}


@cache
def phrases(language: Language, keyword: Keyword) -> list[Definition]:
    """The language's own phrases come first, and then the English ones."""
    return [
        Definition(pattern, meaning, language)
        for folder in language.folders
        for pattern, meaning in patterns(folder, keyword)
    ]


@lru_cache(maxsize=4096)  # Backgrounds and outlines say the same things many times
def find(language: Language, keyword: Keyword, text: str) -> Found | None:
    plain = _plain(text)
    for phrase in phrases(language, keyword):
        if fits := phrase.regex.fullmatch(plain):
            return Found(phrase.meaning, tuple(zip(phrase.slots, fits.groups(), strict=True)))
    return None


def keywords_for(language: Language, text: str) -> list[Keyword]:
    """The text is a step under these keywords. Where a phrase has cards, prose does not count."""
    candidates = ((keyword, find(language, keyword, text)) for keyword in Keyword)
    return [keyword for keyword, found in candidates if found and _has_real_cards(language, found)]


def tell(story: Story, keyword: Keyword, found: Found) -> None:
    """The step is added to the story."""
    values = found.values(story)
    if keyword is Keyword.THEN and found.meaning in meanings.STATE_SHOWS:
        story.expect(**meanings.STATE_SHOWS[found.meaning](**values))
    else:
        getattr(meanings, found.meaning)(story, **values)


def unknown_phrase(story: Story, keyword: Keyword, text: str) -> InputError:
    language = story.language
    this = language.keyword(keyword)
    if others := " or a ".join(map(language.keyword, keywords_for(language, text))):
        return InputError(f"{quoted(text)} is a {others} step, not a {this}")
    cause = f"unknown {this} step {quoted(text)}"
    own = [pattern for pattern, _ in patterns(language.folders[0], keyword)]
    suits = map(Voice(language.folders[0]).suit, SUITS)
    fillings = {*story.names, *suits, *language.words("and"), *language.words("or")}
    if meant := _nearest_wordings(text, own, fillings):
        return InputError(f"{cause}; did you mean {' or '.join(map(quoted, meant))}?")
    return InputError(f"{cause}; the phrases are listed in docs/gherkin.md")


def _plain(text: str) -> str:
    return " ".join(normalize("NFC", text).replace("’", "'").split()).removesuffix(".")


def _has_real_cards(language: Language, found: Found) -> bool:
    try:
        return all(
            cards_in(language, text) for slot, text in found.slots if "card" in slot.argument
        )
    except InputError:
        return False


def _nearest_wordings(text: str, choices: list[str], fillings: Collection[str]) -> list[str]:
    from difflib import SequenceMatcher  # late: it is slow to load and needed only on errors

    said = _skeleton(_plain(text)[:200], fillings)

    @cache
    def likeness(wording: str) -> float:
        """Letters are compared for slips of the pen, and words for another order."""
        meant = _skeleton(wording, fillings)
        by_letter = SequenceMatcher(None, " ".join(said), " ".join(meant)).ratio()
        return (2 * by_letter + SequenceMatcher(None, said, meant).quick_ratio()) / 3

    nearest_of_each = (max(wordings(pattern), key=likeness) for pattern in choices)
    best = sorted(nearest_of_each, key=likeness, reverse=True)[:3]
    least = max(_LEAST_LIKENESS, likeness(best[0]) - _AS_NEAR)
    return [wording for wording in best if likeness(wording) >= least]


def _skeleton(text: str, fillings: Collection[str]) -> list[str]:
    """Each slot, or what fills it, becomes one *, lest names and cards drown the other words."""
    words = re.findall(r"\{[^}]*\}|<[^>]*>|[\w♣♦♥♠]+|\(", re.sub(r"\(.*", "(", text))
    masked = ("*" if word in fillings or _SLOT_OR_CARD.search(word) else word for word in words)
    return [word.lower() for word, _ in groupby(masked)]
