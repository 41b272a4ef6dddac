"""An empty pane that invites the user to drop a file. The window itself receives the drop."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover_gui.widgets.controls import heading, wrapping_label

TITLE_SCALE = 1.4

# In pixels.
FRAME_INSET = 12
FRAME_WIDTH = 1.5
CORNER_RADIUS = 10


class DropZone(QWidget):
    """A dashed frame around a title, a sentence and some buttons."""

    def __init__(self) -> None:
        super().__init__()
        self.title = heading("", TITLE_SCALE)
        self.hint = wrapping_label(muted=True)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(*[3 * FRAME_INSET] * 4)
        self._layout.setSpacing(FRAME_INSET)
        self._layout.addStretch()
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._layout.addWidget(label)
        self._layout.addStretch()

    def hold(self, buttons: QWidget) -> None:
        """Show the buttons under the sentence."""
        position = self._layout.indexOf(self.hint) + 1
        self._layout.insertWidget(position, buttons, alignment=Qt.AlignmentFlag.AlignHCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.rect().adjusted(FRAME_INSET, FRAME_INSET, -FRAME_INSET, -FRAME_INSET)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().placeholderText(), FRAME_WIDTH, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(frame, CORNER_RADIUS, CORNER_RADIUS)
