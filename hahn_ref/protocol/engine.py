"""The suite sees every engine as an `Engine`, whether it is in this process or behind a pipe.

A trace records the wire, with `>` before each request and `<` before each line from the engine.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeAlias

from hahn_ref.game.fields import Json
from hahn_ref.protocol.messages import Hello
from hahn_ref.text.files import STDOUT, write_text, writing
from hahn_ref.text.safe import printable


class EngineFault(Exception):
    """The engine is at fault. `details` are the end of its stderr, or of its traceback."""

    def __init__(self, diagnosis: str, details: Iterable[str] = ()) -> None:
        super().__init__(diagnosis)
        self.diagnosis = diagnosis
        self.details = tuple(details)


class Unusable(EngineFault):
    """One request got no reply that can be judged. The run goes on."""


class EngineLost(EngineFault):
    """The engine could not be started or greeted, or was given up on. The run ends."""


Reply: TypeAlias = Json | Unusable


class Engine(ABC):
    """An engine is a context manager. Entering it greets it, and may raise `EngineLost`."""

    declared: Hello
    hello: Hello
    """The engine is held to this: what it declared, unless a run has narrowed that."""

    @abstractmethod
    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        """Each request gets a reply, in order. Requests may be taken ahead, and are given ids."""

    def restart(self) -> bool:
        """The engine forgets all that it was asked. The result is False if it cannot."""
        return False

    @abstractmethod
    def _greet(self) -> Hello: ...

    def __enter__(self) -> Self:
        self.hello = self.declared = self._greet()
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        return None


Trace: TypeAlias = Callable[[bytes, bytes], None]

SENT, RECEIVED = b"> ", b"< "


@contextmanager
def tracing(path: Path | None) -> Iterator[Trace | None]:
    if path is None:
        yield None
    elif path == STDOUT:
        yield _show
    else:
        with _recording(path) as record:
            yield record


def _show(direction: bytes, line: bytes) -> None:
    text = (direction + line.rstrip(b"\r\n")).decode(errors="backslashreplace")
    write_text(STDOUT, printable(text) + "\n")


@contextmanager
def _recording(path: Path) -> Iterator[Trace]:
    def record(direction: bytes, line: bytes) -> None:
        with writing(path):
            file.write(direction + line.rstrip(b"\n") + b"\n")

    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("wb", buffering=0)  # so that it can be read while an engine hangs
    with file:
        yield record
