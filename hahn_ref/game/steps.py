"""What can be done at the table."""

from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True)
class Play:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Pass:
    seat: Seat


Move: TypeAlias = Exchange | Play | Pass
Step: TypeAlias = Deal | Move
