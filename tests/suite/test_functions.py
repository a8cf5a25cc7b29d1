"""Engines that are only functions: what they are asked, and what comes of their answers."""

import json
import re
import shlex
import sys
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from hahn_ref.game import STANDARD
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.script.case import ID_PATTERN
from hahn_ref.script.question import question_with_id
from hahn_ref.suite.identifying import identify
from hahn_ref.testing import check_engine
from tools.faulty import FAULTS
from tools.faulty.functions import Functions
from tools.strength.functions import named, trials

ROOT = Path(__file__).parents[2]
BEAT = "function/legal/H/9S-QS/6H-7S-10S-KS/3"
TRUMPED = "function/winner/H/9S-QS-6H"
SHEET = "function/score/25-20-9/5-0-out"
LEGAL = {"cmd": "legal", "trump": "H", "trick": ["9S", "QS"], "hand": ["KS", "7S", "6H"]}
SAMPLES = [
    ({**LEGAL, "trick_number": 3}, {"legal": ["KS"]}),
    ({"cmd": "winner", "trump": "H", "trick": ["9S", "QS", "6H"]}, {"winner": 2}),
    ({"cmd": "score", "scores": [25, 20, 9], "tricks": [5, 0, None]}, {"scores": [20, 25, 9]}),
]


class Saying(Functions):
    """It gives one answer to every question."""

    def __init__(self, reply, **declared):
        super().__init__(**declared)
        self.reply = reply

    def reply_to(self, request):
        return super().reply_to(request) if request["cmd"] == "hello" else self.reply


