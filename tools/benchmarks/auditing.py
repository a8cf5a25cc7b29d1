"""`hahn audit` on logs of the second engine, against merely parsing them."""

import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmarks.commands import megabytes_for
from tools.benchmarks.rounds import Figure, interleaved, ratio
from tools.benchmarks.versions import TODAY
from tools.faulty.engine import OPTIONS, TABLE_SIZES
from tools.faulty.logs import Style, logged_match
from tools.faulty.table import Table

LINES = 20_000
DEALS_A_MATCH = 30  # at most
STYLES = (Style("hands", False, 0), Style("deck", False, 0), Style("deck", True, 0.05))

_TIMING = """
import sys, time
from hahn_ref.testing import audit_log
start = time.process_time()
assert audit_log(sys.argv[1]).ok
print(time.process_time() - start)
"""


def write_log(path, style, lines):
    """Standard matches at every table size, with as little on a line as the style allows."""
    random, reading = Random(0), {option: values[0] for option, values in OPTIONS.items()}
    with path.open("w") as file:
        while lines > 0:
            setup = {"players": random.choice(TABLE_SIZES), "dealer": 0, "stake": 1}
            for event in logged_match(Table(setup, reading), setup, random, style, DEALS_A_MATCH):
                print(json.dumps(event, separators=(",", ":")), file=file)
                lines -= 1


def _parsing(path):
    start = time.process_time()
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            json.loads(line)
    return time.process_time() - start


def _auditing(version, path):
    """Processor seconds without the start of the command, which would outweigh such a log."""
    command = [sys.executable, "-c", _TIMING, path]
    return float(subprocess.check_output(command, **version.surroundings))


def figures(effort, earlier):
    with TemporaryDirectory() as folder:
        logs = {style: Path(folder, f"{number}.jsonl") for number, style in enumerate(STYLES)}
        for style, path in logs.items():
            write_log(path, style, LINES)
        yield from _growth(effort, logs[STYLES[0]])
        for style, path in logs.items():
            ways = {"audit": partial(_auditing, TODAY, path), "parse": partial(_parsing, path)}
            ways["earlier"] = partial(_auditing, earlier, path)
            runs, count = interleaved(7 * effort, ways), len(path.read_bytes().splitlines())
            yield Figure(f"{style}: lines a second", count / median(runs["audit"]))
            yield Figure(f"{style}: to json", ratio(runs["parse"], runs["audit"]), least=0.1)
            kept = ratio(runs["earlier"], runs["audit"])
            yield Figure(f"{style}: to {earlier.name}", kept, least=0.9)


def _growth(effort, path):
    """Of the whole command. The logs repeat, which the audit has no way to profit from."""
    text, logs = path.read_bytes(), {times: path.with_stem(f"x{times}") for times in (2, 20)}
    for times, log in logs.items():
        with log.open("wb") as file:
            file.writelines([text] * times)
    some, tenfold = (megabytes_for("audit", log, engine=())[0] for log in logs.values())
    runs = interleaved(effort, {n: partial(TODAY.hahn, "audit", log) for n, log in logs.items()})
    yield Figure("time for ten times the log", ratio(runs[20], runs[2]), most=10)
    yield Figure("memory for ten times the log", tenfold / some, most=1.1)
