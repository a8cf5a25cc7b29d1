"""From the first step at which an engine departs from the reference, to the likeliest rule."""

from collections.abc import Sequence

from hahn_ref.game import (
    CROW_POINTS,
    PASS_LIMIT,
    Card,
    Deal,
    Exchange,
    Match,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Step,
    height,
    suit_of,
)
from hahn_ref.protocol.messages import Json
from hahn_ref.suite.judge.comparing import REFUSED, Difference

_RULE_OF_FIELD = {
    "dealer": Rule.NEXT_DEALER,
    "trump": Rule.TRUMP,
    "passes": Rule.PASS_LIMIT,
    "max_exchange": Rule.STOCK_LIMIT,
    "winner": Rule.WIN,
    "roosters": Rule.ROOSTER,
    "payments": Rule.PAYMENT,
}
_RULE_OF_STEP = {Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Play: Rule.OWN_CARD, Pass: Rule.PASS}
_RULE_OF_SETUP = {"dealer": Rule.FIRST_DEALER, "passes": Rule.PASS_LIMIT, "phase": Rule.PHASE}


def likeliest_rule(
    before: Match, step: Step | None, differences: Sequence[Difference], state: Json
) -> Rule:
    """`state` is the engine's after the step, or after the setup if there is no step."""
    field, expected, actual = differences[0]
    if step is None:
        return _RULE_OF_SETUP.get(field, Rule.START_SCORE)
    verdict = before.why(step)
    has_a_duty = verdict.legal and verdict.rule is not Rule.FREE_DISCARD
    if field == REFUSED and has_a_duty and actual in list(Rule):
        return Rule(actual)  # the engine's own word for the rule that it overdoes
    if field == REFUSED or not verdict.legal:
        return verdict.rule
    after = before.apply(step)
    if field in ("phase", "tricks", "scores") and (rule := _at_a_trick(before, after, state)):
        return rule
    if field == "turn":
        return _of_turn(before, after, step)
    if field == "legal":
        return _of_legal_cards(after, expected, actual)
    if field == "may_pass":
        return _of_may_pass(after)
    if field == "phase" and isinstance(step, Exchange | Pass) and before.phase is Phase.EXCHANGE:
        return Rule.WALKOVER if isinstance(step, Pass) else Rule.EXCHANGE_ORDER
    if field in ("phase", "trick") and isinstance(step, Play):
        return Rule.TURN
    if field == "scores" and isinstance(step, Deal):
        return Rule.START_SCORE
    return _RULE_OF_FIELD.get(field) or _RULE_OF_STEP[type(step)]


def _at_a_trick(before: Match, after: Match, state: Json) -> Rule | None:
    """If the step finishes a trick: is it the taker that differs, the points, or the end?"""
    view = after.view(0)
    if len(view.finished) <= len(before.view(0).finished) or before.phase is Phase.DEAL:
        return None
    scores = state.get("scores")
    if not isinstance(scores, list) or len(scores) != after.players:
        return Rule.TRICK_POINT
    wrong = [seat for seat, score in enumerate(after.scores) if scores[seat] != score]
    if before.phase is Phase.EXCHANGE:
        sat_out = [seat for seat in wrong if seat in view.sitting_out]
        return Rule.CROW if sat_out and sat_out == wrong else Rule.WALKOVER
    taker = view.finished[-1].winner
    if _another_took_it(before, taker, state):
        return Rule.TRICK_WINNER
    if (state["phase"] == Phase.OVER) != (after.phase is Phase.OVER) and taker not in wrong:
        return Rule.WIN
    if wrong:
        crowing = taker not in wrong or scores[taker] == after.scores[taker] + CROW_POINTS
        return Rule.CROW if crowing else Rule.TRICK_POINT
    return Rule.TRICK_WINNER if state["phase"] == after.phase else Rule.WIN


def _another_took_it(before: Match, taker: Seat, state: Json) -> bool:
    """Once the deal is over, only the scores tell."""
    tricks, scores = state.get("tricks"), state["scores"]
    if state["phase"] == Phase.PLAY and isinstance(tricks, list) and len(tricks) == len(scores):
        return any(tricks[seat] != before.tricks[seat] for seat in _others(before, taker))
    return any(scores[seat] == before.scores[seat] - 1 for seat in _others(before, taker))


def _others(match: Match, seat: Seat) -> list[Seat]:
    return [other for other in range(match.players) if other != seat]


def _of_turn(before: Match, after: Match, step: Step) -> Rule:
    if after.phase is Phase.EXCHANGE:
        return Rule.EXCHANGE_ORDER
    if before.phase is Phase.EXCHANGE:
        return Rule.FIRST_LEAD
    if not after.trick:
        return Rule.WINNER_LEADS
    return Rule.PASS if isinstance(step, Pass) else Rule.TURN


def _of_legal_cards(match: Match, expected: list[Card], actual: list[Card]) -> Rule:
    too_many = [card for card in actual if card not in expected]
    too_few = [card for card in expected if card not in actual]
    if too_few and actual and not too_many and (duty := _duty_overdone(match, actual, too_few)):
        return duty
    return match.why(Play(match.turn or 0, [*too_many, *too_few, *expected][0])).rule


def _duty_overdone(match: Match, kept: list[Card], dropped: list[Card]) -> Rule | None:
    """The duty that would keep just these cards, were it applied where it does not bind."""
    suits, trump = {suit_of(card) for card in kept}, match.trump
    if not match.trick:
        return Rule.ACE_LEAD if kept == [f"A{trump}"] else None
    if suits == {trump} and all(suit_of(card) != trump for card in dropped):
        return Rule.MUST_TRUMP
    one_suit = len(suits | {suit_of(card) for card in dropped}) == 1
    if not one_suit or min(map(height, kept)) < max(map(height, dropped)):
        return None
    led = suit_of(match.trick[0])
    if suits != {trump}:
        return Rule.MUST_BEAT if suits == {led} else None
    if led != trump:
        return Rule.OVERTRUMP
    return Rule.HIGHEST_TRUMP if len(kept) == 1 else Rule.MUST_BEAT


def _of_may_pass(match: Match) -> Rule:
    """A pass wrongly forbidden is put down to the limit if some count could have reached it."""
    seat = match.turn or 0
    verdict = match.why(Pass(seat))
    near_a_limit = match.passes[seat] or sum(match.passes) >= PASS_LIMIT
    return Rule.PASS_LIMIT if verdict.legal and near_a_limit else verdict.rule
