"""Whether a failure goes back to a refused step that only seemed to change nothing.

Such a step may reorder the stock or count as a pass, and then the blame falls on innocent code.
"""

from collections.abc import Iterable
from dataclasses import replace

from hahn_ref.protocol.engine import Engine
from hahn_ref.script.run import Run
from hahn_ref.suite.judge.results import Result, Slip, Status
from hahn_ref.suite.judge.runner import run_cases


def with_its_side_effect(engine: Engine, result: Result) -> Result:
    earliest = result.failure and result.failure.earliest
    note = earliest and _side_effect(engine, Run(earliest.setup, result.reading, earliest.steps))
    return replace(result, note=note, slip=Slip.REFUSAL) if note and not result.note else result


def _side_effect(engine: Engine, run: Run) -> str:
    refusals = run.earlier_refusals

    def passes_with(kept: Iterable[int]) -> bool:
        case = run.without(set(refusals).difference(kept)).recorded()
        return next(run_cases(engine, [case])).status is Status.PASSED

    if not refusals or not passes_with([]):
        return ""
    for at in reversed(refusals):
        if not passes_with([at]):
            rule = run.moments[at].verdict.rule
            return f"Step {at + 1}, refused under {rule}, leaves a trace: without it, all is right."
    return "Earlier refused steps leave a trace: without them, all is right."
