"""A tinted matrix whose names stay in view, and which shrinks to the width that it has."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QResizeEvent

from tricover.arrays import Ints
from tricover.views.content import Field, Sheet
from tricover_gui.document.document import Document
from tricover_gui.widgets.name_header import NameHeader
from tricover_gui.widgets.sheet_grid import CELL_PADDING, CellColours
from tricover_gui.widgets.sheet_view import SheetView

MAX_ROOMY_COLUMNS = 9  # with more, the map is dense, and its font is small
DENSE_FONT_SCALE = 0.8
ALPHA = 3  # its position in a tint

MAX_COLUMN_WIDTH_LINES = 12  # in heights of a line of text

# In pixels.
ROOMY_COLUMN_PADDING = 20
DENSE_CELL_PADDING = 1
CELL_BORDERS = 2
ROOMY_ROW_PADDING = 9
DENSE_ROW_PADDING = 2


class HeatMap(SheetView):
    """A sheet in which a cell is picked, not a row. Its first column becomes the header on the left."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.selects_many = False
        self.picked: tuple[int, int] | None = None  # the highlighted row and column
        self._min_column_width = 0  # it holds the numbers
        self._ideal_column_width = 0  # it holds the names too

        self._column_header = NameHeader()
        self.setHorizontalHeader(self._column_header)
        self._column_header.setMinimumSectionSize(1)
        row_header = self.verticalHeader()
        row_header.setMinimumSectionSize(1)
        row_header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        row_header.show()

    def set_sheet(self, sheet: Sheet | None, only: Ints | None = None) -> None:
        self.folds_headings = False
        super().set_sheet(sheet, only)
        self.cell_padding = DENSE_CELL_PADDING if self._is_dense else CELL_PADDING
        self._measure_columns()
        self.verticalHeader().setMaximumWidth(self._max_column_width)
        row_padding = DENSE_ROW_PADDING if self._is_dense else ROOMY_ROW_PADDING
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + row_padding)
        self.setColumnHidden(0, True)
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def cell_colours(self, row: int, column: int) -> CellColours:
        palette = self.palette()
        if (row, column) == self.picked:
            return palette.highlight().color(), palette.highlightedText().color()
        if self.tints is None or self.tints[row, column, ALPHA] == 0:
            return None, palette.mid().color()
        return QColor(*self.tints[row, column].tolist()), palette.text().color()

    @property
    def _is_dense(self) -> bool:
        return len(self.sheet_model.fields) > MAX_ROOMY_COLUMNS

    @property
    def _value_fields(self) -> tuple[Field, ...]:
        return self.sheet_model.fields[1:]

    @property
    def _max_column_width(self) -> int:
        return MAX_COLUMN_WIDTH_LINES * self.fontMetrics().height()

    def _content_width(self) -> int:
        row_header_width = min(self.verticalHeader().sizeHint().width(), self._max_column_width)
        return row_header_width + self._ideal_column_width * len(self._value_fields)

    def _row_font(self, row: int | None) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * (DENSE_FONT_SCALE if self._is_dense else 1))
        return font

    def _measure_columns(self) -> None:
        """Work out the least and the ideal width of a column."""
        cell_metrics = QFontMetrics(self._row_font(None))
        header_metrics = self.fontMetrics()
        largest_numbers = [field.shown(int(field.values.argmax())) for field in self._value_fields]
        number_width = max(map(cell_metrics.horizontalAdvance, largest_numbers), default=0)
        name_width = max((header_metrics.horizontalAdvance(field.name) for field in self._value_fields), default=0)

        self._min_column_width = number_width + 2 * self.cell_padding + CELL_BORDERS
        content_width = self._min_column_width if self._is_dense else max(self._min_column_width, name_width)
        self._ideal_column_width = min(content_width + ROOMY_COLUMN_PADDING, self._max_column_width)

    def _fit_columns(self) -> None:
        """Share the width among the columns, between their least and their ideal width."""
        column_count = len(self._value_fields)
        equal_share = self.viewport().width() // max(column_count, 1)
        column_width = max(self._min_column_width, min(self._ideal_column_width, equal_share))
        for column in range(1, column_count + 1):
            self.setColumnWidth(column, column_width)
        self._column_header.fit_names(column_width)
        self.updateGeometries()
