"""A command whose two workers say that they have started, and then stay busy."""

import os
import signal
import sys
import time
from pathlib import Path

from hahn_ref.cli.console import guarded
from hahn_tutor.simulate.cores import run_jobs


def job(number):
    Path(f"{os.getpid()}.started").touch()
    time.sleep(120)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts deaf to it
    sys.exit(guarded("busy", lambda: len(run_jobs(job, 2, 2, lambda _: None))))
