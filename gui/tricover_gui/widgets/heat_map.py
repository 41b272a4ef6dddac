"""A tinted matrix whose names stay in view, and which shrinks to the width that it has."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from tricover.arrays import Ints
from tricover.views.content import Sheet
from tricover_gui.document.document import Document
from tricover_gui.widgets.sheet_view import SheetView

MANY = 9  # columns, beyond which the type is small and long names are turned
SMALL = 0.8
WIDEST, TALLEST = 160, 110


class TurningHeader(QHeaderView):
    """With a `turned_height` its names read upwards, so that narrow columns can have long ones."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.turned_height = 0

    def sizeHint(self) -> QSize:
        return QSize(0, self.turned_height) if self.turned_height else super().sizeHint()

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        if not self.turned_height:
            super().paintSection(painter, rect, section)
            return
        name = self.model().headerData(section, Qt.Orientation.Horizontal)
        painter.save()
        painter.fillRect(rect, self.palette().button())
        painter.setPen(self.palette().buttonText().color())
        painter.translate(rect.bottomLeft())
        painter.rotate(-90)
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, rect.height() - 6)
        painter.drawText(QRect(4, 0, rect.height(), rect.width()), Qt.AlignmentFlag.AlignVCenter, shown)
        painter.restore()


class HeatMap(SheetView):
    """A cell is picked, not a row. The sheet's first column becomes the header on the left."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.selects_many = False
        self.picked: tuple[int, int] | None = None
        self._widths = (0, 0)  # of a column: the least that holds its figures, and what holds its name too
        self.header = TurningHeader()
        self.setHorizontalHeader(self.header)
        self.header.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.header.setMinimumSectionSize(1)
        self.header.setStyleSheet("QHeaderView::section { padding: 2px; }")
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setMaximumWidth(WIDEST)
        self.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalHeader().show()

    def set_sheet(self, sheet: Sheet | None, only: Ints | None = None) -> None:
        self.folds_headings = False
        super().set_sheet(sheet, only)
        fields, is_dense = self.lines.fields[1:], len(self.lines.fields) > MANY
        metrics, self.padding = QFontMetrics(self._font(None)), 1 if is_dense else 6
        figures = [metrics.horizontalAdvance(field.shown(int(field.values.argmax()))) for field in fields]
        names = [self.fontMetrics().horizontalAdvance(field.name) for field in fields]
        least = max(figures, default=0) + 2 * self.padding + 2
        longest = max(names, default=0)
        turns = is_dense and longest > max(least - 4, self.fontMetrics().height())
        self.header.turned_height = min(longest + 10, TALLEST) if turns else 0
        self._widths = least, min(max(least, 0 if is_dense else longest) + 20, WIDEST)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + (2 if is_dense else 9))
        self.setColumnHidden(0, True)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def cell_colours(self, row: int, column: int) -> tuple[QColor | None, QColor]:
        palette = self.palette()
        if (row, column) == self.picked:
            return palette.highlight().color(), palette.highlightedText().color()
        if self.tints is None or not self.tints[row, column, 3]:
            return None, palette.mid().color()
        return QColor(*self.tints[row, column].tolist()), palette.text().color()

    def _snug_width(self) -> int:
        names = min(self.verticalHeader().sizeHint().width(), WIDEST)
        return names + self._widths[1] * max(len(self.lines.fields) - 1, 0)

    def _font(self, row: int | None) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * (SMALL if len(self.lines.fields) > MANY else 1))
        return font

    def _fit(self) -> None:
        (least, most), count = self._widths, len(self.lines.fields) - 1
        for column in range(1, count + 1):
            self.setColumnWidth(column, max(least, min(most, self.viewport().width() // count)))
        self.updateGeometries()
