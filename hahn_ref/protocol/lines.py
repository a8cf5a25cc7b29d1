"""The wire: one JSON object a line.

msgspec is several times as fast as `json`, which is left with the lines that are out of the
ordinary: it keeps to ASCII, reads half a surrogate pair, and says where a line goes wrong.
"""

import codecs
import json
from typing import NoReturn

import msgspec

from hahn_ref.protocol.messages import Json
from hahn_ref.text.safe import printable, shortened

MAX_LINE_BYTES = 32 * 1024 * 1024  # the states of 200 deals for five take about 3 MiB


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode
_decode = json.JSONDecoder(parse_constant=_no_constant).decode


def to_line(message: Json) -> bytes:
    try:
        line = msgspec.json.encode(message)
        if line.isascii():
            return line + b"\n"
    except UnicodeError:
        pass
    return _encode(message).encode() + b"\n"


def from_line(line: bytes) -> Json:
    """Raises `ValueError` unless the line is a JSON object. A BOM and a CR do no harm."""
    try:
        message = _value_of(line.removeprefix(codecs.BOM_UTF8))
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(message, dict):
        raise ValueError("not an object")
    return message


def _value_of(line: bytes) -> object:
    try:
        return msgspec.json.decode(line)
    except msgspec.DecodeError:
        return _decode(line.decode())


def excerpt(value: object, most: int = 100) -> str:
    """The beginning of a JSON value, or of a raw line, fit to be shown."""
    if isinstance(value, bytes):
        return printable(shortened(value[: 4 * most].decode(errors="replace").strip(), most))
    try:
        return printable(shortened(json.dumps(value, ensure_ascii=False), most))
    except RecursionError:
        return "nested too deeply to show"
