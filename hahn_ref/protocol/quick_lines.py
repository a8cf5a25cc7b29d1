"""`lines` for the runner, which reads tens of megabytes: the same results in half the time.

msgspec takes the ordinary lines and leaves the rest, such as one with a BOM or half a surrogate
pair. `hahn engine` does without it, as it is slow to load.
"""

import msgspec

from hahn_ref.protocol import lines
from hahn_ref.protocol.messages import Json


def to_line(message: Json) -> bytes:
    try:
        line = msgspec.json.encode(message)
    except UnicodeError:
        return lines.to_line(message)
    return line + b"\n" if line.isascii() else lines.to_line(message)


def from_line(line: bytes) -> Json:
    try:
        message = msgspec.json.decode(line)
    except (msgspec.DecodeError, RecursionError):
        return lines.from_line(line)
    return message if isinstance(message, dict) else lines.from_line(line)
