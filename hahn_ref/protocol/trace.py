"""A record of the wire: `>` before each request, `<` before each line from the engine."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from hahn_ref.text.files import STDOUT, write_text, writing
from hahn_ref.text.safe import printable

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
