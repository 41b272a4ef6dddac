"""Axes that span the bulk of the values, so that one extreme outlier does not squeeze all the others together."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.text import tr
from tricover.views.charts.chart import Axis, Chart, Dots, Span

FENCE_FACTOR = 1.5  # Tukey's
MAX_BULK_SHARE = 0.5  # An axis is cut only if the bulk would otherwise fill less of it than this.

# A dot that is out of view cannot be clicked, so a scatter plot leaves out at most this share on each side.
SCATTER_TAIL_SHARE = 0.01
MIN_SCATTER_VALUES = 20  # Fewer values have no bulk to speak of.
SPAN_PADDING = 0.04  # on each side, as a share of the range


def within_fences(values: Floats, low: float, high: float) -> Floats:
    """Return the `values` (rows,) within Tukey's fences around `low` and `high`, or all if that gains little room."""
    margin = FENCE_FACTOR * (high - low)
    bulk = values[(values >= low - margin) & (values <= high + margin)]
    return bulk if np.ptp(bulk) < MAX_BULK_SHARE * np.ptp(values) else values


def scatter_bulk(values: Floats) -> Floats:
    """Return those of the finite `values` (rows,) that a scatter plot shows before any zoom."""
    if len(values) < MIN_SCATTER_VALUES:
        return values
    # Rounding inwards lets even a small table have one outlier on each side.
    low = float(np.quantile(values, SCATTER_TAIL_SHARE, method="higher"))
    high = float(np.quantile(values, 1 - SCATTER_TAIL_SHARE, method="lower"))
    if low == high:
        return values
    return within_fences(values, low, high)


def focused_on_bulk(chart: Chart) -> Chart:
    """Return a scatter plot of cases with axes that span their bulk. Its caption counts the cases left out of view."""
    cases = _case_dots(chart)
    x_axis = _bulk_axis(chart.x, np.concatenate([dots.x for dots in cases]))
    y_axis = _bulk_axis(chart.y, np.concatenate([dots.y for dots in cases]))
    return with_outlier_note(replace(chart, x=x_axis, y=y_axis))


def with_outlier_note(chart: Chart) -> Chart:
    """Return the chart with a caption that says how many cases lie beyond the spans of its axes, if any do."""
    n_outside = 0
    for dots in _case_dots(chart):
        is_outside = _is_outside(dots.x, chart.x.span) | _is_outside(dots.y, chart.y.span)
        n_outside += int(is_outside.sum())
    if n_outside == 0:
        return chart
    if n_outside == 1:
        note = tr("One outlier lies beyond the axes. Zoom out to see it.")
    else:
        note = tr("{count:,} outliers lie beyond the axes. Zoom out to see them.", count=n_outside)
    return replace(chart, caption=f"{chart.caption} {note}".strip())


def _case_dots(chart: Chart) -> list[Dots]:
    return [layer for layer in chart.layers if isinstance(layer, Dots) and layer.rows is not None]


def _bulk_axis(axis: Axis, values: Floats) -> Axis:
    """Return the axis with the span of the bulk of `values` (rows,), or as it is if it can span them all."""
    if axis.names:
        return axis
    finite_values = values[np.isfinite(values)]
    bulk = scatter_bulk(finite_values)
    if len(bulk) == len(finite_values):
        return axis
    padding = SPAN_PADDING * float(np.ptp(bulk))
    return replace(axis, span=(float(bulk.min()) - padding, float(bulk.max()) + padding))


def _is_outside(values: Floats, span: Span | None) -> Flags:
    if span is None:
        return np.zeros(len(values), bool)
    low, high = span
    return (values < low) | (values > high)
