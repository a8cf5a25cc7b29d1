"""Other code relies on these things about the duties, so a new duty is held to them."""

from random import Random

import pytest

from hahn_ref.game import DECK, DUTIES, SUITS, Rule, Situation, readings
from hahn_ref.judge.habits import DISPENSABLE
from hahn_ref.script.builder import strictest_readings

READINGS = list(readings({"pass": "card", "pass_limit": "match", "finish": "deal"}))


@pytest.fixture(scope="module")
def turns():
    """With only two suits in play, rare holdings are common."""
    rng, found = Random(0), []
    for _ in range(3000):
        suits = rng.sample(SUITS, 2)
        cards, number = rng.sample([c for c in DECK if c[-1] in suits], 8), rng.randint(1, 5)
        trick = cards[5 : 5 + rng.choice((0, 0, 1, 2, 3))]
        found.append((suits[0], tuple(cards[: 6 - number]), tuple(trick), number))
    return found


def test_the_list_of_duties_has_every_rule_that_decides_a_card(turns):
    rng = Random(0)
    situations = [Situation(*turn, options=rng.choice(READINGS)) for turn in turns]
    deciding = {each.why(card).rule for each in situations for card in each.hand}
    assert deciding - {Rule.FREE_LEAD, Rule.FREE_DISCARD} == set(DUTIES)


def test_the_search_for_habits_knows_that_an_engine_may_lack_any_duty():
    assert set(DUTIES) - set(DISPENSABLE) == {Rule.OVERTRUMP}  # which an option turns off


def test_a_card_that_the_builders_strictest_readings_allow_is_legal_in_every_reading(turns):
    rng, strictest = Random(0), strictest_readings({})
    for turn in turns:
        allowed = set.intersection(*({*Situation(*turn, 0, it).legal_cards()} for it in strictest))
        for reading in rng.sample(READINGS, 4):
            assert allowed <= {*Situation(*turn, 0, reading).legal_cards()}, (turn, reading)
