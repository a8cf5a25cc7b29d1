"""Which rules have a say in a step, so that an engine without them could have gone wrong there.

This file states no rule. It is what "tested" means in a report.
"""

from collections.abc import Mapping
from typing import TypeAlias

from hahn_ref.game.cards import HAND_SIZE
from hahn_ref.game.duties import duties
from hahn_ref.game.events import Moment
from hahn_ref.game.match import Match
from hahn_ref.game.rules import IN_A_DEAL, TRICKS_A_DEAL, Phase, Rule
from hahn_ref.game.scoring import crowing
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Step

Rules: TypeAlias = tuple[Rule, ...]
Effects: TypeAlias = Mapping[str, Rules]  # by the field of a state that they decide

LEAD = "which card was led"  # no state shows it, but it can be in doubt like a field

_IN_ACCEPTING: dict[type, Rules] = {
    Deal: (Rule.PHASE, Rule.DECK),
    Exchange: (Rule.PHASE, Rule.TURN, Rule.OWN_CARD),
    Play: (Rule.PHASE, Rule.TURN, Rule.OWN_CARD),
    Pass: (Rule.PHASE, Rule.TURN, Rule.PASS, Rule.PASS_LIMIT),
}
_FREE_LEAD, _FREE_DISCARD = (Rule.FREE_LEAD,), (Rule.FREE_DISCARD,)
_OF_A_CONTEST = (Rule.TRICK_WINNER, Rule.RANK)
_OF_A_DEAL: Effects = {
    "hands": (Rule.DEAL,),
    "trump": (Rule.TRUMP,),
    "turn": (Rule.EXCHANGE_ORDER,),
}
_OF_A_CARD: Effects = {}  # that the next seat is to act is already a matter of `turn`
_OF_A_TRICK: Effects = {"scores": (Rule.TRICK_POINT,), "turn": (Rule.WINNER_LEADS,)}
_OF_A_PASS: Effects = {"passes": (Rule.PASS_LIMIT,)}


def rules_of_accepting(step: Step) -> Rules:
    """The rules that let such a step be taken at all, apart from `rules_of_choice`."""
    return _IN_ACCEPTING[type(step)]


def shown_by_taking(moment: Moment) -> tuple[str, ...]:
    """The fields that an engine must have had right, for a legal step to be taken at all."""
    before = moment.before._state
    if before.moves:
        # Cards that are played out to the end were the ones dealt.
        is_played_out = len(moment.after._state.finished) == TRICKS_A_DEAL
        return ("hands", "trump") if is_played_out else ()
    if before.allowed:
        return ("phase", "turn", LEAD)
    return ("phase",) if type(moment.step) is Deal else ("phase", "turn", "dealer")


def rules_of_choice(match: Match) -> Rules:
    """The rules that decide which cards the seat to act may play, or how many it may discard."""
    state = match._state
    if not state.allowed:
        is_short = len(state.stock) < HAND_SIZE and state.phase is Phase.EXCHANGE
        return (Rule.STOCK_LIMIT,) if is_short else ()
    allowed = hand = state.hands[state.turn]
    if state.allowed == hand:
        if not state.trick:
            return _FREE_LEAD
        return () if hand & (state.led | state.trumps) else _FREE_DISCARD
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
    if len(after.finished) > len(before.finished):
        return _of_taking(after, step)
    if after.moves:
        return _OF_A_CARD if type(step) is Play else _OF_A_PASS
    effects: dict[str, Rules] = {"turn": (Rule.EXCHANGE_ORDER,)}
    if after.phase is Phase.PLAY:
        effects["turn"] = (Rule.FIRST_LEAD,)
    if not isinstance(step, Exchange):
        effects |= _OF_A_PASS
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
    if state.phase in IN_A_DEAL:
        effects = {**_OF_A_TRICK, "tricks": _of_the_taker(state)}
    else:
        effects = {**_of_the_last_trick(state)}
    if type(step) is Pass:
        effects |= _OF_A_PASS
    if state.winner is not None:
        effects["phase"] = (*effects.get("phase", ()), Rule.WIN)
    return effects


def _of_the_last_trick(state: State) -> Effects:
    effects: dict[str, Rules]
    if state.finished[-1]:  # only the scores can show who took it
        crow = (Rule.CROW,) if crowing(state) else ()
        effects = {"scores": (Rule.TRICK_POINT, *_of_the_taker(state), *crow)}
    else:
        effects = {"phase": (Rule.WALKOVER,), "scores": (Rule.WALKOVER, Rule.TRICK_POINT)}
    if state.phase is not Phase.OVER:
        return effects | {"dealer": (Rule.NEXT_DEALER,)}
    paying = (Rule.PAYMENT,) if state.stake == 1 else (Rule.PAYMENT, Rule.STAKE)
    return effects | {"winner": (Rule.WIN,), "roosters": (Rule.ROOSTER,), "payments": paying}


def _of_the_taker(state: State) -> Rules:
    """`rank` has a say if the winning card met another of its suit."""
    suits, winning = [], ""
    for move in state.finished[-1]:
        if type(move) is Play:
            suits.append(move.card[-1])
            winning = suits[-1] if move.seat == state.takers[-1] else winning
    return _OF_A_CONTEST if suits.count(winning) > 1 else _OF_A_CONTEST[:1]


def distinct(*rules: Rule) -> Rules:
    return tuple(dict.fromkeys(rules))
