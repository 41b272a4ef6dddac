"""Novelty detection by nearest-neighbour distance: which cases lie so far out that a model knows nothing of them.

A case is far if its nearest training row is further away than twice the distance within which 99% of the training rows
have a neighbour. That threshold is estimated from a sample, and saved with the model.
"""

from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.norm import NORMS
from tricover.distance.outliers import inlier_span
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.learners.training_set import TrainingSet
from tricover.learners.votes import leave_one_out_neighbours
from tricover.progress import part

USUAL_QUANTILE = 0.99
SAFETY_FACTOR = 2.0
SAMPLE_ROWS = 1000  # whose nearest neighbours are looked up
HELD_OUT_EVERY = 5  # with groups, every fifth group stands in for new cases
SPREAD_PAIRS = 200  # pairs of rows that estimate the median distance between two rows
SPREAD_DIVISOR = 10  # where most rows have an identical row, a tenth of that median stands in for the usual distance
ROUNDING_ALLOWANCE = 1e-9  # relative; a case that differs from a row only by unseen levels must never be far
SCREENING_ROWS = 500  # it changes no result


def far_distance(training: TrainingSet) -> float:
    """Return the distance to the nearest training row beyond which a case is far."""
    if len(training.y) < 2:
        return np.inf
    distances = np.sort(_neighbour_distances(training))
    distances = distances[: inlier_span(distances).stop]  # a few outliers must not set the threshold
    # One step below the quantile, so that in a small sample the single most isolated row does not set it either.
    usual = float(distances[max(int(USUAL_QUANTILE * len(distances)) - 2, 0)])
    return SAFETY_FACTOR * max(usual, _median_pair_distance(training) / SPREAD_DIVISOR)


def _neighbour_distances(training: TrainingSet) -> Floats:
    """Return a sample's distances to their nearest rows. A row's own group does not count, as a new case has none."""
    points = training.points
    groups = training.groups
    if groups is None or not np.ptp(groups):
        sample = np.arange(0, len(points), len(points) // SAMPLE_ROWS + 1)
        _, distances = leave_one_out_neighbours(training.index, sample, 1)
        return distances[:, 0]
    is_held_out = _held_out_groups(groups)
    step = is_held_out.sum() // SAMPLE_ROWS + 1
    _, distances = Index(points[~is_held_out]).nearest(points[is_held_out][::step], 1)
    return distances[:, 0]


def _held_out_groups(groups: Ints) -> Flags:
    is_held_out = groups % HELD_OUT_EVERY == groups.min() % HELD_OUT_EVERY
    if is_held_out.all():
        return np.asarray(groups == groups.min())
    return np.asarray(is_held_out)


def _median_pair_distance(training: TrainingSet) -> float:
    """Return the median distance between two training rows that differ."""
    sample = training.points[:: len(training.points) // SPREAD_PAIRS + 1]
    partners = sample[np.roll(np.arange(len(sample)), 1)]
    distances = training.metric.distances(sample, partners)
    if not distances.any():
        return 0.0
    return float(np.median(distances[distances > 0]))


class NoveltyDetector:
    def __init__(self, training: TrainingSet, threshold: float) -> None:
        self._training = training
        self._threshold = threshold

    def is_far(self, X: Floats, excused_terms: Floats) -> Flags:
        """Return whether each case of `X` (cases, attributes) is far.

        `excused_terms` (cases,) is a part of each case's sum of terms, to any training row, that does not count.
        """
        cases = self._training.metric.transform(X)
        norm = NORMS[self._training.metric.norm]
        thresholds = np.full(len(X), self._threshold)
        is_excused = excused_terms > 0
        if is_excused.any():
            raised_terms = norm.terms(thresholds[is_excused]) + excused_terms[is_excused]
            thresholds[is_excused] = norm.distances(raised_terms) * (1 + ROUNDING_ALLOWANCE)

        # Nearly every case is near enough to one of a few rows, which spares indexing and searching them all.
        is_far = ~self._has_neighbour(self._screening_index, cases, thresholds)
        if is_far.any() and len(self._training.y) > SCREENING_ROWS:
            is_far[is_far] = ~self._has_neighbour(self._training.index, cases[is_far], thresholds[is_far])
        return is_far

    def _has_neighbour(self, index: Index, cases: Points, thresholds: Floats) -> Flags:
        with part(0):
            return index.has_row_within(cases, thresholds)

    @cached_property
    def _screening_index(self) -> Index:
        # The training rows are in a random order, so the first ones are a fair sample.
        return Index(self._training.metric.transform(self._training.X[:SCREENING_ROWS]))
