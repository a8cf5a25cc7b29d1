"""One life of an engine's process: requests in, replies out, and a diagnosis when that fails."""

import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from hahn_ref.game.fields import Json
from hahn_ref.protocol.engine import EngineLost, Unusable
from hahn_ref.protocol.last_words import last_words, panic_in
from hahn_ref.protocol.lines import MAX_LINE_BYTES, excerpt, from_line, to_line
from hahn_ref.protocol.messages import HELLO
from hahn_ref.protocol.process import Ended, Endless, NoLine, Process, TimedOut
from hahn_ref.protocol.replies import is_number
from hahn_ref.protocol.starting import cannot_start, flaw_of_script
from hahn_ref.protocol.trace import RECEIVED, SENT, Trace

_SECONDS_TO_EXIT = 1.0  # once its input has ended
_REPLY_KEYS = ("states", "refused", "decks", "error", "protocol")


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
        """The reply to the oldest request that has none."""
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
        """Whether the engine exited by itself when its input ended. It is gone either way."""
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
