"""The real program on a pseudo-terminal, with its screen as pyte reads it."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress

import pyte

ENTER, ESCAPE, LEFT, RIGHT, DOWN = "\r", "\x1b", "\x1b[D", "\x1b[C", "\x1b[B"
PATIENCE = 60  # seconds; only a failure ever waits that long


class Terminal:
    def __init__(self, *arguments, size=(80, 24), **environment):
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._ours, self._theirs = pty.openpty()
        self._set_size(*size)
        self.modes_before = self.modes
        unset = ("NO_COLOR", "LANGUAGE", "COLUMNS", "LINES", "PYTHONIOENCODING")
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "hahn_tutor", *map(str, arguments)],
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            env={**inherited, **usual, **environment},
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def modes(self):
        return termios.tcgetattr(self._theirs)

    def press(self, *keys):
        os.write(self._ours, "".join(keys).encode())
        return self

    def shows(self, *texts):
        """Waits until all are on the screen, however they are wrapped."""
        return self.wait_until(lambda: all(text in " ".join(self.text.split()) for text in texts))

    def wait_until(self, is_so):
        deadline = time.monotonic() + PATIENCE
        while self._read() or not is_so():
            assert time.monotonic() < deadline, self.text
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)
        return self

    def exit_status(self):
        self.wait_until(lambda: self.process.poll() is not None)
        self.wait_until(lambda: True)
        return self.process.returncode

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def _read(self):
        data = b""
        if select.select([self._ours], [], [], 0.03)[0]:
            with suppress(OSError):
                data = os.read(self._ours, 65536)
        self.output += data
        self._stream.feed(data)
        return data
