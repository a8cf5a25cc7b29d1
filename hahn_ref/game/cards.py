"""The deck has 36 cards. A card is its name, rank then suit: "6C", "10H", "AS"."""

import sys
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Suit: TypeAlias = str

RANKS = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")  # `rank`: rising, in trumps as in every suit
SUITS = ("C", "D", "H", "S")
DECK: Cards = tuple(sys.intern(rank + suit) for suit in SUITS for rank in RANKS)
HAND_SIZE = 5

_PLACE_IN_DECK = {card: place for place, card in enumerate(DECK)}


def suit_of(card: Card) -> Suit:
    return card[-1]


def rank_of(card: Card) -> str:
    return card[:-1]


def height(card: Card) -> int:
    """A six has height 0 and an ace 8. Compare cards by this: as text, "10" sorts below "9"."""
    return _PLACE_IN_DECK[card] % len(RANKS)


def sort_cards(cards: Iterable[Card]) -> Cards:
    """The cards go by suit, and then rising."""
    return tuple(sorted(cards, key=_PLACE_IN_DECK.__getitem__))
