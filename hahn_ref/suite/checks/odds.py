"""Tests of counts against chance, each of which wrongs a fair engine at most once in 10^8 runs.

A run makes fewer than 40 of them, which keeps its false alarms under one in a million.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import log, sqrt
from typing import TypeVar

_SURPRISE = log(1e8)

# Counts that share a deck are not independent, and vary together by up to 1 + 2/35 of what
# independent ones would.
_MOST_VARIANCE = 1.1

Cell = TypeVar("Cell", bound=Hashable)


def _surprise(count: int, trials: int, chance: float) -> float:
    """Chernoff's bound: a count this far out has a chance of at most exp(-surprise)."""
    parts = ((count, trials * chance), (trials - count, trials * (1 - chance)))
    return sum(seen * log(seen / expected) for seen, expected in parts if seen)


def outlier(
    counts: Counter[Cell], cells: Iterable[Cell], trials: int, chance: float
) -> Cell | None:
    """The cell that is too far from `trials * chance` to be luck, if there is one."""
    by_count = sorted(cells, key=counts.__getitem__)
    extreme = max(by_count[0], by_count[-1], key=lambda c: _surprise(counts[c], trials, chance))
    beyond_luck = _SURPRISE + log(2 * len(by_count))
    return extreme if _surprise(counts[extreme], trials, chance) > beyond_luck else None


def is_uneven(counts: Counter[Cell], cells: Iterable[Cell], trials: int, chance: float) -> bool:
    """Many cells each a little off: chi-squared, against the bound of Laurent and Massart."""
    expected = trials * chance
    terms = [(counts[cell] - expected) ** 2 / expected for cell in cells]
    mean, tail = len(terms) * (1 - chance), _MOST_VARIANCE * _SURPRISE
    return sum(terms) > mean + 2 * sqrt(mean * tail) + 2 * tail


def mean_is_above_one(values: Sequence[float]) -> bool:
    """For values that are exponential with mean 1, or have a lighter tail: Chernoff's bound."""
    mean = sum(values) / len(values)
    return mean > 1 and len(values) * (mean - 1 - log(mean)) > _SURPRISE
