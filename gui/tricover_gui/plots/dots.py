"""Drawing dots: one by one, or as a density image when there are too many."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter

from tricover.arrays import Floats
from tricover.views.charts.chart import Dots
from tricover_gui.plots.frame import is_inside
from tricover_gui.plots.style import Style, shape_of

# Beyond these counts in view, a density image is quicker to draw and easier to read.
MAX_DOTS = 6000  # of all layers
MAX_MARKS = 3000  # of one layer of crosses or rings

# In pixels.
DENSITY_CELL_SIZE = 3
SPRITE_SIZE = 24  # it holds the largest dot
RING_GAP = 2.5  # between a case's dot and the ring around it
LARGE_RING_RADIUS = 6.5
LARGE_CENTRE_RADIUS = 3.5
CROSS_PEN_WIDTH = 1.1
RING_PEN_WIDTH = 1.7

# Relative to the radius of a dot.
CROSS_ARM_SCALE = 0.85
LONE_RING_SCALE = 2.3

CROSS_OPACITY = 0.9
SOLID_OPACITY = 0.8
FAINT_OPACITY = 0.35
SOLID_DENSITY_OPACITY = 0.9
FAINT_DENSITY_OPACITY = 0.4
# A cell with one dot has the first share of the full opacity. The fullest cell has nearly both.
DENSITY_BASE_SHARE = 0.55
DENSITY_RISING_SHARE = 0.45


def draw_dots(
    painter: QPainter, style: Style, dots: Dots, pixels: tuple[Floats, Floats], area: QRectF, cases_in_view: int
) -> None:
    """Draw a layer's dots at `pixels`, which are x and y, each (dots,). `cases_in_view` counts those of all layers."""
    pixel_x, pixel_y = pixels
    is_visible = is_inside(area, pixel_x, pixel_y)
    pixel_x = pixel_x[is_visible]
    pixel_y = pixel_y[is_visible]
    is_mark = dots.look in ("cross", "ring", "large")
    is_crowded = len(pixel_x) > MAX_MARKS if is_mark else cases_in_view > MAX_DOTS
    if is_crowded:
        opacity = FAINT_DENSITY_OPACITY if dots.look == "faint" else SOLID_DENSITY_OPACITY
        _draw_density(painter, style.colour(dots.colour, opacity), pixel_x, pixel_y, area)
        return
    radius = _dot_radius(cases_in_view)
    if painter.paintEngine().type() == QPaintEngine.Type.Raster:
        # Stamping an image is ten times quicker than filling a shape.
        sprite = _sprite(style, dots, radius, pixel_ratio=painter.deviceTransform().m11())
        for left, top in zip((pixel_x - SPRITE_SIZE / 2).tolist(), (pixel_y - SPRITE_SIZE / 2).tolist(), strict=True):
            painter.drawImage(QPointF(left, top), sprite)
    else:
        # In SVG and PDF the dots stay vector shapes.
        for x, y in zip(pixel_x.tolist(), pixel_y.tolist(), strict=True):
            painter.translate(x, y)
            draw_dot(painter, style, dots, radius)
            painter.translate(-x, -y)


def draw_dot(painter: QPainter, style: Style, dots: Dots, radius: float) -> None:
    """Draw one of the layer's dots at the painter's origin."""
    if dots.look == "cross":
        arm = radius * CROSS_ARM_SCALE
        painter.setPen(style.pen(dots.colour, CROSS_PEN_WIDTH, CROSS_OPACITY))
        painter.drawLines([QLineF(-arm, -arm, arm, arm), QLineF(-arm, arm, arm, -arm)])
    elif dots.look == "ring":
        painter.setPen(style.pen(dots.colour, RING_PEN_WIDTH))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(shape_of("ink", _ring_radius(dots, radius)))
    elif dots.look == "large":
        painter.setPen(style.pen(dots.colour, RING_PEN_WIDTH))
        painter.setBrush(QColor(style.paper))
        painter.drawPath(shape_of("ink", _ring_radius(dots, radius)))
        painter.fillPath(shape_of("ink", LARGE_CENTRE_RADIUS), style.colour(dots.colour))
    else:
        opacity = FAINT_OPACITY if dots.look == "faint" else SOLID_OPACITY
        painter.fillPath(shape_of(dots.colour, radius), style.colour(dots.colour, opacity))


def _dot_radius(cases_in_view: int) -> float:
    """Return a radius in pixels. More dots are smaller, so that fewer overlap."""
    if cases_in_view < 300:
        return 3.8
    if cases_in_view < 1500:
        return 3.0
    return 2.2


def _ring_radius(dots: Dots, dot_radius: float) -> float:
    if dots.rows is not None:
        return dot_radius + RING_GAP
    if dots.look == "large":
        return LARGE_RING_RADIUS
    return dot_radius * LONE_RING_SCALE


def _sprite(style: Style, dots: Dots, radius: float, pixel_ratio: float) -> QImage:
    """Return a transparent image with one dot in its centre."""
    side = round(SPRITE_SIZE * pixel_ratio)
    sprite = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    sprite.setDevicePixelRatio(pixel_ratio)
    sprite.fill(0)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(SPRITE_SIZE / 2, SPRITE_SIZE / 2)
        draw_dot(painter, style, dots, radius)
    return sprite


def _draw_density(painter: QPainter, colour: QColor, pixel_x: Floats, pixel_y: Floats, area: QRectF) -> None:
    """Draw a 2D histogram of the pixels (dots,). A cell's opacity grows with the logarithm of its count."""
    if not len(pixel_x):
        return
    column_count = int(area.width() / DENSITY_CELL_SIZE) + 1
    row_count = int(area.height() / DENSITY_CELL_SIZE) + 1
    columns = ((pixel_x - area.left()) / DENSITY_CELL_SIZE).astype(int)
    rows = ((pixel_y - area.top()) / DENSITY_CELL_SIZE).astype(int)
    counts = np.bincount(rows * column_count + columns, minlength=column_count * row_count)

    max_count = int(counts.max())
    rising_shares = DENSITY_RISING_SHARE * np.log1p(np.arange(max_count)) / np.log1p(max_count)
    alpha_by_count = np.append(0, colour.alpha() * (DENSITY_BASE_SHARE + rising_shares)).astype(np.uint32)
    argb_by_count = alpha_by_count << 24 | np.uint32(colour.rgb() & 0xFFFFFF)
    argb = argb_by_count[counts]
    image = QImage(argb.data, column_count, row_count, QImage.Format.Format_ARGB32)
    target = QRectF(area.left(), area.top(), column_count * DENSITY_CELL_SIZE, row_count * DENSITY_CELL_SIZE)
    painter.drawImage(target, image)
