"""Holding back a step, such as quitting or showing another file, until it would cut nothing short."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from tricover_gui.document.worker import Worker

Step = Callable[[], object]
POLL_INTERVAL_MS = 50  # No signal says that a dialog has closed, so the condition is polled.


class Waiter(QObject):
    """Holds back at most one step. If a job fails or is cancelled, the step is dropped so that the user can react."""

    def __init__(self, jobs: Worker) -> None:
        super().__init__(jobs)
        self._pending: tuple[Callable[[], bool], Step] | None = None
        self._timer = QTimer(self, interval=POLL_INTERVAL_MS)
        self._timer.timeout.connect(self._take_step_if_free)
        jobs.busy_changed.connect(self._take_step_if_free)
        jobs.stopped.connect(self.give_up)

    def wait_while(self, must_wait: Callable[[], bool], then: Step) -> None:
        """Call `then` as soon as `must_wait` returns False, which may be at once."""
        self._pending = (must_wait, then)
        self._timer.start()
        self._take_step_if_free()

    def give_up(self) -> None:
        self._pending = None
        self._timer.stop()

    def _take_step_if_free(self) -> None:
        if self._pending is None:
            return
        must_wait, step = self._pending
        if not must_wait():
            self.give_up()
            step()
