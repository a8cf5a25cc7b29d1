"""Setups, steps and states as plain JSON: the form in which engines, logs and scenarios have them.

A state's fields are listed in `STATE`, read from a match by `state_of`, and compared by
`differences`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from hahn_ref.game.cardset import cards_in
from hahn_ref.game.match import Match
from hahn_ref.game.options import Options
from hahn_ref.game.rules import IN_A_DEAL, Phase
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


_UNTIL_OVER = (Phase.DEAL, *IN_A_DEAL)

# Causes come before their effects, so where several fields differ, the first is the one to look at.
STATE = {
    "phase": Field(Shape.PHASE, tuple(Phase)),
    "dealer": Field(Shape.SEAT, _UNTIL_OVER),
    "trump": Field(Shape.SUIT, IN_A_DEAL),
    "hands": Field(Shape.HANDS, IN_A_DEAL),
    "stock": Field(Shape.NUMBER, IN_A_DEAL),
    "trick": Field(Shape.CARDS_IN_ORDER, (Phase.PLAY,)),
    "tricks": Field(Shape.NUMBERS, (Phase.PLAY,)),
    "scores": Field(Shape.NUMBERS, tuple(Phase)),
    "passes": Field(Shape.NUMBERS, _UNTIL_OVER),
    "turn": Field(Shape.SEAT, IN_A_DEAL),
    "legal": Field(Shape.CARDS, (Phase.PLAY,)),
    "may_pass": Field(Shape.FLAG, IN_A_DEAL),
    "max_exchange": Field(Shape.NUMBER, (Phase.EXCHANGE,)),
    "winner": Field(Shape.SEAT, (Phase.OVER,)),
    "roosters": Field(Shape.SEATS, (Phase.OVER,)),
    "payments": Field(Shape.NUMBERS, (Phase.OVER,)),
}
SHAPES = {name: field.shape for name, field in STATE.items()}
FIELDS = {
    str(phase): {name: field for name, field in STATE.items() if phase in field.phases}
    for phase in Phase
}
# These say what the seat to act may do. Trying moves shows that too.
CHOICES = ("legal", "may_pass", "max_exchange")
OMITTABLE = (*CHOICES, "running_scores", "scores", "passes", "stock", "tricks")


@cache
def omitted(omits: tuple[str, ...], phase: str) -> tuple[str, ...]:
    """The fields that are not judged in that phase, for an engine whose hello omits these."""
    if "scores" in omits:
        omits += ("winner", "roosters", "payments")
    elif "running_scores" in omits and phase in IN_A_DEAL:
        omits += ("scores",)
    return tuple(name for name in omits if name in STATE)


_cards_in = lru_cache(maxsize=64)(cards_in)  # a step leaves most hands as they were


def state_of(match: Match) -> Json:
    """The fields of the match's phase. They are spelt out, as this is done after every step."""
    state = match._state
    phase = str(state.phase)
    fields: Json = {"phase": phase, "scores": state.scores.copy()}
    if phase == "over":
        if outcome := match.outcome:  # an engine may have ended a match that nobody has won
            fields["winner"] = outcome.winner
            fields["roosters"] = [*outcome.roosters]
            fields["payments"] = [*outcome.payments]
        return fields
    fields["dealer"] = state.dealer
    fields["passes"] = state.passes.copy()
    if phase == "deal":
        return fields
    fields["turn"] = state.turn
    fields["trump"] = state.turned[-1]
    fields["hands"] = [[*cards] for cards in map(_cards_in, state.hands)]
    fields["stock"] = len(state.stock)
    fields["may_pass"] = match.may_pass
    if phase == "exchange":
        fields["max_exchange"] = match.max_exchange
    else:
        fields["legal"] = [*_cards_in(state.allowed)]
        fields["trick"] = [*state.cards_played]
        fields["tricks"] = [*state.tricks]
    return fields


class Difference(NamedTuple):
    field: str  # of a state, or REFUSED
    expected: Any
    actual: Any  # None if the state does not have that field


REFUSED = "refused"
_IN_ANY_ORDER = (Shape.CARDS, Shape.SEATS)


def differences(expected: Mapping[str, Any], state: Json) -> list[Difference]:
    """Where a state is not as expected, causes first. In a list by seat, None expects anything."""
    found = []
    for name, wanted in expected.items():
        actual = state.get(name)
        if actual is wanted:  # most numbers and flags end here
            continue
        if actual == wanted:
            # To Python, `true` equals 1. To the protocol it does not.
            if type(actual) is list:
                if bool not in map(type, actual):
                    continue
            elif (type(actual) is bool) == (type(wanted) is bool):
                continue
        elif type(actual) is list and _agrees(name, wanted, actual):
            continue
        found.append(Difference(name, wanted, actual))
    if len(found) > 1:
        found.sort(key=lambda difference: list(STATE).index(difference.field))
    return found


def _agrees(name: str, wanted: Any, actual: list[Any]) -> bool:
    """Whether two unequal lists say the same. One that is malformed agrees with nothing."""
    try:
        if name == "hands":
            if None in wanted:
                pairs = zip(wanted, actual, strict=True)
                wanted = [hand if want is None else want for want, hand in pairs]
            are_lists = {*map(type, actual)} == {list}
            return are_lists and [*map(sorted, wanted)] == [*map(sorted, actual)]
        if bool in map(type, actual):
            return False
        if SHAPES[name] in _IN_ANY_ORDER:
            return sorted(wanted) == sorted(actual)
        return all(want in (None, item) for want, item in zip(wanted, actual, strict=True))
    except (TypeError, ValueError):
        return False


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
