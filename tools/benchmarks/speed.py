"""Measures speed against its goals. Ratios are medians over interleaved rounds of one run."""

import argparse
import platform

from tools.benchmarks import commands, random_play

# Those that measure memory come before the peers are loaded into this process.
BENCHMARKS = {
    "start": commands.start,
    "check": commands.check,
    "fuzz": commands.fuzz,
    "play": random_play.figures,
}


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.speed", description=__doc__)
    parser.add_argument("--only", action="append", choices=BENCHMARKS, help="just this one")
    parser.add_argument("--effort", type=float, default=1.0, help="scales the number of rounds")
    args = parser.parse_args(arguments)
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in args.only or BENCHMARKS:
        print(name)
        for figure in BENCHMARKS[name](args.effort):
            print(figure, flush=True)


if __name__ == "__main__":
    main()
