"""A voice turns a key and its values into words. README.md has the grammar of the blanks."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from hahn_ref.game import DECK, STANDARD, SUITS, Card, Options, Suit, rank_of, suit_of
from hahn_ref.words import catalogue

BLANK = re.compile(
    r"\{(?P<name>\w+)(?P<capital>!c)?(?::(?P<kind>[^{}]*?)(?:/(?P<form>[a-z]+))?)?\}"
)
SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class CardStyle(StrEnum):
    SYMBOLS = "symbols"  # Q♠
    LETTERS = "letters"  # QS
    SPELT = "spelt"  # the queen of spades

    @classmethod
    def short(cls, *, symbols: bool) -> "CardStyle":
        """The short style depends on whether the screen can show the suit symbols."""
        return cls.SYMBOLS if symbols else cls.LETTERS


class Person(NamedTuple):
    name: str
    is_you: bool = False


class Phrase:
    """A phrase is something to say, in a language that is chosen later. It can fill a blank."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def __repr__(self) -> str:
        return f"<Phrase {self.key} {self.values}>"


@dataclass(frozen=True)
class Voice:
    """A voice is called with a key, and the values for the blanks of its text."""

    lang: str = catalogue.ENGLISH
    style: CardStyle = CardStyle.SYMBOLS
    reading: Options = field(default=STANDARD, kw_only=True)  # whose house numbers it speaks of
    form: str = field(default="", kw_only=True)  # of cards and suits: one of `cards.forms`

    def __call__(self, key: str, /, **values: object) -> str:
        values = {"start": self.reading.start, "crow": self.reading.crow, **values}
        return BLANK.sub(lambda blank: self._filled(blank, values), catalogue.text(self.lang, key))

    def say(self, value: object) -> str:
        if isinstance(value, Phrase):
            return self(value.key, **value.values)
        return value.name if isinstance(value, Person) else str(value)

    def card(self, card: Card) -> str:
        return self._card(card, f"cards.card.{self.style}")

    def bare_card(self, card: Card) -> str:
        """The card has no article, even when it is spelt out."""
        is_spelt = self.style is CardStyle.SPELT
        return self._card(card, "cards.card.bare") if is_spelt else self.card(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return self.series(map(self.card, cards))

    def either_card(self, cards: Iterable[Card]) -> str:
        return self.series(map(self.card, cards), "language.or")

    def run(self, cards: Iterable[Card]) -> str:
        """The cards stand side by side, as they lie on the table."""
        return (", " if self.style is CardStyle.SPELT else " ").join(map(self.card, cards))

    def rank(self, card: Card) -> str:
        """The rank is written as in a card's corner."""
        return self(f"cards.rank.{rank_of(card)}")

    def suit(self, suit: Suit) -> str:
        return self._in_form(f"suit.{suit}")

    def one_of_suit(self, suit: Suit) -> str:
        return self._in_form(f"one-of.{suit}")

    def marked_suit(self, suit: Suit) -> str:
        """The suit's name comes with the sign that its cards are shown with."""
        name, symbol = self.suit(suit), SYMBOLS[suit]
        return self(f"cards.marked-suit.{self.style}", suit=name, symbol=symbol, letter=suit)

    def series(self, items: Iterable[object], joined: str = "language.and") -> str:
        """A series reads "A, B and C"."""
        *others, last = [*map(self.say, items)] or [self("language.none")]
        return self(joined, others=", ".join(others), last=last) if others else last

    def decimal(self, number: float, sign: str = "") -> str:
        text = f"{number:{sign}.1f}" if round(number, 1) else "0.0"
        return text.replace(".", self("language.decimal-mark"))

    def money(self, hundredths: int, sign: str = "") -> str:
        """A whole amount has no decimals, and any other has two."""
        whole, rest = divmod(abs(hundredths), 100)
        decimals = f"{self('language.decimal-mark')}{rest:02}" if rest else ""
        return f"{'-' if hundredths < 0 else sign * bool(hundredths)}{whole}{decimals}"

    def percent(self, share: float) -> str:
        return self("language.percent", number=round(100 * share))

    def _card(self, card: Card, key: str) -> str:
        if card not in DECK:  # what a player or an engine took for one
            return ascii(card[:80])
        suit, name = suit_of(card), self._in_form(f"rank-name.{rank_of(card)}")
        signs = {"symbol": SYMBOLS[suit], "letter": suit}
        return self(key, rank=self.rank(card), name=name, suit=suit, **signs)

    def _in_form(self, word: str) -> str:
        """A form lists only the words that it changes."""
        words = catalogue.topic(self.lang, "cards")
        return words.get(f"cards.forms.{self.form}.{word}") or words[f"cards.{word}"]

    def _filled(self, blank: re.Match[str], values: Mapping[str, Any]) -> str:
        name, kind, form = blank["name"], blank["kind"], blank["form"] or ""
        voice = self if form == self.form else replace(self, form=form)
        if name in DECK:
            words = KINDS[kind or "card"](voice, name)
        elif name in SUITS:
            words = KINDS[kind or "marked-suit"](voice, name)
        elif kind and "|" in kind:
            words = voice._agreeing(values[name], kind.split("|"))
        else:
            words = KINDS[kind](voice, values[name]) if kind else voice.say(values[name])
        return capital(words) if blank["capital"] else words

    def _agreeing(self, value: Person | int, forms: list[str]) -> str:
        if isinstance(value, Person):
            return forms[1 if value.is_you else 0]
        plurals = enumerate(self("language.plurals").split())
        return forms[next(place for place, ends in plurals if re.fullmatch(ends, str(value)))]


KINDS: dict[str, Callable[[Voice, Any], str]] = {
    "card": Voice.card,
    "bare-card": Voice.bare_card,
    "cards": Voice.cards,
    "either-card": Voice.either_card,
    "run": Voice.run,
    "suit": Voice.suit,
    "one-of-suit": Voice.one_of_suit,
    "marked-suit": Voice.marked_suit,
    "series": Voice.series,
    "list": lambda voice, items: ", ".join(map(voice.say, items)),
    "decimal": Voice.decimal,
    "money": Voice.money,
    "percent": Voice.percent,
    "signed": lambda voice, number: voice.decimal(number, "+"),
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def punctuated(text: str) -> str:
    """The text gets a full stop, unless it ends as a question."""
    return text if text.endswith("?") else f"{text}."
