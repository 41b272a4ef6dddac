"""Running jobs off the window's thread, one at a time, with progress and cancellation."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tricover.errors import Cancelled, InputError
from tricover.progress import watching
from tricover.text import tr

Result = TypeVar("Result")
PROGRESS_INTERVAL_SECONDS = 0.1  # The engine reports far more often than a progress bar needs.


@dataclass(eq=False)
class _Job:
    """The arguments of `Worker.submit`, and how far the job has got."""

    key: object
    work: Callable[[], Any]
    done: Callable[[Any], object]
    refused: Callable[[str], object] | None
    writes: bool
    is_pending: bool = True  # False once it is cancelled, or its result is being delivered
    last_report_time: float = 0.0
    last_label: str = ""


class Worker(QObject):
    """A queue of jobs with a thread of its own. Results come back on the window's thread."""

    progressed = Signal(float, str)  # the share that is done, and what is going on
    busy_changed = Signal(bool)
    refused = Signal(str)  # the message of an InputError, from a job that has no handler of its own
    stopped = Signal()  # A job has failed, or all were cancelled.
    _job_ended = Signal(object, object, object)  # the job, its result and its error

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(1, "worker")
        self._jobs: list[_Job] = []
        self._is_closed = False
        self._job_ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether any job is in the queue, even a cancelled one that has yet to stop."""
        return bool(self._jobs)

    @property
    def has_work(self) -> bool:
        """Whether any job is still to deliver its result."""
        return any(job.is_pending for job in self._jobs)

    @property
    def is_writing(self) -> bool:
        """Whether a file that the user asked for is still to be written."""
        return any(job.writes and job.is_pending for job in self._jobs)

    def has(self, key: object) -> bool:
        """Return whether a job with this key is still to deliver its result."""
        return any(job.key == key and job.is_pending for job in self._jobs)

    def submit(
        self,
        key: object,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        refused: Callable[[str], object] | None = None,
        writes: bool = False,
    ) -> None:
        """Queue a job.

        Parameters
        ----------
        key : object
            Names the job. An earlier job with the same key is cancelled, and its result is dropped.
        work : callable
            Runs on the worker's thread, so it must not touch a widget.
        done : callable
            Gets the result of `work`, on the window's thread.
        refused : callable, optional
            Gets the message if `work` raises an InputError. By default the signal `refused` does.
        writes : bool
            Marks a step towards a file that the user asked for. Quit and Open wait for such jobs.
        """
        if self._is_closed:
            return
        self.cancel(key)
        job = _Job(key, work, done, refused, writes)
        self._jobs.append(job)
        self._executor.submit(self._run, job)
        if len(self._jobs) == 1:
            self.busy_changed.emit(True)

    def cancel(self, key: object = None) -> None:
        """Cancel the jobs with this key, or all of them. A running job stops at its next report of progress."""
        for job in self._jobs:
            if key is None or job.key == key:
                job.is_pending = False
        if key is None:
            self.stopped.emit()

    def close(self) -> None:
        """Cancel all jobs, wait for the thread to end, and accept no more."""
        self._is_closed = True
        self.cancel()
        self._executor.shutdown()

    def _run(self, job: _Job) -> None:
        """Do the job's work, on the worker's thread."""
        try:
            self._report_progress(job, 0.0, "")
            with watching(partial(self._report_progress, job)):
                result = job.work()
                self._job_ended.emit(job, result, None)
        except MemoryError:
            message = tr("There is not enough memory for this. Use a sample, or fewer columns.")
            self._job_ended.emit(job, None, InputError(message))
        except Exception as error:
            self._job_ended.emit(job, None, error)

    def _report_progress(self, job: _Job, share: float, label: str) -> None:
        if not job.is_pending:
            raise Cancelled
        now = monotonic()
        if now - job.last_report_time > PROGRESS_INTERVAL_SECONDS or label != job.last_label:
            job.last_report_time = now
            job.last_label = label
            self.progressed.emit(share, label)

    def _deliver(self, job: _Job, result: object, error: Exception | None) -> None:
        """Hand over the job's result or error, on the window's thread."""
        try:
            if not job.is_pending:
                return
            job.is_pending = False  # It is over, also for whoever asks from inside `done`.
            if error is None:
                job.done(result)
            else:
                self._report_error(job, error)
        finally:
            self._jobs.remove(job)
            if not self._jobs:
                self.busy_changed.emit(False)

    def _report_error(self, job: _Job, error: Exception) -> None:
        self.stopped.emit()
        if not isinstance(error, InputError):
            raise error  # It is a fault of the program, for the exception hook to show.
        if job.refused is None:
            self.refused.emit(str(error))
        else:
            job.refused(str(error))
