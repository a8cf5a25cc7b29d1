"""Sets of cards as the bits of an int, for speed: `a & b` are the cards in both.

Bits rise as the deck does, so within a suit a higher bit is a higher card.
"""

from collections.abc import Iterable
from typing import TypeAlias

from hahn_ref.game.cards import DECK, RANKS, SUITS, Card, Cards

CardSet: TypeAlias = int

NO_CARDS: CardSet = 0
JUST: dict[Card, CardSet] = {card: 1 << place for place, card in enumerate(DECK)}


def card_set(cards: Iterable[Card]) -> CardSet:
    found = NO_CARDS
    for card in cards:
        found |= JUST[card]
    return found


ALL_OF = {suit: card_set(rank + suit for rank in RANKS) for suit in SUITS}


def highest(cards: CardSet) -> CardSet:
    """The highest of some cards of one suit."""
    return 1 << cards.bit_length() >> 1


def above(cards: CardSet, suit: CardSet) -> CardSet:
    """The cards of `suit` that are higher than all of that suit among `cards`."""
    return suit & -(1 << (cards & suit).bit_length())


def _holdings(suit: str) -> list[Cards]:
    """Every holding in a suit, at the index that its nine bits spell."""
    holdings: list[Cards] = [()]
    for rank in RANKS:
        holdings += [(*lower, rank + suit) for lower in holdings]
    return holdings


_CLUBS, _DIAMONDS, _HEARTS, _SPADES = map(_holdings, SUITS)


def cards_in(cards: CardSet) -> Cards:
    """By suit, then rising."""
    return (
        _CLUBS[cards & 511]
        + _DIAMONDS[cards >> 9 & 511]
        + _HEARTS[cards >> 18 & 511]
        + _SPADES[cards >> 27]
    )
