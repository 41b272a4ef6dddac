"""The numbers behind a chart, as a table in long format: a line for each point, and a column that names its series."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tricover.arrays import Floats
from tricover.text import tr
from tricover.views.charts.chart import (
    CLEAR,
    Axis,
    Band,
    Bars,
    Chart,
    Columns,
    Dots,
    Gradient,
    Layer,
    Line,
    Links,
    Outlines,
    Shading,
    Spokes,
)
from tricover.views.content import Field, Sheet


@dataclass(frozen=True, eq=False)
class Series:
    """Some lines of the table. All arrays are (points,)."""

    name: str
    x: Floats
    y: Floats
    extra_columns: dict[str, Floats] = field(default_factory=dict)  # by heading


def chart_sheet(chart: Chart) -> Sheet:
    """Return the table of all the chart's points."""
    all_series = []
    for layer in chart.layers:
        all_series += _series_of(layer)

    fields = []
    names = [series.name for series in all_series]
    if any(names):
        sizes = [len(series.x) for series in all_series]
        fields.append(Field(tr("Series"), np.repeat(np.arange(len(all_series)), sizes), names))
    fields.append(_axis_field(chart.x, _joined([series.x for series in all_series]), default_heading="x"))
    fields.append(_axis_field(chart.y, _joined([series.y for series in all_series]), default_heading="y"))
    fields += _extra_fields(all_series)
    return Sheet(chart.title, tuple(fields))


def _joined(arrays: Sequence[Floats]) -> Floats:
    """Concatenate any number of arrays, even none."""
    return np.concatenate([np.empty(0), *arrays])


def _axis_field(axis: Axis, positions: Floats, default_heading: str) -> Field:
    """Return the `positions` (points,) as the axis writes them: as names, dates or values."""
    heading = axis.label or axis.heading or default_heading
    if axis.names:
        name_indices = positions.round().clip(0, len(axis.names) - 1).astype(int)
        return Field(heading, name_indices, axis.names)
    if axis.is_time:
        seconds, date_indices = np.unique(positions, return_inverse=True)
        dates = np.datetime_as_string(seconds.astype("datetime64[s]")).tolist()
        return Field(heading, date_indices, dates)
    if axis.warp is not None:
        return Field(heading, np.interp(positions, *axis.warp))
    return Field(heading, positions)


def _extra_fields(all_series: Sequence[Series]) -> list[Field]:
    """Return each extra column that any series has. It is blank in the lines of the other series."""
    headings = dict.fromkeys(heading for series in all_series for heading in series.extra_columns)
    fields = []
    for heading in headings:
        parts = [series.extra_columns.get(heading, np.full(len(series.x), np.nan)) for series in all_series]
        fields.append(Field(heading, np.concatenate(parts)))
    return fields


def _series_of(layer: Layer) -> list[Series]:
    """Return a layer's points. A layer that only decorates, such as a quadrant, has none."""
    match layer:
        case Shading():
            return _shading_series(layer)
        case Gradient():
            x, y = layer.middles()
            return [Series(layer.name, x, y, {tr("Value"): layer.cells.ravel().astype(float)})]
        case Links():
            link_numbers = np.repeat(np.arange(len(layer.x)) + 1.0, 2)  # a line for each end
            return [Series(layer.name, layer.x.ravel(), layer.y.ravel(), {tr("Link"): link_numbers})]
        case Band():
            middles = (layer.low + layer.high) / 2
            return [Series(layer.name, layer.x, middles, _interval_columns(layer.low, layer.high))]
        case Columns():
            return [Series(layer.name, layer.x, layer.heights, _interval_columns(layer.edges[:-1], layer.edges[1:]))]
        case Line() | Bars() | Dots() | Spokes() | Outlines():
            return [Series(layer.name, layer.x, layer.y, _extra_columns(layer))]
    return []


def _shading_series(shading: Shading) -> list[Series]:
    """Return a series for each key, with the middles of the cells that have it."""
    x, y = shading.middles()
    cells = shading.cells.ravel()
    all_series = []
    for key_index in np.unique(cells[cells != CLEAR]).tolist():
        has_key = cells == key_index
        name = tr("Shading: {name}", name=shading.keys[key_index].name)
        all_series.append(Series(name, x[has_key], y[has_key]))
    return all_series


def _extra_columns(layer: Layer) -> dict[str, Floats]:
    """Return what a layer of points knows beyond their x and y. Rows are numbered from 1, as users see them."""
    match layer:
        case Bars(spread=(low, high)):
            return _interval_columns(low, high)
        case Dots(rows=rows) if rows is not None:
            return {tr("Row"): rows + 1.0}
        case Spokes():
            return {tr("Row"): layer.rows + 1.0, tr("Share of the vote"): layer.shares}
        case Outlines():
            return {tr("Half the width"): layer.x_radii, tr("Half the height"): layer.y_radii}
    return {}


def _interval_columns(low: Floats, high: Floats) -> dict[str, Floats]:
    return {tr("From"): low, tr("To"): high}
