"""A file from another tutor is added to the store, and costs nothing that is there."""

from collections.abc import Iterator
from itertools import chain, count

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.yaml_tree import parse_documents
from hahn_ref.words import Phrase
from hahn_tutor.store.progress import LessonRecord, Progress, parse_progress
from hahn_tutor.store.settings import parse_settings_file
from hahn_tutor.store.store import Folder, Store

_SETTINGS = "settings.yaml"


def load(store: Store, text: str, file: str) -> Phrase:
    """Returns what was done. The keys tell the kind of a file, as a download may be renamed."""
    documents = parse_documents(text, file)
    keys = documents[0].value if documents and isinstance(documents[0].value, dict) else {}
    if "lessons" in keys:
        progress = parse_progress(text, file)
        if (stored := store.folder.read("progress.yaml")) is not None:
            parse_progress(stored, "progress.yaml")  # a newer one cannot be added to
        store.progress.update(lambda own: _together(own, progress))
        return Phrase("files.loaded.progress")
    for key, shelf, kind in (
        ("matches", store.evenings, "sheet"),
        ("deals", store.matches, "match"),
    ):
        if key in keys:
            shelf.parse(text, file)
            _add(store.folder, chain([shelf.first], map(shelf.further.format, count(2))), text)
            return Phrase(f"files.loaded.{kind}")
    if "language" in keys or "level" in keys:
        parse_settings_file(text, file)
        earlier = store.folder.read(_SETTINGS)
        store.folder.write(_SETTINGS, text)
        if earlier is None or earlier == text:
            return Phrase("files.loaded.settings")
        copy = _add(store.folder, map("settings-{}.yaml".format, count(2)), earlier)
        return Phrase("files.loaded.other-settings", copy=copy)
    raise InputError(Phrase("files.strange"), Place(file))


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
    return Progress(lessons, rules)
