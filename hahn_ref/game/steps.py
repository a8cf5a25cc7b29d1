"""What can be done at the table."""

from dataclasses import dataclass, field
from typing import TypeAlias

from hahn_ref.game.cards import Card, Cards

Seat: TypeAlias = int  # from 0; the left of seat s is s + 1, wrapping round


@dataclass(frozen=True, slots=True)
class Deal:
    deck: Cards  # after shuffle and cut, top card first


@dataclass(frozen=True, slots=True)
class Exchange:
    seat: Seat
    cards: Cards = ()  # the discards; none to stand pat
    restock: Cards = field(default=(), repr=False)
    """With short_stock=reshuffle: the earlier discards as shuffled, top first, if needed."""


@dataclass(frozen=True, slots=True)
class Play:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Pass:
    seat: Seat


Move: TypeAlias = Exchange | Play | Pass
Step: TypeAlias = Deal | Move
