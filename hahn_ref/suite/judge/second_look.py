"""The failures that a report leads with are put to the engine again, to see what is behind them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from hahn_ref.game.fields import Json
from hahn_ref.protocol.engine import Engine
from hahn_ref.script.case import Case, steps_of
from hahn_ref.script.run import Run
from hahn_ref.suite.judge.answers import alike
from hahn_ref.suite.judge.diagnosis import point_in
from hahn_ref.suite.judge.repeating import tried_alone, with_its_history
from hahn_ref.suite.judge.results import Result, Slip
from hahn_ref.suite.judge.runner import Trial
from hahn_ref.suite.judge.side_effects import with_its_side_effect

_EXAMPLES = 3  # so many with a slip behind them stand for all that are like them
_MOST_FINDINGS = 24  # each costs a few restarts
_STRIDES = (32, 1)  # upwards and not by halves, as each hit may cost a restart or a timeout


def second_look(engine: Engine, results: Sequence[Result], news: Iterable[Result]) -> list[Result]:
    """All the results, with what has been learnt about the news among them."""
    revised = {result.id: result for result in results}
    examined = set()
    for members in alike(r for r in news if isinstance(r.case, Case))[:_MOST_FINDINGS]:
        examples = list(_examples(engine, members))
        examined |= {example.id for example in examples}
        revised |= {r.id: replace(r, slip=examples[-1].slip) for r in members}
        revised |= {example.id: example for example in examples}

    cases = [result.case for result in results if isinstance(result.case, Case)]
    places = {case.id: place for place, case in enumerate(cases)}
    leaks = [result for result in revised.values() if result.slip is Slip.LEAK]
    for members in alike(leaks):
        first = next(r for r in leaks if r.id in examined and r in members)
        first = with_its_history(engine, first, cases[: places[first.id]])
        revised |= {r.id: replace(r, slip=first.slip) for r in members} | {first.id: first}
    return list(revised.values())


def _examples(engine: Engine, members: Sequence[Result]) -> Iterator[Result]:
    """The smallest, up to one that is what it seemed."""
    for member in members[:_EXAMPLES]:
        yield (example := examine(engine, member))
        if example.slip is member.slip:
            return


def examine(engine: Engine, result: Result) -> Result:
    """Does it go wrong by itself? If so, at which step, or for which earlier refusal?"""
    again = tried_alone(engine, result)
    if again.slip or again is not result:
        return again
    return (
        with_its_side_effect(engine, result) if result.failure else _with_its_step(engine, result)
    )


def _with_its_step(engine: Engine, result: Result) -> Result:
    """No reply says at which step the engine broke down, so it is sent more and more of them."""
    assert isinstance(result.case, Case)
    trial = Trial(result.case, result.reading, engine.hello)
    for script, request in zip(trial.scripts, trial.requests, strict=True):
        count = None if result.case.setup_refused else _steps_to_break(engine, request)
        if count is not None:
            run = Run(trial.case.setup, result.reading, tuple(steps_of(script)))
            return replace(result, broke_at=point_in(run, count))
    return result


def _steps_to_break(engine: Engine, request: Json) -> int | None:
    def breaks(count: int) -> bool:
        [reply] = engine.ask([{**request, "steps": request["steps"][:count]}])
        return not isinstance(reply, dict) or bool(reply.get("error"))

    least, most = 0, len(request["steps"])
    for stride in _STRIDES:
        found = next(filter(breaks, [*range(least, most, stride), most]), None)
        if found is None:
            return None
        least, most = max(least, found - stride + 1), found
    return most
