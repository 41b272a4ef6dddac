"""Errors and questions, as plain text."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from tricover.text import tr
from tricover_gui.widgets.plain import plain_caption

Answers = Mapping[str, Callable[[], object]]

_system_dialogs: list[None] = []  # one entry for each that is open


@contextmanager
def system_dialog() -> Iterator[None]:
    """Around a dialog that may be the system's own, and then is no widget. Jobs go on delivering behind it."""
    _system_dialogs.append(None)
    try:
        yield
    finally:
        _system_dialogs.pop()


def is_asking(window: QWidget) -> bool:
    """Whether a dialog or a menu is open, whose answer will be about what the window shows now."""
    has_dialog = any(dialog.isVisible() and dialog.isModal() for dialog in window.findChildren(QDialog))
    return has_dialog or bool(_system_dialogs) or QApplication.activePopupWidget() is not None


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
