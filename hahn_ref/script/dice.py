"""Seeded choices that come out the same in every version of Python."""

from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")

_BITS = 27  # of a roll. The 53 bits of `Random.random` make two rolls, the second a bit short.
_ROLLS = 1 << _BITS
_HALF = _ROLLS // 2
_FLOATS = float(2**53)
_random = Random.random


def in_any_order(items: Iterable[T], rng: Random) -> Iterator[T]:
    """The items are shuffled only as far as they are gone through."""
    left, random = list(items), rng.random
    while left:
        yield left.pop(int(random() * len(left)))


class Dice(Random):
    """Of a seeded generator, Python promises only what `random` gives. All here rests on that.

    The cards of puzzles and of written cases depend on every detail, down to the rolls thrown away.
    """

    def __init__(self, seed: int | str = 0) -> None:
        super().__init__(seed)
        self._spare: list[int] = []

    def getstate(self) -> tuple[Any, ...]:
        return super().getstate(), *self._spare

    def setstate(self, state: tuple[Any, ...]) -> None:
        super().setstate(state[0])
        self._spare = list(state[1:])

    def _roll(self) -> int:
        if self._spare:
            return self._spare.pop()
        first, second = divmod(int(_random(self) * _FLOATS), _HALF)
        self._spare.append(2 * second)
        return first

    def _below(self, limit: int) -> int:
        while (number := self._roll() >> (_BITS - limit.bit_length())) >= limit > 0:
            pass
        return number

    def random(self) -> float:
        drawn, spare = _random(self), self._spare
        if not spare:
            return drawn
        # Two rolls make it: the spare one and the next. They are spelt out here for speed.
        bits, kept = int(drawn * _FLOATS), spare[0]
        spare[0] = bits % _HALF * 2
        return (kept + bits // _HALF / _ROLLS) / _ROLLS

    def randrange(self, *bounds: int) -> int:  # type: ignore[override]
        return self.choice(range(*bounds))

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        return seq[self._below(len(seq))]

    def choices(self, items: Sequence[T], *, k: int) -> list[T]:  # type: ignore[override]
        return [items[int(self.random() * len(items))] for _ in range(k)]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for place in range(len(x) - 1, 0, -1):
            other = self._below(place + 1)
            x[place], x[other] = x[other], x[place]

    def sample(self, items: Sequence[T], k: int) -> list[T]:  # type: ignore[override]
        if k <= 5 and len(items) > 21:  # few of many: draw until there are enough different ones
            drawn: dict[int, T] = {}
            while len(drawn) < k:
                place = self._below(len(items))
                drawn[place] = items[place]
            return list(drawn.values())
        left, taken = list(items), []
        for _ in range(k):
            place = self._below(len(left))
            left[place], left[-1] = left[-1], left[place]
            taken.append(left.pop())
        return taken
