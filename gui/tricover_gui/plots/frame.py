"""Between a chart's units and pixels."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from tricover.arrays import Flags, Floats
from tricover.views.charts.chart import Axis, Bars, Chart, Dots, Line, Span

FAR = 1e6  # pixels; Qt's rasteriser overflows beyond


@dataclass(frozen=True)
class Frame:
    area: QRectF
    x_span: Span
    y_span: Span

    @property
    def x_scale(self) -> float:
        return self.area.width() / (self.x_span[1] - self.x_span[0])

    @property
    def y_scale(self) -> float:
        return self.area.height() / (self.y_span[1] - self.y_span[0])

    def pixels(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        across = self.area.left() + (x - self.x_span[0]) * self.x_scale
        down = self.area.bottom() - (y - self.y_span[0]) * self.y_scale
        return across.clip(-FAR, FAR), down.clip(-FAR, FAR)

    def point(self, x: float, y: float) -> QPointF:
        across, down = self.pixels(np.array([x]), np.array([y]))
        return QPointF(across[0], down[0])

    def x_at(self, point: QPointF) -> float:
        return self.x_span[0] + (point.x() - self.area.left()) / self.x_scale


def within(box: QRectF, across: Floats, down: Floats) -> Flags:
    return (across >= box.left()) & (across < box.right()) & (down >= box.top()) & (down < box.bottom())


def home_spans(chart: Chart) -> tuple[Span, Span]:
    """What shows before any zoom."""
    drawn = [layer for layer in chart.layers if isinstance(layer, Line | Dots | Bars) and len(layer.x)]
    bars = [layer for layer in drawn if isinstance(layer, Bars)]
    xs = [layer.x for layer in drawn] + [layer.spread[1] for layer in bars if layer.spread]
    if bars:  # room for their figures
        xs.append(np.array([1.12 * max(float(values.max()) for values in xs)]))
    return _span(chart.x, xs, flush=bool(bars)), _span(chart.y, [layer.y for layer in drawn])


def _span(axis: Axis, arrays: list[Floats], flush: bool = False) -> Span:
    if axis.span is not None:
        return axis.span
    if axis.names:
        return -0.6, len(axis.names) - 0.4
    ends = [float(end) for values in arrays for end in (values.min(), values.max())] + [0.0] * axis.from_zero
    low, high = min(ends, default=0.0), max(ends, default=1.0)
    if low == high:
        low, high = (low, low + 1) if axis.from_zero else (low - 1, high + 1)
    room = 0.04 * (high - low)
    return low if flush and low == 0 else low - room, high + room
