"""Drawing a chart's layers inside its axes. Widths, radii and gaps are in pixels."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from tricover.arrays import Flags, Floats
from tricover.views.charts.chart import (
    Band,
    Bars,
    Chart,
    Colour,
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
from tricover_gui.plots.dots import draw_dots
from tricover_gui.plots.frame import Frame, is_inside
from tricover_gui.plots.rasters import TINT_OPACITY, raster_image
from tricover_gui.plots.style import Style, shape_of

Align = Qt.AlignmentFlag

FILL_OPACITY = 0.9
MUTED_FILL_OPACITY = 0.6

LINE_WIDTH = 2.0
REFERENCE_LINE_WIDTH = 1.4
LINE_SHAPE_RADIUS = 3.6
SHAPES_ON_A_LINE = 8  # they tell a line from the others without its colour

COLUMN_EDGE_WIDTH = 0.8
OVERLAPPING_COLUMN_OPACITY = 0.4

MAX_BAR_THICKNESS = 40
WHISKER_WIDTH = 1.2
WHISKER_CAP = 3  # on each side of the whisker
BAR_LABEL_GAP = 6
BAR_LABEL_WIDTH = 400  # this box only aligns the label, so it is larger than any
BAR_LABEL_HEIGHT = 60

# Only the largest outlines in view are drawn. The shading still shows them all.
SHARED_OUTLINES = 400  # the layers share these in proportion to their sizes
OUTLINES_PER_LAYER = 20  # so that a small class has some too
MIN_OUTLINE_RADIUS = 1.5
MAX_OUTLINE_RADIUS = 1e5
OUTLINE_WIDTHS = {"thin": 1.0, "bold": 2.2, "dashed": 1.4}
THIN_OUTLINE_OPACITY = 0.55

# A spoke and the shape at its end grow with the square root of its share of the vote.
MIN_SPOKE_WIDTH = 0.5
MIN_SPOKE_HALO_WIDTH = 2
SPOKE_WIDTH_RANGE = 4.5
MIN_SPOKE_END_RADIUS = 3
SPOKE_END_RADIUS_RANGE = 4
OPACITY_BEHIND_SPOKES = 0.6  # of the cases' dots

MAX_LINKS = 3000
MANY_LINKS = 200  # from this count they are thin
LINK_WIDTH = 2.0
THIN_LINK_WIDTH = 1.0
LINK_OPACITY = 0.85

QUADRANT_OPACITY = 0.1
QUADRANT_BORDER_OPACITY = 0.6
QUADRANT_NAME_OPACITY = 0.85
QUADRANT_PADDING_X = 5
QUADRANT_PADDING_Y = 3


def line_pen(style: Style, line: Line) -> QPen:
    if line.is_reference:
        return style.pen(line.colour, REFERENCE_LINE_WIDTH, dashed=True)
    return style.pen(line.colour, LINE_WIDTH)


def outline_pen(style: Style, outlines: Outlines) -> QPen:
    opacity = THIN_OUTLINE_OPACITY if outlines.look == "thin" else 1.0
    return style.pen(outlines.colour, OUTLINE_WIDTHS[outlines.look], opacity, dashed=outlines.look == "dashed")


def fill_opacity(colour: Colour) -> float:
    """Return the opacity of a bar of this colour."""
    return MUTED_FILL_OPACITY if colour == "muted" else FILL_OPACITY


class LayerPainter:
    """Draws one chart once, in the given frame."""

    def __init__(self, painter: QPainter, style: Style, frame: Frame, chart: Chart) -> None:
        self._painter = painter
        self._style = style
        self._frame = frame
        self._layers = chart.layers
        self._dot_pixels = {layer: frame.pixels(layer.x, layer.y) for layer in chart.layers if isinstance(layer, Dots)}
        self._cases_in_view = sum(
            int(is_inside(frame.area, *pixels).sum())
            for dots, pixels in self._dot_pixels.items()
            if dots.rows is not None
        )
        self._has_spokes = any(isinstance(layer, Spokes) for layer in chart.layers)
        self._outline_count = sum(len(layer.x) for layer in chart.layers if isinstance(layer, Outlines))

    def draw(self, is_selected: Flags | None) -> None:
        """Draw the layers in order. `is_selected` (rows of the table,) flags the cases that get a ring."""
        for layer in self._layers:
            self._draw_layer(layer)
        if is_selected is not None:
            self._draw_selection(is_selected)
        for layer in self._layers:
            if isinstance(layer, Quadrant):
                self._draw_quadrant_name(layer)  # last, so that no dot hides it

    def _draw_layer(self, layer: Layer) -> None:
        match layer:
            case Dots():
                self._draw_dots(layer)
            case Line():
                self._draw_line(layer)
            case Bars():
                self._draw_bars(layer)
            case Columns():
                self._draw_columns(layer)
            case Band():
                self._draw_band(layer)
            case Outlines():
                self._draw_outlines(layer)
            case Spokes():
                self._draw_spokes(layer)
            case Links():
                self._draw_links(layer)
            case Shading() | Gradient():
                self._draw_raster(layer)
            case Quadrant():
                self._draw_quadrant(layer)

    def _points(self, x: Floats, y: Floats) -> list[QPointF]:
        """Return the pixels of `x` and `y`, each (points,), without the points that have a NaN."""
        pixels = np.column_stack(self._frame.pixels(x, y))
        is_known = ~np.isnan(pixels).any(axis=1)
        return [QPointF(pixel_x, pixel_y) for pixel_x, pixel_y in pixels[is_known].tolist()]

    def _draw_dots(self, dots: Dots) -> None:
        is_behind_spokes = self._has_spokes and dots.rows is not None
        self._painter.setOpacity(OPACITY_BEHIND_SPOKES if is_behind_spokes else 1)
        draw_dots(self._painter, self._style, dots, self._dot_pixels[dots], self._frame.area, self._cases_in_view)
        self._painter.setOpacity(1)

    def _draw_selection(self, is_selected: Flags) -> None:
        for dots, (pixel_x, pixel_y) in self._dot_pixels.items():
            if dots.rows is None:
                continue
            has_ring = is_selected[dots.rows]
            if has_ring.any():
                rings = replace(dots, colour="ink", look="ring")
                pixels = pixel_x[has_ring], pixel_y[has_ring]
                draw_dots(self._painter, self._style, rings, pixels, self._frame.area, self._cases_in_view)

    def _draw_line(self, line: Line) -> None:
        points = self._points(line.x, line.y)
        self._painter.setPen(line_pen(self._style, line))
        self._painter.drawPolyline(QPolygonF(points))
        if line.is_reference:
            return
        stride = 1 if line.has_dots else max(1, len(points) // SHAPES_ON_A_LINE)
        shape = shape_of(line.colour, LINE_SHAPE_RADIUS)
        for point in points[::stride]:
            self._painter.fillPath(shape.translated(point), self._style.colour(line.colour))

    def _draw_band(self, band: Band) -> None:
        lower_edge = self._points(band.x, band.low)
        upper_edge = self._points(band.x, band.high)
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(self._style.colour(band.colour, TINT_OPACITY))
        self._painter.drawPolygon(QPolygonF(lower_edge + upper_edge[::-1]))

    def _draw_columns(self, columns: Columns) -> None:
        top_lefts = self._points(columns.edges[:-1], columns.y)
        bottom_rights = self._points(columns.edges[1:], columns.y - columns.heights)
        boxes = [
            QRectF(top_left, bottom_right)
            for top_left, bottom_right in zip(top_lefts, bottom_rights, strict=True)
            if top_left.y() != bottom_right.y()  # an empty column would still show its edge
        ]
        opacity = OVERLAPPING_COLUMN_OPACITY if columns.base is None else FILL_OPACITY
        self._painter.setPen(self._style.pen(columns.colour, COLUMN_EDGE_WIDTH))
        self._painter.setBrush(self._style.colour(columns.colour, opacity))
        self._painter.drawRects(boxes)

    def _draw_bars(self, bars: Bars) -> None:
        self._painter.setPen(self._style.pen("ink", WHISKER_WIDTH))
        for index in range(len(bars.texts)):
            self._draw_bar(bars, index)
        if (bars.x < 0).any():
            zero_x = self._frame.point(0, 0).x()
            self._painter.drawLine(QLineF(zero_x, self._frame.area.top(), zero_x, self._frame.area.bottom()))

    def _draw_bar(self, bars: Bars, index: int) -> None:
        """Draw one bar, its whisker, and its label beyond both."""
        frame = self._frame
        half_thickness = min(bars.thickness * frame.y_scale, MAX_BAR_THICKNESS) / 2
        start = frame.point(0, bars.y[index])
        end = frame.point(bars.x[index], bars.y[index])
        box = QRectF(start - QPointF(0, half_thickness), end + QPointF(0, half_thickness)).normalized()
        self._painter.fillRect(box, self._style.colour(bars.colour, fill_opacity(bars.colour)))
        left = box.left()
        right = box.right()
        if bars.spread is not None:
            lows, highs = bars.spread
            low_end = frame.point(lows[index], bars.y[index])
            high_end = frame.point(highs[index], bars.y[index])
            self._draw_whisker(low_end, high_end, min(half_thickness, WHISKER_CAP))
            left = min(left, low_end.x())
            right = max(right, high_end.x())
        if bars.x[index] < 0:
            label_left = left - (BAR_LABEL_GAP + BAR_LABEL_WIDTH)
            alignment = Align.AlignRight
        else:
            label_left = right + BAR_LABEL_GAP
            alignment = Align.AlignLeft
        label_box = QRectF(label_left, end.y() - BAR_LABEL_HEIGHT / 2, BAR_LABEL_WIDTH, BAR_LABEL_HEIGHT)
        self._painter.drawText(label_box, Align.AlignVCenter | alignment, bars.texts[index])

    def _draw_whisker(self, low_end: QPointF, high_end: QPointF, cap_length: float) -> None:
        cap = QPointF(0, cap_length)
        self._painter.drawLines(
            [QLineF(low_end, high_end), QLineF(low_end - cap, low_end + cap), QLineF(high_end - cap, high_end + cap)]
        )

    def _draw_outlines(self, outlines: Outlines) -> None:
        area = self._frame.area
        centre_x, centre_y = self._frame.pixels(outlines.x, outlines.y)
        x_radii = outlines.x_radii * self._frame.x_scale
        y_radii = outlines.y_radii * self._frame.y_scale
        is_visible = np.abs(centre_x - area.center().x()) < x_radii + area.width() / 2
        is_visible &= np.abs(centre_y - area.center().y()) < y_radii + area.height() / 2
        is_visible &= np.maximum(x_radii, y_radii) > MIN_OUTLINE_RADIUS
        is_visible &= np.minimum(x_radii, y_radii) < MAX_OUTLINE_RADIUS
        x_radii = x_radii.clip(max=MAX_OUTLINE_RADIUS)
        y_radii = y_radii.clip(max=MAX_OUTLINE_RADIUS)

        visible = np.flatnonzero(is_visible)
        largest_first = visible[np.argsort(-x_radii[visible])]
        max_count = OUTLINES_PER_LAYER + SHARED_OUTLINES * len(outlines.x) // max(self._outline_count, 1)
        self._painter.setPen(outline_pen(self._style, outlines))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        unit_shape = QPolygonF([QPointF(x, y) for x, y in outlines.shape.tolist()])
        for index in largest_first[:max_count]:
            scale_and_move = QTransform(x_radii[index], 0, 0, y_radii[index], centre_x[index], centre_y[index])
            self._painter.drawPolygon(scale_and_move.map(unit_shape))

    def _draw_spokes(self, spokes: Spokes) -> None:
        painter = self._painter
        hub = self._frame.point(*spokes.hub)
        ends = self._points(spokes.x, spokes.y)
        for end, size in zip(ends, np.sqrt(spokes.shares).tolist(), strict=True):
            # The halo lets a spoke show on a background of its own colour.
            painter.setPen(QPen(QColor(self._style.paper), MIN_SPOKE_HALO_WIDTH + SPOKE_WIDTH_RANGE * size))
            painter.drawLine(hub, end)
            painter.setPen(self._style.pen(spokes.colour, MIN_SPOKE_WIDTH + SPOKE_WIDTH_RANGE * size))
            painter.drawLine(hub, end)
            end_radius = round(MIN_SPOKE_END_RADIUS + SPOKE_END_RADIUS_RANGE * size, 1)  # shapes are cached by radius
            painter.setPen(self._style.pen("ink"))
            painter.setBrush(self._style.colour(spokes.colour))
            painter.drawPath(shape_of(spokes.colour, end_radius).translated(end))

    def _draw_links(self, links: Links) -> None:
        pixel_x, pixel_y = self._frame.pixels(links.x, links.y)  # (links, 2) for their two ends
        has_visible_end = is_inside(self._frame.area, pixel_x, pixel_y).any(axis=1)
        visible = np.flatnonzero(has_visible_end)[:MAX_LINKS]
        lines = [QLineF(pixel_x[link, 0], pixel_y[link, 0], pixel_x[link, 1], pixel_y[link, 1]) for link in visible]
        width = LINK_WIDTH if len(lines) < MANY_LINKS else THIN_LINK_WIDTH
        self._painter.setPen(self._style.pen(links.colour, width, LINK_OPACITY))
        self._painter.drawLines(lines)

    def _draw_raster(self, raster: Shading | Gradient) -> None:
        left, right = raster.x_span
        bottom, top = raster.y_span
        box = QRectF(self._frame.point(left, top), self._frame.point(right, bottom))
        self._painter.drawImage(box, raster_image(self._style, raster))

    def _draw_quadrant(self, quadrant: Quadrant) -> None:
        opacity = 0.0 if quadrant.colour == "ink" else QUADRANT_OPACITY
        self._painter.fillRect(self._quadrant_box(quadrant), self._style.colour(quadrant.colour, opacity))

    def _draw_quadrant_name(self, quadrant: Quadrant) -> None:
        """Draw the quadrant's border, and its name in the outer corner."""
        painter = self._painter
        box = self._quadrant_box(quadrant)
        painter.setPen(self._style.pen("muted", opacity=QUADRANT_BORDER_OPACITY))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        horizontal = Align.AlignRight if quadrant.right else Align.AlignLeft
        vertical = Align.AlignTop if quadrant.up else Align.AlignBottom
        max_width = int(box.width()) - 2 * QUADRANT_PADDING_X
        name = painter.fontMetrics().elidedText(quadrant.name, Qt.TextElideMode.ElideRight, max_width)
        name_box = box.adjusted(QUADRANT_PADDING_X, QUADRANT_PADDING_Y, -QUADRANT_PADDING_X, -QUADRANT_PADDING_Y)
        painter.setPen(self._style.pen("ink", opacity=QUADRANT_NAME_OPACITY))
        painter.drawText(name_box, horizontal | vertical, name)

    def _quadrant_box(self, quadrant: Quadrant) -> QRectF:
        """Return the part of the quadrant that is in view."""
        area = self._frame.area
        origin = self._frame.point(0, 0)
        origin_x = min(max(origin.x(), area.left()), area.right())
        origin_y = min(max(origin.y(), area.top()), area.bottom())
        box = QRectF(area)
        if quadrant.right:
            box.setLeft(origin_x)
        else:
            box.setRight(origin_x)
        if quadrant.up:
            box.setBottom(origin_y)
        else:
            box.setTop(origin_y)
        return box
