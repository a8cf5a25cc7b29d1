"""The order of the seats. Dealing, the exchange and every trick go round to the left."""

from collections.abc import Collection

from hahn_ref.game.steps import Seat


def round_from(first: Seat, players: int, sitting_out: Collection[Seat] = ()) -> list[Seat]:
    return [seat for seat in (*range(first, players), *range(first)) if seat not in sitting_out]


def round_after(last: Seat, players: int, sitting_out: Collection[Seat] = ()) -> list[Seat]:
    """From a seat's left to the seat itself. After the dealer, it is the order of the exchange."""
    return round_from((last + 1) % players, players, sitting_out)
