"""Keeping up with a game that has left the rules, so that the rest of it can still be judged.

It states no rule: these are the things that an engine can be seen to have done instead.
"""

from collections.abc import Sequence

from hahn_ref.game import course
from hahn_ref.game.cards import Card, Cards
from hahn_ref.game.cardset import NO_CARDS, WHOLE_SUIT_OF, holds
from hahn_ref.game.match import Match
from hahn_ref.game.rules import Phase, Rule
from hahn_ref.game.steps import Exchange, Pass, Play, Seat, Step


def amended(
    match: Match,
    *,
    scores: Sequence[int] | None = None,
    passes: Sequence[int] | None = None,
    dealer: Seat | None = None,
    stock: Cards | None = None,
    turned: Card | None = None,
) -> Match:
    """The same match, but for what is given."""
    state = match._state.copy()
    if scores is not None:
        state.scores = list(scores)
    if passes is not None:
        state.passes = list(passes)
    if dealer is not None:
        state.dealer = dealer
    if stock is not None:
        state.stock = stock
    if turned is not None:
        state.turned, state.trumps = turned, WHOLE_SUIT_OF[turned]
    return Match(state)


def led_by(match: Match, seat: Seat) -> Match | None:
    """With the lead given to that seat. None unless a lead is due, and the seat could make it."""
    state = match._state.copy()
    if state.phase is not Phase.PLAY or state.moves or seat not in range(state.players):
        return None
    if seat in state.sitting_out:
        return None
    course.give_turn(state, seat)
    return Match(state)


def forced(match: Match, step: Step) -> Match | None:
    """After a forbidden step was taken all the same. None if nobody could play on from there."""
    state = match._state.copy()
    match step, match.broken_rule(step):
        case _, Rule.PHASE | Rule.OWN_CARD:
            return None
        case Play(seat, card) as play, Rule.TURN:
            leading = led_by(match, seat)
            return forced(leading, play) if leading and holds(state.hands[seat], card) else None
        case Play() as play, _:
            course.play(state, play)
        case Exchange() as exchange, Rule.STOCK_LIMIT:
            course.exchange(state, exchange)
        case Pass(seat), Rule.PASS | Rule.PASS_LIMIT if state.phase is Phase.EXCHANGE:
            state.passes[seat] += 1
            course.sit_out(state, seat)
        case Pass(seat) as move, Rule.PASS | Rule.PASS_LIMIT if state.trick:
            state.passes[seat] += 1
            course.go_on_with_trick(state, move)
        case _:
            return None
    return Match(state)


def broken_off(match: Match) -> Match:
    """Ready for another deal, with the scores as they stand and nobody yet the winner."""
    state = match._state.copy()
    if state.phase is not Phase.DEAL:
        course.renew_passes(state)
        state.dealer = (state.dealer + 1) % state.players
    state.phase, state.winner = Phase.DEAL, None
    state.scores = [max(score, 1) for score in state.scores]
    state.moves, state.trick, state.led, state.allowed = (), NO_CARDS, NO_CARDS, NO_CARDS
    return Match(state)
