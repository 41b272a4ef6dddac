"""The grid of losses, whose cells take formulas too."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tricover.table.numbers import is_number
from tricover.text import tr
from tricover_gui.widgets.lines import IN_FORMULA, ColumnCompleter
from tricover_gui.widgets.number_grid import Index, NumberGrid

EDITOR_WIDTH = 240


class _FormulaDelegate(QStyledItemDelegate):
    def __init__(self, grid: NumberGrid, columns: Callable[[], list[str]]) -> None:
        super().__init__(grid)
        self._grid, self._columns = grid, columns

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = QLineEdit(parent)
        popup = ColumnCompleter(line, self._columns(), IN_FORMULA).popup()

        def enter() -> None:
            """The open list of names keeps Enter from the grid, even when none of them is picked."""
            if popup is not None and popup.isVisible() and not popup.currentIndex().isValid():
                self.commitData.emit(line)
                self.closeEditor.emit(line)

        line.returnPressed.connect(enter)
        return line

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        """A formula needs more room than its cell has."""
        place, room = self._grid.visualRect(index), self._grid.viewport().width()
        place.setWidth(min(max(place.width(), EDITOR_WIDTH), room))
        place.moveRight(min(place.right(), room - 1))
        editor.setGeometry(place)


class LossGrid(NumberGrid):
    """`edited` carries a number or a formula. A faulty formula is kept too, so that it can be mended."""

    small_cell_width = 24

    def __init__(self, describe: Callable[[int, int], str], columns: Callable[[], list[str]]) -> None:
        super().__init__(tr("Losses"), describe)
        self.setItemDelegate(_FormulaDelegate(self, columns))

    def take(self, index: QModelIndex, text: str) -> None:
        if not (text := text.strip().removeprefix("=").strip()):
            return
        if is_number(text):
            super().take(index, text)
        else:
            self.edited.emit(self.chosen_cells(index), text)
