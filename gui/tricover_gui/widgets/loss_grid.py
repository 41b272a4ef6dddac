"""The grid of losses, whose cells take formulas too."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tricover.table.numbers import is_number
from tricover.text import tr
from tricover_gui.widgets.lines import IN_FORMULA, ColumnCompleter
from tricover_gui.widgets.number_grid import ROOMY_COLUMNS, DescribeCell, Index, NumberGrid, cell_text

# In heights of a line of text.
MIN_EDITOR_WIDTH_LINES = 14  # A formula needs more room than its cell has.
CELL_PADDING_LINES = 0.8
MAX_FORMULA_LINES = 4

MAX_VISIBLE_ROWS = 30  # A taller grid scrolls.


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
        min_width = MIN_EDITOR_WIDTH_LINES * editor.fontMetrics().height()
        box.setWidth(min(max(box.width(), min_width), grid_width))
        box.moveRight(min(box.right(), grid_width - 1))
        editor.setGeometry(box)


class LossGrid(NumberGrid):
    """A grid whose `edited` carries a number or a formula. A faulty formula is kept too, so that it can be mended."""

    def __init__(self, describe_cell: DescribeCell, column_names: Callable[[], list[str]]) -> None:
        super().__init__(tr("Loss matrix"), describe_cell)
        self.setItemDelegate(_FormulaDelegate(self, column_names))
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        """The grid is exactly as tall as its rows."""
        n_rows = min(self.model().rowCount(), MAX_VISIBLE_ROWS)
        height = self.column_header.sizeHint().height() + sum(map(self.rowHeight, range(n_rows)))
        if self.horizontalScrollBar().maximum() > 0:
            height += self.horizontalScrollBar().sizeHint().height()
        return QSize(0, height + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def ideal_width(self) -> int:
        """Return the width in pixels at which no heading wraps and no cell is elided."""
        model = self.model()
        metrics = self.fontMetrics()
        texts = []
        for column in range(model.columnCount()):
            texts += model.headerData(column, Qt.Orientation.Horizontal).splitlines()
            texts += [model.index(row, column).data() for row in range(model.rowCount())]
        text_width = max(map(metrics.horizontalAdvance, texts), default=0)
        column_width = text_width + round(CELL_PADDING_LINES * metrics.height())
        return self.verticalHeader().sizeHint().width() + model.columnCount() * column_width + 2 * self.frameWidth()

    def _fit_texts(self, column_width: int) -> None:
        """Make a row taller if one of its formulas needs several lines."""
        super()._fit_texts(column_width)
        if self.model().columnCount() > ROOMY_COLUMNS:
            return
        metrics = self.fontMetrics()
        text_box = QRect(0, 0, column_width - round(CELL_PADDING_LINES * metrics.height()), 0)
        padding = self.verticalHeader().defaultSectionSize() - metrics.height()
        for row, values in enumerate(self._model.values):
            boxes = [metrics.boundingRect(text_box, Qt.TextFlag.TextWordWrap, cell_text(value)) for value in values]
            text_height = min(max(box.height() for box in boxes), MAX_FORMULA_LINES * metrics.lineSpacing())
            self.setRowHeight(row, text_height + padding)

    def _dense_column_width(self) -> int:
        """The costs of many classes are mostly of one digit, so the columns are only as wide as the longest needs."""
        metrics = self.fontMetrics()
        n_characters = max(len(cell_text(value)) for value in set(self._model.values.flat))
        text_width = metrics.horizontalAdvance("0" * (n_characters + 1))
        return min(max(text_width, metrics.height()), super()._dense_column_width())

    def enter_text(self, index: QModelIndex, text: str) -> None:
        text = text.strip().removeprefix("=").strip()  # users of spreadsheets start a formula with =
        if not text:
            return
        if is_number(text):
            super().enter_text(index, text)
        else:
            self.edited.emit(self.cells_to_edit(index), text)
