"""The reason for allowing or refusing a step, with the cards that it turns on."""

from collections import Counter
from collections.abc import Collection

from hahn_ref.game.cards import DECK, Cards, suit_of
from hahn_ref.game.cardset import cards_in
from hahn_ref.game.rules import Rule, Verdict
from hahn_ref.game.situation import Situation
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Seat, Step


def verdict(state: State, step: Step, broken: Rule | None) -> Verdict:
    match step, broken:
        case _, Rule.PHASE | Rule.TURN:
            return Verdict(False, broken)
        case Play(seat, card), _:
            return _situation(state, seat).why(card)
        case Deal(deck), Rule.DECK:
            return Verdict(False, broken, _not_among(deck, DECK) or _not_among(DECK, deck))
        case Exchange(seat, cards), Rule.OWN_CARD:
            return Verdict(False, broken, _not_among(cards, cards_in(state.hands[seat])))
    allowed_by = {Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Pass: Rule.PASS}[type(step)]
    return Verdict(broken is None, broken or allowed_by)


def _situation(state: State, seat: Seat) -> Situation:
    trump, hand = suit_of(state.turned), cards_in(state.hands[seat])
    number = len(state.finished) + 1
    return Situation(trump, hand, state.cards_played, number, state.passes[seat], state.options)


def _not_among(cards: Cards, others: Collection[str]) -> Cards:
    return tuple(Counter(cards) - Counter(others))
