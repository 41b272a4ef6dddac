"""How one column's values are spread, class by class."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.outliers import inlier_span
from tricover.features.attribute import Attribute
from tricover.text import tr
from tricover.views.charts.chart import Axis, Bars, Chart, Colour, Columns

BINS = 24
MOST_LEVELS = 10  # the commonest; those with an order get BINS
MOST_SIDE_BY_SIDE = 3  # classes
MOST_CLASSES = 8  # the smaller ones share a colour


def histogram(attribute: Attribute, values: Floats, labels: Ints, classes: tuple[str, ...]) -> Chart | None:
    """`labels` are positions in `classes`, which is empty for a regression, or -1. None if no cell is filled."""
    is_known = ~np.isnan(values) & (labels >= 0)
    if not is_known.any():
        return None
    values, labels = values[is_known], labels[is_known].clip(0, MOST_CLASSES)
    if attribute.is_number:
        edges, axis = _edges(np.sort(values)), Axis(attribute.name)
    else:
        sizes = np.bincount(values.astype(np.intp), minlength=len(attribute.levels))
        order = {level: place for place, level in enumerate(attribute.settings.levels)}
        shown = np.sort(np.argsort(-sizes, kind="stable")[: BINS if order else MOST_LEVELS]).tolist()
        shown.sort(key=lambda level: order.get(attribute.levels[level], len(order)))
        places = np.full(len(sizes), -1.0)
        places[shown] = np.arange(len(shown))
        values, edges = places[values.astype(np.intp)], np.arange(len(shown) + 1) - 0.5
        axis = Axis(attribute.name, tuple(attribute.levels[level] for level in shown))
    names = [*classes[:MOST_CLASSES], tr("Other classes")][: len(classes)] or [""]
    series: list[tuple[str, Colour, Floats]] = [
        (name, label if label < MOST_CLASSES else "muted", np.histogram(values[labels == label], edges)[0] * 1.0)
        for label, name in enumerate(names)
    ]
    heights = np.array([own for *_, own in series])
    caption = tr("The rows of each class.") if classes else tr("The number of rows.")
    if hidden := len(values) - int(heights.sum()):
        caption += " " + tr("Rows with wild values or rare levels, not drawn: {count:,}.", count=hidden)
    title, rows = tr("The values of “{name}”", name=attribute.name), Axis(tr("Rows"), from_zero=True, is_whole=True)
    if axis.names and not attribute.settings.levels and len(series) <= MOST_SIDE_BY_SIDE:
        return level_bars(title, caption, rows, axis.names, series)
    # A small class is easiest to compare where it stands on the axis, so the last is at the bottom.
    bases = heights.sum(axis=0) - heights.cumsum(axis=0)
    stacked = (Columns(name, colour, edges, own, base) for (name, colour, own), base in zip(series, bases, strict=True))
    return Chart(title, caption, axis, rows, tuple(stacked))


def level_bars(
    title: str, caption: str, axis: Axis, levels: tuple[str, ...], series: Sequence[tuple[str, Colour, Floats]]
) -> Chart:
    """Levels that have no order lie flat, so that their names have room. A series is a name, a colour and lengths."""
    thickness, places = 0.8 / len(series), np.arange(float(len(levels)))[::-1]
    layers = tuple(
        Bars(name, colour, lengths, places + 0.4 - (at + 0.5) * thickness, ("",) * len(levels), thickness)
        for at, (name, colour, lengths) in enumerate(series)
    )
    return Chart(title, caption, axis, Axis("", levels[::-1]), layers)


def _edges(known: Floats) -> Floats:
    """Whole numbers get bins of a whole width, or some bins would hold more of them than others."""
    tame = known[inlier_span(known)].clip(-1e150, 1e150)
    low, high = float(tame[0]), float(tame[-1])
    if low < high and ((tame % 1).any() or max(-low, high) > 1e15):
        return np.linspace(low, high, BINS + 1)
    width = np.ceil((high - low + 1) / BINS)
    return np.asarray(low - 0.5 + width * np.arange(np.ceil((high - low + 1) / width) + 1))
