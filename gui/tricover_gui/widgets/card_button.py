"""A card that can be pressed."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout

from tricover_gui.system.spacing import MEDIUM, TIGHT
from tricover_gui.widgets.controls import heading, wrapping_label
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.surfaces import pad, set_look


class CardButton(QPushButton):
    """A button with a title above a description, both of which wrap."""

    def __init__(self, title: str, description: str, on_clicked: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)  # This lets Enter press it.
        set_look(self, "card")
        self.setAccessibleName(title)
        self.setToolTip(plain_tip(description))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_clicked())  # The lambda drops Qt's `checked` argument.

        title_label = heading(title, scale=1)
        title_label.setWordWrap(True)
        self._layout = QVBoxLayout(self)
        pad(self._layout, MEDIUM, TIGHT)
        self._layout.addWidget(title_label)
        self._layout.addWidget(wrapping_label(description, muted=True), stretch=1, alignment=Qt.AlignmentFlag.AlignTop)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()  # A button would measure only its own text, which is empty.
