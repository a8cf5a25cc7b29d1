"""A program runs with pipes that can never block the runner. If it fails, this file finds out why.

Each pipe has a thread, since Windows cannot wait on pipes with a timeout.
"""

import codecs
import os
import re
import shutil
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue, SimpleQueue
from threading import Thread
from typing import IO

from hahn_ref.protocol.messages import MAX_LINE_BYTES
from hahn_ref.text.safe import command_line, printable, quoted, shortened

if sys.platform == "win32":
    from hahn_ref.protocol.windows import WindowsJob as ProcessTree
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
        """No shell is involved. A program that cannot be started raises `OSError`."""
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
        """The next line of standard output must come by the deadline, in `time.monotonic`."""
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
        """The status is None if the program is still running after that long."""
        with suppress(subprocess.TimeoutExpired):
            return self._popen.wait(seconds)
        return None

    def stop(self) -> list[str]:
        """The program and all that it started are ended. The last of its stderr is returned."""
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


_LONGEST_FIRST_LINE = 256


def cannot_start(command: Sequence[str], error: Exception) -> str:
    """The system's own words often point at the wrong thing, so this looks for the cause."""
    cause = error.strerror if isinstance(error, OSError) else error
    first_line = _first_line(command[0])
    if flaw := flaw_of_script(command[0]):
        cause = flaw
    elif isinstance(error, FileNotFoundError) and first_line.startswith(b"#!"):
        interpreter = quoted(first_line[2:].decode(errors="replace").strip())
        cause = f"its #! line names {interpreter}, which is not there"
    elif isinstance(error, FileNotFoundError) and len(command) == 1 and " " in command[0]:
        cause = f"{cause}; give the program and its arguments as separate words, without quotes"
    elif isinstance(error, PermissionError):
        cause = f"{cause}; make it executable, or put its interpreter before it"
    return f"cannot start {printable(command_line(command[:1]))}: {cause}"


def flaw_of_script(program: str) -> str:
    """An editor on Windows may have spoilt the #! line."""
    line = _first_line(program)
    if line.startswith(codecs.BOM_UTF8 + b"#!"):
        return "a byte order mark hides its #! line; save the file as UTF-8 without a BOM"
    if line.startswith(b"#!") and line.endswith(b"\r\n"):
        return "its #! line ends in CRLF, as on Windows; save the file with LF line ends"
    return ""


def _first_line(program: str) -> bytes:
    with suppress(OSError, ValueError):
        if path := shutil.which(program):
            with Path(path).open("rb") as file:
                return file.readline(_LONGEST_FIRST_LINE)
    return b""


_LINES_SHOWN = 12
# How Python, Node, Java, .NET, Ruby, Go, Rust and C announce what killed them. The frames of a
# stack are indented or, in Go, have no such word before a colon.
_PANIC = re.compile(
    r"(?!\s).*(panic:|panicked at|(error|exception)(:|\)?$| \[)|assertion.* failed)", re.IGNORECASE
)


def panic_in(lines: Sequence[str]) -> str:
    """One line says why the program died, but a long stack may have pushed it out of sight."""
    for at, line in reversed(list(enumerate(lines))):
        if _PANIC.match(line):
            return " ".join(lines[at : at + 2]) if line.endswith(":") else line
    return ""


def last_words(lines: Sequence[str]) -> list[str]:
    return [f"stderr: {line}" for line in lines[-_LINES_SHOWN:]]
