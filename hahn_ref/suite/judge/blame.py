"""From the first step at which an engine departs from the reference, to the likeliest rule."""

from collections.abc import Sequence

from hahn_ref.game import (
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
    height,
    suit_of,
)
from hahn_ref.game.events import (
    Dealt,
    Exchanged,
    ExchangeEnded,
    Moment,
    Passed,
    Played,
    SatOut,
    TrickTaken,
    WalkedOver,
)
from hahn_ref.game.fields import STATE, Json, state_of
from hahn_ref.suite.judge.comparing import REFUSED, Difference

_RULE_OF_STEP = {Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Play: Rule.OWN_CARD, Pass: Rule.PASS}
_RULE_OF_DEED: dict[tuple[str, type], Rule] = {  # by the field that it gets wrong
    ("phase", SatOut): Rule.WALKOVER,
    ("phase", Exchanged): Rule.EXCHANGE_ORDER,
    ("phase", Played): Rule.TURN,
    ("trick", Played): Rule.TURN,
    ("tricks", Played): Rule.TRICK_WINNER,
    ("scores", Played): Rule.TRICK_POINT,
    ("scores", Dealt): Rule.START_SCORE,
}


def likeliest_rule(moment: Moment | None, differences: Sequence[Difference], state: Json) -> Rule:
    """`state` is the engine's after the moment's step, or after the setup if there is no moment."""
    field, expected, actual = differences[0]
    if moment is None:
        return STATE[field].rule_at_setup
    after, verdict = moment.after, moment.verdict
    has_a_duty = verdict.legal and verdict.rule is not Rule.FREE_DISCARD
    if field == REFUSED and has_a_duty and actual in list(Rule):
        return Rule(actual)  # the engine's own word for the rule that it overdoes
    if field == REFUSED or moment.refused:
        return verdict.rule
    if field in ("phase", "tricks", "scores") and (rule := _of_scoring(moment, state)):
        return rule
    match field:
        case "turn":
            return _of_turn(moment)
        case "legal":
            return _of_legal_cards(after, expected, actual)
        case "may_pass":
            return _of_may_pass(after)
    return _RULE_OF_DEED.get((field, type(moment.deed))) or STATE[field].rule or _of_step(moment)


def rule_misread(moment: Moment | None, match: Match, differences: Sequence[Difference]) -> Rule:
    """For a case that the reference fails too: the blame for an engine that did as it expects."""
    field, expected, actual = differences[0]
    if field == REFUSED:
        return likeliest_rule(moment, [Difference(field, actual, expected)], {})
    if actual is None:
        return STATE[field].rule or Rule.PHASE
    if isinstance(expected, list | tuple) and None in expected:
        pairs = zip(expected, actual, strict=True)
        expected = [found if wanted is None else wanted for wanted, found in pairs]
    state = {**state_of(match), field: list(expected) if isinstance(actual, list) else expected}
    return likeliest_rule(moment, [Difference(field, actual, expected)], state)


def _of_step(moment: Moment) -> Rule:
    """An exchange that empties the stock is where a reshuffle may go wrong, or come too soon."""
    before, step = moment.before, moment.step
    reshuffles = before.options.short_stock == "reshuffle"
    if reshuffles and isinstance(step, Exchange) and len(step.cards) >= len(before.stock):
        return Rule.STOCK_LIMIT
    return _RULE_OF_STEP[type(step)]


def _of_scoring(moment: Moment, state: Json) -> Rule | None:
    """If the step wins tricks: is it the taker that differs, the points, or the end?"""
    event, after = next(iter(moment.consequences), None), moment.after
    if not isinstance(event, TrickTaken | WalkedOver):
        return None
    scores = state.get("scores")
    if not isinstance(scores, list) or len(scores) != after.players:
        return Rule.TRICK_POINT
    wrong = [seat for seat, score in enumerate(after.scores) if scores[seat] != score]
    taker = event.seat
    if isinstance(event, WalkedOver):
        return Rule.CROW if wrong and taker not in wrong else Rule.WALKOVER
    if _another_took_it(moment.before, taker, state):
        return Rule.TRICK_WINNER
    if (state["phase"] == Phase.OVER) != (after.phase is Phase.OVER) and taker not in wrong:
        return Rule.WIN
    if wrong:
        crowing = taker not in wrong or scores[taker] == after.scores[taker] + after.options.crow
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


def _of_turn(moment: Moment) -> Rule:
    match moment.events:
        case [_, ExchangeEnded()]:
            return Rule.FIRST_LEAD
        case [_, TrickTaken(), *_]:
            return Rule.WINNER_LEADS
        case [Dealt() | Exchanged() | SatOut(), *_]:
            return Rule.EXCHANGE_ORDER
        case [Passed(), *_]:
            return Rule.PASS
    return Rule.TURN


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
