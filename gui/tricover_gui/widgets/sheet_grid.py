"""Drawing a sheet and selecting its rows, at a cost that depends only on what is on screen.

Qt's own selection visits every selected cell, and its painter calls into Python seven times for each visible one.
So the selection is one flag for each row, and the cells are painted in one call.
"""

import numpy as np
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QTableView

from tricover.arrays import Flags, Ints
from tricover_gui.widgets.sheet_model import SheetModel, alignment_of

PADDING = 6
Modifier = Qt.KeyboardModifier


class SheetGrid(QTableView):
    rows_selected = Signal(object)  # by the user: the sheet's row numbers, sorted
    cell_picked = Signal(int, int)  # by the user: the sheet's row and column

    def __init__(self) -> None:
        super().__init__()
        self.lines = SheetModel(self)
        self.selects_many = True
        self.marked: int | None = None  # the sheet's row that is shown in bold
        self.tints: Ints | None = None  # as in a `Grid`
        self.padding = PADDING
        self._selected: Flags | None = None  # for each row of the sheet
        self._anchor = 0  # the line from which Shift or a drag extends
        self.setModel(self.lines)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setHighlightSections(False)

    def selected_rows(self) -> Ints:
        return np.empty(0, np.intp) if self._selected is None else np.flatnonzero(self._selected)

    def current_row(self) -> int | None:
        """The sheet's row that holds the cursor."""
        line = self.currentIndex().row()
        return None if line < 0 else int(self.lines.rows[line])

    def select_rows(self, rows: Ints | None, current: int | None = None) -> None:
        """Without a signal. The cursor moves to `current`, or else into the selection unless it is there."""
        self._selected = None
        self.viewport().update()
        if rows is None or not len(rows) or not self.lines.fields:
            return
        self._selected = self._flags(rows)
        here, shown = self.current_row(), self.lines.rows
        if here is not None and self._selected[here] and current in (None, here):
            return
        if len(lines := np.flatnonzero(self._selected[shown] if current is None else shown == current)):
            self._anchor, across = int(lines[0]), self.horizontalScrollBar().value()
            self.setCurrentIndex(self.lines.index(self._anchor, max(self.currentIndex().column(), 0)))
            self.horizontalScrollBar().setValue(across)

    def selectRow(self, row: int) -> None:
        self.setCurrentIndex(self.lines.index(row, 0))
        self._pick(Modifier.NoModifier)

    def selectAll(self) -> None:
        if self.selects_many and len(self.lines.rows):
            self._selected = self._flags(self.lines.rows)
            self._announce()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        keeps = event.button() != Qt.MouseButton.LeftButton and self._is_selected(self.current_row())
        if self.indexAt(event.position().toPoint()).isValid() and not keeps:
            self._pick(event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if event.buttons() & Qt.MouseButton.LeftButton and index.isValid() and index.row() != self.currentIndex().row():
            self.setCurrentIndex(index)
            self._pick(event.modifiers() | Modifier.ShiftModifier)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.selectAll()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(event.modifiers())
        else:
            super().keyPressEvent(event)
            only_moves = event.modifiers() & Modifier.ControlModifier and event.key() in (
                Qt.Key.Key_Up,
                Qt.Key.Key_Down,
            )
            if self.currentIndex().row() != before.row() and not only_moves:
                self._pick(event.modifiers() & Modifier.ShiftModifier)
            elif self.currentIndex().column() != before.column() and (row := self.current_row()) is not None:
                self.cell_picked.emit(row, self.currentIndex().column())
            self.viewport().update()

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row."""

    def sizeHintForColumn(self, column: int) -> int:
        field, measure = self.lines.fields[column], QFontMetrics(self._font(self.marked)).horizontalAdvance
        rows = self.lines.rows
        cells = [field.shown(int(row))[:200] for row in (*rows[:30], *rows[30:][-5:])]
        return max(map(measure, cells), default=0) + 2 * PADDING + 3

    def cell_colours(self, row: int, column: int) -> tuple[QColor | None, QColor]:
        """The fill, if there is one, and the text's colour."""
        palette = self.palette()
        if self._is_selected(row):
            return palette.highlight().color(), palette.highlightedText().color()
        return None if self.tints is None else QColor(*self.tints[row, column].tolist()), palette.text().color()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, cursor = event.rect(), self.currentIndex()
        columns = _span(self.columnAt(area.left()), self.columnAt(area.right()), len(self.lines.fields))
        spans = [(column, self.columnViewportPosition(column), self.columnWidth(column)) for column in columns]
        height, rule = self.verticalHeader().defaultSectionSize(), self.palette().text().color()
        rule.setAlpha(28)
        with QPainter(self.viewport()) as painter:
            for line in _span(self.rowAt(area.top()), self.rowAt(area.bottom()), len(self.lines.rows)):
                row, top = int(self.lines.rows[line]), self.rowViewportPosition(line)
                painter.setFont(self._font(row))
                for column, left, width in spans:
                    cell = QRect(left, top, width, height)
                    self._paint_cell(painter, cell, row, column)
                    painter.fillRect(left, top + height - 1, width, 1, rule)
                    if (line, column) == (cursor.row(), cursor.column()) and self.hasFocus():
                        painter.setPen(QPen(painter.pen().color(), 1, Qt.PenStyle.DotLine))
                        painter.drawRect(cell.adjusted(0, 0, -1, -1))

    def _paint_cell(self, painter: QPainter, cell: QRect, row: int, column: int) -> None:
        field, (fill, ink) = self.lines.fields[column], self.cell_colours(row, column)
        if fill is not None:
            painter.fillRect(cell, fill)
        if field.is_share and (share := float(field.values[row])) > 0:
            bar = self.palette().accent().color()
            bar.setAlpha(70)
            painter.fillRect(cell.adjusted(1, 3, round((share - 1) * (cell.width() - 2)) - 1, -4), bar)
        inner, text = cell.adjusted(self.padding, 0, -self.padding, 0), " ".join(field.shown(row)[:500].splitlines())
        painter.setPen(ink)
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, inner.width())
        painter.drawText(inner, alignment_of(field), shown)

    def _font(self, row: int | None) -> QFont:
        font = self.font()
        font.setBold(row is not None and row == self.marked)
        return font

    def _is_selected(self, row: int | None) -> bool:
        return row is not None and self._selected is not None and bool(self._selected[row])

    def _flags(self, rows: Ints) -> Flags:
        flags = np.zeros(len(self.lines.fields[0].values), bool)
        flags[rows] = True
        return flags

    def _pick(self, modifiers: Qt.KeyboardModifier) -> None:
        if (row := self.current_row()) is None:
            return
        line = self.currentIndex().row()
        extends = self.selects_many and bool(modifiers & Modifier.ShiftModifier)
        self._anchor = self._anchor if extends else line
        picked = self._flags(self.lines.rows[min(line, self._anchor) : max(line, self._anchor) + 1])
        if self.selects_many and modifiers & Modifier.ControlModifier and self._selected is not None:
            picked = self._selected | picked if extends else self._selected ^ picked
        self._selected, column = picked, self.currentIndex().column()
        self._announce()
        self.cell_picked.emit(row, column)

    def _announce(self) -> None:
        self.viewport().update()
        self.rows_selected.emit(self.selected_rows())


def _span(first: int, last: int, count: int) -> range:
    """Qt gives -1 for a place beyond the last row or column."""
    return range(0) if first < 0 else range(first, count if last < 0 else last + 1)
