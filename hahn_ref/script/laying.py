"""A trick that is being laid card by card, by players whose hands are only partly known."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from hahn_ref.game import DECK, Card, Options
from hahn_ref.game.cardset import (
    ALL_CARDS,
    NO_CARDS,
    SET_OF,
    WHOLE_SUIT_OF,
    CardSet,
    card_set,
    highest,
)
from hahn_ref.game.course import taking_card
from hahn_ref.game.duties import duties, narrowed


class OpenTrick(NamedTuple):
    number: int
    trumps: CardSet
    cards: CardSet = NO_CARDS
    """Only those that bear on what follows: the best of the suit led, and the best trump."""
    led: CardSet = NO_CARDS

    def after(self, card: Card) -> "OpenTrick":
        cards, led = self.cards | SET_OF[card], self.led or WHOLE_SUIT_OF[card]
        best = highest(cards & led) | highest(cards & self.trumps)
        return OpenTrick(self.number, self.trumps, best, led)

    def allows(self, card: Card, others: CardSet, readings: Sequence[Options]) -> bool:
        """Whether the card may be played by someone who also holds certain others."""
        hand = others | SET_OF[card]
        for reading in readings:
            owed = duties(hand, self.cards, self.led, self.trumps, self.number, reading)
            if not SET_OF[card] & narrowed(hand, owed):
                return False
        return True

    def takers(self) -> CardSet:
        """The cards that would take it as it lies."""
        if not self.cards:
            return ALL_CARDS
        return _takers(taking_card(self.cards, self.led, self.trumps), self.led, self.trumps)


@cache
def _takers(best: CardSet, led: CardSet, trumps: CardSet) -> CardSet:
    return card_set(card for card in DECK if taking_card(best | SET_OF[card], led, trumps) != best)
