"""A score sheet: a column for each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class SheetRow(NamedTuple):
    label: str
    cells: Sequence[str]
    brief: str = ""  # the label on a narrow screen, if it has a shorter one


@dataclass(frozen=True, slots=True)
class Sheet:
    names: Sequence[str]
    deals: Sequence[SheetRow]  # the earliest give way when room is short
    standing: Sequence[SheetRow]
    spoken: str  # the standing in sentences, for the plain mode


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
