"""The one table of phrases, which serves `hahn check` and pytest-bdd alike."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import normalize

from hahn_ref.game import SUITS
from hahn_ref.suite.gherkin import givens, moves, thens
from hahn_ref.suite.gherkin.language import Keyword, Language, patterns, wordings
from hahn_ref.suite.gherkin.phrases import Definition, Slot, cards_in
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted
from hahn_ref.words import Voice

_FUNCTIONS = vars(givens) | vars(moves) | vars(thens)

_LEAST_LIKENESS = 0.5  # below this, the nearest phrase shares a stray word at most
_AS_NEAR = 0.1  # a runner-up within this of the nearest is offered too
_SLOT_OR_CARD = re.compile(r"[{<\d♣♦♥♠]|^[JQKA][CDHS]$")


class Found(NamedTuple):
    """What a step means, and what stands in the slots of its phrase."""

    meaning: str
    slots: tuple[tuple[Slot, str], ...]

    def values(self, story: Story) -> dict[str, Any]:
        return {slot.argument: slot.read(story, text) for slot, text in self.slots}


@cache
def phrases(language: Language, keyword: Keyword) -> list[Definition]:
    """Those of the language itself, and then the English ones."""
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
    """Under which the text is a step. Where a phrase has cards, prose does not count."""
    candidates = ((keyword, find(language, keyword, text)) for keyword in Keyword)
    return [keyword for keyword, found in candidates if found and _has_real_cards(language, found)]


def tell(story: Story, keyword: Keyword, found: Found) -> None:
    """Adds one step to the story."""
    values = found.values(story)
    if keyword is Keyword.THEN and found.meaning in thens.STATE_SHOWS:
        story.expect(**thens.STATE_SHOWS[found.meaning](**values))
    else:
        _FUNCTIONS[found.meaning](story, **values)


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
        """Letter by letter for slips of the pen, and word by word for another order."""
        meant = _skeleton(wording, fillings)
        by_letter = SequenceMatcher(None, " ".join(said), " ".join(meant)).ratio()
        return (2 * by_letter + SequenceMatcher(None, said, meant).quick_ratio()) / 3

    nearest_of_each = (max(wordings(pattern), key=likeness) for pattern in choices)
    best = sorted(nearest_of_each, key=likeness, reverse=True)[:3]
    least = max(_LEAST_LIKENESS, likeness(best[0]) - _AS_NEAR)
    return [wording for wording in best if likeness(wording) >= least]


def _skeleton(text: str, fillings: Collection[str]) -> list[str]:
    """The words, with one * for each slot or what fills it, lest names and cards drown the rest."""
    words = re.findall(r"\{[^}]*\}|<[^>]*>|[\w♣♦♥♠]+|\(", re.sub(r"\(.*", "(", text))
    masked = ("*" if word in fillings or _SLOT_OR_CARD.search(word) else word for word in words)
    return [word.lower() for word, _ in groupby(masked)]
