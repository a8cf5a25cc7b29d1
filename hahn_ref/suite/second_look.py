"""The failures that a report leads with are put to the engine again, to see what is behind them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from hahn_ref.game import Options
from hahn_ref.game.fields import Json
from hahn_ref.judge.results import Departure, Result, Slip, Status, alike, wrong_answer
from hahn_ref.judge.scripts import point_in
from hahn_ref.protocol.engine import Engine
from hahn_ref.script.case import Case, Entry
from hahn_ref.script.recorder import Run
from hahn_ref.suite.running import Trial, run_cases

_EXAMPLES = 3  # so many with a slip behind them stand for all that are like them
_MOST_FINDINGS = 24  # each costs a few restarts
_STRIDES = (32, 1)  # upwards and not by halves, as each hit may cost a restart or a timeout


def second_look(engine: Engine, results: Sequence[Result], new: Iterable[Result]) -> list[Result]:
    """All the results come back, and the new failures with what has been learnt about them."""
    revised = {result.id: result for result in results}
    examined = set()
    for members in alike(r for r in new if isinstance(r.case, Case))[:_MOST_FINDINGS]:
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
    """The smallest are examined in turn, until one proves to be what it seemed."""
    for member in members[:_EXAMPLES]:
        yield (example := examine(engine, member))
        if example.slip is member.slip:
            return


def examine(engine: Engine, result: Result) -> Result:
    """Does it go wrong by itself? If so, at which step, or for which earlier refusal?"""
    again = tried_alone(engine, result)
    if again.slip or again is not result:
        return again
    case = result.case
    assert isinstance(case, Case)
    if not result.failed:
        return replace(result, broke_at=_where_it_breaks(engine, case, result.reading))
    earliest = result.earliest
    note = earliest and _side_effect(engine, Run(case.setup, result.reading, earliest.steps))
    return replace(result, note=note, slip=Slip.REFUSAL) if note and not result.note else result


def _where_it_breaks(engine: Engine, case: Case, reading: Options) -> Departure | None:
    """No reply says at which step the engine broke down, so it is sent more and more of them."""
    trial = Trial(case, reading, engine.hello)
    for script, request in zip(trial.scripts, trial.requests, strict=False):
        if (count := _steps_to_break(engine, request)) is not None:
            return point_in(script, count)
    return None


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


_TRIES = 3  # an engine that errs by chance should seldom do the same so often
_SECONDS_TO_SHORTEN = 20  # each try costs a restart
_RIGHT = Status.PASSED, ""
_BY_LOT = (
    "The answer varies from run to run, so a rerun may pass. If the engine draws its dealer by "
    "lot, the mistake may depend on its own order of the players."
)


def tried_alone(engine: Engine, result: Result) -> Result:
    """The case is run in fresh processes. If they answer otherwise, the result gets a slip."""
    tries = _TRIES if result.failed else 1  # an error may cost a whole timeout
    again = [_run_afresh(engine, (), result.case) for _ in range(tries)]
    answers = set(map(_answer, again))
    if answers == {_answer(result)}:
        return result
    if "dealer" in engine.hello.fixed and _break_the_same_rule(result, again):
        return replace(result, note=f"{result.note} {_BY_LOT}".strip())
    return replace(result, slip=Slip.LEAK if len(answers) == 1 else Slip.UNREPEATABLE)


def _break_the_same_rule(result: Result, again: Sequence[Result]) -> bool:
    """Other cards than those dealt or drawn are the engine's own shuffle, and not its lot."""
    first = result.earliest
    if not first or first.field in ("hands", "trump") or not result.rule:
        return False
    return {each.rule for each in again if each.went_wrong} == {result.rule}


def with_its_history(engine: Engine, result: Result, earlier: Sequence[Case]) -> Result:
    """What seems a leak gets the few earlier cases that bring it about, if any do."""
    alone = _afresh(engine, (), result.case)

    def bring_it_about(cases: Sequence[Case]) -> bool:
        answer = _afresh(engine, cases, result.case)
        return answer not in (alone, _RIGHT) and _afresh(engine, cases, result.case) == answer

    lengths = (4**power for power in range(len(earlier).bit_length()) if 4**power < len(earlier))
    endings = [*(earlier[-length:] for length in lengths), earlier]
    history = next(filter(bring_it_about, endings), None) if engine.restart() else None
    if not history:
        return replace(result, slip=Slip.UNREPEATABLE)
    return replace(result, after=tuple(_fewest(history, bring_it_about)))


def _fewest(cases: Sequence[Case], suffice: Callable[[Sequence[Case]], bool]) -> Sequence[Case]:
    """Ever shorter stretches of the cases are left out, while the rest suffice."""
    deadline, stretch = time.monotonic() + _SECONDS_TO_SHORTEN, len(cases)
    while stretch := stretch // 2:
        at = 0
        while at < len(cases) and time.monotonic() < deadline:
            fewer = [*cases[:at], *cases[at + stretch :]]
            if fewer and suffice(fewer):
                cases = fewer
            else:
                at += stretch
    return cases


def goes_wrong_after(engine: Engine, before: Sequence[Case], case: Case) -> bool:
    return _afresh(engine, before, case) != _RIGHT


def _afresh(engine: Engine, before: Sequence[Case], case: Entry) -> tuple[Status, str]:
    return _answer(_run_afresh(engine, before, case))


def _run_afresh(engine: Engine, before: Sequence[Case], case: Entry) -> Result:
    assert isinstance(case, Case)
    engine.restart()
    *_, again = run_cases(engine, [*before, case])
    return again


def _answer(result: Result) -> tuple[Status, str]:
    return result.status, wrong_answer(result)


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
