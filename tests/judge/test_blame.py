"""Blame needs a moment and a state, and neither a case nor an engine."""

import pytest

from hahn_ref.game import DECK, Deal, Exchange, Match, Options, Play, Rule
from hahn_ref.game.events import walk
from hahn_ref.game.fields import state_of
from hahn_ref.judge.judging import Judge
from hahn_ref.script.decks import stacked_deck


@pytest.fixture(scope="module")
def moments():
    """A deal for two, up to the end of its first trick."""
    found = list(walk(Match.start(2), [Deal(DECK), Exchange(1), Exchange(0)]))
    for _ in range(2):
        match = found[-1].after
        found.append(found[-1].then(Play(match.turn, match.legal_cards[0])))
    return dict(zip(("deal", "pat", "last pat", "lead", "follow"), found, strict=True))


def blamed(moment, match, **wrong):
    state = state_of(match) | wrong
    judge = Judge(moment.before if moment else match, omits=())
    found = judge.step(moment, False, state) if moment else judge.start(state, has_scores=False)
    return found[0].rule


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ("deal", Rule.EXCHANGE_ORDER),
        ("pat", Rule.EXCHANGE_ORDER),
        ("last pat", Rule.FIRST_LEAD),
        ("lead", Rule.TURN),
        ("follow", Rule.WINNER_LEADS),
    ],
)
def test_a_wrong_turn_is_blamed_by_what_has_just_happened(moments, step, rule):
    moment = moments[step]
    assert blamed(moment, moment.after, turn=1 - moment.after.turn) is rule


def test_a_field_may_have_one_rule_at_the_setup_and_another_later(moments):
    deal = moments["deal"]
    assert blamed(None, deal.before, dealer=1) is Rule.FIRST_DEALER
    assert blamed(deal, deal.after, dealer=1) is Rule.NEXT_DEALER


def test_a_cause_is_blamed_before_its_effects(moments):
    deal = moments["deal"]
    other = "H" if deal.after.trump != "H" else "S"
    assert blamed(deal, deal.after, scores=[0, 0], turn=0, trump=other) is Rule.TRUMP


def test_a_leaders_duty_in_the_wrong_trick_is_blamed_on_that_duty():
    """The dealer takes the first trick, and then holds the trump ace among others."""
    deck = stacked_deck(0, [["AH", "7C", "8D", "AS", "7S"], ["6H", "6C", "6D", "7D", "9D"]])
    steps = [Deal(deck), Exchange(1), Exchange(0), Play(1, "6H"), Play(0, "AH")]
    *_, last = walk(Match.start(2, options=Options(ace_lead="first_trick")), steps)
    assert blamed(last, last.after, legal=["AS"]) is Rule.ACE_LEAD
    assert blamed(last, last.after, legal=["7S"]) is Rule.FREE_LEAD
    assert blamed(last, last.after, legal=[]) is Rule.FREE_LEAD
