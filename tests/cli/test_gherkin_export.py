"""`hahn export --gherkin`, and the step definitions for cucumber-js."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from hahn_ref.cli import main
from hahn_ref.suite.sources import written_cases

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def export(folder, *settings):
    words = [word for setting in settings for word in ("--set", setting)]
    assert main(["export", "--gherkin", str(folder), *words]) == 0
    scenarios = {}
    for file in folder.glob("*.feature"):
        document = Parser().parse(file.read_text("utf-8")) | {"uri": file.name}
        for scenario in Compiler().compile(document):
            steps = [step["text"] for step in scenario["steps"]]
            scenarios[scenario["tags"][0]["name"][1:]] = steps
    return scenarios


def test_every_written_case_is_there_in_a_dozen_steps(tmp_path):
    scenarios = export(tmp_path)
    wanted = [case for case in written_cases() if case.requires.get("short_stock") != "reshuffle"]
    assert set(scenarios) == {case.id for case in wanted}
    steps = [step for steps in scenarios.values() for step in steps]
    assert not any("short_stock" in step for step in steps)
    shapes = {re.sub(r"(?<=option ).*|(?<=up with ).*|\".*\"|\d+", "", step) for step in steps}
    assert len({shape for shape in shapes if not shape.startswith("the state's")}) <= 10


def test_it_follows_set_and_replaces_its_own_files(tmp_path):
    export(tmp_path)
    scenarios = export(tmp_path, "short_stock=reshuffle", "pass=deal")
    assert "stock-limit/too-many" not in scenarios
    steps = scenarios["stock-limit/reshuffle"]
    assert steps[1:3] == ["the option pass is deal", "the option short_stock is reshuffle"]
    assert steps[-2:] == [
        'seat 2 exchanges "6H 7H 8H" with the restock "9D 6C 7D 10C 8D 7C 9C 6D 8C"',
        'the state\'s hands[2] has, in any order, ["KH", "AH", "KS", "AS", "9D"]',
    ]


def test_a_feature_of_the_users_is_not_overwritten(tmp_path, capsys):
    mine = tmp_path / "3-tricks.feature"
    mine.write_text("Feature: mine\n")
    assert main(["export", "--gherkin", str(tmp_path)]) == 2
    assert "3-tricks.feature: Hahn did not write it" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [mine]


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")
def test_cucumber_passes_the_javascript_engine_and_fails_a_faulty_copy(tmp_path):
    for name in ("cucumber", "javascript"):
        shutil.copytree(EXAMPLES / name, tmp_path / name)
    game = shutil.copytree(EXAMPLES / "javascript", tmp_path / "faulty") / "game.js"
    game.write_text(game.read_text("utf-8").replace("CROW_POINTS = 5", "CROW_POINTS = 4"), "utf-8")
    here, npm = tmp_path / "cucumber", shutil.which("npm")
    scenarios = export(here / "features")
    subprocess.run([npm, "install", "--no-audit", "--silent"], cwd=here, check=True)

    def cucumber(*words, **environment):
        command = [npm, "test", "--silent", "--", "--format", "summary", *words]
        return subprocess.run(
            command, cwd=here, env=os.environ | environment, capture_output=True, text=True
        )

    sound = cucumber()
    assert f"{len(scenarios)} scenarios ({len(scenarios)} passed)" in sound.stdout, sound.stdout
    assert sound.returncode == 0
    faulty = cucumber("--tags", "@crow", ENGINE="node ../faulty/engine.js")
    assert re.search(r"scenarios \(\d+ failed", faulty.stdout), faulty.stdout
    assert "✖ Then the state's scores" in faulty.stdout
    assert faulty.returncode == 1
