"""What may be written where: nothing of the user's is replaced, and trouble shows before work."""

import errno
import os
import re
from collections.abc import Mapping
from pathlib import Path

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import draft_in, real_path, write_text, writing

MARK = "Written by Hahn"  # near the top of a file, it lets a later run replace that file

_HEAD_BYTES = 1024
_OUR_BEGINNINGS = (
    r'\{\s*"format": \d+,\s*"(hahn|deals)": ',  # a JSON report, or the export
    r'<\?xml .*\s*<testsuites name="hahn ',
    r"(?s:.*)<title>Hahn (conformance|audit|rules): ",  # a report as a page, or a badge
    r"# Hahn (conformance|audit): ",
    r'> \{"id":',  # a trace
    f"(?s:.*){MARK}",
)
_SCRATCH_SUFFIXES = (".out", ".tmp", ".trace")
_REPORT_SUFFIXES = (".json", ".xml", ".html", ".md", ".svg", ".log")
_PLACEHOLDER = r"[\w {}]{0,20}\s*"  # as from `echo pending > report.json`


def check_writable(path: Path) -> None:
    """Tries it, and leaves nothing behind: what permissions say is not always so."""
    with writing(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "it is a folder; name a file")
        if _is_there(path) and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if not is_stream(path):
            _try_folder(real_path(path).parent)


def check_folder(path: Path) -> None:
    with writing(path):
        if _is_there(path) and not path.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, "it is not a folder")
        _try_folder(real_path(path))


def check_replaceable(path: Path) -> None:
    """An engine's command need not name its sources, so a file is judged by what it holds."""
    with writing(path):
        if path.is_file() and not _is_expendable(path):
            cause = "Hahn did not write it, and will not overwrite it; delete it or name another"
            raise InputError(cause, Place(str(path)))


def write_files(folder: Path, texts: Mapping[str, str]) -> None:
    """By their names in the folder. None is written if one of them may not be."""
    for name in texts:
        check_writable(folder / name)
        check_replaceable(folder / name)
    for name, text in texts.items():
        write_text(folder / name, text)


def is_stream(path: Path) -> bool:
    """Such as /dev/null or a pipe, which keep nothing."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this raises on a loop of links, or a name that cannot be."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def _try_folder(folder: Path) -> None:
    nearest = next((path for path in (folder, *folder.parents) if _is_there(path)), folder)
    with draft_in(nearest):
        pass


def _is_expendable(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES).decode(errors="replace")
    suffix = path.suffix.lower()
    if not head.strip() or suffix in _SCRATCH_SUFFIXES:
        return True
    if suffix in _REPORT_SUFFIXES and re.fullmatch(_PLACEHOLDER, head):
        return True
    return any(re.match(beginning, head) for beginning in _OUR_BEGINNINGS)
