"""The store's folder in a browser."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime
from fnmatch import fnmatchcase
from time import time
from typing import TypedDict


class File(TypedDict):
    text: str
    date: float  # in seconds since 1970


class BrowserFolder:
    """The browser's storage cannot be waited for, so each turn works on a copy of it.

    worker.js reads the copy, plays the turn and stores what is `unstored`, in one transaction.
    """

    def __init__(self) -> None:
        self.unstored: dict[str, File] = {}
        self._stored: Mapping[str, File] = {}

    @property
    def files(self) -> dict[str, File]:
        return {**self._stored, **self.unstored}

    def refresh(self, stored: Mapping[str, File]) -> dict[str, File]:
        """Gives up and returns each unstored file that another tab has written meanwhile."""
        changed = [name for name in self.unstored if stored.get(name) != self._stored.get(name)]
        self._stored = stored
        return {name: self.unstored.pop(name) for name in changed if name in stored}

    def mark_stored(self) -> None:
        self._stored, self.unstored = self.files, {}

    def place(self, name: str) -> str:
        return name

    def has(self, name: str) -> bool:
        return name in self.files

    def dates(self, pattern: str) -> dict[str, datetime]:
        files = self.files
        names = (name for name in files if fnmatchcase(name, pattern))
        return {name: datetime.fromtimestamp(files[name]["date"]) for name in names}

    def read(self, name: str) -> str | None:
        return file["text"] if (file := self.files.get(name)) else None

    def write(self, name: str, text: str) -> None:
        self.unstored[name] = {"text": text, "date": time()}

    def locked(self) -> AbstractContextManager[object]:
        """The transaction keeps other tabs out for the whole turn."""
        return nullcontext()
