"""A trick, and who takes it."""

from typing import NamedTuple

from hahn_ref.game.cards import Card, Cards, Suit
from hahn_ref.game.cardset import ALL_OF, WHOLE_SUIT_OF, CardSet, card_set, cards_in, highest
from hahn_ref.game.steps import Pass, Play, Seat


class Trick(NamedTuple):
    """A finished trick. In a walkover it has no moves."""

    moves: tuple[Play | Pass, ...]
    winner: Seat


def taking_card(trick: CardSet, led: CardSet, trumps: CardSet) -> CardSet:
    """`trick-winner`: the highest trump; without one, the highest card of the suit led."""
    is_trumped = trick & trumps
    return highest(trick & trumps if is_trumped else trick & led)


def best_card(trick: Cards, trump: Suit) -> Card:
    """The card that takes the trick as it lies."""
    return cards_in(taking_card(card_set(trick), WHOLE_SUIT_OF[trick[0]], ALL_OF[trump]))[0]
