"""pyqtgraph's axis, with ticks in a chart's own terms: numbers, percentages, names or dates."""

from html import escape
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QPainter

from tricover.views.charts.chart import Axis
from tricover_gui.plots.style import Style
from tricover_gui.plots.ticks import Ticks, even_ticks, round_step, time_text, time_ticks, value_text

# The room that a tick's label needs along the axis, in heights of a line of text.
VERTICAL_VALUE_LINES = 1.8
VERTICAL_NAME_LINES = 0.8
MAX_HORIZONTAL_NAME_LINES = 5
MIN_HORIZONTAL_NUMBER_LINES = 3
DIGIT_WIDTH_LINES = 0.6
TIME_GAP_LINES = 2

# In pixels.
AXIS_PADDING = 10
TITLE_PADDING = 4
NAME_GAP = 4  # on each side of a name
MIN_TICK_LABEL_WIDTH = 28

MAX_NAME_SHARE = 0.4  # of the figure's width, for a name on the vertical axis
END_SPARE_SHARE = 0.2  # of a name's slot; the axis runs on this far beyond its first and last slots together
MIN_TITLE_SCALE = 0.75  # a long title shrinks this far before it is cut short
ALWAYS_LABELLED_NAMES = 8  # So few names are shortened to fit. Of more, some may be skipped.
MEASURED_NAMES = 200  # measuring more would slow every redraw
TYPICAL_TICK_COUNT = 6
TINY_STEP = 1e-300  # keeps the logarithm of an empty span finite
OPAQUE = 255
GRID_ALPHA = 55  # of 255


