"""From a failing match to the smallest scenario that still fails."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import tee

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, Exchange, Options, Pass, Rule, suit_of
from hahn_ref.protocol.engine import Engine, EngineLost
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.script.case import Attempt, Case, Expect, Line, steps_of
from hahn_ref.script.recorder import recorded_case
from hahn_ref.script.run import Run
from hahn_ref.suite.fitting.routes import turned_setup
from hahn_ref.suite.fuzz.smaller import CHEAP_WAYS, COSTLY_WAYS, Way, found_afresh
from hahn_ref.suite.generated import ranks
from hahn_ref.suite.judge.answers import gist
from hahn_ref.suite.judge.comparing import REFUSED
from hahn_ref.suite.judge.joint_blame import BUILT_ON_RANK, blamed_together
from hahn_ref.suite.judge.results import Failure, Result
from hahn_ref.suite.judge.runner import run_cases
from hahn_ref.text.notation import departures

_SECONDS_FOR_AN_ERROR = 20  # each try may cost a restart, or a whole timeout
_FIELDS_EXPECTED = 3


class Shrinker:
    """Smaller means fewer deals, then fewer players, then the usual reading, then fewer steps."""

    def __init__(self, engine: Engine, case: Case, result: Result) -> None:
        self._engine = engine
        self._deadline = 0.0
        self.result = result
        self.run = _up_to_the_fault(
            Run(case.setup, result.reading, (*steps_of(case.script),)), result
        )

    def shrink(self) -> None:
        self._deadline = time.monotonic() + _SECONDS_FOR_AN_ERROR
        with suppress(EngineLost):  # the smallest so far will have to do
            self._exhaust(CHEAP_WAYS)
            for way in (*COSTLY_WAYS, COSTLY_WAYS[0]) if self.result.failure else ():
                if self._try(way):
                    self._exhaust(CHEAP_WAYS)
            self._blame_rank()

    def _exhaust(self, ways: Iterable[Way]) -> None:
        while any([self._try(way) for way in ways]):  # noqa: C419 (each way gets its turn)
            pass

    def _try(self, way: Way) -> bool:
        """Only a smaller candidate is worth asking about, unless a fault may cut it short."""
        start, usual = self.run, self._engine.hello.usual
        runs, ahead = tee(
            run
            for run in way(start, self._engine.hello)
            if way is found_afresh or _size(run, usual) < _size(self.run, usual)
        )
        results = run_cases(self._engine, map(Run.recorded, ahead))
        for run in runs:
            if not self.result.failure and time.monotonic() > self._deadline:
                break
            result = next(results)
            if result.status is self.result.status and _diagnosis(result) == _diagnosis(
                self.result
            ):
                run = _up_to_the_fault(run, result)
                if _size(run, usual) < _size(self.run, usual):
                    self.run, self.result = run, result
        return self.run is not start

    def _blame_rank(self) -> None:
        """One failure cannot tell a wrong order of ranks from a wrong duty. All the pairs can."""
        hello, failure = self._engine.hello, self.result.failure
        if failure and failure.seen and failure.rule in BUILT_ON_RANK:
            scene = failure.seen.scene
            suits = (scene.trump or "", *map(suit_of, scene.trick[:1]))
            duels = ranks.cases(hello, suits)
            self.result = blamed_together([self.result, *run_cases(self._engine, duels)])[0]

    def scenario(self, case_id: str, title: str) -> Case:
        case = scenario_of(self.run, self.result.failure, self._engine.declared.usual)
        lead_in = self.result.case.lead_in._replace(turned_by=0)  # the run is turned already
        return replace(case, id=case_id, title=title, lead_in=lead_in)


def scenario_of(run: Run, failure: Failure | None, usual: Options) -> Case:
    """It expects only what the engine gets wrong, and requires only the options that matter."""
    recorded = list(run.recorded().script)
    script: list[Line] = [line for line in recorded if isinstance(line, Attempt)]
    if isinstance(last := recorded[-1], Expect):
        found = failure.seen.differences if failure and failure.seen else ()
        names = [d.field for d in found if d.field != REFUSED][:_FIELDS_EXPECTED] or ["phase"]
        script.append(Expect({name: last.fields[name] for name in names}))
    required = {**_relied_on(run, script), **departures(run.reading, usual)}
    if run.reading.house:
        required |= {name: str(getattr(run.reading, name)) for name in HOUSE_NUMBERS}
    rule = failure.rule if failure else _rule_of_last_step(run)
    return Case("fuzz", "", (rule,), run.setup, script, required)


def _diagnosis(result: Result) -> str:
    """Any failure will do, as the smallest shows the cause best. An error must be the same one."""
    return "" if result.failure else gist(result.note)


def _up_to_the_fault(run: Run, result: Result) -> Run:
    """In the engine's own seats. Earlier deals are left to be found again, unless it is in them."""
    seen, lead_in = result.failure and result.failure.seen, result.case.lead_in
    if not seen:
        return run
    if len(seen.steps) <= lead_in.steps:
        return Run(seen.setup, run.reading, seen.steps)
    return Run(turned_setup(run.setup, lead_in.turned_by), run.reading, seen.steps[lead_in.steps :])


def _size(run: Run, usual: Options) -> tuple[int, ...]:
    """Steps refused on the way count last, as most of them will go in the next round."""
    setup, refused = run.setup, set(run.earlier_refusals)
    kept = [step for at, step in enumerate(run.steps) if at not in refused]
    discards = sum(len(step.cards) for step in kept if isinstance(step, Exchange))
    frills = (setup.scores is not None) + (setup.passes is not None) + (setup.stake != 1)
    frills += sum(isinstance(step, Pass) for step in kept)
    changes = len(departures(run.reading, usual))
    table = len(run.deal_starts), setup.players, changes > 0
    return *table, len(kept), frills + changes, discards, len(run.steps)


def _rule_of_last_step(run: Run) -> Rule:
    return run.moments[-1].verdict.rule if run.steps else Rule.PLAYERS


def _relied_on(run: Run, script: list[Line]) -> dict[str, str]:
    """The options under whose other value the script would be wrong."""
    values = run.reading.as_dict()
    flipped = (
        recorded_case(run.setup, run.reading.changed({option: other}), script)
        for option, value in values.items()
        for other in OPTION_VALUES[option]
        if other != value
    )
    with LocalEngine(ReferenceEngine(house=run.reading.house)) as reference:
        results = zip(values.items(), run_cases(reference, flipped), strict=True)
        return dict(setting for setting, result in results if result.went_wrong)
