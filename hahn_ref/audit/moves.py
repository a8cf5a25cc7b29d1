"""Whether the engine was right to take a step, or to refuse it."""

from contextlib import suppress

from hahn_ref.audit.chance import Impossible, deal_of
from hahn_ref.audit.entries import Entry
from hahn_ref.audit.track import Track
from hahn_ref.game import Deal, Match, Pass, Phase, Refused, Rule, Step
from hahn_ref.game.events import Moment
from hahn_ref.game.stakes import rules_of_step
from hahn_ref.game.straying import forced
from hahn_ref.suite.judge.comparing import REFUSED, Difference


def take(track: Track, step: Step) -> None:
    before = track.match
    try:
        track.match = before.apply(step)
    except Refused as refusal:
        _take_forbidden(track, step, refusal.rule)
        return
    track.trials.steps += rules_of_step(before, step)
    if isinstance(step, Pass) and before.phase is Phase.EXCHANGE and track.match.turn is None:
        track.trials.steps.append(Rule.WALKOVER)
    if track.doubts and not before.trick and not isinstance(step, Deal):
        # Whoever opens an exchange or a trick shows that we agree on the order again.
        order = _field_of_order(before)
        if order not in (track.trail.entries[-1].state or ()):
            track.doubts.settle([order])


def _field_of_order(match: Match) -> str:
    return "dealer" if match.phase is Phase.EXCHANGE else "turn"


def _take_forbidden(track: Track, step: Step, rule: Rule) -> None:
    misjudged(track, step, rule)
    track.stray(*_left_in_doubt(track, rule))
    if after := forced(track.match, step):
        track.match = after
    else:
        track.lose()


def _left_in_doubt(track: Track, broken: Rule) -> list[str]:
    match broken:
        case Rule.TURN:  # whoever leads out of turn may have been given the last trick
            return [_field_of_order(track.match), "tricks"]
        case Rule.PASS:
            return ["hands"]
        case Rule.STOCK_LIMIT if track.trail.entries[-1].drawn is None:
            return ["hands"]
    return []


def refuse(track: Track, entry: Entry, step: Step) -> Step:
    match = track.match
    if entry.hands is not None:
        with suppress(Impossible):  # the step then keeps its empty deck, which is refused
            step = deal_of(entry, match.players, match.dealer)
    if rule := match.broken_rule(step):
        track.trials.note_refusal(rule)
    else:
        misjudged(track, step, None)
    return step


def misjudged(track: Track, step: Step, broken: Rule | None) -> None:
    """The step was taken though it breaks a rule, or refused though it breaks none."""
    match = track.match
    track.disagreements += 1
    is_repeat = match is track.disputed and broken not in (Rule.PHASE, Rule.TURN, Rule.DECK)
    if track.doubts.explain("hands"):
        track.stray("hands")  # so the doubt was well founded, and no later turn settles it
    elif not is_repeat and not track.doubts.explain_step(match, step, broken):
        moment = Moment.of(match, step)
        difference = Difference(REFUSED, broken or False, broken is None)
        track.report(moment.verdict.rule, moment, track.trail.of_last_deals(), (difference,))
    track.disputed = match
