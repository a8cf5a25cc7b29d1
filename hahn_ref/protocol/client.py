"""Somebody's program serves as an engine.

A `Connection` is one life of its process: requests go in, and replies or a diagnosis come out.
A `ProcessEngine` keeps one for the whole run, and makes another when that breaks down.
"""

import signal
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice

from hahn_ref.game.fields import Json
from hahn_ref.protocol.engine import RECEIVED, SENT, Engine, EngineLost, Reply, Trace, Unusable
from hahn_ref.protocol.greeting import read_hello
from hahn_ref.protocol.messages import HELLO, MAX_LINE_BYTES, Hello, excerpt, from_line, to_line
from hahn_ref.protocol.process import (
    Ended,
    Endless,
    NoLine,
    Process,
    TimedOut,
    cannot_start,
    flaw_of_script,
    last_words,
    panic_in,
)
from hahn_ref.protocol.replies import is_number

_SECONDS_TO_EXIT = 1.0  # once its input has ended
_REPLY_KEYS = ("states", "refused", "decks", "error", "protocol", "legal", "winner")


class Breakdown(Unusable):
    """Replies can no longer be matched to requests. The process has been stopped."""


class Silence(Breakdown):
    """The engine crashed or hangs, perhaps with replies to earlier requests still unsent."""


class Connection:
    def __init__(self, command: Sequence[str], trace: Trace | None) -> None:
        try:
            self._process = Process(command)
        except (OSError, ValueError) as error:
            raise EngineLost(cannot_start(command, error)) from None
        self._program = command[0]
        self._trace = trace
        self._ids_sent = count()
        self._ids_due = count()

    def greet(self, seconds: float) -> Json:
        self.send(HELLO)
        try:
            return self.receive(seconds, "--start-timeout")
        except Breakdown as fault:
            # With `#!/usr/bin/env node`, it is env that starts, and fails to find "node\r".
            cause = flaw_of_script(self._program) or fault.diagnosis
            raise EngineLost(f"no answer to hello: {cause}", fault.details) from None

    def send(self, *requests: Json) -> None:
        self.send_lines([to_line({"id": next(self._ids_sent), **request}) for request in requests])

    def send_lines(self, lines: list[bytes]) -> None:
        if self._trace:
            for line in lines:
                self._trace(SENT, line)
        self._process.send(b"".join(lines))

    def receive(self, seconds: float, flag: str = "--timeout") -> Json:
        """The reply answers the oldest request that has none."""
        reply, due = self.receive_any(seconds, flag), next(self._ids_due)
        if reply.get("id") is None and reply.get("error"):
            return reply  # to a request that it could not read
        if "id" not in reply and not any(key in reply for key in _REPLY_KEYS):
            raise self._not_a_reply(excerpt(reply))
        if not is_number(reply.get("id")) or reply["id"] != due:
            found = f"the id {excerpt(reply['id'])}" if "id" in reply else "no id"
            raise self._breakdown(
                Breakdown,
                "each reply must carry its request's id, and come in the order of the requests",
                f"the reply to request {due} has {found}",
            )
        return reply

    def receive_any(self, seconds: float, flag: str = "--timeout") -> Json:
        try:
            line = self._process.read_line(time.monotonic() + seconds)
        except NoLine as ending:
            raise self._diagnose(ending, seconds, flag) from None
        if self._trace:
            self._trace(RECEIVED, line)
        try:
            return from_line(line)
        except ValueError:
            raise self._not_a_reply(excerpt(line)) from None

    def close(self) -> bool:
        """This tells whether the engine exited when its input ended. It is gone either way."""
        try:
            self._process.close_input()
            return self._process.exit_status(_SECONDS_TO_EXIT) is not None
        finally:
            self._process.stop()

    def stop(self) -> None:
        self._process.stop()

    def _not_a_reply(self, line: str) -> Breakdown:
        advice = "logs belong on standard error"
        if line.startswith("{"):
            advice = "a reply is one JSON object, whole on one line, in UTF-8; " + advice
        diagnosis = f"the engine wrote something other than a reply to standard output ({advice})"
        return self._breakdown(Breakdown, diagnosis, f"the line: {line}")

    def _diagnose(self, ending: NoLine, seconds: float, flag: str) -> Breakdown:
        unfinished = bytes(self._process.unfinished_line[:400]).strip()
        evidence = [f"unfinished line: {excerpt(unfinished)}"] if unfinished else []
        if unfinished and self._trace:
            self._trace(RECEIVED, unfinished)
        if isinstance(ending, Endless):
            diagnosis = f"the engine wrote a line without end (over {MAX_LINE_BYTES >> 20} MiB)"
            return self._breakdown(Breakdown, diagnosis, *evidence)
        if isinstance(ending, Ended):
            return self._crash(evidence)
        if unfinished.startswith(b"{") and self._process.unfinished_line.rstrip().endswith(b"}"):
            diagnosis = "the engine wrote a reply, but no newline after it"
            return self._breakdown(Breakdown, diagnosis, *evidence)
        diagnosis = f"the engine gave no reply within {seconds:g} s; if it is slow, raise {flag}"
        if self._answers_once_input_ends():
            diagnosis = (
                f"the engine gave no reply within {seconds:g} s, but did once its input ended: "
                f"flush standard output after each reply (or, if it is just slow, raise {flag})"
            )
        return self._breakdown(Silence, diagnosis, *evidence)

    def _answers_once_input_ends(self) -> bool:
        self._process.close_input()
        with suppress(Ended, TimedOut, Endless):
            return bool(self._process.read_line(time.monotonic() + _SECONDS_TO_EXIT / 2))
        return False

    def _breakdown(self, kind: type[Breakdown], diagnosis: str, *evidence: str) -> Breakdown:
        return kind(diagnosis, [*evidence, *last_words(self._process.stop())])

    def _crash(self, evidence: list[str]) -> Silence:
        ending, stderr = _how_it_ended(self._process.exit_status()), self._process.stop()
        panic = panic_in(stderr)
        return Silence(f"{ending}: {panic}" if panic else ending, [*evidence, *last_words(stderr)])


def _how_it_ended(status: int | None) -> str:
    if status is None:
        return "the engine closed its standard output"
    if status == 0:
        return "the engine exited, though it must go on until its input ends"
    if status < 0:
        return f"the engine crashed (signal {-status}, {signal.strsignal(-status)})"
    return f"the engine crashed (exit status {status})"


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
        """An earlier `ask` may have sent requests ahead before its caller had seen enough."""
        with suppress(Breakdown):
            while self._unanswered:
                self._receive()
        self._unanswered.clear()
