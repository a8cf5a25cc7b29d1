"""From the line of a script that an engine fails, to where its mistake began and the rule."""

from collections.abc import Sequence
from dataclasses import replace

from hahn_ref.game import Options
from hahn_ref.game.fields import Json
from hahn_ref.protocol.engine import Unusable
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Attempt, Case, Line, steps_of
from hahn_ref.script.run import Run
from hahn_ref.suite.judge.blame import likeliest_rule, rule_misread
from hahn_ref.suite.judge.comparing import Mismatch, first_mismatch
from hahn_ref.suite.judge.probing import without_fields
from hahn_ref.suite.judge.results import Divergence, Failure, Result, Status
from hahn_ref.suite.judge.slips import slip_in

_WRONG_CASE = "The reference engine does the same, so it may be the case that is wrong."


def diagnose(
    case: Case,
    reading: Options,
    hello: Hello,
    script: Sequence[Line],
    states: Sequence[Json],
    mismatch: Mismatch,
) -> Result:
    run = Run(case.setup, reading, tuple(steps_of(script)))
    seen = _divergence(run, mismatch)
    # A script need not compare every field of every state, so the mistake may be older.
    first = _first_against_reference(run, hello, states, mismatch)
    if first is None:
        failure = Failure(rule_misread(seen.moment, seen.match, seen.differences), seen)
        return Result(case, reading, Status.FAILED, _WRONG_CASE, failure=failure)
    cause = _divergence(run, first)
    rule = likeliest_rule(cause.moment, cause.differences, states[first.steps])
    if case.lead_in.deals and first.steps <= case.lead_in.steps:
        failure = Failure(rule, cause, on_the_way=True)
    else:
        earlier = cause if first.steps < mismatch.steps else None
        failure = Failure(rule, seen, earlier, on_the_way=mismatch.steps < _first_examined(script))
    return Result(case, reading, Status.FAILED, failure=failure, slip=slip_in(run, states, first))


def _divergence(run: Run, mismatch: Mismatch) -> Divergence:
    point = point_in(run, mismatch.steps)
    return replace(point, differences=tuple(mismatch.differences), line=mismatch.line.line)


def point_in(run: Run, count: int) -> Divergence:
    """After so many steps."""
    return Divergence(
        run.setup,
        run.steps[:count],
        run.moments[count - 1] if count else None,
        run.matches[count],
        sum(start < count for start in run.deal_starts),
        differences=(),
    )


def _first_against_reference(
    run: Run, hello: Hello, states: Sequence[Json], latest: Mismatch
) -> Mismatch | None:
    recorded = Run(run.setup, run.reading, run.steps[: latest.steps]).recorded()
    script = [without_fields(line, hello.omits) for line in recorded.script]
    try:
        return first_mismatch(script, states, hello, run.setup.players)
    except Unusable:
        return latest


def _first_examined(script: Sequence[Line]) -> int:
    """After how many steps a script that compares every state comes to its point."""
    steps, has_incidental = 0, False
    for line in script:
        if isinstance(line, Attempt):
            steps += 1
        elif not line.incidental:
            return steps if has_incidental else 0
        else:
            has_incidental = True
    return 0
