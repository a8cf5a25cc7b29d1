"""The quick yes: it comes for right replies, and never for one that a closer look would fail."""

import json
from dataclasses import replace
from random import Random

import pytest

from hahn_ref.game import DECK, STANDARD, Deal
from hahn_ref.protocol.engine import Unusable
from hahn_ref.protocol.messages import OMITTABLE, Hello
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.protocol.states import SHAPES
from hahn_ref.suite.case import Attempt
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.judge.answer_key import answer_key, fits
from hahn_ref.suite.judge.comparing import first_mismatch
from hahn_ref.suite.judge.runner import prepare
from hahn_ref.suite.sources import written_cases

FULL = Hello("full")
BARE = replace(FULL, capabilities=(), omits=OMITTABLE)
STRANGE = (None, True, False, 0, 1, 0.5, "", "H", "turn", "\ud800", [], [[]], {}, {"6C": 1})


@pytest.fixture(scope="module")
def cases():
    return [case for case in generated_cases(FULL) if "extremes" not in case.id][::60]


def answered(cases, hello):
    """Each script with its key, its table size, and the reference's states as off the wire."""
    for case in cases:
        trial = prepare(case, STANDARD, hello)
        for script, request, key in zip(trial.scripts, *trial.paper, strict=True):
            states = json.loads(json.dumps(ReferenceEngine().answer(request)["states"]))
            for state in states:
                for name in hello.omits:
                    state.pop(name, None)
                if "refused" in state and "reasons" not in hello.capabilities:
                    state["refused"] = True
            yield script, key, case.setup.players, states


def changed(value, rng):
    """Nearly the same, or quite another thing."""
    if rng.random() < 0.2 or value == []:
        return rng.choice(STRANGE)
    if isinstance(value, list):
        at = rng.randrange(len(value))
        item = value[at]
        instead = rng.choice([[], [item, item], [changed(item, rng)], [changed(item, rng)]])
        return value[::-1] if rng.random() < 0.1 else [*value[:at], *instead, *value[at + 1 :]]
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + rng.choice((-1, 1))
    return rng.choice(DECK if value in DECK else ("deal", "play", "over", "C", "S", "phase"))


def is_wrong(script, states, hello, players):
    try:
        return first_mismatch(script, states, hello, players) is not None
    except Unusable:
        return True


@pytest.mark.parametrize("hello", [FULL, BARE], ids=["full", "bare"])
def test_a_right_reply_fits_however_it_is_laid_out(cases, hello):
    rng = Random(0)
    for _, key, _, states in answered(cases, hello):
        for state in states:
            for cards in (*state.get("hands", ()), state.get("legal", [])):
                rng.shuffle(cards)
            state.setdefault("refused", rng.choice((None, False)))
            state["remark"] = "a field of the engine's own"
        assert fits(key, [dict(reversed(state.items())) for state in states])


@pytest.mark.parametrize("hello", [FULL, BARE], ids=["full", "bare"])
def test_a_wrong_reply_never_fits(cases, hello):
    rng, caught = Random(0), set()
    for script, key, players, states in answered(cases, hello):
        for _ in range(40 if key.skipped < len(states) else 1):
            at = rng.randrange(len(states))
            name = rng.choice([*states[at], "refused"])
            state = {**states[at], name: changed(states[at].get(name), rng)}
            if rng.random() < 0.05:
                del state[name]
            reply = [*states[:at], state, *states[at + 1 :]]
            if is_wrong(script, reply, hello, players):
                assert not fits(key, reply), (name, states[at], state)
                caught.add(name)
    assert caught == {*SHAPES, "refused"} - set(hello.omits)


def test_a_written_expectation_has_no_key():
    case = next(case for case in written_cases() if case.id.startswith("must-beat/"))
    assert answer_key(case.script, FULL) is None


def test_a_script_that_stops_comparing_has_no_key(cases):
    assert answer_key(cases[0].script, FULL) is not None
    assert answer_key([*cases[0].script, Attempt(Deal(DECK))], FULL) is None
