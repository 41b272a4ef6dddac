"""The interface of the exact search. It serves neighbours, nearest rows of another class, covers and cleaning.

`Index.nearest` is scikit-learn's `KDTree.query`, and `Index.gather` its `query_radius` with `count_only`. They go
beyond those in three ways: they can go by the rows' classes, a row's score can depend on its radius or size, and ties
always go to the earlier row.
"""

import math
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.duplicates import find_duplicates
from tricover.distance.search.exact import metric_params_of, rows_of
from tricover.distance.search.layout import NO_POSITION, UNLABELLED_QUERY, nearest_output, radius_output
from tricover.distance.search.sequential import add_misclassified_rows, drop_covered_rows
from tricover.distance.search.tiled_tree import TiledTree
from tricover.progress import part

PILOT_STRIDE = 32  # one row in so many is in the pilot sample, which estimates how far the K-th neighbour lies
# In a search that is smaller in any of these ways, the tree alone gives a tight threshold soon enough.
PILOT_MIN_K = 32
PILOT_MIN_QUERIES = 500
PILOT_MIN_ROWS_PER_NEIGHBOUR = 200
PILOT_MIN_WIDTH = 13


class Index:
    """Rows that are arranged for finding those of least score. A row's score is its distance d from the query.

    Parameters
    ----------
    points : Points
        The n_rows rows. A row's *position* is its index here.
    labels : ndarray of shape (n_rows,), optional
        Their classes, for the searches that go by class.
    radii : ndarray of shape (n_rows,), optional
        With these, the score is d − radius: the distance to the surface of a ball, which is negative inside it.
    sizes : ndarray of shape (n_rows,), optional
        With these, in place of `radii`, the score is d² / size: the inverse of a gravitational pull.
    """

    def __init__(
        self, points: Points, labels: Ints | None = None, radii: Floats | None = None, sizes: Ints | None = None
    ) -> None:
        self.points = points
        self._tree = TiledTree(points, labels, radii, sizes)

    def nearest(
        self, queries: Points, k: int, exclude_labels: Ints | None = None, max_scores: Floats | None = None
    ) -> tuple[Ints, Floats]:
        """Find each query's K rows of least score. The search counts as the whole of the current `progress.part`.

        Parameters
        ----------
        queries : Points
            There are n_queries of them, under the same metric as the rows.
        k : int
        exclude_labels : ndarray of shape (n_queries,), optional
            For each query, a class whose rows it passes over.
        max_scores : ndarray of shape (n_queries,), optional
            For each query, the largest score that it accepts.

        Returns
        -------
        positions : ndarray of shape (n_queries, k)
            By ascending score, and then by position. Where too few rows qualify, the rest are -1.
        scores : ndarray of shape (n_queries, k)
            Infinite where the position is -1.
        """
        is_plain = exclude_labels is None and max_scores is None and not self._tree.has_adjustments
        if is_plain and self._repays_pilot(len(queries), k):
            return self._nearest_with_pilot(queries, k)
        return self._nearest(queries, k, exclude_labels, max_scores)

    def query_radius(self, queries: Points, labels: Ints, radii: Floats, is_counted: Flags) -> tuple[Ints, Floats]:
        """Count the rows of each query's class that lie within its radius.

        Parameters
        ----------
        queries : Points
        labels : ndarray of shape (n_queries,)
            Each query's class.
        radii : ndarray of shape (n_queries,)
            Each query's radius.
        is_counted : ndarray of shape (n_rows,)
            The rows that are counted are flagged here. Read it with `was_counted`, since only first copies are flagged.

        Returns
        -------
        counts : ndarray of shape (n_queries,)
        max_distances : ndarray of shape (n_queries,)
            The distance of the furthest row that was counted, or 0.
        """
        output = radius_output(len(queries), is_counted)
        self._tree.search(queries, rows_of(queries, labels), np.arange(len(queries)), radii, output)
        return output.counts, output.max_distances

    def was_counted(self, is_counted: Flags, rows: Ints) -> Flags:
        """Return whether `query_radius` has counted the row at each of the positions `rows`."""
        return is_counted[self._tree.first_copies[rows]]

    def _nearest(
        self, queries: Points, k: int, exclude_labels: Ints | None = None, max_scores: Floats | None = None
    ) -> tuple[Ints, Floats]:
        n_queries = len(queries)
        rows = rows_of(queries, UNLABELLED_QUERY if exclude_labels is None else exclude_labels)
        thresholds = np.full(n_queries, np.inf) if max_scores is None else np.array(max_scores, float)
        duplicates = find_duplicates(rows, thresholds)
        output = nearest_output(n_queries, k)
        if k > 0:
            self._tree.search(queries, rows, duplicates.distinct_rows, thresholds, output)

        positions = output.positions
        scores = output.scores
        if len(duplicates.distinct_rows) < n_queries:
            repeated = np.flatnonzero(duplicates.first_copies != np.arange(n_queries))
            originals = duplicates.first_copies[repeated]
            positions[repeated] = positions[originals]
            scores[repeated] = scores[originals]
        positions[positions == NO_POSITION] = -1
        return positions, scores

    def _repays_pilot(self, n_queries: int, k: int) -> bool:
        return (
            k >= PILOT_MIN_K
            and n_queries >= PILOT_MIN_QUERIES
            and len(self.points) >= PILOT_MIN_ROWS_PER_NEIGHBOUR * k
            and self._tree.width >= PILOT_MIN_WIDTH
        )

    @cached_property
    def _pilot(self) -> "Index":
        return Index(self.points[::PILOT_STRIDE])

    def _nearest_with_pilot(self, queries: Points, k: int) -> tuple[Ints, Floats]:
        """Start each query with a threshold that is estimated from a sample of the rows.

        In many dimensions, a search keeps many rows that later ones displace, and this spares most of them. Where the
        estimate proves too tight, about once in 100, the query is searched again without it, so the result is exact.
        """
        # The number of the K nearest that are in the sample is about Poisson. Go two standard deviations beyond it.
        expected_in_sample = k / PILOT_STRIDE
        pilot_k = math.ceil(expected_in_sample + 2 * math.sqrt(expected_in_sample) + 1)
        with part(0.05):
            _, pilot_distances = self._pilot._nearest(queries, pilot_k)
        with part(0.9):
            positions, scores = self._nearest(queries, k, max_scores=pilot_distances[:, -1])
        incomplete = np.flatnonzero(positions[:, -1] < 0)
        with part(0.05):
            positions[incomplete], scores[incomplete] = self._nearest(queries[incomplete], k)
        return positions, scores


def greedy_centres(points: Points, labels: Ints, radii: Floats) -> Flags:
    """Choose centres greedily: flag each row, in order, that is not within the radius of an earlier one of its class.

    `labels`, `radii` and the result have the shape (n_rows,). The time is quadratic in n_rows.
    """
    is_centre = np.ones(len(points), bool)
    drop_covered_rows(rows_of(points, labels), radii, metric_params_of(points), is_centre)
    return is_centre


def condense_block(points: Points, labels: Ints, block: slice, nearest: Ints, distances: Floats) -> Ints:
    """Apply Hart's condensed nearest neighbour rule to a block of rows, and return those that become prototypes.

    Parameters
    ----------
    points : Points
    labels : ndarray of shape (n_rows,)
    block : slice
        The rows to go through, in order. Each that its nearest prototype misclassifies becomes one.
    nearest : ndarray of shape (n_rows,)
        Each row's nearest prototype from before this block.
    distances : ndarray of shape (n_rows,)
        Its distance from that prototype.
    """
    added_rows = np.empty(len(nearest[block]), np.int64)
    n_added = add_misclassified_rows(
        rows_of(points, labels), block.start, nearest[block], distances[block], metric_params_of(points), added_rows
    )
    return added_rows[:n_added]
