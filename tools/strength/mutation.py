"""Mutates the source of the game's rules, with the default `hahn check` as the only judge.

Exit status 1 if a mutant survives without a reason in survivors.yaml, or a reason has no survivor.
No file is changed. It needs the extra `strength`, and Linux or macOS.
"""

import argparse
import gc
from collections import Counter, defaultdict
from importlib.metadata import version
from importlib.util import find_spec

from tqdm import tqdm

from tools.strength.examiner import suite
from tools.strength.mutation_copy import sources_of
from tools.strength.mutation_judge import Fate, Judge
from tools.strength.survivors import matched, read_excuses


def rule_modules():
    return [module for module in sources_of("game") if module != "__init__"]


def examine(modules, entries, excuses, verbose=False):
    """Prints the figures, and what is amiss. Returns the exit status."""
    from tools.strength.mutation_sites import mutants_of  # late, so that --help needs no extra

    game = sources_of("game")
    judge = Judge(game, entries)
    mutants = [mutant for module in modules for mutant in mutants_of(module, game[module])]
    by_fate = defaultdict(list)
    for mutant in tqdm(mutants, unit=" mutants", leave=False, disable=verbose or None):
        fate, killer = judge.fate_of(mutant)
        by_fate[fate].append(mutant)
        if verbose:
            print(f"{mutant.place}: {mutant.change}\t{fate}\t{killer}", flush=True)

    excuses = [excuse for excuse in excuses if excuse.place.split(".")[0] in modules]
    survivors, never_run = by_fate.pop(Fate.SURVIVED, []), by_fate.pop(Fate.NEVER_RUN, [])
    pairs, stale = matched(survivors, never_run, excuses)
    unexplained = [mutant for mutant, excuse in pairs if not excuse]
    for mutant in unexplained:
        fate = Fate.NEVER_RUN if mutant in never_run else Fate.SURVIVED
        print(f"no reason ({fate}): {mutant.place}: {mutant.change}")
    for excuse in stale:
        print(f"no survivor: {excuse.place}: {excuse.change or 'never run'}")

    tally = Counter({fate: len(by_fate[fate]) for fate in Fate})
    tally.update(
        f"survived, {excuse.kind if excuse else 'without a reason'}" for _, excuse in pairs
    )
    print(f"{len(mutants):,} mutants by mutmut {version('mutmut')}, {len(entries):,} cases")
    for outcome, count in (+tally).items():
        print(f"{count:>7,} {outcome}")
    return 1 if unexplained or stale else 0


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.strength.mutation", description=__doc__)
    parser.add_argument("modules", nargs="*", metavar="MODULE", help="only these, such as scoring")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each mutant's fate")
    args = parser.parse_args()
    if strangers := set(args.modules) - set(rule_modules()):
        parser.error(f"no module {min(strangers)}; choose from {', '.join(rule_modules())}")
    if not find_spec("mutmut"):
        parser.error("mutmut is not installed; it comes with the extra `strength`")
    gc.set_threshold(100_000, 50, 1000)  # the prepared suite is large, and holds no garbage
    return examine(args.modules or rule_modules(), suite(), list(read_excuses()), args.verbose)


if __name__ == "__main__":
    raise SystemExit(main())
