"""Written cases come from the built-in suite, or from a user's own files and folders."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import hahn_ref
from hahn_ref.script.case import Case, Entry
from hahn_ref.script.scenario_reader import read_scenarios
from hahn_ref.text.errors import InputError, Mistakes, Place, nearest
from hahn_ref.text.files import real_path
from hahn_ref.words import ENGLISH, Phrase

_SCENARIO_SUFFIXES = (".yaml", ".yml")
_SUFFIXES = (*_SCENARIO_SUFFIXES, ".feature")


def built_in_folder(name: str) -> Path:
    """`features` and `scenarios` are inside the package in a wheel, and beside it in a checkout."""
    package = Path(hahn_ref.__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def feature_files(lang: str = ENGLISH) -> list[Path]:
    """The twins of the built-in features are in a folder named by their language's code."""
    folder = built_in_folder("features")
    return sorted((folder if lang == ENGLISH else folder / lang).glob("*.feature"))


@cache
def written_entries() -> tuple[Entry, ...]:
    return tuple(read_entries([*feature_files(), built_in_folder("scenarios")], "utf-8"))


def written_cases() -> tuple[Case, ...]:
    return tuple(entry for entry in written_entries() if isinstance(entry, Case))


def read_cases(paths: Iterable[Path]) -> list[Case]:
    """Only the entries with a script are cases."""
    entries = read_entries(paths)
    if not (cases := [entry for entry in entries if isinstance(entry, Case)]) and entries:
        raise InputError(Phrase("error.no-script"), entries[0].place)
    return cases


def read_entries(paths: Iterable[Path], encoding: str | None = None) -> list[Entry]:
    """An entry is a case, or a named check that a feature states. Twins count once."""
    files = {real_path(file): file for path in paths for file in _files_at(path)}
    entries: dict[str, Entry] = {}
    with Mistakes() as mistakes:
        for file in files.values():
            with mistakes.noted():
                for entry in _read_file(file, encoding):
                    if clash := _clash(entries.setdefault(entry.id, entry), entry):
                        mistakes.note(InputError(clash, entry.place))
    return list(entries.values())


def _clash(first: Entry, entry: Entry) -> str | None:
    """Only a twin may share an id: the same case, in another language."""
    taken = f"the id '{entry.id}' is already used at {first.place}"
    if entry.lang == first.lang:
        return None if entry is first else taken
    ours, theirs = _meaning(entry), _meaning(first)
    if differing := [name for name in ours if ours[name] != theirs.get(name)]:
        return f"{taken}, and this is not its twin: they differ in their {differing[0]}"
    return None


def _meaning(entry: Entry) -> dict[str, object]:
    meaning: dict[str, object] = {"rules": entry.rules, "source": set(entry.source)}
    if isinstance(entry, Case):
        script = [line._replace(line=None) for line in entry.script]
        setup = entry.setup, entry.setup_refused
        return {**meaning, "options": entry.requires, "setup": setup, "steps": script}
    return {**meaning, "steps": replace(entry, title="", source=(), place=None, lang=ENGLISH)}


def _read_file(file: Path, encoding: str | None) -> Sequence[Entry]:
    cases: Sequence[Entry]
    if file.suffix.lower() in _SCENARIO_SUFFIXES:
        cases = read_scenarios(file, encoding)
    else:
        from hahn_ref.suite.gherkin import read_feature  # late: its parser is slow to load

        cases = read_feature(file, encoding)
    if not cases:
        raise InputError(Phrase("error.no-scenario"), Place(str(file)))
    return cases


def _files_at(path: Path) -> Iterator[Path]:
    place = Place(str(path))
    try:
        if path.is_dir():
            if not (files := list(_files_in(path, set()))):
                raise InputError("holds no .yaml or .feature file", place)
            yield from files
        elif not (path.exists() or path.is_symlink()):
            raise InputError(_missing(path), place)
        elif path.suffix.lower() in _SUFFIXES:
            yield path
        else:
            raise InputError(
                "is neither a .yaml nor a .feature file; an engine's command goes after --", place
            )
    except OSError as error:
        place = Place(str(error.filename or path))
        raise InputError(Phrase("error.unreadable", why=error.strerror), place) from None


def _missing(path: Path) -> Phrase | str:
    if shutil.which(str(path)):
        return "no such file or folder; an engine's command goes after --"
    if meant := nearest(path.name, (file.name for file in path.parent.glob("*"))):
        return Phrase("error.missing-meant", path=path.with_name(meant))
    return Phrase("error.missing")


def _files_in(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Unlike `rglob`, this passes over no folder in silence: neither a link nor a locked one."""
    seen.add(real_path(folder))
    # Hidden files are not the user's cases: macOS's ._copies, editors' locks, a .venv.
    for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
        if path.is_dir():
            if real_path(path) not in seen:
                yield from _files_in(path, seen)
        elif path.suffix.lower() in _SUFFIXES:
            yield path
