"""People write cards and settings in many ways, and this file reads them.

A card is 10H, 10h, 10♥ or ♥10, or any language's words, as Pik Dame. A setting is an option's value
or a house number, as pass=deal or start=15.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HOUSE_NUMBERS,
    OPTION_VALUES,
    RANKS,
    STANDARD,
    SUITS,
    Card,
    Cards,
    Options,
    Suit,
    suit_of,
)
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.safe import quoted
from hahn_ref.words import ENGLISH, CardStyle, Phrase, Voice, languages

_SUIT_SIGNS = {"C": "c♣♧", "D": "d♦♢", "H": "h♥♡", "S": "s♠♤"}
_REFUSED_RANKS = {"t": "T", "т": "T", **{low: low for low in "2345"}}  # known, to say why not
_EMOJI_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))  # phones add one to every suit symbol
_CARDS = frozenset(DECK)
_LONGEST_CARD = 40  # in characters; "queen of diamonds" has 17
_MOST_WORDS_A_CARD = 3


def parse_suit(text: str) -> Suit:
    if suit := _suit_words().get(_plain(text).strip()):
        return suit
    raise InputError(Phrase("error.no-suit", word=quoted(text)))


def parse_card(text: str, *, foreign: bool = False) -> Card:
    """The text names one card. With `foreign`, it may be one that this deck lacks, such as 2C."""
    if text in _CARDS:
        return text
    rank, suit = _rank_and_suit(text)
    if rank == "T":
        raise InputError(Phrase("error.ten-or-ace", word=quoted(text), suit=suit))
    if rank not in RANKS and not foreign:
        raise InputError(Phrase("error.low-card", word=quoted(text)))
    return rank + suit


def parse_cards(text: str, *, foreign: bool = False) -> Cards:
    """The cards stand between spaces or commas. Each may take several words."""
    cards = []
    for words in map(words_of, re.split("[,;]", text)):
        done = 0
        while done < len(words):
            card, length = first_card(words[done : done + _MOST_WORDS_A_CARD], foreign=foreign)
            cards.append(card)
            done += length
    return tuple(cards)


def words_of(text: str) -> list[str]:
    """Only words that can be part of a card are kept, so no "and" and no "the"."""
    words = re.findall(r"[^\s,;+]+", text)
    return [word for word in words if word in _CARDS or word.lower() not in _idle_words()]


def first_card(words: Sequence[str], *, foreign: bool = False) -> tuple[Card, int]:
    """The words begin with this card, which takes so many of them."""
    for length in range(1, min(len(words), _MOST_WORDS_A_CARD) + 1):
        if _is_card(text := " ".join(words[:length])):
            return parse_card(text, foreign=foreign), length
    is_suit_first = len(words[0]) > 1 and _plain(words[0]) in _suit_words()
    length = 2 if is_suit_first else 1
    return parse_card(" ".join(words[:length]), foreign=foreign), length  # for its error


def how_read(text: str, voice: Voice) -> str:
    """A short form gets a remark if this language's initials would make another card of it."""
    spelt, remarks = Voice(voice.lang, CardStyle.SPELT), []
    for word in dict.fromkeys(text.upper().replace(",", " ").split()):
        card = word if word in _CARDS else word[1:] + word[:1]
        others = [other for other in DECK if other != card and word in _initials(other, voice)]
        if card in _CARDS and others:
            remarks.append(spelt("spelling.read-as", word=word, card=card, others=others))
    return " ".join(remarks)


def _initials(card: Card, voice: Voice) -> tuple[str, str]:
    rank, suit = voice.rank(card), voice.suit(suit_of(card))[0].upper()
    return rank + suit, suit + rank


def _is_card(text: str) -> bool:
    with suppress(InputError):
        return text in _CARDS or bool(_rank_and_suit(text))
    return False


