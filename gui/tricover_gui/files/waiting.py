"""Holding back a step, such as quitting or showing another file, until it would cut nothing short."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from tricover_gui.document.worker import Worker

Step = Callable[[], object]
LOOK_EVERY_MS = 50  # no signal says that a dialog has closed


class Waiter(QObject):
    """One step at most. It is given up if a job fails or the user cancels, so that they can see to that first."""

    def __init__(self, jobs: Worker) -> None:
        super().__init__(jobs)
        self._waiting: tuple[Callable[[], bool], Step] | None = None
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)
        jobs.busy_changed.connect(self._look)
        jobs.stopped.connect(self.give_up)

    def wait_while(self, is_held: Callable[[], bool], then: Step) -> None:
        self._waiting = is_held, then
        self._timer.start()
        self._look()

    def give_up(self) -> None:
        self._waiting = None
        self._timer.stop()

    def _look(self) -> None:
        if self._waiting is not None and not self._waiting[0]():
            step = self._waiting[1]
            self.give_up()
            step()
