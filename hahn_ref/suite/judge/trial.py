"""One case put to one engine: the requests that it takes, and the result that the replies give."""

from collections.abc import Sequence
from functools import partial

from hahn_ref.game import Options, Rule
from hahn_ref.protocol.engine import Reply, Unusable
from hahn_ref.protocol.messages import Hello, Json, run_request
from hahn_ref.protocol.replies import refusal_in, states_in, usable
from hahn_ref.suite.case import Case, Line, steps_of
from hahn_ref.suite.judge.comparing import first_mismatch, is_right_refusal
from hahn_ref.suite.judge.diagnosis import diagnose
from hahn_ref.suite.judge.probing import probing_scripts
from hahn_ref.suite.judge.results import Failure, Result, Status
from hahn_ref.text.settings import show_settings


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
    return partial(Result, *about, place=case.place, names=case.names, ranks=case.ranks)


class Trial:
    def __init__(self, case: Case, reading: Options, hello: Hello) -> None:
        self.case, self.reading, self.hello = case, reading, hello
        self.scripts = self._answerable_scripts()
        self.requests = [
            run_request(case.setup, reading, steps_of(each), known=hello.listed)
            for each in self.scripts
        ]

    def _answerable_scripts(self) -> list[Sequence[Line]]:
        """The case's script, in a form that this engine can answer."""
        script = list(self.case.script)
        if not self.hello.omits or self.case.setup_refused:
            return [script]
        return probing_scripts(script, self.case.setup.start(self.reading), self.hello.omits)

    def judge(self, replies: Sequence[Reply]) -> Result:
        case, hello = self.case, self.hello
        result = result_of(case, self.reading)
        try:
            for script, request, reply in zip(self.scripts, self.requests, replies, strict=True):
                reply = usable(reply)
                if wrong := self._wrong_about_setup(reply):
                    return result(Status.FAILED, failure=Failure(Rule.PLAYERS), note=wrong)
                if case.setup_refused:
                    continue
                states = states_in(reply, len(request["steps"]))
                if mismatch := first_mismatch(script, states, hello, case.setup.players):
                    failure, note = diagnose(case, self.reading, hello, script, states, mismatch)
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
