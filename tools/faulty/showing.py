"""Finds a request that shows a fault, so that one which can never show is not held against anyone.

Most narrowed faults need no replay to be ruled out. Each script is played once by the sound
engine, which keeps the table at every moment and notes the conditions that hold there, and the
methods that are called. A narrowed fault is replayed only if it strays when it is given one of the
tables that meet its conditions and call on one of its methods.
"""

import pickle
from collections import defaultdict
from functools import cache, lru_cache, reduce
from inspect import getattr_static, isfunction
from operator import or_
from typing import ClassVar

from tools.faulty.engine import TABLE_SIZES, Engine, read_step
from tools.faulty.narrowing import ASPECTS, overridden
from tools.faulty.random_play import random_run
from tools.faulty.table import Table

MATCHES = 1000


def witness(fault, matches=MATCHES):
    """A request that the fault answers otherwise than the sound engine, or None if none is found.

    None is no proof: a fault that is rare enough slips through so many matches.
    """
    if fault.capability == "shuffle":
        shuffles = ({"id": 0, "cmd": "shuffle", "players": n, "count": 20} for n in TABLE_SIZES)
        return next((s for s in shuffles if fault.engine().answer(s) != Engine().answer(s)), None)
    for seed in range(matches):
        if may_show(fault, seed):
            request, reply = sound_run(seed, fault.capability == "view")
            if differ(fault.engine().answer(request), reply):
                return request
    return None


@lru_cache(maxsize=300)  # most faults show in the first matches
def sound_run(seed, with_view):
    request = random_run(seed) | ({"view": viewer(seed)} if with_view else {})
    return request, Engine().answer(request)


def differ(one, other):
    """Whether two replies differ in more than the order of what may come in any order."""
    return one != other and in_order(one) != in_order(other)


def in_order(reply):
    states = [dict(state) for state in reply.get("states", [])]
    for state in states:
        state["hands"] = [sorted(hand) for hand in state.get("hands", [])]
        for field in state.keys() & {"legal", "roosters"}:
            state[field] = sorted(state[field])
    return reply | {"states": states}


def viewer(seed):
    return seed % random_run(seed)["setup"]["players"]


def may_show(fault, seed):
    return random_script(seed).may_show(fault)


@cache
def random_script(seed):
    return Script(random_run(seed), viewer(seed))


class Watched(Table):
    """A sound table that notes which of its methods are called."""

    calls: ClassVar[set] = set()


def watched(name, method):
    def noting(*arguments, **named):
        Watched.calls.add(name)
        return method(*arguments, **named)

    return noting


METHODS = {name for name in dir(Table) if isfunction(getattr_static(Table, name))}
for name in METHODS:
    setattr(Watched, name, watched(name, getattr(Table, name)))


class Script:
    """A `run` request, and where a fault could show in it."""

    def __init__(self, request, viewer=None):
        self._setup, self._viewer = request["setup"], viewer
        self._options = Engine().reading(self._setup.get("options", {}))
        self._steps = [*map(read_step, request["steps"]), None]  # the last state is reported too
        self._held = defaultdict(int)  # by aspect and value, the moments of it, a bit for each
        self._called = defaultdict(int)  # and likewise by method
        self._tables = []
        self._sound = {}
        self._fault, self._harmless = None, 0  # the last fault tried, and where it did not stray
        self._play_soundly()

    def _play_soundly(self):
        table = Watched(self._setup, self._options)
        for moment, step in enumerate(self._steps):
            bit = 1 << moment
            self._tables.append(pickle.dumps(vars(table)))  # deepcopy, but quick
            for aspect, (_, read) in ASPECTS.items():
                if (value := read(table)) not in (None, []):
                    self._held[aspect, value] |= bit
            Watched.calls.clear()
            table.state()
            if step:
                table.attempt(step)
            for name in Watched.calls:
                self._called[name] |= bit

    def may_show(self, fault):
        if not fault.requires.items() <= self._options.items():
            return False
        if not fault.conditions:
            return True
        if fault.broad is not self._fault:
            self._fault, self._harmless = fault.broad, self._out_of_reach(fault.broad)
        met = ~self._harmless
        for condition in fault.conditions:
            met &= self._held[condition.aspect, condition.value]
        while met:
            moment = met.bit_length() - 1
            if self._strays(fault.broad, moment):
                return True
            met &= ~(1 << moment)
            self._harmless |= 1 << moment
        return False

    def _out_of_reach(self, fault):
        """The moments at which none of the methods is called that the fault overrides."""
        names = overridden(fault.table)
        if fault.capability == "view" or not METHODS.issuperset(names):
            return 0
        return ~reduce(or_, map(self._called.__getitem__, names), 0)

    def _strays(self, fault, moment):
        seat = self._viewer if fault.capability == "view" else None
        return self._outcome(fault.table, moment, seat) != self._sound_outcome(moment, seat)

    def _sound_outcome(self, moment, seat):
        if (moment, seat) not in self._sound:
            self._sound[moment, seat] = self._outcome(Table, moment, seat)
        return self._sound[moment, seat]

    def _outcome(self, kind, moment, seat):
        """A digest of all that the table reports before the step, says to it, and remembers."""
        table, step = object.__new__(kind), self._steps[moment]
        vars(table).update(pickle.loads(self._tables[moment]))
        reported = table.state(), seat is not None and table.view(seat)
        return hash(repr((reported, step and table.attempt(step), vars(table))))
