"""doctor, identify, fuzz and export, as an engine's author uses them."""

import json
import sys
from pathlib import Path

import pytest

from hahn_ref.game import OPTION_VALUES
from tools.faulty import Engine

ROOT = Path(__file__).parents[2]
SOUND = [sys.executable, "-m", "tools.faulty"]
BROKEN = [sys.executable, ROOT / "tests/protocol/broken_engine.py"]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.mark.parametrize(
    ("engine", "status", "advice"),
    [
        (["hahn", "engine"], 0, "hahn-ref speaks the protocol"),
        ([*BROKEN, "greets-with-a-banner"], 3, "logs belong on standard error"),
        ([*BROKEN, "hello", '{"capabilities": ["reason"]}'], 1, "did you mean 'reasons'?"),
        ([*BROKEN, "hello", '{"options": {"finsh": ["deal"]}}'], 1, "did you mean 'finish'?"),
        ([*BROKEN, "sound"], 1, "FAILED answers nonsense with an error"),
        ([*SOUND, "seats-six"], 1, 'must be "refused": "players"'),
    ],
)
def test_the_doctor_says_what_to_mend_first(hahn, engine, status, advice):
    ran = hahn("doctor", "--", *engine)
    assert ran.status == status
    assert advice in " ".join(ran.out.split())
    assert ran.out.count("FAILED") == bool(status)


def test_identify_prints_the_options_for_a_hello(hahn):
    plays = ["--options", "--plays", "pass=deal", "overtrump=required"]
    ran = hahn("identify", "--json", "--", *SOUND, *plays)
    standard = {option: [values[0]] for option, values in OPTION_VALUES.items()}
    assert ran.status == 0
    assert json.loads(ran.out)["options"] == {
        **standard,
        "pass": ["deal"],
        "overtrump": ["required"],
    }
    assert '"options": {"pass": ["deal"], ' in hahn("identify", "--", *SOUND, *plays).out


def test_identify_says_when_neither_value_fits(hahn):
    ran = hahn("identify", "--", *SOUND, "ace-need-not-be-led", "--options")
    assert ran.status == 1
    assert "ace_lead fits neither value" in ran.out
    assert "ace_lead" not in ran.out.splitlines()[-1]


def test_fuzz_writes_a_small_scenario_that_check_replays(hahn):
    engine = ["--", *SOUND, "beats-the-lead"]
    ran = hahn("fuzz", "--seed", "3", "--out", "found", *engine)
    [file] = Path("found").iterdir()
    assert (ran.status, file.name) == (1, "must-beat-seed-3.yaml")
    assert "Likeliest rule at fault: must-beat" in ran.out
    assert "setup: {players: 3," in file.read_text()
    assert len(file.read_text().splitlines()) <= 16
    assert hahn("check", file, *engine).status == 1
    assert hahn("check", file).status == 0

    file.write_text("# with my notes\n" + file.read_text())
    hahn("fuzz", "--seed", "3", "--out", "found", *engine)
    assert file.read_text().startswith("# with my notes")
    assert hahn("check", "found").out.count("2 passed") == 1


def test_fuzz_shrinks_a_crash(hahn):
    ran = hahn("fuzz", "--", *BROKEN, "crashes-on-a-pass")
    assert ran.status == 1
    assert "last words" in ran.out
    assert len(Path("hahn-fuzz/error-seed-0.yaml").read_text().splitlines()) < 24


@pytest.mark.parametrize(("engine", "status"), [(SOUND, 0), (["no-such-engine"], 3)])
def test_fuzz_writes_nothing_without_a_difference(hahn, engine, status):
    ran = hahn("fuzz", "--deals", "30", "--", *engine)
    assert ran.status == status
    assert ("no difference from the reference in 30 deals" in ran.out) == (status == 0)
    assert not Path("hahn-fuzz").exists()


def holds(expected, state):
    """As someone would write it from the docs."""

    def same(name, wanted, actual):
        if name == "refused":
            return bool(actual) if wanted is True else (actual or False) == wanted
        if name in ("legal", "roosters"):
            return sorted(wanted) == sorted(actual)
        if name == "hands":
            return all(
                w is None or sorted(w) == sorted(a) for w, a in zip(wanted, actual, strict=True)
            )
        if name in ("scores", "passes", "tricks", "payments"):
            return all(w in (None, a) for w, a in zip(wanted, actual, strict=True))
        return wanted == actual

    return all(same(name, wanted, state.get(name)) for name, wanted in expected.items())


@pytest.mark.sweep
def test_the_export_can_be_run_without_hahn(hahn):
    assert hahn("export", "--set", "pass=deal", "--out", "suite.json").status == 0
    suite = json.loads(Path("suite.json").read_text())
    assert suite["format"] == 1
    assert {case["kind"] for case in suite["cases"]} == {"written", "generated"}
    assert {case["request"]["setup"]["options"]["pass"] for case in suite["cases"]} == {"deal"}
    for case in suite["cases"][::7]:
        reply = Engine().answer({"id": 1, **case["request"]})
        assert reply.get("refused") == case.get("refused")
        pairs = zip(case.get("expect", []), reply.get("states", []), strict=True)
        assert all(holds(*pair) for pair in pairs), case["id"]
