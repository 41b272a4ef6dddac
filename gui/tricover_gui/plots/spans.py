"""The part of a chart that shows before any zoom."""

import numpy as np

from tricover.arrays import Floats
from tricover.views.charts.chart import Axis, Band, Bars, Chart, Columns, Dots, Layer, Line, Span

Spans = tuple[Span, Span]  # of x and of y

MARGIN = 0.04  # on each side of the data, as a share of their range
NAME_MARGIN = 0.6  # before the first and after the last name of an axis, in steps between names
BAR_LABEL_SHARE = 0.12  # of the width, until the labels have been measured


def default_spans(chart: Chart, bar_label_share: float = BAR_LABEL_SHARE) -> Spans:
    """Return spans that hold all the data. The label at the end of a bar gets `bar_label_share` of the width."""
    if chart.x.span is not None and chart.y.span is not None:
        return chart.x.span, chart.y.span
    x_values: list[Floats] = []
    y_values: list[Floats] = []
    for layer in chart.layers:
        layer_x, layer_y = _values_to_show(layer)
        x_values += layer_x
        y_values += layer_y
    bars = [layer for layer in chart.layers if isinstance(layer, Bars)]
    if bars:
        x_values.append(np.array(_with_room_for_labels(_data_range(x_values), bars, bar_label_share)))
    has_columns = any(isinstance(layer, Columns) for layer in chart.layers)
    x_span = _axis_span(chart.x, x_values, has_baseline=bool(bars))
    y_span = _axis_span(chart.y, y_values, has_baseline=has_columns)
    return x_span, y_span


def _values_to_show(layer: Layer) -> tuple[list[Floats], list[Floats]]:
    """Return the arrays of x and of y that must be in view."""
    baseline = np.zeros(1)
    match layer:
        case Line() | Dots():
            return [layer.x], [layer.y]
        case Bars():
            return [layer.x, baseline, *(layer.spread or ())], [layer.y]
        case Columns():
            return [layer.edges], [layer.y, baseline]
        case Band():
            return [layer.x], [layer.low, layer.high]
    return [], []


def _with_room_for_labels(span: Span, bars: list[Bars], label_share: float) -> Span:
    """Widen the span on each side that a bar points to, so that a label gets `label_share` of the new width."""
    low, high = span
    points_left = any((layer.x < 0).any() for layer in bars)
    points_right = any((layer.x >= 0).any() for layer in bars)
    labelled_sides = int(points_left) + int(points_right)
    label_width = (high - low) * label_share / (1 - labelled_sides * label_share)
    if points_left:
        low -= label_width
    if points_right:
        high += label_width
    return low, high


def _data_range(arrays: list[Floats]) -> Span:
    """Return the least and the greatest finite value, or 0 and 1 if there is none."""
    finite_values = np.concatenate([np.empty(0), *(values[np.isfinite(values)] for values in arrays)])
    if not len(finite_values):
        return 0.0, 1.0
    return float(finite_values.min()), float(finite_values.max())


def _axis_span(axis: Axis, arrays: list[Floats], has_baseline: bool) -> Span:
    """Return the axis's span. With a baseline, bars or columns that start at 0 touch the axis."""
    if axis.span is not None:
        return axis.span
    if axis.names:
        return -NAME_MARGIN, len(axis.names) - (1 - NAME_MARGIN)
    if axis.from_zero:
        arrays = [*arrays, np.zeros(1)]
    low, high = _data_range(arrays)
    if low == high:
        high += 1
        if not axis.from_zero:
            low -= 1
    margin = MARGIN * (high - low)
    if has_baseline and low == 0:
        return low, high + margin
    return low - margin, high + margin
