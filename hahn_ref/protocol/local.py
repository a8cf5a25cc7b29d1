"""An engine can be an object in this process."""

import traceback
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import Protocol

from hahn_ref.game.fields import Json
from hahn_ref.protocol.engine import RECEIVED, SENT, Engine, EngineLost, Reply, Trace, Unusable
from hahn_ref.protocol.greeting import read_hello
from hahn_ref.protocol.messages import HELLO, Hello, to_line
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.text.safe import printable, shortened


class Answers(Protocol):
    def answer(self, request: Json) -> Json:
        """The engine replies to one request of the protocol."""


class LocalEngine(Engine):
    def __init__(self, engine: Answers, trace: Trace | None = None) -> None:
        self._engine = engine
        self._trace = trace
        self._ids = count()

    def _greet(self) -> Hello:
        reply = self._answer(HELLO)
        if isinstance(reply, Unusable):
            raise EngineLost(reply.diagnosis, reply.details)
        return read_hello(reply)

    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        return map(self._answer, requests)

    def _answer(self, request: Json) -> Reply:
        request = {"id": next(self._ids), **request}
        try:
            reply = self._engine.answer(request)
        except Exception as error:  # somebody else's code: whatever it raises is its result
            return self._raised(error)
        if not isinstance(reply, dict):
            return Unusable(f"the engine's answer must be a dict, not {type(reply).__name__}")
        if self._trace:
            self._trace(SENT, to_line(request))
            self._trace(RECEIVED, to_line(reply))
        return reply

    def _raised(self, error: Exception) -> Reply:
        lines = "".join(traceback.format_exception(error, limit=-3)).splitlines()
        details = [printable(shortened(line, 200)) for line in lines]
        return Unusable(f"the engine raised {type(error).__name__}", details)


class StandIn(LocalEngine):
    """The reference stands in where no engine is named. It plays any house numbers."""

    def __init__(self, house: Mapping[str, int], trace: Trace | None = None) -> None:
        super().__init__(ReferenceEngine(house=house), trace)

    def _greet(self) -> Hello:
        return replace(super()._greet(), takes_house=True)

    def _raised(self, error: Exception) -> Reply:
        raise error  # a fault of our own, which must not end as a verdict
