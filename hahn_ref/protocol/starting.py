"""Why a program does not start. The system's own words often point at the wrong thing."""

import codecs
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hahn_ref.text.safe import printable, quoted
from hahn_ref.text.shell import command_line

_LONGEST_FIRST_LINE = 256


def cannot_start(command: Sequence[str], error: Exception) -> str:
    cause = error.strerror if isinstance(error, OSError) else error
    first_line = _first_line(command[0])
    if flaw := flaw_of_script(command[0]):
        cause = flaw
    elif isinstance(error, FileNotFoundError) and first_line.startswith(b"#!"):
        interpreter = quoted(first_line[2:].decode(errors="replace").strip())
        cause = f"its #! line names {interpreter}, which is not there"
    elif isinstance(error, FileNotFoundError) and len(command) == 1 and " " in command[0]:
        cause = f"{cause}; give the program and its arguments as separate words, without quotes"
    elif isinstance(error, PermissionError):
        cause = f"{cause}; make it executable, or put its interpreter before it"
    return f"cannot start {printable(command_line(command[:1]))}: {cause}"


def flaw_of_script(program: str) -> str:
    """What an editor on Windows does to a #! line."""
    line = _first_line(program)
    if line.startswith(codecs.BOM_UTF8 + b"#!"):
        return "a byte order mark hides its #! line; save the file as UTF-8 without a BOM"
    if line.startswith(b"#!") and line.endswith(b"\r\n"):
        return "its #! line ends in CRLF, as on Windows; save the file with LF line ends"
    return ""


def _first_line(program: str) -> bytes:
    with suppress(OSError, ValueError):
        if path := shutil.which(program):
            with Path(path).open("rb") as file:
                return file.readline(_LONGEST_FIRST_LINE)
    return b""
