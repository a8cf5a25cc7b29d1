"""The wire: one JSON object a line."""

import codecs
import json
from typing import NoReturn

from hahn_ref.protocol.messages import Json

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
