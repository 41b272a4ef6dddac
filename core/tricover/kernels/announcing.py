"""Compiling the kernels, which happens once after installing: it is announced, can be cancelled, and is not timed."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from time import monotonic

from tricover.errors import Cancelled
from tricover.forking import run_in_forked_children
from tricover.progress import advance, labelled
from tricover.text import tr


class _CompilationCancelled(BaseException):
    """Leaves numba as Ctrl+C does. An Exception would be taken for a typing error, and remembered."""


class _PausableClock:
    """A clock in seconds that any thread can read, and that one thread at a time can pause."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.is_paused = False
        self._pause_start = 0.0
        self._paused_seconds = 0.0
        self._lock = Lock()

    def now(self) -> float:
        with self._lock:
            reading = self._pause_start if self.is_paused else monotonic()
            return reading - self._paused_seconds

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._lock:
            self._pause_start = monotonic()
            self.is_paused = True
        try:
            yield
        finally:
            with self._lock:
                self._paused_seconds += monotonic() - self._pause_start
                self.is_paused = False


_clock = _PausableClock()
run_in_forked_children(_clock.reset)  # another thread may have held its lock


def work_clock() -> float:
    """Return seconds like `time.monotonic`, but without those spent compiling. Estimate the time left by this clock."""
    return _clock.now()


def is_compiling() -> bool:
    """Return whether any thread is compiling a kernel."""
    return _clock.is_paused


@contextmanager
def compiling() -> Iterator[None]:
    """Surround the compiling of one kernel. It shows in the progress label, and raises `Cancelled` if the user asks."""
    label = tr("Compiling the engine for this computer (first run only)")
    try:
        with _clock.paused(), labelled(label), _without_garbage_collection():
            yield
    except _CompilationCancelled:
        raise Cancelled from None


def allow_cancelling() -> None:
    """Report progress from inside numba's compiler, which gives the user a chance to cancel."""
    try:
        advance()
    except Cancelled:
        raise _CompilationCancelled from None


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """The compiler makes millions of objects, and the cycle collector would walk them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
