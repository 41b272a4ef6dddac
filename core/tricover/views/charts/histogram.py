"""How one column's values are spread, class by class."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.wild import tame_span
from tricover.table.attributes import Attribute
from tricover.text import tr
from tricover.views.charts.chart import Axis, Chart, Colour, Columns

BINS = 24
MOST_LEVELS = 24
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
        shown = np.sort(np.argsort(-sizes, kind="stable")[:MOST_LEVELS]).tolist()
        shown.sort(key=lambda level: order.get(attribute.levels[level], len(order)))
        places = np.full(len(sizes), -1.0)
        places[shown] = np.arange(len(shown))
        values, edges = places[values.astype(np.intp)], np.arange(len(shown) + 1) - 0.5
        axis = Axis(attribute.name, tuple(attribute.levels[level] for level in shown))
    names = [*classes[:MOST_CLASSES], tr("Other classes")][: len(classes)] or [""]
    layers, base = [], np.zeros(len(edges) - 1)
    for label in reversed(range(len(names))):  # a small class is easiest to compare where it stands on the axis
        heights = np.histogram(values[labels == label], edges)[0].astype(float)
        colour: Colour = label if label < MOST_CLASSES else "muted"
        layers.append(Columns(names[label], colour, edges, heights, base))
        base = base + heights
    caption = tr("The rows of each class, stacked.") if classes else tr("The number of rows.")
    if hidden := len(values) - int(base.sum()):
        caption += " " + tr("Rows with wild values or rare levels, not drawn: {count:,}.", count=hidden)
    title, rows = tr("The values of “{name}”", name=attribute.name), Axis(tr("Rows"), from_zero=True, is_whole=True)
    return Chart(title, caption, axis, rows, tuple(layers[::-1]))


def _edges(known: Floats) -> Floats:
    """Whole numbers get bins of a whole width, or some bins would hold more of them than others."""
    tame = known[tame_span(known)].clip(-1e150, 1e150)
    low, high = float(tame[0]), float(tame[-1])
    if low < high and ((tame % 1).any() or max(-low, high) > 1e15):
        return np.linspace(low, high, BINS + 1)
    width = np.ceil((high - low + 1) / BINS)
    return np.asarray(low - 0.5 + width * np.arange(np.ceil((high - low + 1) / width) + 1))
