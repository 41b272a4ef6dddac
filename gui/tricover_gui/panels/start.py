"""The start page, which opens a file, a recent file or an example.

It is painted before the engine is loaded, so this module must import nothing slow.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCommandLinkButton, QFrame, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from tricover.examples import examples
from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover_gui.files.opening import Opener
from tricover_gui.system import preferences
from tricover_gui.system.theme import text_scale
from tricover_gui.widgets.controls import button, heading, row_of, wrapping_label
from tricover_gui.widgets.plain import plain_caption

MAX_RECENT_FILES = 4

# Sizes in pixels.
COLUMN_WIDTH = 460
COLUMN_GAP = 56
CARD_TEXT_WIDTH = 340
ICON_SIZE = 56
OPEN_BUTTON_SIZE = QSize(170, 38)

MAX_COLUMN_SCALE = 1.35  # The columns widen with the text size, but only as far as both still fit on a laptop.
TITLE_FONT_SCALE = 2.6
HEADING_FONT_SCALE = 1.2
CARD_STYLE = """
QCommandLinkButton { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; }
QCommandLinkButton:hover, QCommandLinkButton:focus { border: 2px solid palette(highlight); }
"""


class StartPage(QScrollArea):
    """The user's own files are on the left, and the examples on the right."""

    def __init__(self, opener: Opener) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._create_buttons(opener)
        self._lay_out()

    def _create_buttons(self, opener: Opener) -> None:
        self.open_button = button(tr("Open a file…"), opener.choose, primary=True)
        self.open_button.setAutoDefault(True)
        self.open_button.setMinimumSize(OPEN_BUTTON_SIZE)

        recent_files = preferences.recent_files()[:MAX_RECENT_FILES]
        self.recent_buttons = [self._recent_file_card(opener, path) for path in recent_files]

        self.example_buttons: dict[str, QCommandLinkButton] = {}
        for example in examples():
            open_example = partial(opener.open_example, example)
            self.example_buttons[example.name] = _card(example.title, example.hint, open_example)

    def _recent_file_card(self, opener: Opener, path: Path) -> QCommandLinkButton:
        return _card(self._elided(path.name), self._elided(str(path.parent)), partial(opener.open, path))

    def _elided(self, text: str) -> str:
        return self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, CARD_TEXT_WIDTH)

    def _lay_out(self) -> None:
        page = QWidget()
        self.setWidget(page)
        columns = QHBoxLayout()
        columns.addStretch()
        columns.addWidget(self._files_column())
        columns.addSpacing(COLUMN_GAP)
        columns.addWidget(self._examples_column())
        columns.addStretch()

        # The content sits a little above the middle.
        layout = QVBoxLayout(page)
        layout.addStretch(2)
        layout.addLayout(columns)
        layout.addStretch(3)

    def _files_column(self) -> QWidget:
        column = _empty_column()
        layout = QVBoxLayout(column)
        _add_introduction(layout)
        layout.addSpacing(14)
        layout.addLayout(row_of(self.open_button, None))
        layout.addWidget(wrapping_label(tr("Or drop one here: CSV, Excel or a TriCover project."), muted=True))
        if self.recent_buttons:
            _add_cards(layout, tr("Recent files"), self.recent_buttons)
        layout.addStretch()
        return column

    def _examples_column(self) -> QWidget:
        column = _empty_column()
        layout = QVBoxLayout(column)
        _add_cards(layout, tr("Or try an example"), list(self.example_buttons.values()))
        layout.addStretch()
        return column


def _empty_column() -> QWidget:
    column = QWidget()
    scale = min(text_scale(), MAX_COLUMN_SCALE)
    column.setFixedWidth(round(COLUMN_WIDTH * scale))
    return column


def _add_introduction(layout: QVBoxLayout) -> None:
    icon = QLabel()
    icon.setPixmap(QIcon(str(RESOURCES / "icon.png")).pixmap(ICON_SIZE))
    layout.addLayout(row_of(icon, heading("TriCover", TITLE_FONT_SCALE), None))
    layout.addWidget(heading(tr("Decide well when mistakes differ in cost."), HEADING_FONT_SCALE))
    layout.addSpacing(8)
    layout.addWidget(wrapping_label(tr("1. Open a table of past cases whose outcome you know.")))
    layout.addWidget(wrapping_label(tr("2. Confirm the target, and say what each mistake costs.")))
    layout.addWidget(wrapping_label(tr("3. Press Run to see which method loses least, and why.")))


def _add_cards(layout: QVBoxLayout, title: str, cards: list[QCommandLinkButton]) -> None:
    layout.addSpacing(18)
    layout.addWidget(heading(title, HEADING_FONT_SCALE))
    for card in cards:
        layout.addWidget(card)


def _card(title: str, detail: str, pressed: Callable[[], object]) -> QCommandLinkButton:
    """Return a framed button with a title above a line of detail."""
    card = QCommandLinkButton(plain_caption(title), plain_caption(detail))
    card.setIcon(QIcon())
    card.setStyleSheet(CARD_STYLE)
    card.setAutoDefault(True)  # This lets Enter press it.
    card.setCursor(Qt.CursorShape.PointingHandCursor)
    card.clicked.connect(lambda: pressed())
    return card
