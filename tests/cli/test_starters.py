"""The starter adapters: as they are written, and with a small engine from games/ filled in."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STARTERS = {
    "python": (sys.executable, "adapter.py"),
    "javascript": ("node", "adapter.js"),
    "java": ("java", "Adapter.java"),
}
MARKED = r"^[ a-z]*class Game\b.*?(?=^ *(def|function|static List<String>) shuffle)"
FIXED = '"scores", "passes", "dealer", "stake"'
SOME_CASES = ["stock-limit/*", "must-beat/*", "follow-suit/*", "crow/*"]

# What an author changes for each habit, as patterns that fit all three languages.
HABITS = {
    "house": {r'(start"?[:,]) 25(, "?crow"?[:,]) 5': r"\1 15\2 10"},
    "fixed": {r'(fixed"?: \[|"fixed", List.of\()': rf"\1{FIXED}"},
    "reshuffle": {
        r'(?m)^( *"?options"?: \{)(?=\})': r'\1"short_stock": ["reshuffle"]',
        r"(OPTIONS = Map.of\()": r'\1"short_stock", List.of("reshuffle")',
    },
    "waive": {"MUST_BEAT = true": "MUST_BEAT = false", "MUST_BEAT = True": "MUST_BEAT = False"},
}


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.fixture(params=["python", "javascript", pytest.param("java", marks=pytest.mark.sweep)])
def starter(request, hahn):
    """The command that runs it."""
    runner, file = STARTERS[request.param]
    if not shutil.which(runner):
        pytest.skip(f"there is no {runner}")
    assert hahn("adapter", "--lang", request.param, "--out", ".").status == 0
    return runner, file


def fill_in(starter, habits=()):
    """Only the marked part and the hello are changed."""
    file = Path(starter[-1])
    game = (Path(__file__).with_name("games") / f"game{file.suffix}.txt").read_text()
    text = re.sub(MARKED, lambda _: game, file.read_text(), flags=re.M | re.S)
    for habit in habits:
        before = text
        for pattern, replacement in HABITS[habit].items():
            text = re.sub(pattern, replacement, text)
        assert text != before, habit
    file.write_text(text)


def on(starter):
    return ["--start-timeout", "60", "--", *starter]


def test_the_doctor_leads_to_the_first_todo(hahn, starter):
    ran = hahn("doctor", *on(starter))
    assert ran.status == 1
    assert ran.out.startswith("ok      starts, and answers hello\nFAILED")
    assert "TODO 1: start a match" in " ".join(ran.out.split())


def test_a_starter_overwrites_nothing(hahn):
    Path("adapter.py").write_text("my work")
    ran = hahn("adapter", "--lang", "python", "--out", "adapter.py")
    assert (ran.status, Path("adapter.py").read_text()) == (2, "my work")
    assert "TODO 6" in hahn("adapter", "--lang", "python").out


def test_a_starter_with_its_game_filled_in_speaks_the_protocol(hahn, starter):
    fill_in(starter)
    ran = hahn("doctor", *on(starter))
    assert ran.status == 0, ran.out
    ran = hahn("check", "--only", "[!g]*", *on(starter))
    assert ran.status == 0, ran.out


def passes_with(habits, hahn, starter):
    fill_in(starter, habits)
    waiver = ["--waive", "must-beat"] * ("waive" in habits)
    some = [f"--only={glob}" for glob in SOME_CASES]
    ran = hahn("check", *some, "--json", "report.json", *waiver, *on(starter))
    assert ran.status == 0, ran.out
    report = json.loads(Path("report.json").read_text())
    passed = {case["id"] for case in report["cases"] if case["status"] == "passed"}
    assert len(passed) > 10
    assert ("stock-limit/reshuffle" in passed) == ("reshuffle" in habits)
    assert report["house"] == ({"start": 15, "crow": 10} if "house" in habits else {})
    assert len(report["fixed"]) == (4 if "fixed" in habits else 0)


def test_a_starter_serves_an_engine_with_every_habit(hahn, starter):
    passes_with(HABITS, hahn, starter)


@pytest.mark.sweep
@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("starter", ["python", "javascript"], indirect=True)  # Java starts slowly
def test_a_starter_serves_an_engine_with_one_habit(hahn, starter, habit):
    passes_with([habit], hahn, starter)


@pytest.mark.sweep
def test_what_is_null_or_left_out_is_as_the_hello_says(starter):
    fill_in(starter, ["house", "reshuffle"])
    deck = [rank + suit for suit in "CDHS" for rank in ["6", "7", "8", "9", "10", *"JQKA"]]
    setup = {"players": 5, "dealer": 4}
    steps = [{"do": "deal", "deck": deck}]
    steps += [{"do": "exchange", "seat": seat, "cards": deck[seat:25:5]} for seat in (0, 1)]
    bare = {"id": 1, "cmd": "run", "setup": setup, "steps": steps}
    nulls = bare | {
        "setup": setup | dict.fromkeys(["stake", "options", "scores", "passes"]),
        "steps": [step | {"restock": None} for step in steps],
        "view": None,
    }
    null_option = bare | {"setup": setup | {"options": {"short_stock": None}}}
    lines = "\n\n".join(map(json.dumps, [bare, nulls, null_option]))
    done = subprocess.run(starter, input=lines, capture_output=True, text=True, check=True)
    first, *others = map(json.loads, done.stdout.splitlines())
    assert others == [first, first]
    last = first["states"][-1]
    assert (last["scores"], last["stock"], last["max_exchange"]) == ([15] * 5, 1, 5)


FILLED_IN = {
    "python": "return [s + 5 if t == 0 else s - (t or 0) for s, t in zip(scores, tricks)]",
    "javascript": "return scores.map((s, i) => (tricks[i] === 0 ? s + 5 : s - tricks[i]));",
    "java": "return java.util.stream.IntStream.range(0, scores.size()).mapToObj(i -> scores.get(i)"
    " - (tricks.get(i) == null ? 0 : tricks.get(i) == 0 ? -5 : tricks.get(i))).toList();",
}


def test_a_starter_for_functions_needs_only_its_todos(hahn, starter):
    language = next(name for name, command in STARTERS.items() if command == starter)
    text = hahn("adapter", "--functions", "--lang", language).out
    Path(starter[-1]).write_text(text)
    assert "TODO 1: list the cards" in " ".join(hahn("doctor", *on(starter)).out.split())
    text = re.sub(r"(raise|throw) .*TODO 3.*", FILLED_IN[language], text)
    text = re.sub(r'("?options"?: \{)', r'\1"pass": ["deal"]', text, count=1)
    text = text.replace('"options", Map.of(', '"options", Map.of("pass", List.of("deal")')
    Path(starter[-1]).write_text(text.replace('"legal", "winner", ', ""))
    ran = hahn("check", "--only", "function/score/25-20-9/5-0-out", *on(starter))
    assert ran.status == 0, ran.out


@pytest.mark.sweep
@pytest.mark.parametrize("starter", ["javascript"], indirect=True)
def test_a_slow_starter_sends_each_reply_whole_before_it_goes_on(hahn, starter):
    fill_in(starter)
    file, head = Path(starter[-1]), "async function run({ setup, steps, view }) {"
    pause = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);"
    file.write_text(file.read_text().replace(head, head + pause))
    ran = hahn("check", "--timeout", 2, "--only", "generated/match/*", *on(starter))
    assert ran.status == 0, ran.out
