"""The controls under the worklist: a button and a key for each action, a note, and the reviewer's name."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from tricover.reading.phrases import brief
from tricover.text import tr
from tricover_gui.system import preferences
from tricover_gui.widgets.controls import button, labelled, row_of, wrapping_label
from tricover_gui.widgets.plain import plain_caption, plain_tip

MAX_BUTTONS = 9  # one for each digit. More actions go into a menu.
BUTTONS_PER_ROW = 3
MAX_CAPTION_LETTERS = 18
NOTE_STRETCH = 3  # against the reviewer's name


class ReviewBar(QWidget):
    """Only tells what the reviewer does. The worklist stores it."""

    action_chosen = Signal(int)
    taken_back = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.action_buttons: list[QPushButton] = []
        self._action_titles: Sequence[str] = ()

        self.progress = wrapping_label(muted=True)
        take_back_tip = tr("Remove your decision on the selected case, or else your last one. The key is Backspace.")
        self.take_back_button = button(tr("Take back"), self.taken_back.emit, take_back_tip)
        _add_key(self.take_back_button, "Backspace")
        self.note = QLineEdit(placeholderText=tr("A note on this case (optional)"))
        self.note.setAccessibleName(tr("Note"))
        self.note.setToolTip(plain_tip(tr("Type the note first, since choosing an action moves on to the next case.")))
        self.reviewer = QLineEdit(preferences.text("reviewer") or Path.home().name)
        self.reviewer.textEdited.connect(partial(preferences.remember, "reviewer"))
        self._lay_out()

    def _lay_out(self) -> None:
        self._grid = QGridLayout()
        action_row = row_of(None)
        action_row.insertLayout(0, self._grid)
        action_row.addWidget(self.take_back_button, alignment=Qt.AlignmentFlag.AlignTop)

        reviewer_label = labelled(tr("Reviewer"), self.reviewer, tr("This name is saved with each of your decisions."))
        note_row = row_of(self.note, reviewer_label, self.reviewer)
        note_row.setStretchFactor(self.note, NOTE_STRETCH)
        note_row.setStretchFactor(self.reviewer, 1)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.progress)
        layout.addLayout(action_row)
        layout.addLayout(note_row)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def offer(self, action_titles: Sequence[str]) -> None:
        """Show a button for each of these actions."""
        if action_titles == self._action_titles:
            return
        self._action_titles = action_titles
        for old_button in self.action_buttons:
            old_button.hide()
            old_button.deleteLater()
        if len(action_titles) > MAX_BUTTONS:
            self.action_buttons = [self._menu_button(action_titles)]
        else:
            self.action_buttons = [self._action_button(action, title) for action, title in enumerate(action_titles)]
        for index, action_button in enumerate(self.action_buttons):
            self._grid.addWidget(action_button, *divmod(index, BUTTONS_PER_ROW))

    def show_note(self, note: str | None) -> None:
        """Show the selected case's note. None means that no case is selected, and nothing can be reviewed."""
        for widget in (*self.action_buttons, self.note):
            widget.setEnabled(note is not None)
        if self.note.text() != (note or ""):  # Setting the text would move the cursor.
            self.note.setText(note or "")

    def _action_button(self, action: int, title: str) -> QPushButton:
        key = str(action + 1)
        tip = tr(
            "Choose “{action}” for the selected case, and go to the next. The key is {key}.", action=title, key=key
        )
        caption = f"{key}  {brief(title, MAX_CAPTION_LETTERS)}"
        action_button = button(caption, partial(self.action_chosen.emit, action), tip)
        action_button.setAccessibleName(title)
        _add_key(action_button, key)
        return action_button

    def _menu_button(self, action_titles: Sequence[str]) -> QPushButton:
        tip = tr("List the actions. Typing the first letters of one finds it. The key is 1.")
        menu_button = button(tr("1  Choose an action"), lambda: None, tip)
        menu = QMenu(menu_button)
        for action, title in enumerate(action_titles):
            menu.addAction(plain_caption(title), partial(self.action_chosen.emit, action))
        menu_button.setMenu(menu)
        _add_key(menu_button, "1")
        return menu_button


def _add_key(target: QPushButton, key: str) -> None:
    """Let the key click the button while that is in view, unless a text is being typed.

    A button's own shortcut animates the click, and would merge two quick presses into one.
    """
    shortcut = QShortcut(QKeySequence(key), target)
    shortcut.setAutoRepeat(False)  # A key that is held must not decide a run of cases.
    shortcut.activated.connect(target.click)
