"""Picks few rows out of many, so that every value, or every pair of values, is in one of them.

Narrow mistakes need two things to coincide, such as a seat and a trick number, far more often
than three. Fifty rows hold all pairs of what would be tens of thousands in full.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import IntEnum
from functools import reduce
from itertools import combinations
from operator import or_
from random import Random
from typing import Generic, TypeVar

Row = TypeVar("Row", bound=tuple[Hashable, ...])


class Depth(IntEnum):
    NONE = 0
    EACH_VALUE = 1
    EACH_PAIR = 2


class Pool(Generic[Row]):
    """Rows to pick from. `also` gives one more thing about a row that must be covered.

    `values` are a row's items, unless some of those stand for several.
    """

    def __init__(
        self,
        rows: Iterable[Row],
        also: Callable[[Row], Hashable] = lambda _: 0,
        values: Callable[[Row], Iterable[Hashable]] = lambda row: row,
    ) -> None:
        self.rows = list(rows)
        self._also, self._values = also, values
        self._traits: dict[Depth, list[int]] = {}
        self._fitting: dict[Callable[[Row], bool], list[int]] = {}
        self._covers: dict[tuple[Depth, str], list[Row]] = {}

    def cover(
        self, depth: Depth, name: str, where: Callable[[Row], bool] | None = None
    ) -> list[Row]:
        """The name seeds the choice, and stands for `where`: the same name, the same rows."""
        if depth is not Depth.NONE and (depth, name) not in self._covers:
            self._covers[depth, name] = self._pick(depth, name, where)
        return self._covers.get((depth, name), [])

    def _pick(self, depth: Depth, seed: str, where: Callable[[Row], bool] | None) -> list[Row]:
        """Goes round the rows again and again, asking less news of a row each time."""
        lot, all_traits = Random(seed).random, self._traits_at(depth)
        indexes = sorted(self._indexes(where), key=lambda _: lot())
        left = {index: all_traits[index] for index in indexes}
        picked, unseen = [], reduce(or_, left.values(), 0)
        wanted = max(map(int.bit_count, left.values()), default=0)
        while unseen:
            for index, traits in left.items():
                if (traits & unseen).bit_count() >= wanted:
                    picked.append(index)
                    unseen &= ~traits
                    if not unseen:
                        break
            wanted = wanted * 3 // 4
        return [self.rows[index] for index in sorted(picked)]

    def _indexes(self, where: Callable[[Row], bool] | None) -> Sequence[int]:
        if where is None:
            return range(len(self.rows))
        if where not in self._fitting:
            self._fitting[where] = [index for index, row in enumerate(self.rows) if where(row)]
        return self._fitting[where]

    def _traits_at(self, depth: Depth) -> list[int]:
        """For each row, the values or pairs that it has, as the bits of an int."""
        if depth not in self._traits:
            bits = _Bits()
            self._traits[depth] = [
                sum(map(bits.__getitem__, combinations(enumerate(self._values(row)), depth)))
                + (bits["also", self._also(row)] if depth is Depth.EACH_PAIR else 0)
                for row in self.rows
            ]
        return self._traits[depth]


class _Bits(dict[Hashable, int]):
    def __missing__(self, trait: Hashable) -> int:
        return self.setdefault(trait, 1 << len(self))
