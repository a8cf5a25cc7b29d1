"""Long work goes in slices, so that it needs no thread and can be left at any moment.

A piece of `Work` is a generator that yields between its slices and returns its result.
"""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, Generic, TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]


def at_once(result: T) -> Work[T]:
    """Returns the result as work that has nothing left to do."""
    yield from ()
    return result


def finished(work: Work[T]) -> T:
    """Does all the work now, for a caller that has nothing else to attend to."""
    job = Job(work)
    while not job.is_done:
        job.step()
    return job.result


class Job(Generic[T]):
    """A job is work that has been begun. Whoever wants its result may carry it on."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.is_done = False

    def step(self) -> None:
        try:
            next(self._work)
        except StopIteration as end:
            self.result, self.is_done = end.value, True

    def rest(self) -> Work[T]:
        while not self.is_done:
            self.step()
            yield
        return self.result


class Worker:
    """The worker holds the jobs that are wanted. It works only when it is stepped."""

    def __init__(self, seconds: float = 0.02) -> None:
        self._seconds = seconds  # that a step lasts, to the end of the slice that it is in
        self._jobs: list[Job[Any]] = []

    @contextmanager
    def doing(self, work: Work[T]) -> Iterator[Job[T]]:
        """The work goes before all that was begun earlier, and is dropped when the block ends."""
        self._jobs.append(job := Job(work))
        try:
            yield job
        finally:
            self._jobs.remove(job)

    @property
    def is_busy(self) -> bool:
        return not all(job.is_done for job in self._jobs)

    def step(self) -> None:
        """Carries the latest unfinished job on for a moment."""
        end = monotonic() + self._seconds
        job = next((job for job in reversed(self._jobs) if not job.is_done), None)
        while job and not job.is_done:
            job.step()
            if monotonic() >= end:
                break
