"""Decks that come twice: what luck allows, and what it does not."""

from math import comb, exp, factorial
from random import Random

from hahn_ref.suite.checks import fairness


def decks(count, seed=0):
    rng = Random(seed)
    return [bytes(rng.sample(range(36), 36)) for _ in range(count)]


DECKS = decks(600)


def chance_of_at_least(coincidences, among):
    """With a 32-bit seed for each deck. Their number follows Poisson's law."""
    mean = comb(among, 2) / 2**32
    return sum(exp(-mean) * mean**k / factorial(k) for k in range(coincidences, 40))


def test_up_to_three_repeated_decks_earn_a_remark_and_no_failure():
    sample = [*DECKS, *(deck for pair in zip(DECKS[:3], decks(3, 1), strict=True) for deck in pair)]
    assert list(fairness.beyond_luck(sample)) == []
    assert "32-bit seed" in fairness.by_luck(sample)[0]
    assert list(fairness.beyond_luck([*sample, DECKS[9]])) != []
    assert fairness.by_luck(DECKS) == []


def test_a_cut_does_not_make_another_deck():
    assert fairness.repeated([DECKS[0], DECKS[1], DECKS[0][7:] + DECKS[0][:7]]) == [2]


def test_a_generator_that_meets_an_old_state_is_unlucky_once():
    assert list(fairness.beyond_luck([*DECKS[:500], *DECKS[100:600]])) == []


def test_one_that_is_seeded_alike_for_each_request_fails():
    assert list(fairness.beyond_luck(DECKS[:500] * 24)) == [
        "only 500 of them differ by more than a cut"
    ]


def test_a_32_bit_seed_raises_false_alarms_as_seldom_as_is_stated():
    assert chance_of_at_least(fairness._TOO_MANY_COINCIDENCES, 12_000) < 1e-8
    assert chance_of_at_least(fairness._TOO_MANY_REPEATS, 66_000) < 1e-9
