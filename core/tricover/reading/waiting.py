"""Waiting for a library call that cannot be interrupted, in such a way that the user can still cancel the job."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from tricover import progress

Result = TypeVar("Result")

_POLL_SECONDS = 0.05  # short enough for Cancel to feel immediate


def result_of(future: Future[Result]) -> Result:
    """Wait for the future and return its result. Raise `Cancelled` if the user cancels meanwhile."""
    while not wait([future], timeout=_POLL_SECONDS).done:
        progress.advance()
    return future.result()


def run_cancellable(function: Callable[[], Result]) -> Result:
    """Call the function on another thread. If the user cancels, that thread finishes and its result is dropped."""
    executor = ThreadPoolExecutor(max_workers=1)
    return result_of(executor.submit(function))
