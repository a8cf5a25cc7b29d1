"""The shuffle and the lot go by chance. The caller brings the generator, and so the seed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hahn_ref.game.cards import DECK, Cards
from hahn_ref.game.match import Match
from hahn_ref.game.steps import Exchange, Seat, Step

if TYPE_CHECKING:
    from random import Random


def shuffled_deck(rng: "Random") -> Cards:
    """`shuffle`: after shuffle and cut, every order of the deck is as likely as any other."""
    # Each card draws one lot: as fair as `rng.shuffle`, and twice as fast. Beware of the look-alike
    # that draws anew for each comparison, which is biased.
    lot = rng.random
    cards = sorted(DECK, key=lambda _: lot())
    cut = rng.randrange(1, len(cards))
    return tuple(cards[cut:] + cards[:cut])


def with_restock(match: Match, step: Step, rng: "Random") -> Step:
    """A step that needs the earlier discards, and does not bring them, gets them shuffled."""
    if isinstance(step, Exchange) and not step.restock and (pile := match.restock_for(step)):
        return replace(step, restock=tuple(rng.sample(pile, len(pile))))
    return step


def draw_dealer(players: int, rng: "Random") -> Seat:
    """`first-dealer`: the lot decides."""
    return rng.randrange(players)
