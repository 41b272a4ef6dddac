"""Progress and cancellation. A job runs under `watching(callback)`; the engine calls in from any depth."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Lock

Callback = Callable[[float, str], None]
"""Gets the share done and what is going on, from any thread and often. It raises `Cancelled` to stop the job."""


@dataclass
class _Job:
    callback: Callback
    done: float = 0.0
    label: str = ""
    lock: Lock = field(default_factory=Lock)


@dataclass
class _Part:
    job: _Job
    size: float
    left: float

    def take(self, share: float) -> float:
        with self.job.lock:
            amount = min(share * self.size, self.left)
            self.left -= amount
        return amount


_current: ContextVar[_Part | None] = ContextVar("progress", default=None)


@contextmanager
def watching(callback: Callback) -> Iterator[None]:
    token = _current.set(_Part(_Job(callback), 1.0, 1.0))
    try:
        yield
    finally:
        _current.reset(token)


def advance(share: float = 0.0, label: str | None = None) -> None:
    """Count `share` of the current part as done, and give the user a chance to cancel."""
    if (current := _current.get()) is None:
        return
    job, amount = current.job, current.take(share)
    with job.lock:
        job.done += amount
        job.label = job.label if label is None else label
    job.callback(min(job.done, 1.0), job.label)


@contextmanager
def part(share: float, label: str | None = None) -> Iterator[None]:
    """A step that makes up `share` of the current part. Inside it, shares count from 0 to 1 again."""
    if (parent := _current.get()) is None:
        yield
        return
    size = parent.take(share)
    token = _current.set(_Part(parent.job, size, size))
    try:
        advance(0.0, label)
        yield
        advance(1.0)
    finally:
        _current.reset(token)
