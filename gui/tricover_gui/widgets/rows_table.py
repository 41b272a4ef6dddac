"""The user's rows as they were read. A click on a header selects the column, as in a spreadsheet."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from tricover.table.table import Column
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.view_models.rows import ColumnHeading, rows_sheet
from tricover_gui.widgets.sheet_grid import CELL_PADDING, COLUMN_SLACK, ROW_PADDING, CellColours
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.summary_header import SummaryHeader

Modifier = Qt.KeyboardModifier

MIN_COLUMN_LINES = 5.5  # a column's least width, in heights of a line of text; it leaves room for the histogram
ARROW_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class RowsTable(SheetView):
    """Shift extends the selection of columns, and Ctrl adds to it. The left and right arrows move it."""

    columns_selected = Signal(list)  # their names; only the user's own actions emit it

    columns: Sequence[Column] = ()  # Qt may report a change of font before `__init__` has run.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.setAccessibleName(tr("Table"))
        self._describe: Callable[[Column], ColumnHeading] | None = None
        self._headings: dict[Column, ColumnHeading] = {}
        self._anchor_section = 0  # Shift extends the selection from here.
        self.header = SummaryHeader(self.heading_of)
        self.setHorizontalHeader(self.header)
        self.header.sectionClicked.connect(self._on_header_clicked)
        self.pressed.connect(lambda index: self._select_section(index.column(), Modifier.NoModifier))

    def show_columns(self, columns: Sequence[Column]) -> None:
        if columns == self.columns:
            return
        self.columns = columns
        self._anchor_section = 0
        self.header.names = [column.name for column in columns]
        self.set_sheet(rows_sheet(columns))
        self.header.setStretchLastSection(bool(columns) and columns[-1].kind == "text")

    def show_headings(self, describe: Callable[[Column], ColumnHeading] | None) -> None:
        """Summarise the columns by this function, or with None show only their names."""
        self._describe = describe
        self._headings = {}
        self.header.viewport().update()

    def heading_of(self, section: int) -> ColumnHeading | None:
        if self._describe is None:
            return None
        column = self.columns[section]
        if column not in self._headings:
            self._headings[column] = self._describe(column)
        return self._headings[column]

    def show_selection(self, names: Sequence[str]) -> None:
        self.header.selected_names = set(names)
        self.header.viewport().update()
        self.viewport().update()

    def scroll_to_column(self, name: str) -> None:
        if name in self.header.names:
            self._move_to_section(self.header.names.index(name))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.columns:
            self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + ROW_PADDING)
            columns = self.columns
            self.show_columns([])  # Only a new sheet has its columns fitted afresh.
            self.show_columns(columns)

    def sizeHintForColumn(self, column: int) -> int:
        name_width = QFontMetrics(self.header.name_font()).horizontalAdvance(self.header.names[column])
        min_width = round(MIN_COLUMN_LINES * self.fontMetrics().height())
        return max(super().sizeHintForColumn(column), name_width + 2 * CELL_PADDING + COLUMN_SLACK, min_width)

    def cell_colours(self, row: int, column: int) -> CellColours:
        background, text_colour = super().cell_colours(row, column)
        if background is not None:
            return background, text_colour
        heading = self.heading_of(column)
        if heading is not None and not heading.is_used:
            text_colour = self.palette().placeholderText().color()
        is_selected = self.header.names[column] in self.header.selected_names
        return self.header.selection_tint() if is_selected else None, text_colour

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROW_STEPS.get(Qt.Key(event.key()))
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.columns_selected.emit(list(self.header.names))
        elif step is not None and self.columns:
            section = self.currentIndex().column() + step if self.header.selected_names else 0
            section = min(max(section, 0), len(self.columns) - 1)
            self._move_to_section(section)
            self._select_section(section, event.modifiers() & Modifier.ShiftModifier)
        else:
            super().keyPressEvent(event)

    def _on_header_clicked(self, section: int) -> None:
        self.setFocus()
        self._move_to_section(section)
        self._select_section(section, QApplication.keyboardModifiers())

    def _move_to_section(self, section: int) -> None:
        """Put the cursor in this column, on a line that is in view."""
        self.setCurrentIndex(self.sheet_model.index(max(self.rowAt(0), 0), section))

    def _select_section(self, section: int, modifiers: Qt.KeyboardModifier) -> None:
        if not modifiers & Modifier.ShiftModifier:
            self._anchor_section = section
        first, last = sorted((self._anchor_section, section))
        selected_names = set(self.header.names[first : last + 1])
        if modifiers & Modifier.ControlModifier and modifiers & Modifier.ShiftModifier:
            selected_names |= set(self.header.selected_names)
        elif modifiers & Modifier.ControlModifier:
            selected_names ^= set(self.header.selected_names)
        self.columns_selected.emit([name for name in self.header.names if name in selected_names])
