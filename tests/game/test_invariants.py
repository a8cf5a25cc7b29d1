"""What holds at every moment of random play, under any reading and at any table."""

from dataclasses import astuple
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hahn_ref import (
    DECK,
    Deal,
    Exchange,
    Match,
    Options,
    Pass,
    Phase,
    Play,
    Refused,
    shuffled_deck,
)
from hahn_ref.game import OPTION_VALUES
from hahn_ref.script.random_play import WRONG_STEPS

readings = st.fixed_dictionaries(
    {option: st.sampled_from(values) for option, values in OPTION_VALUES.items()}
).map(Options.from_dict)


@st.composite
def histories(draw):
    """Every moment of up to three deals."""
    rng, players = Random(draw(st.integers(0, 2**32))), draw(st.integers(2, 5))
    scores = [rng.randint(1, 8) for _ in range(players)]
    match = Match.start(
        players,
        rng.randrange(players),
        stake=rng.randrange(20),
        options=draw(readings),
        scores=scores,
    )
    history = [match]
    for _ in range(3):
        if match.phase is Phase.DEAL:
            history.append(match := match.deal(shuffled_deck(rng)))
        while moves := match.legal_moves():
            move = moves[-1] if rng.random() < 0.15 else rng.choice(moves)  # a pass comes last
            history.append(match := match.apply(move))
    return history


def in_a_deal(history):
    return [match for match in history if match.turn is not None]


def played(view):
    moves = [*(move for trick in view.finished for move in trick.moves), *view.moves]
    return [move.card for move in moves if isinstance(move, Play)]


@given(histories())
def test_cards_are_conserved(history):
    for match in in_a_deal(history):
        views = [match.view(seat) for seat in range(match.players)]
        held = [card for view in views for card in view.hand]
        if match.options.short_stock == "limit":
            assert sorted(match.pile) == sorted(card for view in views for card in view.discards)
        cards = [*held, *match.pile, *match.stock, *played(views[0])]
        assert len(cards) == len(set(cards)) == len(DECK) - 5 * len(views[0].sitting_out)


@given(histories())
def test_a_move_other_than_passing_always_exists(history):
    for match in history:
        moves = [move for move in match.legal_moves() if not isinstance(move, Pass)]
        assert bool(moves) == (match.phase in (Phase.EXCHANGE, Phase.PLAY))


@settings(max_examples=30)
@given(histories())
def test_legal_moves_are_just_those_that_why_allows(history):
    for match in in_a_deal(history):
        seat = match.turn
        hand = match.hands[seat]
        discards = (cards for count in range(6) for cards in combinations(hand, count))
        moves = [*(Exchange(seat, cards) for cards in discards), *(Play(seat, c) for c in hand)]
        allowed = [move for move in [*moves, Pass(seat)] if match.why(move).legal]
        assert list(match.legal_moves()) == allowed


@settings(max_examples=30)
@given(histories())
def test_a_view_knows_what_its_seat_may_do(history):
    for match in history:
        for view in map(match.view, range(match.players)):
            acts = view.seat == match.turn
            assert view.legal_moves() == (match.legal_moves() if acts else ())
            assert view.may_pass == (acts and match.may_pass)
            assert view.max_exchange == match.max_exchange


@given(histories())
def test_payments_sum_to_nothing(history):
    if outcome := history[-1].outcome:
        assert sum(outcome.payments) == 0
        assert history[-1].scores[outcome.winner] == 0
        assert outcome.winner not in outcome.roosters
    assert all(match.outcome is None for match in history[:-1])
    assert all(min(match.scores) >= 0 and max(match.passes) <= 2 for match in history)


@settings(max_examples=15)
@given(histories())
def test_no_step_changes_the_match_that_it_is_tried_on(history):
    rng = Random(0)
    for match in history:
        before = hash(match), match.hands, match.scores
        for step in (step for kind in WRONG_STEPS for step in kind(match, rng)):
            verdict = match.why(step)
            if verdict.legal:
                assert match.apply(step) != match
            else:
                with pytest.raises(Refused) as refusal:
                    match.apply(step)
                assert refusal.value.rule == verdict.rule == match.broken_rule(step)
        assert (hash(match), match.hands, match.scores) == before


def cards_within(value):
    if isinstance(value, tuple | list):
        return {card for item in value for card in cards_within(item)}
    return {value} & set(DECK) if isinstance(value, str) else set()


@settings(max_examples=30)
@given(histories())
def test_a_view_names_no_hidden_card(history):
    for match in in_a_deal(history):
        for seat in range(match.players):
            view = match.view(seat)
            others = [match.view(other) for other in range(match.players) if other != seat]
            hidden = {*match.stock, *match.pile, *(card for v in others for card in v.hand)}
            assert cards_within(astuple(view)) & hidden <= {view.turned, *view.discards}
            assert view.hand == match.hands[seat]


@given(st.integers(0, 2**32))
def test_one_seed_gives_one_deck(seed):
    deck = shuffled_deck(Random(seed))
    assert deck == shuffled_deck(Random(seed))
    assert Match.start(3).why(Deal(deck)).legal
