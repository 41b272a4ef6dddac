"""The start page: open a file, a recent one, or an example."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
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

COLUMN_WIDTH = 460
RECENT_SHOWN = 4
CARD_STYLE = """
QCommandLinkButton { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; }
QCommandLinkButton:hover, QCommandLinkButton:focus { border: 2px solid palette(highlight); }
"""


class StartPage(QScrollArea):
    def __init__(self, files: Opener) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.open_button = button(tr("Open a file…"), files.choose, primary=True)
        self.open_button.setAutoDefault(True)
        self.open_button.setMinimumSize(170, 38)
        self.recent_buttons = [
            self._link(path.name, str(path.parent), partial(files.open, path), elide=True)
            for path in preferences.recent_files()[:RECENT_SHOWN]
        ]
        self.example_buttons = {
            example.name: self._link(example.title, example.hint, partial(files.open_example, example))
            for example in examples()
        }
        self.setWidget(page := QWidget())
        columns = QHBoxLayout()
        columns.addStretch()
        columns.addWidget(self._own_files())
        columns.addSpacing(56)
        columns.addWidget(self._examples())
        columns.addStretch()
        layout = QVBoxLayout(page)
        layout.addStretch(2)
        layout.addLayout(columns)
        layout.addStretch(3)

    def _own_files(self) -> QWidget:
        column, layout = _column()
        icon = QLabel()
        icon.setPixmap(QIcon(str(RESOURCES / "icon.png")).pixmap(56))
        layout.addLayout(row_of(icon, heading("TriCover", 2.6), None))
        layout.addWidget(heading(tr("Decide well when mistakes differ in cost."), 1.2))
        steps = (
            tr("1. Open a table of past cases whose outcome you know."),
            tr("2. Confirm the target, and say what each mistake costs."),
            tr("3. Press Run to see which method loses least, and why."),
        )
        layout.addSpacing(8)
        for step in steps:
            layout.addWidget(wrapping_label(step))
        layout.addSpacing(14)
        layout.addLayout(row_of(self.open_button, None))
        layout.addWidget(wrapping_label(tr("Or drop one here: CSV, Excel or a TriCover project."), muted=True))
        if self.recent_buttons:
            layout.addSpacing(18)
            layout.addWidget(heading(tr("Recent files"), 1.2))
        for link in self.recent_buttons:
            layout.addWidget(link)
        layout.addStretch()
        return column

    def _examples(self) -> QWidget:
        column, layout = _column()
        layout.addSpacing(18)
        layout.addWidget(heading(tr("Or try an example"), 1.2))
        for link in self.example_buttons.values():
            layout.addWidget(link)
        layout.addStretch()
        return column

    def _link(self, title: str, detail: str, pressed: Callable[[], object], elide: bool = False) -> QCommandLinkButton:
        if elide:
            metrics, middle = self.fontMetrics(), Qt.TextElideMode.ElideMiddle
            title, detail = (metrics.elidedText(text, middle, COLUMN_WIDTH - 120) for text in (title, detail))
        link = QCommandLinkButton(plain_caption(title), plain_caption(detail))
        link.setIcon(QIcon())
        link.setStyleSheet(CARD_STYLE)
        link.setAutoDefault(True)  # so that Enter presses it
        link.setCursor(Qt.CursorShape.PointingHandCursor)
        link.clicked.connect(lambda: pressed())
        return link


def _column() -> tuple[QWidget, QVBoxLayout]:
    column = QWidget()
    column.setFixedWidth(round(COLUMN_WIDTH * min(text_scale(), 1.35)))
    return column, QVBoxLayout(column)
