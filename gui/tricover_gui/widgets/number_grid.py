"""A shaded grid of numbers to edit: the losses, or the distances between levels."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QEvent, QLocale, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from tricover.arrays import Flags, Floats
from tricover.table.numbers import parse_number
from tricover.text import tr
from tricover.views.palette import COST_TINT
from tricover_gui.widgets.name_header import NameHeader
from tricover_gui.widgets.plain import plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
DescribeCell = Callable[[int, int], str]  # from a row and a column to a sentence for tooltips and screen readers

NO_PARENT = QModelIndex()
EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
CENTRED = Qt.AlignmentFlag.AlignCenter

MAX_MAGNITUDE = 1e15  # the settings' own limit
DEEPEST_SHADE_ALPHA = 100  # of 255

ROOMY_COLUMNS = 12  # with more, the grid is dense: its cells shrink so that all of it may fit
# In heights of a line of text.
ROOMY_COLUMN_WIDTH_LINES = 3
MAX_ROW_HEADER_LINES = 13

ROOMY_ROW_PADDING = 9  # pixels
DENSE_ROW_PADDING = 2  # pixels
MAX_ROW_HEADER_SHARE = 0.4  # of the width of the grid


def typed_number(text: str) -> float:
    """Return the number that was typed, or NaN. Only a text such as 1,250 depends on the system's decimal mark."""
    decimal_mark = "," if QLocale().decimalPoint() == "," else "."
    return parse_number(text, decimal_mark)


def cell_text(value: float | str) -> str:
    """Return a number or a formula as a cell shows it."""
    if isinstance(value, str):
        return value
    return f"{value:.3g}" if abs(value) < 1 else f"{value:.8g}"


class _GridModel(QAbstractTableModel):
    """Shows an array. It changes no value itself, but emits `typed` for the grid to handle."""

    typed = Signal(QModelIndex, str)

    def __init__(self, parent: QTableView, describe_cell: DescribeCell, tint: tuple[int, int, int]) -> None:
        super().__init__(parent)
        self._tint = tint
        self.values: NDArray[Any] = np.empty((0, 0))  # (rows, columns) numbers or texts
        self.shades: Floats = np.empty((0, 0))  # (rows, columns) from 0 to 1
        self.labels: dict[Qt.Orientation, list[str]] = {}
        # Qt asks for seven roles of each cell that it paints, and a lookup is quicker than a chain of comparisons.
        self._getter_of_role: dict[int, Callable[[int, int], object]] = {
            Role.DisplayRole: self._display_text,
            Role.EditRole: self._edit_text,
            Role.TextAlignmentRole: lambda _row, _column: CENTRED,
            Role.BackgroundRole: self._background,
            Role.ToolTipRole: lambda row, column: plain_tip(describe_cell(row, column)),
            Role.AccessibleTextRole: describe_cell,
        }

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.values)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return int(self.values.shape[1])

    def flags(self, index: Index) -> Qt.ItemFlag:
        return EDITABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.labels[orientation][section]
        if role == Role.ToolTipRole:
            return plain_tip(self.labels[orientation][section])
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        getter = self._getter_of_role.get(role)
        return None if getter is None else getter(index.row(), index.column())

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self.typed.emit(index, str(value))
        return True

    def _display_text(self, row: int, column: int) -> str:
        return cell_text(self.values.item(row, column))

    def _edit_text(self, row: int, column: int) -> str:
        value = self.values.item(row, column)
        return value if isinstance(value, str) else f"{value:.15g}"

    def _background(self, row: int, column: int) -> QColor:
        return QColor(*self._tint, round(DEEPEST_SHADE_ALPHA * self.shades.item(row, column)))


