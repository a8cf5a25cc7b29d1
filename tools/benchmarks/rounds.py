"""Comparing on a noisy machine: many short rounds, the contestants taking turns."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
HAHN = [str(Path(sys.executable).with_name("hahn"))]
JAVASCRIPT = ["node", str(ROOT / "docs/examples/javascript/engine.js")]

# An installed package has its bytecode, so starting one compiles nothing.
ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}


class Figure(NamedTuple):
    what: str
    value: float
    least: float | None = None
    most: float | None = None

    def __str__(self):
        shown = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        if self.least is None and self.most is None:
            return f"  {self.what:<58}{shown:>10}"
        met = self.value >= self.least if self.most is None else self.value <= self.most
        goal = f"at least {self.least:g}" if self.most is None else f"at most {self.most:g}"
        return f"  {self.what:<58}{shown:>10}  {goal}: {'met' if met else 'MISSED'}"


def interleaved(rounds, **contestants):
    """For each contestant, what it measured in each round."""
    measured = {name: [] for name in contestants}
    for _ in range(rounds):
        for name, measure in contestants.items():
            measured[name].append(measure())
    return measured


def ratio(ours, theirs):
    return median(one / other for one, other in zip(ours, theirs, strict=True))


def seconds_for(command, given=b""):
    start = time.perf_counter()
    subprocess.run(command, input=given, stdout=subprocess.DEVNULL, env=ENVIRONMENT, check=True)
    return time.perf_counter() - start


_WEIGHING = """
from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage
{}
print("", getrusage(RUSAGE_SELF).ru_maxrss, getrusage(RUSAGE_CHILDREN).ru_maxrss)
"""


def _peaks(program, *arguments, given=b""):
    """In megabytes, of a Python program and of its largest child."""
    command = [sys.executable, "-c", _WEIGHING.format(program), *arguments]
    peaks = subprocess.check_output(command, input=given, env=ENVIRONMENT).rsplit(None, 2)[-2:]
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return [int(peak) * bytes_a_unit / 1e6 for peak in peaks]


def megabytes_for(*arguments):
    """The peak memory of a `hahn` command, and that of the JavaScript engine under it."""
    program = "from hahn_ref.cli import main; assert main() == 0"
    return _peaks(program, *arguments, "--", *JAVASCRIPT)


def megabytes_of_the_deputy():
    """It is the smaller child of `hahn check`, and so has to be weighed on its own."""
    hello = subprocess.check_output(JAVASCRIPT, input=b'{"id":0,"cmd":"hello","protocol":1}\n')
    return _peaks("from hahn_ref.suite.judge.deputy import serve; serve()", given=hello)[0]
