"""A deal scored from its count alone comes to what the same deal comes to when it is played."""

from itertools import product
from random import Random

import pytest

from hahn_ref.game import Match, Options, Pass, Phase, shuffled_deck
from hahn_ref.game.tally import Count, Flaw, Miscount, endings

OUT = Count(sat_out=True)
SIT_OUT = Options(pass_="deal")
PLAY_OUT = Options(finish="deal")


def sheet(match):
    return match.phase, match.dealer, match.scores, match.passes, match.outcome


def play_a_deal(match, rng, share_of_passes=0.3):
    match, passes = match.deal(shuffled_deck(rng)), [0] * match.players
    while (seat := match.turn) is not None:
        wants_to_pass = match.may_pass and rng.random() < share_of_passes
        move = Pass(seat) if wants_to_pass else rng.choice(match.legal_moves())
        passes[seat] += move == Pass(seat) and match.phase is Phase.PLAY
        match = match.apply(move)
    out = match.view(0).sitting_out
    return match, tuple(Count(match.tricks[s], passes[s], s in out) for s in range(match.players))


def counted(*counts):
    return [count if isinstance(count, Count) else Count(count) for count in counts]


@pytest.mark.parametrize(
    ("passing", "limit", "finish"),
    list(product(["card", "deal"], ["renewed", "match"], ["trick", "deal"])),
)
def test_random_matches_are_scored_as_they_are_played(passing, limit, finish):
    rng, ended = Random(f"{passing} {limit} {finish}"), 0
    for players in [2, 3, 4, 5] * 8:
        house = {"start": rng.randint(1, 7), "crow": rng.choice([0, 1, 5])}
        options = Options(pass_=passing, pass_limit=limit, finish=finish, **house)
        played = kept = Match.start(players, rng.randrange(players), stake=3, options=options)
        for _ in range(8):
            played, counts = play_a_deal(played, rng)
            possible = endings(kept, counts)
            assert played.outcome or len(possible) == 1
            (ending,) = (each for each in possible if sheet(each.after) == sheet(played))
            assert (ending.tricks, ending.crowed) == (played.tricks, played.view(0).crowed)
            kept = ending.after
            if played.outcome:
                ended += 1
                break
    assert ended > 20


def test_between_two_players_just_the_counts_that_come_about_are_taken():
    start, rng = Match.start(2), Random(1)
    seen = {play_a_deal(start, rng, rng.random() / 2)[1] for _ in range(2000)}
    each = [Count(tricks, passes) for tricks in range(7) for passes in range(4)]
    for counts in product(each, repeat=2):
        if counts in seen:
            assert len(endings(start, counts)) == 1
        else:
            with pytest.raises(Miscount):
                endings(start, counts)


@pytest.mark.parametrize(
    ("setup", "counts", "flaw", "seat"),
    [
        ({}, (3, 2, 1), Flaw.TOO_MANY, None),
        ({}, (2, 1, 1), Flaw.TOO_FEW, None),
        ({}, (0, 0, 0), Flaw.TOO_FEW, None),
        ({"scores": (2, 9, 9), "options": PLAY_OUT}, (2, 1, 0), Flaw.TOO_FEW, None),
        ({"scores": (2, 9, 9)}, (3, 1, 0), Flaw.PAST_THE_END, None),
        ({"scores": (2, 2, 9)}, (2, 2, 0), Flaw.PAST_THE_END, None),
        ({}, (3, 2, OUT), Flaw.NO_SITTING_OUT, 2),
        ({"options": SIT_OUT}, (3, 2, Count(0, 1)), Flaw.NO_PASS_IN_TRICKS, 2),
        ({"options": SIT_OUT}, (OUT, OUT, OUT), Flaw.ALL_SAT_OUT, None),
        ({"options": SIT_OUT}, (3, 1, Count(1, 0, True)), Flaw.TRICK_WHILE_OUT, 2),
        ({"options": SIT_OUT, "passes": (0, 0, 2)}, (3, 2, OUT), Flaw.NO_PASS_LEFT, 2),
        ({}, (3, 2, Count(0, 3)), Flaw.NO_PASS_LEFT, 2),
        ({}, (Count(5, 1), 0, 0), Flaw.NO_TRICK_TO_PASS_IN, 0),
        # Seat 1 leads first, and so leads or takes every trick.
        ({}, (1, Count(4, 1), 0), Flaw.NO_TRICK_TO_PASS_IN, 1),
    ],
)
def test_a_count_that_cannot_be_is_refused(setup, counts, flaw, seat):
    with pytest.raises(Miscount) as refusal:
        endings(Match.start(3, **setup), counted(*counts))
    assert (refusal.value.flaw, refusal.value.seat) == (flaw, seat)


@pytest.mark.parametrize(
    ("scores", "options", "counts", "results"),
    [
        ((9, 9, 9), Options(), (3, 2, 0), {(None, (6, 7, 14))}),
        ((2, 9, 9), Options(), (2, 1, 0), {(0, (0, 8, 9))}),  # broken off, so nobody crows
        ((5, 9, 9), Options(), (5, 0, 0), {(0, (0, 14, 14))}),
        ((4, 9, 9), Options(), (4, 1, 0), {(0, (0, 9, 9)), (0, (0, 8, 14))}),
        ((2, 9, 9), PLAY_OUT, (3, 2, 0), {(0, (0, 7, 14))}),
        ((2, 2, 9), PLAY_OUT, (3, 2, 0), {(0, (0, 0, 14)), (1, (0, 0, 14))}),
        ((1, 4, 9), PLAY_OUT, (1, 4, 0), {(0, (0, 0, 14)), (1, (0, 0, 14))}),
        ((1, 9, 9), PLAY_OUT, (4, 1, 0), {(0, (0, 8, 14))}),
        ((1, 2, 9), PLAY_OUT, (3, 2, 0), {(0, (0, 0, 14)), (1, (0, 0, 14))}),
        # Seat 0 passed, and that can only have been in the first trick.
        ((1, 1, 9), PLAY_OUT, (Count(4, 1), 0, 1), {(0, (0, 6, 8))}),
        ((1, 9, 1), PLAY_OUT, (Count(4, 1), 0, 1), {(2, (0, 14, 0))}),
        ((9, 9, 9), SIT_OUT, (OUT, 5, OUT), {(None, (9, 4, 9))}),
        ((9, 3, 9), SIT_OUT, (OUT, 5, OUT), {(1, (9, 0, 9))}),
        ((9, 3, 9), SIT_OUT, (OUT, 3, OUT), {(1, (9, 0, 9))}),
    ],
)
def test_what_a_count_can_come_to(scores, options, counts, results):
    found = endings(Match.start(3, scores=scores, options=options), counted(*counts))
    assert {(ending.winner, ending.after.scores) for ending in found} == results


def test_nothing_is_counted_after_the_end():
    (ending,) = endings(Match.start(2, scores=(1, 1)), counted(1, 0))
    with pytest.raises(Miscount, match="match-over"):
        endings(ending.after, counted(3, 2))
