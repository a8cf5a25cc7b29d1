"""What a program wrote to standard error before it ended."""

import re
from collections.abc import Sequence

_LINES_SHOWN = 12
# How Python, Node, Java, .NET, Ruby, Go, Rust and C announce what killed them. The frames of a
# stack are indented or, in Go, have no such word before a colon.
_PANIC = re.compile(
    r"(?!\s).*(panic:|panicked at|(error|exception)(:|\)?$| \[)|assertion.* failed)", re.IGNORECASE
)


def panic_in(lines: Sequence[str]) -> str:
    """The line that says why the program died, which a long stack may have pushed out of sight."""
    for at, line in reversed(list(enumerate(lines))):
        if _PANIC.match(line):
            return " ".join(lines[at : at + 2]) if line.endswith(":") else line
    return ""


def last_words(lines: Sequence[str]) -> list[str]:
    return [f"stderr: {line}" for line in lines[-_LINES_SHOWN:]]
