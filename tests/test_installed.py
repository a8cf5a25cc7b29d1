"""Installed from a wheel and run from another folder, every command works."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hahn_ref import DECK
from hahn_ref.cli import COMMANDS

ROOT = Path(__file__).parent.parent

RUNS = {
    "audit": "audit games.jsonl",
    "rules": "rules must-beat --lang de",
    "explain": "explain --trump H --hand AH,7S",
    "check": "check --only [!g]*-beat/* --html report.html",
    "adapter": "adapter --lang java",
    "doctor": "doctor -- PYTHON -m hahn_ref engine",
    "identify": "identify",
    "fuzz": "fuzz --deals 5",
    "export": "export --written",
    "engine": "engine",
}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel's content, which a path puts ahead of the checkout."""
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(folder)
    return folder


def run(installed, cwd, *arguments):
    words = [sys.executable if word == "PYTHON" else word for word in arguments]
    environment = {**os.environ, "PYTHONPATH": str(installed), "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, *words],
        cwd=cwd,
        env=environment,
        input="",
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_wheel_has_two_packages_and_the_suite(installed, tmp_path):
    assert {path.name for path in installed.iterdir() if "-" not in path.name} == {
        "hahn_ref",
        "hahn_tutor",
    }
    program = (
        "from hahn_ref.suite.sources import written_cases as cases\n"
        "print(*{case.place.file for case in cases()}, sep='\\n')"
    )
    files = [Path(line) for line in run(installed, tmp_path, "-c", program).splitlines()]
    assert all(file.is_relative_to(installed) for file in files)
    assert len(files) == len([*ROOT.glob("features/*.feature"), *ROOT.glob("scenarios/*.yaml")])


@pytest.mark.sweep
def test_every_command_runs(installed, tmp_path):
    assert set(RUNS) == set(COMMANDS)
    events = [{"do": "start", "players": 2, "dealer": 0}, {"do": "deal", "deck": DECK}]
    events.append({"do": "exchange", "seat": 1, "cards": []})  # a log without a move is not clean
    (tmp_path / "games.jsonl").write_text("".join(json.dumps(event) + "\n" for event in events))
    for arguments in RUNS.values():
        run(installed, tmp_path, "-m", "hahn_ref", *arguments.split())
    for arguments in ("lesson 1", "replay must-beat/go-higher", "play"):
        assert run(installed, tmp_path, "-m", "hahn_tutor", "--data-dir", ".", *arguments.split())


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(hahn, command):
    assert command in hahn("--help").out
    ran = hahn(command, "--help")
    assert (ran.status, ran.out.split()[:3]) == (0, ["usage:", "hahn", command])


def test_a_misspelt_command_gets_the_nearest(hahn):
    assert hahn("chekc") == (2, "", "hahn: unknown command 'chekc'; did you mean 'check'?\n")
