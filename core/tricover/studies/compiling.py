"""Compiling the kernels, which happens once after installing: it is announced, can be cancelled, and is not timed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Lock
from time import monotonic

from tricover.errors import Cancelled
from tricover.progress import advance
from tricover.text import tr

_is_announced = ContextVar("announced", default=False)


class _Interrupt(BaseException):
    """Leaves numba as Ctrl+C does. An Exception would be taken for a typing error, and remembered."""


class _WorkClock:
    """Seconds that stand still while a kernel is compiled, on whichever thread."""

    def __init__(self) -> None:
        self.depth = 0  # a kernel compiles those that it calls
        self._stopped_at = self._skipped = 0.0
        self._lock = Lock()

    def now(self) -> float:
        with self._lock:
            return (self._stopped_at if self.depth else monotonic()) - self._skipped

    def stop(self) -> None:
        with self._lock:
            if not self.depth:
                self._stopped_at = monotonic()
            self.depth += 1

    def go_on(self) -> None:
        with self._lock:
            if self.depth == 1:
                self._skipped += monotonic() - self._stopped_at
            self.depth = max(self.depth - 1, 0)


_clock = _WorkClock()


def work_clock() -> float:
    """Like `time.monotonic`, without the time spent compiling. Estimate the time left by this one."""
    return _clock.now()


def is_compiling() -> bool:
    return _clock.depth > 0


@contextmanager
def announcing_compilation() -> Iterator[None]:
    _listen()
    token = _is_announced.set(True)
    try:
        yield
    except _Interrupt:
        raise Cancelled from None
    finally:
        _is_announced.reset(token)


def _announce() -> None:
    if _is_announced.get() and is_compiling():
        try:
            advance(0.0, tr("Compiling the engine for this computer (first run only)"))
        except Cancelled:
            raise _Interrupt from None


@cache
def _listen() -> None:
    from numba.core import event  # not at the top: the start page reads the clock, and numba is slow to import

    class Timer(event.Listener):  # type: ignore[misc]
        def on_start(self, _event: object) -> None:
            _clock.stop()

        def on_end(self, _event: object) -> None:
            _clock.go_on()

    class Announcer(event.Listener):  # type: ignore[misc]
        def on_start(self, _event: object) -> None:
            _announce()

        def on_end(self, _event: object) -> None:
            pass

    event.register("numba:compile", Timer())
    event.register("numba:run_pass", Announcer())  # a kernel takes dozens of passes, and can stop before any
