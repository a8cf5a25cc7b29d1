"""A progress bar for long work, shown only at a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hahn_ref.cli.console import is_terminal

_SECONDS_BEFORE_SHOWN = 0.4  # work that is done by then needs no bar


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """A bar is shown only at a terminal. Its function is called with the units just done."""
    if not is_terminal(sys.stderr):
        yield lambda _: None
        return
    from tqdm import tqdm  # late: it is slow to load

    with tqdm(total=total, unit=f" {unit}", leave=False, delay=_SECONDS_BEFORE_SHOWN) as bar:
        yield bar.update
