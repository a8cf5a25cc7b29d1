"""A match as the protocol shows it: which fields each phase has, and their values."""

from enum import Enum

from hahn_ref.game import Match
from hahn_ref.protocol.messages import Json


class Shape(Enum):
    """What a field holds, in the words of an error message."""

    PHASE = 'one of "deal", "exchange", "play" and "over"'
    SUIT = 'one of "C", "D", "H" and "S"'
    FLAG = "true or false"
    NUMBER = "a whole number"
    SEAT = "a seat's number"
    SEATS = "a list of seats"
    NUMBERS = "a list of whole numbers, one for each seat"
    CARDS = 'a list of cards such as "10H"'
    CARDS_IN_ORDER = 'a list of cards such as "10H", in the order played'
    HANDS = 'a list with a list of cards such as "10H" for each seat'


SHAPES = {
    "phase": Shape.PHASE,
    "dealer": Shape.SEAT,
    "trump": Shape.SUIT,
    "hands": Shape.HANDS,
    "stock": Shape.NUMBER,
    "trick": Shape.CARDS_IN_ORDER,
    "tricks": Shape.NUMBERS,
    "scores": Shape.NUMBERS,
    "passes": Shape.NUMBERS,
    "turn": Shape.SEAT,
    "legal": Shape.CARDS,
    "may_pass": Shape.FLAG,
    "max_exchange": Shape.NUMBER,
    "winner": Shape.SEAT,
    "roosters": Shape.SEATS,
    "payments": Shape.NUMBERS,
}
"""Every field, causes before effects: where several differ, the first is the one to look at."""

_BETWEEN_DEALS = ("phase", "scores", "dealer", "passes")
_IN_A_DEAL = (*_BETWEEN_DEALS, "turn", "trump", "hands", "stock", "may_pass")
FIELDS: dict[str, tuple[str, ...]] = {
    "deal": _BETWEEN_DEALS,
    "exchange": (*_IN_A_DEAL, "max_exchange"),
    "play": (*_IN_A_DEAL, "legal", "trick", "tricks"),
    "over": ("phase", "scores", "winner", "roosters", "payments"),
}


def state_of(match: Match) -> Json:
    phase, scores = match.phase, [*match.scores]
    if (turn := match.turn) is None and (outcome := match.outcome):
        return {
            "phase": "over",
            "scores": scores,
            "winner": outcome.winner,
            "roosters": [*outcome.roosters],
            "payments": [*outcome.payments],
        }
    state: Json = {
        "phase": str(phase),
        "scores": scores,
        "dealer": match.dealer,
        "passes": [*match.passes],
    }
    if turn is None:
        return state
    state["turn"] = turn
    state["trump"] = match.trump
    state["hands"] = [*map(list, match.hands)]
    state["stock"] = len(match.stock)
    state["may_pass"] = match.may_pass
    if legal := match.legal_cards:
        state["legal"] = [*legal]
        state["trick"] = [*match.trick]
        state["tricks"] = [*match.tricks]
    else:
        state["max_exchange"] = match.max_exchange
    return state
