"""The statistical tests: the faulty engines show their power, and these their caution."""

from collections import Counter
from math import comb
from random import Random

import pytest

from hahn_ref.suite.checks.fairness import bias_of_lot, bias_of_shuffle, outlier
from tools.strength.shuffles import byte_modulo


def cut(cards, rng):
    at = rng.randrange(36)
    return bytes(cards[at:] + cards[:at])


def fair(rng):
    return bytes(rng.sample(range(36), 36))


def swapping_with_any_place(rng):
    cards = list(range(36))
    for place in range(36):
        other = rng.randrange(36)
        cards[place], cards[other] = cards[other], cards[place]
    return cut(cards, rng)


def never_swapping_with_itself(rng):
    cards = [rank + 9 * suit for rank in range(9) for suit in (3, 2, 0, 1)]
    for place in range(35, 0, -1):
        other = rng.randrange(place)
        cards[place], cards[other] = cards[other], cards[place]
    return cut(cards, rng)


def findings(shuffle, seed=0, further=0):
    rng = Random(seed)
    by_table = {size: [shuffle(rng) for _ in range(3000)] for size in (2, 3, 4, 5)}
    return bias_of_shuffle(by_table, [shuffle(rng) for _ in range(further)])


def test_a_byte_modulo_the_range_is_caught():
    found = findings(lambda rng: bytes(byte_modulo(rng)), further=54_000)
    assert found[0] == "The shuffle is biased, judging by 66,000 decks."


def test_further_decks_that_come_again_and_again_are_no_bias():
    rng = Random(0)
    decks = [fair(rng) for _ in range(4000)]
    assert bias_of_shuffle({2: decks[:3000]}, decks * 10) == []


@pytest.mark.parametrize("seed", range(3))
def test_a_fair_shuffle_and_lot_pass(seed):
    rng = Random(seed)
    assert findings(fair, seed) == []
    assert bias_of_lot({n: rng.choices(range(n), k=3000) for n in (2, 3, 4, 5)}) == []


@pytest.mark.parametrize("mistake", [swapping_with_any_place, never_swapping_with_itself])
def test_a_cut_does_not_hide_a_classic_mistake(mistake):
    assert findings(mistake)[0].startswith("The shuffle is biased")


@pytest.mark.parametrize("seats", [2, 5])
def test_the_chance_of_a_false_alarm_is_as_stated(seats):
    """Summed exactly over all counts of one seat that would raise it."""
    trials, ways = 3000, 0
    for count in range(trials + 1):
        if outlier(Counter({0: count}), [0], trials, 1 / seats) is not None:
            ways += comb(trials, count) * (seats - 1) ** (trials - count)
    assert 0 < ways * 10**8 < seats**trials


def test_a_lot_that_takes_turns_or_counts_from_one_is_caught():
    assert "1 to the left of the last" in bias_of_lot({3: [0, 1, 2] * 1000})[1]
    assert "numbered from 0" in bias_of_lot({3: Random(0).choices((1, 2, 3), k=3000)})[1]
