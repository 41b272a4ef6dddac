"""The start page, which opens a file, a recent file or an example.

It is painted before the engine is loaded, so this module must import nothing slow.
"""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from tricover.examples import examples
from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover.views import type_scale
from tricover_gui.files.opening import Opener
from tricover_gui.system import preferences
from tricover_gui.system.spacing import LARGE, SMALL, space
from tricover_gui.widgets.card_button import CardButton
from tricover_gui.widgets.controls import button, heading, link_button, row_of, wrapping_label
from tricover_gui.widgets.surfaces import Card, pad

MAX_RECENT_FILES = 4
EXAMPLES_PER_ROW = 2

# In lines of text.
MAX_PAGE_WIDTH = 88
RECENT_NAME_WIDTH = 18
ICON_SIZE = 4


class StartPage(QScrollArea):
    """The user's own files are on the left, and the examples on the right."""

    def __init__(self, opener: Opener) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._create_buttons(opener)
        self._lay_out()

    def _create_buttons(self, opener: Opener) -> None:
        open_tip = tr("Open a table of past cases, or a project that you have saved (Ctrl+O).")
        self.open_button = button(tr("Open a file…"), opener.choose, open_tip, primary=True)
        self.open_button.setAutoDefault(True)

        recent_files = preferences.recent_files()[:MAX_RECENT_FILES]
        self.recent_buttons = [self._recent_file_button(opener, path) for path in recent_files]

        self.example_buttons: dict[str, CardButton] = {}
        for example in examples():
            open_example = partial(opener.open_example, example)
            self.example_buttons[example.name] = CardButton(example.title, example.hint, open_example)

    def _recent_file_button(self, opener: Opener, path: Path) -> QPushButton:
        name = self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, space(RECENT_NAME_WIDTH))
        recent_button = link_button(name, partial(opener.open, path), tip=str(path))
        recent_button.setAutoDefault(True)  # This lets Enter press it.
        return recent_button

    def _lay_out(self) -> None:
        content = QWidget()
        content.setMaximumWidth(space(MAX_PAGE_WIDTH))
        columns = QHBoxLayout(content)
        pad(columns, SMALL, gap=LARGE)
        columns.addLayout(self._files_column(), stretch=3)
        columns.addLayout(self._examples_column(), stretch=5)

        # The content sits a little above the middle.
        page = QWidget()
        self.setWidget(page)
        grid = QGridLayout(page)
        grid.addWidget(content, 1, 0)
        grid.setRowStretch(0, 2)
        grid.setRowStretch(2, 3)

    def _files_column(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(space(SMALL))
        _add_introduction(column)
        column.addSpacing(space(SMALL))
        column.addWidget(self._drop_area())
        if self.recent_buttons:
            column.addSpacing(space(SMALL))
            column.addWidget(heading(tr("Recent files")))
        for recent_button in self.recent_buttons:
            column.addLayout(row_of(recent_button, None))
        column.addStretch()
        return column

    def _drop_area(self) -> Card:
        drop_area = Card("drop")
        pad(drop_area.body, LARGE)
        note = wrapping_label(tr("You can also drop a CSV file, an Excel file or a TriCover project here."), muted=True)
        note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        drop_area.body.addLayout(row_of(None, self.open_button, None))
        drop_area.body.addWidget(note)
        return drop_area

    def _examples_column(self) -> QVBoxLayout:
        cards = QGridLayout()
        for index, card in enumerate(self.example_buttons.values()):
            row, position = divmod(index, EXAMPLES_PER_ROW)
            cards.addWidget(card, row, position)

        column = QVBoxLayout()
        column.setSpacing(space(SMALL))
        column.addWidget(heading(tr("Or try an example")))
        column.addLayout(cards)
        column.addStretch()
        return column


def _add_introduction(layout: QVBoxLayout) -> None:
    icon = QLabel()
    icon.setPixmap(QIcon(str(RESOURCES / "icon.png")).pixmap(space(ICON_SIZE)))
    layout.addLayout(row_of(icon, heading("TriCover", type_scale.TITLE), None))
    tagline = heading(tr("Decide well when mistakes differ in cost."))
    tagline.setWordWrap(True)
    layout.addWidget(tagline)
    steps = (
        tr("1. Data: open a table of past cases whose outcome you know."),
        tr("2. Costs: say what each kind of mistake costs."),
        tr("3. Results: see what to do, and what that saves."),
        tr("4. Use: decide new cases, and review the uncertain ones."),
    )
    for step in steps:
        layout.addWidget(wrapping_label(step))
