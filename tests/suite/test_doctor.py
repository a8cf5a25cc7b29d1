"""Copies of the JavaScript engine, each with one habit, at the doctor's."""

import shutil
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "docs/examples/javascript"
pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="there is no Node")

AT_THE_END = "module.exports = {"
DECK = "const { deal } = Match.prototype; Match.prototype.deal = function () { deal.call(this); };"
LOG = """const { pass } = Match.prototype;
Match.prototype.pass = function (seat) { pass.call(this, seat); console.log('a pass'); };"""


def without(*names):
    ignored = ", ".join(f"{name}: {0 if name == 'dealer' else 'undefined'}" for name in names)
    return f"Match = class extends Match {{ constructor(s) {{ super({{ ...s, {ignored} }}); }} }};"


@pytest.fixture
def doctor(hahn, tmp_path):
    def run(code, hello="", start=25):
        shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
        game, engine = tmp_path / "game.js", tmp_path / "engine.js"
        text = game.read_text("utf-8").replace(AT_THE_END, code + AT_THE_END)
        game.write_text(text.replace("START_SCORE = 25", f"START_SCORE = {start}"), "utf-8")
        text = engine.read_text("utf-8").replace("protocol: 1,", f"protocol: 1, {hello}")
        engine.write_text(text, "utf-8")
        return hahn("doctor", "--", "node", engine)

    return run


@pytest.mark.parametrize(
    ("code", "step", "advice"),
    [
        (DECK, "deals the deck that it is given", "no shuffle or cut"),
        (without("dealer"), "starts with the dealer that it is given", '"fixed": ["dealer"]'),
        (without("scores", "stake"), "takes the scores", '"fixed": ["scores", "stake"]'),
        (LOG, "writes replies and nothing else", "the line: a pass"),
    ],
    ids=["deck", "dealer", "scores", "log"],
)
def test_the_first_failure_names_the_habit(doctor, code, step, advice):
    ran = doctor(code)
    assert ran.status == 1
    assert f"FAILED  {step}" in ran.out
    assert advice in ran.out


@pytest.mark.sweep
def test_what_is_fixed_is_not_asked_for_and_house_numbers_are_suggested(doctor):
    fixed = ["scores", "passes", "dealer", "stake"]
    ran = doctor(without(*fixed), f"fixed: {fixed},", start=15)
    assert ran.status == 0
    assert '\n"house": {"start": 15}\n' in ran.out


@pytest.mark.sweep
def test_a_declared_start_may_be_so_low_that_the_first_trick_ends_the_match(doctor):
    ran = doctor("", "house: { start: 1 },", start=1)
    assert ran.status == 0
    assert "house" not in ran.out.split("speaks the protocol")[0]
