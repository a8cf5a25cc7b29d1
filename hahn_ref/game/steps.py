"""Players take these steps at the table, in the order of their seats."""

from collections.abc import Collection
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
    """With short_stock=reshuffle, the earlier discards may be needed. They lie so, top first."""


@dataclass(frozen=True, slots=True)
class Play:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Pass:
    seat: Seat


Move: TypeAlias = Exchange | Play | Pass
Step: TypeAlias = Deal | Move


def round_from(first: Seat, players: int, sitting_out: Collection[Seat] = ()) -> list[Seat]:
    return [seat for seat in (*range(first, players), *range(first)) if seat not in sitting_out]


def round_after(last: Seat, players: int, sitting_out: Collection[Seat] = ()) -> list[Seat]:
    """The round goes from a seat's left to the seat itself, as the exchange does to the dealer."""
    return round_from((last + 1) % players, players, sitting_out)
