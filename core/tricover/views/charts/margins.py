"""Every held-out case by how far it lies outside the covers. It is exact with any number of attributes."""

import numpy as np

from tricover.arrays import Floats
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.cases import class_dots, row_describer, wrong_dots
from tricover.views.charts.chart import Axis, Chart, Dots, Quadrant, Span


def margin_chart(results: Results, method: str, label: int, marks_wrong: bool = False) -> Chart:
    """Across runs the margin to the covers of the class `label`."""
    dataset, classes, rows = results.study.dataset, results.loss.class_titles, results.cases
    margins = results.margins
    assert margins is not None
    x, y = _finite(margins[:, label]), _finite(np.delete(margins, label, axis=1).min(axis=1))
    name, is_pair = classes[label], len(classes) == 2
    if is_pair:
        dots = class_dots(results, rows, x, y)
        y_label, others = tr("Margin to the covers of “{name}”", name=classes[1 - label]), classes[1 - label]
    else:
        own, others = dataset.labels[rows] == label, tr("Other classes")
        y_label = tr("Margin to the other classes' covers")
        dots = [Dots(others, "muted", x[~own], y[~own], rows[~own]), Dots(name, label, x[own], y[own], rows[own])]
    quadrants = (
        Quadrant(tr("Region: {name}", name=name), label, right=False, up=True),
        Quadrant(
            tr("Region: {name}", name=others) if is_pair else others, 1 - label if is_pair else "muted", True, False
        ),
        Quadrant(tr("Boundary: in both"), "ink", right=False, up=False),
        Quadrant(tr("Boundary: in no cover"), "ink", right=True, up=True),
    )
    return Chart(
        tr("{title}: held-out cases of all folds", title=tr("Margins")),
        tr("A margin is how far a case lies outside the nearest cover; below 0 it is inside. This view is exact."),
        Axis(tr("Margin to the covers of “{name}”", name=name), span=_around_zero(x)),
        Axis(y_label, span=_around_zero(y)),
        (*quadrants, *dots, *(wrong_dots(results, method, rows, x, y) if marks_wrong else ())),
        describe_row=row_describer(results, method),
    )


def _finite(margins: Floats) -> Floats:
    """A class with no cover in some fold is infinitely far, and is drawn at the far edge."""
    known = np.abs(margins) < 1e29
    edge = 1.1 * float(np.abs(margins[known]).max(initial=0)) or 1.0
    return np.where(known, margins, np.sign(margins) * edge).astype(float)


def _around_zero(margins: Floats) -> Span:
    """Every quadrant keeps room for its name."""
    low, high = min(float(margins.min()), 0), max(float(margins.max()), 0)
    width = high - low or 1.0
    return min(low - 0.04 * width, -0.3 * width), max(high + 0.08 * width, 0.3 * width)
