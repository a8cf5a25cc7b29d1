"""Keeping up with a game that has left the rules, so that the rest of it can still be judged.

This file states no rule: these are the things that an engine can be seen to have done instead.
Where nobody could play on from what it did, the match comes back unchanged, or as None.
"""

from itertools import chain
from typing import Any

from hahn_ref.game import course
from hahn_ref.game.cards import Card, Cards
from hahn_ref.game.cardset import ALL_CARDS, NO_CARDS, WHOLE_SUIT_OF, card_set, cards_in, holds
from hahn_ref.game.events import Moment
from hahn_ref.game.match import Match
from hahn_ref.game.rules import TRICKS_A_DEAL, Phase, Rule
from hahn_ref.game.state import State
from hahn_ref.game.steps import Exchange, Pass, Play, Seat, Step


def amended(match: Match, field: str, value: Any) -> Match:
    """The same match, but with the engine's value in one field of its state."""
    state = match._state.copy()
    match field:
        case "dealer" | "winner" if value in range(state.players):
            setattr(state, field, int(value))
        case "scores" | "passes":
            setattr(state, field, [*map(int, value)])
        case "trump":
            state.turned = state.turned[:-1] + value
            state.trumps = WHOLE_SUIT_OF[state.turned]
        case "hands" if _are_distinct([*chain(*value), *state.cards_played]):
            state.hands = [*map(card_set, value)]
            _restocked(state, len(state.stock))
        case "stock" if value >= 0:
            _restocked(state, int(value))
        case "tricks" if min(value) >= 0 and sum(value) == len(state.takers):
            state.takers = tuple(seat for seat, n in enumerate(value) for _ in range(int(n)))
        case "turn" if _could_begin(state, value):
            state.turn = int(value)
        case "phase":
            _moved_to(state, value)
    if state.phase is Phase.PLAY:
        course.give_turn(state, state.turn)
    return Match(state)


def _are_distinct(cards: list[Card]) -> bool:
    return len(set(cards)) == len(cards)


def _restocked(state: State, count: int) -> None:
    """A state says only how many cards the stock has, so any that nobody holds will do."""
    unheld = cards_in(ALL_CARDS & ~card_set(chain(*map(cards_in, state.hands))) & ~state.trick)
    state.stock = tuple(card for card in dict.fromkeys(state.stock + unheld) if card in unheld)
    state.stock = state.stock[:count]
    state.pile &= card_set(unheld) & ~card_set(state.stock)


def _could_begin(state: State, seat: Seat) -> bool:
    """Whether the seat could lead, or take the next turn in the exchange."""
    return not state.moves and seat in range(state.players) and seat not in state.sitting_out


def _moved_to(state: State, phase: str) -> None:
    if state.phase is Phase.OVER and phase != Phase.OVER:
        _play_on(state)
    elif state.phase is Phase.DEAL and phase == Phase.OVER:
        state.phase = Phase.OVER
    elif state.phase is Phase.EXCHANGE and phase == Phase.PLAY:
        state.phase, state.turn = Phase.PLAY, course.player_left_of(state, state.dealer)


def _play_on(state: State) -> None:
    if len(state.finished) < TRICKS_A_DEAL and state.finished[-1]:
        state.phase = Phase.PLAY
        course.give_turn(state, state.takers[-1])
    else:
        state.winner = None
        course.end_deal(state)


def rescored(match: Match, scores: list[int]) -> Match:
    """The match after a trick, with the winner and the end that other scores would give."""
    state = amended(match, "scores", scores)._state
    down = [seat for seat, score in enumerate(scores) if score <= 0]
    if state.winner not in down:
        state.winner = down[0] if down else None
    if course.is_over(state):
        state.phase = Phase.OVER
    elif state.phase is Phase.OVER:
        _play_on(state)
    return Match(state)


def with_stock(match: Match, stock: Cards) -> Match:
    state = match._state.copy()
    state.stock = stock
    return Match(state)


def taken_by(moment: Moment, seat: Seat) -> Match:
    """The match after a move that ends a trick, had that seat been given the trick."""
    state, move = moment.before._state.copy(), moment.step
    assert isinstance(move, Play | Pass)
    state.hands, state.moves = moment.after._state.hands.copy(), (*state.moves, move)
    if isinstance(move, Pass):
        state.passes[move.seat] += 1
    course.take_trick(state, seat)
    return Match(state)


def forced(match: Match, step: Step) -> Match | None:
    """The match after a forbidden step was taken all the same."""
    state = match._state.copy()
    match step, match.broken_rule(step):
        case _, None:
            return match.apply(step)
        case _, Rule.PHASE | Rule.OWN_CARD:
            return None
        case Play(seat, card), Rule.TURN:
            if not (_could_begin(state, seat) and holds(state.hands[seat], card)):
                return None
            state.turn = seat
            course.play(state, Play(seat, card))
        case Play() as play, _:
            course.play(state, play)
        case Exchange(seat, cards, restock), Rule.STOCK_LIMIT:
            fits = sorted(restock) == sorted(match.pile)
            course.exchange(state, Exchange(seat, cards, restock if fits else ()))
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
    """The match made ready for another deal, with nobody yet the winner."""
    state = match._state.copy()
    if state.phase is not Phase.DEAL:
        course.end_deal(state)
    state.winner = None
    state.scores = [max(score, 1) for score in state.scores]
    state.moves, state.trick, state.led, state.allowed = (), NO_CARDS, NO_CARDS, NO_CARDS
    return Match(state)
