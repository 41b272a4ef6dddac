"""The base class of every dialog.

Dialogs are shown with `open`, never with `exec`. A nested event loop would let one job end inside another's handler.
"""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from tricover.text import tr
from tricover_gui.widgets.controls import button
from tricover_gui.widgets.surfaces import pad


class Dialog(QDialog):
    """A dialog with a `body` layout for its content, above a row of buttons. It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self._buttons = QDialogButtonBox()
        layout = QVBoxLayout(self)
        pad(layout)
        layout.addLayout(self.body, stretch=1)
        layout.addWidget(self._buttons)

    def add_button(
        self,
        text: str,
        pressed: Callable[[], object],
        role: QDialogButtonBox.ButtonRole = QDialogButtonBox.ButtonRole.ActionRole,
    ) -> QPushButton:
        new_button = button(text, pressed)
        self._buttons.addButton(new_button, role)
        return new_button

    def add_close_button(self) -> None:
        self.add_button(tr("Close"), self.reject, QDialogButtonBox.ButtonRole.RejectRole)

    def add_accept_button(self, text: str) -> QPushButton:
        """Add the default button, with Cancel beside it. Call this last, so that both come last in the tab order."""
        accept_button = self.add_button(text, self.accept, QDialogButtonBox.ButtonRole.AcceptRole)
        accept_button.setDefault(True)
        self.add_button(tr("Cancel"), self.reject, QDialogButtonBox.ButtonRole.RejectRole)
        return accept_button
