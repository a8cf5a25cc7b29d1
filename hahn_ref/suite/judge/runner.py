"""Puts cases to an engine, as a stream: only those on their way are held in memory."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, tee

from hahn_ref.game import Options
from hahn_ref.protocol.engine import Engine
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.case import Case
from hahn_ref.suite.judge.results import Result, Status
from hahn_ref.suite.judge.trial import Trial, result_of, why_not_applicable
from hahn_ref.suite.scripting.position import Impossible


def run_cases(
    engine: Engine, cases: Iterable[Case], hello: Hello | None = None
) -> Iterator[Result]:
    """A result for each case, in order. `hello` may narrow what the engine says that it plays.

    Raises `EngineLost` if the engine is given up on.
    """
    hello = hello or engine.hello
    usual = hello.usual
    to_judge, to_send = tee(prepare(case, usual, hello) for case in cases)
    replies = engine.ask(
        request for trial in to_send if isinstance(trial, Trial) for request in trial.requests
    )
    for trial in to_judge:
        if isinstance(trial, Trial):
            yield trial.judge(list(islice(replies, len(trial.requests))))
        else:
            yield trial


def unrun(case: Case, hello: Hello) -> Result:
    """The result of a case that the engine was not asked."""
    reason = why_not_applicable(case, hello)
    status = Status.NOT_APPLICABLE if reason else Status.NOT_RUN
    return result_of(case, reading_for(case, hello.usual))(status, note=reason)


def reading_for(case: Case, usual: Options) -> Options:
    """The engine's usual reading, changed by what the case requires."""
    return _changed(usual, tuple(case.requires.items()))


@lru_cache(maxsize=1024)
def _changed(usual: Options, required: tuple[tuple[str, str], ...]) -> Options:
    return usual.changed(dict(required))


def prepare(case: Case, usual: Options, hello: Hello) -> Trial | Result:
    """The trial, or the result of a case that needs none."""
    if why_not_applicable(case, hello):
        return unrun(case, hello)
    reading = reading_for(case, usual)
    try:
        return Trial(case, reading, hello)
    except Impossible as error:  # a generated situation that some rare reading rules out
        return result_of(case, reading)(Status.NOT_APPLICABLE, note=error.cause)
