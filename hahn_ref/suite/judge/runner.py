"""Puts cases to an engine, as a stream: only those on their way are held in memory."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import tee

from hahn_ref.game import Match, Options, Rule
from hahn_ref.game.fields import Json
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import Hello, excerpt, run_request
from hahn_ref.protocol.replies import refusal_in, states_in, usable
from hahn_ref.script.case import Case, Line, steps_of
from hahn_ref.script.position import Impossible
from hahn_ref.suite.fitting.cases import DoesNotApply, fitted
from hahn_ref.suite.judge.comparing import first_mismatch, is_right_refusal
from hahn_ref.suite.judge.diagnosis import diagnose
from hahn_ref.suite.judge.probing import probing_scripts
from hahn_ref.suite.judge.results import Failure, Result, Status
from hahn_ref.suite.judge.waivers import all_forgiven, excused, without_open_refusals


def run_cases(engine: Engine, cases: Iterable[Case]) -> Iterator[Result]:
    """A result for each case, in order. Raises `EngineLost` if the engine is given up on."""
    hello, usual = engine.hello, engine.hello.usual
    to_judge, to_send = tee(Trial(case, case.reading(usual), hello) for case in cases)
    replies = engine.ask(request for trial in to_send for request in trial.requests)
    for trial in to_judge:
        result = excused(trial.judge([next(replies) for _ in trial.requests]), hello.waived)
        yield _as_a_warning(result, trial.case.warning) if trial.case.warning else result


def _as_a_warning(result: Result, warning: str) -> Result:
    if not result.went_wrong:
        return result
    evidence = [result.note, *result.details] if result.note else []
    if seen := result.failure and result.failure.earliest:
        name, expected, actual = seen.differences[0]
        evidence = [f"{name} should be {excerpt(expected)}, and is {excerpt(actual)}"]
    warned = partial(Result, result.case, result.reading, details=tuple(evidence), warning=warning)
    if result.status is Status.ERROR:  # it need not answer, but then it has passed nothing
        return warned(Status.NOT_APPLICABLE, "the engine does not take such numbers")
    return warned(Status.PASSED)


class Trial:
    """One case put to one engine: the requests that it takes, and what the replies come to."""

    def __init__(self, case: Case, reading: Options, hello: Hello) -> None:
        self.case, self.reading, self.hello = case, reading, hello
        try:
            self.case = fitted(case, hello)
            self.scripts, self.why_not = self._answerable_scripts(), ""
        except DoesNotApply as reason:
            self.scripts, self.why_not = [], str(reason)
        except Impossible as error:  # a generated situation that some rare reading rules out
            self.scripts, self.why_not = [], error.cause
        self.requests = list(map(self._request, self.scripts))

    def _request(self, script: Sequence[Line]) -> Json:
        hello, reading = self.hello, self.reading
        request = run_request(self.case.setup, reading, steps_of(script), hello)
        if hello.takes_house and reading.house:
            request["setup"]["house"] = reading.house
        return request

    def _answerable_scripts(self) -> list[Sequence[Line]]:
        """The case's script, in a form that this engine can answer."""
        script = list(self.case.script)
        omits, waived = self.hello.omits, self.hello.waived
        if self.case.setup_refused:
            return [script]
        scripts = probing_scripts(script, self._start, omits) if omits else [script]
        return [without_open_refusals(each, self._start, waived) for each in scripts]

    @cached_property
    def _start(self) -> Match:
        return self.case.setup.start(self.reading)

    def judge(self, replies: Sequence[Reply]) -> Result:
        case, hello = self.case, self.hello
        result = partial(Result, case, self.reading)
        if self.why_not:
            return result(Status.NOT_APPLICABLE, self.why_not)
        try:
            for script, request, reply in zip(self.scripts, self.requests, replies, strict=True):
                reply = usable(reply)
                if wrong := self._wrong_about_setup(reply):
                    return result(Status.FAILED, wrong, failure=Failure(Rule.PLAYERS))
                if case.setup_refused:
                    continue
                reported = states_in(reply, len(request["steps"]))
                states = all_forgiven(reported, script, self._start, hello.waived)
                if mismatch := first_mismatch(script, states, hello, case.setup.players):
                    return diagnose(case, self.reading, hello, script, states, mismatch)
        except Unusable as fault:
            return result(Status.ERROR, fault.diagnosis, fault.details)
        return result(Status.PASSED)

    def _wrong_about_setup(self, reply: Json) -> str:
        refused, table = refusal_in(reply), f"a table of {self.case.setup.players}"
        if not self.case.setup_refused:
            return f"The engine refused {table}." if refused else ""
        if not is_right_refusal(Rule.PLAYERS, refused, self.hello) or reply.get("states"):
            return f'The reply to {table} must be "refused": "players", with no states.'
        return ""
