"""The commands as a user runs them, start-up included."""

import json
import os
import subprocess
import sys
import time
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmarks.rounds import Figure, interleaved, ratio
from tools.benchmarks.versions import TODAY

FUZZ_DEALS = 2000
ON_JAVASCRIPT = ("--", *TODAY.javascript_engine)

_WEIGHING = """
from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage
from hahn_ref.cli import main
assert main() == 0
print("", getrusage(RUSAGE_SELF).ru_maxrss, getrusage(RUSAGE_CHILDREN).ru_maxrss)
"""


def megabytes_for(*arguments, engine=ON_JAVASCRIPT, version=TODAY):
    """The peak memory of a `hahn` command, and that of the JavaScript engine under it."""
    command = [sys.executable, "-c", _WEIGHING, *arguments, *engine]
    peaks = subprocess.check_output(command, **version.surroundings).rsplit(None, 2)[-2:]
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return [int(peak) * bytes_a_unit / 1e6 for peak in peaks]


def wire_of(way, *arguments):
    """The requests (">") or the replies ("<") of a run against the JavaScript engine."""
    with TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        TODAY.hahn(*arguments, "--trace", trace, *ON_JAVASCRIPT)
        with trace.open("rb") as lines:
            yield from (line[2:] for line in lines if line.startswith(way.encode()))


def cases_run(version, engine):
    with TemporaryDirectory() as folder:
        report = Path(folder, "report")
        version.hahn("check", "--json", report, "--", *engine)
        return json.loads(report.read_bytes())["counts"]["passed"]


def check(effort, earlier):
    """A whole `hahn check`. Both versions get the earlier engine, which both must understand."""
    engine = earlier.javascript_engine
    peaks = {
        v: megabytes_for("check", engine=("--", *engine), version=v)[0] for v in (TODAY, earlier)
    }
    requests = b"".join(wire_of(">", "check"))
    contestants = {version: partial(version.hahn, "check", "--", *engine) for version in peaks}
    contestants["engine"] = partial(TODAY.seconds_for, engine, requests)
    runs = interleaved(3 * effort, contestants)
    yield Figure("seconds", median(runs[TODAY]))
    yield Figure(f"time, to {earlier.name}", ratio(runs[TODAY], runs[earlier]), most=0.5)
    yield Figure(f"memory, to {earlier.name}", peaks[TODAY] / peaks[earlier], most=1)
    yield Figure("time, to the engine alone", ratio(runs[TODAY], runs["engine"]), most=1.5)


def fixed(effort, _):
    """`hahn check` on the JavaScript engine if it declares all four parts of the setup fixed."""
    node, script = TODAY.javascript_engine
    declaring = ["--require", Path(__file__).with_name("fixed.cjs")]

    def processor_seconds(*flags):
        before = _processor_seconds_of_children()
        TODAY.hahn("check", "--", node, *flags, script)
        return _processor_seconds_of_children() - before

    contestants = {"fixed": partial(processor_seconds, *declaring), "free": processor_seconds}
    runs = interleaved(3 * effort, contestants)
    yield Figure("processor time, to that without", ratio(runs["fixed"], runs["free"]), most=3)


def functions(effort, _):
    """`hahn check` on the JavaScript engine's functions, against a whole check of that engine."""
    node, script = TODAY.javascript_engine
    adapters = {"functions": Path(script).with_name("functions.js"), "whole": script}
    contestants = {
        key: partial(TODAY.hahn, "check", "--", node, it) for key, it in adapters.items()
    }
    runs = interleaved(3 * effort, contestants)
    yield Figure("time, to a whole check", ratio(runs["functions"], runs["whole"]), most=0.5)


def _processor_seconds_of_children():
    times = os.times()
    return times.children_user + times.children_system


def runner(effort, _):
    """The memory of `hahn check`, and its speed against starting the engine for each case."""
    yield Figure("megabytes, with the engine", sum(megabytes_for("check")), most=200)
    cases = cases_run(TODAY, TODAY.javascript_engine)
    sample = list(islice(wire_of(">", "check"), 1, None, 200))
    alone = partial(TODAY.seconds_for, TODAY.javascript_engine)
    contestants = {
        "together": lambda: TODAY.hahn("check", *ON_JAVASCRIPT) / cases,
        "alone": lambda: sum(map(alone, sample)) / len(sample),
    }
    runs = interleaved(3 * effort, contestants)
    faster = ratio(runs["alone"], runs["together"])
    yield Figure("cases a second, to a process for each case", faster, least=30)


def fuzz(effort, _):
    """`hahn fuzz` on the JavaScript engine, against merely parsing its replies."""
    deals = round(FUZZ_DEALS * effort)

    def fuzzing(deals):
        return partial(TODAY.hahn, "fuzz", "--deals", str(deals), *ON_JAVASCRIPT)

    def parsing():
        start = time.perf_counter()
        for reply in replies:
            json.loads(reply)
        return time.perf_counter() - start

    # Before this process grows: a child's peak memory is at least its parent's at the fork.
    some, tenfold = (megabytes_for("fuzz", "--deals", str(size))[0] for size in (deals, 10 * deals))
    sizes = interleaved(3 * effort, {"some": fuzzing(deals), "tenfold": fuzzing(10 * deals)})
    replies = list(wire_of("<", "fuzz", "--deals", str(deals)))
    states = sum(len(json.loads(reply).get("states", ())) for reply in replies)
    runs = interleaved(7 * effort, {"fuzzing": fuzzing(deals), "parsing": parsing})
    seconds = runs["fuzzing"]
    yield Figure("states a second", states / median(seconds))
    yield Figure("states a second, to merely parsing", ratio(runs["parsing"], seconds), least=0.1)
    yield Figure("time for ten times the deals", ratio(sizes["tenfold"], sizes["some"]), most=10)
    yield Figure("memory for ten times the deals", tenfold / some, most=1.1)


def start(effort, earlier):
    """Start-up, against a bare `python -c pass`."""
    explain = ["explain", "--trump", "H", "--trick", "9S QS", "--hand", "10S KS 7S AD 6H"]
    hello = b'{"id":0,"cmd":"hello","protocol":1}\n'
    starts = {}
    for version in TODAY, earlier:
        starts[version, "explain"] = partial(version.hahn, *explain)
        starts[version, "engine"] = partial(version.hahn, "engine", given=hello)
    interleaved(1, starts)  # which compiles them
    bare = partial(TODAY.seconds_for, [sys.executable, "-c", "pass"])
    times = interleaved(20 * effort, {"bare": bare, **starts})
    for version, command in starts:
        pythons = ratio(times[version, command], times["bare"])
        goal = 8 if version is TODAY else None
        yield Figure(f"{version.name}: hahn {command}, in bare Pythons", pythons, most=goal)
