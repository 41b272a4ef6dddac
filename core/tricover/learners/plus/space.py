"""The learned distance: only attributes that tell something, each spread out by how much it tells.

A scaling, table or weight that the user set stays as set. Learned weights share out the spread that the same
attributes would have in the user's distance, so a set weight keeps its meaning.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.distance.metric import Metric, fit_metric
from tricover.distance.norm import NORMS
from tricover.distance.outliers import inlier_span
from tricover.distance.points import Points
from tricover.features.attribute import Attribute
from tricover.learners.plus.learners.panel import Learned
from tricover.learners.training_set import TrainingSet
from tricover.records import record

MOST_CELLS, MOST_ATTRIBUTES = 500_000, (16, 100)  # rows × attributes with a learned weight; bounds on the latter
DOUBT = 2.0  # standard errors; one noise column does a distance more harm than a weak one does good
LEAST_STRENGTH = 0.025  # of the largest
KNOTS = 65
SAMPLE_ROWS = 8000  # that measure the spreads


@record("plus-scaling", "place knots heights")
@dataclass(frozen=True, eq=False)
class Scaling:
    """A learned scaling of one number."""

    place: int  # among the space's columns
    knots: Floats
    heights: Floats


@record("plus-space", "columns scalings metric shares")
@dataclass(frozen=True, eq=False)
class Space:
    columns: Ints  # the attributes that take part
    scalings: tuple[Scaling, ...]
    metric: Metric  # over those columns, after those scalings
    shares: Floats  # (columns,) of the mean distance between two rows

    def transform(self, values: Floats) -> Points:
        return self.metric.transform(_scaled(values, self.columns, self.scalings))


def _scaled(values: Floats, columns: Ints, scalings: tuple[Scaling, ...]) -> Floats:
    values = values.take(columns, axis=1)
    for scaling in scalings:
        column = values[:, scaling.place]
        values[:, scaling.place] = np.where(np.isnan(column), np.nan, np.interp(column, scaling.knots, scaling.heights))
    return values


def _scaling(place: int, column: Floats) -> Scaling:
    """Half z-score, half standardised rank. A wild value counts as the last tame one."""
    known = np.sort(column[~np.isnan(column)])
    tame = known[inlier_span(known)]
    known = known.clip(tame[0], tame[-1])
    knots = np.unique(known[np.linspace(0, len(known) - 1, KNOTS).astype(int)])
    ranks = (known.searchsorted(knots) + known.searchsorted(knots, "right")) / (2 * len(known))
    width = (known[-1] - known[0]) or 1.0
    z_scores = (knots - known[0]) / width / (np.std((known - known[0]) / width) or 1.0)
    return Scaling(place, knots, (z_scores + np.sqrt(12) * ranks).round(9))


def _set(attribute: Attribute, **changes: Any) -> Attribute:
    return replace(attribute, settings=attribute.settings.model_copy(update=changes))


def fit_space(training: TrainingSet, learned: Learned, rows: Ints | slice = slice(None)) -> Space | None:
    """None if no attribute tells anything. A learned table sees the labels of `rows` alone."""
    is_free = np.array([attribute.settings.weight == "auto" for attribute in training.attributes], bool)
    strengths = learned.sizes * is_free * (1 - np.square(DOUBT / np.maximum(learned.certainty, DOUBT)))
    strengths = strengths if strengths.any() else learned.sizes * is_free
    strengths = np.sqrt(np.maximum(strengths - LEAST_STRENGTH * strengths.max(initial=0), 0))
    most = int(np.clip(MOST_CELLS // len(training.X), *MOST_ATTRIBUTES))
    strengths[np.argsort(-strengths, kind="stable")[most:]] = 0
    is_set = ~is_free & np.array([attribute.weight > 0 for attribute in training.attributes], bool)
    columns = np.flatnonzero((strengths > 0) | is_set)
    if not len(columns):
        return None

    attributes = [training.attributes[column] for column in columns]
    scalings = []
    for place, (column, attribute) in enumerate(zip(columns, attributes, strict=True)):
        if attribute.is_number and is_free[column] and attribute.settings.scaling == "auto":
            scalings.append(_scaling(place, training.X[:, column]))
            attributes[place] = _set(attribute, scaling="min-max")
    values, labels = _scaled(training.X[rows], columns, tuple(scalings)), _bands(training)[rows]
    norm = training.metric.norm
    spreads = fit_metric(attributes, values, labels, norm).importances(values[:: len(values) // SAMPLE_ROWS + 1])
    wanted = normalize(strengths[columns]) * spreads[is_free[columns]].sum()
    weights = NORMS[norm].distances(wanted / np.where(spreads > 0, spreads, np.inf)).astype(np.float32).tolist()
    for place in np.flatnonzero(is_free[columns]).tolist():
        attributes[place] = _set(attributes[place], weight=weights[place])
    shares = np.where(is_free[columns], wanted, spreads)
    return Space(columns, tuple(scalings), fit_metric(attributes, values, labels, norm), shares)


def _bands(training: TrainingSet) -> Ints:
    """What a learned table learns from: the classes, or fifths of a numeric target."""
    if training.n_classes:
        return training.y.astype(np.intp)
    return np.unique(np.quantile(training.y, [0.2, 0.4, 0.6, 0.8])).searchsorted(training.y)
