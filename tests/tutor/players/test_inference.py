from itertools import combinations
from random import Random

import pytest

from hahn_ref.game import DECK, RANKS, Rule
from hahn_tutor.players.inference import clues, fits, latest_clues, possible_cards, turns
from tests.tutor.players.tables import after, deals_of_every_reading, stacked, view_after

CORNER = {"cannot_beat": "trump", "beat_when_trumped": "free"}


def suit(letter, *but):
    return tuple(rank + letter for rank in RANKS if rank not in but)


def revealed(view):
    return {clue.rule: clue.lacks for clue in latest_clues(view)}


@pytest.mark.parametrize(
    ("hand", "script", "options", "lacks"),
    [
        (
            "6C 7C 8C 6D 7S",
            "10H 7S",
            {},
            {Rule.FOLLOW_SUIT: suit("H", "10")},
        ),
        ("7H 7C 8C 6D 7S", "10H 7H", {}, {Rule.MUST_BEAT: ("JH", "QH", "KH", "AH")}),
        ("JH 7C 8C 6D 7S", "10H JH", {}, {}),
        ("6C 7C 8C 6D QS", "10S QS", {}, {Rule.HIGHEST_TRUMP: ("KS", "AS")}),
        ("6C 7C 8C 6D QS", "10S QS", {"trump_lead": "higher"}, {}),
        (
            "7H 7C 8C 6D 7S",
            "10H 7S",
            {"cannot_beat": "trump"},
            {Rule.FOLLOW_SUIT: ("JH", "QH", "KH", "AH")},
        ),
        ("6C 7C 8C 6D 7S", "10H", {}, {Rule.ACE_LEAD: ("AS",)}),
        ("6C 7C 8C 6D 7S", "10H pass", {}, {Rule.ACE_LEAD: ("AS",)}),  # still of the lead
    ],
)
def test_a_card_reveals_what_would_have_forbidden_it(hand, script, options, lacks):
    match = stacked("10H 10S 9C 9D 8D", hand, **options)
    assert revealed(view_after(match, f"- - {script}")) == lacks


def test_a_discard_reveals_two_voids():
    match = stacked("10H 10S 9C 9D 8D", "6C 7C 8C 6D 7D", "AH KH QH JH 6S")
    assert revealed(view_after(match, "- - - 10H 6C")) == {
        Rule.FOLLOW_SUIT: suit("H", "10"),
        Rule.MUST_TRUMP: suit("S"),
    }


def test_following_low_in_the_corner_rules_out_no_card_but_some_hands():
    match = stacked("10H 9C 9D 8D 7D", "6C 7C 8C 6D 8S", "7H KH JC QC 6S", **CORNER)
    view = after(match, "- - - 10H 8S 7H").view(0)
    own_turns = [turn for turn in turns(view) if turn.seat == 2]
    assert clues(view, 2) == []
    assert fits(view, own_turns, ("JC", "QC", "KC", "AC"))
    assert not fits(view, own_turns, ("JC", "QC", "KC", "6S"))
    assert fits(view, own_turns, ("JC", "QC", "KH", "6S"))


def test_in_the_corner_a_trump_is_ruled_out_when_no_higher_card_could_excuse_it():
    match = stacked("AH 9C 9D 8D 7D", "6C 7C 8C 6D 8S", "7H KH JC QC 6S", stock="KC", **CORNER)
    assert revealed(view_after(match, "- - -6S AH 8S 7H")) == {Rule.MUST_TRUMP: suit("S", "8")}


@pytest.mark.parametrize(
    ("exchange", "may_hold"), [("-", True), ("-6C", True), ("-6C,7C,8C,6D,7S", False)]
)
def test_only_the_dealer_can_hold_the_turned_card(exchange, may_hold):
    match = stacked("10H 10S 9C 9D 8D", "AH KH QH JH 6S", "6C 7C 8C 6D 7S")
    view = view_after(match, f"- - {exchange}")
    assert ("7S" in possible_cards(view, 2)) == may_hold
    assert "7S" not in possible_cards(view, 1)


def test_the_true_hands_are_never_ruled_out():
    for deal in deals_of_every_reading(1):
        for match in deal[-1::-9]:
            view = match.view(match.turn)
            for seat, hand in enumerate(match.hands):
                assert fits(view, [turn for turn in turns(view) if turn.seat == seat], hand)
                assert seat == view.seat or set(hand) <= set(possible_cards(view, seat))


def test_no_hand_with_a_card_that_is_ruled_out_would_have_fitted():
    rng, checked = Random(2), 0
    for deal in deals_of_every_reading(2):
        view = rng.choice(deal).view(0)
        unplayed = [card for card in DECK if card not in {turn.card for turn in turns(view)}]
        for clue in latest_clues(view):
            card = rng.choice(clue.lacks)
            others = [other for other in unplayed if other != card]
            for rest in combinations(others, min(1, view.hand_sizes[clue.turn.seat] - 1)):
                assert not fits(view, [clue.turn], (card, *rest))
                checked += 1
    assert checked > 1000
