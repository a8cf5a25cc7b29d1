"""Whether a seat's view shows its own cards and nothing hidden.

The view may be any JSON, so it is never read, only compared between twin runs.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import tee
from typing import Any

from hahn_ref.game.events import walk
from hahn_ref.game.fields import Json
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.messages import Hello, excerpt, to_line
from hahn_ref.protocol.replies import refusal_in, states_in, usable
from hahn_ref.suite.checks.twins import Twins, alike, alike_with_refusals, apart

_REPEATS = 12  # so that a view that depends on a lot is not the same by chance


class _NothingComparedError(Unusable):
    pass


def leaks(engine: Engine, hello: Hello) -> list[str]:
    return _first_leak(engine, hello, alike(hello), "")


def leaks_after_refusals(engine: Engine, hello: Hello) -> list[str]:
    twins = alike_with_refusals(hello)
    with suppress(_NothingComparedError):  # an engine that accepts wrong steps fails elsewhere
        return _first_leak(engine, hello, twins, ", once a step has been refused")
    return []


def blindness(engine: Engine, hello: Hello) -> list[str]:
    for twins, states in _compared(engine, hello, apart(hello)):
        one, other = states[-1]
        if one["view"] == other["view"]:
            finding = f"The view of seat {twins.seat} is the same for two different hands."
            return [finding, f"view: {excerpt(one['view'])}", *_evidence(twins, hello)]
    return []


def insist_on_a_steady_view(engine: Engine, request: Json) -> None:
    """Twins say nothing about a view that changes by itself."""
    replies = [*engine.ask([request] * _REPEATS)]
    one, *others = (states_in(usable(it), len(request["steps"]))[-1].get("view") for it in replies)
    for other in others:
        if other != one:
            raise Unusable(
                "the same request got different views, so they cannot be compared for hidden "
                "cards; leave ids and clocks out of a view, and name and order its players by seat",
                [_first_difference("view", one, other)],
            )


def _first_leak(engine: Engine, hello: Hello, all_twins: Iterable[Twins], when: str) -> list[str]:
    for twins, states in _compared(engine, hello, all_twins):
        for number, (one, other) in enumerate(states):
            if one["view"] != other["view"]:
                insist_on_a_steady_view(engine, twins.up_to(number).requests(hello)[0])
                return [
                    f"The view of seat {twins.seat} differs between two runs that differ only in "
                    f"cards hidden from it, in the state after step {number}{when}.",
                    _first_difference("view", one["view"], other["view"]),
                    *_evidence(twins.up_to(number), hello),
                ]
    return []


def _compared(
    engine: Engine, hello: Hello, all_twins: Iterable[Twins]
) -> Iterator[tuple[Twins, list[tuple[Json, Json]]]]:
    """The twins in which just the right steps are refused. Other cases see to the rest."""
    to_judge, to_send = tee(all_twins)
    replies = engine.ask(request for twins in to_send for request in twins.requests(hello))
    compared = False
    for twins in to_judge:
        one, other = (states_in(usable(next(replies)), len(steps)) for steps in twins.runs)
        if any("view" not in state for state in (*one, *other)):
            raise Unusable("with 'view' in the request, every state must have 'view'")
        if _refused(one) == _refused(other) == _to_be_refused(twins):
            compared = True
            yield twins, list(zip(one, other, strict=True))
    if not compared:
        raise _NothingComparedError(
            "the engine refused a legal step in every run, so no views were compared"
        )


def _refused(states: list[Json]) -> list[bool]:
    return [bool(refusal_in(state)) for state in states[1:]]


def _to_be_refused(twins: Twins) -> list[bool]:
    return [moment.refused for moment in walk(twins.setup.start(twins.reading), twins.runs[0])]


def _evidence(twins: Twins, hello: Hello) -> list[str]:
    return [f"request: {to_line(each).decode().strip()}" for each in twins.requests(hello)]


def _first_difference(path: str, one: Any, other: Any) -> str:
    parts: list[tuple[str, Any, Any]] = []
    if isinstance(one, dict) and isinstance(other, dict):
        parts = [(f".{key}", one.get(key), other.get(key)) for key in {**one, **other}]
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        parts = [(f"[{at}]", item, other[at]) for at, item in enumerate(one)]
    for name, this, that in parts:
        if this != that and len(path) < 80:
            return _first_difference(path + name, this, that)
    return f"{excerpt(path.encode())} is {excerpt(one)} in one and {excerpt(other)} in the other"
