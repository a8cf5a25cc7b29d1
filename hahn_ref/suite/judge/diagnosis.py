"""From the line of a script that an engine fails, to where its mistake began and the rule."""

from collections.abc import Sequence

from hahn_ref.game import Options
from hahn_ref.protocol.engine import Unusable
from hahn_ref.protocol.messages import Hello, Json
from hahn_ref.protocol.states import state_of
from hahn_ref.suite.case import Attempt, Case, Line, steps_of
from hahn_ref.suite.judge.blame import likeliest_rule
from hahn_ref.suite.judge.comparing import Mismatch, differences, first_mismatch
from hahn_ref.suite.judge.probing import without_fields
from hahn_ref.suite.judge.results import Divergence, Failure
from hahn_ref.suite.scripting.run import Run

_WRONG_CASE = "The reference engine does the same, so it may be the case that is wrong."
_SHARED_LIST = (
    "This state shows {} as it is at the end of the run. Do the states share one list, "
    "which later steps change? Copy it for each state."
)


def diagnose(
    case: Case,
    reading: Options,
    hello: Hello,
    script: Sequence[Line],
    states: Sequence[Json],
    mismatch: Mismatch,
) -> tuple[Failure, str]:
    """The failure, and a remark on it if there is one to make."""
    run = Run(case.setup, reading, tuple(steps_of(script)))
    seen = _divergence(run, mismatch)
    # A script need not compare every field of every state, so the mistake may be older.
    first = _first_against_reference(run, hello, states, mismatch)
    if first is None:
        return Failure(case.rules[0], seen), _WRONG_CASE
    cause = _divergence(run, first)
    rule = likeliest_rule(cause.moment, cause.differences, states[first.steps])
    if case.lead_in.deals and first.steps <= case.lead_in.steps:
        failure = Failure(rule, cause, on_the_way=True)
    else:
        earlier = cause if first.steps < mismatch.steps else None
        failure = Failure(rule, seen, earlier, on_the_way=mismatch.steps < _first_examined(script))
    is_shared = _shows_the_end_too_early(run, states, first)
    return failure, _SHARED_LIST.format(first.differences[0].field) if is_shared else ""


def _divergence(run: Run, mismatch: Mismatch) -> Divergence:
    count = mismatch.steps
    return Divergence(
        run.setup,
        run.steps[:count],
        run.moments[count - 1] if count else None,
        run.matches[count],
        sum(start < count for start in run.deal_starts),
        tuple(mismatch.differences),
        mismatch.line.line,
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


def _shows_the_end_too_early(run: Run, states: Sequence[Json], mismatch: Mismatch) -> bool:
    """Whether the wrong value is a list that the last state has too, and rightly so."""
    field, _, actual = mismatch.differences[0]
    return (
        mismatch.steps < len(run.steps)
        and isinstance(actual, list)
        and actual == states[-1].get(field)
        and not differences({field: actual}, state_of(run.matches[-1]), run.setup.players)
    )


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
