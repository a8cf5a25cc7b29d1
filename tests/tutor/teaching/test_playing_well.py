"""The simulation bears out what the lessons on playing well claim."""

from functools import cache

import pytest

from hahn_ref.game import Exchange, Pass, Play
from hahn_tutor.coach.advice import BEYOND_NOISE
from hahn_tutor.coach.thinking import Coach
from hahn_tutor.work import finished
from tests.tutor.activities.test_lessons import BY_ID, every_path

STEPS = [(name, place) for name in ("exchange-well", "play-well") for place in range(3)]


@cache
def simulated(name, place):
    step, question = list(every_path(BY_ID[name].steps))[place]
    return step, finished(Coach(seed=1).advise(question.table.view))


@pytest.mark.parametrize(("name", "place"), STEPS)
def test_the_right_answer_beats_every_other_beyond_noise(name, place):
    step, advice = simulated(name, place)
    best, *others = advice.ranked
    assert step.goal(advice.view, best.move)
    assert all(other.loss.exceeds(BEYOND_NOISE) for other in others)


def test_a_hand_of_low_cards_all_but_surely_crows_and_five_new_ones_once_in_three():
    _, advice = simulated("exchange-well", 1)
    assert advice.of(Exchange(0)).crow_risk > 0.9
    assert advice.best.crow_risk == pytest.approx(1 / 3, abs=0.08)


def test_among_four_five_new_cards_crow_nearly_every_other_time_and_add_points():
    _, advice = simulated("exchange-well", 2)
    all_five = advice.of(Exchange(0, advice.view.hand))
    assert all_five.crow_risk == pytest.approx(0.45, abs=0.08)
    assert all_five.change > 0


def test_without_the_king_the_crow_is_all_but_sure():
    assert simulated("play-well", 0)[1].of(Play(0, "KH")).crow_risk > 0.9


def test_passing_up_a_certain_trick_risks_the_crow():
    _, advice = simulated("play-well", 1)
    assert advice.best.crow_risk == 0
    assert advice.of(Pass(0)).crow_risk > 0.05


def test_the_saved_king_most_likely_brings_a_second_trick():
    _, advice = simulated("play-well", 2)
    assert advice.of(Play(0, "KH")).change - advice.best.change > 0.7
