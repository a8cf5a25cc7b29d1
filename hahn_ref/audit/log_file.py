"""From the files of a log to its lines, the oldest first."""

import gzip
import io
import json
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

from hahn_ref.text.errors import InputError, Place
from hahn_ref.words import Phrase

STDIN = Path("-")
MAX_LINE = 1_000_000  # characters; a deal for five with its whole state has about 600
PACKED = (".gz", ".bz2", ".xz", ".zst")

_BYTES_A_READ = 1 << 16
# As in games.log.2, games.2.log, games.log-20240131 and games-2024-01-31.log.
_ROTATED = re.compile(
    r"(?:[-_.](?P<date>\d{4}-?\d\d-?\d\d(?:[-_.T]?\d+)*)|\.(?P<age>\d+))(?=(?:\.[a-z]+)?$)"
)


class Piece(NamedTuple):
    """One file of a log, or all of its lines."""

    name: str
    lines: Iterable[str]
    age: int | None = 0  # 2 for games.log.2; a date does not tell whether a piece is missing
    may_be_newer: bool = False  # some loggers write games.2.log before games.1.log, and some after


def name_of(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def logs_in(
    paths: Iterable[Path], advance: Callable[[int], object] = lambda _: None
) -> Iterator[list[Piece]]:
    """Files whose names differ only as rotation makes them are the pieces of one log."""
    logs: dict[Path, list[tuple[list[int], Piece]]] = defaultdict(list)
    for path in paths:
        name = path.stem if path.suffix in PACKED else path.name
        mark = _ROTATED.search(name)
        if mark and mark["date"]:
            age, order = None, [0, *map(int, re.findall(r"\d+", mark["date"]))]
        else:
            age = int(mark["age"]) if mark else 0
            order = [1, -age]
        may_be_newer = bool(age and mark and mark.end() < len(name))
        piece = Piece(name_of(path), lines_of(path, advance), age, may_be_newer)
        logs[path.absolute().parent / _ROTATED.sub("", name, 1)].append((order, piece))
    for pieces in logs.values():
        yield [piece for _, piece in sorted(pieces, key=lambda each: each[0])]


def lines_of(path: Path, advance: Callable[[int], object] = lambda _: None) -> Iterator[str]:
    """`advance` is told of the bytes as they are read from the file."""
    from xopen import xopen  # late: it is slow to load

    try:
        with ExitStack() as stack, suppress(EOFError):  # a packed file that is still being written
            file = sys.stdin.buffer if path == STDIN else stack.enter_context(path.open("rb"))
            metered = io.BufferedReader(_Metered(file, advance), _BYTES_A_READ)
            # xopen's own reader of gzip loses the last lines of a file that is cut short.
            is_gzip = metered.peek().startswith(b"\x1f\x8b")
            data: Any = gzip.open(metered) if is_gzip else xopen(metered, "rb", threads=0)  # noqa: SIM115
            yield from _lines(stack.enter_context(data))
    except Exception as error:  # each kind of packing has errors of its own
        why = getattr(error, "strerror", None) or str(error)
        raise InputError(Phrase("error.unreadable", why=why), Place(name_of(path))) from None


def _lines(data: Any) -> Iterator[str]:
    """NULs are no part of a line. Without them, UTF-16 that was appended to UTF-8 is legible."""
    head = data.peek(4)
    encoding = "utf-8" if head.startswith(b"\0\0") else json.detect_encoding(head)
    is_wide = not encoding.startswith("utf-8")
    # Another logger may write in a code page. Its lines are no events, and need not be legible.
    text = io.TextIOWrapper(data, encoding, "replace" if is_wide else "surrogateescape", newline="")
    while line := text.readline(MAX_LINE + 2):
        if is_wide and b'"do"' in line.encode(encoding):
            raise ValueError("it begins in UTF-16 and goes on in UTF-8")
        if "\0" in line:
            line = line.replace("\0", "")
            while not line.endswith("\n") and len(line) <= MAX_LINE:
                if not (more := text.readline(MAX_LINE)):
                    break
                line += more.replace("\0", "")
        yield line


class _Metered(io.RawIOBase):
    def __init__(self, file: Any, advance: Callable[[int], object]) -> None:
        self._file, self._advance = file, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count: int = self._file.readinto1(buffer)
        self._advance(count)
        return count
