"""Which rules have a say in a step, so that an engine without them could have gone wrong there."""

from typing import TypeAlias

from hahn_ref.game.cards import HAND_SIZE
from hahn_ref.game.duties import duties
from hahn_ref.game.match import Match
from hahn_ref.game.rules import Rule
from hahn_ref.game.state import State
from hahn_ref.game.steps import Exchange, Pass, Play, Step

Rules: TypeAlias = tuple[Rule, ...]

_OF_A_DEAL = (Rule.PHASE, Rule.DECK, Rule.DEAL, Rule.TRUMP)
_OF_A_STAND = (Rule.PHASE, Rule.EXCHANGE_ORDER)
_OF_A_DRAW = (*_OF_A_STAND, Rule.OWN_CARD, Rule.EXCHANGE)
_OF_A_PASS = (Rule.PHASE, Rule.PASS, Rule.PASS_LIMIT)
_OF_A_FOLLOWER = (Rule.PHASE, Rule.OWN_CARD, Rule.TURN)
_OF_THE_FIRST_LEAD = (Rule.PHASE, Rule.OWN_CARD, Rule.FIRST_LEAD)
# Whoever leads again shows who took the last trick.
_OF_A_LATER_LEAD = (Rule.PHASE, Rule.OWN_CARD, Rule.WINNER_LEADS, Rule.TRICK_WINNER, Rule.RANK)


def rules_of_step(match: Match, step: Step) -> Rules:
    """Of a step that is allowed."""
    state = match._state
    if isinstance(step, Play):
        if state.trick:
            return _OF_A_FOLLOWER + _of_the_cards(state)
        return (_OF_A_LATER_LEAD if state.finished else _OF_THE_FIRST_LEAD) + _of_the_cards(state)
    if isinstance(step, Exchange):
        return (_OF_A_DRAW if step.cards else _OF_A_STAND) + _of_the_stock(state)
    if isinstance(step, Pass):
        return _OF_A_PASS
    return (*_OF_A_DEAL, Rule.NEXT_DEALER) if state.turned else _OF_A_DEAL


def rules_of_choice(match: Match) -> Rules:
    """Those that decide which cards the seat to act may play, or how many it may discard."""
    state = match._state
    return _of_the_cards(state) if state.allowed else _of_the_stock(state)


def _of_the_stock(state: State) -> Rules:
    return (Rule.STOCK_LIMIT,) if len(state.stock) < HAND_SIZE else ()


def _of_the_cards(state: State) -> Rules:
    """The duties that rule a card out or, where none binds, the freedom to play any."""
    hand = state.hands[state.turn]
    if state.allowed == hand:
        if not state.trick:
            return (Rule.FREE_LEAD,)
        return () if hand & (state.led | state.trumps) else (Rule.FREE_DISCARD,)
    narrowing: Rules = ()
    allowed, number = hand, len(state.finished) + 1
    for rule, meeting_it in duties(
        hand, state.trick, state.led, state.trumps, number, state.options
    ):
        if allowed & meeting_it and allowed & ~meeting_it:
            narrowing += (rule,)
            allowed &= meeting_it
    return narrowing
