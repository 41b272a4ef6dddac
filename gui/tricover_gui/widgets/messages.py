"""Errors and questions, as plain text."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from tricover.text import tr
from tricover_gui.widgets.plain import plain_caption

Answers = Mapping[str, Callable[[], object]]  # each button's caption, and what it does

_open_system_dialogs = 0


@contextmanager
def system_dialog() -> Iterator[None]:
    """Tell `is_asking` that a dialog is open. The system's own dialogs are no widgets, so Qt could not find them."""
    global _open_system_dialogs
    _open_system_dialogs += 1
    try:
        yield
    finally:
        _open_system_dialogs -= 1


def is_asking(window: QWidget) -> bool:
    """Return whether a dialog or a menu is open, whose answer will be about what the window shows now."""
    has_dialog = any(dialog.isVisible() and dialog.isModal() for dialog in window.findChildren(QDialog))
    has_menu = QApplication.activePopupWidget() is not None
    return has_dialog or has_menu or _open_system_dialogs > 0


def show_error(parent: QWidget, message: str, remedies: Answers | None = None) -> None:
    """Show an error, with a button for each remedy."""
    _open_message_box(parent, QMessageBox.Icon.Warning, message, remedies or {}, tr("Close"))


def inform(parent: QWidget, message: str) -> None:
    _open_message_box(parent, QMessageBox.Icon.Information, message, {}, tr("Close"))


def ask(parent: QWidget, question: str, answers: Answers) -> None:
    """Ask a question, with a button for each answer. The first is the default, and Cancel does nothing."""
    _open_message_box(parent, QMessageBox.Icon.Question, question, answers, tr("Cancel"))


def _open_message_box(
    parent: QWidget, icon: QMessageBox.Icon, text: str, answers: Answers, dismiss_caption: str
) -> None:
    """Open the box and return at once. The chosen answer's function is called when the box closes."""
    box = QMessageBox(icon, "TriCover", "", parent=parent.window())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    answer_buttons = [box.addButton(plain_caption(caption), QMessageBox.ButtonRole.AcceptRole) for caption in answers]
    dismiss_button = box.addButton(dismiss_caption, QMessageBox.ButtonRole.RejectRole)
    box.setEscapeButton(dismiss_button)
    box.setDefaultButton(answer_buttons[0] if answer_buttons else dismiss_button)

    def call_chosen_answer() -> None:
        for answer_button, on_chosen in zip(answer_buttons, answers.values(), strict=True):
            if answer_button is box.clickedButton():
                on_chosen()

    box.finished.connect(call_chosen_answer)
    box.open()
