"""The default `hahn check` for many engines in a row, all with the same hello.

The same replies get the same verdict. So a case keeps its requests and a digest of replies that
passed, and its script is made and judged again only for an engine that answers otherwise.
"""

import json
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from hahn_ref.judge.findings import findings, settled
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.suite.catalogue import built_in
from hahn_ref.suite.checks import Check, Examination
from hahn_ref.suite.running import run_cases
from tools.strength.habits import NO_HABIT


class Entry:
    """A case or a named check, and what has been learnt of it."""

    def __init__(self, case):
        self.case = case
        self.requests = None
        self.right_replies = None

    @property
    def is_check(self):
        return isinstance(self.case, Check)


class Candidate:
    """An object that has `answer(request)`, taking the cases one at a time.

    Its hello is not heeded, or a mutant could get away by declaring less.
    """

    def __init__(self, engine, habit=NO_HABIT):
        self._engine, self._recorder = engine, _Recorder(engine)
        self._recorded = _held_to(habit.hello, self._recorder)
        self._examination = Examination(_held_to(habit.hello, engine))

    def failure_in(self, entry):
        """The result, if it went wrong."""
        if self._repeats_right_replies(entry):
            return None
        result = entry.case.run(self._examination) if entry.is_check else self._judged(entry)
        return result if result.went_wrong else None

    def _repeats_right_replies(self, entry):
        if entry.right_replies is not None:
            with suppress(Exception):  # the judge will meet it again, and report it
                return _digest([*map(self._engine.answer, entry.requests)]) == entry.right_replies
        return False

    def _judged(self, entry):
        self._recorder.clear()
        [result] = run_cases(self._recorded, [entry.case])
        if not result.went_wrong and entry.right_replies is None:
            entry.requests = self._recorder.requests
            entry.right_replies = _digest(self._recorder.replies)
        return result


def _held_to(hello, answers):
    engine = LocalEngine(answers).__enter__()
    engine.hello = hello
    return engine


class _Recorder:
    def __init__(self, engine):
        self._engine = engine
        self.clear()

    def clear(self):
        self.requests, self.replies = [], []

    def answer(self, request):
        self.requests.append(request)
        self.replies.append(self._engine.answer(request))
        return self.replies[-1]


def _digest(replies):
    return hash(json.dumps(replies))


def suite(habit=NO_HABIT):
    return _suite(habit)


@lru_cache(maxsize=1)  # each takes hundreds of megabytes once it has been run
def _suite(habit):
    """The named checks come last, as each takes as long as hundreds of cases."""
    return sorted(map(Entry, built_in(habit.hello)), key=lambda entry: entry.is_check)


def failures(fault, entries, most=None, habit=NO_HABIT):
    """The results that went wrong, up to so many."""
    candidate = Candidate(habit.engine(fault.table), habit)
    return list(islice(filter(None, map(candidate.failure_in, entries)), most))


def own_and_other(fault, habit=NO_HABIT):
    """The suite in two parts: what is about the fault's rule, and the rest."""
    own, other = [], []
    for entry in suite(habit):
        (own if fault.rule in entry.case.rules else other).append(entry)
    return own, other


def blamed(results):
    """The rule, or else the slip, that the report would name first."""
    return next(filter(None, (g.rule or g.slip for g in findings(settled(results)))), None)
