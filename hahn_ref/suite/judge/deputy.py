"""A second process that prepares the generated cases, while this one judges the replies.

Making their scripts is half the work of a run. The deputy only saves time: it makes the very same
papers, and from the moment that it fails to, they are made here.
"""

import gc
import sys
import time
from contextlib import suppress
from typing import Self

import msgspec

from hahn_ref.protocol.greeting import read_hello
from hahn_ref.protocol.lines import from_line, to_line
from hahn_ref.protocol.messages import Hello
from hahn_ref.protocol.process import NoLine, Process, usable_cores
from hahn_ref.suite.case import Case, Kind
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.judge.runner import prepare
from hahn_ref.suite.judge.trial import Paper, Trial

_PATIENCE_SECONDS = 10.0
_BUFFER_BYTES = 64 * 1024

# With our own import path, so that no file in the user's folder is taken for a module.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

_read_paper = msgspec.json.Decoder(tuple[str, Paper | None]).decode


class Deputy:
    """A context manager, which ends the process. Until it is started, it has no papers."""

    def __init__(self) -> None:
        self._process: Process | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()

    def start(self, hello: Hello) -> None:
        """For one run through all the generated cases, in their order."""
        if sys.executable and usable_cores() > 1:
            with suppress(OSError):
                self._process = Process([sys.executable, "-c", _PROGRAM, *sys.path])
                self._process.send(to_line(hello.as_json()))

    def paper_for(self, case: Case) -> Paper | None:
        if self._process is None or case.kind is not Kind.GENERATED:
            return None
        with suppress(NoLine, msgspec.DecodeError, UnicodeError):
            line = self._process.read_line(time.monotonic() + _PATIENCE_SECONDS)
            case_id, paper = _read_paper(line)
            if case_id == case.id:
                return paper
        self._dismiss()
        return None

    def _dismiss(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None


def serve() -> None:
    """The deputy's side: it reads the engine's hello, and writes a line for each case."""
    gc.set_threshold(100_000)  # as in the runner
    hello = read_hello(from_line(sys.stdin.buffer.readline()))
    usual = hello.usual
    with open(sys.stdout.fileno(), "wb", _BUFFER_BYTES, closefd=False) as output:
        for case in generated_cases(hello):
            trial = prepare(case, usual, hello)
            paper = trial.paper if isinstance(trial, Trial) else None
            output.write(msgspec.json.encode((case.id, paper)) + b"\n")
