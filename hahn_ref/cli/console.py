"""Every command owes the terminal a true exit status, and characters that it can show."""

import errno
import io
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.safe import printable
from hahn_ref.text.screen import Screen

BAD_INPUT = 2
OWN_FAULT = 70  # EX_SOFTWARE; Python's own status for a crash, 1, is a verdict here
INTERRUPTED = 130  # as a shell reports Ctrl-C
BROKEN_PIPE = 141  # and a reader that has gone, as after `| head`

_READS_COLOUR_CODES = 0x4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING, in a Windows console's mode


def guarded(program: str, command: Callable[[], int]) -> int:
    """However the command ends, that becomes an exit status."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (for the whole run)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return _status_of(program, command)
    except Exception as fault:
        with suppress(OSError):  # the status must be true even if nobody reads this
            print(_fault_text(program, fault), file=sys.stderr)
        return OWN_FAULT


def _status_of(program: str, command: Callable[[], int]) -> int:
    try:
        status = command()
        sys.stdout.flush()
    except InputError as error:
        print(f"{program}: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno is None:  # a library raised it, and not the system
            raise
        # Python flushes once more on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_broken_pipe(error):
            return BROKEN_PIPE
        place = Place(str(error.filename or "standard output"))
        print(f"{program}: {InputError(error.strerror or str(error), place)}", file=sys.stderr)
        return BAD_INPUT
    return status


def _fault_text(program: str, fault: Exception) -> str:
    import traceback  # late: it is slow to load

    lines = "".join(traceback.format_exception(fault)).splitlines()
    apology = f"{program}: this is a fault in Hahn itself, and no verdict. Please report it."
    return "\n".join([*map(printable, lines), apology])


def _is_broken_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def standard_output() -> Screen:
    columns = shutil.get_terminal_size().columns
    return Screen(columns, sys.stdout.encoding or "utf-8", shows_colour(sys.stdout))


def shows_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return is_terminal(stream, _READS_COLOUR_CODES)


def is_terminal(stream: TextIO, windows_mode: int = 0) -> bool:
    """On Windows, where `isatty` holds for NUL too, it is a console that takes on that mode."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        kernel, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        is_console = kernel.GetConsoleMode(console, ctypes.byref(mode))
        return bool(is_console and kernel.SetConsoleMode(console, mode.value | windows_mode))
    return stream.isatty()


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
