"""Before any work, an output is checked: it must be writable, and replace nothing of the user's."""

import errno
import hashlib
import os
import re
import tempfile
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import STDOUT, real_path, write_text, writing

# It stands near the top of a file that people may edit, and `sealed` fills in the checksum.
MARK = "Written by Hahn (checksum)"

_SEAL = re.compile(rb"Written by Hahn \(checksum ([0-9a-f]{16})\)")
_HEAD_BYTES = 1024
_REPORT_BEGINNINGS = (
    r'\{\s*"format": \d+,\s*"(hahn|deals)": ',  # a JSON report, or the export
    r'<\?xml .*\s*<testsuites name="hahn ',
    # A page or a badge, by its first title: a page of the user's may have our badge in it.
    r"(?s)\s*<(!DOCTYPE html|svg)((?!<title>).)*<title>Hahn (conformance|audit|rules): ",
    r"# Hahn (conformance|audit): .*\s*\*\*Verdict: ",
    r'> \{"id":',  # a trace
)


def sealed(text: str) -> str:
    """The text gets its checksum in its `MARK`, by which a later run knows it to be unchanged."""
    checksum = _checksum(text.encode("utf-8", "backslashreplace"))
    return text.replace(MARK, f"{MARK.removesuffix(')')} {checksum})", 1)


def check_writable(path: Path) -> None:
    """Writing is tried, and leaves nothing behind. What permissions say is not always so."""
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
    """A file is judged by what it holds, as its name says nothing of its worth."""
    with writing(path):
        if path.is_file() and not (_is_empty(path) or _is_report(path) or _is_as_sealed(path)):
            cause = "Hahn did not write it as it is now, and will not overwrite it"
            raise InputError(f"{cause}; move it away or name another", Place(str(path)))


def write_output(path: Path, text: str) -> None:
    """The file is judged once more, as an engine or an editor may have written it meanwhile."""
    if path != STDOUT:
        check_replaceable(path)
    write_text(path, text)


def write_files(folder: Path, texts: Mapping[str, str]) -> None:
    """Each text is sealed, under its name in the folder. None is written if one may not be."""
    for name in texts:
        check_writable(folder / name)
        check_replaceable(folder / name)
    for name, text in texts.items():
        write_text(folder / name, sealed(text))


def free_name(folder: Path, name: str, text_under: Callable[[str], str]) -> str:
    """A scenario gets the first of name, name-2, name-3 and so on that costs nobody a file."""
    for number in count(1):
        numbered = name if number == 1 else f"{name}-{number}"
        path = folder / f"{numbered}.yaml"
        with writing(path):
            if not os.path.lexists(path) or _may_give_way(path, text_under(numbered)):
                break
    return numbered


def is_stream(path: Path) -> bool:
    """A stream, such as /dev/null or a pipe, keeps nothing."""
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
    with tempfile.TemporaryFile(dir=nearest):
        pass


def _may_give_way(path: Path, text: str) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK | os.W_OK)):
        return False
    return _is_empty(path) or _is_as_sealed(path) or path.read_bytes() == text.encode()


def _is_empty(path: Path) -> bool:
    return path.stat().st_size <= _HEAD_BYTES and not _head(path).strip()


def _is_report(path: Path) -> bool:
    head = _head(path).decode(errors="replace")
    return any(re.match(beginning, head) for beginning in _REPORT_BEGINNINGS)


def _is_as_sealed(path: Path) -> bool:
    seal = _SEAL.search(_head(path))
    if not seal:
        return False
    return seal[1].decode() == _checksum(path.read_bytes().replace(seal[0], MARK.encode(), 1))


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def _checksum(data: bytes) -> str:
    """Git changes line ends on Windows, and that is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]
