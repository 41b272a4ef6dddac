"""What lies under the pointer: rows to select, and the text of a tooltip."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from tricover.arrays import Ints
from tricover.views.amounts import amount
from tricover.views.charts.chart import (
    CLEAR,
    Axis,
    Bars,
    Chart,
    Columns,
    Dots,
    Gradient,
    Line,
    Shading,
    Span,
    Spokes,
)
from tricover_gui.plots.frame import Frame, is_inside
from tricover_gui.plots.ticks import value_text

# How near the pointer must be, in pixels.
CASE_RADIUS = 9
VALUE_RADIUS = 3 * CASE_RADIUS  # the points of lines and bars lie further apart than cases do

PointLayer = Dots | Line | Bars | Columns
SomePointLayer = TypeVar("SomePointLayer", bound=PointLayer)


def rows_in(chart: Chart, frame: Frame, box: QRectF) -> Ints:
    """Return the sorted rows of the table whose dots are in view and inside the box."""
    visible_box = box & frame.area
    rows_by_layer: list[Ints] = [np.empty(0, int)]
    for layer in chart.layers:
        if isinstance(layer, Dots) and layer.rows is not None:
            is_in_box = is_inside(visible_box, *frame.pixels(layer.x, layer.y))
            rows_by_layer.append(layer.rows[is_in_box])
    return np.unique(np.concatenate(rows_by_layer))


def row_at(chart: Chart, frame: Frame, pixel: QPointF) -> int | None:
    """Return the row of the table whose dot is nearest to the pixel, or None if none is near."""
    case_layers = [layer for layer in chart.layers if isinstance(layer, Dots) and layer.rows is not None]
    nearest = _nearest_point(case_layers, frame, pixel, CASE_RADIUS)
    if nearest is None:
        return None
    layer, index = nearest
    assert layer.rows is not None
    return int(layer.rows[index])


def pixel_of_row(chart: Chart, frame: Frame, row: int) -> QPointF | None:
    """Return where a row of the table is drawn, or None if the chart does not show it."""
    for layer in chart.layers:
        if isinstance(layer, Dots | Spokes) and layer.rows is not None:
            indices = np.flatnonzero(layer.rows == row)
            if len(indices):
                return frame.point(layer.x[indices[0]], layer.y[indices[0]])
    return None


def tooltip_at(chart: Chart, frame: Frame, pixel: QPointF) -> str:
    """Return a description of the case, the background or the value at the pixel. It may be empty."""
    if chart.describe_row is None:
        return _value_tooltip(chart, frame, pixel)
    row = row_at(chart, frame, pixel)
    if row is None:
        return _background_tooltip(chart, frame, pixel)
    return chart.describe_row(row)


def _nearest_point(
    layers: Sequence[SomePointLayer], frame: Frame, pixel: QPointF, radius: float
) -> tuple[SomePointLayer, int] | None:
    """Return the layer and the index of the nearest point within `radius`. A tie goes to the layer on top."""
    nearest = None
    for layer in layers:
        pixel_x, pixel_y = frame.pixels(layer.x, layer.y)
        squared_distances = np.nan_to_num((pixel_x - pixel.x()) ** 2 + (pixel_y - pixel.y()) ** 2, nan=np.inf)
        if len(squared_distances) and squared_distances.min() <= radius**2:
            nearest = layer, int(squared_distances.argmin())
            radius = float(np.sqrt(squared_distances.min()))
    return nearest


def _value_tooltip(chart: Chart, frame: Frame, pixel: QPointF) -> str:
    """Return the series and the two values of the nearest point."""
    layers = [layer for layer in chart.layers if isinstance(layer, PointLayer)]
    nearest = _nearest_point(layers, frame, pixel, VALUE_RADIUS)
    if nearest is None:
        return ""
    layer, index = nearest
    y = layer.heights[index] if isinstance(layer, Columns) else layer.y[index]
    lines = [layer.name, _labelled_value(chart.y, y), _labelled_value(chart.x, layer.x[index])]
    return "\n".join(line for line in lines if line)


def _labelled_value(axis: Axis, position: float) -> str:
    text = value_text(axis, position)
    return f"{axis.label}: {text}" if axis.label else text


def _background_tooltip(chart: Chart, frame: Frame, pixel: QPointF) -> str:
    """Return what the shading or the gradient says at the pixel."""
    if not frame.area.contains(pixel):
        return ""
    for layer in chart.layers:
        if not isinstance(layer, Shading | Gradient):
            continue
        row_count, column_count = layer.cells.shape
        row = _cell_index(frame.y_at(pixel), layer.y_span, row_count)
        column = _cell_index(frame.x_at(pixel), layer.x_span, column_count)
        if row is not None and column is not None:
            return _cell_text(layer, float(layer.cells[row, column]))
    return ""


def _cell_index(position: float, span: Span, cell_count: int) -> int | None:
    """Return which of the equal cells along the span holds the position, or None if it lies outside."""
    low, high = span
    fraction = (position - low) / (high - low or 1.0)
    return int(fraction * cell_count) if 0 <= fraction < 1 else None


def _cell_text(raster: Shading | Gradient, value: float) -> str:
    if isinstance(raster, Shading):
        return "" if value == CLEAR else raster.keys[int(value)].name
    if raster.is_share:
        return f"{raster.name}: {value:.0%}"
    return f"{raster.name}: {amount(value)}"
