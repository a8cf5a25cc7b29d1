"""Whatever an engine does, the run ends with one diagnosis, its results, and nothing left over."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

BROKEN = [sys.executable, str(Path(__file__).with_name("broken_engine.py"))]
QUICK = ("--timeout", "1.5")  # for engines that will never answer; still safe on a busy machine
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")


def scenarios(folder, stakes):
    file = folder / "cases.yaml"
    file.write_text(
        "---\n".join(
            f"id: case-{number}\ntitle: A start\nrules: [start-score]\n"
            f"setup: {{players: 2, dealer: 0, stake: {stake}}}\n"
            "steps: [{expect: {scores: [25, 25]}}, {seat: 0, pass: true, refused: phase}]\n"
            for number, stake in enumerate(stakes)
        )
    )
    return file


@pytest.fixture
def check(hahn, tmp_path):
    """Six cases, of which the fourth is the unlucky one."""

    def run(*engine, flags=(), stakes=(1, 1, 1, 13, 1, 1), program=BROKEN):
        report = tmp_path / "report.json"
        ran = hahn(
            "check", scenarios(tmp_path, stakes), "--json", report, *flags, "--", *program, *engine
        )
        assert "\x1b" not in ran.out
        assert ran.err == ""
        statuses = [case["status"] for case in json.loads(report.read_text())["cases"]]
        return ran.status, " ".join(ran.out.split()), statuses

    return run


@pytest.mark.parametrize(
    ("engine", "diagnosis"),
    [
        (["exits-at-once"], "crashed (exit status 7) stderr: first words"),
        (["greets-with-a-banner"], "the line: Engine v1 ready"),
        (["hello", '{"protocol": 2}'], "speaks protocol 2, and this runner speaks 1"),
        (["hello", '{"name": null}'], "'name' in the engine's hello must be a string"),
        (["hello", '{"options": {"pass": "deal"}}'], "must be a list"),
        (["hello", '{"options": {"pass": ["dael"]}}'], "did you mean 'deal'?"),
        (["hello", '{"players": [6]}'], "some of [2, 3, 4, 5]"),
    ],
)
def test_an_engine_that_cannot_be_greeted(check, engine, diagnosis):
    status, out, statuses = check(*engine)
    assert (status, set(statuses)) == (3, {"not run"})
    assert out.count(diagnosis) == 1
    assert out.endswith("Verdict: not conformant")


@pytest.mark.parametrize(
    ("manner", "diagnosis"),
    [("no-newline", "no newline after it"), ("no-flush", "flush standard output after each reply")],
)
def test_a_reply_that_never_arrives_whole(check, manner, diagnosis):
    status, out, _ = check(manner, flags=("--start-timeout", "3"))
    assert status == 3
    assert diagnosis in out


@pytest.mark.parametrize(
    ("program", "diagnosis"),
    [(["no-such-engine"], "start no-such-engine: "), (["node engine.js"], "as separate words")],
)
def test_a_program_that_does_not_start(check, program, diagnosis):
    status, out, _ = check(program=program)
    assert status == 3
    assert diagnosis in out


def test_start_up_has_a_timeout_of_its_own(check):
    assert check("starts-slowly", "1.6", flags=QUICK)[0] == 0
    status, out, _ = check("starts-slowly", "60", flags=("--start-timeout", "0.2"))
    assert status == 3
    assert "no reply within 0.2 s; if it is slow, raise --start-timeout" in out


@pytest.mark.parametrize(
    ("manner", "diagnosis"),
    [
        ("crashes", "stderr: last words \\x1b[31m"),
        ("reads-ahead-and-crashes", "crashed (exit status 7)"),
        pytest.param(
            "hangs",
            "no reply within 1.5 s; if it is slow, raise --timeout",
            marks=pytest.mark.sweep,
        ),
        ("logs", "the line: DEBUG dealing \\x1b[2J"),
        ("logs-json", 'the line: {"level": "info"}'),
        ("writes-without-end", "a line without end (over 32 MiB)"),
        ("wrong-id", "the reply to request 4 has the id 5"),
        ("id-as-text", 'has the id "4"'),
        ("wrong-type", "'scores' in a state must be a list of whole numbers"),
        ("lacks-a-field", "a state lacks 'scores'"),
        ("too-few-states", "too few states"),
        ("error", "answered with an error"),
    ],
)
def test_the_right_case_is_blamed_and_the_others_are_kept(check, manner, diagnosis):
    status, out, statuses = check(manner, flags=QUICK if manner == "hangs" else ())
    assert (status, statuses) == (1, ["passed"] * 3 + ["error"] + ["passed"] * 2)
    assert out.count(diagnosis) == 1
    assert out.count("first words") < 12


def test_a_crash_that_depends_on_history_is_not_lost(check):
    status, out, statuses = check("crashes-when-tired", stakes=[1] * 5)
    assert (status, statuses) == (1, ["passed"] * 3 + ["error", "passed"])
    assert "did not happen again after a restart" in out


def test_crashes_cost_one_finding_and_not_the_run(check):
    status, out, statuses = check("crashes", stakes=[1] + [13] * 7 + [1])
    assert (status, statuses) == (1, ["passed"] + ["error"] * 7 + ["passed"])
    assert out.count("crashed") == 1


def test_restarts_end_when_their_time_is_spent(check):
    status, out, statuses = check("crashes", stakes=[1, 13, 1], flags=("--restart-time", "1e-9"))
    assert (status, statuses) == (3, ["passed", "error", "not run"])
    assert "raise --restart-time" in out


@on_linux
@pytest.mark.parametrize(
    ("first_line", "diagnosis"),
    [
        (b"#!/bin/sh\r\n", "its #! line ends in CRLF"),
        (b"#!/usr/bin/env sh\r\n", "its #! line ends in CRLF"),
        (b"\xef\xbb\xbf#!/bin/sh\n", "a byte order mark hides its #! line"),
        (b"#!/no/such/sh\n", "its #! line names '/no/such/sh', which is not there"),
    ],
)
def test_a_script_with_a_bad_first_line(check, tmp_path, first_line, diagnosis):
    script = tmp_path / "engine"
    script.write_bytes(first_line + b"exec hahn engine\n")
    script.chmod(0o755)
    status, out, _ = check(program=[script])
    assert status == 3
    assert diagnosis in out


def test_an_engine_that_answers_nothing_is_soon_given_up_on(check):
    status, _, statuses = check("logs", stakes=[13] * 5)
    assert (status, statuses) == (3, ["error"] * 3 + ["not run"] * 2)


def test_like_faults_get_one_diagnosis(check):
    _, out, statuses = check("wrong-type", stakes=[13] * 40)
    assert statuses == ["error"] * 40
    assert out.count("must be a list") == 1


@pytest.mark.parametrize("manner", ["floods-stderr", "bom-and-crlf", "never-exits"])
def test_what_is_harmless_is_no_failure(check, manner):
    status, out, statuses = check(manner)
    assert (status, set(statuses)) == (0, {"passed"})
    assert "noise" not in out


def test_a_path_with_spaces_needs_no_shell(check, tmp_path):
    script = tmp_path / "my engine; $HOME" / "engine one.py"
    script.parent.mkdir()
    shutil.copy(BROKEN[1], script)
    assert check("sound", program=[sys.executable, script])[0] == 0


def test_the_trace_has_the_wire(check, tmp_path):
    check("sound", flags=("--trace", tmp_path / "wire.txt"))
    lines = (tmp_path / "wire.txt").read_text().splitlines()
    assert lines[0] == '> {"id":0,"cmd":"hello","protocol":1}'
    ids = {way: [json.loads(line[2:])["id"] for line in lines if line[0] == way] for way in "<>"}
    assert ids == {"<": list(range(7)), ">": list(range(7))}
    assert "".join(line[0] for line in lines) == "><><>>>>><<<<<"  # sent ahead, after the first


def test_crashes_in_all_named_checks_cost_no_other_case(hahn):
    globs = ("must-beat/go-higher", "check/*", "generated/deal/6C-turned-and-kept/*")
    only = [f"--only={glob}" for glob in globs]
    ran = hahn("check", *only, "--json", "-", "--", *BROKEN, "crashes-in-the-checks")
    statuses = [case["status"] for case in json.loads(ran.out)["cases"]]
    assert statuses == ["passed", *["error"] * 4, *["passed"] * 4]


def still_running(pid_file):
    def is_running(pid):
        try:
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()
        except OSError:
            return False

    pids, deadline = pid_file.read_text().split(), time.monotonic() + 5
    assert pids
    while any(map(is_running, pids)) and time.monotonic() < deadline:
        time.sleep(0.02)
    return list(filter(is_running, pids))


@on_linux
@pytest.mark.parametrize(
    ("manner", "status"), [("leaves-children", 0), ("crashes-and-leaves-children", 1)]
)
def test_no_child_is_left(check, tmp_path, manner, status):
    assert check(manner, tmp_path / "pids")[0] == status
    assert still_running(tmp_path / "pids") == []


def signalled(tmp_path, number):
    """A runner whose engine hangs gets this signal, with its group. Its status and output."""
    pids, report, wire = tmp_path / "pids", tmp_path / "report.json", tmp_path / "wire"
    command = ["hahn", "check", scenarios(tmp_path, [1, 13, 1]), "--json", report, "--trace", wire]
    with subprocess.Popen(
        [*command, "--timeout", "60", "--", *BROKEN, "hangs-and-leaves-children", pids],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as runner:
        while runner.poll() is None and not (wire.exists() and '> {"id":3' in wire.read_text()):
            time.sleep(0.02)
        os.killpg(runner.pid, number)
        out = runner.communicate(timeout=30)[0]
    return runner.returncode, out


@on_linux
def test_kill_9_leaves_no_engine(tmp_path):
    assert signalled(tmp_path, signal.SIGKILL) == (-signal.SIGKILL, "")
    assert still_running(tmp_path / "pids") == []


@on_linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_the_results_and_leaves_nothing(tmp_path, number):
    status, out = signalled(tmp_path, number)
    assert (status, "Traceback" in out) == (130, False)
    written = json.loads((tmp_path / "report.json").read_text())
    assert [case["status"] for case in written["cases"]] == ["passed", "not run", "not run"]
    assert written["verdict"] == "partial"
    assert still_running(tmp_path / "pids") == []
