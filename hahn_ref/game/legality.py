"""This file says which steps are refused. Of several broken rules, the first here is named."""

from hahn_ref.game.cards import DECK, HAND_SIZE
from hahn_ref.game.cardset import SET_OF, holds
from hahn_ref.game.duties import deciding, duties
from hahn_ref.game.options import Options
from hahn_ref.game.rules import IN_A_DEAL, PASS_LIMIT, Phase, Rule
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Pass, Play

_WHOLE_DECK = frozenset(DECK)


def rule_against_deal(state: State, deal: Deal) -> Rule | None:
    if state.phase is not Phase.DEAL:
        return Rule.PHASE
    if len(deal.deck) != len(DECK) or set(deal.deck) != _WHOLE_DECK:
        return Rule.DECK
    return None


def rule_against_exchange(state: State, exchange: Exchange) -> Rule | None:
    if state.phase is not Phase.EXCHANGE:
        return Rule.PHASE
    if exchange.seat != state.turn:
        return Rule.TURN
    hand, discards = state.hands[state.turn], exchange.cards
    for card in discards:
        if not holds(hand, card) or discards.count(card) > 1:
            return Rule.OWN_CARD
    if len(discards) > max_exchange(state.options, len(state.stock)):
        return Rule.STOCK_LIMIT
    return None


def max_exchange(options: Options, stock: int) -> int:
    """`stock-limit`: nobody exchanges more than the stock holds, unless it is filled up."""
    return HAND_SIZE if stock >= HAND_SIZE or options.short_stock == "reshuffle" else stock


def rule_against_passing(state: State, move: Pass) -> Rule | None:
    if state.phase not in IN_A_DEAL:
        return Rule.PHASE
    if move.seat != state.turn:
        return Rule.TURN
    used = state.passes[state.turn]
    return rule_against_pass(state.options, used, state.phase, is_follower=bool(state.trick))


def rule_against_pass(options: Options, used: int, phase: Phase, is_follower: bool) -> Rule | None:
    """`pass`: one passes in a trick that is led or, with pass=deal, instead of exchanging."""
    is_the_time = is_follower if options.pass_ == "card" else phase is Phase.EXCHANGE
    if not is_the_time:
        return Rule.PASS
    if used >= PASS_LIMIT:
        return Rule.PASS_LIMIT
    return None


def rule_against_play(state: State, play: Play) -> Rule | None:
    if play.seat == state.turn and holds(state.allowed, play.card):
        return None  # outside the tricks, no card is allowed
    if state.phase is not Phase.PLAY:
        return Rule.PHASE
    if play.seat != state.turn:
        return Rule.TURN
    hand, number = state.hands[state.turn], len(state.finished) + 1
    if not holds(hand, play.card):
        return Rule.OWN_CARD
    owed = duties(hand, state.trick, state.led, state.trumps, number, state.options)
    broken_duty, _ = deciding(SET_OF[play.card], hand, owed)
    return broken_duty
