"""The constructive covering algorithm: balls that together hold every training row, each of a single class.

Until every row is covered, the next uncovered row becomes a centre. Let e be its distance to the nearest row of another
class, and f that to the furthest row of its own class that is nearer than e. The radius is then

    own-class: f        midpoint: (e + f) / 2        other-class: e, without the surface

The rows in a cover are the same under every rule. The textbook draws centres at random; here they follow the order of
the training rows, which is a seeded hash. They are tried in batches, with the same result as one at a time.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.prediction import BOUNDARY
from tricover.progress import part
from tricover.records import record
from tricover.settings.study import RadiusRule

# A large batch is searched several times faster for each row, but more of its rows turn out to be covered by others.
FIRST_BATCH_ROWS = 192
BATCH_GROWTH = 3


@record("covers", "centres labels radii sizes open_surface")
@dataclass(frozen=True, eq=False)
class Covers:
    """Each array is (covers,)."""

    centres: Ints  # positions among the training rows
    labels: Ints
    radii: Floats
    sizes: Ints  # how many training rows each holds
    is_open: bool  # inside means d < r, not d ≤ r

    @property
    def closed_radii(self) -> Floats:
        """Radii for which inside means d ≤ r, under every rule."""
        return np.nextafter(self.radii, 0) if self.is_open else self.radii


class _NewCovers(NamedTuple):
    centres: Ints
    other_class_distances: Floats  # e
    own_class_distances: Floats  # f
    sizes: Ints


def build_covers(index: Index, labels: Ints, rule: RadiusRule) -> Covers:
    """Cover the rows of `index`, which must know their classes `labels` (rows,)."""
    n_rows = len(labels)
    is_covered = np.zeros(n_rows, bool)
    batches = []
    start = 0
    while start < n_rows:
        stop = min(max(BATCH_GROWTH * start, FIRST_BATCH_ROWS), n_rows)
        candidates = start + np.flatnonzero(~is_covered[start:stop])
        with part((stop - start) / n_rows):
            batches.append(_cover_batch(index, candidates, is_covered))
        start = stop
    covers = _NewCovers(*(np.concatenate(arrays) for arrays in zip(*batches, strict=True)))
    return Covers(covers.centres, labels[covers.centres], _radii(covers, rule), covers.sizes, rule == "other-class")


def _cover_batch(index: Index, candidates: Ints, is_covered: Flags) -> _NewCovers:
    """Make a cover of each candidate that no earlier one holds, and mark their rows in `is_covered`."""
    with part(0.5):
        _, other_class_distances = index.nearest_of_other_class(candidates)
    with part(0.5):
        limits = np.nextafter(other_class_distances, 0)
        sizes, own_class_distances = index.cover_greedily(candidates, limits, is_covered)
    chosen = np.flatnonzero(sizes)
    return _NewCovers(candidates[chosen], other_class_distances[chosen], own_class_distances[chosen], sizes[chosen])


def _radii(covers: _NewCovers, rule: RadiusRule) -> Floats:
    own_class = covers.own_class_distances
    if rule == "own-class":
        return own_class
    # If the training rows have a single class, no other class limits a cover.
    other_class = covers.other_class_distances
    other_class = np.where(np.isinf(other_class), np.nextafter(own_class, np.inf), other_class)
    if rule == "other-class":
        return other_class
    # Rounding must not carry the midpoint onto the other class's row.
    return np.asarray(np.minimum((other_class + own_class) / 2, np.nextafter(other_class, 0)))


class CoverSearch:
    """Finds covers for cases, as positions in `covers`. With d the distance to a centre, the margin is d − r."""

    def __init__(self, covers: Covers, training_points: Points) -> None:
        self.covers = covers
        self.centres = training_points[covers.centres]

    def margins(self, cases: Points, n_classes: int) -> tuple[Ints, Floats]:
        """Return each class's cover of least margin, and that margin, both (cases, classes).

        The margin is at most 0 exactly inside a cover. A class with no cover has −1 and infinity.
        """
        nearest = np.full((len(cases), n_classes), -1)
        margins = np.full((len(cases), n_classes), np.inf)
        for label, (members, index) in self._indexes_by_class.items():
            with part(len(members) / len(self.centres)):
                positions, least_margins = index.nearest(cases, 1)
            nearest[:, label] = members[positions[:, 0]]
            margins[:, label] = least_margins[:, 0]
        return nearest, margins

    def is_inside(self, cases: Points, n_classes: int) -> Flags:
        """Return whether each class has a cover that holds each case (cases, classes). It is quicker than `margins`."""
        is_inside = np.zeros((len(cases), n_classes), bool)
        for label, (members, index) in self._indexes_by_class.items():
            with part(len(members) / len(self.centres)):
                is_inside[:, label] = index.has_row_within(cases, max_scores=np.zeros(len(cases)))
        return is_inside

    def nearest_surfaces(self, cases: Points, k: int) -> Ints:
        """Return the covers (cases, k) of least margin, whatever their class. `k` is capped at their number."""
        positions, _ = self._surface_index.nearest(cases, min(k, len(self.centres)))
        return positions

    def nearest_centre(self, cases: Points) -> Ints:
        """Return the cover (cases,) of least d."""
        positions, _ = self._centre_index.nearest(cases, 1)
        return positions[:, 0]

    def strongest_pull(self, cases: Points) -> Ints:
        """Return the cover (cases,) of greatest size / d²."""
        largest_first, index = self._gravity_index
        positions, _ = index.nearest(cases, 1)
        return largest_first[positions[:, 0]]

    @cached_property
    def _indexes_by_class(self) -> dict[int, tuple[Ints, Index]]:
        radii = self.covers.closed_radii
        indexes: dict[int, tuple[Ints, Index]] = {}
        for label in np.unique(self.covers.labels).tolist():
            members = np.flatnonzero(self.covers.labels == label)
            indexes[label] = members, Index(self.centres[members], radii=radii[members])
        return indexes

    @cached_property
    def _surface_index(self) -> Index:
        return Index(self.centres, radii=self.covers.radii)

    @cached_property
    def _centre_index(self) -> Index:
        return Index(self.centres)

    @cached_property
    def _gravity_index(self) -> tuple[Ints, Index]:
        largest_first = np.argsort(-self.covers.sizes, kind="stable")  # so a tie, as at d = 0, goes to the largest
        return largest_first, Index(self.centres[largest_first], sizes=self.covers.sizes[largest_first])


def regions_of(margins: Floats) -> Ints:
    """Return the `regions_holding` the cases, from their `margins` (cases, classes)."""
    return regions_holding(margins <= 0)


def regions_holding(is_inside: Flags) -> Ints:
    """Return the one class whose covers hold each case (cases,), or BOUNDARY. `is_inside` is (cases, classes)."""
    return np.where(is_inside.sum(axis=1) == 1, is_inside.argmax(axis=1), BOUNDARY).astype(np.int16)
