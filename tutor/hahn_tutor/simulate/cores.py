"""Numbered jobs on all cores, with the results in order and no process left behind."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from hahn_ref.protocol.process import usable_cores
from hahn_ref.text.errors import InputError

T = TypeVar("T")

MOST_WORKERS = 60  # Windows cannot wait on many more
_WAKE_SECONDS = 0.2  # on Windows, Ctrl-C does not end a wait that has no timeout


def run_jobs(
    job: Callable[[int], T], count: int, workers: int | None, progress: Callable[[int], object]
) -> list[T]:
    """job(0), job(1) and so on. The job must be picklable, and depend on its number alone."""
    workers = min(workers or usable_cores(), count, MOST_WORKERS)
    results: dict[int, T] = {}

    def keep(number: int, result: T) -> None:
        results[number] = result
        progress(1)

    if workers <= 1:
        for number in range(count):
            keep(number, job(number))
    else:
        try:
            with _started(job, workers) as pipes:
                _share_out(count, pipes, keep)
        except (EOFError, ConnectionError):
            raise InputError("a worker process died; if memory ran out, lower --jobs") from None
    return [results[number] for number in range(count)]


def _share_out(count: int, idle: list[Connection], keep: Callable[[int, Any], None]) -> None:
    """Each worker has a pipe of its own, which ends if it dies. A `Pool` would wait for ever."""
    to_do = list(reversed(range(count)))
    busy: list[Connection] = []
    while to_do or busy:
        while to_do and idle:
            busy.append(idle.pop())
            busy[-1].send(to_do.pop())
        ready = wait(busy, _WAKE_SECONDS)
        for pipe in [pipe for pipe in busy if pipe in ready]:
            number, result, fault = pipe.recv()
            if fault:
                raise RuntimeError(f"job {number} failed in a worker:\n{fault}")
            keep(number, result)
            busy.remove(pipe)
            idle.append(pipe)


@contextmanager
def _started(job: Callable[[int], object], count: int) -> Iterator[list[Connection]]:
    """A pipe to each worker. Leaving ends them, whatever they are doing."""
    spawning = multiprocessing.get_context("spawn")
    pipes = []
    with ExitStack() as ending:
        with _deaf_to_ctrl_c(), _blind_to_the_folder():
            for _ in range(count):
                ours, theirs = spawning.Pipe()
                worker = spawning.Process(target=_work, args=(job, theirs))
                with theirs:
                    worker.start()
                pipes.append(ending.enter_context(ours))
                ending.callback(worker.join)
                ending.callback(worker.kill)
        yield pipes


@contextmanager
def _blind_to_the_folder() -> Iterator[None]:
    """A worker starts as `python -c`, which would import a socket.py that lies in this folder."""
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = before  # when it is empty, Python takes it as not set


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


def _work(job: Callable[[int], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            number = pipe.recv()
            try:
                result, fault = job(number), ""
            except Exception:  # a worker that died of it would be taken for one out of memory
                result, fault = None, traceback.format_exc()
            pipe.send((number, result, fault))


def _end_with_parent() -> None:
    """A parent that is killed has no chance to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
