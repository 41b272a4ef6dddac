"""Waiting for a library that cannot be interrupted, while the job can still be cancelled."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from tricover import progress

Result = TypeVar("Result")


def result_of(job: Future[Result]) -> Result:
    while not wait([job], timeout=0.05).done:
        progress.advance()
    return job.result()


def aside(work: Callable[[], Result]) -> Result:
    """A cancelled job leaves the work to finish in a thread of its own."""
    return result_of(ThreadPoolExecutor(1).submit(work))
