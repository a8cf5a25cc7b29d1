"""A running program, with pipes that can never block the runner.

Each pipe has a thread, since Windows cannot wait on pipes with a timeout.
"""

import os
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, Full, Queue, SimpleQueue
from threading import Thread
from typing import IO

from hahn_ref.protocol.lines import MAX_LINE_BYTES
from hahn_ref.text.safe import printable, shortened

if sys.platform == "win32":
    from hahn_ref.protocol.windows import ProcessTree
else:
    from hahn_ref.protocol.process_tree import ProcessTree

_CHUNK_BYTES = 256 * 1024
_CHUNKS_AHEAD = 64  # with the line limit, this bounds what an engine can make the runner hold
_STDERR_BYTES_KEPT = 64 * 1024  # enough for the top of a deep stack
_POLL_SECONDS = 0.05
_LAST_WORDS_SECONDS = 1.0  # for what a program wrote just before it ended


class NoLine(Exception):
    """Reading ended without a whole line."""


class TimedOut(NoLine):
    pass


class Ended(NoLine):
    pass


class Endless(NoLine):
    pass


class Process:
    def __init__(self, command: Sequence[str]) -> None:
        """Raises `OSError` if the program cannot be started. No shell is involved."""
        self._tree = ProcessTree(command)
        self._popen = self._tree.root
        self._to_send: SimpleQueue[bytes | None] = SimpleQueue()
        self._chunks: Queue[bytes] = Queue(_CHUNKS_AHEAD)
        self._lines: deque[bytes] = deque()
        self.unfinished_line = bytearray()
        self._stderr = b""
        self._stopped = False
        _in_background(self._feed, self._popen.stdin)
        _in_background(self._collect, self._popen.stdout)
        self._stderr_reader = _in_background(self._keep_end, self._popen.stderr)

    def send(self, data: bytes) -> None:
        self._to_send.put(data)

    def close_input(self) -> None:
        self._to_send.put(None)

    def read_line(self, deadline: float) -> bytes:
        """The next line of standard output. The deadline is in `time.monotonic`."""
        while not self._lines:
            chunk = self._next_chunk(deadline)
            *ends, rest = chunk.split(b"\n")
            if ends:
                ends[0] = bytes(self.unfinished_line) + ends[0]
                self.unfinished_line.clear()
                self._lines.extend(line for line in ends if line.strip())
            self.unfinished_line += rest
            if len(self.unfinished_line) > MAX_LINE_BYTES:
                raise Endless
            if not self._lines and time.monotonic() > deadline:
                raise TimedOut
        return self._lines.popleft()

    def _next_chunk(self, deadline: float) -> bytes:
        while True:
            with suppress(Empty):
                return self._chunks.get(timeout=_POLL_SECONDS) or self._raise_ended()
            if self._popen.poll() is not None:  # and a child of it holds the pipe open
                with suppress(Empty):
                    return self._chunks.get(timeout=_LAST_WORDS_SECONDS) or self._raise_ended()
                raise Ended
            if time.monotonic() > deadline:
                raise TimedOut

    def _raise_ended(self) -> bytes:
        self._chunks.put(b"")  # for whoever asks again
        raise Ended

    def exit_status(self, seconds: float = _LAST_WORDS_SECONDS) -> int | None:
        """None if the program is still running after that long."""
        with suppress(subprocess.TimeoutExpired):
            return self._popen.wait(seconds)
        return None

    def stop(self) -> list[str]:
        """End the program and all that it started. Gives the end of its standard error."""
        self._stopped = True
        self.close_input()
        self._tree.end_all()
        self._popen.kill()
        self._popen.wait()
        self._stderr_reader.join(_LAST_WORDS_SECONDS)
        lines = self._stderr.decode(errors="replace").expandtabs(4).splitlines()
        return [printable(shortened(line, 200)) for line in lines if line.strip()]

    def _feed(self, pipe: IO[bytes]) -> None:
        while (data := self._to_send.get()) is not None:
            while data:
                data = data[os.write(pipe.fileno(), data) :]

    def _collect(self, pipe: IO[bytes]) -> None:
        while True:
            chunk = os.read(pipe.fileno(), _CHUNK_BYTES)
            while not self._stopped:
                with suppress(Full):
                    self._chunks.put(chunk, timeout=_POLL_SECONDS)
                    break
            if not chunk or self._stopped:
                return

    def _keep_end(self, pipe: IO[bytes]) -> None:
        while chunk := os.read(pipe.fileno(), _CHUNK_BYTES):
            self._stderr = (self._stderr + chunk)[-_STDERR_BYTES_KEPT:]


def _in_background(work: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> Thread:
    def run() -> None:
        assert pipe is not None
        # A broken pipe means that the program has ended, which the reader will find out.
        with suppress(OSError), pipe:
            work(pipe)

    thread = Thread(target=run, daemon=True)
    thread.start()
    return thread


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
