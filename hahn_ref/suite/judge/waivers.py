"""For an engine that departs from some rules on purpose: all else in a case is still judged.

A move is *open* if the reference would allow or refuse it under a waived rule.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from hahn_ref.game import HAND_SIZE, Match, Pass, Phase, Play, Rule, Step
from hahn_ref.game.events import walk
from hahn_ref.game.fields import Json
from hahn_ref.script.case import Attempt, Line, steps_of
from hahn_ref.suite.judge.results import Result, Status


def is_open(match: Match, step: Step, waived: Collection[Rule]) -> bool:
    return match.why(step).rule in waived


def without_open_refusals(
    script: Sequence[Line], match: Match, waived: Collection[Rule]
) -> Sequence[Line]:
    """The engine may well accept such a step, and would then be in another game."""
    if not waived:
        return script
    moments = walk(match, steps_of(script))
    kept: list[Line] = []
    for line in script:
        moment = next(moments) if isinstance(line, Attempt) else None
        if not (moment and moment.refused and is_open(moment.before, moment.step, waived)):
            kept.append(line)
    return kept


def forgiven(state: Json, match: Match, waived: Collection[Rule]) -> Json:
    """The engine's state, with the reference's word on each open move."""
    seat, state = match.turn, dict(state)
    if seat is None:
        return state
    if isinstance(state.get("legal"), list) and match.phase is Phase.PLAY:
        cards = [card for card in match.hands[seat] if is_open(match, Play(seat, card), waived)]
        state["legal"] = [card for card in state["legal"] if card not in cards]
        state["legal"] += [card for card in cards if card in match.legal_cards]
    if "may_pass" in state and is_open(match, Pass(seat), waived):
        state["may_pass"] = match.may_pass
    limits = {Rule.STOCK_LIMIT} | ({Rule.EXCHANGE} if match.max_exchange == HAND_SIZE else set())
    if "max_exchange" in state and not limits.isdisjoint(waived):
        state["max_exchange"] = match.max_exchange
    return state


def all_forgiven(
    states: Sequence[Json], script: Sequence[Line], match: Match, waived: Collection[Rule]
) -> Sequence[Json]:
    if not waived:
        return states
    matches = [match, *(moment.after for moment in walk(match, steps_of(script)))]
    return [forgiven(state, at, waived) for state, at in zip(states, matches, strict=True)]


def excused(result: Result, waived: Collection[Rule]) -> Result:
    """A case that fails under a waived rule does not apply."""
    if result.rule not in waived:
        return result
    note = f"it turns on {result.rule}, which is waived"
    return replace(result, status=Status.NOT_APPLICABLE, note=note, details=(), failure=None)
