"""Drawing a sheet and selecting its rows, at a cost that depends only on what is on screen.

Qt's own selection visits every selected cell, and its painter calls into Python seven times for each visible one.
So the selection is one flag for each row, and the cells are painted in one call.

A *row* is a position in the sheet, and a *line* is a position on the screen, which Qt calls a row.
"""

import numpy as np
from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QTableView

from tricover.arrays import Flags, Ints
from tricover_gui.widgets.sheet_model import NO_ROWS, SheetModel, alignment_of

Key = Qt.Key
Modifier = Qt.KeyboardModifier
CellColours = tuple[QColor | None, QColor]  # the background, if there is one, and the text

PICKING_KEYS = (Key.Key_Space, Key.Key_Return, Key.Key_Enter)

# In pixels.
CELL_PADDING = 6  # on each side of the text
ROW_PADDING = 7
COLUMN_SLACK = 3  # so that rounding cuts no text short
SHARE_BAR_INSET_X = 1
SHARE_BAR_INSET_Y = 3
RULE_HEIGHT = 1  # of the rule under each line

# Of 255.
RULE_ALPHA = 28
SHARE_BAR_ALPHA = 70

# A column's width is measured on a few cells, so that it costs the same for any sheet.
MEASURED_FIRST_LINES = 30
MEASURED_LAST_LINES = 5
MEASURED_CHARACTERS = 200
PAINTED_CHARACTERS = 500  # no column is wide enough for more


