"""The site is a set of static files, and is written without costing anyone a file of their own."""

import gzip
import json
import os
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

import hahn_ref.text
from hahn_ref.rule_pages.html_pages import specification
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import (
    MARK,
    check_replaceable,
    check_writable,
    sealed,
    write_bytes,
    write_text,
    writing,
)
from hahn_ref.text.safe import render
from hahn_ref.words import Voice, catalogue, languages
from hahn_tutor.web.python import checksum, python_files

LISTING = "hahn-site.txt"  # of the files that were written, by which a later run knows them

_HERE = Path(__file__).parent
_SHARED_LOOK = Path(hahn_ref.text.__file__).with_name("templates")
_STATIC = (".css", ".js", ".svg", ".png")


def site_files() -> dict[str, bytes]:
    """Returns the whole site, by name."""
    files = python_files()
    static = [path for path in (_HERE / "static").iterdir() if path.suffix in _STATIC]
    files |= {path.name: path.read_bytes() for path in [*_SHARED_LOOK.glob("*.css"), *static]}
    files["index.html"] = render(_HERE / "static" / "index.html", voice=Voice()).encode()
    files["licences.txt"] = _licences().encode()
    early = {lang: _early_texts(Voice(lang)) for lang in languages()}
    files["texts.js"] = f"export default {json.dumps(early, ensure_ascii=False)};\n".encode()
    rules = {
        f"rules-{lang}.html": sealed(specification(Voice(lang), tutor="./")).encode()
        for lang in early
    }
    for lang in early:
        files[f"manifest-{lang}.json"] = _manifest(Voice(lang)).encode()
    # A visitor keeps these for reading offline. They are large, and not every host compresses.
    files |= {f"{name}.gzip": gzip.compress(page, mtime=0) for name, page in rules.items()}

    sizes = {name: len(data) for name, data in sorted(files.items())}
    build = json.dumps({"version": checksum(files), "sizes": sizes})
    files["build.js"] = f"export default {build};\n".encode()
    # A browser takes a service worker for new when its bytes differ.
    files["offline.js"] = f"const BUILD = {build};\n".encode() + files["offline.js"]
    return files | rules


def _early_texts(voice: Voice) -> dict[str, str]:
    return {name: voice(f"site.{name}") for name in catalogue.names_under("site")}


def _manifest(voice: Voice) -> str:
    icons = [
        {
            "src": f"icon-{n}.png",
            "sizes": f"{n}x{n}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for n in (192, 512)
    ]
    manifest = {
        "name": voice("site.title"),
        "short_name": voice("site.name"),
        "description": voice("site.about"),
        "lang": voice.lang,
        "start_url": ".",
        "display": "standalone",
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2)


def _licences() -> str:
    pyyaml = distribution("PyYAML")
    notice = pyyaml.read_text("licenses/LICENSE") or pyyaml.read_text("LICENSE") or "MIT License"
    runtime = (_HERE / "runtime" / "licences.txt").read_text("utf-8")
    return f"{runtime}\n\n== PyYAML {pyyaml.version}, in python/hahn.zip ==\n\n{notice}"


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Only our own unchanged files give way. If another is in the way, none is written."""
    with writing(folder):
        earlier = _written_earlier(folder)
        new = [name for name, data in files.items() if not _holds(folder / name, data)]
        for name in new:
            check_writable(path := folder / name)
            if os.path.lexists(path) and name not in earlier:
                cause = "Hahn did not write it as it is now, and will not overwrite it"
                raise InputError(f"{cause}; move it away or name another folder", Place(str(path)))
        # The service worker comes last, so that a visitor's browser keeps no half of a site.
        for name in sorted(new, key=lambda name: name == "offline.js"):
            write_bytes(folder / name, files[name])
        for name in earlier - files.keys():
            (folder / name).unlink()
    lines = [_line(name, data) for name, data in sorted(files.items())]
    write_text(folder / LISTING, sealed("\n".join([f"# {MARK}", *lines, ""])))


def _written_earlier(folder: Path) -> set[str]:
    check_replaceable(listing := folder / LISTING)
    lines = listing.read_text("utf-8").splitlines()[1:] if listing.is_file() else []
    names = (line.partition("  ")[2] for line in lines)
    inside = [name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())]
    there = [name for name in inside if (folder / name).is_file()]
    return {name for name in there if _line(name, (folder / name).read_bytes()) in lines}


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _line(name: str, data: bytes) -> str:
    return f"{sha256(data).hexdigest()}  {name}"
