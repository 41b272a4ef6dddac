"""The title and the legend. They lie above the axes, where they hide no data."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from tricover.text import tr
from tricover.views.charts.chart import (
    CLEAR,
    Band,
    Chart,
    Columns,
    Dots,
    Gradient,
    Layer,
    Line,
    Links,
    Outlines,
    Quadrant,
    Shading,
    Spokes,
)
from tricover_gui.plots.dots import draw_dot
from tricover_gui.plots.layers import LINE_SHAPE_RADIUS, fill_opacity, line_pen, outline_pen
from tricover_gui.plots.rasters import DEEP_TINT_OPACITY, colour_bar_image, tint_opacity
from tricover_gui.plots.style import Style, shape_of

# The layout, in pixels.
SIDE_MARGIN = 10
TOP_MARGIN = 5
VERTICAL_GAP = 4  # below the title, and below the entries
LINE_SPACING = 2
SAMPLE_WIDTH = 24  # before an entry's name
SAMPLE_CENTRE = 10  # from the entry's left edge
ENTRY_GAP = 12

MAX_LINES = 4
MANY_ENTRIES = 12  # more than these may not fit
OVERFLOW_NOTE_WIDTH = 6  # in heights of a line: the room that “and 12 more” needs

# The samples, in pixels around their centre.
SAMPLE_DOT_RADIUS = 4.2
SAMPLE_OUTLINE_RADIUS = 6
SAMPLE_LINE = QLineF(-10, 0, 10, 0)
SAMPLE_SPOKE = QLineF(-9, 0, 5, 0)
SAMPLE_SPOKE_WIDTH = 2.5
SAMPLE_COLOUR_BAR = QRectF(-10, -5, 21, 10)
SAMPLE_PATCH = QRectF(-6, -5, 12, 10)
PATCH_EXTRA_OPACITY = 0.08  # a small patch looks paler than a large one


class Entry(NamedTuple):
    """One name in the legend, and where it stands."""

    layer: Layer | None  # None for the note that counts the entries which did not fit
    text: str
    left: int
    line: int


class Legend:
    """A chart's title and legend, laid out for a figure of the given width."""

    def __init__(self, chart: Chart, font: QFont, width: int) -> None:
        self._title = chart.title
        self._width = width
        self._font = font
        self._title_font = QFont(font)
        self._title_font.setBold(True)
        self._line_height = QFontMetrics(font).height() + LINE_SPACING
        title_area = QRect(SIDE_MARGIN, TOP_MARGIN, width - 2 * SIDE_MARGIN, 0)
        self._title_box = QFontMetrics(self._title_font).boundingRect(title_area, Qt.TextFlag.TextWordWrap, chart.title)
        if not chart.title:
            self._title_box.setHeight(0)
        self._entries = self._lay_out(_listed_layers(chart))
        line_count = self._entries[-1].line + 1 if self._entries else 0
        line_count += chart.spare_legend_lines
        self.height = self._title_box.bottom() + 2 * VERTICAL_GAP + line_count * self._line_height

    def draw(self, painter: QPainter, style: Style) -> None:
        title_area = QRectF(SIDE_MARGIN, TOP_MARGIN, self._width - 2 * SIDE_MARGIN, self._title_box.height())
        painter.setFont(self._title_font)
        painter.setPen(style.pen("ink"))
        painter.drawText(title_area, Qt.TextFlag.TextWordWrap, self._title)
        painter.setFont(self._font)
        for entry in self._entries:
            self._draw_entry(painter, style, entry)

    def _lay_out(self, layers: list[Layer]) -> list[Entry]:
        """Place the entries from left to right, on up to `MAX_LINES` lines."""
        metrics = QFontMetrics(self._font)
        max_text_width = self._width - 2 * SIDE_MARGIN - SAMPLE_WIDTH
        entries = []
        left = SIDE_MARGIN
        line = 0
        for index, layer in enumerate(layers):
            text = metrics.elidedText(layer.name, Qt.TextElideMode.ElideRight, max_text_width)
            entry_width = SAMPLE_WIDTH + metrics.horizontalAdvance(text) + ENTRY_GAP
            remaining_count = len(layers) - index
            note_width = OVERFLOW_NOTE_WIDTH * self._line_height if remaining_count > 1 else 0
            if line == MAX_LINES - 1 and left + entry_width > self._width - note_width:
                entries.append(Entry(None, tr("and {count:,} more", count=remaining_count), left, line))
                break
            if left + entry_width > self._width and left > SIDE_MARGIN:
                left = SIDE_MARGIN
                line += 1
            entries.append(Entry(layer, text, left, line))
            left += entry_width
        return entries

    def _draw_entry(self, painter: QPainter, style: Style, entry: Entry) -> None:
        top = self._title_box.bottom() + VERTICAL_GAP + entry.line * self._line_height
        text_left = entry.left if entry.layer is None else entry.left + SAMPLE_WIDTH
        text_box = QRectF(text_left, top, self._width, self._line_height)
        painter.setPen(style.pen("ink"))
        painter.drawText(text_box, Qt.AlignmentFlag.AlignVCenter, entry.text)
        if entry.layer is not None:
            painter.save()
            painter.translate(entry.left + SAMPLE_CENTRE, top + self._line_height / 2)
            _draw_sample(painter, style, entry.layer)
            painter.restore()


