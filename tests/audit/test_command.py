import json
import subprocess
from pathlib import Path
from xml.etree.ElementTree import parse

import pytest

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.sources import read_cases
from tests.audit.logs import (
    OPENING,
    TOO_LOW_IN_NEXT_DEAL,
    WHOLE_DEAL,
    Style,
    as_text,
    play,
    played,
    trick,
)
from tools.faulty import FAULTS

TOO_LOW = [*OPENING, *trick(0, "9S QS 7S")]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(events, name="games.jsonl"):
    Path(name).write_text(as_text(events), "utf-8")
    return name


def test_a_clean_log_is_not_called_conformant(hahn):
    ran = hahn("audit", saved(WHOLE_DEAL), "--html", "a.html", "--markdown", "a.md")
    assert ran.status == 0
    assert "Never put to the test: start-score, " in ran.out
    for text in ran.out, Path("a.md").read_text("utf-8"):
        assert "nothing found" in text
        assert "conforma" not in text.lower()
    assert 'class="verdict nothing-found"' in Path("a.html").read_text("utf-8")


def test_repeats_are_grouped_under_the_smallest(hahn):
    late = [
        *WHOLE_DEAL[:11],
        play(2, "10S"),
        play(0, "7D"),
        play(1, "7C"),
        play(2, "7S"),
        play(1, "8C"),
    ]
    logs = saved(late, "a.log"), saved([*OPENING, play(1, "QS")], "b.log"), saved(TOO_LOW, "c.log")
    ran = hahn("audit", *logs, "--json", "-", "--junit", "j.xml")
    assert ran.status == 1
    assert "2 findings under turn. The smallest:\nb.log:6: " in ran.err
    assert "  hand      seat 2: A♦ 6♥ 7♠ 10♠ K♠\n  then      line 8, seat 2 plays 7♠" in ran.err
    report = json.loads(ran.out)
    assert (report["format"], report["deals"]) == (1, 3)
    places = [(each["file"], each["line"], each["rule"]) for each in report["findings"]]
    assert places == [("a.log", 16, "turn"), ("b.log", 6, "turn"), ("c.log", 8, "must-beat")]
    assert "7S is too low" in report["findings"][2]["why"]
    assert parse("j.xml").getroot().get("failures") == "3"


def test_standard_input():
    done = subprocess.run(
        ["hahn", "audit", "-"], input=as_text(TOO_LOW).encode(), capture_output=True
    )
    assert done.returncode == 1
    assert b"standard input:8" in done.stdout


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "No such file"), (b"\x1f\x8bnot gzip at all", "compression"), (b"", "holds no deal")],
)
def test_a_log_that_cannot_be_read(hahn, data, cause):
    if data is not None:
        Path("bad.gz").write_bytes(data)
    ran = hahn("audit", "bad.gz")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith("hahn: bad.gz: ")
    assert cause in ran.err
    assert hahn("audit", "bad.gz", saved(TOO_LOW)).status == 1
    assert hahn("audit", "bad.gz", saved(WHOLE_DEAL)).status == (0 if data == b"" else 2)


def test_a_log_is_not_overwritten(hahn):
    assert hahn("audit", saved(TOO_LOW, "a.log"), "--json", "a.log").status == 2
    assert Path("a.log").read_text("utf-8") == as_text(TOO_LOW)


def test_text_from_a_log_stays_text(hahn):
    name = "\x1b[2J<script>```]]>"
    log = saved([{**event, "match": name} for event in TOO_LOW])
    ran = hahn("audit", log, "--html", "a.html", "--junit", "j.xml")
    assert "\x1b" not in ran.out
    assert "<script>" not in Path("a.html").read_text("utf-8")
    assert "<script>```]]>" in parse("j.xml").findtext(".//failure")


def test_a_scenario_takes_up_the_match_at_the_deal_of_its_finding(hahn):
    ran = hahn("audit", saved([*WHOLE_DEAL, *TOO_LOW_IN_NEXT_DEAL]), "--out", "found")
    assert "hahn-tutor replay found/must-beat.yaml" in ran.out
    assert "dealer: 0, scores: [30, 30, 20]}" in Path("found/must-beat.yaml").read_text("utf-8")
    assert hahn("check", "found").status == 0


@pytest.mark.parametrize("form", ["deck", "hands"])
@pytest.mark.parametrize("name", ["beats-the-latest", "ten-above-king", "overdraws-by-one"])
def test_the_engine_that_wrote_the_log_fails_its_scenarios(hahn, name, form):
    fault = FAULTS[name]
    log = played(0, 5, Style(form, states=False), deals=12, table=fault.table)
    assert hahn("audit", saved(log), "--out", "found").status == 1
    assert hahn("check", "found").status == 0
    with LocalEngine(fault.engine()) as engine:
        results = list(run_cases(engine, read_cases([Path("found")])))
    assert any(result.status == "failed" for result in results)


def test_ctrl_c_still_writes_the_reports(hahn, monkeypatch):
    def cut_off(path, _):
        yield from path.read_text().splitlines(keepends=True)
        raise KeyboardInterrupt

    monkeypatch.setattr("hahn_ref.audit.log_file.lines_of", cut_off)
    ran = hahn("audit", saved(TOO_LOW, "c.log"), "--json", "-", "--junit", "j.xml")
    report = json.loads(ran.out)
    assert (ran.status, report["interrupted"], len(report["findings"])) == (130, True, 1)
    assert parse("j.xml").getroot().get("errors") == "1"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_report_that_cannot_be_written_does_not_cost_the_others(hahn):
    ran = hahn("audit", saved(TOO_LOW, "c.log"), "--json", "/dev/full", "--junit", "j.xml")
    assert (ran.status, parse("j.xml").getroot().get("failures")) == (2, "1")