def _rank_and_suit(text: str) -> tuple[str, Suit]:
    word = _filling().sub("", _plain(text))
    cuts = range(1, len(word)) if len(word) <= _LONGEST_CARD else ()
    halves = [(word[:cut], word[cut:]) for cut in cuts]
    mixed = None
    for rank_word, suit_word in halves + [(rank, suit) for suit, rank in halves]:
        if rank_word in _rank_words() and (suit := _suit_words().get(suit_word)):
            rank, lang = _rank_words()[rank_word]
            # D beside an English suit letter could be Dame or diamonds, so it is neither.
            if lang == ENGLISH or len(rank_word) > 1 or suit_word.upper() not in SUITS:
                return rank, suit
            mixed = mixed or _mixed_card(text, rank + suit, Voice(lang, CardStyle.LETTERS))
    # A Cyrillic А, К, С or Н looks just like the letter that is wanted.
    key = "error.no-latin-card" if re.search("[а-я]", word) else "error.no-card"
    raise InputError(mixed or Phrase(key, word=quoted(text)))


def _mixed_card(text: str, card: Card, voice: Voice) -> Phrase:
    language, spelt = voice("language.name-in-english"), voice.card(card)
    return Phrase("error.mixed-card", word=quoted(text), card=card, language=language, spelt=spelt)


def _plain(text: str) -> str:
    return text.translate(_EMOJI_SELECTORS).lower()


class _Rank(NamedTuple):
    rank: str
    lang: str


@cache
def _rank_words() -> dict[str, _Rank]:
    """Where two languages share a word, the earlier has it."""
    words = {word: _Rank(rank, ENGLISH) for word, rank in _REFUSED_RANKS.items()}
    for voice, rank in product(map(Voice, languages()), RANKS):
        for key in ("cards.rank", "cards.rank-name", "spelling.rank"):
            words.setdefault(voice(f"{key}.{rank}").lower(), _Rank(rank, voice.lang))
    return words


@cache
def _suit_words() -> dict[str, Suit]:
    words = {sign: suit for suit in SUITS for sign in _SUIT_SIGNS[suit]}
    for voice, suit in product(map(Voice, languages()), SUITS):
        for word in (voice.suit(suit), voice.one_of_suit(suit)):
            words.setdefault(word.lower(), suit)
    return words


@cache
def _idle_words() -> set[str]:
    keys = ("spelling.between-cards", "spelling.articles")
    return {word for lang in languages() for key in keys for word in Voice(lang)(key).split()}


@cache
def _filling() -> re.Pattern[str]:
    """These words and signs may stand between the rank and the suit."""
    words = (Voice(lang)("spelling.between-rank-and-suit") for lang in languages())
    return re.compile(rf"\s(?:{'|'.join(map(re.escape, words))})\s|[\s-]")


def parse_settings(settings: Iterable[str], *, house: bool = True) -> dict[str, str]:
    """The values are fit for `Options.changed`. Without `house`, house numbers are refused."""
    values: dict[str, str] = {}
    for setting in settings:
        option, equals, value = map(str.strip, setting.partition("="))
        if not equals:
            raise InputError(Phrase("error.setting", word=quoted(setting)))
        if house and option in HOUSE_NUMBERS:
            value = _house_number(option, value)
        elif option not in OPTION_VALUES:
            raise unknown("option", option, [*OPTION_VALUES, *(HOUSE_NUMBERS if house else ())])
        elif value not in OPTION_VALUES[option]:
            raise unknown("value", value, OPTION_VALUES[option], option=option)
        if (first := values.setdefault(option, value)) != value:
            raise InputError(Phrase("error.set-twice", option=option, first=first, second=value))
    return values


def _house_number(name: str, text: str) -> str:
    allowed = HOUSE_NUMBERS[name]
    if not (text.isdecimal() and len(text) < 10 and int(text) in allowed):
        least, most = allowed[0], allowed[-1]
        cause = Phrase("error.house-number", name=name, word=quoted(text), least=least, most=most)
        raise InputError(cause)
    return str(int(text))


def show_settings(values: Mapping[str, str | int]) -> str:
    return " ".join(f"{option}={value}" for option, value in values.items())


def departures(reading: Options, usual: Options = STANDARD) -> dict[str, str]:
    """The reading differs from the usual one in these values and house numbers."""
    ours, theirs = settings_of(reading), settings_of(usual)
    return {name: value for name, value in ours.items() if value != theirs[name]}


def settings_of(reading: Options) -> dict[str, str]:
    return {**reading.as_dict(), **{name: str(getattr(reading, name)) for name in HOUSE_NUMBERS}}
