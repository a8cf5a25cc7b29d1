"""On Linux and macOS, neither a program nor anything that it starts outlives the runner.

This file is also what the watchdog runs, by itself, so it imports nothing of Hahn's.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_MARK = "HAHN_ENGINE_RUN"


class ProcessTree:
    def __init__(self, command: Sequence[str]) -> None:
        self._mark = os.urandom(16).hex()
        self.root = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, _MARK: self._mark},
            start_new_session=True,  # so that it can be ended together with its children
        )
        self._watchdog = _watchdog(self.root.pid, self._mark)

    def end_all(self) -> None:
        if self._watchdog.returncode is None:
            _end(self.root.pid, self._mark)
            with self._watchdog:
                self._watchdog.kill()


def _watchdog(pid: int, mark: str) -> subprocess.Popen[bytes]:
    """The watchdog's input ends when the runner does, even of kill -9. It waits as a shell."""
    ending = [sys.executable, "-I", "-S", __file__, str(pid), mark]
    return subprocess.Popen(
        ["/bin/sh", "-c", 'read line; exec "$@"', "hahn-watchdog", *ending],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # or what kills the runner's group would kill it too
    )


def _end(pid: int, mark: str) -> None:
    with suppress(OSError):
        os.killpg(pid, signal.SIGKILL)
    for stray in _strays(mark):
        with suppress(OSError):
            os.kill(stray, signal.SIGKILL)


def _strays(mark: str) -> list[int]:
    """Children that left the process group still carry the mark, which Linux lets us see."""
    strays = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if f"{_MARK}={mark}".encode() in (process / "environ").read_bytes():
                strays.append(int(process.name))
    return strays


if __name__ == "__main__":
    _end(int(sys.argv[1]), sys.argv[2])
