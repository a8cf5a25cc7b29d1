"""Compares an engine's states with a script. `differences` alone says when two states agree."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from hahn_ref.game.fields import FIELDS, SHAPES, Json, Shape
from hahn_ref.protocol.messages import Hello
from hahn_ref.protocol.replies import field_in, phase_in, refusal_in
from hahn_ref.script.case import Attempt, Expect, Line

REFUSED = "refused"  # in a Difference, beside the names of the state's fields


class Difference(NamedTuple):
    field: str
    expected: Any
    actual: Any  # None if the engine is in a phase without that field


class Mismatch(NamedTuple):
    steps: int  # how many steps had been tried, so the index of the state
    line: Line
    differences: list[Difference]


def first_mismatch(
    script: Sequence[Line], states: Sequence[Json], hello: Hello, players: int
) -> Mismatch | None:
    """Raises `Unusable` where a field that matters is not of its type."""
    steps = 0
    for line in script:
        if isinstance(line, Expect):
            found = differences(line.fields, states[steps], players)
        else:
            steps += 1
            if not line.refused and REFUSED not in states[steps]:
                continue
            found = _against_attempt(line, states[steps - 1], states[steps], hello, players)
        if found:
            return Mismatch(steps, line, found)
    return None


def _against_attempt(
    attempt: Attempt, before: Json, after: Json, hello: Hello, players: int
) -> list[Difference]:
    refused = refusal_in(after)
    if not refused and not attempt.refused:
        return []
    if not is_right_refusal(attempt.refused, refused, hello):
        return [Difference(REFUSED, attempt.refused, refused)]
    if all(_is_same(value, after.get(name)) for name, value in before.items() if name != REFUSED):
        return []
    names = [name for name in FIELDS[phase_in(before)] if name not in hello.omits]
    return differences({name: field_in(before, name, players) for name in names}, after, players)


def is_right_refusal(expected: str | bool, actual: str | bool, hello: Hello) -> bool:
    if isinstance(expected, str) and "reasons" in hello.capabilities:
        return actual == expected
    return bool(actual) == bool(expected)


def differences(expected: Mapping[str, Any], state: Json, players: int) -> list[Difference]:
    """Causes first."""
    present = FIELDS[phase_in(state)]
    found = []
    for name, wanted in expected.items():
        actual = state.get(name)
        if name not in present:
            found.append(Difference(name, wanted, None))
        elif _is_same(wanted, actual):
            continue
        elif not _agrees(SHAPES[name], wanted, field_in(state, name, players)):
            found.append(Difference(name, wanted, actual))
    if len(found) > 1:
        found.sort(key=lambda difference: list(SHAPES).index(difference.field))
    return found


def _is_same(wanted: Any, actual: Any) -> bool:
    """To Python, `true` equals 1. To the protocol it does not."""
    if actual != wanted or type(actual) is not type(wanted):
        return False
    return type(actual) is not list or bool not in map(type, actual)


def _agrees(shape: Shape, wanted: Any, actual: Any) -> bool:
    if shape is Shape.HANDS:
        hands = zip(wanted, actual, strict=True)
        return all(want is None or sorted(want) == sorted(hand) for want, hand in hands)
    if shape is Shape.CARDS or shape is Shape.SEATS:
        return sorted(wanted) == sorted(actual)
    if shape is Shape.NUMBERS:
        return all(want in (None, number) for want, number in zip(wanted, actual, strict=True))
    return bool(wanted == actual)
