"""With the deck in order and seat 1 dealing to two, seat 0 holds 6C 8C 10C QC AC, and seat 1
7C 9C JC KC and the turned 6D."""

from hahn_ref import DECK, Deal, Exchange, Match, Options, Outcome, Pass, Play, Rule, Verdict
from hahn_ref.game import events as e

DEALT = [Deal(DECK), Exchange(0), Exchange(1)]
FIRST_TRICK = [Play(0, "10C"), Play(1, "JC")]


def told(steps, scores=None, **options):
    match = Match.start(2, 1, scores=scores, options=Options(**options))
    return [event for moment in e.walk(match, steps) for event in moment.events]


def test_a_deal_is_told_in_order():
    assert told([Deal(DECK), Exchange(0, ("6C",)), Exchange(1), Play(0, "AC"), Pass(1)]) == [
        e.Dealt(1, "6D"),
        e.Exchanged(0, ("6C",), ("7D",)),
        e.Exchanged(1, (), ()),
        e.ExchangeEnded(0),
        e.Played(0, "AC", ()),
        e.Passed(1),
        e.TrickTaken(0, 1, ("AC",), "AC"),
    ]


def test_a_refused_step_has_no_consequence_and_the_walk_goes_on():
    assert told([*DEALT, Play(0, "10C"), Play(1, "7C"), Play(1, "JC")])[-3:] == [
        e.Refusal(Play(1, "7C"), Verdict(False, Rule.MUST_BEAT, ("JC", "KC"), "10C")),
        e.Played(1, "JC", ("10C",)),
        e.TrickTaken(1, 1, ("10C", "JC"), "JC"),
    ]


def test_a_walkover_is_one_event():
    assert told([Deal(DECK), Pass(0)], pass_="deal")[1:] == [e.SatOut(0), e.WalkedOver(1)]


def test_reaching_zero_wins_at_once_or_when_the_deal_is_played_out():
    assert told(DEALT + FIRST_TRICK, (3, 1))[-1] == e.Won(1, Outcome(1, (0,), (-3, 3)))
    assert told(DEALT + FIRST_TRICK, (3, 1), finish="deal")[-1] == e.ReachedZero(1)


def test_the_crow_comes_before_the_win():
    tricks = [Play(1, "6D"), Play(0, "6C"), Play(1, "KC"), Pass(0), Play(1, "9C"), Pass(0)]
    deck = [
        {"QC": "7H", "7H": "QC", "AC": "8H", "8H": "AC", "8C": "9H", "9H": "8C"}.get(c, c)
        for c in DECK
    ]
    steps = [Deal(deck), *DEALT[1:], *FIRST_TRICK, *tricks, Play(1, "7C"), Play(0, "7H")]
    assert told(steps, (3, 5))[-2:] == [e.Crowed(0, 5, 8), e.Won(1, Outcome(1, (0,), (-8, 8)))]
