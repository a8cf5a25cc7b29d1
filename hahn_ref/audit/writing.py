"""A match as a log."""

from collections.abc import Iterable, Iterator

from hahn_ref.game import Deal, Options, Step
from hahn_ref.game.events import Exchanged, walk
from hahn_ref.game.fields import Json, Setup, step_json
from hahn_ref.protocol.messages import to_line


def log_text(setup: Setup, reading: Options, steps: Iterable[Step]) -> str:
    return b"".join(map(to_line, _events(setup, reading, steps))).decode()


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
