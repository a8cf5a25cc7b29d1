"""A set of cards is the bits of an int, for speed: `a & b` are the cards in both.

Bits rise as the deck does, so within a suit a higher bit is a higher card.
"""

import sys
from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from hahn_ref.game.cards import DECK, RANKS, SUITS, Card, suit_of

CardSet: TypeAlias = int
T = TypeVar("T")

NO_CARDS: CardSet = 0
SET_OF: dict[Card, CardSet] = {card: 1 << place for place, card in enumerate(DECK)}


def card_set(cards: Iterable[Card]) -> CardSet:
    found = NO_CARDS
    for card in cards:
        found |= SET_OF[card]
    return found


ALL_CARDS = card_set(DECK)
ALL_OF = {suit: card_set(rank + suit for rank in RANKS) for suit in SUITS}
ALL_OF |= {rank: card_set(rank + suit for suit in SUITS) for rank in RANKS}
WHOLE_SUIT_OF = {card: ALL_OF[suit_of(card)] for card in DECK}


def holds(hand: CardSet, card: Card) -> bool:
    """Nobody holds a card that is foreign to the deck."""
    return card in SET_OF and hand & SET_OF[card] != NO_CARDS


def how_many(cards: CardSet) -> int:
    return cards.bit_count()


def highest(cards: CardSet) -> CardSet:
    """The cards must be of one suit. The highest of 7H and QH is QH."""
    return 1 << cards.bit_length() >> 1


def above(cards: CardSet, suit: CardSet) -> CardSet:
    """These cards of `suit` are higher than all of that suit among `cards`.

    Above 7H, QH and AS are, in hearts, KH and AH; and in clubs, all of them.
    """
    return suit & -(1 << (cards & suit).bit_length())


def lister(thing_for: Callable[[Card], T]) -> Callable[[CardSet], tuple[T, ...]]:
    """A lister gives a thing for each card of a set, by suit and then rising.

    It looks up each suit's nine bits in a table of all the holdings in that suit.
    """
    tables: list[list[tuple[T, ...]]] = [[()] for _ in SUITS]
    for holdings, suit in zip(tables, SUITS, strict=True):
        for rank in RANKS:
            thing = (thing_for(rank + suit),)
            holdings += [lower + thing for lower in holdings]
    clubs, diamonds, hearts, spades = tables

    def listed(cards: CardSet) -> tuple[T, ...]:
        return (
            clubs[cards & 511]
            + diamonds[cards >> 9 & 511]
            + hearts[cards >> 18 & 511]
            + spades[cards >> 27]
        )

    return listed


cards_in = lister(sys.intern)
