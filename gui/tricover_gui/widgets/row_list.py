"""A list of similar rows of fields, whose length follows a setting."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover_gui.widgets.lines import TextField

Row = TypeVar("Row", bound=QWidget)

ROW_SPACING = 3  # pixels


class RowList(QWidget, Generic[Row]):
    """A column of rows. A row is made once and then only hidden, so the focus and the tab order survive every edit."""

    def __init__(self, make_row: Callable[[int], Row]) -> None:
        super().__init__()
        self._make_row = make_row  # it is given the new row's index
        self.rows: list[Row] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(ROW_SPACING)

    def shown(self, count: int) -> list[Row]:
        """Show the first `count` rows, making any that are missing, and return them. The others are hidden."""
        while len(self.rows) < count:
            self._add_row()
        for row in self.rows[:count]:
            row.show()
        for row in self.rows[count:]:
            for field in row.findChildren(TextField):
                field.drop_typing()  # otherwise losing the focus would enter it for a row that has gone
            row.hide()
        return self.rows[:count]

    def _add_row(self) -> None:
        row = self._make_row(len(self.rows))
        self.rows.append(row)
        self._layout.addWidget(row)
        _chain_tab_order(self.rows[-2:])  # otherwise the new row would come last in the whole dialog


def _chain_tab_order(rows: Sequence[QWidget]) -> None:
    """Make Tab go through the fields of these rows in turn."""
    fields = [
        child
        for row in rows
        for child in row.children()
        if isinstance(child, QWidget) and child.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]
    for field, next_field in pairwise(fields):
        QWidget.setTabOrder(field, next_field)
