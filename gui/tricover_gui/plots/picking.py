"""What lies under the pointer."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from tricover.arrays import Ints
from tricover.views.charts.chart import CLEAR, Bars, Chart, Columns, Dots, Gradient, Line, Shading, Spokes
from tricover.views.content import amount
from tricover_gui.plots.axes import value_text
from tricover_gui.plots.frame import Frame, within

REACH = 9  # pixels
Pointed = Dots | Line | Bars | Columns


def rows_in(chart: Chart, frame: Frame, box: QRectF) -> Ints:
    parts = [
        layer.rows[within(box & frame.area, *frame.pixels(layer.x, layer.y))]
        for layer in chart.layers
        if isinstance(layer, Dots) and layer.rows is not None
    ]
    return np.unique(np.concatenate([np.empty(0, int), *parts]))


def _nearest(layers: list[Pointed], frame: Frame, point: QPointF, reach: float) -> tuple[int, int] | None:
    """The layer, and the place in it."""
    found = None
    for number, layer in enumerate(layers):
        across, down = frame.pixels(layer.x, layer.y)
        squares = np.nan_to_num((across - point.x()) ** 2 + (down - point.y()) ** 2, nan=np.inf)
        if len(squares) and squares.min() <= reach**2:
            found, reach = (number, int(squares.argmin())), float(np.sqrt(squares.min()))
    return found


def row_at(chart: Chart, frame: Frame, point: QPointF) -> int | None:
    layers = [layer for layer in chart.layers if isinstance(layer, Dots) and layer.rows is not None]
    if (found := _nearest([*layers], frame, point, REACH)) is None:
        return None
    rows = layers[found[0]].rows
    assert rows is not None
    return int(rows[found[1]])


def point_of_row(chart: Chart, frame: Frame, row: int) -> QPointF | None:
    for layer in chart.layers:
        if (
            isinstance(layer, Dots | Spokes)
            and layer.rows is not None
            and len(found := np.flatnonzero(layer.rows == row))
        ):
            return frame.point(layer.x[found[0]], layer.y[found[0]])
    return None


def _ground_at(chart: Chart, frame: Frame, point: QPointF) -> str:
    """What the shading says there."""
    for layer in chart.layers:
        if isinstance(layer, Shading | Gradient) and frame.area.contains(point):
            sides = zip((frame.y_at(point), frame.x_at(point)), (layer.y_span, layer.x_span), strict=True)
            shares = np.array([(position - low) / (high - low or 1.0) for position, (low, high) in sides])
            if ((shares >= 0) & (shares < 1)).all():
                value = layer.cells[tuple((shares * layer.cells.shape).astype(int))]
                if isinstance(layer, Shading):
                    return "" if value == CLEAR else str(layer.keys[value].name)
                return f"{layer.name}: {format(value, '.0%') if layer.is_share else amount(float(value))}"
    return ""


def details_at(chart: Chart, frame: Frame, point: QPointF) -> str:
    if chart.describe_row is not None:
        row = row_at(chart, frame, point)
        return _ground_at(chart, frame, point) if row is None else chart.describe_row(row)
    layers = [layer for layer in chart.layers if isinstance(layer, Pointed)]
    if (found := _nearest(layers, frame, point, 3 * REACH)) is None:
        return ""
    layer, place = layers[found[0]], found[1]
    height = layer.heights[place] if isinstance(layer, Columns) else layer.y[place]
    lines = [
        f"{axis.label}: {value_text(axis, value)}" if axis.label else value_text(axis, value)
        for axis, value in ((chart.y, height), (chart.x, layer.x[place]))
    ]
    return "\n".join(filter(None, [layer.name, *lines]))
