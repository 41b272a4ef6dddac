"""Runs jobs off the window's thread, one at a time, with progress and cancellation."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tricover.errors import Cancelled, InputError
from tricover.progress import watching
from tricover.text import tr

Result = TypeVar("Result")
REPORT_EVERY = 0.1  # seconds


@dataclass(eq=False)
class _Request:
    key: object
    work: Callable[[], Any]
    done: Callable[[Any], object]
    refused: Callable[[str], object] | None
    writes: bool
    cancelled: bool = False
    reported: float = 0.0
    label: str = ""


class Worker(QObject):
    """`work` must not touch a widget. A new request with the same key cancels the old one and drops its result."""

    progressed = Signal(float, str)  # the share done, and what is going on
    busy_changed = Signal(bool)
    refused = Signal(str)  # an InputError that the request did not handle itself
    stopped = Signal()  # a request has failed, or all were cancelled
    _ended = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "worker")
        self._requests: list[_Request] = []
        self._closed = False
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._requests)

    @property
    def has_work(self) -> bool:
        """Unlike `busy`, false as soon as the last request is cancelled or is delivering its result."""
        return any(not request.cancelled for request in self._requests)

    @property
    def is_writing(self) -> bool:
        return any(request.writes and not request.cancelled for request in self._requests)

    def has(self, key: object) -> bool:
        """Whether a request with this key is still to deliver its result."""
        return any(request.key == key and not request.cancelled for request in self._requests)

    def submit(
        self,
        key: object,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        refused: Callable[[str], object] | None = None,
        writes: bool = False,
    ) -> None:
        """`writes` marks a step towards a file that the user asked for. Quit and Open wait for those."""
        if self._closed:
            return
        self.cancel(key)
        self._requests.append(request := _Request(key, work, done, refused, writes))
        self._pool.submit(self._run, request)
        if len(self._requests) == 1:
            self.busy_changed.emit(True)

    def cancel(self, key: object = None) -> None:
        """Cancel the requests with this key, or all of them."""
        for request in self._requests:
            request.cancelled |= key is None or request.key == key
        if key is None:
            self.stopped.emit()

    def close(self) -> None:
        self._closed = True
        self.cancel()
        self._pool.shutdown()

    def _run(self, request: _Request) -> None:
        def report(share: float, label: str) -> None:
            if request.cancelled:
                raise Cancelled
            if monotonic() - request.reported > REPORT_EVERY or label != request.label:
                request.reported, request.label = monotonic(), label
                self.progressed.emit(share, label)

        try:
            report(0.0, "")
            with watching(report):
                self._ended.emit(request, request.work(), None)
        except MemoryError:
            message = tr("There is not enough memory for this. Use a sample, or fewer columns.")
            self._ended.emit(request, None, InputError(message))
        except Exception as error:
            self._ended.emit(request, None, error)

    def _deliver(self, request: _Request, result: object, error: Exception | None) -> None:
        try:
            if request.cancelled:
                return
            request.cancelled = True  # it is over, also for whoever asks from inside `done`
            if error is None:
                request.done(result)
                return
            self.stopped.emit()
            if not isinstance(error, InputError):
                raise error  # a fault, for the exception hook
            (request.refused or self.refused.emit)(str(error))
        finally:
            self._requests.remove(request)
            if not self._requests:
                self.busy_changed.emit(False)
