"""On Windows a process tree is a job object, which the system ends once its handle is closed."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Sequence
from ctypes import wintypes
from pathlib import Path

from hahn_ref.text.safe import command_line

assert sys.platform == "win32"

_BATCH = (".bat", ".cmd")
_STARTABLE = (".com", ".exe", *_BATCH)

_CREATE_SUSPENDED = 0x4
_EXTENDED_LIMITS = 9
_KILL_ON_JOB_CLOSE = 0x2000

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = wintypes.HANDLE


class _Limits(ctypes.Structure):
    """This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("sizes", ctypes.c_size_t * 4),
        ("classes", wintypes.DWORD * 2),
        ("counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class WindowsJob:
    def __init__(self, command: Sequence[str]) -> None:
        self.root = subprocess.Popen(
            _startable(command),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # It starts no child before it is in the job, and Ctrl-C reaches the runner alone.
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,
        )
        handle = wintypes.HANDLE(self.root._handle)  # type: ignore[attr-defined]
        self._job: wintypes.HANDLE | None = _job_with(handle)
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)

    def end_all(self) -> None:
        if self._job:
            _kernel.CloseHandle(self._job)
            self._job = None


def _job_with(process: wintypes.HANDLE) -> wintypes.HANDLE:
    job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
    limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
    _kernel.SetInformationJobObject(
        job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    _kernel.AssignProcessToJobObject(job, process)
    return job


def _startable(command: Sequence[str]) -> list[str] | str:
    words = [_program(command[0]), *command[1:]]
    # Windows hands these to cmd.exe, for which & and the like must be quoted.
    return command_line(words) if words[0].lower().endswith(_BATCH) else words


def _program(name: str) -> str:
    """The program is found as by cmd.exe. `which` may give a Unix script, or a node.js."""
    folders = ["."] if "/" in name or "\\" in name else [".", *os.get_exec_path()]
    endings = [""] if name.lower().endswith(_STARTABLE) else _STARTABLE
    paths = (Path(folder, name + ending) for folder in folders for ending in endings)
    return next((str(path.absolute()) for path in paths if os.path.isfile(path)), name)  # noqa: PTH113
