"""Puts cases to an engine and its replies to the judge. Only cases on their way are in memory."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import tee
from typing import Any

from hahn_ref.game import Exchange, Match, Move, Options, Pass, Play, Rule
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import CHOICES, Json
from hahn_ref.judge.answers import result_of_answer
from hahn_ref.judge.results import Result, Status
from hahn_ref.judge.scripts import is_right_refusal, result_of
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import (
    Hello,
    excerpt,
    function_request,
    played_request,
    with_restocks,
)
from hahn_ref.protocol.replies import refusal_in, states_in, usable
from hahn_ref.script.case import (
    Attempt,
    Case,
    Kind,
    Line,
    PlayedScript,
    walk_script,
    with_every_state,
)
from hahn_ref.script.position import Impossible
from hahn_ref.script.question import FunctionCase
from hahn_ref.suite.fitting.cases import DoesNotApply, fitted

_SMALL_NUMBER = 100


def run_cases(engine: Engine, cases: Iterable[Case]) -> Iterator[Result]:
    """A result for each case, in order. Raises `EngineLost` if the engine is given up on."""
    hello, usual = engine.hello, engine.hello.usual
    waiting: Iterator[list[Trial]] = (
        [Trial(each, case.reading(usual), hello) for each in _with_small_numbers_first(case)]
        for case in cases
    )
    while True:
        waiting, to_send = tee(waiting)
        replies = engine.ask(each for trials in to_send for it in trials for each in it.requests)
        for trials in waiting:
            results = [trial.result([next(replies) for _ in trial.requests]) for trial in trials]
            if results[0].status is Status.ERROR and trials[0].restocks:
                yield _before_a_restock(engine, trials[0]) or results[0]
                break  # that has cost the replies to what was sent ahead, so it is sent again
            if trials[-1].case.warning and not results[0].went_wrong:
                yield _as_a_warning(results[-1], trials[-1].case.warning)
            else:
                yield results[0]
        else:
            return


def _before_a_restock(engine: Engine, trial: "Trial") -> Result | None:
    """After a departure, a restock no longer fits, and an engine may well answer with an error."""
    for count in trial.restocks:
        attempts = trial.scripts[0].attempts[:count]
        shorter = replace(trial.case, script=attempts, kind=Kind.GENERATED)
        again = Trial(shorter, trial.reading, trial.hello)
        result = replace(again.result(list(engine.ask(again.requests))), case=trial.case)
        if result.status is Status.ERROR:
            break
        if result.failed or result.excused:
            return result
    return None


def _with_small_numbers_first(case: Case) -> list[Case]:
    """A case may warn of numbers past 32 bits, but only if its steps go right with small ones."""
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


class Trial:
    """One case put to one engine: the requests that it takes, and what the replies come to."""

    def __init__(self, case: Case, reading: Options, hello: Hello) -> None:
        self.case, self.reading, self.hello = case, reading, hello
        self.scripts: list[PlayedScript] = []
        self.requests: list[Json] = []
        self._why_not = ""
        try:
            self.case = fitted(case, hello)
            if not (case.setup_refused or isinstance(case, FunctionCase)):
                self.scripts = self._answerable_scripts()
        except DoesNotApply as reason:
            self._why_not = str(reason)
        except Impossible as error:  # a generated situation that some rare reading rules out
            self._why_not = error.cause
        else:
            self.requests = [self._request(it.moments) for it in self.scripts] or [
                self._request(())
            ]

    @property
    def restocks(self) -> list[int]:
        """The number of steps before each one that brings a restock."""
        steps = self.requests[0].get("steps", ()) if self.requests else ()
        return [count for count, step in enumerate(steps) if "restock" in step]

    def _answerable_scripts(self) -> list[PlayedScript]:
        case, start = self.case, self.hello.start(self.case.setup, self.reading)
        untold = [name for name in self.hello.omits if name in CHOICES]
        scripts = _by_trying_moves(case, start, untold) if untold else [case.script]
        return [PlayedScript(script, start, self.hello.waived) for script in scripts]

    def _request(self, moments: Sequence[Moment]) -> Json:
        if isinstance(case := self.case, FunctionCase):
            return function_request(case.function, case.arguments, self.reading, self.hello)
        request = played_request(self.case.setup, self.reading, with_restocks(moments), self.hello)
        if self.hello.takes_house and self.reading.house:
            request["setup"]["house"] = self.reading.house
        return request

    def result(self, replies: Sequence[Reply]) -> Result:
        """The result of the first script that fails, with all that the scripts have tested."""
        if self._why_not:
            return Result(self.case, self.reading, Status.NOT_APPLICABLE, self._why_not)
        try:
            if isinstance(self.case, FunctionCase):
                return result_of_answer(self.case, usable(replies[0]), self.hello.waived)
            if self.case.setup_refused or refusal_in(usable(replies[0])):
                return self._result_of_the_table(usable(replies[0]))
            results = list(map(self._result_of, self.scripts, replies))
        except Unusable as fault:
            return Result(self.case, self.reading, Status.ERROR, fault.diagnosis, fault.details)
        if len(results) == 1:
            return results[0]
        first = min(results, key=lambda each: (not each.failed, each.status is not Status.PASSED))
        tested = sum((Counter(each.tested) for each in results), Counter())
        return replace(first, tested=tested, excused=sum(each.excused for each in results))

    def _result_of(self, script: PlayedScript, reply: Reply) -> Result:
        states = states_in(usable(reply), len(script.steps))
        return result_of(self.case, self.reading, self.hello, script, states)

    def _result_of_the_table(self, reply: Json) -> Result:
        """For a table that is refused, or ought to be."""
        result = Result(self.case, self.reading, Status.PASSED, tested={Rule.PLAYERS: 1})
        table = f"a table of {self.case.setup.players}"
        is_refused = is_right_refusal(Rule.PLAYERS, refusal_in(reply), self.hello)
        if not self.case.setup_refused:
            note = f"The engine refused {table}."
        elif not is_refused or reply.get("states"):
            note = f'The reply to {table} must be "refused": "players", with no states.'
        else:
            return result
        if Rule.PLAYERS in self.hello.waived:
            return result.waiving(Rule.PLAYERS)
        return replace(result, status=Status.FAILED, note=note, suspect=Rule.PLAYERS)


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
        main.append(line)
        is_on_the_way = len(accepted) < case.lead_in.steps
        for move, is_allowed in () if is_on_the_way else _tries(line.fields, omits, match):
            if not is_allowed:
                main.append(Attempt(move, match.broken_rule(move) or True, line.line))
            elif not line.incidental:
                branches.append([*accepted, Attempt(move, line=line.line)])
    return [main, *branches]


def _tries(
    fields: Mapping[str, Any], omits: Collection[str], match: Match
) -> Iterator[tuple[Move, bool]]:
    """The moves whose fate the omitted fields would have told, and whether each is allowed."""
    seat, asked = match.turn or 0, fields.keys() & omits
    hand = match.hands[seat] if match.hands else ()
    if "legal" in asked:
        for card in dict.fromkeys([*hand, *fields["legal"]]):
            yield Play(seat, card), card in fields["legal"]
    if "may_pass" in asked:
        yield Pass(seat), fields["may_pass"]
    if "max_exchange" in asked:
        most = fields["max_exchange"]
        yield Exchange(seat, (hand * 2)[:most]), True
        if most < len(hand):
            yield Exchange(seat, hand[: most + 1]), False
