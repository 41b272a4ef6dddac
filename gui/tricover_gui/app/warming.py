"""Compiles the engine while the user is still choosing a file, unless set-up has done so."""

from PySide6.QtCore import QObject

from tricover_gui.document.document import Document
from tricover_gui.document.worker import Worker
from tricover_gui.system.interpreter import load_engine


class Warming(QObject):
    """It gives way to whatever the user starts, and then goes on. What was compiled until then stays compiled."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.worker = Worker(self)
        self.is_done = False
        document.jobs.busy_changed.connect(self.follow)

    def follow(self, is_user_waiting: bool) -> None:
        if is_user_waiting:
            self.worker.cancel()
        elif not self.is_done:
            self.worker.submit("warm up", _warm_up, self._finish, self._finish)

    def _finish(self, _outcome: object) -> None:
        self.is_done = True


def _warm_up() -> None:
    load_engine()
    from tricover.warm_up import warm_up

    warm_up()
