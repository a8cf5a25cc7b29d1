"""Commands as this system's shell reads them."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

# PowerShell would cut a word such as -Dkey.part=value at its dot.
_BARE_ON_WINDOWS = re.compile(r"-\w+|(?!-\w)[\w./\\:=+-]+")


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(quoted_for_cmd if sys.platform == "win32" else shlex.quote, words))


def path_word(path: Path | str) -> str:
    """So that a file such as -a.yaml is not taken for a flag."""
    return f".{os.sep}{path}" if str(path).startswith("-") else str(path)


def quoted_for_cmd(word: str) -> str:
    """In double quotes, which PowerShell reads too. Only a %VARIABLE% is escaped outside them."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    parts = word.split("%") if re.search(r"%\w+%", word) else [word]
    return "^%".join(map(_in_double_quotes, parts))


def _in_double_quotes(text: str) -> str:
    text = re.sub(r'\\+(?="|\Z)', r"\g<0>\g<0>", text)  # before a quote, they would escape it
    return '"' + text.replace('"', '""') + '"'
