"""The installed commands on Windows. Elsewhere, `python -m tools.wine` runs these under Wine."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hahn_ref.cli import COMMANDS
from hahn_ref.text.safe import command_line

if sys.platform != "win32":
    pytest.skip("they are for Windows", allow_module_level=True)

SCENARIO = """\
id: mine/start
title: Козырь
rules: [start-score]
setup: {players: 2, dealer: 0}
steps:
  - expect: {scores: [25, 25]}
"""
NOTING_ENGINE = """\
import json, pathlib, sys
from hahn_ref.cli import main
pathlib.Path("words.json").write_text(json.dumps(sys.argv[1:]))
main(["engine"])
"""
HANGING_ENGINE = """\
import time
with open("held", "w"):
    time.sleep(120)
"""
IN_A_CONSOLE = """\
import ctypes, msvcrt, sys
from hahn_ref.cli.console import shows_colour
console, mode = open("CONOUT$", "w"), ctypes.c_ulong()
is_coloured = shows_colour(console)
handle = ctypes.c_void_p(msvcrt.get_osfhandle(console.fileno()))
ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode))
print(is_coloured, bool(mode.value & 4))
"""
AWKWARD_WORDS = ["a b", "a&b", "it's", "(x|y)", "-Dlog.level=off", "C:\\my engine\\"]


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    (project := tmp_path / "my project").mkdir()
    monkeypatch.chdir(project)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    Path("mine.yaml").write_text(SCENARIO, "utf-8")
    Path("my engine.py").write_text(NOTING_ENGINE)


def run(command, status=0, **more):
    """A string goes through cmd.exe."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    done = subprocess.run(command, shell=isinstance(command, str), timeout=300, **pipes | more)
    assert b"Traceback" not in done.stderr
    assert done.returncode == status, (done.stdout, done.stderr)
    return done


def words_given():
    return json.loads(Path("words.json").read_text())


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_every_command_loads():
    for command in COMMANDS:
        assert run(["hahn", command, "--help"]).stdout.startswith(b"usage:")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("hahn check", "Verdict: conformant"),
        ("hahn check --only must-beat/* --html a.html --junit a.xml -- hahn engine", "partial"),
        ("hahn rules must-beat --lang de", "must-beat"),
        ('hahn explain --trump H --trick "9S QS" --hand "KS 7S"', "must-beat"),
        ("hahn adapter --lang python --out .", "Wrote adapter.py"),
        ("hahn doctor -- hahn engine", "speaks the protocol"),
        ("hahn identify -- hahn engine", "For its hello"),
        ("hahn fuzz --deals 5 -- hahn engine", "no difference"),
        ("hahn export --written", '"cases"'),
        ("hahn-tutor lesson 1", "trick"),
        ("hahn-tutor --seed 1 play", "trumps"),
        ("hahn-tutor simulate --matches 4 --points 3 --jobs 2 --json", '"matches"'),
    ],
)
def test_a_main_command(command, said):
    assert said.lower().encode() in run(command).stdout.lower()


def test_a_printed_command_can_be_pasted_into_cmd():
    Path("-a b.yaml").write_text(SCENARIO.replace("25]", "24]"), "utf-8")
    words = [*AWKWARD_WORDS, 'say "a&b"', "50%", ""]
    command = ["hahn", "check", "./-a b.yaml", "--json", "-", "--", "python", "my engine.py"]
    [case] = json.loads(run([*command, *words], status=1).stdout)["cases"]
    Path("words.json").unlink()
    assert b"1 failed" in run(case["rerun"], status=1).stdout
    assert words_given() == words


def test_a_report_on_standard_output_is_utf_8_as_in_a_file():
    Path("mine.yaml").write_text(SCENARIO.replace("25]", "24]"), "utf-8")
    out = run("hahn check mine.yaml --markdown - --html a.html", status=1).stdout
    assert "Козырь" in out.decode("utf-8")
    assert b"\r" not in out


@pytest.mark.parametrize(
    ("file", "word"),
    [
        ("on path/npm.cmd", "npm"),
        ("gradlew.bat", "gradlew"),
        ("gradlew.bat", "./gradlew"),
        ("gradlew.bat", ".\\gradlew.bat"),
    ],
)
def test_a_batch_file_is_an_engine(file, word, monkeypatch):
    Path("on path").mkdir()
    monkeypatch.setenv("PATH", str(Path("on path").absolute()), prepend=os.pathsep)
    Path(file).write_text('@python "my engine.py" %*\n')
    Path(file).with_suffix("").write_text("#!/bin/sh\n")
    Path("npm.js").touch()
    run(["hahn", "check", "mine.yaml", "--", word, *AWKWARD_WORDS])
    assert words_given() == AWKWARD_WORDS


def test_a_killed_runner_leaves_no_engine():
    def is_let_go():
        try:
            Path("held").unlink()
        except PermissionError:  # Windows deletes no file that is open
            return False
        return True

    Path("hangs.py").write_text(HANGING_ENGINE)
    Path("engine.cmd").write_text("@python hangs.py\n")
    # Not through hahn.exe, which has a job object of its own.
    command = [sys.executable, "-m", "hahn_ref", "doctor", "--start-timeout", "99", "--", "engine"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as runner:
        wait_for(Path("held").exists)
        assert not is_let_go()
        runner.kill()
    wait_for(is_let_go)


@pytest.mark.parametrize("command", ["hahn rules", "hahn export --written", "hahn-tutor lesson 1"])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        assert run(command.split(), status=141, stdout=closed).stderr == b""


@pytest.mark.parametrize("command", ["hahn check mine.yaml --json NUL --trace NUL", "hahn-tutor"])
def test_nul_is_no_terminal(command):
    assert run(command.split(), stdout=subprocess.DEVNULL).stderr == b""


def test_a_console_is_switched_to_read_colour_codes():
    done = run(["python", "-c", IN_A_CONSOLE], creationflags=subprocess.CREATE_NO_WINDOW)
    assert done.stdout.split() == [b"True", b"True"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--json", "a.json", "--html", "A.JSON"], b"is also the path of --json"),
        (["--trace", "MY ENGINE.PY"], b"Hahn did not write it"),
        (["--json", "what?.json"], b"cannot be written"),
    ],
)
def test_an_output_is_judged_as_windows_names_files(flags, cause):
    done = run(["hahn", "check", "mine.yaml", *flags], status=2)
    assert (done.stdout, cause in done.stderr) == (b"", True)


def test_bind_features_takes_a_command_with_quotes():
    engine = command_line([sys.executable, "my engine.py"]) + ' --name="a b" C:\\cards'
    Path("test_mine.py").write_text(
        f"from hahn_ref.bdd import bind_features\nbind_features({engine!r})\n"
    )
    run(["python", "-m", "pytest", "-q", "-x", "-m", "must-trump"])
    assert words_given() == ["--name=a b", "C:\\cards"]
