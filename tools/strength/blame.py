"""Asks whether `hahn check` makes one finding of one mistake and two of two, under the right rules.

Exit status 1 if fewer than 95% of the engines are named rightly, with nothing else named.
"""

import argparse
import gc
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations
from random import Random

from hahn_ref.judge.findings import findings, settled
from tools.faulty import FAULTS
from tools.strength.examiner import Candidate, suite
from tools.strength.habits import NO_HABIT

GOAL = 0.95
_OWN = 8  # a case about the mistake's own rule is so many times as likely to be in a sample


def pairs(count, seed):
    """Mistakes under different rules, but not two in one decision, as one would hide the other."""
    random, found = Random(seed), {}
    while len(found) < count:
        one, other = random.sample(list(FAULTS.values()), 2)
        if one.rule != other.rule and _decisions(one).isdisjoint(_decisions(other)):
            found[frozenset((one.name, other.name))] = (one.name, other.name)
    return list(found.values())


def _decisions(fault):
    return {name for name in vars(fault.table) if not name.startswith("__")}


def named_by_check(names, share=1.0):
    """The chief rule, or else the slip, of each finding in an engine with all of those mistakes."""
    faults = [FAULTS[name] for name in names]
    table = type("Faulty", tuple(fault.table for fault in faults), {})
    candidate, random = Candidate(NO_HABIT.engine(table)), Random(0)
    rules, asked = {fault.rule for fault in faults}, {fault.capability for fault in faults}
    entries = [
        entry
        for entry in suite()
        if not entry.is_check or entry.case.capability in asked
        if entry.is_check or random.random() < share * (_OWN if rules & {*entry.case.rules} else 1)
    ]
    results = settled([*filter(None, map(candidate.failure_in, entries))])
    return [str(each.rule or each.slip or "an error") for each in findings(results)]


def is_right(names, named):
    fair = [(FAULTS[name].rule, *FAULTS[name].also) for name in names]
    return len(named) == len(names) and any(
        all(rule in rules for rule, rules in zip(order, fair, strict=True))
        for order in permutations(named)
    )


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.blame", description=__doc__)
    add = parser.add_argument
    add("faults", nargs="*", metavar="FAULT", help="only these; join two with + (default: all)")
    add("--pairs", type=int, metavar="N", help="a sample of N pairs, in place of each alone")
    add("--seed", type=int, default=0, help="for the pairs")
    add("--share", type=float, default=1.0, help="only about this share of the cases")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: one a core)")
    args = parser.parse_args(arguments)
    engines = [name.split("+") for name in args.faults or FAULTS]
    engines = pairs(args.pairs, args.seed) if args.pairs else engines
    gc.disable()  # the prepared suite is large, and holds no garbage
    right = 0
    with ProcessPoolExecutor(args.jobs) as pool:
        outcomes = pool.map(partial(named_by_check, share=args.share), engines)
        for names, named in zip(engines, outcomes, strict=True):
            right += is_right(names, named)
            if not is_right(names, named):
                rules = " and ".join(FAULTS[name].rule for name in names)
                print(
                    f"{'+'.join(names)}: {', '.join(named) or 'nothing'}; not {rules}", flush=True
                )
    print(f"{right} of {len(engines)} are named rightly, with nothing else")
    return 0 if right >= GOAL * len(engines) else 1


if __name__ == "__main__":
    raise SystemExit(main())
