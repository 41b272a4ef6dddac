"""Running pieces of work side by side, under the caller's progress and cancellation."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Executor, ThreadPoolExecutor, wait
from contextvars import copy_context
from functools import cache
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def thread_count() -> int:
    """The cores that this process may use, unless TRICOVER_THREADS says otherwise."""
    chosen = os.environ.get("TRICOVER_THREADS", "")
    if chosen.isdecimal() and int(chosen) > 0:
        return int(chosen)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _shared_pool(threads: int) -> Executor:
    return ThreadPoolExecutor(threads, "tricover")


def side_by_side(work: Callable[[Item], Result], items: Sequence[Item], pool: Executor | None = None) -> list[Result]:
    """`work` on each item, in order. Work on the shared pool must not itself wait for that pool."""
    if len(items) <= 1 or (threads := thread_count()) == 1:
        return [work(item) for item in items]
    futures = [(pool or _shared_pool(threads)).submit(copy_context().run, work, item) for item in items]
    try:
        for future in wait(futures, return_when=FIRST_EXCEPTION).done:
            future.result()
    finally:
        for future in futures:
            future.cancel()
    return [future.result() for future in futures]
