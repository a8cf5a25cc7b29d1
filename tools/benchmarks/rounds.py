"""Comparing on a noisy machine: many short rounds, the contestants taking turns."""

from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    least: float | None = None
    most: float | None = None

    def __str__(self):
        shown = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        if self.least is None and self.most is None:
            return f"  {self.what:<58}{shown:>10}"
        met = self.value >= self.least if self.most is None else self.value <= self.most
        goal = f"at least {self.least:g}" if self.most is None else f"at most {self.most:g}"
        return f"  {self.what:<58}{shown:>10}  {goal}: {'met' if met else 'MISSED'}"


def interleaved(rounds, contestants):
    """For each contestant, what it measured in each round."""
    measured = {name: [] for name in contestants}
    for _ in range(max(1, round(rounds))):
        for name, measure in contestants.items():
            measured[name].append(measure())
    return measured


def ratio(ours, theirs):
    return median(one / other for one, other in zip(ours, theirs, strict=True))