def _listed_layers(chart: Chart) -> list[Layer]:
    """Return the layers that the legend lists: one for each name and kind."""
    distinct_layers = {(layer.name, type(layer)): layer for layer in _visible_layers(chart) if layer.name}
    dot_names = {layer.name for layer in distinct_layers.values() if isinstance(layer, Dots)}
    # A class's dots already show its colour, so its shading needs no entry.
    layers = [layer for layer in distinct_layers.values() if not (_is_shading_key(layer) and layer.name in dot_names)]
    if len(layers) <= MANY_ENTRIES:
        return layers
    # The classes go last, where the list may be cut short.
    classes = [layer for layer in layers if _stands_for_a_class(layer)]
    others = [layer for layer in layers if not _stands_for_a_class(layer)]
    return others + sorted(classes, key=lambda layer: layer.name)


def _visible_layers(chart: Chart) -> list[Layer]:
    """Return the layers that draw something in need of a legend. A shading gives the keys that its cells use."""
    layers: list[Layer] = []
    for layer in chart.layers:
        if isinstance(layer, Shading):
            cell_counts = np.bincount(layer.cells[layer.cells != CLEAR].astype(int))
            layers += [layer.keys[index] for index in np.flatnonzero(cell_counts).tolist()]
        elif isinstance(layer, Outlines):
            if len(layer.x):
                layers.append(layer)
        elif not isinstance(layer, Quadrant):  # a quadrant bears its own name
            layers.append(layer)
    return layers


def _is_shading_key(layer: Layer) -> bool:
    """Return whether it is a bare name and colour, as the keys of a shading are."""
    return type(layer) is Layer


def _stands_for_a_class(layer: Layer) -> bool:
    return _is_shading_key(layer) or (isinstance(layer, Dots) and layer.rows is not None)


def _draw_sample(painter: QPainter, style: Style, layer: Layer) -> None:
    """Draw what the layer looks like, around the painter's origin."""
    match layer:
        case Dots():
            draw_dot(painter, style, layer, SAMPLE_DOT_RADIUS)
        case Line():
            painter.setPen(line_pen(style, layer))
            painter.drawLine(SAMPLE_LINE)
            if not layer.is_reference:
                painter.fillPath(shape_of(layer.colour, LINE_SHAPE_RADIUS), style.colour(layer.colour))
        case Links():
            painter.setPen(style.pen(layer.colour))
            painter.drawLine(SAMPLE_LINE)
        case Spokes():
            painter.setPen(style.pen("muted", SAMPLE_SPOKE_WIDTH))
            painter.drawLine(SAMPLE_SPOKE)
            painter.fillPath(shape_of("muted", SAMPLE_DOT_RADIUS).translated(SAMPLE_SPOKE.p2()), style.colour("muted"))
        case Outlines():
            painter.setPen(outline_pen(style, replace(layer, colour="ink")))  # one entry stands for all classes
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon([QPointF(x, y) for x, y in (SAMPLE_OUTLINE_RADIUS * layer.shape).tolist()])
        case Gradient():
            painter.drawImage(SAMPLE_COLOUR_BAR, colour_bar_image(style, layer))
        case _:
            painter.fillRect(SAMPLE_PATCH, style.colour(layer.colour, _patch_opacity(layer)))


def _patch_opacity(layer: Layer) -> float:
    if _is_shading_key(layer) or isinstance(layer, Band):
        return tint_opacity(layer.colour) + PATCH_EXTRA_OPACITY
    if isinstance(layer, Columns) and layer.base is None:
        return DEEP_TINT_OPACITY
    return fill_opacity(layer.colour)
