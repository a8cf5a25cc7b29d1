"""A match as the protocol shows it. Each field of a state is defined by its entry in `STATE`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from hahn_ref.game.match import Match
from hahn_ref.game.options import Options
from hahn_ref.game.rules import Phase, Rule
from hahn_ref.game.steps import Deal, Exchange, Play, Seat, Step

Json: TypeAlias = dict[str, Any]


class Shape(StrEnum):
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


class Field(NamedTuple):
    shape: Shape
    phases: tuple[Phase, ...]
    read: Callable[[Any], Any]
    """From a `Match` in one of those phases."""
    order: int
    """Causes before effects: where several fields differ, the lowest is the one to look at."""
    rule: Rule | None = None
    """To blame when it differs after a step, unless the step itself tells more."""
    rule_at_setup: Rule = Rule.START_SCORE
    about_next_move: bool = False
    """It says what the seat to act may do. An engine may omit it, as trying moves shows it too."""


_ALWAYS = tuple(Phase)
_UNTIL_OVER = (Phase.DEAL, Phase.EXCHANGE, Phase.PLAY)
_IN_A_DEAL = (Phase.EXCHANGE, Phase.PLAY)
_EXCHANGE, _PLAY, _OVER = (Phase.EXCHANGE,), (Phase.PLAY,), (Phase.OVER,)

STATE = {
    "phase": Field(Shape.PHASE, _ALWAYS, lambda m: str(m.phase), 0, rule_at_setup=Rule.PHASE),
    "scores": Field(Shape.NUMBERS, _ALWAYS, lambda m: [*m.scores], 2),
    "dealer": Field(
        Shape.SEAT, _UNTIL_OVER, lambda m: m.dealer, 1, Rule.NEXT_DEALER, Rule.FIRST_DEALER
    ),
    "passes": Field(
        Shape.NUMBERS, _UNTIL_OVER, lambda m: [*m.passes], 2, Rule.PASS_LIMIT, Rule.PASS_LIMIT
    ),
    "turn": Field(Shape.SEAT, _IN_A_DEAL, lambda m: m.turn, 2),
    "trump": Field(Shape.SUIT, _IN_A_DEAL, lambda m: m.trump, 1, Rule.TRUMP),
    "hands": Field(Shape.HANDS, _IN_A_DEAL, lambda m: [*map(list, m.hands)], 1),
    "stock": Field(Shape.NUMBER, _IN_A_DEAL, lambda m: len(m.stock), 1),
    "may_pass": Field(Shape.FLAG, _IN_A_DEAL, lambda m: m.may_pass, 4, about_next_move=True),
    "max_exchange": Field(
        Shape.NUMBER, _EXCHANGE, lambda m: m.max_exchange, 4, Rule.STOCK_LIMIT, about_next_move=True
    ),
    "legal": Field(Shape.CARDS, _PLAY, lambda m: [*m.legal_cards], 3, about_next_move=True),
    "trick": Field(Shape.CARDS_IN_ORDER, _PLAY, lambda m: [*m.trick], 1),
    "tricks": Field(Shape.NUMBERS, _PLAY, lambda m: [*m.tricks], 1),
    "winner": Field(Shape.SEAT, _OVER, lambda m: m.outcome.winner, 5, Rule.WIN),
    "roosters": Field(Shape.SEATS, _OVER, lambda m: [*m.outcome.roosters], 5, Rule.ROOSTER),
    "payments": Field(Shape.NUMBERS, _OVER, lambda m: [*m.outcome.payments], 5, Rule.PAYMENT),
}

FIELDS = {
    str(phase): {name: field for name, field in STATE.items() if phase in field.phases}
    for phase in Phase
}
"""By phase."""

SHAPES = {name: STATE[name].shape for name in sorted(STATE, key=lambda name: STATE[name].order)}
"""Causes before effects."""

OMITTABLE = tuple(name for name in SHAPES if STATE[name].about_next_move)


def state_of(match: Match) -> Json:
    return {name: field.read(match) for name, field in FIELDS[match.phase].items()}


@dataclass(frozen=True, slots=True)
class Setup:
    """How a match begins, under whichever reading."""

    players: int
    dealer: Seat = 0
    stake: int = 1
    scores: tuple[int, ...] | None = None
    passes: tuple[int, ...] | None = None

    def start(self, reading: Options) -> Match:
        return Match.start(
            self.players,
            self.dealer,
            stake=self.stake,
            options=reading,
            scores=self.scores,
            passes=self.passes,
        )

    def as_json(self) -> Json:
        setup: Json = {"players": self.players, "dealer": self.dealer, "stake": self.stake}
        if self.scores is not None:
            setup["scores"] = list(self.scores)
        if self.passes is not None:
            setup["passes"] = list(self.passes)
        return setup


def step_json(step: Step) -> Json:
    if isinstance(step, Play):
        return {"do": "play", "seat": step.seat, "card": step.card}
    if isinstance(step, Exchange):
        exchange = {"do": "exchange", "seat": step.seat, "cards": list(step.cards)}
        return {**exchange, "restock": list(step.restock)} if step.restock else exchange
    if isinstance(step, Deal):
        return {"do": "deal", "deck": list(step.deck)}
    return {"do": "pass", "seat": step.seat}
