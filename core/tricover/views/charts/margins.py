"""The margin plot: every held-out case by its signed distance to the covers of one class, and to those of the others.

    margin(case, class) = the minimum over that class's covers of (distance(case, centre) − radius)

A margin of at most 0 means that a cover of the class holds the case. The signs of the two margins therefore give the
case's region: one quadrant for each side, one where both cover it, and one where neither does. Unlike a slice, the plot
is exact with any number of attributes.

This is not the margin of a support vector machine, which is measured from the decision boundary and is positive when
the case is right. Each case is measured against the covers of the fold that held it out. With more than two classes, y
is the least margin among all the other classes, so the quadrant of those also holds cases that several of them cover.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.learners.covers import MAX_MARGIN
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.cases import PlacedRows, mistake_crosses, row_describer, truth_dots
from tricover.views.charts.chart import Axis, Chart, Layer, Quadrant, Span
from tricover.views.charts.keys import target_keys

# A class that has no cover in a fold has the margin MAX_MARGIN, give or take its rounding to float32.
INFINITE_MARGIN = MAX_MARGIN / 10
EDGE_FACTOR = 1.1  # such a margin is drawn at this multiple of the largest finite one

# These are shares of the range of the margins.
LOW_PADDING = 0.04
HIGH_PADDING = 0.08
MIN_QUADRANT_SIZE = 0.3  # leaves room for the quadrant's name


def margin_chart(results: Results, method: str, label: int, marks_mistakes: bool = False) -> Chart:
    """Return the plot, with the margin to the covers of the class `label` along x."""
    margins = results.margins
    assert margins is not None
    x = _drawable(margins[:, label])
    y = _drawable(np.delete(margins, label, axis=1).min(axis=1))
    placed = PlacedRows(results.cases, x, y)

    class_titles = results.loss.class_titles
    title = class_titles[label]
    if len(class_titles) == 2:
        other_label = 1 - label
        y_title = tr("Margin to the covers of “{name}”", name=class_titles[other_label])
        other_region = Layer(tr("Region: {name}", name=class_titles[other_label]), other_label)
        study = results.study
        dots = truth_dots(placed, study.dataset.truth, target_keys(study, results.loss))
    else:
        y_title = tr("Margin to the other classes' covers")
        other_region = Layer(tr("Other classes"), "muted")
        is_of_class = results.truth == label
        dots = [placed.take(~is_of_class).dots(other_region.name, "muted"), placed.take(is_of_class).dots(title, label)]
    if marks_mistakes:
        dots.append(mistake_crosses(placed, results, method))

    quadrants = (
        Quadrant(tr("Region: {name}", name=title), label, right=False, up=True),
        Quadrant(other_region.name, other_region.colour, right=True, up=False),
        Quadrant(tr("Boundary: covers overlap"), "ink", right=False, up=False),
        Quadrant(tr("Boundary: in no cover"), "ink", right=True, up=True),
    )
    caption = tr("A margin is how far a case lies outside the nearest cover; below 0 it is inside. All columns count.")
    return Chart(
        title=tr("{title}: held-out cases of all folds", title=tr("Margins")),
        caption=caption,
        x=Axis(tr("Margin to the covers of “{name}”", name=title), span=_span_around_zero(x)),
        y=Axis(y_title, span=_span_around_zero(y)),
        layers=(*quadrants, *dots),
        describe_row=row_describer(results, method),
    )


def _drawable(margins: Floats) -> Floats:
    """Return the margins (cases,) with the infinite ones moved to just beyond the others."""
    is_finite = np.abs(margins) < INFINITE_MARGIN
    largest = float(np.abs(margins[is_finite]).max(initial=0))
    edge = EDGE_FACTOR * largest if largest > 0 else 1.0
    return np.where(is_finite, margins, np.sign(margins) * edge).astype(float)


def _span_around_zero(margins: Floats) -> Span:
    """Return a span that holds the margins (cases,), and some room on either side of 0."""
    low = min(float(margins.min()), 0)
    high = max(float(margins.max()), 0)
    width = high - low if high > low else 1.0
    padded_low = min(low - LOW_PADDING * width, -MIN_QUADRANT_SIZE * width)
    padded_high = max(high + HIGH_PADDING * width, MIN_QUADRANT_SIZE * width)
    return padded_low, padded_high
