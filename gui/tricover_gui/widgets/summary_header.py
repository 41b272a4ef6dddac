"""A table's header that shows each column's name, role, kind and a small histogram."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QHeaderView

from tricover.arrays import Floats
from tricover_gui.view_models.rows import ColumnHeading
from tricover_gui.widgets.sheet_grid import CELL_PADDING

N_TEXT_LINES = 3  # the name, the role and the kind
HISTOGRAM_LINES = 1.6  # its height, in heights of a line of text
SMALL_FONT_SCALE = 0.9
BAR_FILL = 0.85  # of a bar's slot; the rest is the gap
MAX_BAR_SLOT_LINES = 1.5  # Two levels do not spread over a wide column.
SELECTION_ALPHA = 45  # of 255


class SummaryHeader(QHeaderView):
    """It asks `heading_of` only for the sections that it paints, so a wide table costs no more than a narrow one."""

    def __init__(self, heading_of: Callable[[int], ColumnHeading | None]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._heading_of = heading_of
        self.names: Sequence[str] = ()
        self.selected_names: Collection[str] = ()
        self.setSectionsClickable(True)
        self.setHighlightSections(False)

    def sizeHint(self) -> QSize:
        return self.sectionSizeFromContents(0)

    def sectionSizeFromContents(self, section: int) -> QSize:
        height = (N_TEXT_LINES + HISTOGRAM_LINES) * self.fontMetrics().height() + 2 * CELL_PADDING
        return QSize(self.defaultSectionSize(), round(height))

    def name_font(self) -> QFont:
        font = self.font()
        font.setBold(True)
        return font

    def selection_tint(self) -> QColor:
        tint = self.palette().highlight().color()
        tint.setAlpha(SELECTION_ALPHA)
        return tint

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        if not 0 <= section < len(self.names):
            return
        heading = self._heading_of(section)
        palette = self.palette()
        painter.save()
        painter.fillRect(rect, palette.alternateBase())
        if self.names[section] in self.selected_names:
            painter.fillRect(rect, self.selection_tint())
        painter.setPen(palette.mid().color())
        painter.drawLine(rect.topRight(), rect.bottomRight())
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())

        content = rect.adjusted(CELL_PADDING, CELL_PADDING, -CELL_PADDING, -CELL_PADDING)
        is_unused = heading is not None and not heading.is_used
        name_colour = palette.placeholderText().color() if is_unused else palette.text().color()
        self._paint_line(painter, content, 0, self._name_with_sort_mark(section), self.name_font(), name_colour)
        if heading is not None:
            self._paint_summary(painter, content, heading)
        painter.restore()

    def _name_with_sort_mark(self, section: int) -> str:
        name = " ".join(self.names[section].splitlines())
        if not self.isSortIndicatorShown() or self.sortIndicatorSection() != section:
            return name
        is_ascending = self.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
        return f"{'↑' if is_ascending else '↓'} {name}"

    def _paint_summary(self, painter: QPainter, content: QRect, heading: ColumnHeading) -> None:
        muted = self.palette().placeholderText().color()
        accent = self.palette().accent().color()
        font = self.font()
        font.setBold(False)
        font.setPointSizeF(font.pointSizeF() * SMALL_FONT_SCALE)
        self._paint_line(painter, content, 2, heading.kind, font, muted)
        font.setBold(heading.is_target)
        self._paint_line(painter, content, 1, heading.role, font, accent if heading.is_target else muted)

        if heading.counts is None or not heading.counts.any():
            return
        bar_colour = accent if heading.is_target else muted
        if not heading.is_used:
            bar_colour = self.palette().mid().color()
        histogram_box = content.adjusted(0, N_TEXT_LINES * self.fontMetrics().height(), 0, 0)
        self._paint_histogram(painter, histogram_box, heading.counts, bar_colour)

    def _paint_line(self, painter: QPainter, content: QRect, line: int, text: str, font: QFont, colour: QColor) -> None:
        line_height = self.fontMetrics().height()
        box = QRect(content.left(), content.top() + line * line_height, content.width(), line_height)
        painter.setFont(font)
        painter.setPen(colour)
        elided_text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter, elided_text)

    def _paint_histogram(self, painter: QPainter, box: QRect, counts: Floats, colour: QColor) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        slot_width = min(box.width() / len(counts), MAX_BAR_SLOT_LINES * self.fontMetrics().height())
        heights = counts / counts.max() * box.height()
        for index, height in enumerate(heights.tolist()):
            if height > 0:
                height = max(height, 1)  # A rare value still shows.
                left = box.left() + index * slot_width
                painter.fillRect(QRectF(left, box.bottom() + 1 - height, BAR_FILL * slot_width, height), colour)
