"""Converting between a chart's units and pixels."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from tricover.arrays import Flags, Floats
from tricover.views.charts.chart import Span

MAX_PIXEL = 1e6  # Qt's rasteriser overflows beyond this coordinate


@dataclass(frozen=True)
class Frame:
    """The area inside the axes, in pixels, and the part of the chart that it shows."""

    area: QRectF
    x_span: Span
    y_span: Span

    @property
    def x_scale(self) -> float:
        """The pixels in one unit of x."""
        low, high = self.x_span
        return self.area.width() / (high - low)

    @property
    def y_scale(self) -> float:
        """The pixels in one unit of y."""
        low, high = self.y_span
        return self.area.height() / (high - low)

    def pixels(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """Return the pixel coordinates of `x` and `y`, each with its shape. On the screen, y grows downwards."""
        pixel_x = self.area.left() + (x - self.x_span[0]) * self.x_scale
        pixel_y = self.area.bottom() - (y - self.y_span[0]) * self.y_scale
        return pixel_x.clip(-MAX_PIXEL, MAX_PIXEL), pixel_y.clip(-MAX_PIXEL, MAX_PIXEL)

    def point(self, x: float, y: float) -> QPointF:
        """Return the pixel of one point of the chart."""
        pixel_x, pixel_y = self.pixels(np.array([x]), np.array([y]))
        return QPointF(pixel_x[0], pixel_y[0])

    def x_at(self, pixel: QPointF) -> float:
        return self.x_span[0] + (pixel.x() - self.area.left()) / self.x_scale

    def y_at(self, pixel: QPointF) -> float:
        return self.y_span[0] + (self.area.bottom() - pixel.y()) / self.y_scale


def is_inside(box: QRectF, pixel_x: Floats, pixel_y: Floats) -> Flags:
    """Return which of the pixels lie in the box. All three arrays have one shape."""
    return (pixel_x >= box.left()) & (pixel_x < box.right()) & (pixel_y >= box.top()) & (pixel_y < box.bottom())
