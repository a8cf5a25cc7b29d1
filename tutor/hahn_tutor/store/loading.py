"""A file from another tutor is added to the store, and costs nothing that is there."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.yaml_tree import parse_documents
from hahn_ref.words import Phrase
from hahn_tutor.store import settings
from hahn_tutor.store.progress import LessonRecord, Progress, PuzzleRecord, parse_progress
from hahn_tutor.store.store import PROGRESS, SETTINGS, Folder, Shelf, Store


def load(store: Store, text: str, file: str) -> Phrase:
    """Returns what was done. The keys tell the kind of a file, as a download may be renamed."""
    documents = parse_documents(text, file)
    keys = documents[0].value if documents and isinstance(documents[0].value, dict) else {}
    if "lessons" in keys:
        _add_progress(store, parse_progress(text, file))
        return Phrase("files.loaded.progress")
    if "deals" in keys:
        _shelve(store.matches, text, file)
        return Phrase("files.loaded.match")
    if "entries" in keys or "matches" in keys:
        _shelve(store.evenings, text, file)
        return Phrase("files.loaded.sheet")
    if "format" in keys and keys.keys() <= {*settings.KEYS}:
        return _replace_settings(store.folder, text, file)
    raise InputError(Phrase("files.strange"), Place(file))


def _add_progress(store: Store, progress: Progress) -> None:
    if (stored := store.folder.read(PROGRESS)) is not None:
        parse_progress(stored, PROGRESS)  # one from a later release cannot be added to
    store.progress.update(lambda own: _together(own, progress))


def _shelve(shelf: Shelf[Any], text: str, file: str) -> None:
    shelf.parse(text, file)
    _add(shelf.folder, shelf.names(), text)


def _replace_settings(folder: Folder, text: str, file: str) -> Phrase:
    if flaws := settings.parse_settings_file(text, file).flaws:
        raise flaws[0]
    earlier = folder.read(SETTINGS)
    folder.write(SETTINGS, text)
    if earlier is None or earlier == text:
        return Phrase("files.loaded.settings")
    copy = _add(folder, map("settings-{}.yaml".format, count(2)), earlier)
    return Phrase("files.loaded.other-settings", copy=copy)


def _add(folder: Folder, names: Iterator[str], text: str) -> str:
    """The text gets the first of the names that is free, or that holds it already."""
    name = next(name for name in names if folder.read(name) in (None, text))
    folder.write(name, text)
    return name


def _together(own: Progress, other: Progress) -> Progress:
    """One may be a copy of the other, so answers are not added up: the longer record counts."""
    lessons, rules = dict(own.lessons), dict(own.rules)
    for name, theirs in other.lessons.items():
        ours = own.lesson(name)
        step, solved = max(ours.step, theirs.step), ours.solved | theirs.solved
        lessons[name] = LessonRecord(step, solved, ours.finished or theirs.finished)
    for rule, record in other.rules.items():
        rules[rule] = max(rules.get(rule, record), record, key=lambda it: it.right + it.wrong)
    return Progress(lessons, rules, _puzzles_together(own.puzzles, other.puzzles))


def _puzzles_together(own: PuzzleRecord, other: PuzzleRecord) -> PuzzleRecord:
    grades = [*own.solved, *other.solved]
    solved = {grade: own.seeds(grade) | other.seeds(grade) for grade in grades}
    return PuzzleRecord(solved, {**other.missed, **own.missed}, max(own.streak, other.streak))
