"""The table of every view: it sorts, copies and exports, and has no cost for each row."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from tricover.arrays import Ints
from tricover.text import tr
from tricover.views.content import Sheet, order_of
from tricover_gui.document.document import Document
from tricover_gui.widgets.sheet_export import ask_and_export, copy_sheet
from tricover_gui.widgets.sheet_grid import SheetGrid
from tricover_gui.widgets.sheet_model import NO_ROWS

SORT_AT_ONCE = 20_000  # rows
MEASURED_COLUMNS = 60
UNMEASURED_WIDTH = 150  # for the rest, since Qt takes long to resize a column
ANY_WIDTH = 2**24 - 1  # Qt's own limit
HEADER_ROOM = 16
SORT_MARK = 14


class SheetView(SheetGrid):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.sheet: Sheet | None = None
        self.widest = 320  # the most pixels that a column starts with
        self.folds_headings = False  # onto two lines, so that more columns fit
        self._only: Ints | None = None
        self._sorted_by: tuple[int, bool] | None = None  # the column, and whether it descends
        self._most_lines: int | None = None
        self.horizontalHeader().setSectionsClickable(True)
        self.horizontalHeader().setStyleSheet("QHeaderView::section { padding: 2px 4px; }")
        self.horizontalHeader().sectionClicked.connect(self.cycle_sort)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._add_action(tr("Copy"), "Ctrl+C", self.copy)
        self._add_action(tr("Copy table"), "Ctrl+Shift+C", self.copy_table)
        self._add_action(tr("Export table…"), "Ctrl+Shift+X", self.export)
        self._add_action(tr("Sort by this column"), "Alt+Down", lambda: self.cycle_sort(self.currentIndex().column()))

    def set_sheet(self, sheet: Sheet | None, only: Ints | None = None) -> None:
        """`only` hides the other rows. A sheet with the same columns as the last keeps its sort, widths and place."""
        before, self.sheet, self._only = self.sheet, sheet, only
        is_alike = _names(before) == _names(sheet)
        if not is_alike:
            self._sorted_by = None
        if sheet is None or before is None or sheet.rows != before.rows:
            self._selected = None
        self._arrange(is_new=before is not sheet, keeps_widths=is_alike)

    def fit_height(self, most_lines: int) -> None:
        """Be no larger than the rows need, for a place in a page that scrolls."""
        self._most_lines = most_lines
        self.updateGeometries()

    def sort_by(self, column: int | None, descending: bool = False) -> None:
        self._sorted_by = None if column is None else (column, descending)
        self._arrange()

    def cycle_sort(self, column: int) -> None:
        """Up, down, and back to the sheet's own order."""
        if column >= 0:
            self.sort_by(None if self._sorted_by == (column, True) else column, self._sorted_by == (column, False))

    def shown_rows(self) -> Ints:
        return self.lines.rows

    def copy(self) -> None:
        """The selected rows, or else all."""
        if self.sheet is not None:
            rows = self.shown_rows()
            chosen = rows[:0] if self._selected is None or not self.selects_many else rows[self._selected[rows]]
            copy_sheet(self.document, self.sheet, chosen if len(chosen) else rows)

    def copy_table(self) -> None:
        if self.sheet is not None:
            copy_sheet(self.document, self.sheet, self.shown_rows())

    def export(self) -> None:
        if self.sheet is not None:
            ask_and_export(self, self.document, self.sheet, self.shown_rows())

    def event(self, event: QEvent) -> bool:
        # The table's keys win over the window's while it has the focus.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._action_for(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := self._action_for(event):
            action.trigger()
        else:
            super().keyPressEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if most := getattr(self, "_most_lines", None):
            header, bar = self.horizontalHeader(), self.horizontalScrollBar()
            lines = min(len(self.lines.rows), most) * self.verticalHeader().defaultSectionSize()
            below = bar.sizeHint().height() if header.length() > self.viewport().width() else 0
            self.setFixedHeight(header.sizeHint().height() + lines + below + 2 * self.frameWidth())
            beside = self.verticalScrollBar().sizeHint().width() if len(self.lines.rows) > most else 0
            snug = self._snug_width() + beside + 2 * self.frameWidth()
            self.setMaximumWidth(ANY_WIDTH if header.stretchLastSection() else snug)

    def _snug_width(self) -> int:
        return self.horizontalHeader().length()

    def _add_action(self, text: str, keys: str, act: Callable[[], None]) -> None:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: act())
        self.addAction(action)

    def _action_for(self, event: QKeyEvent) -> QAction | None:
        pressed = QKeySequence(event.keyCombination())
        return next((action for action in self.actions() if action.shortcut() == pressed), None)

    def _arrange(self, is_new: bool = False, keeps_widths: bool = True) -> None:
        key, sheet, sorted_by = ("sort", id(self)), self.sheet, self._sorted_by
        self.document.chores.cancel(key)
        self.horizontalHeader().setSortIndicatorShown(sorted_by is not None)
        if sheet is None:
            self.lines.show((), NO_ROWS, ())
            return
        rows = np.arange(sheet.rows) if self._only is None else self._only
        if sorted_by is None:
            self._show(sheet, rows, keeps_widths)
            return
        column, descending = sorted_by
        field = sheet.fields[column]
        self.horizontalHeader().setSortIndicator(
            column, Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        )

        def sort() -> Ints:
            return rows[order_of(field.take(rows), descending)]

        if max(len(rows), len(field.texts or ())) <= SORT_AT_ONCE:
            self._show(sheet, sort(), keeps_widths)
            return
        if is_new:  # never show the old sheet's cells under the new one's name
            self._show(sheet, rows, keeps_widths)
        self.document.chores.submit(key, sort, lambda ordered: self._show(sheet, ordered, True))

    def _show(self, sheet: Sheet, rows: Ints, keeps_widths: bool) -> None:
        header, measure = self.horizontalHeader(), self.fontMetrics().horizontalAdvance
        widths = [header.sectionSize(column) for column in range(header.count())] if keeps_widths else []
        across, down, cursor = self.horizontalScrollBar().value(), self.verticalScrollBar().value(), self.currentIndex()
        row, column = self.current_row(), cursor.column()
        headings = [_folded(field.name) if self.folds_headings else field.name for field in sheet.fields]
        header.setTextElideMode(Qt.TextElideMode.ElideNone if self.folds_headings else Qt.TextElideMode.ElideRight)
        self.lines.show(sheet.fields, rows, headings)
        header.setDefaultSectionSize(UNMEASURED_WIDTH)
        for place, width in enumerate(widths):
            if width != UNMEASURED_WIDTH:
                header.resizeSection(place, width)
        for place, heading in enumerate(headings[: MEASURED_COLUMNS if len(headings) < 500 else MEASURED_COLUMNS // 3]):
            cells = self.sizeHintForColumn(place)
            needed = min(max(cells, max(map(measure, heading.split("\n"))) + HEADER_ROOM), self.widest)
            needed += SORT_MARK if self._sorted_by and self._sorted_by[0] == place else 0
            header.resizeSection(place, max(needed, widths[place]) if widths else needed)
        header.setStretchLastSection(bool(sheet.fields) and sheet.fields[-1].texts is not None)
        self.updateGeometries()
        if keeps_widths:
            if row is not None and len(lines := (rows == row).nonzero()[0]):
                self._anchor = int(lines[0])
                self.setCurrentIndex(self.lines.index(self._anchor, column))
            self.horizontalScrollBar().setValue(across)
            self.verticalScrollBar().setValue(down)


def _folded(name: str) -> str:
    if not (spaces := [place for place, sign in enumerate(name) if sign == " "]):
        return name
    middle = min(spaces, key=lambda place: abs(2 * place - len(name)))
    return f"{name[:middle]}\n{name[middle + 1 :]}"


def _names(sheet: Sheet | None) -> list[str]:
    return [] if sheet is None else [field.name for field in sheet.fields]
