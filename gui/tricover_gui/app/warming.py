"""Compiling the engine's kernels while the user is still choosing a file, unless set-up has done so."""

from PySide6.QtCore import QObject

from tricover_gui.document.document import Document
from tricover_gui.document.worker import Worker
from tricover_gui.system.interpreter import load_engine


class BackgroundWarmUp(QObject):
    """Stops whenever a job of the user's runs, and starts again after it. What has been compiled stays compiled."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.worker = Worker(self)
        self.is_done = False
        document.jobs.busy_changed.connect(self.follow_jobs)

    def follow_jobs(self, is_job_running: bool) -> None:
        if is_job_running:
            self.worker.cancel()
        elif not self.is_done:
            self.worker.submit("warm up", _warm_up, done=self._finish, refused=self._finish)

    def _finish(self, _outcome: object) -> None:
        self.is_done = True


def _warm_up() -> None:
    load_engine()  # It takes the import lock, so it comes before any other import from the engine.
    from tricover.warm_up import warm_up

    warm_up()
