"""What the curves over a threshold or a budget have in common: thinning, and a mark at the operating point."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats
from tricover.text import tr
from tricover.views.charts.chart import Dots

MAX_CURVE_POINTS = 600  # about one for each pixel across a plot


def thinned(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Return at most MAX_CURVE_POINTS of a curve's points (points,), evenly spaced among them, with both ends."""
    indices = np.unique(np.linspace(0, len(x) - 1, MAX_CURVE_POINTS).round().astype(int))
    return x[indices], y[indices]


def operating_points(points: Sequence[tuple[float, float]]) -> Dots:
    """Return a ring at each (x, y), where the current settings put a method on its curve."""
    x, y = np.array(points).T
    return Dots(tr("With your settings"), "ink", x, y, look="ring")
