"""The wire: one JSON object a line."""

import codecs
import json
from typing import NoReturn

from hahn_ref.game.fields import Json
from hahn_ref.text.safe import printable, shortened

MAX_LINE_BYTES = 32 * 1024 * 1024  # the states of 200 deals for five take about 3 MiB


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode
_decode = json.JSONDecoder(parse_constant=_no_constant).decode


def to_line(message: Json) -> bytes:
    return _encode(message).encode() + b"\n"


def from_line(line: bytes) -> Json:
    """Raises `ValueError` unless the line is a JSON object. A BOM and a CR do no harm."""
    try:
        message = _decode(line.removeprefix(codecs.BOM_UTF8).decode())
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(message, dict):
        raise ValueError("not an object")
    return message


def excerpt(value: object, most: int = 100) -> str:
    """The beginning of a JSON value, or of a raw line, fit to be shown."""
    if isinstance(value, bytes):
        return printable(shortened(value[: 4 * most].decode(errors="replace").strip(), most))
    try:
        return printable(shortened(json.dumps(value, ensure_ascii=False), most))
    except RecursionError:
        return "nested too deeply to show"
