"""What somebody has written or edited is never replaced, and a new finding is still saved."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.audit.logs import OPENING, TOO_LOW_IN_NEXT_DEAL, WHOLE_DEAL, as_text, trick

LOGS = {"a.out": [*OPENING, *trick(0, "9S QS 7S")], "b.out": [*WHOLE_DEAL, *TOO_LOW_IN_NEXT_DEAL]}
REFUSAL = "Hahn did not write it as it is now"
EDITS = {
    "at the top": lambda text: f"# mine\n{text}",
    "at the end": lambda text: f"{text}# mine\n",
    "within": lambda text: text.replace("title: ", "title: My "),
}


@pytest.fixture(autouse=True)
def among_logs(tmp_path, monkeypatch):
    """Whatever a test does, the logs are afterwards as they were."""
    monkeypatch.chdir(tmp_path)
    for name, events in LOGS.items():
        Path(name).write_text(as_text(events), "utf-8")
    yield
    assert all(Path(name).read_text("utf-8") == as_text(events) for name, events in LOGS.items())


def edited(name, edit=EDITS["at the end"]):
    text = edit(Path(name).read_text("utf-8"))
    Path(name).write_text(text, "utf-8")
    return text


def contents(folder):
    return {file.name: file.read_text("utf-8") for file in Path(folder).iterdir()}


def test_a_glob_after_a_report_flag_costs_no_log(hahn):
    ran = hahn("audit", "--json", *LOGS)
    assert (ran.status, f"a.out: {REFUSAL}" in ran.err) == (2, True)


@pytest.mark.parametrize(("name", "cause"), [("a.out", REFUSAL), ("new.out", "named as an input")])
def test_the_log_on_standard_input_is_not_replaced(name, cause):
    Path("new.out").touch()  # a server has just begun it
    with Path(name).open() as log:
        command = ["hahn", "audit", "-", "--json", name]
        done = subprocess.run(command, stdin=log, capture_output=True, text=True)
    assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_finding_is_saved_beside_one_that_was_edited(hahn, edit):
    hahn("audit", "a.out", "--out", "found")
    mine = edited("found/must-beat.yaml", edit)
    for _ in range(2):
        ran = hahn("audit", "b.out", "--out", "found")
        assert (ran.status, "must-beat-2.yaml" in ran.out) == (1, True)
    files = contents("found")
    assert files.pop("must-beat.yaml") == mine
    assert "b.out" in files.pop("must-beat-2.yaml")
    assert not files
    assert "2 passed" in hahn("check", "found").out


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_finding_that_nobody_edited_is_replaced(hahn, line_end):
    hahn("audit", "a.out", "--out", "found")
    file = Path("found/must-beat.yaml")
    file.write_bytes(file.read_bytes().replace(b"\n", line_end))
    hahn("audit", "b.out", "--out", "found")
    assert list(contents("found")) == ["must-beat.yaml"]
    assert "b.out" in file.read_text("utf-8")


def test_a_finding_is_saved_beside_whatever_has_its_name(hahn):
    Path("found/must-beat.yaml").mkdir(parents=True)
    Path("found/must-beat-2.yaml").write_text("# Written by Hahn: without a checksum\n")
    assert hahn("audit", "a.out", "--out", "found").status == 1
    assert "id: audit/must-beat-3\n" in Path("found/must-beat-3.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("export --gherkin out", "out/3-tricks.feature"),
        ("rules --html out/rules.html", "out/rules.html"),
        ("rules --sheet out/table.html", "out/table.html"),
    ],
)
def test_features_and_pages_are_replaced_until_they_are_edited(hahn, command, file):
    assert hahn(*command.split()).status == 0
    first = contents("out")
    assert hahn(*command.split(), "--set", "pass=deal").status == 0
    assert contents("out") != first
    edited(file)
    mine = contents("out")
    ran = hahn(*command.split())
    assert (ran.status, f"{Path(file)}: {REFUSAL}" in ran.err) == (2, True)
    assert contents("out") == mine


@pytest.mark.parametrize("command", ["fuzz --deals 2 --out", "check --only players/* --json"])
def test_an_output_may_be_named_like_a_word_of_the_engines_command(hahn, command):
    for _ in range(2):
        assert hahn(*command.split(), "7", "--", "hahn", "engine", "--seed", "7").status == 0


def test_what_an_engine_writes_during_the_run_is_not_replaced(hahn):
    Path("engine.py").write_text(
        "from hahn_ref.cli import main\n"
        "with open('game.log', 'w') as log: log.write('a deal')\n"
        "main(['engine'])\n"
    )
    reports = ["--json", "game.log", "--junit", "junit.xml"]
    ran = hahn("check", "--only", "players/*", *reports, "--", sys.executable, "engine.py")
    assert (ran.status, f"game.log: {REFUSAL}" in ran.err) == (2, True)
    assert Path("game.log").read_text() == "a deal"
    assert "Verdict: partial" in ran.out
    assert Path("junit.xml").exists()


def test_a_report_is_written_afresh_even_if_it_was_edited(hahn):
    hahn("audit", "a.out", "--json", "report.json")
    edited("report.json")
    assert hahn("audit", "b.out", "--json", "report.json").status == 1
    assert "b.out" in str(json.loads(Path("report.json").read_text("utf-8"))["findings"])
