"""Between a chart's units and pixels."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from tricover.arrays import Flags, Floats
from tricover.views.charts.chart import Axis, Band, Bars, Chart, Columns, Dots, Line, Span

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

    def y_at(self, point: QPointF) -> float:
        return self.y_span[0] + (self.area.bottom() - point.y()) / self.y_scale


def within(box: QRectF, across: Floats, down: Floats) -> Flags:
    return (across >= box.left()) & (across < box.right()) & (down >= box.top()) & (down < box.bottom())


def home_spans(chart: Chart, figure_share: float = 0.12) -> tuple[Span, Span]:
    """What shows before any zoom. The figure at the end of a bar takes `figure_share` of the width."""
    if chart.x.span is not None and chart.y.span is not None:
        return chart.x.span, chart.y.span
    xs: list[Floats] = []
    ys: list[Floats] = []
    for layer in chart.layers:
        match layer:
            case Line() | Dots():
                xs, ys = [*xs, layer.x], [*ys, layer.y]
            case Bars():
                xs, ys = [*xs, layer.x, np.zeros(1), *(layer.spread or ())], [*ys, layer.y]
            case Columns():
                xs, ys = [*xs, layer.edges], [*ys, layer.y, np.zeros(1)]
            case Band():
                xs, ys = [*xs, layer.x], [*ys, layer.low, layer.high]
    bars = [layer.x for layer in chart.layers if isinstance(layer, Bars)]
    if bars:
        low, high = _ends(xs)
        left, right = any((own < 0).any() for own in bars), any((own >= 0).any() for own in bars)
        room = (high - low) * figure_share / (1 - (left + right) * figure_share)
        xs.append(np.array([low - left * room, high + right * room]))
    has_columns = any(isinstance(layer, Columns) for layer in chart.layers)
    return _span(chart.x, xs, flush=bool(bars)), _span(chart.y, ys, flush=has_columns)


def _ends(arrays: list[Floats]) -> Span:
    known = np.concatenate([np.empty(0), *(values[np.isfinite(values)] for values in arrays)])
    return (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)


def _span(axis: Axis, arrays: list[Floats], flush: bool = False) -> Span:
    if axis.span is not None:
        return axis.span
    if axis.names:
        return -0.6, len(axis.names) - 0.4
    low, high = _ends([*arrays, np.zeros(int(axis.from_zero))])
    if low == high:
        low, high = (low, low + 1) if axis.from_zero else (low - 1, high + 1)
    room = 0.04 * (high - low)
    return low if flush and low == 0 else low - room, high + room
