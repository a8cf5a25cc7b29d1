"""Phrases, cards and players, in the learner's language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, TypeAlias

from hahn_ref.game import Card, Seat, Suit, View, rank_of, suit_of
from hahn_ref.rule_pages.story_words import NAMES
from hahn_ref.rulebook.phrase import listed
from hahn_ref.text.charset import can_show, fitted
from hahn_ref.text.notation import LANGUAGES, SUIT_NAMES, SYMBOLS, Language, parse_card, show_card
from hahn_ref.text.yaml_tree import Node, read_documents

Text: TypeAlias = Mapping[Language, str]

_SHOWN_CARD = re.compile(r"\b(?:10|[6-9JQKABD])[♣♦♥♠]")


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    is_you: bool = False

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Voice:
    """Call it with the key of a phrase, and the values that the phrase needs."""

    lang: Language = "en"
    encoding: str = "utf-8"
    onlooker: bool = False  # then nobody is "you", and the seats are named as in features/

    def __call__(self, key: str, /, **values: object) -> str:
        return _GRAMMAR.format(phrases()[key][self.lang], **values)

    @property
    def symbols(self) -> bool:
        return can_show("".join(SYMBOLS.values()), self.encoding)

    def fit(self, text: str) -> str:
        return fitted(text, self.encoding)

    def card(self, card: Card) -> str:
        return show_card(card, self.lang, symbols=self.symbols)

    def cards(self, cards: Iterable[Card]) -> str:
        return self.series(map(self.card, cards))

    def suit(self, suit: Suit) -> str:
        return SUIT_NAMES[self.lang][suit]

    def person(self, seat: Seat, view: View) -> Person:
        if self.onlooker:
            return Person(self("seat", name=NAMES[seat], number=seat))
        if seat == view.seat:
            return Person(self("you"), is_you=True)
        return Person(NAMES[(seat - view.seat - 1) % view.players])

    def name(self, seat: Seat, view: View) -> str:
        """As a label, with a capital."""
        return f"{seat} {NAMES[seat]}" if self.onlooker else capital(self.person(seat, view).name)

    def series(self, items: Iterable[object]) -> str:
        """A, B and C."""
        return listed(list(map(str, items)), self.lang) or self("none")

    def prose(self, text: Text) -> str:
        """A lesson's text, in which a card is written as [QS] and a suit as [S]."""
        return re.sub(r"\[(\w+)\]", lambda found: self._named(found[1]), text[self.lang])

    def _named(self, name: str) -> str:
        if name not in SYMBOLS:
            return self.card(parse_card(name))
        if self.symbols:
            return f"{self.suit(name)} {SYMBOLS[name]}"
        return f"{self.suit(name)} ({name})" if self.lang == "en" else self.suit(name)

    def spoken(self, text: str) -> str:
        """With every card spelt out, as it would be read aloud."""
        return _SHOWN_CARD.sub(self._spelt_out, re.sub(" [♣♦♥♠]", "", text))

    def card_name(self, card: Card) -> str:
        rank = rank_of(card)
        word = rank if rank.isdigit() else self(f"rank.{rank}")
        return self("spelt-card", rank=word, suit=self.suit(suit_of(card)))

    def _spelt_out(self, found: re.Match[str]) -> str:
        name, before = self.card_name(parse_card(found[0])), found.string[: found.start()]
        if self.lang == "en" and not before.endswith("trump lead "):
            name = f"the {name}"
        return capital(name) if not before or before.endswith((". ", "! ", "? ")) else name


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def bilingual(node: Node) -> Text:
    texts = node.fields(LANGUAGES, kind="language")
    return {lang: texts[lang].text().strip() for lang in LANGUAGES}


@cache
def phrases(folder: Path = Path(__file__).parent) -> dict[str, Text]:
    return {
        key: bilingual(node)
        for file in sorted(folder.glob("*.yaml"))
        for document in read_documents(file)
        for key, node in document.entries().items()
    }


class _Grammar(Formatter):
    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return capital(str(value)) if conversion == "c" else value

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" not in format_spec:
            return format(value, format_spec)
        first, second = format_spec.split("|")
        return second if (value.is_you if isinstance(value, Person) else value != 1) else first


_GRAMMAR = _Grammar()
