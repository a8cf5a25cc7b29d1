"""Numbered jobs run on all cores, with the results in order and no process left behind."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from multiprocessing.connection import Connection
from typing import TypeVar

from hahn_ref.protocol.process import usable_cores
from hahn_ref.text.errors import InputError

T = TypeVar("T")

MOST_WORKERS = 60  # Windows cannot wait on many more
_JOBS_AHEAD = 1_000  # so that a long job holds up no worker, and a long list takes no memory
_WAKE_SECONDS = 0.2  # on Windows, Ctrl-C does not end a wait that has no timeout
_ENVIRONMENT = {
    # A worker starts as `python -c`, which would import a socket.py that lies in this folder.
    "PYTHONSAFEPATH": "1",
    # After a kill, Python tidies up the pool's semaphores, and need not complain of them.
    "PYTHONWARNINGS": "ignore:resource_tracker",
}


def run_jobs(
    job: Callable[[int], T], count: int, workers: int | None, progress: Callable[[int], object]
) -> list[T]:
    """The results are job(0), job(1) and so on. A job must be picklable, and keep no state."""
    workers = min(workers or usable_cores(), count, MOST_WORKERS)
    results = []
    in_order = _pooled(job, count, workers) if workers > 1 else (job(n) for n in range(count))
    with closing(in_order):
        for result in in_order:
            results.append(result)
            progress(1)
    return results


def _pooled(job: Callable[[int], T], count: int, workers: int) -> Generator[T, None, None]:
    """The workers end once the lifeline is closed, which even a kill of this process does."""
    spawning, numbers = multiprocessing.get_context("spawn"), iter(range(count))
    their_end, lifeline = spawning.Pipe(duplex=False)
    with _as_workers_start():
        pool = ProcessPoolExecutor(workers, spawning, _hold_on_to, (their_end,))
    with pool, lifeline, their_end:
        try:
            with _as_workers_start():
                ahead = deque(pool.submit(job, number) for number in islice(numbers, _JOBS_AHEAD))
            while ahead:
                if wait([ahead[0]], _WAKE_SECONDS).done:
                    yield ahead.popleft().result()
                    ahead.extend(pool.submit(job, number) for number in islice(numbers, 1))
        except BrokenExecutor:
            raise InputError("a worker process died; if memory ran out, lower --jobs") from None


@contextmanager
def _as_workers_start() -> Iterator[None]:
    """Workers inherit the environment, and a deafness to Ctrl-C that spares us their tracebacks."""
    with ExitStack() as undoing:
        for name, value in _ENVIRONMENT.items():
            # Python takes an empty one as not set.
            undoing.callback(os.environ.update, {name: os.environ.get(name, "")})
            os.environ[name] = value
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            undoing.callback(signal.signal, signal.SIGINT, handler)
        yield


def _hold_on_to(lifeline: Connection) -> None:
    def end_with_it() -> None:
        multiprocessing.connection.wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    threading.Thread(target=end_with_it, daemon=True).start()
