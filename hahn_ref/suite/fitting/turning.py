"""Turning the table: everyone moves so many seats to the left, and the game stays the same."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from hahn_ref.game import Deal, Step
from hahn_ref.game.fields import SHAPES, Setup, Shape
from hahn_ref.script.case import Attempt, Line

T = TypeVar("T")


def turned(by_seat: Sequence[T], by: int) -> tuple[T, ...]:
    cut = -by % len(by_seat)
    return (*by_seat[cut:], *by_seat[:cut])


def turned_setup(setup: Setup, by: int) -> Setup:
    return replace(
        setup,
        dealer=(setup.dealer + by) % setup.players,
        scores=setup.scores and turned(setup.scores, by),
        passes=setup.passes and turned(setup.passes, by),
    )


def turned_step(step: Step, by: int, players: int) -> Step:
    """A deck is dealt from the dealer's left, so it turns with the dealer."""
    return step if isinstance(step, Deal) else replace(step, seat=(step.seat + by) % players)


def turned_line(line: Line, by: int, players: int) -> Line:
    if isinstance(line, Attempt):
        return line._replace(step=turned_step(line.step, by, players))
    fields = line.fields.items()
    return line._replace(fields={k: _turned_field(SHAPES[k], v, by, players) for k, v in fields})


def _turned_field(shape: Shape, value: Any, by: int, players: int) -> Any:
    if shape is Shape.SEAT:
        return (value + by) % players
    if shape is Shape.SEATS:
        return sorted((seat + by) % players for seat in value)
    if shape is Shape.NUMBERS or shape is Shape.HANDS:
        return list(turned(value, by))
    return value
