"""Progress and cancellation.

A job runs under `watching(callback)`, and the engine calls `advance` from any depth, so no function has to pass the
callback on. Steps nest: `part(0.3)` takes 30% of the step around it, and inside it shares count from 0 to 1 again.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Lock

from tricover.errors import Cancelled

Callback = Callable[[float, str], None]
"""It gets the fraction done and the current label, often and from any thread. It raises `Cancelled` to stop the job."""


@dataclass
class _Job:
    callback: Callback
    fraction_done: float = 0.0
    label: str = ""
    is_cancelled: bool = False
    lock: Lock = field(default_factory=Lock)


@dataclass
class _Step:
    """A step of a job. Both amounts are fractions of the whole job."""

    job: _Job
    size: float
    remaining: float

    def claim(self, share: float) -> float:
        """Take this share of the step, or what remains of it, and return that as a fraction of the whole job."""
        with self.job.lock:
            fraction = min(share * self.size, self.remaining)
            self.remaining -= fraction
        return fraction


_current_step: ContextVar[_Step | None] = ContextVar("progress", default=None)


@contextmanager
def watching(callback: Callback) -> Iterator[None]:
    """Report the progress of whatever runs inside to `callback`."""
    token = _current_step.set(_Step(_Job(callback), size=1.0, remaining=1.0))
    try:
        yield
    finally:
        _current_step.reset(token)


def is_watched() -> bool:
    """Return whether the caller runs under `watching`."""
    return _current_step.get() is not None


def cancel() -> None:
    """Have every thread of the current job raise `Cancelled` at its next report."""
    step = _current_step.get()
    if step is not None:
        step.job.is_cancelled = True


def advance(share: float = 0.0, label: str | None = None) -> None:
    """Count `share` of the current part as done, and give the user a chance to cancel."""
    step = _current_step.get()
    if step is None:
        return
    job = step.job
    if job.is_cancelled:
        raise Cancelled
    fraction = step.claim(share)
    with job.lock:
        job.fraction_done += fraction
        if label is not None:
            job.label = label
    job.callback(min(job.fraction_done, 1.0), job.label)


@contextmanager
def labelled(label: str) -> Iterator[None]:
    """Show this label during an interruption of the job, and then the label from before it."""
    step = _current_step.get()
    if step is None:
        yield
        return
    previous_label = step.job.label
    advance(0.0, label)
    yield
    with step.job.lock:
        if step.job.label == label:  # or else another thread has moved on
            step.job.label = previous_label


def part(share: float, label: str | None = None) -> AbstractContextManager[None]:
    """Run a step that makes up `share` of the current part. When it ends, all of it counts as done."""
    parent = _current_step.get()
    if parent is None:
        return nullcontext()
    return _part_of(parent, share, label)


@contextmanager
def _part_of(parent: _Step, share: float, label: str | None) -> Iterator[None]:
    size = parent.claim(share)
    token = _current_step.set(_Step(parent.job, size=size, remaining=size))
    try:
        advance(0.0, label)
        yield
        advance(1.0)
    finally:
        _current_step.reset(token)
