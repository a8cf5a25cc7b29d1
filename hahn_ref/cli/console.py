"""What every command owes the terminal: no traceback, and only characters that it can show."""

import io
import os
import sys
from collections.abc import Callable
from typing import TextIO

from hahn_ref.text.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130  # as a shell reports Ctrl-C
BROKEN_PIPE = 141  # and a reader that has gone, as after `| head`


def guarded(program: str, command: Callable[[], int]) -> int:
    """Run a command, and turn the ways in which it may end into an exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = command()
        sys.stdout.flush()
    except InputError as error:
        print(f"{program}: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    return status


def shows_symbols(stream: TextIO) -> bool:
    """Whether the stream's encoding has the suit symbols."""
    try:
        "♣♦♥♠".encode(stream.encoding or "utf-8")
    except (UnicodeError, LookupError):
        return False
    return True


def shows_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
