"""All that the tutor keeps: files that all tutors add to, and shelves of sheets and matches."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, count
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from hahn_ref.text.errors import InputError, Place
from hahn_ref.words import Phrase
from hahn_tutor.store.progress import Progress, parse_progress, progress_text
from hahn_tutor.store.saved_evening import evening_text, parse_evening
from hahn_tutor.store.saved_match import match_log, match_scenario, match_text, parse_match
from hahn_tutor.store.settings import Settings, parse_settings_file, settings_text
from hahn_tutor.teaching.game import Game

T = TypeVar("T")

PROGRESS, SETTINGS = "progress.yaml", "settings.yaml"


class Folder(Protocol):
    """A folder holds texts by name. Whatever goes wrong is an `InputError` that names the file."""

    def place(self, name: str) -> str:
        """Returns what the user knows the file as."""

    def has(self, name: str) -> bool:
        """Returns whether the name is taken, even by something that cannot be read."""

    def dates(self, pattern: str) -> dict[str, datetime]:
        """Returns when each file whose name fits the glob was last written."""

    def read(self, name: str) -> str | None:
        """Returns None if there is no such file."""

    def write(self, name: str, text: str) -> None:
        """Writes all of the text, or leaves the file as it was."""

    def locked(self) -> AbstractContextManager[object]:
        """Keeps other tutors from writing."""


class Trouble(NamedTuple):
    kind: Literal[
        "unreadable",
        "flawed",
        "unwritable",
        "passed-over",
        "parted",
        "sheet-unsaved",
        "match-unsaved",
    ]
    error: InputError


class SharedFile(Generic[T]):
    """Each change is made to what the file holds by then, and is remembered until it is saved.

    A file that cannot be understood, in whole or in part, is left exactly as it is.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        blank: T,
        parse: Callable[[str, str], T],
        show: Callable[[T], str],
        report: Callable[[Trouble], None],
        flaws: Callable[[T], Sequence[InputError]] = lambda _: (),
    ) -> None:
        self._flaws = flaws
        self._folder, self._name, self._blank = folder, name, blank
        self._parse, self._show, self._report = parse, show, report
        self._stored = blank
        self._text: str | None = None
        self._changes: list[Callable[[T], T]] = []

    def read(self) -> T:
        self._load()
        return self._changed()

    def update(self, change: Callable[[T], T]) -> None:
        self._changes.append(change)
        self.save()

    def save(self) -> None:
        if not self._changes:
            return
        try:
            with self._folder.locked():
                if self._load():
                    value = self._changed()
                    self._folder.write(self._name, text := self._show(value))
                    self._stored, self._text, self._changes = value, text, []
        except InputError as error:
            self._report(Trouble("unwritable", error))

    def _changed(self) -> T:
        value = self._stored
        for change in self._changes:
            value = change(value)
        return value

    def _load(self) -> bool:
        """Looks at the file again, and returns whether it may be written."""
        try:
            text = self._folder.read(self._name)
            if text != self._text:
                place = self._folder.place(self._name)
                self._stored = self._blank if text is None else self._parse(text, place)
                self._text = text
        except InputError as error:
            self._report(Trouble("unreadable", error))
            return False
        for flaw in (flaws := self._flaws(self._stored)):
            self._report(Trouble("flawed", flaw))
        return not flaws


@dataclass(slots=True, eq=False)
class Kept(Generic[T]):
    """One score sheet or match, as this tutor has it."""

    value: T
    name: str | None = None  # of its file, once it has one
    text: str | None = None  # what that file held when this tutor last read or wrote it
    date: datetime = field(default_factory=datetime.now)


