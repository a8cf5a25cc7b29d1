"""Reading files however they were saved, and writing them without ever losing the old one."""

import codecs
import os
import re
from pathlib import Path

from hahn_ref.text.errors import InputError, Place
from hahn_ref.words import Phrase

MAX_FILE_BYTES = 4 * 1024 * 1024  # a match of 200 deals for five is about a twentieth of this

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WORD_PROCESSOR_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u200b": "", "\ufeff": ""})


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(Phrase("error.unreadable", why=error.strerror), Place(str(path))) from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(Phrase("error.too-big", mebibytes=MAX_FILE_BYTES >> 20), Place(str(path)))
    return decode(data, str(path))


def decode(data: bytes, name: str) -> str:
    """UTF-8, -16 or -32, or Windows-1252, with any line ends, as text with plain ones."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            Phrase("error.damaged-text", encoding=encoding), Place(name, line)
        ) from None
    # CR CR LF is a CRLF that was converted once more. Ctrl-Z is what DOS tools end a file with.
    text = re.sub(r"\r\r?\n|\r", "\n", text).translate(_WORD_PROCESSOR_SPACES).rstrip("\x1a")
    if "\0" in text[:2]:  # written back as UTF-8, it would be taken for UTF-16
        raise InputError(Phrase("error.no-text"), Place(name, 1))
    return text


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[1:2] == b"\0":
        return "utf-16-le"
    if data[:1] == b"\0":
        return "utf-16-be"
    readable = data.decode("utf-8", "ignore")
    # Some good UTF-8 beside the bad bytes means a damaged file, not an old code page.
    old_code_page = readable.isascii() and len(readable) < len(data)
    return "windows-1252" if old_code_page else "utf-8"


def write_text(path: Path, text: str) -> None:
    """All or nothing: the file keeps its old content until the new one is whole."""
    data = text.encode("utf-8", "backslashreplace")
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, or a pipe
            path.write_bytes(data)
        else:
            _replace(real_path(path), data)
    except OSError as error:
        raise InputError(Phrase("error.unwritable", why=error.strerror), Place(str(path))) from None


def real_path(path: Path) -> Path:
    """Like `Path.resolve`, which before Python 3.13 raises RuntimeError on a loop of links."""
    return Path(os.path.realpath(path))


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
