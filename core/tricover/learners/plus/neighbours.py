"""Exact nearest-neighbour search among the training rows, with the radii of their covers.

With classes, every training row is the centre of a *cover*: a ball that reaches to the nearest row of another class.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.progress import advance, part

_MAX_DISTANCE = 1e100  # It stands for infinity, so that differences and ratios of distances stay finite.


class Neighbours(NamedTuple):
    """The nearest training rows of some cases, nearest first."""

    rows: Ints  # (n_cases, n_neighbours) positions among the rows that were searched
    distances: Floats  # (n_cases, n_neighbours)
    targets: Floats  # (n_cases, n_neighbours) classes, or standardised numbers
    radii: Floats  # (n_cases, n_covers) of the first few rows' covers; 0 for a numeric target


class NeighbourIndex:
    """Training rows under one distance. `y` (n_rows,) holds the targets of the `points`."""

    def __init__(self, points: Points, y: Ints | Floats, has_classes: bool) -> None:
        advance()
        self.points = points
        self._targets = y.astype(np.float64)
        self._labels = y.astype(np.int32) if has_classes else None
        self._index = Index(points, self._labels)
        # A radius is NaN until a case first needs it. Threads may race here, but they write the same values.
        self._radii = np.full(len(y), np.nan if has_classes else 0.0)

    def query(self, cases: Points, n_neighbours: int, n_covers: int) -> Neighbours:
        """Find each case's `n_neighbours` nearest rows, or all rows if there are fewer."""
        with part(0):
            rows, distances = self._index.nearest(cases, min(n_neighbours, len(self._targets)))
        rows = np.maximum(rows, 0)  # A case that is infinitely far from everything finds the row −1.
        radii = self._cover_radii(rows[:, :n_covers])
        return Neighbours(rows, np.minimum(distances, _MAX_DISTANCE), self._targets[rows], radii)

    def _cover_radii(self, centres: Ints) -> Floats:
        """Return the radius of each row in `centres` (n_cases, n_covers). It is 0 if there is no other class."""
        is_unmeasured = np.isnan(self._radii[centres])
        if self._labels is not None and is_unmeasured.any():
            unmeasured = np.unique(centres[is_unmeasured])
            with part(0):
                rivals, distances = self._index.nearest_of_other_class(unmeasured)
            radii = np.minimum(distances, _MAX_DISTANCE)
            self._radii[unmeasured] = np.where(rivals < 0, 0.0, radii)
        return self._radii[centres]


def concatenate_neighbours(batches: list[Neighbours]) -> Neighbours:
    """Join the cases of several searches. In a tiny table they may differ in width, and are cut to the narrowest."""
    n_neighbours = min(batch.rows.shape[1] for batch in batches)
    n_covers = min(batch.radii.shape[1] for batch in batches)
    return Neighbours(
        rows=np.vstack([batch.rows[:, :n_neighbours] for batch in batches]),
        distances=np.vstack([batch.distances[:, :n_neighbours] for batch in batches]),
        targets=np.vstack([batch.targets[:, :n_neighbours] for batch in batches]),
        radii=np.vstack([batch.radii[:, :n_covers] for batch in batches]),
    )
