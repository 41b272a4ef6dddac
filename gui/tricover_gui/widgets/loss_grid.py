"""The grid of losses, whose cells take formulas too."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tricover.table.numbers import is_number
from tricover.text import tr
from tricover_gui.widgets.lines import IN_FORMULA, ColumnCompleter
from tricover_gui.widgets.number_grid import DescribeCell, Index, NumberGrid

MIN_EDITOR_WIDTH = 240  # pixels; a formula needs more room than its cell has


class _FormulaDelegate(QStyledItemDelegate):
    """Gives a cell a wide editor that completes the names of columns."""

    def __init__(self, grid: NumberGrid, column_names: Callable[[], list[str]]) -> None:
        super().__init__(grid)
        self._grid = grid
        self._column_names = column_names

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        popup = ColumnCompleter(editor, self._column_names(), IN_FORMULA).popup()

        def commit_past_popup() -> None:
            """The open list of names keeps Enter from the grid, even when none of them is picked."""
            if popup is not None and popup.isVisible() and not popup.currentIndex().isValid():
                self.commitData.emit(editor)
                self.closeEditor.emit(editor)

        editor.returnPressed.connect(commit_past_popup)
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        """Widen the editor beyond its cell, but keep it inside the grid."""
        box = self._grid.visualRect(index)
        grid_width = self._grid.viewport().width()
        box.setWidth(min(max(box.width(), MIN_EDITOR_WIDTH), grid_width))
        box.moveRight(min(box.right(), grid_width - 1))
        editor.setGeometry(box)


class LossGrid(NumberGrid):
    """A grid whose `edited` carries a number or a formula. A faulty formula is kept too, so that it can be mended."""

    dense_column_width = 24

    def __init__(self, describe_cell: DescribeCell, column_names: Callable[[], list[str]]) -> None:
        super().__init__(tr("Losses"), describe_cell)
        self.setItemDelegate(_FormulaDelegate(self, column_names))

    def enter_text(self, index: QModelIndex, text: str) -> None:
        text = text.strip().removeprefix("=").strip()  # users of spreadsheets start a formula with =
        if not text:
            return
        if is_number(text):
            super().enter_text(index, text)
        else:
            self.edited.emit(self.cells_to_edit(index), text)
