"""Each oddity gets just its outcome, and a sound engine gets no warning."""

import sys
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import pytest

from hahn_ref.protocol.client import ProcessEngine
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite import checks
from hahn_ref.suite.catalogue import built_in
from hahn_ref.suite.checks import Check, Examination
from hahn_ref.suite.running import run_cases
from tools.faulty.oddities import ODDITIES

ROOT = Path(__file__).parents[3]
FAULTY = [sys.executable, "-m", "tools.faulty"]
SLOW = ("sixteen-bit-generator", "same-lots-in-every-process", "seven-riffles-and-cut")


@cache
def entries():
    return built_in(Hello("any"))


def outcomes(engine, glob):
    chosen = [entry for entry in entries() if fnmatchcase(entry.id, glob)]
    with engine:
        if isinstance(chosen[0], Check):
            results = [chosen[0].run(Examination(engine))]
        else:
            results = list(run_cases(engine, chosen))
    return {"warning" if result.warning else result.status for result in results}


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.sweep if n in SLOW else ()) for n in ODDITIES]
)
def test_the_suite_finds_it(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    fault, glob, outcome = ODDITIES[name]
    engine = ProcessEngine([*FAULTY, name]) if "process" in name else LocalEngine(fault.engine())
    found = outcomes(engine, glob)
    assert outcome in found
    assert outcome != "warning" or found <= {"warning", "passed"}


@pytest.mark.parametrize("glob", ["check/first-dealer", "generated/widths/s*"])
def test_the_sound_engine_gets_no_warning(glob, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(checks, "_REQUESTS", 4)
    assert outcomes(ProcessEngine(FAULTY), glob) == {"passed"}
