"""One case put to one engine: the requests that it takes, and the result that the replies give."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from hahn_ref.game import Options, Rule
from hahn_ref.protocol.engine import Reply, Unusable
from hahn_ref.protocol.messages import Hello, Json, run_request
from hahn_ref.protocol.replies import refusal_in, states_in, usable
from hahn_ref.protocol.states import state_of
from hahn_ref.suite.case import Attempt, Case, Line, steps_of
from hahn_ref.suite.judge.answer_key import AnswerKey, answer_key, fits
from hahn_ref.suite.judge.blame import likeliest_rule
from hahn_ref.suite.judge.comparing import Mismatch, differences, first_mismatch, is_right_refusal
from hahn_ref.suite.judge.probing import probing_scripts, without_fields
from hahn_ref.suite.judge.results import Failure, Moment, Result, Status
from hahn_ref.suite.scripting.run import Run
from hahn_ref.text.settings import show_settings

_WRONG_CASE = "The reference engine does the same, so it may be the case that is wrong."
_SHARED_LIST = (
    "This state shows {} as it is at the end of the run. Do the states share one list, "
    "which later steps change? Copy it for each state."
)


def why_not_applicable(case: Case, hello: Hello) -> str:
    """Empty if it applies."""
    lacking = {
        option: value
        for option, value in case.requires.items()
        if value not in hello.options[option]
    }
    if lacking:
        return f"needs {show_settings(lacking)}"
    if not case.setup_refused and case.setup.players not in hello.players:
        return f"needs a table of {case.setup.players}"
    return ""


def result_of(case: Case, reading: Options) -> partial[Result]:
    """Takes the status, and what else there is to say."""
    about = case.id, case.title, case.rules, case.kind, reading
    return partial(Result, *about, place=case.place, names=case.names)


class Paper(NamedTuple):
    """What to ask an engine, and the key to each reply."""

    requests: list[Json]
    keys: list[AnswerKey | None]


class Trial:
    def __init__(
        self, case: Case, reading: Options, hello: Hello, paper: Paper | None = None
    ) -> None:
        """Given its paper, a trial makes the case's script only if a reply does not fit."""
        self.case, self.reading, self.hello = case, reading, hello
        self.paper = paper or Paper(
            [run_request(case.setup, reading, steps_of(script)) for script in self.scripts],
            [answer_key(script, hello) for script in self.scripts],
        )
        self.requests = self.paper.requests

    @cached_property
    def scripts(self) -> list[Sequence[Line]]:
        """One for each request: the case's script, in a form that the engine can answer."""
        script = list(self.case.script)
        if not self.hello.omits or self.case.setup_refused:
            return [script]
        return probing_scripts(script, self.case.setup.start(self.reading), self.hello.omits)

    def judge(self, replies: Sequence[Reply]) -> Result:
        result = result_of(self.case, self.reading)
        try:
            for number, (request, key, reply) in enumerate(zip(*self.paper, replies, strict=True)):
                reply = usable(reply)
                if wrong := self._wrong_about_setup(reply):
                    return result(Status.FAILED, failure=Failure(Rule.PLAYERS), note=wrong)
                if self.case.setup_refused:
                    continue
                states = states_in(reply, len(request["steps"]))
                if key and fits(key, states):
                    continue
                script = self.scripts[number]
                if mismatch := first_mismatch(script, states, self.hello, self.case.setup.players):
                    failure, note = self._failure(script, states, mismatch)
                    return result(Status.FAILED, failure=failure, note=note)
        except Unusable as fault:
            return result(Status.ERROR, note=fault.diagnosis, details=fault.details)
        return result(Status.PASSED)

    def _wrong_about_setup(self, reply: Json) -> str:
        refused, table = refusal_in(reply), f"a table of {self.case.setup.players}"
        if not self.case.setup_refused:
            return f"The engine refused {table}." if refused else ""
        if not is_right_refusal(Rule.PLAYERS, refused, self.hello) or reply.get("states"):
            return f'The reply to {table} must be "refused": "players", with no states.'
        return ""

    def _failure(
        self, script: Sequence[Line], states: list[Json], mismatch: Mismatch
    ) -> tuple[Failure, str]:
        moment = self._moment(script, mismatch)
        # A script need not compare every field of every state, so the mistake may be older.
        departure = self._first_departure(moment, states, mismatch)
        if departure is None:
            return Failure(self.case.rules[0], moment), _WRONG_CASE
        cause = self._moment(script, departure)
        step = cause.steps[-1] if cause.steps else None
        rule = likeliest_rule(cause.before, step, cause.differences, states[departure.steps])
        earlier = cause if departure.steps < mismatch.steps else None
        failure = Failure(rule, moment, earlier, mismatch.steps < _first_examined(script))
        field, _, actual = cause.differences[0]
        is_shared = isinstance(actual, list) and actual == states[-1].get(field)
        is_shared = is_shared and departure.steps + 1 < len(states) and self._ends_so(script, cause)
        return failure, _SHARED_LIST.format(field) if is_shared else ""

    def _ends_so(self, script: Sequence[Line], cause: Moment) -> bool:
        """Whether the engine's wrong value is the one that would be right after the last step."""
        field, _, actual = cause.differences[0]
        last = Run(self.case.setup, self.reading, tuple(steps_of(script))).matches[-1]
        return not differences({field: actual}, state_of(last), last.players)

    def _first_departure(
        self, moment: Moment, states: list[Json], otherwise: Mismatch
    ) -> Mismatch | None:
        recorded = Run(self.case.setup, self.reading, moment.steps).recorded()
        script = [without_fields(line, self.hello.omits) for line in recorded.script]
        try:
            return first_mismatch(script, states, self.hello, self.case.setup.players)
        except Unusable:
            return otherwise

    def _moment(self, script: Sequence[Line], mismatch: Mismatch) -> Moment:
        run = Run(self.case.setup, self.reading, tuple(steps_of(script))[: mismatch.steps])
        *_, before, after = run.matches * (1 if run.steps else 2)
        found, line = tuple(mismatch.differences), mismatch.line.line
        return Moment(run.setup, run.steps, before, after, len(run.deal_starts), found, line)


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
