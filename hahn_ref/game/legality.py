"""Which steps are refused. Where a step breaks several rules, the first one here is named."""

from collections import Counter
from collections.abc import Collection

from hahn_ref.game.cards import DECK, HAND_SIZE, Cards, suit_of
from hahn_ref.game.cardset import JUST, cards_in
from hahn_ref.game.duties import deciding, duties
from hahn_ref.game.passing import rule_against_pass
from hahn_ref.game.rules import DEAL, EXCHANGE, PLAY, Rule, Verdict
from hahn_ref.game.situation import Situation
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Seat, Step

_WHOLE_DECK = frozenset(DECK)


def rule_against_deal(state: State, deal: Deal) -> Rule | None:
    if state.phase is not DEAL:
        return Rule.PHASE
    if len(deal.deck) != len(DECK) or set(deal.deck) != _WHOLE_DECK:
        return Rule.DECK
    return None


def rule_against_exchange(state: State, exchange: Exchange) -> Rule | None:
    if state.phase is not EXCHANGE:
        return Rule.PHASE
    if exchange.seat != state.turn:
        return Rule.TURN
    hand = state.kept[exchange.seat]
    for card in exchange.cards:
        if card not in JUST or not hand & JUST[card]:
            return Rule.OWN_CARD
        hand ^= JUST[card]
    if len(exchange.cards) > len(state.stock):
        return Rule.STOCK_LIMIT
    return None


def rule_against_play(state: State, play: Play) -> Rule | None:
    if state.phase is not PLAY:
        return Rule.PHASE
    if play.seat != state.turn:
        return Rule.TURN
    if play.card not in JUST:
        return Rule.OWN_CARD
    card = JUST[play.card]
    if card & state.allowed:
        return None
    hand, number = state.kept[play.seat] & state.unplayed, len(state.finished) + 1
    if not card & hand:
        return Rule.OWN_CARD
    owed = duties(hand, state.trick, state.led, state.trumps, number, state.options)
    return deciding(card, hand, owed)[0]


def rule_against_passing(state: State, move: Pass) -> Rule | None:
    exchanging = state.phase is EXCHANGE
    if not exchanging and state.phase is not PLAY:
        return Rule.PHASE
    if move.seat != state.turn:
        return Rule.TURN
    return rule_against_pass(state.options, state.passes[move.seat], exchanging, state.trick > 0)


def verdict(state: State, step: Step, broken: Rule | None) -> Verdict:
    """The rule broken with the cards that it turns on, or else a reason for allowing the step."""
    match step, broken:
        case _, Rule.PHASE | Rule.TURN:
            return Verdict(False, broken)
        case Play(seat, card), _:
            return situation(state, seat).why(card)
        case Deal(deck), Rule.DECK:
            return Verdict(False, broken, _not_among(deck, DECK) or _not_among(DECK, deck))
        case Exchange(seat, cards), Rule.OWN_CARD:
            return Verdict(False, broken, _not_among(cards, cards_in(state.hands[seat])))
    allowed_by = {Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Pass: Rule.PASS}[type(step)]
    return Verdict(broken is None, broken or allowed_by)


def situation(state: State, seat: Seat) -> Situation:
    trump, hand = suit_of(state.turned), cards_in(state.hands[seat])
    number = len(state.finished) + 1
    return Situation(trump, hand, state.cards_played, number, state.passes[seat], state.options)


def max_exchange(state: State) -> int:
    return len(state.stock[:HAND_SIZE])


def _not_among(cards: Cards, others: Collection[str]) -> Cards:
    return tuple(Counter(cards) - Counter(others))
