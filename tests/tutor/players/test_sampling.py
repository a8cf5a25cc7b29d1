from itertools import islice
from random import Random
from statistics import fmean

import pytest

from hahn_ref.game import Exchange, Options, suit_of
from hahn_tutor.players.sampling import samples
from tests.tutor.players.tables import (
    after,
    deals_of_every_reading,
    dealt,
    moments,
    stacked,
    view_after,
)


def sampled(view, count):
    return [sample.match for sample in islice(samples(view, Random(0)), count)]


def test_replaying_the_public_moves_on_a_sample_gives_the_same_view():
    """`Sample.match` is that replay, so the engine would refuse a sample that did not fit."""
    rng = Random(3)
    for deal in deals_of_every_reading(3):
        for match in (rng.choice(deal), deal[-1]):
            view = match.view(match.turn)
            assert [other.view(view.seat) for other in sampled(view, 2)] == [view] * 2


def test_samples_fit_where_one_card_excuses_another():
    rng, corner = Random(4), Options(cannot_beat="trump", beat_when_trumped="free")
    for _ in range(15):
        for match in list(moments(dealt(rng, 5, corner), rng))[15::6]:
            view = match.view(match.turn)
            assert {other.view(view.seat) for other in sampled(view, 4)} == {view}


def test_who_followed_low_and_then_showed_a_trump_holds_a_higher_card():
    hands = "10H 9C 9D 8D 7D", "6C 7C 8C 6D 8S", "7H KH JD QD 6S"
    match = stacked(*hands, cannot_beat="trump", beat_when_trumped="free")
    view = view_after(match, "- - - 10H 8S 7H 6C 6S")
    for other in sampled(view, 30):
        assert {"JH", "QH", "KH", "AH"} & set(other.hands[2])


def test_the_turned_card_stays_with_a_dealer_who_keeps_all():
    view = view_after(stacked("10H 10S 9C 9D 8D", "6C 7C 8C 6D 7S"), "- -")
    assert all("7S" in other.hands[1] for other in sampled(view, 30))


def test_a_dealer_who_shows_out_of_trumps_has_discarded_the_turned_card():
    match = stacked("10H 10S 9C 9D 8D", "6C 7C 8C 6D 7S", stock="7D")
    view = after(match, "- -7S 10S 6C").view(0)
    assert {other.view(1).discards for other in sampled(view, 10)} == {("7S",)}


def test_a_dealer_may_have_discarded_the_turned_card_but_seldom_has():
    view = view_after(stacked("10H 10S 9C 9D 8D", "6C 7C 8C 6D 7S"), "- -6C,7C,8C,6D")
    assert fmean("7S" in other.hands[1] for other in sampled(view, 300)) > 0.8
    view = view_after(stacked("10H 10S 9C 9D 8D", "6C 7C 8C 6D 7S"), "- -6C,7C,8C,6D,7S")
    assert all("7S" in other.view(1).discards for other in sampled(view, 10))


def test_before_the_exchange_every_hand_is_as_likely_as_any_other():
    view = view_after(stacked("6C 7C 8C 9C 10C", "6D 7D 8D 9D 10D", "6H 7H 8H 9H 6S"))
    trumps = [sum(suit_of(card) == "S" for card in other.hands[1]) for other in sampled(view, 400)]
    assert fmean(trumps) == pytest.approx(5 * 8 / 30, abs=0.15)


def test_who_keeps_all_five_probably_holds_good_cards():
    view = view_after(stacked("6C 7C 8C 9C 10C", "6D 7D 8D 9D 10D", "6H 7H 8H 9H 6S"), "- - -")
    trumps = [sum(suit_of(card) == "S" for card in other.hands[1]) for other in sampled(view, 100)]
    assert fmean(trumps) > 2


def test_later_players_draw_the_same_cards_whatever_the_viewer_takes():
    view = view_after(stacked("6C 7C 8C 9C 10C", "6H 7H 8H 9H 6S"))
    sample = next(samples(view, Random(0)))
    one, three = (sample.after(Exchange(0, view.hand[:count]), Random(0)) for count in (1, 3))
    assert one.stock[:5] == three.stock[:5]
    assert one.hands[1] == three.hands[1] == sample.match.hands[1]
    assert set(one.hands[0]) - set(view.hand) < set(three.hands[0])