class NumberGrid(QTableView):
    """An editable matrix. A number that is typed into one cell goes into every selected cell."""

    edited = Signal(object, object)  # (rows, columns) flags for the cells, and their new value
    refused = Signal(str)  # why the typed text cannot be used

    def __init__(self, name: str, describe_cell: DescribeCell, tint: tuple[int, int, int] = COST_TINT) -> None:
        super().__init__(wordWrap=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self._model = _GridModel(self, describe_cell, tint)
        self.setModel(self._model)
        self._model.typed.connect(self.enter_text)
        self.column_header = NameHeader()
        self.setHorizontalHeader(self.column_header)
        self.column_header.setSectionsClickable(True)  # A click selects the column.
        self.column_header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        row_header = self.verticalHeader()
        row_header.setMinimumSectionSize(1)
        row_header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        row_header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        row_header.setHighlightSections(False)

    def show_values(
        self, values: NDArray[Any], row_names: Sequence[str], column_names: Sequence[str], shades: Floats | None = None
    ) -> None:
        """Show `values` (rows, columns). They are shaded by `shades`, of the same shape, or else by themselves."""
        model = self._model
        labels = {Qt.Orientation.Vertical: list(row_names), Qt.Orientation.Horizontal: list(column_names)}
        shades = _scaled_to_one(values if shades is None else shades)
        if labels == model.labels:  # resetting the model would lose the current cell
            model.values = values
            model.shades = shades
            self._size_cells()
            self.viewport().update()
            return
        model.beginResetModel()
        model.values = values
        model.shades = shades
        model.labels = labels
        model.endResetModel()
        self._size_cells()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_cells()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_cells()

    def enter_text(self, index: QModelIndex, text: str) -> None:
        """Emit `edited` or `refused` for a text that was typed into the cell at `index`."""
        value = typed_number(text)
        if np.isnan(value) or abs(value) > MAX_MAGNITUDE:
            self.refused.emit(tr("“{text}” is not a number that can be used here.", text=text))
            return
        cells = self.cells_to_edit(index)
        # The editor shows only 15 digits, so an untouched text must not replace the value.
        if text != index.data(Role.EditRole) or cells.sum() > 1:
            self.edited.emit(cells, value)

    def cells_to_edit(self, index: QModelIndex) -> Flags:
        """Return (rows, columns) flags for the cell at `index`, and for the whole selection if it holds that cell."""
        cells = np.zeros(self._model.values.shape, bool)
        cells[index.row(), index.column()] = True
        selection = self.selectionModel().selection()
        if selection.contains(index):
            for block_number in range(selection.count()):
                block = selection.at(block_number)
                cells[block.top() : block.bottom() + 1, block.left() : block.right() + 1] = True
        return cells

    def _dense_column_width(self) -> int:
        """Return the least width in pixels of a column of a dense grid."""
        return ROOMY_COLUMN_WIDTH_LINES * self.fontMetrics().height()

    def _fit_texts(self, column_width: int) -> None:
        self.column_header.fit_names(column_width)

    def _size_cells(self) -> None:
        n_columns = self.model().columnCount()
        if n_columns == 0:
            return
        line_height = self.fontMetrics().height()
        if n_columns > ROOMY_COLUMNS:
            min_column_width = self._dense_column_width()
            row_height = line_height + DENSE_ROW_PADDING
        else:
            min_column_width = ROOMY_COLUMN_WIDTH_LINES * line_height
            row_height = line_height + ROOMY_ROW_PADDING
        row_header = self.verticalHeader()
        row_header.setDefaultSectionSize(row_height)
        row_header.setMaximumWidth(min(MAX_ROW_HEADER_LINES * line_height, round(MAX_ROW_HEADER_SHARE * self.width())))
        self.column_header.setMinimumSectionSize(min_column_width)
        self.updateGeometries()  # The width of the row header decides that of the viewport.
        self._fit_texts(column_width=max(min_column_width, self.viewport().width() // n_columns))
        self.updateGeometries()
        self.updateGeometry()


def _scaled_to_one(values: Floats) -> Floats:
    """Return `values` (rows, columns) over their maximum, with 0 for the negative ones."""
    positive_values = np.maximum(values, 0)
    return np.asarray(positive_values / (positive_values.max(initial=0) or 1.0))
