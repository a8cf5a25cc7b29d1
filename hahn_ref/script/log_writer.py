"""A match is written as a log, which `hahn audit` can read."""

import json
from collections.abc import Iterable, Iterator

from hahn_ref.game import Deal, Options, Step
from hahn_ref.game.events import Exchanged, walk
from hahn_ref.game.fields import Json, Setup, step_json

LOGGED = "log/"  # begins the id of a case that was read from a log


def log_text(setup: Setup, reading: Options, steps: Iterable[Step]) -> str:
    events = _events(setup, reading, steps)
    return "".join(json.dumps(event, separators=(",", ":")) + "\n" for event in events)


def _events(setup: Setup, reading: Options, steps: Iterable[Step]) -> Iterator[Json]:
    house = {"house": reading.house} if reading.house else {}
    yield {"do": "start", **setup.as_json(), "options": reading.as_dict(), **house}
    for moment in walk(setup.start(reading), steps):
        event, deed = step_json(moment.step), moment.deed
        if moment.refused:
            event["refused"] = True
        elif isinstance(deed, Exchanged) and deed.restock:
            event["restock"] = deed.restock
        elif not isinstance(moment.step, Deal) and moment.after.turn is None:
            event["state"] = {"scores": moment.after.scores}
        yield event
