"""An empty pane that invites the user to drop a file. The window itself receives the drop."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover_gui.widgets.controls import page_heading, wrapping_label
from tricover_gui.widgets.surfaces import Card, pad


class DropZone(QWidget):
    """A dashed frame around a title, a sentence and some buttons."""

    def __init__(self) -> None:
        super().__init__()
        self.title = page_heading("")
        self.hint = wrapping_label(muted=True)
        self._card = Card("drop")
        self._card.body.addStretch()
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._card.body.addWidget(label)
        self._card.body.addStretch()

        layout = QVBoxLayout(self)
        pad(layout)
        layout.addWidget(self._card)

    def hold(self, buttons: QWidget) -> None:
        """Show the buttons under the sentence."""
        position = self._card.body.indexOf(self.hint) + 1
        self._card.body.insertWidget(position, buttons, alignment=Qt.AlignmentFlag.AlignHCenter)
