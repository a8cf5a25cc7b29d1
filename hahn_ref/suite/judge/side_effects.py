"""Whether a failure goes back to a refused step that only seemed to change nothing.

Such a step may reorder the stock or count as a pass, and then the blame falls on innocent code.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from hahn_ref.game import Rule
from hahn_ref.protocol.engine import Engine
from hahn_ref.suite.judge.results import Result, Status, smallness
from hahn_ref.suite.judge.runner import run_cases
from hahn_ref.suite.scripting.run import Run

_EXAMPLES_A_RULE = 3  # the smallest, which a report leads with


def with_side_effects(engine: Engine, results: Sequence[Result]) -> list[Result]:
    """The same results, with a note on those that lead a report and have such a cause."""
    notes = {result.id: _side_effect(engine, result) for result in _examples(results)}
    return [
        replace(result, note=note) if (note := notes.get(result.id)) else result
        for result in results
    ]


def _examples(results: Sequence[Result]) -> Iterator[Result]:
    by_rule: dict[Rule, list[Result]] = defaultdict(list)
    for result in results:
        if result.failure:
            by_rule[result.failure.rule].append(result)
    for failed in by_rule.values():
        yield from sorted(failed, key=smallness)[:_EXAMPLES_A_RULE]


def _side_effect(engine: Engine, result: Result) -> str:
    earliest = result.failure and result.failure.earliest
    if not earliest or result.note:
        return ""
    run = Run(earliest.setup, result.reading, earliest.steps)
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
