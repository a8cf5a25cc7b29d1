"""People write cards and settings in many ways, and this file reads them.

A card is 10H, 10h, 10♥ or ♥10, or any language's words, as Pik Dame or дама пик. A setting is an
option's value or a house number, as pass=deal or start=15.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
    rank_of,
    suit_of,
)
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.safe import quoted
from hahn_ref.text.screen import in_ascii
from hahn_ref.words import ENGLISH, CardStyle, Phrase, Voice, catalogue, languages
from hahn_ref.words.spelling import by_looks

_SUIT_SIGNS = {"C": "c♣♧", "D": "d♦♢", "H": "h♥♡", "S": "s♠♤"}
_REFUSED_RANKS = {"t": "T", **{low: low for low in "2345"}}  # known, to say why not
_EMOJI_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))  # phones add one to every suit symbol
_CARDS = frozenset(DECK)
_LONGEST_CARD = 40  # in characters; "queen of diamonds" has 17
_LONGEST_SHORT_FORM = 3  # as in 10H
_MOST_WORDS_A_CARD = 3


def parse_suit(text: str) -> Suit:
    if text in _SUIT_SIGNS:
        return text
    word = _plain(text).strip()
    if suit := _suits().find(word, is_by_looks=not word.isascii()):
        return suit.means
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
    is_suit_first = len(words[0]) > 1 and _plain(words[0]) in _suits().as_written
    length = 2 if is_suit_first else 1
    return parse_card(" ".join(words[:length]), foreign=foreign), length  # for its error


def how_read(text: str, voice: Voice) -> str:
    """A short form gets a remark if it could be another card, or was read by its looks."""
    spelt, remarks = Voice(voice.lang, CardStyle.SPELT), []
    for word in dict.fromkeys(words_of(text.upper())):
        found = [each for each in _decipherings(word) if each.card in _CARDS and not each.mixed]
        if not found or len(word) > _LONGEST_SHORT_FORM:
            continue
        card, possible = found[0].card, {each.card for each in found}
        possible |= {other for other in DECK if word in _initials(other, voice)}
        others = [other for other in DECK if other in possible - {card}]
        if others or found[0].is_by_looks:
            remarks.append(spelt("spelling.read-as", word=word, card=card))
        if others:
            remarks.append(spelt("spelling.write-it-out", others=others))
    return " ".join(remarks)


def card_words() -> list[str]:
    """A card's name may begin with any of these."""
    return [*_ranks().as_written, *_suits().as_written]


def _initials(card: Card, voice: Voice) -> tuple[str, str]:
    rank, suit = voice.rank(card), voice.suit(suit_of(card))[0].upper()
    return rank + suit, suit + rank


def _is_card(text: str) -> bool:
    return any(not each.mixed for each in _decipherings(text))


def _rank_and_suit(text: str) -> tuple[str, Suit]:
    mixed = None
    for found in _decipherings(text):
        if not found.mixed:
            return found.rank, found.suit
        mixed = mixed or _mixed_card(text, found.card, Voice(found.mixed, CardStyle.LETTERS))
    raise InputError(mixed or Phrase("error.no-card", word=quoted(text)))


class _Deciphering(NamedTuple):
    rank: str
    suit: Suit
    is_by_looks: bool  # a letter was taken for one that looks like it
    mixed: str  # the language of the rank's letter, if that may not stand beside the suit's

    @property
    def card(self) -> Card:
        return self.rank + self.suit


