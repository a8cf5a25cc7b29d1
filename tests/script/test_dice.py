from collections import Counter
from copy import copy
from itertools import permutations

import pytest

from hahn_ref.script.dice import Dice


def shuffled(dice):
    cards = list("abc")
    dice.shuffle(cards)
    return tuple(cards)


@pytest.mark.parametrize(
    ("throw", "results"),
    [
        (lambda dice: dice.randint(3, 7), range(3, 8)),
        (lambda dice: dice.randrange(5), range(5)),
        (lambda dice: dice.choices("abc", k=1)[0], "abc"),
        (lambda dice: tuple(dice.sample("abc", 2)), permutations("abc", 2)),
        (lambda dice: dice.sample(range(22), 5)[-1], range(22)),
        (shuffled, permutations("abc")),
    ],
)
def test_every_result_is_about_as_likely(throw, results):
    dice, results = Dice("a seed"), set(results)
    counts = Counter(throw(dice) for _ in range(400 * len(results)))
    assert set(counts) == results
    assert all(320 < count < 480 for count in counts.values())


def test_a_copy_goes_on_as_the_original_does():
    dice = Dice(1)
    dice.randrange(127)
    assert copy(dice).sample(range(99), 9) == dice.sample(range(99), 9)
