"""The numbers behind a chart, as a table with a line for each point."""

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

Series = tuple[str, Floats, Floats, dict[str, Floats]]  # its name, x, y, and further columns by name


def chart_sheet(chart: Chart) -> Sheet:
    series = [own for layer in chart.layers for own in _series(layer)]
    names, sizes = [own[0] for own in series], [len(own[1]) for own in series]
    x, y = (np.concatenate([np.empty(0), *(own[side] for own in series)]) for side in (1, 2))
    fields = [Field(tr("Series"), np.repeat(np.arange(len(series)), sizes), names)] if any(names) else []
    fields += [_field(chart.x, x, "x"), _field(chart.y, y, "y")]
    for name in dict.fromkeys(name for own in series for name in own[3]):
        fields.append(
            Field(name, np.concatenate([more.get(name, np.full(len(x), np.nan)) for _, x, _, more in series]))
        )
    return Sheet(chart.title, tuple(fields))


def _field(axis: Axis, positions: Floats, otherwise: str) -> Field:
    """In the axis's own terms: names, dates or values."""
    name = axis.label or otherwise
    if axis.names:
        return Field(name, positions.round().clip(0, len(axis.names) - 1).astype(int), axis.names)
    if axis.is_time:
        moments, places = np.unique(positions, return_inverse=True)
        return Field(name, places, np.datetime_as_string(moments.astype("datetime64[s]")).tolist())
    return Field(name, positions if axis.warp is None else np.interp(positions, *axis.warp))


def _series(layer: Layer) -> list[Series]:
    more: dict[str, Floats] = {}
    match layer:
        case Shading():
            (x, y), cells = layer.middles(), layer.cells.ravel()
            shaded = np.unique(cells[cells != CLEAR]).tolist()
            return [
                (tr("Shading: {name}", name=layer.keys[key].name), x[cells == key], y[cells == key], {})
                for key in shaded
            ]
        case Gradient():
            return [(layer.name, *layer.middles(), {tr("Value"): layer.cells.ravel().astype(float)})]
        case Links():
            return [(layer.name, layer.x.ravel(), layer.y.ravel(), {tr("Link"): np.arange(layer.x.size) // 2 + 1.0})]
        case Band():
            return [(layer.name, layer.x, (layer.low + layer.high) / 2, {tr("From"): layer.low, tr("To"): layer.high})]
        case Columns():
            return [(layer.name, layer.x, layer.heights, {tr("From"): layer.edges[:-1], tr("To"): layer.edges[1:]})]
        case Bars(spread=(low, high)):
            more = {tr("From"): low, tr("To"): high}
        case Dots(rows=rows) if rows is not None:
            more = {tr("Row"): rows + 1.0}
        case Spokes():
            more = {tr("Row"): layer.rows + 1.0, tr("Share of the vote"): layer.shares}
        case Outlines():
            more = {tr("Half the width"): layer.x_radii, tr("Half the height"): layer.y_radii}
    return [(layer.name, layer.x, layer.y, more)] if isinstance(layer, Line | Bars | Dots | Spokes | Outlines) else []
