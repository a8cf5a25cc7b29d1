"""Somebody's program as an engine: one process for the run, restarted when it breaks down."""

import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from hahn_ref.game.fields import Json
from hahn_ref.protocol.connection import Breakdown, Connection, Silence
from hahn_ref.protocol.engine import Engine, EngineLost, Reply
from hahn_ref.protocol.greeting import read_hello
from hahn_ref.protocol.messages import Hello
from hahn_ref.protocol.trace import Trace

TIMEOUT_SECONDS = 10.0
START_TIMEOUT_SECONDS = 10.0
RESTART_SECONDS = 120.0  # enough to start Node for a third of the cases, or wait out a dozen hangs

# While the engine works on one batch, the next is made. Sent singly, the requests cost a seventh of
# the run in waking threads.
_BATCH = 24
_BREAKDOWNS_WITHOUT_A_REPLY = 3  # such an engine breaks down on everything


class ProcessEngine(Engine):
    def __init__(
        self,
        command: Sequence[str],
        *,
        timeout: float = TIMEOUT_SECONDS,
        start_timeout: float = START_TIMEOUT_SECONDS,
        restart_time: float = RESTART_SECONDS,
        trace: Trace | None = None,
    ) -> None:
        self._command = command
        self._timeout = timeout
        self._start_timeout = start_timeout
        self._restart_time = restart_time
        self._trace = trace
        self._connection: Connection | None = None
        self._unanswered: deque[Json] = deque()
        self._breakdowns = 0
        self._seconds_lost = 0.0  # in waiting for replies that never came, and in restarts
        self._has_replied = False

    def _greet(self) -> Hello:
        self._connected()
        return self.declared

    def __exit__(self, error_type: object, *_: object) -> None:
        if self._connection and (error_type or self._unanswered):
            self._connection.stop()
        elif self._connection:
            self._connection.close()
        self._connection = None

    def restart(self) -> bool:
        self.__exit__(None)
        self._unanswered.clear()
        self._breakdowns, self._seconds_lost = 0, 0.0
        return True

    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        self._drop_unwanted_replies()
        requests = iter(requests)
        while True:
            # An engine that may break down gets one at a time, so the culprit needs no retrial.
            batch = _BATCH if self._has_replied and not self._breakdowns else 1
            if len(self._unanswered) < batch:
                self._send(*islice(requests, batch))
            if not self._unanswered:
                return
            try:
                yield self._receive()
            except Breakdown as breakdown:
                yield from self._recover(breakdown)

    def _connected(self) -> Connection:
        if self._connection is None:
            self._give_up_if_hopeless()
            started = time.monotonic()
            connection = Connection(self._command, self._trace)
            try:
                self.declared = read_hello(connection.greet(self._start_timeout))
            except BaseException:
                connection.stop()
                raise
            self._connection = connection
            if self._breakdowns:
                self._seconds_lost += time.monotonic() - started
        return self._connection

    def _give_up_if_hopeless(self) -> None:
        gave_up = f"gave up on the engine after {self._breakdowns:,} breakdowns"
        if not self._has_replied and self._breakdowns >= _BREAKDOWNS_WITHOUT_A_REPLY:
            raise EngineLost(f"{gave_up} and no reply")
        if self._seconds_lost > self._restart_time:
            cost = f"which cost over {self._restart_time:g} s"
            raise EngineLost(f"{gave_up}, {cost}; to go on for longer, raise --restart-time")

    def _send(self, *requests: Json) -> None:
        if requests:
            self._connected().send(*requests)
            self._unanswered += requests

    def _receive(self) -> Json:
        connection, started = self._connected(), time.monotonic()
        try:
            reply = connection.receive(self._timeout)
        except Breakdown:
            self._connection = None
            self._seconds_lost += time.monotonic() - started
            raise
        self._unanswered.popleft()
        self._has_replied = True
        return reply

    def _recover(self, breakdown: Breakdown) -> Iterator[Reply]:
        suspects, self._unanswered = list(self._unanswered), deque()
        replies: list[Reply] = [breakdown]
        if isinstance(breakdown, Silence) and len(suspects) > 1:
            with suppress(EngineLost):  # then the first suspect is as good a guess as any
                replies = self._retry_one_by_one(suspects, breakdown)
        self._breakdowns += 1
        yield from replies
        self._send(*suspects[len(replies) :])

    def _retry_one_by_one(self, suspects: list[Json], breakdown: Breakdown) -> list[Reply]:
        """An engine that reads ahead may die of a later request than the first unanswered one."""
        replies: list[Reply] = []
        for request in suspects:
            self._send(request)
            try:
                replies.append(self._receive())
            except Breakdown as again:
                self._unanswered.clear()
                return [*replies, again]
        note = "it did not happen again after a restart, so the cause may be an earlier request"
        return [Breakdown(breakdown.diagnosis, [*breakdown.details, note]), *replies[1:]]

    def _drop_unwanted_replies(self) -> None:
        """Those to requests that an earlier `ask` sent ahead before its caller had seen enough."""
        with suppress(Breakdown):
            while self._unanswered:
                self._receive()
        self._unanswered.clear()