@dataclass(slots=True)
class Shelf(Generic[T]):
    """The shelf has all files of one kind. What it cannot save, it holds for another try."""

    folder: Folder
    first: str  # the name of the first file
    further: str  # and of the others, with {} for a number
    parse: Callable[[str, str], T]
    show: Callable[[T], str]
    report: Callable[[Trouble], None]
    is_spent: Callable[[T], bool] = lambda _: False  # then a new one may have its file
    unsaved: dict[Kept[T], InputError] = field(default_factory=dict)
    _parsed: dict[str, T] = field(default_factory=dict)  # by text

    def __iter__(self) -> Iterator[Kept[T]]:
        """The latest comes first. A file that cannot be understood is reported and passed over."""
        yield from reversed([*self.unsaved])
        dates = self.folder.dates(self.first) | self.folder.dates(self.further.format("*"))
        outdated = {kept.name for kept in self.unsaved}
        for name in sorted(dates.keys() - outdated, key=lambda n: (dates[n], n), reverse=True):
            try:
                if kept := self.open(name):
                    kept.date = dates[name]
                    yield kept
            except InputError as error:
                self.report(Trouble("passed-over", error))

    def names(self) -> Iterator[str]:
        """Yields all that its files may be called."""
        return chain([self.first], map(self.further.format, count(2)))

    def open(self, name: str) -> Kept[T] | None:
        if (text := self.folder.read(name)) is None:
            return None
        if text not in self._parsed:
            self._parsed[text] = self.parse(text, self.folder.place(name))
        return Kept(self._parsed[text], name, text)

    def save(self, kept: Kept[T], value: T) -> None:
        """If someone else has changed its file, that stays theirs, and the value gets another."""
        kept.value, text = value, self.show(value)
        try:
            with self.folder.locked():
                name = kept.name
                if name is None or not self._holds(name, kept.text):
                    name = next(filter(self._is_free, self.names()))
                self.folder.write(name, text)
        except InputError as error:
            self.unsaved[kept] = error
            return
        if kept.name not in (None, name):
            change = Phrase("tutor.trouble.changed", copy=self.folder.place(name))
            self.report(Trouble("parted", InputError(change, Place(self.folder.place(kept.name)))))
        kept.name, kept.text = name, text
        self.unsaved.pop(kept, None)

    def save_again(self) -> None:
        for kept in [*self.unsaved]:
            self.save(kept, kept.value)

    def _holds(self, name: str, text: str | None) -> bool:
        try:
            return self.folder.read(name) in (text, None)
        except InputError:
            return False

    def _is_free(self, name: str) -> bool:
        try:
            kept = self.open(name)
        except InputError:
            return False
        return self.is_spent(kept.value) if kept else not self.folder.has(name)


class Store:
    """The store reaches its files through the `Folder` alone, and no trouble stops the tutor."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.troubles: list[Trouble] = []  # that the learner has yet to be told of
        self._reported: set[tuple[str, str]] = set()
        report = self._report
        self.progress = SharedFile(
            folder, PROGRESS, Progress(), parse_progress, progress_text, report
        )
        self.settings = SharedFile(
            folder,
            SETTINGS,
            Settings(),
            parse_settings_file,
            settings_text,
            report,
            lambda read: read.flaws,
        )
        self.evenings = Shelf(
            folder, "table.yaml", "tables/table-{}.yaml", parse_evening, evening_text, report
        )
        self.matches: Shelf[Game] = Shelf(
            folder,
            "match.yaml",
            "matches/match-{}.yaml",
            parse_match,
            match_text,
            report,
            is_spent=lambda game: game.is_over,
        )

    @property
    def unsaved(self) -> list[Trouble]:
        """These troubles last until the sheet or the match is saved."""
        sheets = [Trouble("sheet-unsaved", error) for error in self.evenings.unsaved.values()]
        return sheets + [Trouble("match-unsaved", error) for error in self.matches.unsaved.values()]

    def save_again(self) -> None:
        """Tries once more whatever could not be saved."""
        self.progress.save()
        self.settings.save()
        self.evenings.save_again()
        self.matches.save_again()

    def export(self, game: Game) -> tuple[str, str]:
        """Writes the match as a scenario and as a log, both new, and returns their places."""
        folder = self.folder
        with folder.locked():
            pairs = ((f"scenarios/match-{n}.yaml", f"logs/match-{n}.jsonl") for n in count(1))
            scenario, log = next(pair for pair in pairs if not any(map(folder.has, pair)))
            folder.write(
                scenario,
                match_scenario(game, scenario.removeprefix("scenarios/").removesuffix(".yaml")),
            )
            folder.write(log, match_log(game))
        return folder.place(scenario), folder.place(log)

    def _report(self, trouble: Trouble) -> None:
        if (key := (trouble.kind, str(trouble.error))) not in self._reported:
            self._reported.add(key)
            self.troubles.append(trouble)
