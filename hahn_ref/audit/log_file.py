"""From the bytes of a log to its events, a line at a time, past all else that a log has in it."""

import gzip
import io
import json
import re
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from hahn_ref.game.fields import Json
from hahn_ref.text.errors import InputError, Place
from hahn_ref.words import Phrase

STDIN = Path("-")
MAX_LINE = 1_000_000  # characters; a deal for five with its whole state has about 600

_GZIP_MARK = b"\x1f\x8b"
_BYTES_A_READ = 1 << 16
_MARGINS = " \t\r\n\ufeff\u00a0\x00\x1a"  # logs that were joined, or cut, have the odd ones
_MEANT_AS_EVENT = re.compile(r"""\{(?:.*[\s,])?["'“„]?do["'”“]?\s*:""")


def _number(text: str) -> float:
    """25.0 is how some languages write 25."""
    number = float(text)
    return int(number) if number.is_integer() else number


_decode = json.JSONDecoder(parse_float=_number).raw_decode


class Skipped(Enum):
    """Why a line was not judged."""

    NO_EVENT = auto()
    CUT_SHORT = auto()
    NO_START = auto()
    AFTER_MISTAKE = auto()


def name_of(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def lines_of(path: Path, advance: Callable[[int], object] = lambda _: None) -> Iterator[str]:
    """`advance` is told of the bytes as they are read from the file."""
    try:
        with ExitStack() as stack, suppress(EOFError):  # a .gz that is still being written
            file = sys.stdin.buffer if path == STDIN else stack.enter_context(path.open("rb"))
            text = _as_text(io.BufferedReader(_Metered(file, advance), _BYTES_A_READ))
            while line := text.readline(MAX_LINE + 2):
                yield line
    except (OSError, zlib.error) as error:
        why = getattr(error, "strerror", None) or str(error)
        raise InputError(Phrase("error.unreadable", why=why), Place(name_of(path))) from None


def _as_text(data: Any) -> io.TextIOWrapper:
    if data.peek().startswith(_GZIP_MARK):
        data = gzip.open(data)  # noqa: SIM115 (it holds nothing but the file, which is closed)
    encoding = json.detect_encoding(data.peek(4))
    # Another logger may write in a code page. Its lines are no events, and need not be legible.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(data, encoding, errors)


class _Metered(io.RawIOBase):
    def __init__(self, file: Any, advance: Callable[[int], object]) -> None:
        self._file, self._advance = file, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count: int = self._file.readinto1(buffer)
        self._advance(count)
        return count


def events_in(
    lines: Iterable[str], name: str, skipped: Counter[Skipped]
) -> Iterator[tuple[int, Json]]:
    """Each JSON object that has `do`, with the number of its line."""
    cut: InputError | None = None  # forgiven if nothing follows it
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE + 1:
            raise InputError(
                f"a line may have {MAX_LINE:,} characters at most", Place(name, number)
            )
        if not (text := line.strip(_MARGINS)):
            continue
        if cut:
            raise cut
        try:
            message = _object_in(text)
        except ValueError as error:
            if not _MEANT_AS_EVENT.match(text):
                skipped[Skipped.NO_EVENT] += 1
                continue
            cut = InputError(f"the event is not JSON: {error}", Place(name, number))
            if line.endswith("\n") and text.count("{") <= text.count("}"):
                raise cut from None
            continue
        if message.get("do") is None:
            skipped[Skipped.NO_EVENT] += 1
        else:
            yield number, message
    if cut:
        skipped[Skipped.CUT_SHORT] += 1


def _object_in(text: str) -> Json:
    try:
        message, end = _decode(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"{error.msg.removesuffix(' at')} at column {error.colno}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError:
        raise ValueError("a number in it is too long") from None
    if end < len(text):
        raise ValueError(f"more follows it at column {end + 1}")
    if type(message) is not dict:
        raise ValueError("it is no object")
    return message


def malformed_at(place: Place, error: ValueError) -> InputError:
    return InputError(error.reason if isinstance(error, InputError) else str(error), place)


def no_deal(name: str, has_events: bool = False) -> InputError:
    hint = (
        'its events belong to no match, which begins with {"do":"start", ...}'
        if has_events
        else 'an event is a line with one JSON object, such as {"do":"deal", ...}, and nothing else'
    )
    return InputError(f"it holds no deal; {hint}", Place(name))
