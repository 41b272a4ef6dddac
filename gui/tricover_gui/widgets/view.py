"""The base of every view of the results."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tricover_gui.document.document import Document


class View(QWidget):
    """Calls `refresh` after any of the signals, but only once it can be seen, so that hidden tabs cost nothing."""

    def __init__(self, document: Document, *signals: SignalInstance) -> None:
        super().__init__()
        self.document = document
        self._is_stale = True
        for signal in signals:
            signal.connect(self.invalidate)

    def refresh(self) -> None:
        """Bring the view up to date with the document."""
        raise NotImplementedError

    def invalidate(self) -> None:
        """Refresh now if the view is visible, and otherwise when it is next shown."""
        if self.isVisible():
            self._is_stale = False
            self.refresh()
        else:
            self._is_stale = True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_stale:
            self.invalidate()
