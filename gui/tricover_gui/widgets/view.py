"""The base of every view of the results."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tricover_gui.document.document import Document


class View(QWidget):
    """Calls `refresh` after any of the signals, but only once it can be seen, so hidden tabs cost nothing."""

    def __init__(self, document: Document, *signals: SignalInstance) -> None:
        super().__init__()
        self.document = document
        self._stale = True
        for signal in signals:
            signal.connect(self.invalidate)

    def refresh(self) -> None:
        raise NotImplementedError

    def invalidate(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.invalidate()
