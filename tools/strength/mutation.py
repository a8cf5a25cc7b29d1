"""Mutates the source of the game's rules, with the default `hahn check` as the only judge.

Exit status 1 if a survivor has no reason in survivors.yaml, or goes wrong in random play.
No file is changed. It needs the extra `strength`, and Linux or macOS.
"""

import argparse
import gc
from collections import Counter
from importlib.metadata import version
from importlib.util import find_spec

from tqdm import tqdm

from tools.strength.examiner import suite
from tools.strength.mutation_copy import sources_of
from tools.strength.mutation_judge import Fate, Judge
from tools.strength.survivors import excuse_for, read_excuses

UNEXPLAINED = "survived without a reason"
# These serve the judge, so mutating an engine's copy of them would show nothing about the suite.
STATE_NO_RULE = ("__init__", "fields", "posing", "say", "straying")


def examine(game, modules, entries, excuses, verbose=False):
    """Prints the figures, and what is amiss. Returns the exit status."""
    from tools.strength.mutation_sites import mutants_of  # late, so that --help needs no extra

    judge = Judge(game, entries)
    mutants = [mutant for module in modules for mutant in mutants_of(module, game[module])]
    tally, used = Counter(), set()
    for mutant in tqdm(mutants, unit=" mutants", leave=False, disable=verbose or None):
        outcome = fate = judge.fate_of(mutant)
        if fate in (Fate.SURVIVED, Fate.NEVER_RUN):
            excuse = excuse_for(mutant.place, fate is Fate.NEVER_RUN, excuses)
            outcome = f"survived: {excuse.kind}" if excuse else UNEXPLAINED
            used.add(excuse)
        tally[outcome] += 1
        if verbose or outcome in (UNEXPLAINED, Fate.MISSED):
            note = f" ({fate})" if fate is Fate.NEVER_RUN else ""
            print(f"{outcome}{note}: {mutant.place}: {mutant.change}", flush=True)

    for excuse in excuses:
        if excuse not in used and excuse.place.split(".")[0].rstrip("*") in modules:
            print(f"a reason is no longer needed: {excuse.place}")
    print(f"{len(mutants):,} mutants by mutmut {version('mutmut')}, {len(entries):,} cases")
    for outcome, count in sorted(tally.items()):
        print(f"{count:>7,} {outcome}")
    return 1 if tally[UNEXPLAINED] or tally[Fate.MISSED] else 0


def main():
    game = sources_of("game")
    modules = [module for module in game if module not in STATE_NO_RULE]
    parser = argparse.ArgumentParser(prog="python -m tools.strength.mutation", description=__doc__)
    parser.add_argument("modules", nargs="*", metavar="MODULE", help="only these, such as scoring")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each mutant's fate")
    args = parser.parse_args()
    if strangers := set(args.modules) - set(modules):
        parser.error(f"no module {min(strangers)}; choose from {', '.join(modules)}")
    if not find_spec("mutmut"):
        parser.error("mutmut is not installed; it comes with the extra `strength`")
    gc.set_threshold(100_000, 50, 1000)  # the prepared suite is large, and holds no garbage
    return examine(game, args.modules or modules, suite(), list(read_excuses()), args.verbose)


if __name__ == "__main__":
    raise SystemExit(main())
