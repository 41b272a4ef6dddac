"""Drawing dots: one by one, or as a density image when there are too many."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter

from tricover.arrays import Floats
from tricover.views.charts.chart import Dots
from tricover_gui.plots.frame import within
from tricover_gui.plots.style import Style, shape_of

MOST_SHAPES = 6000
DENSITY_CELL = 3  # pixels
SPRITE = 24


def dot_radius(count: int) -> float:
    return 3.8 if count < 300 else 3.0 if count < 1500 else 2.2


def draw_dot(painter: QPainter, style: Style, dots: Dots, radius: float) -> None:
    """One dot, at the painter's origin."""
    if dots.look == "cross":
        arm = radius * 0.85
        painter.setPen(style.pen(dots.colour, 1.1, 0.9))
        painter.drawLines([QLineF(-arm, -arm, arm, arm), QLineF(-arm, arm, arm, -arm)])
    elif dots.look in ("ring", "large"):
        painter.setPen(style.pen(dots.colour, 1.7))
        painter.setBrush(QColor(style.paper) if dots.look == "large" else Qt.BrushStyle.NoBrush)
        painter.drawPath(
            shape_of("ink", radius + 2.5 if dots.rows is not None else 6.5 if dots.look == "large" else radius * 2.3)
        )
        if dots.look == "large":
            painter.fillPath(shape_of("ink", 3.5), style.colour(dots.colour))
    else:
        painter.fillPath(
            shape_of(dots.colour, radius), style.colour(dots.colour, 0.35 if dots.look == "faint" else 0.8)
        )


def draw_dots(painter: QPainter, style: Style, dots: Dots, at: tuple[Floats, Floats], area: QRectF, crowd: int) -> None:
    """`crowd` counts the dots in view, of all layers."""
    seen = within(area, *at)
    across, down = at[0][seen], at[1][seen]
    is_mark = dots.look in ("cross", "ring", "large")
    if len(across) > MOST_SHAPES // 2 if is_mark else crowd > MOST_SHAPES:
        _draw_density(painter, style.colour(dots.colour, 0.4 if dots.look == "faint" else 0.9), across, down, area)
        return
    radius = dot_radius(crowd)
    if painter.paintEngine().type() != QPaintEngine.Type.Raster:
        for x, y in zip(across.tolist(), down.tolist(), strict=True):
            painter.translate(x, y)
            draw_dot(painter, style, dots, radius)
            painter.translate(-x, -y)
        return
    ratio = painter.deviceTransform().m11()  # stamping is ten times quicker than filling
    sprite = QImage(round(SPRITE * ratio), round(SPRITE * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(0)
    with QPainter(sprite) as stamp:
        stamp.setRenderHint(QPainter.RenderHint.Antialiasing)
        stamp.translate(SPRITE / 2, SPRITE / 2)
        draw_dot(stamp, style, dots, radius)
    for x, y in zip((across - SPRITE / 2).tolist(), (down - SPRITE / 2).tolist(), strict=True):
        painter.drawImage(QPointF(x, y), sprite)


def _draw_density(painter: QPainter, colour: QColor, across: Floats, down: Floats, area: QRectF) -> None:
    if not len(across):
        return
    width, height = int(area.width() / DENSITY_CELL) + 1, int(area.height() / DENSITY_CELL) + 1
    columns, lines = (
        ((across - area.left()) / DENSITY_CELL).astype(int),
        ((down - area.top()) / DENSITY_CELL).astype(int),
    )
    counts = np.bincount(lines * width + columns, minlength=width * height)
    most = int(counts.max())
    opacities = colour.alpha() * (0.55 + 0.45 * np.log1p(np.arange(most)) / np.log1p(most))
    shades = np.append(0, opacities).astype(np.uint32) << 24 | np.uint32(colour.rgb() & 0xFFFFFF)
    pixels = shades[counts]
    image = QImage(pixels.data, width, height, QImage.Format.Format_ARGB32)
    painter.drawImage(QRectF(area.left(), area.top(), width * DENSITY_CELL, height * DENSITY_CELL), image)
