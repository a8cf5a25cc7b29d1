"""Programs are written against these names, so they must stay."""

import inspect
import pickle

import pytest

import hahn_ref
import hahn_ref.testing
from hahn_ref import (
    DECK,
    Deal,
    Exchange,
    Match,
    Options,
    Pass,
    Play,
    Refused,
    Rule,
    Situation,
    Verdict,
)

RELEASED_NAMES = """
    DECK Card Deal Exchange Match Move Options Outcome Pass Phase Play Refused Rule Situation Step
    Trick Verdict View draw_dealer shuffled_deck
"""
RELEASED_ON_MATCH = """
    apply broken_rule deal dealer hands legal_cards legal_moves max_exchange may_pass options
    outcome passes phase players scores stake start stock trick tricks trump turn view why
"""
RELEASED_RULES = """
    deck players rank start-score stake first-dealer next-dealer shuffle deal trump exchange-order
    exchange stock-limit first-lead winner-leads free-lead ace-lead turn follow-suit must-beat
    must-trump overtrump free-discard highest-trump trick-winner pass pass-limit walkover
    trick-point crow win payment rooster phase own-card hidden-cards
"""


def test_released_names_are_there():
    on_match = f"{RELEASED_ON_MATCH} pile restock_for"  # which docs/api.md does not promise
    assert set(hahn_ref.__all__) == set(RELEASED_NAMES.split())
    assert {name for name in vars(Match) if name[0] != "_"} == set(on_match.split())
    assert list(Rule) == RELEASED_RULES.split()
    assert hahn_ref.testing.__all__ == ["Audited", "Conformity", "audit_log", "check_engine"]
    keywords = "players dealer stake options scores passes"
    assert list(inspect.signature(Match.start).parameters) == keywords.split()


@pytest.mark.parametrize("players", [-1, 0, 1, 6])
def test_a_forbidden_table_is_refused_under_its_rule(players):
    with pytest.raises(Refused, match="players"):
        Match.start(players)


@pytest.mark.parametrize(
    ("nonsense", "cause"),
    [
        (lambda: Match.start(2, 2), "no seat 2"),
        (lambda: Match.start(2, stake=-1), "stake"),
        (lambda: Match.start(2, scores=[0, 5]), "each from 1"),
        (lambda: Match.start(2, scores=[1.5, 2]), "whole"),
        (lambda: Match.start(2, scores=["5", 2]), "whole"),
        (lambda: Match.start(2, scores=[float("inf"), 2]), "whole"),
        (lambda: Match.start(2, passes=[0.5, 0]), "whole"),
        (lambda: Match.start(2, scores=[5]), "2 numbers"),
        (lambda: Match.start(2, passes=[3, 0]), "from 0 to 2"),
        (lambda: Match.start(2).view(2), "no seat 2"),
        (lambda: Match.start(2).deal(DECK).apply(Pass(-1)), "no seat -1"),
        (lambda: Options(finish="never"), "trick or deal"),
        (lambda: Options.from_dict({"colour": "red"}), "no option 'colour'"),
        (lambda: Situation("X", ("6C",)), "no suit 'X'"),
        (lambda: Situation("H", ("6C", "2C")), "no card '2C'"),
        (lambda: Situation("H", ("6C",), ("6C",)), "twice"),
    ],
)
def test_nonsense_is_a_value_error_and_no_refusal(nonsense, cause):
    with pytest.raises(ValueError, match=cause):
        nonsense()


def test_what_is_no_step_is_a_type_error():
    with pytest.raises(TypeError, match="Deal, Exchange, Play or Pass"):
        Match.start(2).apply("AH")


def test_a_match_is_a_value():
    match = Match.start(3, 2).deal(DECK)
    assert match == Match.start(3, 2).deal(list(DECK)) == pickle.loads(pickle.dumps(match))
    assert len({match, match.apply(Exchange(0)), Match.start(3, 2).deal(DECK)}) == 2
    with pytest.raises(AttributeError):
        match.scores = (0, 0, 0)


def test_a_match_does_not_share_the_lists_that_it_was_given():
    deck = list(DECK)
    match = Match.start(2).apply(Deal(deck))
    deck.reverse()
    assert match.stock == DECK[10:]


def test_exchanges_are_a_sequence_like_any_other():
    moves = Match.start(2, options=Options(pass_="deal")).deal(DECK).legal_moves()
    assert len(moves) == 2**5 + 1
    assert (moves[0], moves[-1]) == (Exchange(1), Pass(1))
    assert moves[1:3] == (Exchange(1, ("6C",)), Exchange(1, ("8C",)))
    assert Pass(1) in moves
    with pytest.raises(IndexError):
        moves[33]


def test_exchanges_behave_as_the_tuples_of_other_phases_do():
    match = Match.start(2).deal(DECK)
    moves, made = match.legal_moves(), tuple(match.legal_moves())
    assert moves == match.legal_moves() == made
    assert made == moves != list(made)
    assert moves != match.apply(Exchange(1)).legal_moves()
    assert hash(moves) == hash(made)
    assert repr(moves) == repr(made)
    more = (Pass(1),)
    assert (moves + more, more + moves, 2 * moves) == (made + more, more + made, 2 * made)
    assert pickle.loads(pickle.dumps(moves)) == made
    assert (moves.index(made[7]), moves.count(made[7])) == (7, 1)


@pytest.mark.parametrize(
    ("card", "verdict"),
    [
        ("KS", Verdict(True, Rule.MUST_BEAT, ("KS",), "QS")),
        ("10S", Verdict(False, Rule.MUST_BEAT, ("KS",), "QS")),
        ("6H", Verdict(False, Rule.FOLLOW_SUIT, ("7S", "10S", "KS"), "9S")),
        ("AC", Verdict(False, Rule.OWN_CARD, ("AC",))),
    ],
)
def test_a_verdict_names_the_cards_that_bind(card, verdict):
    assert Situation("H", ("10S", "KS", "7S", "AD", "6H"), ("9S", "QS")).why(card) == verdict


def test_a_verdict_names_the_cards_at_fault():
    assert Match.start(2).why(Deal(DECK[1:])).binding == ("6C",)
    assert Match.start(2).why(Deal(("2C", *DECK[1:]))).binding == ("2C",)
    dealt = Match.start(2).deal(DECK)
    assert dealt.why(Exchange(1, ("6C", "AS"))).binding == ("AS",)
    assert dealt.why(Play(1, "6C")) == Verdict(False, Rule.PHASE)
