"""The shuffle and the lot. The caller brings the generator, and so the seed."""

from typing import TYPE_CHECKING

from hahn_ref.game.cards import DECK, Cards
from hahn_ref.game.steps import Seat

if TYPE_CHECKING:
    from random import Random


def shuffled_deck(rng: "Random") -> Cards:
    """`shuffle`: the deck after shuffle and cut, every order as likely as any other."""
    # Each card draws one lot: as fair as `rng.shuffle`, and twice as fast. Beware of the look-alike
    # that draws anew for each comparison, which is biased.
    lot = rng.random
    cards = sorted(DECK, key=lambda _: lot())
    cut = rng.randrange(1, len(cards))
    return tuple(cards[cut:] + cards[:cut])


def draw_dealer(players: int, rng: "Random") -> Seat:
    """`first-dealer`: by lot."""
    return rng.randrange(players)
