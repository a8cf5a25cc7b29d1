"""The one table of phrases, which serves `hahn check` and pytest-bdd alike."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hahn_ref.suite.gherkin.givens import SEATING, given
from hahn_ref.suite.gherkin.phrases import Keyword, Phrase
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.suite.gherkin.thens import then
from hahn_ref.suite.gherkin.whens import when
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted

PHRASES = {phrases.keyword: phrases for phrases in (given, when, then)}

# Tried on misspelt steps: below this, the "nearest" phrase shares a stray word at most.
_LEAST_LIKENESS = 0.45


class Reading(NamedTuple):
    phrase: Phrase
    slot_texts: tuple[str, ...]


@lru_cache(maxsize=4096)  # Backgrounds and outlines say the same things many times
def find(keyword: Keyword, text: str) -> Reading | None:
    plain = _plain(text)
    for phrase in PHRASES[keyword]:
        if found := phrase.regex.fullmatch(plain):
            return Reading(phrase, found.groups())
    return None


def keywords_for(text: str) -> list[Keyword]:
    return [keyword for keyword in Keyword if find(keyword, text)]


def tell(story: Story, keyword: Keyword, text: str) -> None:
    """Adds one step to the story."""
    if not (reading := find(keyword, text)):
        raise _unknown_phrase(keyword, text, story.names)
    phrase, slot_texts = reading
    if not story.names and phrase.pattern != SEATING:
        raise InputError("name the players first, as in 'Given Anna and Boris sit at the table'")
    values = [slot.read(story, text) for slot, text in zip(phrase.slots, slot_texts, strict=True)]
    phrase.tell(story, *values)


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).removesuffix(".")


def _unknown_phrase(keyword: Keyword, text: str, names: Iterable[str]) -> InputError:
    if others := keywords_for(text):
        return InputError(f"{quoted(text)} is a {' or a '.join(others)} step, not a {keyword}")
    cause = f"unknown {keyword} step {quoted(text)}"
    if meant := _nearest_wording(keyword, text, set(names)):
        return InputError(f"{cause}; did you mean '{meant}'?")
    return InputError(f"{cause}; the phrases are listed in docs/gherkin.md")


def _nearest_wording(keyword: Keyword, text: str, names: set[str]) -> str | None:
    """Compares only the fixed words, since names and cards would drown them."""
    from difflib import SequenceMatcher  # late: it is slow to load and needed only on errors

    def in_a_slot(word: str) -> bool:
        return word in names or word in ("and", "or") or bool(re.search(r"[\d♣♦♥♠]", word))

    words = re.findall(r"[\w♣♦♥♠]+|\(", re.sub(r"\(.*", "(", _plain(text)))
    said = " ".join(word for word in words if not in_a_slot(word)).lower()

    def likeness(wording: str) -> float:
        fixed = " ".join(re.findall(r"\w+|\(", re.sub(r"\{[^}]*\}", " ", wording)))
        return SequenceMatcher(None, said[:200], fixed).ratio()

    best = max((each for phrase in PHRASES[keyword] for each in phrase.wordings()), key=likeness)
    return best if likeness(best) >= _LEAST_LIKENESS else None
