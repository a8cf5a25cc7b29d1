"""A case gets its result here, from an engine's states after each step of its script.

The judge holds every state to the rules. A written case also has expectations of its own, which tie
the reference to the rules, and it fails only if one of those does.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from hahn_ref.game import Deal, Options, Phase, Rule
from hahn_ref.game.fields import (
    CHOICES,
    FIELDS,
    REFUSED,
    Difference,
    Json,
    differences,
    omitted,
    state_of,
)
from hahn_ref.judge.judging import Judge
from hahn_ref.judge.results import Departure, Result, Slip, Status
from hahn_ref.protocol.engine import Unusable
from hahn_ref.protocol.messages import Hello
from hahn_ref.protocol.replies import phase_in, refusal_in
from hahn_ref.script.case import Case, Expect, Kind, PlayedScript

_WRONG_CASE = "The reference engine does the same, so it may be the case that is wrong."
_ENDED_FIRST = "the engine ends its match before this case comes to its point"
_ONLY_WHAT_IS_OMITTED = "it expects only what the engine does not report"


def result_of(
    case: Case, reading: Options, hello: Hello, script: PlayedScript, states: Sequence[Json]
) -> Result:
    """The judge follows the script. A state that breaks the protocol raises `Unusable`."""
    gives_reasons = "reasons" in hello.capabilities
    judge = Judge(script.start, hello.waived, omits=hello.omits, gives_reasons=gives_reasons)
    departures = _departures(judge, script, states, has_scores=bool(case.setup.scores))
    result = Result(case, reading, Status.PASSED, departures=departures)
    result = replace(result, tested=judge.tested, excused=len(judge.excused))
    if case.kind is Kind.WRITTEN:
        return _by_its_own_expectations(result, hello, script, states, judge.excused)
    if departures:
        return _failed(result, script, states, max(script.examined_after, case.lead_in.steps))
    if not hello.has_a_sheet and _ends(states[: script.examined_after]):
        return replace(result, status=Status.NOT_APPLICABLE, note=_ENDED_FIRST)
    return result


def _by_its_own_expectations(
    result: Result, hello: Hello, script: PlayedScript, states: Sequence[Json], excused: list[Rule]
) -> Result:
    case, departures = result.case, result.departures
    held, untold, unmet = _own_expectations(script, states, hello, departures)
    if unmet and not excused and all(len(each.steps) > len(unmet.steps) for each in departures):
        failed = replace(result, status=Status.FAILED, note=_WRONG_CASE, departures=())
        return replace(failed, unmet=unmet, suspect=_rule_it_contradicts(unmet) or case.rules[0])
    if unmet and departures:
        is_reached = len(departures[0].steps) > case.lead_in.steps or not case.lead_in.deals
        result = replace(result, unmet=unmet if is_reached else None)
        return _failed(result, script, states, case.lead_in.steps)
    if (waived := [*script.set_aside, *excused]) and not held:
        return result.waiving(waived[0])
    if untold and not held:
        return replace(result, status=Status.NOT_APPLICABLE, note=_ONLY_WHAT_IS_OMITTED)
    return result


def _failed(result: Result, script: PlayedScript, states: Sequence[Json], point: int) -> Result:
    """The case comes to what it is about after `point` steps."""
    first = result.departures[0]
    result = replace(result, status=Status.FAILED, suspect=first.rule)
    on_the_way = len((result.unmet or first).steps) < point
    return replace(result, on_the_way=on_the_way, slip=_slip_in(first, states, script))


def _ends(states: Sequence[Json]) -> bool:
    return any(state.get("phase") == Phase.OVER for state in states)


def is_right_refusal(expected: str | bool, actual: str | bool, hello: Hello) -> bool:
    if isinstance(expected, str) and "reasons" in hello.capabilities:
        return actual == expected
    return bool(actual) == bool(expected)


def point_in(script: PlayedScript, count: int) -> Departure:
    """The table after so many steps of a script, to show what went wrong there."""
    moments = script.moments[:count]
    deals = sum(isinstance(moment.step, Deal) and not moment.refused for moment in moments)
    last, match = (moments[-1], moments[-1].after) if moments else (None, script.start)
    return Departure((), last, match, deals=deals, steps=script.steps[:count])


def _departures(
    judge: Judge, script: PlayedScript, states: Sequence[Json], has_scores: bool
) -> tuple[Departure, ...]:
    """The first departure of each kind."""
    kept: dict[object, Departure] = {}
    try:
        for count, departure in _judged(judge, script, states, has_scores):
            if (kind := (departure.rules, departure.kinds)) not in kept:
                line = script.attempts[count - 1].line if count else None
                kept[kind] = replace(departure, steps=script.steps[:count], line=line)
    except Unusable:
        if not kept:  # after a mistake, an engine may well be in no state to report
            raise
    return tuple(kept.values())


def _judged(
    judge: Judge, script: PlayedScript, states: Sequence[Json], has_scores: bool
) -> Iterator[tuple[int, Departure]]:
    yield from ((0, departure) for departure in judge.start(states[0], has_scores))
    for count, moment in enumerate(script.moments, 1):
        state = states[count]
        for departure in judge.step(moment, REFUSED in state and refusal_in(state), state):
            yield count, departure


def _own_expectations(
    script: PlayedScript, states: Sequence[Json], hello: Hello, departures: Sequence[Departure]
) -> tuple[int, int, Departure | None]:
    """How many expectations hold, how many the engine cannot tell, and the first that fails."""
    held = untold = 0
    at_step = {len(each.steps): each.differences for each in reversed(departures)}
    for count, line in script.lines:
        state, found = states[count], list[Difference]()
        if not hello.has_a_sheet and state.get("phase") == Phase.OVER:
            return held, untold + 1, None  # it may end its match after any deal
        if isinstance(line, Expect):
            left_out = omitted(hello.omits, phase_in(state))
            told = {name: value for name, value in line.fields.items() if name not in left_out}
            found = differences(told, {name: state.get(name) for name in FIELDS[state["phase"]]})
            held += bool(told and not found and not line.incidental)
            untold += len(
                line.fields.keys() - told.keys() - {*CHOICES}
            )  # moves are tried for those
        elif not is_right_refusal(line.refused, refusal_in(state), hello):
            found = [Difference(REFUSED, line.refused, refusal_in(state))]
        elif line.refused:  # and then nothing may change
            found = [*at_step.get(count, ())]
            held += not found
        if found:
            unmet = replace(point_in(script, count), differences=(*found,), line=line.line)
            return held, untold, unmet
    return held, untold, None


def _rule_it_contradicts(unmet: Departure) -> Rule | None:
    """The reference fails this case too. Doing as it expects would break this rule."""
    (name, expected, actual), moment = unmet.differences[0], unmet.moment
    if isinstance(expected, list) and None in expected:
        pairs = zip_longest(expected, actual or ())
        expected = [theirs if ours is None else ours for ours, theirs in pairs]
    judge = Judge(moment.before if moment else unmet.match, gives_reasons=isinstance(expected, str))
    found: list[Departure] = []
    with suppress(Unusable):
        if moment is None:
            found = judge.start({name: expected}, has_scores=True)
        elif name == REFUSED:
            found = judge.step(moment, expected, {})
        else:
            found = judge.step(moment, moment.refused, {name: expected})
    return found[0].rule if found else None


def _slip_in(first: Departure, states: Sequence[Json], script: PlayedScript) -> Slip | None:
    """Some wrong states are no rule's fault. The states around them tell."""
    count, (name, _, actual) = len(first.steps), first.differences[0]
    if name == REFUSED:
        return None
    if _shows_the_end_from_the_start(name, count, states, script):
        return Slip.SHARED_LIST
    if first.moment is None or first.moment.refused:
        return Slip.REFUSAL if first.moment else None
    before, after = states[count - 1], states[count]
    if name == "legal" and before.get("turn") != after.get("turn"):
        is_stale = bool(actual) and actual == before.get("legal")
    else:
        is_stale = all(after.get(each) == before.get(each) for each in FIELDS[after["phase"]])
    return Slip.STALE if is_stale else None


def _shows_the_end_from_the_start(
    name: str, count: int, states: Sequence[Json], script: PlayedScript
) -> bool:
    """Whether a list is the same in every state, though it changes, and right for the last."""
    having_it = [at for at, state in enumerate(states) if state.get(name) is not None]
    actual, steps = states[count][name], zip(script.moments, states[1:], strict=True)
    return (
        isinstance(actual, list)
        and count == having_it[0] < having_it[-1]
        and all(states[at][name] == actual for at in having_it)
        and all(moment.refused or not state.get(REFUSED) for moment, state in steps)
        and not differences({name: actual}, state_of(script.moments[-1].after))
    )
