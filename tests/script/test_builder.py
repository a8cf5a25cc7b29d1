from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hahn_ref.game import STANDARD, SUITS, Match, Pass, Play, readings
from hahn_ref.script.builder import build, build_deal, strictest_readings
from hahn_ref.script.position import Impossible, Position


def reached(position, steps, reading=STANDARD):
    match = Match.start(position.players, position.dealer, options=reading)
    for step in steps:
        match = match.apply(step)
    return match


@given(st.data(), st.integers(2, 5), st.sampled_from(SUITS), st.integers(0, 999))
def test_tricks_go_to_whom_they_should(data, players, trump, seed):
    seats = st.integers(0, players - 1)
    winners = tuple(data.draw(st.lists(seats, max_size=5)))
    position = Position(players, data.draw(seats), trump, winners=winners, exchanged={0: seed % 6})
    view = reached(position, build(position, Random(seed), [STANDARD])).view(0)
    assert tuple(trick.winner for trick in view.finished) == winners
    assert (view.trump, len(view.discards)) == (trump, seed % 6)


def test_the_steps_are_legal_under_every_reading_that_is_left_open():
    position = Position(
        4,
        dealer=0,
        trump="H",
        hands={0: ("7S", "KS", "6H")},
        trick=(Play(1, "9S"), Pass(2), Play(3, "QS")),
        winners=(None, 1),
    )
    steps = build(position, Random(0), strictest_readings({"pass": "card"}))
    for reading in readings({"pass": "card"}):
        match = reached(position, steps, reading)
        assert (match.turn, match.trick, match.hands[0]) == (0, ("9S", "QS"), ("6H", "7S", "KS"))


def test_a_dealer_without_trumps_has_discarded_the_turned_one():
    position = Position(2, 1, "H", {1: ("6C", "7C", "8C", "9C", "10C")}, turned="AH", stock=("KD",))
    match = reached(position, build(position, Random(0), [STANDARD]))
    assert (match.view(1).discards, match.stock[0]) == (("AH",), "KD")
    with pytest.raises(Impossible, match="must hold the trump"):
        build_deal(position, Random(0))


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"hands": {0: ("6C",), 1: ("6C",)}}, "6C is in two places"),
        ({"hands": {0: ("AH",)}, "trick": (Play(0, "6C"),)}, "may not play 6C"),
        ({"hands": {0: ("AH",)}, "winners": (0,)}, "trick 1 cannot have gone to seat 0"),
        ({"trick": (Play(1, "6C"),)}, "it is seat 0's lead"),
        ({"trick": (Pass(0),)}, "the leader may not pass"),
        ({"turned": "AS"}, "not of the trump suit"),
    ],
)
def test_what_cannot_be_built_has_a_reason(details, reason):
    with pytest.raises(Impossible, match=reason):
        build(Position(3, 2, "H", **details), Random(0), [STANDARD], drafts=5)
