"""The title and the legend. They lie above the axes, where they hide no data."""

from dataclasses import replace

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
from tricover_gui.plots.layers import line_pen, outline_pen
from tricover_gui.plots.rasters import DEEP_TINT, ramp_image, tint_of
from tricover_gui.plots.style import Style, shape_of

EDGE, SAMPLE, GAP = 10, 24, 12  # pixels
MOST_LINES, MANY = 4, 12
ELIDE, WRAP = Qt.TextElideMode.ElideRight, Qt.TextFlag.TextWordWrap


def _named(chart: Chart) -> list[Layer]:
    """Each name and kind of layer once. A shading stands for those of its keys that it uses."""
    layers: list[Layer] = []
    for layer in chart.layers:
        if isinstance(layer, Shading):
            layers += [
                layer.keys[key]
                for key in np.flatnonzero(np.bincount(layer.cells[layer.cells != CLEAR].astype(int))).tolist()
            ]
        elif not isinstance(layer, Quadrant) and not (isinstance(layer, Outlines) and not len(layer.x)):
            layers.append(layer)
    named = list({(layer.name, type(layer)): layer for layer in layers if layer.name}.values())
    dotted = {layer.name for layer in named if isinstance(layer, Dots)}
    named = [layer for layer in named if type(layer) is not Layer or layer.name not in dotted]
    if len(named) > MANY:  # classes go last, where the list may be cut short
        classes = [own for own in named if type(own) is Layer or (isinstance(own, Dots) and own.rows is not None)]
        named = [own for own in named if own not in classes] + sorted(classes, key=lambda own: own.name)
    return named


class Legend:
    def __init__(self, chart: Chart, font: QFont, width: int) -> None:
        self._title, self._font, self._bold, self._width = chart.title, font, QFont(font), width
        self._bold.setBold(True)
        metrics, layers = QFontMetrics(font), _named(chart)
        self._step = metrics.height() + 2
        self._title_box = QFontMetrics(self._bold).boundingRect(QRect(EDGE, 5, width - 2 * EDGE, 0), WRAP, chart.title)
        self.entries: list[tuple[Layer | None, str, int, int]] = []  # with its left edge and its line
        left, line = EDGE, 0
        for place, layer in enumerate(layers):
            text = metrics.elidedText(layer.name, ELIDE, width - 2 * EDGE - SAMPLE)
            room = SAMPLE + metrics.horizontalAdvance(text) + GAP
            if line == MOST_LINES - 1 and left + room > width - 6 * self._step * (place < len(layers) - 1):
                self.entries.append((None, tr("and {count:,} more", count=len(layers) - place), left, line))
                break
            if left + room > width and left > EDGE:
                left, line = EDGE, line + 1
            self.entries.append((layer, text, left, line))
            left += room
        self.height = self._title_box.bottom() + 8 + self._step * (line + 1) * bool(layers)

    def draw(self, painter: QPainter, style: Style) -> None:
        painter.setFont(self._bold)
        painter.setPen(style.pen("ink"))
        painter.drawText(QRectF(EDGE, 5, self._width - 2 * EDGE, self._title_box.height()), WRAP, self._title)
        painter.setFont(self._font)
        for layer, text, left, line in self.entries:
            top = self._title_box.bottom() + 4 + line * self._step
            painter.setPen(style.pen("ink"))
            box = QRectF(left + SAMPLE * (layer is not None), top, self._width, self._step)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
            if layer is not None:
                painter.save()
                painter.translate(left + 10, top + self._step / 2)
                _draw_sample(painter, style, layer)
                painter.restore()


def _draw_sample(painter: QPainter, style: Style, layer: Layer) -> None:
    if isinstance(layer, Dots):
        draw_dot(painter, style, layer, 4.2)
    elif isinstance(layer, Line | Links):
        painter.setPen(line_pen(style, layer) if isinstance(layer, Line) else style.pen(layer.colour))
        painter.drawLine(QLineF(-10, 0, 10, 0))
        if isinstance(layer, Line) and not layer.is_reference:
            painter.fillPath(shape_of(layer.colour, 3.6), style.colour(layer.colour))
    elif isinstance(layer, Spokes):
        painter.setPen(style.pen("muted", 2.5))
        painter.drawLine(QLineF(-9, 0, 5, 0))
        painter.fillPath(shape_of("muted", 4.2).translated(5, 0), style.colour("muted"))
    elif isinstance(layer, Outlines):
        painter.setPen(outline_pen(style, replace(layer, colour="ink")))  # one entry stands for all classes
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon([QPointF(x, y) for x, y in (6 * layer.shape).tolist()])
    elif isinstance(layer, Gradient):
        painter.drawImage(QRectF(-10, -5, 21, 10), ramp_image(style, layer))
    else:
        painter.fillRect(QRectF(-6, -5, 12, 10), style.colour(layer.colour, _opacity(layer)))


def _opacity(layer: Layer) -> float:
    if type(layer) is Layer or isinstance(layer, Band):
        return tint_of(layer.colour) + 0.08  # a small patch looks paler than a large one
    if isinstance(layer, Columns) and layer.base is None:
        return DEEP_TINT
    return 0.6 if layer.colour == "muted" else 0.9
