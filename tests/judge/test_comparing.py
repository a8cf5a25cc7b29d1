"""When two states agree: whatever their layout, and never when a field says something else."""

import json
from dataclasses import replace
from random import Random

import pytest

from hahn_ref.game import DECK, STANDARD
from hahn_ref.game.fields import CHOICES, SHAPES, STATE, Shape
from hahn_ref.protocol.messages import Hello
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.running import Trial

FULL = Hello("full")
BARE = replace(FULL, capabilities=(), omits=CHOICES)
STRANGE = (None, True, False, 0, 1, 0.5, "", "H", "turn", "\ud800", [], [[]], {}, {"6C": 1})


@pytest.fixture(scope="module")
def cases():
    cases = [case for case in generated_cases(FULL) if "widths" not in case.id]
    return cases[::60] + [case for case in cases if "/one-rooster/" in case.id]


def answered(cases, hello):
    """Each trial, with the reference's replies as off the wire."""
    for case in cases:
        trial = Trial(case, case.reading(STANDARD), hello)
        replies = json.loads(json.dumps([*map(ReferenceEngine().answer, trial.requests)]))
        for state in (state for reply in replies for state in reply["states"]):
            for name in hello.omits:
                state.pop(name, None)
            if "refused" in state and "reasons" not in hello.capabilities:
                state["refused"] = True
        if replies:
            yield trial, replies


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


def is_wrong(trial, replies, states):
    return trial.result([{"states": states}, *replies[1:]]).went_wrong


@pytest.mark.parametrize("hello", [FULL, BARE], ids=["full", "bare"])
def test_a_right_reply_passes_however_it_is_laid_out(cases, hello):
    rng = Random(0)
    for trial, replies in answered(cases, hello):
        states = replies[0]["states"]
        for state in states:
            for cards in (*state.get("hands", ()), state.get("legal", [])):
                rng.shuffle(cards)
            state.setdefault("refused", rng.choice((None, False)))
            state["remark"] = "a field of the engine's own"
        states = [dict(reversed(state.items())) for state in states]
        assert not is_wrong(trial, replies, states)


@pytest.mark.parametrize("hello", [FULL, BARE], ids=["full", "bare"])
def test_a_reply_with_one_field_changed_never_passes(cases, hello):
    rng, caught = Random(0), set()
    for trial, replies in answered(cases, hello):
        states = replies[0]["states"]
        for at in rng.choices(compared(states), k=40):
            name = rng.choice([*states[at], "refused"])
            state = {**states[at], name: changed(states[at].get(name), rng)}
            if rng.random() < 0.05:
                del state[name]
            if not says_the_same(name, states[at].get(name), state.get(name)):
                reply = [*states[:at], state, *states[at + 1 :]]
                if name == "refused" and at == 0:
                    continue  # no step led to it
                assert is_wrong(trial, replies, reply), (name, states[at], state)
                caught.add(name)
    assert caught == {*SHAPES, "refused"} - set(hello.omits)


def compared(states):
    return [at for at, state in enumerate(states) if "refused" not in state]


def says_the_same(name, old, new):
    if name == "refused":
        return not new
    if STATE[name].shape in (Shape.CARDS, Shape.SEATS) and isinstance(new, list):
        return sorted(map(repr, old)) == sorted(map(repr, new)) or old == new
    if name == "hands" and isinstance(new, list) and len(new) == len(old):
        return all(map(says_the_same, ["legal"] * len(old), old, new))
    return old == new
