"""Errors and questions, as plain text."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from tricover.text import tr
from tricover_gui.widgets.plain import plain_caption

Answers = Mapping[str, Callable[[], object]]


def show_error(parent: QWidget, message: str, remedies: Answers | None = None) -> None:
    _show(parent, QMessageBox.Icon.Warning, message, remedies or {}, tr("Close"))


def inform(parent: QWidget, message: str) -> None:
    _show(parent, QMessageBox.Icon.Information, message, {}, tr("Close"))


def ask(parent: QWidget, question: str, answers: Answers) -> None:
    """The first answer is the default. Cancel does nothing."""
    _show(parent, QMessageBox.Icon.Question, question, answers, tr("Cancel"))


def _show(parent: QWidget, icon: QMessageBox.Icon, text: str, answers: Answers, way_out: str) -> None:
    box = QMessageBox(icon, "TriCover", "", parent=parent.window())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    buttons = [box.addButton(plain_caption(caption), QMessageBox.ButtonRole.AcceptRole) for caption in answers]
    escape = box.addButton(way_out, QMessageBox.ButtonRole.RejectRole)
    box.setEscapeButton(escape)
    box.setDefaultButton([*buttons, escape][0])

    def answer() -> None:
        for button, act in zip(buttons, answers.values(), strict=True):
            if button is box.clickedButton():
                act()

    box.finished.connect(answer)
    box.open()
