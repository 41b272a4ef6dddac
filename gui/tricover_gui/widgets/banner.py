"""A tinted line of text with buttons, which informs without blocking."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from tricover_gui.widgets.controls import button, wrapping_label

# These are translucent, so that they suit both themes.
HINT_TINT = QColor(60, 140, 220, 42)
WARNING_TINT = QColor(240, 170, 20, 66)

MARGINS = QMargins(9, 4, 5, 4)
CORNER_RADIUS = 4


class Banner(QWidget):
    """A message with buttons on its right. It is hidden until it has something to say."""

    def __init__(self) -> None:
        super().__init__()
        self.label = wrapping_label()
        self._tint = HINT_TINT
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(MARGINS)
        self._layout.addWidget(self.label, stretch=1)
        self.hide()

    def add_button(self, text: str, on_clicked: Callable[[], object]) -> QPushButton:
        new_button = button(text, on_clicked)
        self._layout.addWidget(new_button)
        return new_button

    def say(self, text: str, warning: bool = False) -> None:
        """Show the text as a hint or as a warning. An empty text hides the banner."""
        self._tint = WARNING_TINT if warning else HINT_TINT
        self.label.setText(text)
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._tint)
            painter.drawRoundedRect(self.rect(), CORNER_RADIUS, CORNER_RADIUS)
