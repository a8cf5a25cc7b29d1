from random import Random

import pytest

from hahn_ref.game import STANDARD
from hahn_ref.game.fields import Setup, state_of
from hahn_ref.protocol.messages import FIXABLE
from hahn_ref.suite.fitting.routes import route_to, turned_setup, within_reach


def assert_leads_there(setup, reading, fixed):
    route = route_to(setup, reading, fixed)
    match = route.setup.start(reading)
    for step in route.earlier_steps:
        match = match.apply(step)
    assert state_of(match) == state_of(turned_setup(setup, route.turned_by).start(reading))
    for name in fixed:
        assert getattr(route.setup, name) == getattr(Setup(setup.players), name)
    return route


@pytest.mark.parametrize(("start", "crow"), [(25, 5), (15, 10), (25, 0), (12, 100)])
def test_one_player_is_brought_near_the_end_and_the_others_keep_their_distances(start, crow):
    rng = Random(start + crow)
    for players in (2, 3, 4, 5) * 4:
        values = {"pass": rng.choice(("card", "deal")), "pass_limit": "match"}
        reading = STANDARD.changed({"start": start, "crow": crow, **values})
        scores = (rng.randint(1, 5), *(rng.randint(20, 22) for _ in range(players - 1)))
        passes = tuple(rng.randint(0, 2) for _ in scores) if start == 25 else None
        fixed = [name for name in FIXABLE if name == "scores" or rng.random() < 0.7]
        like = within_reach(Setup(players, players - 1, 7, scores, passes), reading, fixed)
        moved = [now - then for now, then in zip(like.scores, scores, strict=True)]
        assert moved[0] == 0
        assert len(set(moved[1:])) == 1
        assert len(assert_leads_there(like, reading, fixed).deals) <= 20


def test_the_way_is_as_short_as_the_points_allow():
    """From 25 each to 1 and 9 are 40 tricks."""
    assert len(assert_leads_there(Setup(2, 1, scores=(1, 9)), STANDARD, FIXABLE).deals) == 8


def test_a_match_from_the_highest_start_is_brought_to_its_end():
    reading = STANDARD.changed({"start": 1000})
    like = within_reach(Setup(2, scores=(1, 30)), reading, FIXABLE)
    assert len(assert_leads_there(like, reading, FIXABLE).deals) == 200


@pytest.mark.parametrize(
    ("setup", "values"),
    [
        (Setup(3, scores=(1, 25, 25)), {}),  # the sum is always a multiple of five
        (Setup(2, scores=(30, 30)), {}),  # and with two players it never rises
        (Setup(3, passes=(1, 0, 0)), {}),  # the count is renewed
        (Setup(2, passes=(1, 1)), {"pass": "deal"}),  # one of them played the last deal
        (Setup(2, scores=(1, 2)), {"start": 1}),
    ],
)
def test_what_no_match_comes_to_has_no_route(setup, values):
    assert route_to(setup, STANDARD.changed(values), FIXABLE) is None


def test_counts_are_reached_by_sitting_out_even_where_scores_can_be_given():
    setup, reading = Setup(3, 2, scores=(1, 25, 25), passes=(2, 0, 1)), {"pass": "deal"}
    assert len(assert_leads_there(setup, STANDARD.changed(reading), ["passes"]).deals) == 2


def test_nothing_changes_where_nothing_is_fixed():
    setup = Setup(3, 2, 7, (1, 25, 25), (2, 0, 1))
    route = route_to(within_reach(setup, STANDARD, ()), STANDARD, ())
    assert (route.setup, route.deals, route.turned_by) == (setup, (), 0)
