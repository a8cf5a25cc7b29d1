"""Puts mutants before the unmutated suite, as cheaply as is sound.

A mutant behaves like the original until the changed statement runs. So it is given only the cases
that run that statement, those that have killed before come first, and its first failure ends it.
"""

import os
import signal
from collections import defaultdict
from enum import StrEnum

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.suite.checks import Examination
from tools.strength.examiner import PLAYS_EVERYTHING
from tools.strength.mutation_copy import Copy

SECONDS_A_CASE = 3.0  # of CPU, so that load does not matter; the slowest takes about half of one


class Fate(StrEnum):
    WRONG = "killed by a wrong answer"
    BROKEN = "killed by an exception or an unusable reply"
    STILLBORN = "failed to start"
    TIMED_OUT = "timed out"
    SURVIVED = "survived"
    NEVER_RUN = "in a statement that no case runs"


class Judge:
    def __init__(self, game, entries, seconds=SECONDS_A_CASE):
        """`game` has the source of each module, and `entries` the examiner's entries by id."""
        self._game, self._entries, self._seconds = game, entries, seconds
        self._killers = []  # the latest first
        self._cases_at = self._trace()
        Copy(game).engine()  # compiles it once for all mutants

    def _trace(self):
        ran, cases_at = set(), defaultdict(list)
        with LocalEngine(Copy(self._game, ran).engine()) as engine:
            at_start = {site: list(self._entries) for site in ran}
            for case_id in self._entries:
                ran.clear()
                if self._result(case_id, engine).went_wrong:
                    raise SystemExit(f"the unmutated engine fails {case_id}")
                for site in ran:
                    cases_at[site].append(case_id)
        return cases_at | at_start

    def _result(self, case_id, engine):
        # Whatever its hello says: a mutant must not get away by declaring less.
        return self._entries[case_id].put_to(engine, Examination(engine, PLAYS_EVERYTHING))

    def fate_of(self, mutant):
        """With the id of the case that killed it, if one did."""
        fate, killer = self._in_a_child(mutant, self._cases_at[mutant.site])
        if killer:
            self._killers = [*dict.fromkeys([killer, *self._killers])]
        return fate, killer

    def _in_a_child(self, mutant, cases):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                os.write(writing, "\n".join(self._try(mutant, cases)).encode())
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading) as pipe:  # noqa: PTH123
            answer = pipe.read()
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGPROF:
            return Fate.TIMED_OUT, ""
        if not answer:
            raise SystemExit(f"the suite itself broke down on {mutant.place}: {mutant.change}")
        fate, killer = answer.split("\n")
        return Fate(fate), killer

    def _try(self, mutant, cases):
        signal.signal(signal.SIGPROF, signal.SIG_DFL)  # which ends the process
        signal.setitimer(signal.ITIMER_PROF, self._seconds)
        try:
            engine = LocalEngine(Copy({**self._game, mutant.module: mutant.source}).engine())
            engine.__enter__()
        except Exception:
            return Fate.STILLBORN, ""
        relevant = set(cases)
        for case_id in dict.fromkeys([*filter(relevant.__contains__, self._killers), *cases]):
            signal.setitimer(signal.ITIMER_PROF, self._seconds)
            if (result := self._result(case_id, engine)).went_wrong:
                return Fate.WRONG if result.failure else Fate.BROKEN, case_id
        return Fate.SURVIVED if cases else Fate.NEVER_RUN, ""
