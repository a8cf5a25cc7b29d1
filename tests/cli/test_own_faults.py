"""A fault in Hahn itself ends with status 70, and never with one that is a verdict."""

import os
import subprocess
from functools import partial
from operator import truediv

import pytest

from hahn_ref.cli.console import guarded
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_tutor.simulate.cores import run_jobs

APOLOGY = "this is a fault in Hahn itself, and no verdict"


@pytest.mark.parametrize("command", ["hahn check", "hahn rules", "hahn-tutor progress"])
def test_a_library_that_is_broken(command, tmp_path):
    (tmp_path / "yaml.py").write_text("raise TypeError('\\x1b[2J')")
    broken = {**os.environ, "PYTHONPATH": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    done = subprocess.run(command.split(), env=broken, input="", capture_output=True, text=True)
    assert (done.returncode, APOLOGY in done.stderr) == (70, True)
    assert "\nTypeError: \\x1b[2J\n" in done.stderr


@pytest.mark.parametrize("fault", [KeyError(1), OSError("no such template"), RecursionError()])
def test_a_crash_of_the_reference_is_no_verdict(hahn, monkeypatch, fault):
    def crash(*_):
        raise fault

    monkeypatch.setattr(ReferenceEngine, "answer", crash)
    ran = hahn("check", "--only", "players/*")
    assert (ran.status, ran.out, APOLOGY in ran.err) == (70, "", True)


def test_a_crash_in_a_worker(capsys):
    work = partial(run_jobs, partial(truediv, 1), 2, 2, lambda _: None)
    assert guarded("hahn-tutor", work) == 70
    assert "ZeroDivisionError" in capsys.readouterr().err
