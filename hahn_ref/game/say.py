"""Which rules have a say in a step, so that an engine without them could have gone wrong there.

This file states no rule. It is what "tested" means in a report.
"""

from collections.abc import Mapping
from typing import TypeAlias

from hahn_ref.game.cards import HAND_SIZE
from hahn_ref.game.cardset import WHOLE_SUIT_OF, card_set, how_many
from hahn_ref.game.duties import duties
from hahn_ref.game.events import Moment
from hahn_ref.game.match import Match
from hahn_ref.game.rules import IN_A_DEAL, Phase, Rule
from hahn_ref.game.scoring import crowing
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Step

Rules: TypeAlias = tuple[Rule, ...]
Effects: TypeAlias = Mapping[str, Rules]  # by the field of a state that they decide

_IN_ACCEPTING: dict[type, Rules] = {
    Deal: (Rule.PHASE, Rule.DECK),
    Exchange: (Rule.PHASE, Rule.TURN, Rule.OWN_CARD),
    Play: (Rule.PHASE, Rule.TURN, Rule.OWN_CARD),
    Pass: (Rule.PHASE, Rule.TURN, Rule.PASS, Rule.PASS_LIMIT),
}
_OF_A_DEAL: Effects = {
    "hands": (Rule.DEAL,),
    "trump": (Rule.TRUMP,),
    "turn": (Rule.EXCHANGE_ORDER,),
}
_OF_A_CARD: Effects = {"turn": (Rule.TURN,)}
_OF_A_PASS: Effects = {"turn": (Rule.TURN, Rule.PASS), "passes": (Rule.PASS_LIMIT,)}


def rules_of_accepting(step: Step) -> Rules:
    """The rules that let such a step be taken at all, apart from `rules_of_choice`."""
    return _IN_ACCEPTING[type(step)]


def rules_of_choice(match: Match) -> Rules:
    """The rules that decide which cards the seat to act may play, or how many it may discard."""
    state = match._state
    if state.phase is not Phase.PLAY:
        is_short = state.phase is Phase.EXCHANGE and len(state.stock) < HAND_SIZE
        return (Rule.STOCK_LIMIT,) if is_short else ()
    allowed = hand = state.hands[state.turn]
    if state.allowed == hand:
        if not state.trick:
            return (Rule.FREE_LEAD,)
        return () if hand & (state.led | state.trumps) else (Rule.FREE_DISCARD,)
    ruling_out: Rules = ()
    number = len(state.finished) + 1
    for rule, meeting_it in duties(
        hand, state.trick, state.led, state.trumps, number, state.options
    ):
        if allowed & meeting_it and allowed & ~meeting_it:
            ruling_out += (rule,)
            allowed &= meeting_it
    return ruling_out


def rules_of_effects(moment: Moment) -> Effects:
    """The rules that decide what comes of an accepted step, the likeliest to be got wrong first."""
    before, step, after = moment.before._state, moment.step, moment.after._state
    if type(step) is Deal:
        return _OF_A_DEAL
    if moment.scores_a_trick:
        return _of_taking(after, step)
    if before.phase is Phase.PLAY:
        return _OF_A_CARD if type(step) is Play else _OF_A_PASS
    effects: dict[str, Rules] = {"turn": (Rule.EXCHANGE_ORDER,)}
    if after.phase is Phase.PLAY:
        effects["turn"] = (Rule.FIRST_LEAD,)
    if not isinstance(step, Exchange):
        effects |= {"passes": (Rule.PASS_LIMIT,), "hands": (Rule.PASS,)}
    elif step.cards and _is_near_a_reshuffle(before, step):
        effects["hands"] = (Rule.STOCK_LIMIT, Rule.EXCHANGE)
    elif step.cards:
        effects["hands"] = (Rule.EXCHANGE,)
    return effects


def _is_near_a_reshuffle(state: State, exchange: Exchange) -> bool:
    """Whether the exchange uses up a stock that would be reshuffled, or draws from one that was."""
    if state.options.short_stock != "reshuffle":
        return False
    has_been = any(discards & ~state.pile for _, discards in state.discards)
    return has_been or len(exchange.cards) >= len(state.stock)


def _of_taking(state: State, step: Step) -> Effects:
    """The step ends a trick, or makes a walkover."""
    effects: dict[str, Rules] = {"passes": (Rule.PASS_LIMIT,)} if type(step) is Pass else {}
    if not state.finished[-1]:
        effects |= {"phase": (Rule.WALKOVER,), "scores": (Rule.WALKOVER, Rule.TRICK_POINT)}
    elif state.phase in IN_A_DEAL:
        effects |= {"tricks": _of_the_taker(state), "scores": (Rule.TRICK_POINT,)}
        effects["turn"] = (Rule.WINNER_LEADS,)
    else:  # only the scores can show who took the last trick
        effects["scores"] = (Rule.TRICK_POINT, *_of_the_taker(state))
        effects["scores"] += (Rule.CROW,) if crowing(state) else ()
    if state.winner is not None:
        effects["phase"] = (*effects.get("phase", ()), Rule.WIN)
    if state.phase is Phase.DEAL:
        effects["dealer"] = (Rule.NEXT_DEALER,)
    if state.phase is Phase.OVER:
        paying = (Rule.PAYMENT,) if state.stake == 1 else (Rule.PAYMENT, Rule.STAKE)
        effects |= {"winner": (Rule.WIN,), "roosters": (Rule.ROOSTER,), "payments": paying}
    return effects


def _of_the_taker(state: State) -> Rules:
    """`rank` has a say if the winning card met another of its suit."""
    cards = {move.seat: move.card for move in state.finished[-1] if type(move) is Play}
    rivals = card_set(cards.values()) & WHOLE_SUIT_OF[cards[state.takers[-1]]]
    return (Rule.TRICK_WINNER, Rule.RANK) if how_many(rivals) > 1 else (Rule.TRICK_WINNER,)


def distinct(*rules: Rule) -> Rules:
    return tuple(dict.fromkeys(rules))
