"""Score sheets and matches. Each has a file of its own, and none is written over another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, count
from typing import Generic, TypeVar

from hahn_ref.text.errors import InputError, Place
from hahn_ref.words import Phrase
from hahn_tutor.store.folder import Folder
from hahn_tutor.store.shared import Trouble

T = TypeVar("T")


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
                    name = self._free_name()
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

    def _free_name(self) -> str:
        names = chain([self.first], map(self.further.format, count(2)))
        return next(filter(self._is_free, names))

    def _is_free(self, name: str) -> bool:
        try:
            kept = self.open(name)
        except InputError:
            return False
        return self.is_spent(kept.value) if kept else not self.folder.has(name)
