"""Cards as people write them: 10H, 10h, 10♥, ♥10, and in German D♠ or Pik-Dame."""

import re
from collections.abc import Iterable
from typing import Literal, TypeAlias

from hahn_ref.game import DECK, RANKS, SUITS, Card, Cards, Suit, rank_of, suit_of
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted

Language: TypeAlias = Literal["en", "de"]
LANGUAGES: tuple[Language, ...] = ("en", "de")

SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES: dict[Language, dict[Suit, str]] = {
    "en": dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True)),
    "de": dict(zip(SUITS, ("Kreuz", "Karo", "Herz", "Pik"), strict=True)),
}
_GERMAN_RANKS = {"J": "B", "Q": "D"}

_SUIT_WORDS = {
    word: suit
    for suit, words in {
        "C": "c ♣ ♧ club clubs kreuz",
        "D": "d ♦ ♢ diamond diamonds karo",
        "H": "h ♥ ♡ heart hearts herz",
        "S": "s ♠ ♤ spade spades pik",
    }.items()
    for word in words.split()
}
_RANK_WORDS = {
    word: rank
    for rank, words in {
        "6": "6 six sechs",
        "7": "7 seven sieben",
        "8": "8 eight acht",
        "9": "9 nine neun",
        "10": "10 ten zehn",
        "J": "j jack b bube",
        "Q": "q queen d dame",
        "K": "k king könig koenig",
        "A": "a ace ass",
        "T": "t т",
        **{low: low for low in "2345"},
    }.items()
    for word in words.split()
}
_EMOJI_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))  # phones add one to every suit symbol
_CARDS = frozenset(DECK)
_LONGEST_CARD = 40  # in characters; "queen of diamonds" has 17


def parse_suit(text: str) -> Suit:
    word = text.translate(_EMOJI_SELECTORS).strip().lower()
    if word not in _SUIT_WORDS:
        raise InputError(f"{quoted(text)} is not a suit; write C, D, H or S, or ♣, ♦, ♥ or ♠")
    return _SUIT_WORDS[word]


def parse_card(text: str, *, foreign: bool = False) -> Card:
    """One card. With `foreign`, also one that this deck lacks, such as 2C."""
    if text in _CARDS:
        return text
    rank, suit = _rank_and_suit(text)
    if rank == "T":
        raise InputError(
            f"{quoted(text)}: T is the ten in English but the ace (туз) in Russian; "
            f"write 10{suit} or A{suit}"
        )
    if rank not in RANKS and not foreign:
        raise InputError(f"{quoted(text)} is not in the deck, whose lowest rank is 6")
    return rank + suit


def parse_cards(text: str, *, foreign: bool = False) -> Cards:
    """Cards between spaces or commas."""
    return tuple(parse_card(word, foreign=foreign) for word in text.replace(",", " ").split())


def _rank_and_suit(text: str) -> tuple[str, Suit]:
    word = re.sub(r"\sof\s|[\s-]", "", text.translate(_EMOJI_SELECTORS).lower())
    cuts = range(1, len(word)) if len(word) <= _LONGEST_CARD else ()
    halves = [(word[:cut], word[cut:]) for cut in cuts]
    meant = ""
    for rank, suit in halves + [(rank, suit) for suit, rank in halves]:
        if rank in _RANK_WORDS and suit in _SUIT_WORDS:
            found = _RANK_WORDS[rank], _SUIT_WORDS[suit]
            # D beside an English suit letter could be Dame or diamonds, so it is neither.
            if rank not in ("b", "d") or suit not in ("c", "d", "h", "s"):
                return found
            meant = meant or "".join(found)
    if meant:
        raise InputError(
            f"{quoted(text)} is not a card; write {meant} or, in German, "
            f"{show_card(meant, 'de', symbols=False)}"
        )
    # A Cyrillic А, К, С or Н looks just like the letter that is wanted.
    letters = " in Latin letters" if re.search("[а-я]", word) else ""
    raise InputError(
        f"{quoted(text)} is not a card; write a rank (6 7 8 9 10 J Q K A) "
        f"and a suit (C D H S){letters}, as in 10H"
    )


def show_rank(card: Card, lang: Language = "en") -> str:
    rank = rank_of(card)
    return _GERMAN_RANKS.get(rank, rank) if lang == "de" else rank


def show_card(card: Card, lang: Language = "en", *, symbols: bool = True) -> str:
    """Q♠, in German D♠; without symbols QS and Pik-D. `parse_card` reads all four."""
    rank, suit = show_rank(card, lang), suit_of(card)
    if symbols:
        return rank + SYMBOLS[suit]
    return f"{SUIT_NAMES['de'][suit]}-{rank}" if lang == "de" else card


def show_cards(cards: Iterable[Card], lang: Language = "en", *, symbols: bool = True) -> str:
    return " ".join(show_card(card, lang, symbols=symbols) for card in cards)
