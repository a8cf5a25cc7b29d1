"""The site's Python: Pyodide from npm, and the tutor packed for it. Both stay in the cache."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path

import platformdirs
import yaml

import hahn_ref
import hahn_tutor
from hahn_ref.text.errors import InputError
from hahn_ref.text.files import writing
from hahn_ref.words import catalogue
from hahn_tutor.teaching import lesson

_RUNTIME = Path(__file__).with_name("runtime")
# Not every host knows that .mjs is JavaScript.
_FROM_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}


def python_files() -> dict[str, bytes]:
    """Returns them by their names in the site."""
    packed = _cached("tutor", _sources() | _runtime_files(), _pack)
    paths = {name: pyodide() / theirs for name, theirs in _FROM_PYODIDE.items()}
    paths |= {path.name: path for path in packed.glob("*.zip")}
    return {f"python/{name}": path.read_bytes() for name, path in paths.items()}


def pyodide() -> Path:
    """Returns the folder of the npm package."""
    manifests = {name: data for name, data in _runtime_files().items() if name.endswith(".json")}
    return _cached("pyodide", manifests, _fetch) / "node_modules" / "pyodide"


def checksum(files: Mapping[str, bytes]) -> str:
    listing = [(name, sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return sha256(json.dumps(listing).encode()).hexdigest()[:16]


def _runtime_files() -> dict[str, bytes]:
    names = ("package.json", "package-lock.json", "pack.mjs")
    return {name: (_RUNTIME / name).read_bytes() for name in names}


def _sources() -> dict[str, bytes]:
    """PyYAML is slow without its C, so the catalogue goes as JSON, which is YAML too."""
    files = {}
    for package in (hahn_ref, hahn_tutor, yaml):
        folder = Path(package.__path__[0])
        for path in [*folder.rglob("*.py"), *folder.rglob("*.yaml")]:
            name = f"source/{path.relative_to(folder.parent).as_posix()}"
            if path.suffix == ".py" or path.parent == lesson.FOLDER:
                files[name] = path.read_bytes()
            elif path.is_relative_to(catalogue.FOLDER) or path.parent.name == "rulebook":
                files[name] = json.dumps(catalogue.loaded(path), ensure_ascii=False).encode()
    return files


def _cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], None]) -> Path:
    """Returns a folder in which `make` has worked on the inputs. It is whole or absent."""
    cache = platformdirs.user_cache_path("hahn", appauthor=False)
    folder = cache / f"{kind}-{checksum(inputs)}"
    if folder.is_dir():
        return folder
    with writing(cache):
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, kind)
            for name, data in inputs.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(data)
            make(draft)
            if not folder.is_dir():  # another run may have been quicker
                draft.rename(folder)
    return folder


def _fetch(folder: Path) -> None:
    command = [_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--fetch-retries=0"]
    print("Fetching Pyodide with npm. This is done only once.", file=sys.stderr)
    _run(command, folder, "npm could not fetch Pyodide; the first run needs a network")


def _pack(folder: Path) -> None:
    runtime = pyodide()
    command = [_program("node"), "pack.mjs", str(runtime), str(folder)]
    _run(command, folder, "Node.js could not run Pyodide; it must be version 18 or later")
    shutil.rmtree(folder / "source")


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise InputError(
        f"{name} is not installed. The site is built with Node.js and its npm, which fetches "
        "Pyodide once: install them from https://nodejs.org and try again"
    )


def _run(command: list[str], folder: Path, failure: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = [line[:200] for line in done.stderr.splitlines() if line.strip()]
        raise InputError("\n".join([f"{failure}. It said:", *said[-20:]]))
