"""A tinted line of text with buttons, which informs without blocking."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from tricover_gui.widgets.controls import button, wrapping_label

# Translucent, so that they suit both themes.
HINT_TINT = QColor(60, 140, 220, 42)
WARNING_TINT = QColor(240, 170, 20, 66)


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.label = wrapping_label()
        self._tint = HINT_TINT
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(9, 4, 5, 4)
        self._row.addWidget(self.label, 1)
        self.hide()

    def add_button(self, text: str, pressed: Callable[[], object]) -> QPushButton:
        self._row.addWidget(made := button(text, pressed))
        return made

    def say(self, text: str, warning: bool = False) -> None:
        """With no text it hides."""
        self._tint = WARNING_TINT if warning else HINT_TINT
        self.label.setText(text)
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._tint)
            painter.drawRoundedRect(self.rect(), 4, 4)
