"""A record of the wire: `>` before each request, `<` before each line from the engine."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from hahn_ref.text.errors import InputError, Place

Trace: TypeAlias = Callable[[bytes, bytes], None]

SENT, RECEIVED = b"> ", b"< "


@contextmanager
def tracing(path: Path | None) -> Iterator[Trace | None]:
    if path is None:
        yield None
        return

    def cannot_write(error: OSError) -> InputError:
        return InputError(f"cannot be written: {error.strerror}", Place(str(path)))

    def record(direction: bytes, line: bytes) -> None:
        try:
            file.write(direction + line.rstrip(b"\n") + b"\n")
        except OSError as error:
            raise cannot_write(error) from None

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("wb", buffering=0)  # so that it can be read while an engine hangs
    except OSError as error:
        raise cannot_write(error) from None
    with file:
        yield record
