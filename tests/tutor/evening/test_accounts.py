"""Stakes, and who pays whom."""

from collections import Counter
from random import Random

import pytest

from hahn_ref.text.errors import InputError
from hahn_tutor.evening.accounts import MAX_PEOPLE, as_they_stand, fewest_transfers, parse_stake


@pytest.mark.parametrize(
    ("text", "hundredths"),
    [("0.50", 50), ("0,5", 50), (",05", 5), (" 10 ", 1000), ("0", 0), ("0.29", 29), ("1.15", 115)],
)
def test_a_stake_is_read_in_hundredths(text, hundredths):
    assert parse_stake(text) == hundredths


@pytest.mark.parametrize("text", ["", ".", "1,000", "0.125", "-1", "1e3", "nan", "1000000000.01"])
def test_what_is_no_stake(text):
    with pytest.raises(InputError, match="is no stake"):
        parse_stake(text)


@pytest.mark.parametrize(
    ("scores", "stake", "payments"),
    [
        ([20, 23, 30], 50, (650, -150, -500)),
        ([7, 7, 7], 50, (0, 0, 0)),
        ([4, 5, 4], 5, (3, -5, 2)),
    ],
)
def test_a_match_is_settled_by_how_far_each_is_behind(scores, stake, payments):
    assert as_they_stand(scores, stake) == payments


def fewest_by_trial(amounts):
    """The first balance is handed whole to each of the others in turn."""
    first, *rest = [amount for amount in amounts if amount] or [0]
    handed = ([*rest[:i], rest[i] + first, *rest[i + 1 :]] for i in range(len(rest)))
    return min((1 + fewest_by_trial(each) for each in handed), default=0)


def settled_by(transfers):
    received = Counter()
    for payer, payee, amount in transfers:
        assert amount > 0
        received[payer] -= amount
        received[payee] += amount
    return received


def test_paying_the_largest_debt_first_would_take_a_transfer_more():
    balance = {"A": -4, "B": -3, "C": -2, "D": 5, "E": 4}
    assert fewest_transfers(balance) == [("A", "E", 4), ("B", "D", 3), ("C", "D", 2)]


def test_the_transfers_settle_everything_and_none_could_be_spared():
    rng = Random(1)
    for _ in range(150):
        amounts = [rng.randint(-6, 6) for _ in range(rng.randint(1, 6))]
        balance = dict(zip("ABCDEFG", [*amounts, -sum(amounts)], strict=False))
        transfers = fewest_transfers(balance)
        assert settled_by(transfers) == Counter(balance)
        assert len(transfers) == fewest_by_trial(balance.values())


def test_the_largest_evening_is_settled():
    balance = {f"{n}{sign}": n * sign for n in range(1, MAX_PEOPLE // 2 + 1) for sign in (1, -1)}
    assert len(fewest_transfers(balance)) == MAX_PEOPLE // 2
