"""From a failing match to scenarios that make a fresh process fail too."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from hahn_ref.protocol.engine import Engine, EngineLost
from hahn_ref.script.case import Case, steps_of
from hahn_ref.script.run import Run
from hahn_ref.suite.fuzz.shrinking import Shrinker, scenario_of
from hahn_ref.suite.fuzz.smaller import from_a_later_deal, shorter, without_refused_steps
from hahn_ref.suite.judge.repeating import goes_wrong_after, tried_alone, with_its_history
from hahn_ref.suite.judge.results import Result, Slip
from hahn_ref.suite.judge.second_look import examine

_MOST_TRIES = 60  # to shorten the match that leaks; each costs a restart


def reproduced(
    engine: Engine, case: Case, result: Result, earlier: Sequence[Case]
) -> tuple[Case, Result]:
    """The scenario, and its result. For a leak, that has the scenarios to come before it."""
    if case.setup_refused:
        return case, result
    shrinker = Shrinker(engine, case, result)
    unshrunk = shrinker.scenario(case.id, "")
    with suppress(EngineLost):  # what there is will have to do
        result = tried_alone(engine, result)
        if result.slip is Slip.LEAK:
            return unshrunk, _with_scenarios_before(engine, unshrunk, result, earlier)
        if result.slip is not Slip.UNREPEATABLE:
            shrinker.shrink()
            smallest = examine(engine, shrinker.result)
            # What leaks from one try to the next can lead the shrinker astray.
            if smallest.slip not in (Slip.LEAK, Slip.UNREPEATABLE):
                return shrinker.scenario(case.id, ""), smallest
    return unshrunk, result


def _with_scenarios_before(
    engine: Engine, scenario: Case, result: Result, earlier: Sequence[Case]
) -> Result:
    result = with_its_history(engine, result, earlier)
    usual = engine.hello.usual
    runs = [Run(c.setup, c.reading(usual), tuple(steps_of(c.script))) for c in result.after]
    if len(runs) == 1:
        runs = [_shortened(engine, runs[0], scenario)]
    before = tuple(scenario_of(run, None, engine.declared.usual) for run in runs)
    if before and goes_wrong_after(engine, before, scenario):
        return replace(result, after=before)
    return replace(result, slip=Slip.UNREPEATABLE, after=())


def _shortened(engine: Engine, run: Run, scenario: Case) -> Run:
    ways, tries = (shorter, from_a_later_deal, without_refused_steps), iter(range(_MOST_TRIES))
    while True:
        candidates = chain.from_iterable(way(run, engine.hello) for way in ways)
        for _, candidate in zip(tries, candidates, strict=False):
            if goes_wrong_after(engine, [candidate.recorded()], scenario):
                run = candidate
                break
        else:
            return run
