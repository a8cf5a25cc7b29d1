"""The one table of phrases, which serves `hahn check` and pytest-bdd alike."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from hahn_ref.suite.gherkin import givens, moves, thens
from hahn_ref.suite.gherkin.phrases import Definition, Keyword
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted
from hahn_ref.text.yaml_tree import read_documents

PHRASES = {
    Keyword(keyword): [Definition(pattern, name.text()) for pattern, name in node.entries().items()]
    for keyword, node in read_documents(Path(__file__).with_name("en.yaml"))[0].entries().items()
}
_FUNCTIONS = vars(givens) | vars(moves) | vars(thens)

_LEAST_LIKENESS = 0.5  # below this, the nearest phrase shares a stray word at most
_AS_NEAR = 0.1  # a runner-up within this of the nearest is offered too
_SLOT_OR_FILLING = re.compile(r"[{\d♣♦♥♠]|^[JQKA][CDHS]$|^(and|or|clubs|diamonds|hearts|spades)$")


@lru_cache(maxsize=4096)  # Backgrounds and outlines say the same things many times
def find(keyword: Keyword, text: str) -> tuple[Definition, tuple[str, ...]] | None:
    """The phrase that the text fits, and what stands in its slots."""
    plain = _plain(text)
    for phrase in PHRASES[keyword]:
        if fits := phrase.regex.fullmatch(plain):
            return phrase, fits.groups()
    return None


def keywords_for(text: str) -> list[Keyword]:
    return [keyword for keyword in Keyword if find(keyword, text)]


def tell(story: Story, keyword: Keyword, text: str) -> None:
    """Adds one step to the story."""
    if not (found := find(keyword, text)):
        raise _unknown_phrase(keyword, text, story.names)
    phrase, slot_texts = found
    if not story.names and phrase.meaning != "seating":
        raise InputError("name the players first, as in 'Given Anna and Boris sit at the table'")
    filled = zip(phrase.slots, slot_texts, strict=True)
    values = {slot.argument: slot.read(story, text) for slot, text in filled}
    if keyword is Keyword.THEN and phrase.meaning in thens.STATE_SHOWS:
        story.expect(**thens.STATE_SHOWS[phrase.meaning](**values))
    else:
        _FUNCTIONS[phrase.meaning](story, **values)


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).removesuffix(".")


def _unknown_phrase(keyword: Keyword, text: str, names: Collection[str]) -> InputError:
    if others := keywords_for(text):
        return InputError(f"{quoted(text)} is a {' or a '.join(others)} step, not a {keyword}")
    cause = f"unknown {keyword} step {quoted(text)}"
    if meant := _nearest_wordings(keyword, text, names):
        return InputError(f"{cause}; did you mean {' or '.join(map(quoted, meant))}?")
    return InputError(f"{cause}; the phrases are listed in docs/gherkin.md")


def _nearest_wordings(keyword: Keyword, text: str, names: Collection[str]) -> list[str]:
    from difflib import SequenceMatcher  # late: it is slow to load and needed only on errors

    said = _skeleton(_plain(text)[:200], names)

    def likeness(wording: str) -> float:
        """Letter by letter for slips of the pen, and word by word for another order."""
        meant = _skeleton(wording, names)
        by_letter = SequenceMatcher(None, " ".join(said), " ".join(meant)).ratio()
        return (2 * by_letter + SequenceMatcher(None, said, meant).quick_ratio()) / 3

    wordings = (max(phrase.wordings(), key=likeness) for phrase in PHRASES[keyword])
    best = sorted(wordings, key=likeness, reverse=True)[:3]
    least = max(_LEAST_LIKENESS, likeness(best[0]) - _AS_NEAR)
    return [wording for wording in best if likeness(wording) >= least]


def _skeleton(text: str, names: Collection[str]) -> list[str]:
    """The words, with one * for each slot or what fills it, lest names and cards drown the rest."""
    words = re.findall(r"\{[^}]*\}|[\w♣♦♥♠]+|\(", re.sub(r"\(.*", "(", text))
    masked = ("*" if word in names or _SLOT_OR_FILLING.search(word) else word for word in words)
    return [word.lower() for word, _ in groupby(masked)]
