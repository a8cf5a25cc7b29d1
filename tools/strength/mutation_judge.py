"""Puts mutants before the unmutated suite, as cheaply as is sound.

A mutant behaves like the original until the changed statement runs. So it is given only the cases
that run that statement, those that have killed before come first, and its first failure ends it.
A survivor then plays random matches beside the second engine, to show up a gap in the suite.
"""

import os
import signal
from collections import defaultdict
from enum import StrEnum

from tools.faulty.showing import differ, sound_run
from tools.strength.examiner import Candidate
from tools.strength.mutation_copy import Copy

SECONDS_A_CASE = 3.0  # of CPU, so that load does not matter; the slowest takes about half of one
RANDOM_MATCHES = 200


class Fate(StrEnum):
    WRONG = "killed by a wrong answer"
    BROKEN = "killed by an exception or an unusable reply"
    STILLBORN = "failed to start"
    TIMED_OUT = "timed out"
    MISSED = "survived, but goes wrong in random play"
    SURVIVED = "survived"
    NEVER_RUN = "in a statement that no case runs"


class Judge:
    def __init__(self, game, entries, seconds=SECONDS_A_CASE):
        """`game` has the source of each module, and `entries` are the examiner's."""
        self._game, self._seconds = game, seconds
        self._entries = {entry.case.id: entry for entry in entries}
        self._killers = []  # the latest first
        self._cases_at, self._matches_at = defaultdict(list), defaultdict(list)
        self._trace()
        Copy(game).engine()  # compiles it once for all mutants

    def _trace(self):
        ran = set()
        engine = Copy(self._game, ran).engine()
        candidate, at_start = Candidate(engine), set(ran)
        for case_id, entry in self._entries.items():
            ran.clear()
            if candidate.failure_in(entry):
                raise SystemExit(f"the unmutated engine fails {case_id}")
            for site in ran:
                self._cases_at[site].append(case_id)
        for seed in range(RANDOM_MATCHES):
            ran.clear()
            if _goes_wrong(engine, seed):
                raise SystemExit(f"the unmutated engine goes wrong in random match {seed}")
            for site in ran:
                self._matches_at[site].append(seed)
        self._cases_at |= dict.fromkeys(at_start, tuple(self._entries))
        self._matches_at |= dict.fromkeys(at_start, range(RANDOM_MATCHES))

    def fate_of(self, mutant):
        fate, killer = self._in_a_child(mutant)
        if killer:
            self._killers = [*dict.fromkeys([killer, *self._killers])]
        return fate

    def _in_a_child(self, mutant):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                os.write(writing, "\n".join(self._try(mutant)).encode())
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

    def _try(self, mutant):
        """Its fate, and the id of the case that killed it, if one did."""
        signal.signal(signal.SIGPROF, signal.SIG_DFL)  # which ends the process
        signal.setitimer(signal.ITIMER_PROF, self._seconds)
        try:
            engine = Copy({**self._game, mutant.module: mutant.source}).engine()
            candidate = Candidate(engine)
        except Exception:
            return Fate.STILLBORN, ""
        cases = self._cases_at[mutant.site]
        for case_id in dict.fromkeys([*filter(set(cases).__contains__, self._killers), *cases]):
            signal.setitimer(signal.ITIMER_PROF, self._seconds)
            if result := candidate.failure_in(self._entries[case_id]):
                return Fate.WRONG if result.failed else Fate.BROKEN, case_id
        for seed in self._matches_at[mutant.site]:
            signal.setitimer(signal.ITIMER_PROF, self._seconds)
            if _goes_wrong(engine, seed):
                return Fate.MISSED, ""
        return Fate.SURVIVED if cases else Fate.NEVER_RUN, ""


def _goes_wrong(engine, seed):
    request, right = sound_run(seed, with_view=False)
    try:
        return differ(engine.answer(request), right)
    except Exception:
        return True
