"""What users do that leans on a library. .ci/run also runs this on the lowest versions allowed."""

import lzma
import os
import re
import subprocess
from pathlib import Path

import pytest

FEATURE = """\
Feature: Jürgen's own
  @follow-suit @mine/trump-lead
  Scenario: A trump lead calls for a trump
    Given Anna, Boris and Clara sit at the table
    And hearts are trumps
    And Anna has led Q♥
    And Boris holds 6♥ A♠ A♦ K♣ 7♣
    Then Boris may play only 6♥
"""


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setenv("HOME", str(tmp_path))


def tutor(*arguments, typed=""):
    command = ["hahn-tutor", "--lang", "en", *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_feature_is_read_and_reported(hahn, encoding):
    Path("mine.feature").write_text(FEATURE, encoding)
    ran = hahn("check", "mine.feature", "--html", "report.html")
    assert (ran.status, "1 passed" in ran.out) == (0, True), ran.err
    assert "partial" in Path("report.html").read_text("utf-8")


def test_a_packed_log_is_read(hahn):
    Path("games.xz").write_bytes(lzma.compress(b'{"do":"start","players":9.0,"dealer":0}'))
    assert "A table of 9 is accepted" in hahn("audit", "games.xz").out


def test_a_table_is_kept_and_opened_again():
    table = ["--data-dir", "data", "table"]
    players = ["Anna", "Boris", "Jürgen", "--stake", "10", "--set", "start=4"]
    tutor(*table, *players, typed="start\nAnna\n3 2 0\n4 2 0\n1 0 1\n")
    assert re.search(r"Jürgen\b.*Anna\b.*\b80\b", tutor(*table, typed="\n"))


@pytest.mark.skipif(os.name != "posix", reason="HOME is not the home on Windows")
def test_a_relative_data_home_is_ignored(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    tutor("table", "Anna", "Boris", "Clara", typed="start\nAnna\n3 2 0\n")
    assert not list(Path().iterdir())
    assert list(tmp_path.rglob("hahn/**/*.yaml"))
