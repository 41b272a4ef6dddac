"""A shaded grid of numbers to edit: the losses, or the distances between levels."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from tricover.arrays import Flags, Floats
from tricover.table.numbers import number
from tricover.text import tr
from tricover_gui.widgets.plain import plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
LARGEST = 1e15
ROOMY_COLUMNS = 12  # with more, the cells shrink so that the whole grid may fit
EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


def typed_number(text: str) -> float:
    """NaN if it is none. Only a text such as 1,250 depends on the system's decimal mark."""
    return number(text, "," if QLocale().decimalPoint() == "," else ".")


class _GridModel(QAbstractTableModel):
    typed = Signal(QModelIndex, str)

    def __init__(self, parent: QTableView, describe: Callable[[int, int], str]) -> None:
        super().__init__(parent)
        self.values: NDArray[Any] = np.empty((0, 0))  # numbers, or texts
        self.shades: Floats = np.empty((0, 0))  # from 0 to 1
        self.labels: dict[Qt.Orientation, list[str]] = {}
        centred = Qt.AlignmentFlag.AlignCenter
        self._answers: dict[int, Callable[[int, int], object]] = {
            Role.DisplayRole: self._shown,
            Role.EditRole: self._typed,
            Role.TextAlignmentRole: lambda _row, _column: centred,
            Role.BackgroundRole: self._shade,
            Role.ToolTipRole: lambda row, column: plain_tip(describe(row, column)),
            Role.AccessibleTextRole: describe,
        }

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.values)

    def columnCount(self, parent: Index = ROOT) -> int:
        return int(self.values.shape[1])

    def flags(self, index: Index) -> Qt.ItemFlag:
        return EDITABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.labels[orientation][section]
        return plain_tip(self.labels[orientation][section]) if role == Role.ToolTipRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        answer = self._answers.get(role)  # Qt asks for seven roles of each cell that it paints, so this must be quick
        return answer and answer(index.row(), index.column())

    def _shown(self, row: int, column: int) -> str:
        value = self.values.item(row, column)
        return value if isinstance(value, str) else f"{value:.3g}" if abs(value) < 1 else f"{value:.8g}"

    def _typed(self, row: int, column: int) -> str:
        value = self.values.item(row, column)
        return value if isinstance(value, str) else f"{value:.15g}"

    def _shade(self, row: int, column: int) -> QColor:
        return QColor(230, 130, 20, round(130 * self.shades.item(row, column)))

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self.typed.emit(index, str(value))
        return True


class NumberGrid(QTableView):
    """A number typed into one cell goes into every selected cell."""

    edited = Signal(object, object)  # flags for the cells, and their new value
    refused = Signal(str)
    small_cell_width = 52

    def __init__(self, name: str, describe: Callable[[int, int], str]) -> None:
        super().__init__(wordWrap=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self._model = _GridModel(self, describe)
        self.setModel(self._model)
        self._model.typed.connect(self.take)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        down.setMinimumSectionSize(1)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setMaximumWidth(130)
        for header in (across, down):
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setHighlightSections(False)

    def show_values(
        self, values: NDArray[Any], rows: Sequence[str], columns: Sequence[str], shades: Floats | None = None
    ) -> None:
        """The cells are shaded by `shades`, or else by their values."""
        model = self._model
        labels = {Qt.Orientation.Vertical: list(rows), Qt.Orientation.Horizontal: list(columns)}
        shades = np.maximum(values if shades is None else shades, 0)
        shades = shades / (shades.max(initial=0) or 1.0)
        if labels == model.labels:  # a reset would lose the current cell
            model.values, model.shades = values, shades
            self.viewport().update()
            return
        model.beginResetModel()
        model.values, model.shades, model.labels = values, shades, labels
        model.endResetModel()
        is_roomy, letters = len(columns) <= ROOMY_COLUMNS, self.fontMetrics().height()
        self.horizontalHeader().setMinimumSectionSize(3 * letters if is_roomy else self.small_cell_width)
        self.verticalHeader().setDefaultSectionSize(letters + (9 if is_roomy else 2))

    def height_for(self, rows: int) -> int:
        header = self.horizontalHeader().sizeHint().height()
        return header + rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth()

    def take(self, index: QModelIndex, text: str) -> None:
        value = typed_number(text)
        if not abs(value) <= LARGEST:
            self.refused.emit(tr("“{text}” is not a number that can be used here.", text=text))
        elif text != index.data(Role.EditRole) or self.chosen_cells(index).sum() > 1:  # the editor shows 15 digits
            self.edited.emit(self.chosen_cells(index), value)

    def chosen_cells(self, index: QModelIndex) -> Flags:
        cells = np.zeros(self._model.values.shape, bool)
        selection = self.selectionModel().selection()
        for block in (selection.at(place) for place in range(selection.count() * selection.contains(index))):
            cells[block.top() : block.bottom() + 1, block.left() : block.right() + 1] = True
        cells[index.row(), index.column()] = True
        return cells
