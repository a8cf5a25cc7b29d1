"""The store's folder on a disk, for the terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import read_text, write_text
from hahn_ref.words import Phrase

LOCK = ".lock"
PATIENCE_SECONDS = 2.0  # another tutor holds the lock only while it writes one file


def data_folder() -> Path:
    """Returns the folder in which this system keeps a user's data."""
    if (chosen := Path(os.environ.get("XDG_DATA_HOME", ""))).is_absolute():
        return chosen / "hahn"  # on Windows too, where platformdirs would not look
    return platformdirs.user_data_path("hahn", appauthor=False)


class DiskFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_blocked = False

    def place(self, name: str) -> str:
        return str(self.path / name)

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def dates(self, pattern: str) -> dict[str, datetime]:
        dates = {}
        with suppress(OSError):  # a folder that cannot be listed cannot be written to either
            for path in filter(Path.exists, self.path.glob(pattern)):
                name = path.relative_to(self.path).as_posix()
                dates[name] = datetime.fromtimestamp(path.stat().st_mtime)
        return dates

    def read(self, name: str) -> str | None:
        path = self.path / name
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists() can raise
            return None
        if not path.is_file():
            raise InputError(Phrase("error.no-file"), Place(str(path)))
        return read_text(path)

    def write(self, name: str, text: str) -> None:
        write_text(self.path / name, text)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A lock that was waited for in vain is only tried."""
        from filelock import FileLock, Timeout  # late: it is slow to load

        with ExitStack() as stack:
            try:
                self.path.mkdir(parents=True, exist_ok=True)
                lock = FileLock(self.path / LOCK, 0 if self._is_blocked else PATIENCE_SECONDS)
                stack.enter_context(lock)
            except Timeout:
                self._is_blocked = True
                raise InputError(Phrase("tutor.trouble.locked"), Place(self.place(LOCK))) from None
            except (OSError, NotImplementedError):
                pass  # Some disks have no locks. If the folder is at fault, writing will say so.
            self._is_blocked = False
            yield
