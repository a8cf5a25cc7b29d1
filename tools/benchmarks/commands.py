"""The commands as a user runs them, start-up included."""

import json
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmarks.rounds import (
    HAHN,
    JAVASCRIPT,
    Figure,
    interleaved,
    megabytes_for,
    megabytes_of_the_deputy,
    ratio,
    seconds_for,
)

FUZZ_DEALS = 2000


def wire_of(*arguments):
    """The requests and the replies of a run against the JavaScript engine."""
    with TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        seconds_for([*HAHN, *arguments, "--trace", trace, "--", *JAVASCRIPT])
        lines = trace.read_bytes().splitlines(keepends=True)
    return [[line[2:] for line in lines if line.startswith(way)] for way in (b">", b"<")]


def check(effort):
    """`hahn check` on the JavaScript engine, against starting that engine for each case."""
    with TemporaryDirectory() as folder:
        report, trace = Path(folder, "report"), Path(folder, "trace")
        seconds_for([*HAHN, "check", "--json", report, "--trace", trace, "--", *JAVASCRIPT])
        with report.open() as lines:
            cases = sum(line.startswith('  {"id"') for line in lines)
        with trace.open("rb") as lines:
            requests = (line[2:] for line in lines if line.startswith(b">"))
            sample = [request for number, request in enumerate(requests) if number % 200 == 1]
    runs = interleaved(
        round(9 * effort) or 1,
        whole=lambda: seconds_for([*HAHN, "check", "--", *JAVASCRIPT]),
        one=lambda: sum(seconds_for(JAVASCRIPT, request) for request in sample) / len(sample),
    )
    seconds = runs["whole"]
    yield Figure("cases", cases)
    yield Figure("seconds", median(seconds), most=5)
    megabytes = sum(megabytes_for("check")) + megabytes_of_the_deputy()
    yield Figure("megabytes, with the deputy and the engine", megabytes, most=200)
    faster = ratio([cases / each for each in seconds], [1 / each for each in runs["one"]])
    yield Figure("cases a second, to a process for each case", faster, least=30)


def fuzz(effort):
    """`hahn fuzz` on the JavaScript engine, against merely parsing its replies."""
    deals = round(FUZZ_DEALS * effort)

    def fuzzing(deals):
        return lambda: seconds_for([*HAHN, "fuzz", "--deals", str(deals), "--", *JAVASCRIPT])

    def parsing():
        start = time.perf_counter()
        for reply in replies:
            json.loads(reply)
        return time.perf_counter() - start

    # Before this process grows: a child's peak memory is at least its parent's at the fork.
    some, tenfold = (megabytes_for("fuzz", "--deals", str(size))[0] for size in (deals, 10 * deals))
    sizes = interleaved(round(3 * effort) or 1, some=fuzzing(deals), tenfold=fuzzing(10 * deals))
    _, replies = wire_of("fuzz", "--deals", str(deals))
    states = sum(len(json.loads(reply).get("states", ())) for reply in replies)
    runs = interleaved(round(7 * effort) or 1, fuzzing=fuzzing(deals), parsing=parsing)
    seconds = runs["fuzzing"]
    yield Figure("states a second", states / median(seconds))
    yield Figure("states a second, to merely parsing", ratio(runs["parsing"], seconds), least=0.1)
    yield Figure("time for ten times the deals", ratio(sizes["tenfold"], sizes["some"]), most=10)
    yield Figure("memory for ten times the deals", tenfold / some, most=1.1)


def start(effort):
    """Start-up, against a bare `python -c pass`."""
    explain = ["explain", "--trump", "H", "--trick", "9S QS", "--hand", "10S KS 7S AD 6H"]
    hello = b'{"id":0,"cmd":"hello","protocol":1}\n'
    times = interleaved(
        round(40 * effort) or 1,
        bare=lambda: seconds_for([sys.executable, "-c", "pass"]),
        explain=lambda: seconds_for([*HAHN, *explain]),
        engine=lambda: seconds_for([*HAHN, "engine"], hello),
    )
    for command in ("explain", "engine"):
        yield Figure(f"hahn {command}", ratio(times[command], times["bare"]), most=8)
