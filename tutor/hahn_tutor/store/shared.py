"""A file that all tutors in a folder add to: the progress, or the settings."""

from collections.abc import Callable
from typing import Generic, Literal, NamedTuple, TypeVar

from hahn_ref.text.errors import InputError
from hahn_tutor.store.folder import Folder

T = TypeVar("T")


class Trouble(NamedTuple):
    kind: Literal[
        "unreadable", "unwritable", "passed-over", "parted", "sheet-unsaved", "match-unsaved"
    ]
    error: InputError


class SharedFile(Generic[T]):
    """Each change is made to what the file holds by then, and is remembered until it is saved.

    A file that cannot be understood, be it damaged or newer, is left exactly as it is.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        blank: T,
        parse: Callable[[str, str], T],
        show: Callable[[T], str],
        report: Callable[[Trouble], None],
    ) -> None:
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
        return True
