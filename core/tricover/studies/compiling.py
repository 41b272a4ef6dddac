"""Compiling the kernels, which happens once after installing: it is announced, can be cancelled, and is not timed.

numba compiles a kernel on its first call. Listeners to numba's events stop a clock meanwhile, and report progress.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Lock
from time import monotonic

from tricover.errors import Cancelled
from tricover.forking import run_in_forked_children
from tricover.progress import advance
from tricover.text import tr

_is_announcing = ContextVar("is_announcing", default=False)


class _CompilationCancelled(BaseException):
    """Leaves numba as Ctrl+C does. An Exception would be taken for a typing error, and remembered."""


class _PausableClock:
    """A clock in seconds that any thread can pause. Pauses nest, since a kernel compiles those that it calls."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._n_open_pauses = 0
        self._pause_start = 0.0
        self._paused_seconds = 0.0
        self._lock = Lock()

    @property
    def is_paused(self) -> bool:
        return self._n_open_pauses > 0

    def now(self) -> float:
        with self._lock:
            reading = self._pause_start if self.is_paused else monotonic()
            return reading - self._paused_seconds

    def pause(self) -> None:
        with self._lock:
            if not self.is_paused:
                self._pause_start = monotonic()
            self._n_open_pauses += 1

    def resume(self) -> None:
        with self._lock:
            if not self.is_paused:
                return  # the compilation began before the listeners were registered
            self._n_open_pauses -= 1
            if self._n_open_pauses == 0:
                self._paused_seconds += monotonic() - self._pause_start


_clock = _PausableClock()
run_in_forked_children(_clock.reset)  # another thread may have held its lock


def work_clock() -> float:
    """Return seconds like `time.monotonic`, but without those spent compiling. Estimate the time left by this clock."""
    return _clock.now()


def is_compiling() -> bool:
    """Return whether any thread is compiling a kernel."""
    return _clock.is_paused


@contextmanager
def announcing_compilation() -> Iterator[None]:
    """Within this block, compiling a kernel shows in the progress label, and raises `Cancelled` if the user asks."""
    _register_listeners()
    token = _is_announcing.set(True)
    try:
        yield
    except _CompilationCancelled:
        raise Cancelled from None
    finally:
        _is_announcing.reset(token)


def _announce() -> None:
    if _is_announcing.get() and is_compiling():
        try:
            advance(0.0, tr("Compiling the engine for this computer (first run only)"))
        except Cancelled:
            raise _CompilationCancelled from None


@cache  # so that it happens once
def _register_listeners() -> None:
    from numba.core import event  # not at the top: the start page reads the clock, and numba is slow to import

    class ClockPauser(event.Listener):  # type: ignore[misc]
        def on_start(self, _event: object) -> None:
            _clock.pause()

        def on_end(self, _event: object) -> None:
            _clock.resume()

    class Announcer(event.Listener):  # type: ignore[misc]
        def on_start(self, _event: object) -> None:
            _announce()

        def on_end(self, _event: object) -> None:
            pass

    event.register("numba:compile", ClockPauser())
    event.register("numba:run_pass", Announcer())  # a kernel takes dozens of passes, and can stop before any
