"""Files are read however they were saved, and written without ever losing the old one."""

import io
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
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
        return
    data = text.encode("utf-8", "backslashreplace")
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
