"""A page that costs nothing until it is needed."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget


class LazyPage(QWidget):
    """A placeholder that builds its content when it is first shown or asked for."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    @cached_property
    def content(self) -> QWidget:
        content = self._build()
        self._layout.insertWidget(0, content, stretch=1)
        return content

    def put_beside(self, panel: QWidget) -> None:
        """Move the panel to the right of the content, unless it is there already."""
        if panel.parentWidget() is not self:
            self._layout.addWidget(panel)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.content.show()