class ChartAxis(pg.AxisItem):  # type: ignore[misc]
    """The left or the bottom axis of a figure."""

    def __init__(self, side: str) -> None:
        # pyqtgraph's constructor already calls the methods that read these.
        self._axis = Axis("")
        self._metrics = QFontMetrics(QFont())
        self._is_vertical = side == "left"
        self._max_label_width = 0
        super().__init__(side)
        self.enableAutoSIPrefix(False)
        # The ticks are spaced here so that their labels fit, and pyqtgraph must not drop any.
        self.setStyle(maxTickLevel=0, tickAlpha=GRID_ALPHA, hideOverlappingLabels=False, textFillLimits=[(0, 2.0)])

    def present(self, axis: Axis, style: Style, font: QFont, length: int, breadth: int) -> None:
        """Show `axis` in a figure that measures `length` pixels along it, and `breadth` across it."""
        self._axis = axis
        self._metrics = QFontMetrics(font)
        self._max_label_width = int(MAX_NAME_SHARE * breadth) if self._is_vertical else length
        self.setStyle(tickFont=font)
        self.setPen(style.pen("muted"))
        self.setTickPen(style.pen("muted"))
        self.setTextPen(style.pen("ink"))
        self._show_title(style, font, length)
        self.setGrid(False if axis.names else OPAQUE)
        self.setStyle(tickLength=0)
        if not self._is_vertical:
            self.setHeight(2 * self._metrics.height() + AXIS_PADDING)  # a line for the ticks, and one for the title

    def fit_width(self, low: float, high: float, length: float) -> None:
        """Make room for the labels. pyqtgraph does so only after painting, too late for a picture painted once."""
        ticks = self.tickValues(low, high, length)[0]
        labels = self.tickStrings(ticks.positions, 1, ticks.step)
        label_width = max(map(self._metrics.horizontalAdvance, labels), default=0)
        width = max(label_width, MIN_TICK_LABEL_WIDTH) + AXIS_PADDING
        if self._axis.label:
            width += self._metrics.height() + TITLE_PADDING
        self.setWidth(width)

    def mapToDevice(self, point: QPointF) -> QPointF:
        """pyqtgraph draws no ticks unless a view converts the point. Here the scene is always in pixels."""
        return point

    def drawPicture(self, painter: QPainter, *parts: Any) -> None:
        """Set a clip first. In an SVG file, the line and the grid would otherwise keep that of the item before."""
        painter.setClipRect(self.boundingRect().adjusted(-1, -1, 1, 1))
        super().drawPicture(painter, *parts)

    def tickValues(self, low: float, high: float, length: float) -> list[Ticks]:
        """Return one level of ticks, as close together as their labels allow on an axis of `length` pixels."""
        min_step = (high - low) * self._pixels_per_tick(low, high) / max(length, 1)
        axis = self._axis
        if axis.is_time:
            return [time_ticks(low, high, min_step)]
        if axis.names:
            has_few_names = len(axis.names) <= ALWAYS_LABELLED_NAMES and not self._is_vertical
            step = 1.0 if has_few_names else float(max(1, np.ceil(min_step)))
            return [even_ticks(max(low, 0), min(high, len(axis.names) - 1), step)]
        step = round_step(max(min_step, 1.0 if axis.is_whole else TINY_STEP))
        if axis.warp is not None:
            warped_positions, _ = axis.warp
            low = max(low, warped_positions[0])
            high = min(high, warped_positions[-1])
        return [even_ticks(low, high, step)]

    def tickStrings(self, values: list[float], scale: Any, spacing: float) -> list[str]:
        """Return the ticks' labels, each cut short to the room that it has."""
        labels = [value_text(self._axis, value, spacing) for value in values]
        max_widths = [self._max_label_width] * len(labels)
        if self._axis.names and not self._is_vertical:
            max_widths = self._room_for_names(labels, spacing)
        return [
            self._metrics.elidedText(label, Qt.TextElideMode.ElideRight, max_width)
            for label, max_width in zip(labels, max_widths, strict=True)
        ]

    def _room_for_names(self, names: list[str], spacing: float) -> list[int]:
        """Return each name's width in pixels: its own slot, and what the names on both sides leave of theirs."""
        low, high = self.range
        slot = int(self.width() * spacing / (high - low)) - NAME_GAP
        spare_widths = [max(slot - self._metrics.horizontalAdvance(name), 0) for name in names]
        spare_at_end = int(END_SPARE_SHARE * slot)
        padded = [spare_at_end, *spare_widths, spare_at_end]
        return [slot + min(padded[index], padded[index + 2]) for index in range(len(names))]

    def _show_title(self, style: Style, font: QFont, length: int) -> None:
        title_font = QFont(font)
        needed_length = self._metrics.horizontalAdvance(self._axis.label)
        if needed_length > length:
            scale = max(length / needed_length, MIN_TITLE_SCALE)
            title_font.setPixelSize(max(int(QFontInfo(font).pixelSize() * scale), 1))
        self.label.setFont(title_font)
        title = QFontMetrics(title_font).elidedText(self._axis.label, Qt.TextElideMode.ElideRight, length)
        self.setLabel(escape(title), color=style.ink)  # pyqtgraph reads it as HTML
        self.showLabel(bool(title))

    def _pixels_per_tick(self, low: float, high: float) -> float:
        """Return the room that one tick's label needs along the axis."""
        axis = self._axis
        line_height = self._metrics.height()
        if self._is_vertical:
            return (VERTICAL_NAME_LINES if axis.names else VERTICAL_VALUE_LINES) * line_height
        if axis.is_time:
            typical_label = time_text(0, (high - low) / TYPICAL_TICK_COUNT)
            return self._metrics.horizontalAdvance(typical_label) + TIME_GAP_LINES * line_height
        if axis.names:
            widest_name = max(map(self._metrics.horizontalAdvance, axis.names[:MEASURED_NAMES]))
            return min(widest_name + 2 * NAME_GAP, MAX_HORIZONTAL_NAME_LINES * line_height)
        digit_count = len(value_text(axis, max(abs(low), abs(high))))
        label_lines = DIGIT_WIDTH_LINES * digit_count + DIGIT_WIDTH_LINES  # the gap is as wide as a digit
        return max(label_lines, MIN_HORIZONTAL_NUMBER_LINES) * line_height
