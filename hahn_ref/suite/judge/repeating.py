"""Whether a case goes wrong by itself, as a rerun would have it, or only after others."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from hahn_ref.protocol.engine import Engine
from hahn_ref.script.case import Case, Entry
from hahn_ref.suite.judge.answers import wrong_answer
from hahn_ref.suite.judge.results import Result, Slip, Status
from hahn_ref.suite.judge.runner import run_cases

_TRIES = 3  # an engine that errs by chance should seldom do the same so often
_SECONDS_TO_SHORTEN = 20  # each try costs a restart
_RIGHT = Status.PASSED, ""
_BY_LOT = (
    "The answer varies from run to run, so a rerun may pass. If the engine draws its dealer by "
    "lot, the mistake may depend on its own order of the players."
)


def tried_alone(engine: Engine, result: Result) -> Result:
    """The same result if fresh processes repeat it. Otherwise it has the slip that it seems."""
    tries = _TRIES if result.failure else 1  # an error may cost a whole timeout
    again = [_run_afresh(engine, (), result.case) for _ in range(tries)]
    answers = set(map(_answer, again))
    if answers == {_answer(result)}:
        return result
    if "dealer" in engine.hello.fixed and _break_the_same_rule(result, again):
        return replace(result, note=f"{result.note} {_BY_LOT}".strip())
    return replace(result, slip=Slip.LEAK if len(answers) == 1 else Slip.UNREPEATABLE)


def _break_the_same_rule(result: Result, again: Sequence[Result]) -> bool:
    """Other cards than those dealt or drawn are the engine's own shuffle, and not its lot."""
    first = result.failure and result.failure.earliest
    if not first or first.field in ("hands", "trump") or not result.rule:
        return False
    return {each.rule for each in again if each.went_wrong} == {result.rule}


def with_its_history(engine: Engine, result: Result, earlier: Sequence[Case]) -> Result:
    """For what seems a leak: the few of the earlier cases that bring it about, if any do."""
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
    """Leaves out ever shorter stretches."""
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
