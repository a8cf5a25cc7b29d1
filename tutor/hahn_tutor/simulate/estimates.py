"""Figures with their 95% intervals."""

from collections.abc import Sequence
from math import ceil, floor, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """An end of the interval is infinite where the data set no bound."""

    value: float
    low: float
    high: float


def share(hits: int, total: int) -> Estimate:
    """Wilson's interval, which holds up at none and at all."""
    middle = (hits + _Z**2 / 2) / (total + _Z**2)
    half = _Z * sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(hits / total, max(0.0, middle - half), min(1.0, middle + half))


def rate(amounts: Sequence[float], counts: Sequence[int]) -> Estimate:
    """The sum of the amounts over the sum of the counts, as points over deals.

    Only the pairs are taken to be independent: the deals of one match are not.
    """
    size, value = len(counts), sum(amounts) / sum(counts)
    if size < 2:
        return Estimate(value, -inf, inf)
    squares = sum((amount - value * n) ** 2 for amount, n in zip(amounts, counts, strict=True))
    half = _student(size - 1) * sqrt(squares * size / (size - 1)) / sum(counts)
    return Estimate(value, value - half, value + half)


def mean(values: Sequence[float]) -> Estimate:
    return rate(values, [1] * len(values))


def quantile(values: Sequence[float], part: float) -> Estimate:
    """The least value that this part of them do not exceed; the interval is read off the ranks."""
    ordered = [-inf, *sorted(values), inf]
    size = len(values)
    half = _Z * sqrt(size * part * (1 - part))
    low, high = max(0, floor(size * part - half)), min(size + 1, ceil(size * part + half) + 1)
    return Estimate(ordered[ceil(size * part)], ordered[low], ordered[high])


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: from the table, then by a series that is within 1%."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
