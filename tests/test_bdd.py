"""`bind_features` as an engine's author uses it: from a project of their own, under pytest."""

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.suite.gherkin.samples import GOOD, GUT, scenario

ROOT = Path(__file__).parents[1]

ONE_READING = """\
import sys
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.protocol.reference import serve

class OneReading(ReferenceEngine):
    def answer(self, request):
        reply = super().answer(request)
        return {**reply, "options": {}} if request["cmd"] == "hello" else reply

with open("starts.txt", "a") as starts:
    print("started", file=starts)
serve(OneReading(), sys.stdin.buffer, sys.stdout.buffer)
"""
SITS_OUT = scenario("Given the cards have just been dealt; Then Anna may sit out", "@pass=deal")
WRONG = GOOD.replace("mine/", "wrong/").replace("may not play 7♠", "may not play K♠")
GERMAN = (
    GUT.replace("@mine/", "@smoke @jira:12 @_draft @de/")
    .replace("darf 7♠ nicht", "darf K♠ nicht")
    .replace("über", "u\u0308ber")
)


def binding(*arguments):
    call = f"bind_features({', '.join(map(repr, arguments))})\n"
    return "from hahn_ref.bdd import bind_features\n" + call


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    files = {
        "engine.py": ONE_READING,
        "cases/sits-out.feature": SITS_OUT,
        "cases/wrong.feature": WRONG,
        "cases/x-twin.feature": GUT,
        "cases/german.feature": GERMAN,
        "silent.feature": GOOD.replace("<high> beats the six", "The king is owed"),
        "test_mine.py": binding([sys.executable, "engine.py"], "cases"),
        "test_lost.py": binding("'no such engine' --flag", "cases/sits-out.feature"),
        "test_silent.py": binding("engine", "silent.feature"),
        "test_twice.py": binding("engine", "cases/sits-out.feature") * 2,
    }
    (folder / "cases").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    (folder / "cases/windows.feature").write_text(GOOD, "utf-16", newline="\r\n")
    options = ["--strict-markers", "-Werror", "--continue-on-collection-errors"]
    subprocess.run(
        [sys.executable, "-m", "pytest", "-ppytest_bdd.plugin", "--junitxml=out.xml", *options],
        cwd=folder,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        timeout=120,
    )
    return folder


def test_an_options_tag_selects(tmp_path):
    (tmp_path / "sits-out.feature").write_text(SITS_OUT, "utf-8")
    (tmp_path / "others.feature").write_text(GOOD, "utf-8")
    (tmp_path / "test_mine.py").write_text(binding("engine", "."))
    options = ["-ppytest_bdd.plugin", "--strict-markers", "--collect-only", "-q"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "-m", "pass.deal"],
        cwd=tmp_path,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert [line for line in done.stdout.split() if "::" in line] == [
        "test_mine.py::test_mine/case"
    ]


def outcomes(project, name):
    """Of each test whose full name holds this: the kind of outcome, and its text."""
    return [
        next(((each.tag, each.text) for each in test), ("passed", ""))
        for test in ElementTree.parse(project / "out.xml").iter("testcase")
        if name in f"{test.get('classname')}::{test.get('name')}"
    ]


def test_a_file_saved_on_windows_passes_row_by_row(project):
    assert outcomes(project, "test_mine/plain") == [("passed", "")]
    assert outcomes(project, "test_mine/outline") == [("passed", "")] * 2


def test_german_with_the_users_own_tags_and_decomposed_letters(project):
    assert outcomes(project, "test_de/outline") == [("passed", "")] * 2
    [(kind, text)] = outcomes(project, "test_de/plain")
    assert kind == "failure"
    assert "german.feature:15: Dann Boris darf K♠ nicht zugeben" in text


def test_the_engine_is_started_once(project):
    assert (project / "starts.txt").read_text().split() == ["started"]


def test_a_failure_names_its_step(project):
    [(kind, text)] = outcomes(project, "test_wrong/plain")
    assert kind == "failure"
    assert text.split("\n")[0].endswith("wrong.feature:14: Then Boris may not play K♠ (must-beat)")


def test_a_reading_that_the_engine_lacks_is_skipped_with_the_reason(project):
    [(kind, text)] = outcomes(project, "test_mine::test_mine/case")
    assert kind == "skipped"
    assert "needs pass=deal" in text


@pytest.mark.parametrize(
    ("module", "cause"),
    [
        ("test_lost", "cannot start 'no such engine'"),
        ("test_silent", "silent.feature:17: the scenario on line 9 has the same name"),
        ("test_twice", "a test file of its own"),
    ],
)
def test_a_mistake_is_an_error_without_a_traceback(project, module, cause):
    [(kind, text)] = outcomes(project, module)
    assert kind == "error"
    assert cause in text
    assert "bdd.py" not in text


def test_a_scenario_is_fitted_to_the_engines_numbers_and_fixed_setup(tmp_path):
    ours = "Given the scores before the deal are Anna 1; Then Boris has %d points"
    (tmp_path / "holds.feature").write_text(scenario(ours % 15), "utf-8")
    other = scenario(ours % 25).replace("mine/", "other/")
    (tmp_path / "other.feature").write_text(other, "utf-8")
    habits = ["--fixed", "dealer", "stake", "--house", "start=15"]
    engine = [sys.executable, "-m", "tools.faulty", *habits]
    (tmp_path / "test_mine.py").write_text(binding(engine, "."))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-ppytest_bdd.plugin", "-qrs"],
        cwd=tmp_path,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert "1 passed, 1 skipped" in done.stdout
    assert "not applicable: does not hold with start=15" in done.stdout