class SheetGrid(QTableView):
    """A table view that paints its own cells and keeps its own selection of whole rows."""

    # Only the user's own actions emit these.
    rows_selected = Signal(object)  # the sheet's rows, sorted
    cell_picked = Signal(int, int)  # the sheet's row and column

    def __init__(self) -> None:
        super().__init__()
        self.sheet_model = SheetModel(self)
        self.selects_many = True
        self.marked: int | None = None  # the row that is shown in bold
        self.tints: Ints | None = None  # (rows, columns, 4) backgrounds, as RGBA from 0 to 255
        self.cell_padding = CELL_PADDING
        self._is_selected: Flags | None = None  # (rows,), or None if nothing is selected
        self._anchor_line = 0  # Shift or a drag extends the selection from here
        self.setModel(self.sheet_model)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._fit_row_height()
        self.horizontalHeader().setHighlightSections(False)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_row_height()

    def _fit_row_height(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + ROW_PADDING)

    # The selection

    def selected_rows(self) -> Ints:
        """Return the selected rows of the sheet, sorted."""
        return NO_ROWS if self._is_selected is None else np.flatnonzero(self._is_selected)

    def current_row(self) -> int | None:
        """Return the sheet's row that holds the cursor, or None if there is no cursor."""
        line = self.currentIndex().row()
        return None if line < 0 else int(self.sheet_model.rows[line])

    def select_rows(self, rows: Ints | None, current: int | None = None) -> None:
        """Select `rows` without a signal. The cursor moves to the row `current`, or else into the selection."""
        self._is_selected = None
        self.viewport().update()
        if rows is None or not len(rows) or not self.sheet_model.fields:
            return
        self._is_selected = self._flags_for(rows)
        cursor_row = self.current_row()
        if self._is_row_selected(cursor_row) and current in (None, cursor_row):
            return
        shown_rows = self.sheet_model.rows
        is_target = self._is_selected[shown_rows] if current is None else shown_rows == current
        if is_target.any():
            scroll_x = self.horizontalScrollBar().value()
            self._move_cursor(int(is_target.argmax()), max(self.currentIndex().column(), 0))
            self.horizontalScrollBar().setValue(scroll_x)

    def selectRow(self, line: int) -> None:
        self.setCurrentIndex(self.sheet_model.index(line, 0))
        self._select_at_cursor(Modifier.NoModifier)

    def selectAll(self) -> None:
        if self.selects_many and len(self.sheet_model.rows):
            self._set_user_selection(self._flags_for(self.sheet_model.rows))

    def _is_row_selected(self, row: int | None) -> bool:
        return row is not None and self._is_selected is not None and bool(self._is_selected[row])

    def _flags_for(self, rows: Ints) -> Flags:
        """Return a flag for each row of the sheet, set for `rows`."""
        flags = np.zeros(len(self.sheet_model.fields[0].values), bool)
        flags[rows] = True
        return flags

    def _move_cursor(self, line: int, column: int) -> None:
        self._anchor_line = line
        self.setCurrentIndex(self.sheet_model.index(line, column))

    def _select_at_cursor(self, modifiers: Qt.KeyboardModifier) -> None:
        """Select the cursor's row. Shift extends from the anchor, and Ctrl keeps what was selected."""
        row = self.current_row()
        if row is None:
            return
        line = self.currentIndex().row()
        column = self.currentIndex().column()
        extends = self.selects_many and bool(modifiers & Modifier.ShiftModifier)
        keeps_selection = self.selects_many and bool(modifiers & Modifier.ControlModifier)
        if not extends:
            self._anchor_line = line
        first_line, last_line = sorted((line, self._anchor_line))
        is_selected = self._flags_for(self.sheet_model.rows[first_line : last_line + 1])
        if keeps_selection and self._is_selected is not None:
            if extends:
                is_selected |= self._is_selected
            else:
                is_selected ^= self._is_selected  # Ctrl and a click toggle one row
        self._set_user_selection(is_selected)
        self.cell_picked.emit(row, column)

    def _set_user_selection(self, is_selected: Flags) -> None:
        self._is_selected = is_selected
        self.viewport().update()
        self.rows_selected.emit(self.selected_rows())

    # The mouse and the keys

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() != Qt.MouseButton.LeftButton and self._is_row_selected(self.current_row()):
            return  # the context menu applies to the whole selection
        if self.indexAt(event.position().toPoint()).isValid():
            self._select_at_cursor(event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        is_dragging = bool(event.buttons() & Qt.MouseButton.LeftButton)
        if is_dragging and index.isValid() and index.row() != self.currentIndex().row():
            self.setCurrentIndex(index)
            self._select_at_cursor(event.modifiers() | Modifier.ShiftModifier)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.selectAll()
        elif event.key() in PICKING_KEYS:
            self._select_at_cursor(event.modifiers())
        else:
            self._navigate(event)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, since Qt's search would read every row."""

    def _navigate(self, event: QKeyEvent) -> None:
        """Let Qt move the cursor, and take the selection along. With Ctrl, Up and Down move only the cursor."""
        old_cursor = self.currentIndex()
        super().keyPressEvent(event)
        cursor = self.currentIndex()
        row = self.current_row()
        has_ctrl = bool(event.modifiers() & Modifier.ControlModifier)
        moves_only_cursor = has_ctrl and event.key() in (Key.Key_Up, Key.Key_Down)
        if cursor.row() != old_cursor.row() and not moves_only_cursor:
            self._select_at_cursor(event.modifiers() & Modifier.ShiftModifier)
        elif cursor.column() != old_cursor.column() and row is not None:
            self.cell_picked.emit(row, cursor.column())
        self.viewport().update()

    # Measuring and painting

    def sizeHintForColumn(self, column: int) -> int:
        field = self.sheet_model.fields[column]
        first_rows = self.sheet_model.rows[:MEASURED_FIRST_LINES]
        last_rows = self.sheet_model.rows[MEASURED_FIRST_LINES:][-MEASURED_LAST_LINES:]
        texts = [field.shown(int(row))[:MEASURED_CHARACTERS] for row in (*first_rows, *last_rows)]
        metrics = QFontMetrics(self._row_font(self.marked))  # the bold row is the widest
        return max(map(metrics.horizontalAdvance, texts), default=0) + 2 * CELL_PADDING + COLUMN_SLACK

    def cell_colours(self, row: int, column: int) -> CellColours:
        palette = self.palette()
        if self._is_row_selected(row):
            return palette.highlight().color(), palette.highlightedText().color()
        background = None if self.tints is None else QColor(*self.tints[row, column].tolist())
        return background, palette.text().color()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = event.rect()
        model = self.sheet_model
        lines = _visible_range(self.rowAt(area.top()), self.rowAt(area.bottom()), len(model.rows))
        columns = _visible_range(self.columnAt(area.left()), self.columnAt(area.right()), len(model.fields))
        column_extents = [(column, self.columnViewportPosition(column), self.columnWidth(column)) for column in columns]
        height = self.verticalHeader().defaultSectionSize()
        rule_colour = self.palette().text().color()
        rule_colour.setAlpha(RULE_ALPHA)
        cursor = self.currentIndex()
        focused_cell = (cursor.row(), cursor.column()) if self.hasFocus() else None
        with QPainter(self.viewport()) as painter:
            for line in lines:
                row = int(model.rows[line])
                top = self.rowViewportPosition(line)
                painter.setFont(self._row_font(row))
                for column, left, width in column_extents:
                    box = QRect(left, top, width, height)
                    self._paint_cell(painter, box, row, column)
                    painter.fillRect(left, top + height - RULE_HEIGHT, width, RULE_HEIGHT, rule_colour)
                    if (line, column) == focused_cell:
                        _paint_focus_frame(painter, box)

    def _paint_cell(self, painter: QPainter, box: QRect, row: int, column: int) -> None:
        field = self.sheet_model.fields[column]
        background, text_colour = self.cell_colours(row, column)
        if background is not None:
            painter.fillRect(box, background)
        if field.is_share and field.values[row] > 0:
            self._paint_share_bar(painter, box, float(field.values[row]))
        text_box = box.adjusted(self.cell_padding, 0, -self.cell_padding, 0)
        text = " ".join(field.shown(row)[:PAINTED_CHARACTERS].splitlines())
        painter.setPen(text_colour)
        elided_text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, text_box.width())
        painter.drawText(text_box, alignment_of(field), elided_text)

    def _paint_share_bar(self, painter: QPainter, box: QRect, share: float) -> None:
        colour = self.palette().accent().color()
        colour.setAlpha(SHARE_BAR_ALPHA)
        bar = box.adjusted(SHARE_BAR_INSET_X, SHARE_BAR_INSET_Y, -SHARE_BAR_INSET_X, -SHARE_BAR_INSET_Y - RULE_HEIGHT)
        unfilled_width = round((1 - share) * bar.width())
        painter.fillRect(bar.adjusted(0, 0, -unfilled_width, 0), colour)

    def _row_font(self, row: int | None) -> QFont:
        font = self.font()
        font.setBold(row is not None and row == self.marked)
        return font


def _paint_focus_frame(painter: QPainter, box: QRect) -> None:
    """Paint a dotted frame in the colour of the cell's text, which the painter's pen still has."""
    painter.setPen(QPen(painter.pen().color(), 1, Qt.PenStyle.DotLine))
    painter.drawRect(box.adjusted(0, 0, -1, -1))


def _visible_range(first: int, last: int, count: int) -> range:
    """Return the lines or columns from `first` to `last`. Qt gives -1 for a pixel beyond all `count` of them."""
    if first < 0:
        return range(0)
    if last < 0:
        return range(first, count)
    return range(first, last + 1)
