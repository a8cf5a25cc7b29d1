"""Ends a program together with everything that it started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_MARK = "HAHN_ENGINE_RUN"


class ProcessTree:
    """Start the program with `environment`, in a session of its own."""

    def __init__(self) -> None:
        self._mark = os.urandom(16).hex()
        self.environment = {**os.environ, _MARK: self._mark}

    def end_all(self, pid: int) -> None:
        if sys.platform == "win32":
            with suppress(OSError):
                subprocess.run(["taskkill", "/T", "/F", "/PID", str(pid)], capture_output=True)
        else:
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
            for stray in self._strays():
                with suppress(OSError):
                    os.kill(stray, signal.SIGKILL)

    def _strays(self) -> list[int]:
        """Children that left the process group still carry the mark, which Linux lets us see."""
        mark = f"{_MARK}={self._mark}".encode()
        strays = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if mark in (process / "environ").read_bytes():
                    strays.append(int(process.name))
        return strays
