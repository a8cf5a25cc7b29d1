"""Picks few combinations out of many, so that every pair of values is in one of them.

A narrow mistake needs two things to coincide, such as a seat and a trick, far more often than
three. Forty combinations hold all the pairs of what would be millions in full.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any, NamedTuple, Self, TypeAlias

Rows: TypeAlias = int  # some rows of a pool, with a bit for each
Column: TypeAlias = Callable[[Any], Hashable]  # gives a row's value


class Pool(NamedTuple):
    """Rows, of which a combination has one. A row that is there twice is picked more often."""

    rows: Sequence[Any]
    columns: Mapping[str, list[Rows]]  # for each value in a column, the rows that have it
    allowed: Rows
    musts: Collection[Rows] = ()  # one row of each of these is picked, whatever goes with it

    @classmethod
    def of(cls, rows: Sequence[Any], **columns: Column) -> Self:
        by_value = {name: grouped(rows, column) for name, column in columns.items()}
        return cls(rows, by_value, (1 << len(rows)) - 1)

    @classmethod
    def of_values(cls, name: str, values: Sequence[Hashable]) -> Self:
        return cls.of(values, **{name: lambda value: value})

    def where(self, fits: Callable[[Any], object]) -> Self:
        digits = ["1" if fits(row) else "0" for row in reversed(self.rows)]
        return self._replace(allowed=self.allowed & int("".join(digits), 2))


def grouped(rows: Sequence[Any], column: Column) -> list[Rows]:
    groups: dict[Hashable, Rows] = defaultdict(int)
    for place, row in enumerate(rows):
        groups[column(row)] |= 1 << place
    return list(groups.values())


Pair: TypeAlias = tuple[int, Rows, int, Rows]  # for each value, its pool and the rows that have it


def cover(pools: Sequence[Pool], seed: str, ignoring: Collection[str] = ()) -> Iterator[list[Any]]:
    """Each combination takes on as many of the pairs that are still missing as go together."""
    if not all(pool.allowed for pool in pools):
        return
    rng = Random(seed)
    missing = _pairs(pools, ignoring, rng)
    while missing:
        left, still_missing = [pool.allowed for pool in pools], []
        for pair in missing:
            one, these, other, those = pair
            if left[one] & these and left[other] & those:
                left[one] &= these
                left[other] &= those
            else:
                still_missing.append(pair)
        missing = still_missing
        yield [pool.rows[_any_of(rows, rng)] for pool, rows in zip(pools, left, strict=True)]


def _pairs(pools: Sequence[Pool], ignoring: Collection[str], rng: Random) -> list[Pair]:
    """The rare pairs come first, as the common ones fit in anywhere."""
    values = [
        (number, name, rows, rows.bit_count() / pool.allowed.bit_count())
        for number, pool in enumerate(pools)
        for name, column in pool.columns.items()
        for every_row in column
        if name not in ignoring and (rows := every_row & pool.allowed)
    ]
    lot, pairs = rng.random, dict[float, Pair]()
    for first, second in combinations(values, 2):
        (one, name, these, share), (other, other_name, those, other_share) = first, second
        if one != other:
            pairs[share * other_share * (1 + lot())] = one, these, other, those
        elif name != other_name and (both := these & those):
            pairs[share * other_share * lot()] = one, both, one, both
    musts = [
        (number, rows, number, rows)
        for number, pool in enumerate(pools)
        for rows in pool.musts
        if rows & pool.allowed
    ]
    return musts + [pairs[rarity] for rarity in sorted(pairs)]


def _any_of(rows: Rows, rng: Random) -> int:
    """The place of one of the rows: the last below a random place, or else the very last."""
    below = rows & (2 << int(rng.random() * rows.bit_length())) - 1
    return (below or rows).bit_length() - 1
