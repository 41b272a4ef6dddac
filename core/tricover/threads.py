"""A parallel map over threads, under the caller's progress and cancellation."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, Executor, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache
from typing import TypeVar

from tricover.forking import run_in_forked_children
from tricover.progress import cancel

Item = TypeVar("Item")
Result = TypeVar("Result")


def thread_count() -> int:
    """Return the number of cores that this process may use, unless TRICOVER_THREADS gives another number."""
    requested = os.environ.get("TRICOVER_THREADS", "")
    if requested.isdecimal() and int(requested) > 0:
        return int(requested)
    if hasattr(os, "sched_getaffinity"):  # on Linux, a process can be confined to some of the cores
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


_n_concurrent_jobs: ContextVar[int] = ContextVar("concurrent jobs", default=1)


@contextmanager
def among_concurrent_jobs(n_jobs: int) -> Iterator[None]:
    """Tell the work inside that it is one of so many jobs that run at once."""
    token = _n_concurrent_jobs.set(n_jobs)
    try:
        yield
    finally:
        _n_concurrent_jobs.reset(token)


def has_idle_threads() -> bool:
    """Return whether cutting this job into more pieces could put another core to work."""
    return thread_count() > _n_concurrent_jobs.get()


@cache
def _shared_pool(n_threads: int) -> Executor:
    return ThreadPoolExecutor(n_threads, thread_name_prefix="tricover")


run_in_forked_children(_shared_pool.cache_clear)  # The parent's pool would wait for threads that the child lacks.


def side_by_side(work: Callable[[Item], Result], items: Sequence[Item], pool: Executor | None = None) -> list[Result]:
    """Return [work(item) for item in items], computed on threads. An exception cancels what has not yet started.

    Work on the shared pool must not itself wait for that pool, or all of its threads could end up waiting.
    """
    if len(items) <= 1 or thread_count() == 1:
        return [work(item) for item in items]
    if pool is None:
        pool = _shared_pool(thread_count())
    # Each item runs in a copy of the caller's context, which holds the current step of `progress`.
    futures = [pool.submit(copy_context().run, work, item) for item in items]
    try:
        for future in wait(futures, return_when=FIRST_EXCEPTION).done:
            future.result()  # raises the exception, if there was one
    except KeyboardInterrupt:
        cancel()  # only the main thread gets it, and would otherwise wait for the work that has started
        raise
    finally:
        for future in futures:
            future.cancel()
    return [future.result() for future in futures]
