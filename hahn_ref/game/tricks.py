"""A trick, and who takes it."""

from typing import NamedTuple

from hahn_ref.game.cards import DECK, Card, Cards, Suit, suit_of
from hahn_ref.game.cardset import ALL_OF, card_set
from hahn_ref.game.steps import Pass, Play, Seat


class Trick(NamedTuple):
    """A finished trick. In a walkover it has no moves."""

    moves: tuple[Play | Pass, ...]
    winner: Seat


def best_card(trick: Cards, trump: Suit) -> Card:
    """The highest trump; without one, the highest card of the suit led."""
    cards = card_set(trick)
    contenders = cards & ALL_OF[trump] or cards & ALL_OF[suit_of(trick[0])]
    return DECK[contenders.bit_length() - 1]
