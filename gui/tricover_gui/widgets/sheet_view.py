"""The table of every view: it sorts, copies and exports, and has no cost for each row."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from tricover.arrays import Ints
from tricover.text import tr
from tricover.views.content import Sheet, order_of
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import widget_action
from tricover_gui.widgets.sheet_export import ask_and_export, copy_sheet
from tricover_gui.widgets.sheet_grid import SheetGrid
from tricover_gui.widgets.sheet_model import NO_ROWS

MAX_ROWS_SORTED_AT_ONCE = 20_000  # more are sorted in the worker

# Qt takes long to resize a column, and longer the more there are. So only the first few are fitted to their cells.
FITTED_COLUMNS = 60
WIDE_SHEET_COLUMNS = 500
FITTED_COLUMNS_OF_WIDE_SHEET = 20

# In pixels.
UNFITTED_WIDTH = 150
MAX_FITTED_WIDTH = 320
HEADING_PADDING = 16
UNLIMITED_WIDTH = 2**24 - 1  # Qt's QWIDGETSIZE_MAX

SORT_INDICATOR_GAP = 4 * "\N{NO-BREAK SPACE}"  # Under a style sheet, Qt leaves the arrow no room beside a heading.


class SortKey(NamedTuple):
    column: int
    descending: bool


class SheetView(SheetGrid):
    """A sheet with a context menu, and with headers that sort it."""

    _max_lines: int | None = None  # set by `fit_height`; Qt asks for the geometry before `__init__` has run

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setAccessibleName(tr("Table"))
        self.document = document
        self.sheet: Sheet | None = None
        self.exporter: Callable[[], None] | None = None  # in place of exporting the sheet as it is shown
        self.widest = MAX_FITTED_WIDTH  # the most pixels that a column starts with
        self.folds_headings = False  # onto two lines, so that more columns fit
        self._filtered_rows: Ints | None = None
        self._sort_key: SortKey | None = None

        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.sectionClicked.connect(self.cycle_sort)

        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._add_action(tr("Copy"), "Ctrl+C", self.copy)
        self._add_action(tr("Copy table"), "Ctrl+Shift+C", self.copy_table)
        self._add_action(tr("Export table…"), "Ctrl+Shift+X", self.export)
        self._add_action(tr("Sort by this column"), "Alt+Down", lambda: self.cycle_sort(self.currentIndex().column()))

    def set_sheet(self, sheet: Sheet | None, only: Ints | None = None) -> None:
        """Show the sheet, or `only` these rows of it.

        A sheet with the same columns as the last one keeps its sort order, widths, cursor and scroll position.
        """
        old_sheet = self.sheet
        self.sheet = sheet
        self._filtered_rows = only
        has_same_columns = _column_names(old_sheet) == _column_names(sheet)
        if not has_same_columns:
            self._sort_key = None
        if sheet is None or old_sheet is None or sheet.rows != old_sheet.rows:
            self._is_selected = None
        self._refresh(is_new_sheet=old_sheet is not sheet, keeps_layout=has_same_columns)

    def shown_rows(self) -> Ints:
        """Return the sheet's rows that pass the filter, in the order shown."""
        return self.sheet_model.rows

    # Sorting

    def sort_by(self, column: int | None, descending: bool = False) -> None:
        """Sort by a column, or with None go back to the sheet's own order."""
        self._sort_key = None if column is None else SortKey(column, descending)
        self._refresh(is_new_sheet=False, keeps_layout=True)

    def cycle_sort(self, column: int) -> None:
        """Take the column's next step: ascending, descending, and back to the sheet's own order.

        Percentages, such as chances, start from the highest instead.
        """
        if column < 0 or self.sheet is None:
            return
        starts_descending = self.sheet.fields[column].style.endswith("%")
        if self._sort_key is None or self._sort_key.column != column:
            self.sort_by(column, starts_descending)
        elif self._sort_key.descending == starts_descending:
            self.sort_by(column, not starts_descending)
        else:
            self.sort_by(None)

    def _refresh(self, is_new_sheet: bool, keeps_layout: bool) -> None:
        """Show the sheet with its present filter and sort order."""
        self.document.chores.cancel(self._sorting_job)
        self.horizontalHeader().setSortIndicatorShown(self._sort_key is not None)
        if self.sheet is None:
            self.sheet_model.show((), NO_ROWS, ())
            return
        rows = np.arange(self.sheet.rows) if self._filtered_rows is None else self._filtered_rows
        if self._sort_key is None:
            self._show_rows(self.sheet, rows, keeps_layout)
        else:
            self._show_sorted(self.sheet, rows, self._sort_key, is_new_sheet)

    def _show_sorted(self, sheet: Sheet, rows: Ints, sort_key: SortKey, is_new_sheet: bool) -> None:
        """Sort `rows` and show them. The layout stays, since only a sheet with the same columns keeps its sort key."""
        field = sheet.fields[sort_key.column]
        order = Qt.SortOrder.DescendingOrder if sort_key.descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(sort_key.column, order)

        def sort() -> Ints:
            return rows[order_of(field.take(rows), sort_key.descending)]

        def show(ordered_rows: Ints) -> None:
            self._show_rows(sheet, ordered_rows, keeps_layout=True)

        text_count = len(field.texts or ())
        if max(len(rows), text_count) <= MAX_ROWS_SORTED_AT_ONCE:
            show(sort())
            return
        if is_new_sheet:
            show(rows)  # unsorted for now, so that the old sheet's cells never pass for the new one's
        self.document.chores.submit(self._sorting_job, sort, show)

    @property
    def _sorting_job(self) -> tuple[str, int]:
        """The key of this view's sort among the worker's jobs."""
        return "sort", id(self)

    # Copying and exporting

    def copy(self) -> None:
        """Copy the selected rows, or all rows if none is selected."""
        if self.sheet is None:
            return
        rows = self.shown_rows()
        if self.selects_many and self._is_selected is not None and self._is_selected[rows].any():
            rows = rows[self._is_selected[rows]]
        copy_sheet(self.document, self.sheet, rows)

    def copy_table(self) -> None:
        if self.sheet is not None:
            copy_sheet(self.document, self.sheet, self.shown_rows())

    def export(self) -> None:
        if self.sheet is None:
            return
        if self.exporter is None:
            ask_and_export(self, self.document, self.sheet, self.shown_rows())
        else:
            self.exporter()

    # Shortcuts

    def event(self, event: QEvent) -> bool:
        # The table's keys win over the window's while it has the focus.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._action_for(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self._action_for(event)
        if action is None:
            super().keyPressEvent(event)
        else:
            action.trigger()

    def _add_action(self, text: str, shortcut: str, on_triggered: Callable[[], None]) -> None:
        self.addAction(widget_action(self, text, [shortcut], on_triggered))

    def _action_for(self, event: QKeyEvent) -> QAction | None:
        pressed_keys = QKeySequence(event.keyCombination())
        for action in self.actions():
            if action.shortcut() == pressed_keys:
                return action
        return None

    # Layout

    def fit_height(self, max_lines: int) -> None:
        """Be no larger than the rows need, up to `max_lines` of them. This suits a table on a page that scrolls."""
        self._max_lines = max_lines
        self.updateGeometries()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.sheet_model.fields:
            self._resize_columns(self.sheet_model.headings, old_widths=())

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if self._max_lines:
            self.setFixedHeight(self._fitted_height(self._max_lines))
            self.setMaximumWidth(self._fitted_width(self._max_lines))

    def _fitted_height(self, max_lines: int) -> int:
        header = self.horizontalHeader()
        line_count = min(len(self.sheet_model.rows), max_lines)
        height = header.sizeHint().height() + line_count * self.verticalHeader().defaultSectionSize()
        if header.length() > self.viewport().width():
            height += self.horizontalScrollBar().sizeHint().height()
        return height + 2 * self.frameWidth()

    def _fitted_width(self, max_lines: int) -> int:
        if self.horizontalHeader().stretchLastSection():
            return UNLIMITED_WIDTH
        width = self._content_width()
        if len(self.sheet_model.rows) > max_lines:
            width += self.verticalScrollBar().sizeHint().width()
        return width + 2 * self.frameWidth()

    def _content_width(self) -> int:
        return self.horizontalHeader().length()

    def _show_rows(self, sheet: Sheet, rows: Ints, keeps_layout: bool) -> None:
        """Put `rows` (lines,) on the screen. Qt then forgets the widths, cursor and scroll position, unless kept."""
        header = self.horizontalHeader()
        old_widths = [header.sectionSize(column) for column in range(header.count())] if keeps_layout else []
        scroll_x = self.horizontalScrollBar().value()
        scroll_y = self.verticalScrollBar().value()
        cursor_row = self.current_row()
        cursor_column = self.currentIndex().column()

        headings = [_on_two_lines(field.name) if self.folds_headings else field.name for field in sheet.fields]
        if self._sort_key is not None:
            headings[self._sort_key.column] += SORT_INDICATOR_GAP
        header.setTextElideMode(Qt.TextElideMode.ElideNone if self.folds_headings else Qt.TextElideMode.ElideRight)
        self.sheet_model.show(sheet.fields, rows, headings)
        self._resize_columns(headings, old_widths)
        ends_with_text = bool(sheet.fields) and sheet.fields[-1].texts is not None
        header.setStretchLastSection(ends_with_text)
        self.updateGeometries()

        if keeps_layout:
            if cursor_row is not None:
                self._restore_cursor(cursor_row, cursor_column)
            self.horizontalScrollBar().setValue(scroll_x)
            self.verticalScrollBar().setValue(scroll_y)

    def _restore_cursor(self, row: int, column: int) -> None:
        """Put the cursor on the sheet's row, if that is still shown."""
        lines = np.flatnonzero(self.sheet_model.rows == row)
        if len(lines):
            self._move_cursor(int(lines[0]), column)

    def _resize_columns(self, headings: Sequence[str], old_widths: Sequence[int]) -> None:
        """Fit the first columns to their cells. No column becomes narrower than its old width, if it has one."""
        header = self.horizontalHeader()
        header.setDefaultSectionSize(UNFITTED_WIDTH)
        for column, width in enumerate(old_widths):
            if width != UNFITTED_WIDTH:
                header.resizeSection(column, width)
        fitted_count = FITTED_COLUMNS if len(headings) < WIDE_SHEET_COLUMNS else FITTED_COLUMNS_OF_WIDE_SHEET
        for column, heading in enumerate(headings[:fitted_count]):
            width = self._needed_width(column, heading)
            if old_widths:
                width = max(width, old_widths[column])
            header.resizeSection(column, width)

    def _needed_width(self, column: int, heading: str) -> int:
        heading_width = max(map(self.fontMetrics().horizontalAdvance, heading.split("\n"))) + HEADING_PADDING
        return min(max(self.sizeHintForColumn(column), heading_width), self.widest)


def _on_two_lines(name: str) -> str:
    """Return the name with a line break in place of the space that is nearest to its middle."""
    spaces = [index for index, character in enumerate(name) if character == " "]
    if not spaces:
        return name
    middle = min(spaces, key=lambda index: abs(index - len(name) / 2))
    return f"{name[:middle]}\n{name[middle + 1 :]}"


def _column_names(sheet: Sheet | None) -> list[str]:
    return [] if sheet is None else [field.name for field in sheet.fields]
