"""Numbered jobs on all cores, with the results in order and no process left behind."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from hahn_ref.protocol.process import usable_cores

T = TypeVar("T")

MOST_WORKERS = 60  # Windows cannot wait on many more
_WAKE_SECONDS = 0.2  # on Windows, Ctrl-C does not end a wait that has no timeout


def run_jobs(
    job: Callable[[int], T], count: int, workers: int | None, progress: Callable[[int], object]
) -> list[T]:
    """job(0), job(1) and so on. The job must be picklable, and depend on its number alone."""
    results: list[T] = []
    workers = min(workers or usable_cores(), count, MOST_WORKERS)
    if workers <= 1:
        for number in range(count):
            results.append(job(number))
            progress(1)
        return results

    with _deaf_to_ctrl_c():
        pool = multiprocessing.get_context("spawn").Pool(workers, _prepare_worker)
    with pool:  # leaving it ends the workers, whatever they are doing
        pending = pool.imap(job, range(count))
        while len(results) < count:
            with suppress(multiprocessing.TimeoutError):
                results.append(pending.next(_WAKE_SECONDS))
                progress(1)
    return results


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, and so print no traceback if Ctrl-C comes while they are loading."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed has no chance to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
