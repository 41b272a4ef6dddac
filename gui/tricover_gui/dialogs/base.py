"""The frame of every dialog. Dialogs are shown with `open`, never `exec`, so no job ends inside another's handler."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from tricover.text import tr
from tricover_gui.widgets.controls import button


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self._buttons = QDialogButtonBox()
        layout = QVBoxLayout(self)
        layout.addLayout(self.body, 1)
        layout.addWidget(self._buttons)

    def add_button(
        self,
        text: str,
        pressed: Callable[[], object],
        role: QDialogButtonBox.ButtonRole = QDialogButtonBox.ButtonRole.ActionRole,
    ) -> QPushButton:
        self._buttons.addButton(made := button(text, pressed), role)
        return made

    def add_close_button(self) -> None:
        self.add_button(tr("Close"), self.reject, QDialogButtonBox.ButtonRole.RejectRole)

    def add_accept_button(self, text: str) -> QPushButton:
        """With Cancel beside it. Call it last, so that the buttons come last in the tab order."""
        accept = self.add_button(text, self.accept, QDialogButtonBox.ButtonRole.AcceptRole)
        accept.setDefault(True)
        self.add_button(tr("Cancel"), self.reject, QDialogButtonBox.ButtonRole.RejectRole)
        return accept
