"""A list of like rows of fields, whose length follows a setting."""

from collections.abc import Callable
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover_gui.widgets.lines import TextField

Row = TypeVar("Row", bound=QWidget)


class RowList(QWidget, Generic[Row]):
    """A row is made once and then only hidden, so the focus and the tab order survive every edit."""

    def __init__(self, make: Callable[[int], Row]) -> None:
        super().__init__()
        self._make = make
        self.rows: list[Row] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(3)

    def shown(self, count: int) -> list[Row]:
        while len(self.rows) < count:
            self.rows.append(row := self._make(len(self.rows)))
            self._layout.addWidget(row)
            fields = [field for own in self.rows[-2:] for field in own.children() if isinstance(field, QWidget)]
            for before, after in pairwise(own for own in fields if own.focusPolicy() != Qt.FocusPolicy.NoFocus):
                QWidget.setTabOrder(before, after)  # else a new row would come last in the whole dialog
        for place, row in enumerate(self.rows):
            for line in row.findChildren(TextField) if place >= count else ():
                line.drop_typing()  # else losing the focus would enter it for a row that has gone
            row.setVisible(place < count)
        return self.rows[:count]