@pytest.fixture
def served(tmp_path, monkeypatch):
    """Gives the command of an engine with that fault."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    return lambda *words: ["--", sys.executable, "-m", "tools.faulty", *words, "--functions"]


@pytest.mark.parametrize(("asked", "reply"), SAMPLES)
def test_the_reference_answers_within_the_schemas(asked, reply):
    asked, reply = {"id": 1, **asked}, {"id": 1, **reply}
    assert ReferenceEngine().answer(asked) == reply
    for name, message in (("request", asked), ("reply", reply)):
        schema = files("hahn_ref.protocol").joinpath(f"{name}.schema.json").read_text()
        Draft202012Validator(json.loads(schema)).validate(message)


@pytest.mark.parametrize(
    ("sample", "change"),
    [
        *((0, it) for it in ({"hand": []}, {"hand": ["9S"]}, {"trump": ""}, {"trick_number": 6})),
        *((1, it) for it in ({"trick": []}, {"trick": ["2C"]}, {"trick": ["6C", "6C"]})),
        *((2, {"tricks": it}) for it in ([5, 0], [4, 0, 0], [6, -1, 0], [4, True, 0])),
        (2, {"scores": [5, 20, 9]}),
    ],
)
def test_the_reference_refuses_what_is_no_position(sample, change):
    assert ReferenceEngine().answer(SAMPLES[sample][0] | change).keys() == {"id", "error"}


@pytest.mark.parametrize("functions", [[], ["legal", "deal"]])
def test_a_bad_list_of_functions_is_a_bad_hello(functions):
    report = check_engine(Functions(functions=functions), only=BEAT).as_json()
    assert report["exit_status"] == 3
    assert "'functions'" in report["engine_lost"]["diagnosis"]


def test_each_position_is_asked_once_and_its_id_asks_it_again():
    questions = [trial.case for trial, _ in trials()]
    assert len({json.dumps(trial.requests) for trial, _ in trials()}) == len(questions)
    assert all(trial.result([reply]).status == "passed" for trial, reply in trials())
    assert all(re.fullmatch(ID_PATTERN, each.id) for each in questions)
    assert all(question_with_id(each.id, STANDARD) == each for each in questions[::7])
    sizes = Counter(len(q.arguments["trick"]) for q in questions if q.function == "winner")
    assert sizes[2] == 4 * 36 * 35


def test_a_small_engine_is_asked_only_what_it_has():
    declared = {"options": {}, "players": [3], "house": {"start": 15, "crow": 10}}
    checked = check_engine(Functions(functions=["score"], **declared))
    assert (checked.ok, checked.verdict) == (True, "partial")
    assert "checked: trick-point, crow;" in str(checked).splitlines()[-1]
    assert {rule for rule, n in checked.as_json()["tested"].items() if n} == {"trick-point", "crow"}


@pytest.mark.parametrize(
    ("case", "reply", "rule", "reason"),
    [
        (BEAT, {"legal": ["10S", "KS"]}, "must-beat", "is too low"),
        (TRUMPED, {"winner": 1}, "trick-winner", "it is the highest trump"),
        (SHEET, {"scores": [20, 20, 9]}, "crow", "goes from 20 to 25"),
        (SHEET, {"scores": [20, 25, 14]}, "crow", "Seat 2 sat out"),
        (SHEET, {"scores": [24, 25, 9]}, "trick-point", "goes from 25 to 20"),
    ],
)
def test_a_wrong_answer_has_its_rule_and_reason_and_can_be_waived(case, reply, rule, reason):
    checked = check_engine(Saying(reply), only=case)
    assert checked.as_json()["suspects"] == [rule]
    assert reason in " ".join(str(checked).split())
    waived = check_engine(Saying(reply), only=case, waive=rule)
    assert (waived.ok, waived.as_json()["waived_departures"]) == (True, 1)


@pytest.mark.parametrize("reply", [{}, {"winner": 3}, {"winner": -1}, {"winner": True}])
def test_an_answer_of_the_wrong_shape_is_an_error(reply):
    [case] = check_engine(Saying(reply), only=TRUMPED).as_json()["cases"]
    assert case["status"] == "error"
    assert "a place in the trick" in case["message"]


@pytest.mark.parametrize(
    "fault", ["may-trump-instead-of-following", "follows-the-last-card", "ten-above-king"]
)
def test_a_mistake_is_one_finding_under_its_rule(fault):
    assert named(FAULTS[fault]) == [FAULTS[fault].rule]


def test_identify_finds_options_and_the_penalty():
    plays = {"cannot_beat": "trump", "overtrump": "required", "trump_lead": "higher"}
    with LocalEngine(Functions(options={}, plays=plays | {"crow": 10})) as engine:
        identity = identify(engine)
        assert identity.habits.options == {option: (value,) for option, value in plays.items()}
        assert (identity.habits.house, identity.absent, identity.broken) == ({"crow": 10}, (), [])


def test_identify_takes_no_mistake_for_another_value():
    with LocalEngine(Functions(FAULTS["follows-the-last-card"].table)) as engine:
        identity = identify(engine)
        assert (bool(identity.habits), identity.broken) == (False, ["follow-suit"])


def test_a_failing_check_names_a_duty_that_the_engine_lacks():
    table = type("Lax", (Functions().table,), {"must_beat": lambda *_: []})
    report = check_engine(Functions(table, options={}), paths=ROOT / "features").as_json()
    assert report["undeclared"] == {"hello": {}, "waive": ["must-beat"]}


def test_what_fuzz_finds_is_rerun_and_can_be_listed(hahn, served):
    engine = served("follows-the-last-card")
    assert hahn("doctor", *engine).status == 0
    ran = hahn("fuzz", *engine)
    assert ran.status == 1
    rerun = shlex.split(re.search(r"rerun +hahn (.*)", ran.out)[1])
    reports = ["--html", "r.html", "--junit", "r.xml", "--markdown", "r.md", "--badge", "r.svg"]
    again = hahn("check", *reports, *rerun[1:])
    assert (again.status, '"cmd":"legal"' in again.out) == (1, True)
    assert all(rerun[2] in Path(name).read_text("utf-8") for name in reports[1:6:2])
    assert hahn("check", "--write-known-failures", "known.txt", *rerun[1:]).status == 0
    assert hahn("check", "--known-failures", "known.txt", *rerun[1:]).status == 0
    assert hahn("fuzz", "--deals", 20, *served()).status == 0


def test_the_export_is_for_the_reading_that_is_set(hahn, tmp_path):
    flags = ["--written", "--set", "pass=deal", "--set", "crow=10", "--out", tmp_path / "v.jsonl"]
    assert [hahn("export", "--functions", *flags).status for _ in range(2)] == [0, 0]
    engine = Functions(options={"pass": ["deal"]}, house={"crow": 10})
    vectors = [*map(json.loads, (tmp_path / "v.jsonl").read_text().splitlines())]
    assert {each["request"]["cmd"] for each in vectors} == {"legal", "winner", "score"}
    assert all(engine.reply_to(each["request"]) == each["reply"] for each in vectors)
