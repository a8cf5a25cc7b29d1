"""The data folder, and a file in it that is never lost and never stops the tutor."""

import os
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Generic, Literal, NamedTuple, TypeVar

import platformdirs
import yaml

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import read_text, write_text
from hahn_ref.text.yaml_tree import Node, parse_documents
from hahn_ref.words import Phrase

T = TypeVar("T")


def data_folder() -> Path:
    """Where this system keeps a user's data."""
    if (chosen := Path(os.environ.get("XDG_DATA_HOME", ""))).is_absolute():
        return chosen / "hahn"  # on Windows too, where platformdirs would not look
    return platformdirs.user_data_path("hahn", appauthor=False)


class Trouble(NamedTuple):
    kind: Literal["unreadable", "unwritable"]
    error: InputError


class StoredFile(Generic[T]):
    """Holds a value, and the file follows it if it can. Each trouble is reported once.

    A file that cannot be understood, be it damaged or newer, is left exactly as it is.
    """

    def __init__(
        self,
        path: Path,
        parse: Callable[[str, str], T],
        show: Callable[[T], str],
        report: Callable[[Trouble], None],
    ) -> None:
        self.path = path
        self._parse, self._show, self._report = parse, show, report
        self._value: T | None = None
        self._text: str | None = None
        self._reported: set[str] = set()

    def read(self) -> T | None:
        """Looks at the file again, as another tutor may have written to it."""
        self._is_ours()
        return self._value

    def write(self, value: T) -> None:
        may_write = self._is_ours()
        self._value = value
        if may_write:
            try:
                write_text(self.path, text := self._show(value))
                self._text = text
            except InputError as error:
                self._trouble(Trouble("unwritable", error))

    def update(self, change: Callable[[T | None], T]) -> None:
        """So that no other tutor writes between the reading and the writing."""
        with _locked(self.path.parent):
            self.write(change(self.read()))

    def _is_ours(self) -> bool:
        if not os.path.exists(self.path):  # noqa: PTH110 - Path.exists() can raise
            return True
        try:
            if not self.path.is_file():
                raise InputError(Phrase("error.no-file"), Place(str(self.path)))
            if (text := read_text(self.path)) != self._text:
                self._value, self._text = self._parse(text, str(self.path)), text
        except InputError as error:
            self._trouble(Trouble("unreadable", error))
            return False
        return True

    def _trouble(self, trouble: Trouble) -> None:
        if trouble.kind not in self._reported:
            self._reported.add(trouble.kind)
            self._report(trouble)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """As far as the system allows. If the folder is at fault, writing will say so."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def yaml_text(content: Mapping[str, object]) -> str:
    """In ASCII, whatever the names in it, so that its encoding cannot be mistaken."""
    return yaml.safe_dump(content, sort_keys=False, default_flow_style=None)


def versioned(
    text: str, file: str, newest: int, keys: Collection[str], optional: Collection[str] = ()
) -> dict[str, Node]:
    """The keys of a file that has one YAML document, in a format that this release knows."""
    documents = parse_documents(text, file)
    if len(documents) != 1:
        reason = Phrase("error.several-documents" if documents else "error.empty")
        raise InputError(reason, Place(file))
    documents[0].check_format(newest)
    return documents[0].fields(("format", *keys), optional)