def _decipherings(text: str) -> Iterator[_Deciphering]:
    """The text can be cut into a rank and a suit in these ways. The rank first is the likelier."""
    if text in _CARDS:  # so that no language's words need be loaded
        yield _Deciphering(rank_of(text), suit_of(text), is_by_looks=False, mixed="")
        return
    if _plain(text) in _suits().as_written:  # though Pik ends in a K, and пика in an A
        return
    word = _filling().sub("", _plain(text))
    cuts = range(1, len(word)) if len(word) <= _LONGEST_CARD else ()
    halves = [(word[:cut], word[cut:]) for cut in cuts]
    # Latin letters alone are what they seem.
    is_by_looks = any(char.isalpha() and not char.isascii() for char in word)
    for rank_word, suit_word in halves + [(rank, suit) for suit, rank in halves]:
        rank = _ranks().find(rank_word, is_by_looks=is_by_looks)
        suit = _suits().find(suit_word, is_by_looks=is_by_looks)
        if not (rank and suit):
            continue
        mixed = ""
        if len(rank_word) == 1 and by_looks(suit_word).upper() in SUITS:
            # D beside an English suit letter could be Dame or diamonds, so it is neither.
            latin = _ranks().as_written.get(by_looks(rank_word))
            if latin and latin.lang == ENGLISH:
                rank = latin
            else:
                mixed = rank.lang
        is_as_written = (rank.text, suit.text) == (rank_word, suit_word)
        yield _Deciphering(rank.means, suit.means, not is_as_written, mixed)


def _mixed_card(text: str, card: Card, voice: Voice) -> Phrase:
    language, spelt = voice("language.name-in-english"), voice.card(card)
    return Phrase("error.mixed-card", word=quoted(text), card=card, language=language, spelt=spelt)


def _plain(text: str) -> str:
    return text.translate(_EMOJI_SELECTORS).lower()


class _CardWord(NamedTuple):
    text: str
    means: str  # a rank or a suit
    lang: str


class _Lexicon:
    """A lexicon has the words for ranks, or for suits. Of two alike, the first holds."""

    def __init__(self, words: Iterable[_CardWord]) -> None:
        self.as_written: dict[str, _CardWord] = {}
        self._by_looks: dict[str, _CardWord] = {}
        for word in words:
            self.as_written.setdefault(word.text, word)
            self._by_looks.setdefault(by_looks(word.text), word)

    def find(self, text: str, *, is_by_looks: bool) -> _CardWord | None:
        if text in self.as_written or not is_by_looks:
            return self.as_written.get(text)
        return self._by_looks.get(by_looks(text))


@cache
def _ranks() -> _Lexicon:
    words = [_CardWord(word, rank, ENGLISH) for word, rank in _REFUSED_RANKS.items()]
    for lang, rank in product(languages(), RANKS):
        texts = _printed(lang, f"rank.{rank}") + _printed(lang, f"rank-name.{rank}")
        texts = _with_stand_ins(texts) + _typed(lang, f"rank.{rank}")
        words += [_CardWord(text, rank, lang) for text in texts]
    return _Lexicon(words)


@cache
def _suits() -> _Lexicon:
    words = [_CardWord(sign, suit, ENGLISH) for suit in SUITS for sign in _SUIT_SIGNS[suit]]
    for lang, suit in product(languages(), SUITS):
        texts = _with_stand_ins(_printed(lang, f"suit.{suit}"))
        texts += _printed(lang, f"one-of.{suit}") + _typed(lang, f"suit.{suit}")
        adjectives = product(_typed(lang, f"adjective.{suit}"), _typed(lang, "adjective-endings"))
        words += [_CardWord(text, suit, lang) for text in (*texts, *map("".join, adjectives))]
    return _Lexicon(words)


def _printed(lang: str, name: str) -> list[str]:
    """This entry of cards.yaml has these forms."""
    entries = catalogue.topic(lang, "cards").items()
    return [text.lower() for key, text in entries if key.endswith(f".{name}")]


def _typed(lang: str, name: str) -> list[str]:
    return catalogue.text(lang, f"spelling.{name}").lower().split()


def _with_stand_ins(words: list[str]) -> list[str]:
    return [*words, *map(in_ascii, words)]


@cache
def _idle_words() -> set[str]:
    entries = product(languages(), ("between-cards", "articles"))
    return {word for lang, name in entries for word in _with_stand_ins(_typed(lang, name))}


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
