"""A sheet as a Qt model. Sorting and filtering only change one array of row numbers."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from tricover.arrays import Ints
from tricover.views.content import Field
from tricover_gui.widgets.plain import plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
TOP = QModelIndex()
NO_ROWS = np.empty(0, np.intp)
LONG_CELL = 20  # characters, beyond which a cell may be cut short and so gets a tooltip
LEFT, RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


def alignment_of(field: Field) -> Qt.AlignmentFlag:
    return RIGHT if field.texts is None else LEFT


class SheetModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.fields: tuple[Field, ...] = ()
        self.rows: Ints = NO_ROWS  # for each line on screen, the sheet's row
        self._headings: Sequence[str] = ()

    def show(self, fields: tuple[Field, ...], rows: Ints, headings: Sequence[str]) -> None:
        self.beginResetModel()
        self.fields, self.rows, self._headings = fields, rows, headings
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole) or not index.isValid():
            return None
        text = self.fields[index.column()].shown(int(self.rows[index.row()]))
        if role == Role.ToolTipRole:
            return plain_tip(text[:2000]) if len(text) > LONG_CELL else None
        return text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:  # only a heat map shows it, in place of the first column
            return self.data(self.index(section, 0), role)
        if not 0 <= section < len(self.fields):
            return None
        field = self.fields[section]
        if role == Role.DisplayRole:
            return self._headings[section]
        if role == Role.ToolTipRole:
            return plain_tip(f"{field.name}\n{field.help}".strip())
        return alignment_of(field) if role == Role.TextAlignmentRole else None
