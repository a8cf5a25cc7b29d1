import argparse
import json
import os
import signal
import subprocess
import sys
import time
from math import inf
from pathlib import Path

import pytest

from hahn_ref.game import Options
from hahn_ref.text.errors import InputError
from hahn_tutor.simulate import command, estimates, matches
from hahn_tutor.simulate.matches import Plan, simulate
from tools.benchmarks import options_plot, strength


@pytest.fixture
def run(capsys):
    def run(arguments):
        parser = argparse.ArgumentParser()
        command.configure(parser)
        assert command.run(parser.parse_args([*arguments.split(), "--jobs", "1"])) == 0
        return capsys.readouterr().out

    return run


def test_the_result_is_the_same_on_any_number_of_cores():
    plan, done = Plan(("rules", "random"), Options(start=5), matches=9), []
    assert simulate(plan, 1) == simulate(plan, 2, done.append)
    assert sum(done) == plan.matches


def test_the_decks_are_the_same_whoever_plays(monkeypatch):
    def hands_dealt(*levels, **options):
        seen = []

        def watched(match, levels, rng):
            seen.append(match.hands)
            return play_deal(match, levels, rng)

        monkeypatch.setattr(matches, "play_deal", watched)
        matches.play_match(Plan(levels, Options(**options), max_deals=4), 0)
        return seen

    play_deal = matches.play_deal
    hands = hands_dealt("rules", "rules")
    assert len(set(hands)) == 4
    assert hands == hands_dealt("random", "rules", pass_="deal")


def test_a_match_is_stopped_after_so_many_deals(run):
    result = json.loads(run("--max-deals 2 --matches 5 --json"))
    assert result["deals"] == [None] * 5
    assert result["unfinished"]["value"] == 1
    assert result["median_deals"]["value"] is result["strength"]["rules"]["wins"] is None
    assert "over 2" in run("--max-deals 2 --matches 5")


def test_the_figures_add_up(run):
    arguments = "--levels rules,random --players 4 --points 6 --matches 30 --set pass=deal --json"
    result = json.loads(run(arguments))
    assert result["levels"] == ["rules", "random", "rules", "random"]
    assert result["options"]["pass"] == "deal"
    levels, places = result["strength"], result["places"]
    assert levels["rules"]["points"]["low"] > levels["random"]["points"]["high"]
    assert sum(place["wins"]["value"] for place in places) == pytest.approx(1, abs=0.001)
    assert sum(place["points"]["value"] for place in places) == pytest.approx(
        2 * sum(level["points"]["value"] for level in levels.values()), abs=0.001
    )
    # The dealer is sure of a trump.
    assert max(places, key=lambda place: place["points"]["value"]) is places[-1]


def test_one_match_gives_figures_without_false_precision(run):
    text = run("--matches 1 --points 1")
    assert " 1 [1, over 100]" in text
    assert "inf" not in text


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--levels serch", "did you mean 'search'"),
        ("--levels ,", "unknown level"),
        ("--levels rules,rules,rules --players 2", "names 3 players, but the table seats only 2"),
        ("--set pass=never", "unknown value of pass"),
    ],
)
def test_bad_input_is_named(run, arguments, complaint):
    with pytest.raises(InputError, match=complaint):
        run(arguments)


def test_intervals_agree_with_the_textbook():
    assert estimates.share(0, 100) == pytest.approx((0, 0, 0.037), abs=0.001)
    assert estimates.share(50, 100) == pytest.approx((0.5, 0.404, 0.596), abs=0.001)
    assert estimates.mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.01)
    assert estimates.rate([2, 4, 6], [1, 2, 3]) == (2, 2, 2)
    assert estimates.quantile(range(1, 101), 0.5) == (50, 40, 61)
    assert estimates.quantile([3, inf, inf], 0.5).value == inf


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(os.name != "posix", reason="it sends signals")
@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [("Ctrl-C", 130, b""), ("killed", -9, b""), ("a worker killed", 2, b"a worker process died")],
)
def test_no_worker_outlives_the_command(tmp_path, ending, status, said):
    script = Path(__file__).with_name("busy_workers.py")
    with subprocess.Popen(
        [sys.executable, script], cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        wait_for(lambda: len(list(tmp_path.glob("*.started"))) == 2)
        if ending == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "killed":
            process.kill()
        else:
            os.kill(int(next(tmp_path.glob("*.started")).stem), signal.SIGKILL)
        # The workers share this pipe, so it ends only when the last of them has.
        _, complaints = process.communicate(timeout=60)
    assert b"Traceback" not in complaints
    assert b"Warning" not in complaints
    assert said in complaints
    assert process.returncode == status


@pytest.mark.parametrize(
    "command",
    [
        "hahn-tutor simulate --matches 2 --points 2 --jobs 2",
        "python -m hahn_tutor simulate --matches 2 --points 2 --jobs 2",
        "python -m hahn_ref rules stake",
    ],
)
def test_nothing_in_the_users_folder_is_imported(tmp_path, command):
    for name in ("socket", "signal", "random", "dataclasses", "argparse", "yaml"):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w')")
    done = subprocess.run(command.split(), cwd=tmp_path, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    assert not (tmp_path / "imported").exists()


def test_the_strength_benchmark_runs(capsys, monkeypatch):
    monkeypatch.setattr(strength, "PAIRS", [("rules", "random")])
    assert strength.main(["--deals", "120", "--jobs", "1"]) == 0
    assert capsys.readouterr().out.count("| rules | random |") == 3
    monkeypatch.setattr(strength, "PAIRS", [("rules", "rules")])
    assert strength.main(["--deals", "12", "--jobs", "1"]) == 1


def test_the_plot_replaces_no_other_file(tmp_path, capsys):
    (tmp_path / "mine.svg").write_text("<svg/>")
    with pytest.raises(SystemExit):
        options_plot.main(["--plot", str(tmp_path / "mine.svg")])
    assert "is already there" in capsys.readouterr().err
    assert (tmp_path / "mine.svg").read_text() == "<svg/>"


def test_the_plot_is_drawn(tmp_path, capsys):
    pytest.importorskip("matplotlib")
    options_plot.main(["--matches", "1", "--jobs", "1", "--plot", str(tmp_path / "plot.svg")])
    assert "5 players" in (tmp_path / "plot.svg").read_text("utf-8")
    assert "| overtrump=required |" in capsys.readouterr().out


def test_house_numbers_and_a_reshuffle_are_played(run):
    options = Options(short_stock="reshuffle", start=11, crow=20)
    summary = simulate(Plan(("random",) * 5, options, matches=4, max_deals=2), 1)
    points, crows, _ = summary.levels["random"]
    assert crows.value > 0
    assert points.value == pytest.approx(1 - 20 * crows.value)
    assert "starting at 11, short_stock=reshuffle crow=20" in run(
        "--matches 1 --max-deals 1 --set start=11 --set crow=20 --set short_stock=reshuffle"
    )
