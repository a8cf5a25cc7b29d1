"""Puts cases to an engine and its replies to the judge. Only cases on their way are in memory."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import tee
from typing import Any, TypeAlias

from hahn_ref.game import Deal, Exchange, Match, Move, Options, Pass, Play, Rule, Step
from hahn_ref.game.fields import FIELDS, REFUSED, Difference, Json, differences, state_of
from hahn_ref.judge.judging import Judge
from hahn_ref.judge.results import Departure, Result, Slip, Status
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import Hello, excerpt, run_request
from hahn_ref.protocol.replies import phase_in, refusal_in, states_in, usable
from hahn_ref.script.case import (
    Attempt,
    Case,
    Expect,
    Kind,
    Line,
    PlayedLine,
    walk_script,
    with_every_state,
)
from hahn_ref.script.position import Impossible
from hahn_ref.suite.fitting.cases import DoesNotApply, fitted

Script: TypeAlias = Sequence[PlayedLine]

_WRONG_CASE = "The reference engine does the same, so it may be the case that is wrong."
_SMALL_NUMBER = 100


def run_cases(engine: Engine, cases: Iterable[Case]) -> Iterator[Result]:
    """A result for each case, in order. Raises `EngineLost` if the engine is given up on."""
    hello, usual = engine.hello, engine.hello.usual
    to_judge, to_send = tee(
        [Trial(each, case.reading(usual), hello) for each in _with_its_control(case)]
        for case in cases
    )
    replies = engine.ask(each for trials in to_send for trial in trials for each in trial.requests)
    for trials in to_judge:
        first, *wide = [trial.result([next(replies) for _ in trial.requests]) for trial in trials]
        yield (
            _as_a_warning(wide[0], trials[1].case.warning)
            if wide and not first.went_wrong
            else first
        )


def _with_its_control(case: Case) -> list[Case]:
    """Wide numbers are to blame only if the same steps go right with small ones."""
    if not case.warning:
        return [case]
    stake, scores = case.setup.stake, case.setup.scores
    small = scores and tuple(min(score, _SMALL_NUMBER) for score in scores)
    setup = replace(case.setup, stake=min(stake, _SMALL_NUMBER), scores=small)
    return [replace(case, setup=setup, warning=""), case]


def _as_a_warning(result: Result, warning: str) -> Result:
    if not result.went_wrong:
        return result
    evidence = [result.note, *result.details] if result.note else []
    if result.earliest:
        name, expected, actual = result.earliest.differences[0]
        evidence = [f"{name} should be {excerpt(expected)}, and is {excerpt(actual)}"]
    warned = partial(Result, result.case, result.reading, details=tuple(evidence), warning=warning)
    if result.status is Status.ERROR:  # it need not answer, but then it has passed nothing
        return warned(Status.NOT_APPLICABLE, "the engine does not take such numbers")
    return warned(Status.PASSED)


def is_right_refusal(expected: str | bool, actual: str | bool, hello: Hello) -> bool:
    if isinstance(expected, str) and "reasons" in hello.capabilities:
        return actual == expected
    return bool(actual) == bool(expected)


class Trial:
    """One case put to one engine: the requests that it takes, and what the replies come to."""

    def __init__(self, case: Case, reading: Options, hello: Hello) -> None:
        self.case, self.reading, self.hello = case, reading, hello
        self.scripts: list[Script] = []
        self._why_not = ""
        self._waived: list[Rule] = []  # those that have set a part of the case aside
        self._has_met_any = False  # of the case's own expectations
        try:
            self.case = fitted(case, hello)
            self.scripts = [[]] if case.setup_refused else self._answerable_scripts()
        except DoesNotApply as reason:
            self._why_not = str(reason)
        except Impossible as error:  # a generated situation that some rare reading rules out
            self._why_not = error.cause
        self.requests = list(map(self._request, self.scripts))

    def _request(self, script: Script) -> Json:
        request = run_request(self.case.setup, self.reading, steps_in(script), self.hello)
        if self.hello.takes_house and self.reading.house:
            request["setup"]["house"] = self.reading.house
        return request

    def _answerable_scripts(self) -> list[Script]:
        case, start = self.case, self.case.setup.start(self.reading)
        scripts = (
            _by_trying_moves(case, start, self.hello.omits) if self.hello.omits else [case.script]
        )
        played = [list(walk_script(script, start)) for script in scripts]
        return list(map(self._without_waived_refusals, played)) if self.hello.waived else [*played]

    def _without_waived_refusals(self, script: Script) -> Script:
        """The engine may well accept such a step, and would then be in another game."""
        kept = []
        for played in script:
            line, _, match = played
            is_refused = isinstance(line, Attempt) and played.moment and played.moment.refused
            rule = (
                match.broken_rule(line.step) if isinstance(line, Attempt) and is_refused else None
            )
            if rule and rule in self.hello.waived:
                self._waived.append(rule)
            else:
                kept.append(played)
        return kept

    def result(self, replies: Sequence[Reply]) -> Result:
        """The result of the first script that fails, with all that the scripts have tested."""
        result = partial(Result, self.case, self.reading)
        if self._why_not:
            return result(Status.NOT_APPLICABLE, self._why_not)
        try:
            results = [*map(self._result_of, self.scripts, self.requests, map(usable, replies))]
        except Unusable as fault:
            return result(Status.ERROR, fault.diagnosis, fault.details)
        first = next((each for each in results if each.failed), results[0])
        if results[1:]:
            tested = sum((Counter(each.tested) for each in results), Counter())
            first = replace(first, tested=tested, excused=sum(each.excused for each in results))
        is_void = self.case.kind is Kind.WRITTEN and self._waived and not self._has_met_any
        if is_void and not first.failed:
            note = f"it turns on {self._waived[0]}, which is waived"
            return replace(first, status=Status.NOT_APPLICABLE, note=note)
        return first

    def _result_of(self, script: Script, request: Json, reply: Json) -> Result:
        case, result = self.case, partial(Result, self.case, self.reading)
        if case.setup_refused or refusal_in(reply):
            return self._result_of_the_table(reply)
        states = states_in(reply, len(request["steps"]))
        judge, departures = self._judged(script, states)
        self._waived += judge.excused
        result = partial(
            result, departures=departures, tested=judge.tested, excused=len(judge.excused)
        )
        unmet = self._first_unmet(script, states, departures) if case.kind is Kind.WRITTEN else None
        if (
            unmet
            and not judge.excused
            and all(len(it.steps) > len(unmet.steps) for it in departures)
        ):
            suspect = _misread(unmet, case)
            return result(Status.FAILED, _WRONG_CASE, departures=(), unmet=unmet, suspect=suspect)
        if not departures or (case.kind is Kind.WRITTEN and not unmet):
            return result(Status.PASSED)
        first = departures[0]
        if case.lead_in.deals and len(first.steps) <= case.lead_in.steps:
            unmet = None  # the case's own table was never reached
        is_early = len((unmet or first).steps) < max(
            _first_examined(script, case), case.lead_in.steps
        )
        slip = _slip_in(first, states, judge.match)
        return result(
            Status.FAILED, unmet=unmet, suspect=first.rule, on_the_way=is_early, slip=slip
        )

    def _result_of_the_table(self, reply: Json) -> Result:
        result = partial(Result, self.case, self.reading, tested={Rule.PLAYERS: 1})
        table = f"a table of {self.case.setup.players}"
        if not self.case.setup_refused:
            note = f"The engine refused {table}."
        elif not is_right_refusal(Rule.PLAYERS, refusal_in(reply), self.hello) or reply.get(
            "states"
        ):
            note = f'The reply to {table} must be "refused": "players", with no states.'
        else:
            return result(Status.PASSED)
        if Rule.PLAYERS in self.hello.waived:
            return result(Status.NOT_APPLICABLE, f"it turns on {Rule.PLAYERS}, which is waived")
        return result(Status.FAILED, note, suspect=Rule.PLAYERS)

    def _judged(
        self, script: Script, states: Sequence[Json]
    ) -> tuple[Judge, tuple[Departure, ...]]:
        """The judge after the script, and the first departure of each kind."""
        hello, setup = self.hello, self.case.setup
        attempts = [played for played in script if type(played.line) is Attempt]
        moments = [moment for _, moment, _ in attempts if moment]
        start = moments[0].before if moments else setup.start(self.reading)
        gives_reasons = "reasons" in hello.capabilities
        judge = Judge(start, hello.waived, omits=hello.omits, gives_reasons=gives_reasons)
        kept: dict[object, Departure] = {}

        def keep(found: list[Departure], count: int) -> None:
            for each in found:
                if (key := (each.rules, each.kinds)) not in kept:
                    steps = tuple(moment.step for moment in moments[:count])
                    line = attempts[count - 1].line.line if count else None
                    kept[key] = replace(each, steps=steps, line=line)

        try:
            keep(judge.start(states[0], has_scores=bool(setup.scores)), 0)
            for count, moment in enumerate(moments, 1):
                state = states[count]
                if found := judge.step(moment, REFUSED in state and refusal_in(state), state):
                    keep(found, count)
        except Unusable:
            if not kept:  # after a mistake, an engine may well be in no state to report
                raise
        return judge, tuple(kept.values())

    def _first_unmet(
        self, script: Script, states: Sequence[Json], departures: Sequence[Departure]
    ) -> Departure | None:
        """A written case has expectations of its own, which tie the reference to the rules."""
        count, at_step = 0, {len(each.steps): each for each in reversed(departures)}
        for played in script:
            line, found = played.line, []
            if isinstance(line, Expect):
                present = FIELDS[phase_in(states[count])]
                found = differences(
                    line.fields, {name: states[count].get(name) for name in present}
                )
            else:
                count += 1
                refused = refusal_in(states[count])
                if not is_right_refusal(line.refused, refused, self.hello):
                    found = [Difference(REFUSED, line.refused, refused)]
                elif refused and count in at_step:  # a refused step must change nothing
                    found = [*at_step[count].differences]
            if found:
                return replace(
                    point_in(script, count, played.match), differences=(*found,), line=line.line
                )
            self._has_met_any |= bool(line.fields if isinstance(line, Expect) else line.refused)
        return None


def steps_in(script: Script) -> list[Step]:
    return [line.step for line, _, _ in script if isinstance(line, Attempt)]


def point_in(script: Script, count: int, start: Match) -> Departure:
    """The table after so many steps of a script, to show what went wrong there."""
    moments = [each for line, each, _ in script if isinstance(line, Attempt) and each][:count]
    deals = sum(isinstance(moment.step, Deal) and not moment.refused for moment in moments)
    last, steps = moments[-1] if moments else None, tuple(moment.step for moment in moments)
    return Departure((), last, last.after if last else start, deals=deals, steps=steps)


def _misread(unmet: Departure, case: Case) -> Rule:
    """For a case that the reference fails too: the blame for an engine that did as it expects."""
    (name, expected, actual), moment = unmet.differences[0], unmet.moment
    if isinstance(expected, list) and None in expected and actual:
        expected = [
            theirs if ours is None else ours for ours, theirs in zip(expected, actual, strict=True)
        ]
    judge = Judge(moment.before if moment else unmet.match, gives_reasons=isinstance(expected, str))
    state = {} if name == REFUSED else {name: expected}
    found = []
    with suppress(Unusable):
        refused = expected if name == REFUSED else bool(moment and moment.refused)
        found = judge.step(moment, refused, state) if moment else judge.start(state, True)
    return found[0].rule if found else case.rules[0]


def _first_examined(script: Script, case: Case) -> int:
    """After how many steps a generated script comes to its point."""
    examined = (at for at, played in enumerate(script) if _is_examined(played.line))
    return len(steps_in(script[: next(examined, 0)])) if case.kind is Kind.GENERATED else 0


def _is_examined(line: Line) -> bool:
    return isinstance(line, Expect) and not line.incidental


# Wrong states that no rule is to blame for, told by the states around them.


def _slip_in(first: Departure, states: Sequence[Json], end: Match) -> Slip | None:
    count, (name, _, actual) = len(first.steps), first.differences[0]
    having_it = [at for at, state in enumerate(states) if state.get(name) is not None]
    if (
        isinstance(actual, list)
        and count == having_it[0] < having_it[-1]
        and all(states[at][name] == actual for at in having_it)
        and not differences({name: actual}, state_of(end))
    ):
        return Slip.SHARED_LIST
    if not first.moment or name == REFUSED:
        return None
    if first.moment.refused:
        return Slip.REFUSAL
    before, after = states[count - 1], states[count]
    if name == "legal" and before.get("turn") != after.get("turn"):
        is_stale = bool(actual) and actual == before.get("legal")
    else:
        is_stale = all(after.get(each) == before.get(each) for each in FIELDS[after["phase"]])
    return Slip.STALE if is_stale else None


# For an engine that omits `legal`, `may_pass` or `max_exchange`: the same facts, by trying moves.


def _by_trying_moves(case: Case, start: Match, omits: Collection[str]) -> list[Iterable[Line]]:
    """A refusal changes nothing, so it is tried within the script.

    An accepted move takes a script of its own, and is tried only where the case comes to its point.
    Otherwise the cost would grow with the square of a case's length.
    """
    script = with_every_state(case.script, start) if case.kind is Kind.GENERATED else case.script
    main: list[Line] = []
    accepted: list[Line] = []
    branches: list[Iterable[Line]] = []
    for line, _, match in walk_script(script, start):
        if isinstance(line, Attempt):
            main.append(line)
            accepted += [] if line.refused else [line]
            continue
        main.append(line._replace(fields={k: v for k, v in line.fields.items() if k not in omits}))
        asked = [
            name for name in omits if name in line.fields and len(accepted) >= case.lead_in.steps
        ]
        for move, is_allowed in (
            it for name in asked for it in _tries(name, line.fields[name], match)
        ):
            if not is_allowed:
                main.append(Attempt(move, match.broken_rule(move) or True, line.line))
            elif not line.incidental:
                branches.append([*accepted, Attempt(move, line=line.line)])
    return [main, *branches]


def _tries(name: str, value: Any, match: Match) -> Iterator[tuple[Move, bool]]:
    """The moves whose fate the field would have told."""
    seat = match.turn or 0
    hand = match.hands[seat] if match.hands else ()
    if name == "may_pass":
        yield Pass(seat), value
    elif name == "legal":
        yield from ((Play(seat, card), card in value) for card in dict.fromkeys([*hand, *value]))
    else:
        yield Exchange(seat, (hand * 2)[:value]), True
        if value < len(hand):
            yield Exchange(seat, hand[: value + 1]), False
