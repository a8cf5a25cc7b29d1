from random import Random

import pytest

from hahn_ref.game import Exchange, Pass, Play
from hahn_tutor.players import LEVELS
from hahn_tutor.players.sampling import play_out, samples
from hahn_tutor.players.search import Effort, candidates, search
from hahn_tutor.players.thumb import rule_of_thumb
from hahn_tutor.work import finished
from tests.tutor.players.tables import after, deals_of_every_reading, stacked, view_after

HASTY = Effort(playouts=6, deals_a_round=2)
HANDS = "KS AH KD 7C 6C", "QS 9H 8H 7H 6H", "9D 8D 7D 6D 6S"


def test_every_level_moves_legally_under_every_reading():
    rng = Random(5)
    for deal in deals_of_every_reading(5):
        for match in deal:
            view, legal = match.view(match.turn), list(match.legal_moves())
            assert list(view.legal_moves()) == legal
            assert rule_of_thumb(view) in legal
        match = rng.choice(deal)
        view = match.view(match.turn)
        assert set(candidates(view, generous=True)) <= set(match.legal_moves())
        assert match.why(finished(search(view, rng, HASTY))).legal


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("script", ["", "-6C,7C - -", "- - - AH 6H"])
def test_changing_the_hidden_cards_changes_no_decision(level, script):
    match = after(stacked(*HANDS), script)
    seat = match.turn
    other = next(samples(match.view(seat), Random(1))).match
    assert other.hands != match.hands
    assert len({finished(LEVELS[level](m.view(seat), Random(7))) for m in (match, other)}) == 1


def test_nobody_moves_out_of_turn():
    assert stacked(*HANDS).view(1).legal_moves() == ()


@pytest.mark.parametrize(
    ("script", "options", "move"),
    [
        ("", {}, Exchange(0, ("6C", "7C", "KD"))),
        ("- - -", {}, Play(0, "AH")),
        ("- - - AH", {}, Play(1, "6H")),
        ("- - - KS", {}, Pass(1)),
        ("- - - KS", {"pass": "deal"}, Play(1, "QS")),
    ],
)
def test_rules_of_thumb(script, options, move):
    assert rule_of_thumb(view_after(stacked(*HANDS, **options), script)) == move


@pytest.mark.parametrize("level", ["rules", "search"])
def test_a_hopeless_hand_sits_out_at_a_full_table(level):
    hands = "6C 7D 8H 9C 10D", "AC KC QC JC 10C", "AD KD QD JD 9D", "AH KH QH JH AS"
    view = view_after(stacked(*hands, **{"pass": "deal"}))
    assert finished(LEVELS[level](view, Random(0))) == Pass(0)


def test_search_does_not_sit_out_when_that_hands_over_the_match():
    match = stacked("6C 7D 8H 9C 10D", "AH KH QH JH 6S", scores=[5, 5], **{"pass": "deal"})
    assert isinstance(finished(search(view_after(match), Random(0))), Exchange)


def value_of_sitting_out(scores, limit):
    match = stacked(*HANDS, scores=scores, pass_limit=limit, **{"pass": "deal"})
    return play_out(after(match, "pass pass"), match.view(0), Random(0)).value


def test_a_pass_that_never_returns_costs_more_but_less_so_near_the_end():
    renewed = value_of_sitting_out([25, 25, 25], "renewed")
    early, late = (value_of_sitting_out([25, 25, score], "match") for score in (25, 8))
    assert early < late < renewed < 0


def test_losing_the_match_costs_more_than_any_pass():
    assert value_of_sitting_out([25, 25, 5], "renewed") < value_of_sitting_out([25] * 3, "match")
