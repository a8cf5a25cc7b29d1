"""Puts faulty engines through the suite, and lists those that get away.

At depth 0 these are the faults as written, and the rule that each is blamed on is checked too.
At depth 1 and 2, each broad fault is narrowed: it errs only when that many conditions hold, such
as a certain seat or trick. Exit status 1 if a fault is missed or blamed on another rule.

With --habit, the engines differ as real ones do, and the sound one is put through the suite too.
"""

import argparse
import gc
import os
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import chain
from random import Random

from tqdm import tqdm

from hahn_ref.protocol.messages import run_request
from hahn_ref.script.case import steps_of
from hahn_ref.suite.catalogue import why_not_for
from tools.faulty import FAULTS, narrowed_faults, witness
from tools.faulty.narrowing import can_be_narrowed
from tools.faulty.showing import Script
from tools.strength.examiner import Candidate, blamed, failures, own_and_other, suite
from tools.strength.habits import HABITS, NO_HABIT

CAUGHT = "caught"
MISSED = "missed"
MISBLAMED = "caught, but blamed on another rule"
HIDDEN = "cannot show with this habit"
FALSE_ALARM = "failed by the sound engine"
WRONG = (MISSED, MISBLAMED, FALSE_ALARM)
HARMLESS = "never seen to differ from a sound engine"

ENOUGH_TO_BLAME = 5
SMALL_SAMPLE = 150  # cases, in which a broad fault fails often enough
LARGE_SAMPLE = 1200  # for a rule that only many failures together point at

_ids_that_caught = defaultdict(set)  # by fault: under the next habit, they are tried first


def as_written(name, args, habit):
    """The first failures stand for all. In doubt, more are looked at, and in the end all."""
    fault, habit = FAULTS[name], HABITS[habit]
    if not habit.lets_show(fault):
        return [(HIDDEN, name)]
    for found in _ever_more_failures(fault, habit, args):
        if not found:
            return [(MISSED, name)]
        if (rule := blamed(found)) in (fault.rule, *fault.also):
            _ids_that_caught[name].update(result.id for result in found)
            return [(CAUGHT, name)]
    return [(MISBLAMED, f"{name}: {rule}, not {fault.rule}")]


def _ever_more_failures(fault, habit, args):
    among = partial(failures, fault, habit=habit)
    entries = Random(args.seed).sample(suite(habit), len(suite(habit)))
    checks = [it for it in entries if it.is_check and it.case.capability == fault.capability]
    if checks and not args.whole:  # only the named checks ask for a shuffle or a view
        yield among(checks, 1)
        return
    if not args.whole:
        scripts = [entry for entry in entries if not entry.is_check]
        likely_first = sorted(scripts, key=partial(_unlikeliness, fault))
        first = among(scripts[:SMALL_SAMPLE], ENOUGH_TO_BLAME) or among(likely_first, 1)
        yield first
        yield among(scripts[:LARGE_SAMPLE]) or first
    yield among(suite(habit))


def _is_for_another_reading(case, fault):
    return any(case.requires.get(key, value) != value for key, value in fault.requires.items())


def _unlikeliness(fault, entry):
    case = entry.case
    contrary = _is_for_another_reading(case, fault)
    return case.id not in _ids_that_caught[fault.name], contrary, fault.rule not in case.rules


def sound(habit):
    habit = HABITS[habit]
    failed = filter(None, map(Candidate(habit.engine(), habit).failure_in, suite(habit)))
    return [(FALSE_ALARM, result.id) for result in failed]


def narrowed(name, args):
    broad, rng = FAULTS[name], Random(f"{args.seed} {name}")
    sample = list(narrowed_faults(args.depth, [broad], lambda: rng.random() < args.share))
    own, other = own_and_other(broad)
    entries = rng.sample(own, len(own)) + other
    return [(_outcome(fault, entries), fault.name) for fault in sample]


def _outcome(fault, entries):
    """The entry that catches it moves to the front, as it may well catch the next one too."""
    if witness(fault) is None:
        return HARMLESS
    candidate = Candidate(fault.engine())
    promising = (entry for entry in entries if _may_catch(entry, fault))
    catcher = next(filter(candidate.failure_in, promising), None)
    if catcher is None:
        return MISSED
    entries.insert(0, entries.pop(entries.index(catcher)))
    return CAUGHT


def _may_catch(entry, fault):
    if fault.capability == "view":
        return entry.is_check and entry.case.capability == "view"
    if entry.is_check or _is_for_another_reading(entry.case, fault):
        return False
    script = _script_of(entry)
    return script is not None and script.may_show(fault)


@cache
def _script_of(entry):
    case, hello = entry.case, NO_HABIT.hello
    if case.setup_refused or why_not_for(case, hello):
        return None
    return Script(run_request(case.setup, case.reading(hello.usual), steps_of(case.script), hello))


def _spare_the_collector():
    gc.set_threshold(100_000, 50, 1000)  # the prepared suite is large, and holds no garbage


def outcomes(args, habit):
    if args.habit and not args.faults:
        yield from sound(habit)
    names = args.faults or FAULTS
    if args.depth:
        names = [name for name in names if can_be_narrowed(FAULTS[name])]
    job = (
        partial(narrowed, args=args) if args.depth else partial(as_written, args=args, habit=habit)
    )
    shown = partial(tqdm, total=len(names), unit=" faults", leave=False, disable=None)
    if min(args.jobs, len(names)) <= 1:
        yield from chain.from_iterable(shown(map(job, names)))
    else:
        with ProcessPoolExecutor(args.jobs, initializer=_spare_the_collector) as pool:
            yield from chain.from_iterable(shown(pool.map(job, names)))


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.sweep", description=__doc__)
    add = parser.add_argument
    add("faults", nargs="*", metavar="FAULT", help="only these (default: all)")
    add("--depth", type=int, choices=(0, 1, 2), default=0)
    add("--share", type=float, default=1.0, help="of the narrowed faults, a sample of this share")
    add("--seed", type=int, default=0, help="for the sample, and for the order of the cases")
    add("--whole", action="store_true", help="at depth 0, go on after the first failures")
    add("--habit", nargs="+", choices=HABITS, help="at depth 0, a sweep under each of these")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: one a core)")
    args = parser.parse_args(arguments)
    if strangers := set(args.faults) - set(FAULTS):
        parser.error(f"no fault {min(strangers)}; `python -m tools.faulty --list` has them")
    if args.habit and args.depth:
        parser.error("--habit is for the faults as written, at depth 0")
    return max([_sweep(args, habit) for habit in args.habit or ["none"]])


def _sweep(args, habit):
    tally = Counter()
    for outcome, which in outcomes(args, habit):
        tally[outcome] += 1
        if outcome in WRONG:
            tqdm.write(f"{outcome}: {which}")
    counts = ", ".join(f"{count:,} {outcome}" for outcome, count in tally.most_common())
    print(f"{habit}: {counts}" if args.habit else counts, flush=True)
    return 1 if any(tally[outcome] for outcome in WRONG) else 0


if __name__ == "__main__":
    _spare_the_collector()
    raise SystemExit(main())
