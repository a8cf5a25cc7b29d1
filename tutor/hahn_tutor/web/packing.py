"""Packs the tutor as bytecode, so that a phone need not compile it. This runs in Pyodide."""

import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_WITHOUT_DOCSTRINGS = 2
# The tutor will never import these large parts of the library, which pay for the bytecode.
_LEFT_OUT = {
    *("email", "html", "http", "imaplib", "mailbox", "smtplib", "wsgiref", "xml", "xmlrpc"),
    *("_pyrepl", "doctest", "pdb", "pickletools", "pydoc", "unittest"),
    *("_pydatetime", "_pyio", "argparse", "configparser", "multiprocessing", "optparse", "tarfile"),
}
_ENCODINGS = ("ascii", "cp437", "latin_1", "unicode_escape", "utf_")  # a zip file has cp437


def pack(work: str) -> None:
    """Writes hahn.zip from source/, and the standard library with all that a start imports."""
    import_module("hahn_tutor.web.visit")
    imported = {Path(getattr(module, "__file__", "") or "") for module in sys.modules.values()}
    source, library = Path(work, "source"), next(Path("/lib").glob("python*.zip"))

    files = {}
    for path in filter(Path.is_file, source.rglob("*")):
        name = path.relative_to(source).as_posix()
        if path in imported:
            files[f"{name}c"] = _bytecode(name, path.read_bytes(), 0)
        elif path.suffix == ".yaml":
            files[name] = path.read_bytes()
    _write(Path(work, "hahn.zip"), files)

    with ZipFile(library) as archive:
        files = {}
        for name in archive.namelist():
            if library / name in imported:
                files[f"{name}c"] = _bytecode(name, archive.read(name), _WITHOUT_DOCSTRINGS)
            elif _may_be_needed(name):
                files[name] = archive.read(name)
    _write(Path(work, "library.zip"), files)


def _may_be_needed(name: str) -> bool:
    package, _, inner = name.removesuffix(".py").partition("/")
    if package == "encodings":
        return inner.startswith(_ENCODINGS)
    return package in sys.modules or package not in _LEFT_OUT


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    """The header has no date, as there is no source beside it to compare with."""
    return (
        MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", optimize=optimize))
    )


def _write(path: Path, files: Mapping[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
