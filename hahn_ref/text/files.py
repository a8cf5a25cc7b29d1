"""Files are read however they were saved, and written without ever losing the old one.

Before any work, an output is checked: it must be writable, and replace nothing of the user's.
"""

import errno
import io
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from itertools import count
from pathlib import Path
from typing import TextIO

from hahn_ref.text.errors import InputError, Place
from hahn_ref.words import Phrase

MAX_FILE_BYTES = 4 * 1024 * 1024  # a match of 200 deals for five is about a twentieth of this
STDOUT = Path("-")

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251"),  # what Windows saves in Western Europe, and in Russia
)
_END_OF_FILE = "\x1a"  # Ctrl-Z, as DOS tools write it
_WORD_PROCESSOR_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u200b": "", "\ufeff": ""})

_reserved: list[TextIO] = []


def read_text(path: Path, encoding: str | None = None) -> str:
    """The encoding of Hahn's own files should be given, as finding it out is slow."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(Phrase("error.unreadable", why=error.strerror), Place(str(path))) from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(Phrase("error.too-big", mebibytes=MAX_FILE_BYTES >> 20), Place(str(path)))
    return decode(data, str(path), encoding)


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The bytes become text with plain line ends."""
    encoding = encoding or _encoding_of(data)
    if not encoding:
        raise InputError(Phrase("error.no-text"), Place(name, 1))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        reason = Phrase("error.damaged-text", encoding=encoding.removesuffix("-sig"))
        raise InputError(reason, Place(name, line)) from None
    # CR CR LF is a CRLF that was converted once more.
    return re.sub(r"\r\r?\n|\r", "\n", text).translate(_WORD_PROCESSOR_SPACES).rstrip(_END_OF_FILE)


def _encoding_of(data: bytes) -> str | None:
    import chardet  # late: it is slow to load

    data = data.rstrip(_END_OF_FILE.encode())  # in a short file it would count against text
    return chardet.detect(
        data, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]


def write_text(path: Path, text: str) -> None:
    """The text is written in UTF-8. A file keeps its old content until the new one is whole."""
    if path == STDOUT:
        _write_to_standard_output(text)
    else:
        write_bytes(path, text.encode("utf-8", "backslashreplace"))


def write_bytes(path: Path, data: bytes) -> None:
    with writing(path):
        if path.exists() and not path.is_file():  # such as /dev/stdout, or a pipe
            path.write_bytes(data)
        else:
            _replace(real_path(path), data)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """What the system refuses inside it becomes an error that names the path."""
    try:
        yield
    except OSError as error:
        raise InputError(Phrase("error.unwritable", why=error.strerror), Place(str(path))) from None


@contextmanager
def standard_output_reserved() -> Iterator[None]:
    """Standard output is kept for `STDOUT`. Meanwhile, what is printed goes to standard error."""
    _reserved.append(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved.pop()


def _write_to_standard_output(text: str) -> None:
    """It gets the same bytes as a file, whatever the console's code page and line end are."""
    stream = _reserved[-1] if _reserved else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    stream.write(text)
    stream.flush()


def real_path(path: Path) -> Path:
    """This is `Path.resolve`, but that raises on a loop of links before Python 3.13."""
    return Path(os.path.realpath(path))


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".tmp", ".hahn-", path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        draft.chmod(path.stat().st_mode if path.exists() else _mode_of_new_files())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _mode_of_new_files() -> int:
    """A temporary file is private, but a report is for a web server or a CI job to read too."""
    umask = os.umask(0o077)  # it cannot be read without being set
    os.umask(umask)
    return 0o666 & ~umask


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
    r'\{"request": \{"cmd": ',  # the export for functions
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
    import hashlib  # late: it is slow to load, and most commands write no file

    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]
