"""A sheet as a Qt model. Sorting and filtering only change one array of row numbers.

Here and in the table's views, a *row* is a position in the sheet, and a *line* is a position on the screen.
"""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from tricover.arrays import Ints
from tricover.views.content import Field
from tricover_gui.widgets.plain import plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

NO_PARENT = QModelIndex()
NO_ROWS = np.empty(0, np.intp)
TEXT_ROLES = (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole)
TEXT_ALIGNMENT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
NUMBER_ALIGNMENT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# In characters.
LONG_CELL = 20  # a longer cell may be cut short, so it gets a tooltip
MAX_TOOLTIP_LENGTH = 2000


def alignment_of(field: Field) -> Qt.AlignmentFlag:
    return NUMBER_ALIGNMENT if field.texts is None else TEXT_ALIGNMENT


class SheetModel(QAbstractTableModel):
    """Some rows of a sheet, in some order. A cell is formatted only when Qt asks for it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.fields: tuple[Field, ...] = ()
        self.rows: Ints = NO_ROWS  # (lines,) the sheet's row on each line
        self.headings: Sequence[str] = ()

    def show(self, fields: tuple[Field, ...], rows: Ints, headings: Sequence[str]) -> None:
        """Show `rows` (lines,) of the fields, each field under its heading."""
        self.beginResetModel()
        self.fields = fields
        self.rows = rows
        self.headings = headings
        self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in TEXT_ROLES or not index.isValid():
            return None
        row = int(self.rows[index.row()])
        text = self.fields[index.column()].shown(row)
        if role != Role.ToolTipRole:
            return text
        return plain_tip(text[:MAX_TOOLTIP_LENGTH]) if len(text) > LONG_CELL else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:  # only a heat map shows this header, in place of the first column
            return self.data(self.index(section, 0), role)
        if not 0 <= section < len(self.fields):
            return None
        field = self.fields[section]
        if role == Role.DisplayRole:
            return self.headings[section]
        if role == Role.ToolTipRole:
            return plain_tip(f"{field.name}\n{field.help}".strip())
        if role == Role.TextAlignmentRole:
            return alignment_of(field)
        return None
