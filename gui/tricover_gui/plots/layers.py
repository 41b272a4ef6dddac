"""Drawing a chart's layers inside its axes."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from tricover.arrays import Flags, Floats
from tricover.views.charts.chart import (
    Band,
    Bars,
    Chart,
    Columns,
    Dots,
    Gradient,
    Line,
    Links,
    Marker,
    Outlines,
    Quadrant,
    Shading,
    Spokes,
)
from tricover_gui.plots.dots import draw_dots
from tricover_gui.plots.frame import Frame, within
from tricover_gui.plots.rasters import TINT, raster_image
from tricover_gui.plots.style import Style, shape_of

Align = Qt.AlignmentFlag
MOST_OUTLINES = 400  # the largest in view; the shading still shows them all
LONGEST_RADIUS = 1e5  # pixels
BEHIND_SPOKES = 0.6  # the other dots' opacity
MOST_LINKS = 3000
SHAPES_ON_A_LINE = 8


def line_pen(style: Style, line: Line) -> QPen:
    return style.pen(line.colour, 1.4 if line.is_reference else 2.0, dashed=line.is_reference)


def outline_pen(style: Style, outlines: Outlines) -> QPen:
    width, opacity = {"thin": (1.0, 0.55), "bold": (2.2, 1.0), "dashed": (1.4, 1.0)}[outlines.look]
    return style.pen(outlines.colour, width, opacity, dashed=outlines.look == "dashed")


class LayerPainter:
    def __init__(self, painter: QPainter, style: Style, frame: Frame) -> None:
        self._painter, self._style, self._frame = painter, style, frame

    def draw(self, chart: Chart, selected: Flags | None) -> None:
        """`selected` has a flag for each row of the table."""
        painter, style, frame = self._painter, self._style, self._frame
        places = {layer: frame.pixels(layer.x, layer.y) for layer in chart.layers if isinstance(layer, Dots)}
        crowd = sum(int(within(frame.area, *at).sum()) for dots, at in places.items() if dots.rows is not None)
        has_spokes = any(isinstance(layer, Spokes) for layer in chart.layers)
        covers = sum(len(layer.x) for layer in chart.layers if isinstance(layer, Outlines))
        for layer in chart.layers:
            match layer:
                case Dots():
                    painter.setOpacity(BEHIND_SPOKES if has_spokes and layer.rows is not None else 1)
                    draw_dots(painter, style, layer, places[layer], frame.area, crowd)
                    painter.setOpacity(1)
                case Line():
                    self._line(layer)
                case Bars():
                    self._bars(layer)
                case Columns():
                    self._columns(layer)
                case Band():
                    self._band(layer)
                case Outlines():
                    self._outlines(layer, 20 + MOST_OUTLINES * len(layer.x) // max(covers, 1))
                case Spokes():
                    self._spokes(layer)
                case Links():
                    self._links(layer)
                case Shading() | Gradient():
                    self._raster(layer)
                case Quadrant():
                    painter.fillRect(self._quarter(layer), style.colour(layer.colour, 0.1 * (layer.colour != "ink")))
        for dots, (across, down) in places.items():
            if selected is not None and dots.rows is not None and (own := selected[dots.rows]).any():
                ring = replace(dots, colour="ink", look="ring")
                draw_dots(painter, style, ring, (across[own], down[own]), frame.area, crowd)
        for layer in chart.layers:
            if isinstance(layer, Quadrant):
                self._quadrant_name(layer)

    def marker(self, marker: Marker, has_handle: bool, has_focus: bool) -> None:
        """A value beyond the axis is shown at its end."""
        painter, area = self._painter, self._frame.area
        x = self._frame.point(float(np.clip(marker.value, *marker.span)), 0).x()
        painter.setPen(self._style.pen("ink", 2.0 if has_focus else 1.2, dashed=not has_handle))
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
        text = f"{marker.name} = {marker.value:.4g}"
        width = painter.fontMetrics().horizontalAdvance(text) + 14
        left = max(area.left(), min(x - width / 2, area.right() - width))
        tag = QRectF(left, area.top() - painter.fontMetrics().height() - 3, width, painter.fontMetrics().height() + 3)
        if has_handle:
            painter.setBrush(self._style.colour("ink"))
            painter.drawRoundedRect(tag, 4, 4)
            painter.setPen(self._style.paper)
        painter.drawText(tag, Align.AlignCenter, text)

    def _points(self, x: Floats, y: Floats) -> list[QPointF]:
        """Those with a gap are left out."""
        pixels = np.column_stack(self._frame.pixels(x, y))
        return [QPointF(*pair) for pair in pixels[~np.isnan(pixels).any(axis=1)].tolist()]

    def _band(self, band: Band) -> None:
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(self._style.colour(band.colour, TINT))
        self._painter.drawPolygon(QPolygonF(self._points(band.x, band.low) + self._points(band.x, band.high)[::-1]))

    def _columns(self, columns: Columns) -> None:
        tops, bottoms = (
            self._points(columns.edges[:-1], columns.y),
            self._points(columns.edges[1:], columns.y - columns.heights),
        )
        self._painter.setPen(self._style.pen(columns.colour, 0.8))
        self._painter.setBrush(self._style.colour(columns.colour, 0.4 if columns.base is None else 0.9))
        self._painter.drawRects(
            [QRectF(top, bottom) for top, bottom in zip(tops, bottoms, strict=True) if top.y() != bottom.y()]
        )

    def _line(self, line: Line) -> None:
        points = self._points(line.x, line.y)
        self._painter.setPen(line_pen(self._style, line))
        self._painter.drawPolyline(QPolygonF(points))
        if not line.is_reference:
            for point in points[:: 1 if line.has_dots else max(1, len(points) // SHAPES_ON_A_LINE)]:
                self._painter.fillPath(shape_of(line.colour, 3.6).translated(point), self._style.colour(line.colour))

    def _bars(self, bars: Bars) -> None:
        painter, frame = self._painter, self._frame
        half = min(bars.thickness * frame.y_scale, 40) / 2
        painter.setPen(self._style.pen("ink", 1.2))
        for place, text in enumerate(bars.texts):
            start, end = frame.point(0, bars.y[place]), frame.point(bars.x[place], bars.y[place])
            box = QRectF(start - QPointF(0, half), end + QPointF(0, half)).normalized()
            painter.fillRect(box, self._style.colour(bars.colour, 0.6 if bars.colour == "muted" else 0.9))
            left, right = box.left(), box.right()
            if bars.spread is not None:
                low, high = (frame.point(ends[place], bars.y[place]) for ends in bars.spread)
                tip = QPointF(0, min(half, 3))
                painter.drawLines([QLineF(low, high), QLineF(low - tip, low + tip), QLineF(high - tip, high + tip)])
                left, right = min(left, low.x()), max(right, high.x())
            points_left = bars.x[place] < 0
            room = QRectF(left - 406 if points_left else right + 6, end.y() - 30, 400, 60)
            painter.drawText(room, Align.AlignVCenter | (Align.AlignRight if points_left else Align.AlignLeft), text)
        if (bars.x < 0).any():
            zero = frame.point(0, 0).x()
            painter.drawLine(QLineF(zero, frame.area.top(), zero, frame.area.bottom()))

    def _outlines(self, outlines: Outlines, most: int) -> None:
        frame, area = self._frame, self._frame.area
        across, down = frame.pixels(outlines.x, outlines.y)
        wide, tall = outlines.x_radii * frame.x_scale, outlines.y_radii * frame.y_scale
        near = np.abs(across - area.center().x()) < wide + area.width() / 2
        near &= np.abs(down - area.center().y()) < tall + area.height() / 2
        seen = np.flatnonzero(near & (np.maximum(wide, tall) > 1.5) & (np.minimum(wide, tall) < LONGEST_RADIUS))
        wide, tall = wide.clip(max=LONGEST_RADIUS), tall.clip(max=LONGEST_RADIUS)
        self._painter.setPen(outline_pen(self._style, outlines))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        shape = QPolygonF([QPointF(x, y) for x, y in outlines.shape.tolist()])
        for place in seen[np.argsort(-wide[seen])[:most]]:
            self._painter.drawPolygon(QTransform(wide[place], 0, 0, tall[place], across[place], down[place]).map(shape))

    def _spokes(self, spokes: Spokes) -> None:
        painter, hub = self._painter, self._frame.point(*spokes.hub)
        for end, size in zip(self._points(spokes.x, spokes.y), np.sqrt(spokes.shares).tolist(), strict=True):
            painter.setPen(QPen(QColor(self._style.paper), 2 + 4.5 * size))  # an edge, to show on its own colour
            painter.drawLine(hub, end)
            painter.setPen(self._style.pen(spokes.colour, 0.5 + 4.5 * size))
            painter.drawLine(hub, end)
            painter.setPen(self._style.pen("ink"))
            painter.setBrush(self._style.colour(spokes.colour))
            painter.drawPath(shape_of(spokes.colour, round(3 + 4 * size, 1)).translated(end))

    def _links(self, links: Links) -> None:
        across, down = self._frame.pixels(links.x, links.y)
        seen = np.flatnonzero(within(self._frame.area, across, down).any(axis=1))[:MOST_LINKS]
        self._painter.setPen(self._style.pen(links.colour, 2.0 if len(seen) < 200 else 1.0, 0.85))
        self._painter.drawLines([QLineF(across[n, 0], down[n, 0], across[n, 1], down[n, 1]) for n in seen])

    def _raster(self, raster: Shading | Gradient) -> None:
        (left, right), (bottom, top) = raster.x_span, raster.y_span
        box = QRectF(self._frame.point(left, top), self._frame.point(right, bottom))
        self._painter.drawImage(box, raster_image(self._style, raster))

    def _quarter(self, quadrant: Quadrant) -> QRectF:
        area, box, origin = self._frame.area, QRectF(self._frame.area), self._frame.point(0, 0)
        (box.setLeft if quadrant.right else box.setRight)(min(max(origin.x(), area.left()), area.right()))
        (box.setBottom if quadrant.up else box.setTop)(min(max(origin.y(), area.top()), area.bottom()))
        return box

    def _quadrant_name(self, quadrant: Quadrant) -> None:
        painter, box = self._painter, self._quarter(quadrant)
        painter.setPen(self._style.pen("muted", 1.0, 0.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        corner = (Align.AlignRight if quadrant.right else Align.AlignLeft) | (
            Align.AlignTop if quadrant.up else Align.AlignBottom
        )
        text = painter.fontMetrics().elidedText(quadrant.name, Qt.TextElideMode.ElideRight, int(box.width()) - 10)
        painter.setPen(self._style.pen("ink", opacity=0.85))
        painter.drawText(box.adjusted(5, 3, -5, -3), corner, text)
