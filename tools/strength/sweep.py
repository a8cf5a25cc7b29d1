"""Puts faulty engines through the whole suite, and lists those that get away.

At depth 0 these are the faults as written, and the rule that each is blamed on is checked too.
At depth 1 and 2, each broad fault is confined by that many conditions, such as a seat or a trick.
"""

import argparse
import gc
from collections import Counter
from random import Random

from tools.faulty import FAULTS, narrowed_faults, witness
from tools.faulty.narrowing import can_be_narrowed
from tools.strength.examiner import blamed, failures, likely_ids


def as_written(faults):
    for fault in faults:
        found = failures(fault)
        rule = blamed(found)
        if not found:
            yield "missed", fault.name
        elif rule not in (fault.rule, *fault.also):
            yield "caught, but blamed on another rule", f"{fault.name}: {rule}, not {fault.rule}"
        else:
            yield "caught", None


def narrowed(faults, depth, share):
    rng = Random(0)
    for broad in filter(can_be_narrowed, faults):
        most = 1 if broad.capability == "view" else 150
        first = [result.id for result in failures(broad, likely_ids(broad), most)]
        rng.shuffle(first)
        for fault in narrowed_faults(depth, [broad]):
            if rng.random() >= share:
                continue
            if witness(fault) is None:
                yield "never seen to differ from a sound engine", None
            elif failures(fault, first, 1):
                yield "caught", None
            else:
                yield "missed", fault.name


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.sweep", description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help="only these (default: all)")
    parser.add_argument("--depth", type=int, choices=(0, 1, 2), default=0)
    parser.add_argument("--share", type=float, default=1.0, help="a seeded sample of this share")
    args = parser.parse_args(arguments)
    faults = [FAULTS[name] for name in args.faults or FAULTS]
    tally = Counter()
    for outcome, which in (
        narrowed(faults, args.depth, args.share) if args.depth else as_written(faults)
    ):
        tally[outcome] += 1
        if which:
            print(f"{outcome}: {which}", flush=True)
    print(", ".join(f"{count:,} {outcome}" for outcome, count in tally.most_common()))


if __name__ == "__main__":
    gc.set_threshold(100_000, 50, 1000)  # the prepared suite is large, and holds no garbage
    main()
