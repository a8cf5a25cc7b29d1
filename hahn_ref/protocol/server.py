"""The reference engine behind standard input and output."""

from typing import BinaryIO

from hahn_ref.protocol.lines import MAX_LINE_BYTES, from_line, to_line
from hahn_ref.protocol.reference import ReferenceEngine


def serve(engine: ReferenceEngine, requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer every line until the input ends."""
    while line := requests.readline(MAX_LINE_BYTES + 1):
        try:
            if len(line) > MAX_LINE_BYTES:
                _skip_rest_of(line, requests)
                raise ValueError(f"over the limit of {MAX_LINE_BYTES >> 20} MiB")
            if not line.strip():
                continue
            reply = to_line(engine.answer(from_line(line)))
        except ValueError as error:
            reply = to_line({"id": None, "error": f"unreadable request: {error}"})
        replies.write(reply)
        replies.flush()


def _skip_rest_of(line: bytes, requests: BinaryIO) -> None:
    while line and not line.endswith(b"\n"):
        line = requests.readline(MAX_LINE_BYTES)
