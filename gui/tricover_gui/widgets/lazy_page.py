"""A page that costs nothing until it is needed."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget


class LazyPage(QWidget):
    """A placeholder that builds its content when it is first shown or asked for."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    @cached_property
    def content(self) -> QWidget:
        content = self._build()
        self._layout.addWidget(content)
        return content

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.content.show()
