"""A list of cases that an engine is known to fail: an id a line, and comments after #."""

import re
from collections.abc import Iterable
from pathlib import Path

from hahn_ref.suite.case import ID_PATTERN
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import read_text, write_text
from hahn_ref.text.safe import quoted

_HEADER = "# Known failures for `hahn check`: one case id a line.\n"


def read_known_failures(path: Path) -> dict[str, Place]:
    known: dict[str, Place] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        case_id, place = _id_in(line), Place(str(path), number)
        if case_id and not re.fullmatch(ID_PATTERN, case_id):
            raise InputError(f"{quoted(case_id)} is not a case id; a comment begins with #", place)
        if case_id:
            known.setdefault(case_id, place)
    return known


def update_known_failures(path: Path, failing: Iterable[str], gone: Iterable[str]) -> None:
    """Add and remove ids, and keep the rest of the file, with its comments, as it is."""
    lines = (read_text(path) if path.is_file() else _HEADER).removesuffix("\n").split("\n")
    listed, gone = set(map(_id_in, lines)), set(gone)
    lines = [line for line in lines if _id_in(line) not in gone]
    lines += [case_id for case_id in failing if case_id not in listed]
    write_text(path, "".join(line + "\n" for line in lines))


def _id_in(line: str) -> str:
    return line.partition("#")[0].strip()
