"""Measures speed against its goals. Ratios are medians over interleaved rounds of one run."""

import argparse
import platform

from tools.benchmarks import auditing, commands, random_play, web
from tools.benchmarks.versions import RELEASE, unpacked

# Those that measure memory come while this process is still small.
BENCHMARKS = {
    "start": commands.start,
    "check": commands.check,
    "fixed": commands.fixed,
    "functions": commands.functions,
    "runner": commands.runner,
    "fuzz": commands.fuzz,
    "audit": auditing.figures,
    "play": random_play.figures,
    "web": web.figures,
}


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.speed", description=__doc__)
    parser.add_argument("--only", action="append", choices=BENCHMARKS, help="just this one")
    parser.add_argument("--effort", type=float, default=1.0, help="scales the number of rounds")
    about = f"the commit to compare with (default: the release, {RELEASE})"
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT", help=about)
    args = parser.parse_args(arguments)
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    with unpacked(args.against) as earlier:
        for name in args.only or BENCHMARKS:
            print(name)
            for figure in BENCHMARKS[name](args.effort, earlier):
                print(figure, flush=True)


if __name__ == "__main__":
    main()
