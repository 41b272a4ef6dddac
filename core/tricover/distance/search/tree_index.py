"""The compiled side of `index.Index`, whose docstrings explain the methods and their arguments."""

import math
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.duplicates import find_duplicates
from tricover.distance.search.exact import MetricParams, Rows, metric_params_of, rows_of
from tricover.distance.search.layout import NO_POSITION, UNLABELLED_QUERY, UNLABELLED_ROW, nearest_output, radius_output
from tricover.distance.search.scan import scan_for_near_rows
from tricover.distance.search.sequential import Balls, add_misclassified_rows, choose_balls
from tricover.distance.search.tiled_tree import TiledTree
from tricover.distance.search.traversal import search_tree
from tricover.kernels import is_ready
from tricover.kernels.interpreting import can_do_without
from tricover.progress import part

PILOT_STRIDE = 32  # one row in so many is in the pilot sample, which estimates how far the K-th neighbour lies
# In a search that is smaller in any of these ways, the tree alone gives a tight threshold soon enough.
PILOT_MIN_K = 32
PILOT_MIN_QUERIES = 500
PILOT_MIN_ROWS_PER_NEIGHBOUR = 200
PILOT_MIN_DIMENSION = 13

MAX_SCANNED_CELLS = 100_000  # queries × rows × dimensions; up to here a scan is quicker than the tree
STEPS_SAVED_BY_SCAN = 1000  # in one call, so only many calls repay compiling it; see `kernels.interpreting`

MAX_LISTED_ROWS = 32  # the rows of a ball that holds more are counted only once it is chosen
MAX_PENDING_BALLS = 64  # each later centre is measured against them, until their rows have been flagged


class TreeIndex:
    """The rows of an `Index` in a `TiledTree`, with the ways of searching it."""

    def __init__(
        self, points: Points, labels: Ints | None = None, radii: Floats | None = None, sizes: Ints | None = None
    ) -> None:
        self.points = points
        self._labels = labels
        self._radii = radii
        self._has_sizes = sizes is not None
        self._tree = TiledTree(points, labels, radii, sizes)

    def nearest(
        self, queries: Points, k: int, exclude_labels: Ints | None = None, max_scores: Floats | None = None
    ) -> tuple[Ints, Floats]:
        """Find each query's K rows of least score."""
        is_plain = exclude_labels is None and max_scores is None and not self._tree.has_adjustments
        if is_plain and self._repays_pilot(len(queries), k):
            return self._nearest_with_pilot(queries, k)
        return self._nearest(queries, k, exclude_labels, max_scores)

    def has_row_within(self, queries: Points, max_scores: Floats) -> Flags:
        """Return whether some row's score is at most each query's entry of `max_scores`. Both are (n_queries,)."""
        n_cells = len(queries) * len(self.points) * self._tree.dimension
        can_scan = n_cells <= MAX_SCANNED_CELLS and not self._has_sizes
        if not can_scan or can_do_without(scan_for_near_rows, STEPS_SAVED_BY_SCAN):
            positions, _ = self._nearest(queries, 1, max_scores=max_scores)
            return positions[:, 0] >= 0
        has_row = np.zeros(len(queries), bool)
        scan_for_near_rows(*self._scanned_rows, rows_of(queries, UNLABELLED_QUERY), max_scores, has_row)
        return has_row

    @cached_property
    def _scanned_rows(self) -> tuple[Rows, Floats, MetricParams]:
        radii = np.zeros(len(self.points)) if self._radii is None else np.array(self._radii, float)
        return rows_of(self.points, UNLABELLED_ROW), radii, metric_params_of(self.points)

    def cover_greedily(self, centres: Ints, radii: Floats, is_covered: Flags) -> tuple[Ints, Floats]:
        """Choose each ball whose centre is not yet covered."""
        assert self._labels is not None
        n_balls = len(centres)
        neighbours, distances = self.nearest(self.points[centres], MAX_LISTED_ROWS, max_scores=radii)
        balls = Balls(centres, radii, neighbours, distances, np.zeros(n_balls, np.int32), np.zeros(n_balls))

        rows = rows_of(self.points, self._labels)
        metric = metric_params_of(self.points)
        large_balls = np.empty(MAX_PENDING_BALLS, np.int64)
        start = 0
        while start < n_balls:
            start, n_large = choose_balls(rows, metric, balls, start, is_covered, large_balls)
            if n_large > 0:
                large = large_balls[:n_large]
                with part(0):
                    counted = self._query_radius(centres[large], radii[large], is_covered)
                balls.sizes[large], balls.max_distances[large] = counted
        return balls.sizes, balls.max_distances

    def _query_radius(self, centres: Ints, radii: Floats, is_covered: Flags) -> tuple[Ints, Floats]:
        """Flag the rows of every one of these balls, and return what `cover_greedily` returns."""
        assert self._labels is not None
        queries = self.points[centres]
        output = radius_output(len(queries), is_covered)
        self._tree.search(queries, rows_of(queries, self._labels[centres]), np.arange(len(queries)), radii, output)
        return output.counts, output.max_distances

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
            and self._tree.dimension >= PILOT_MIN_DIMENSION
        )

    @cached_property
    def _pilot(self) -> "TreeIndex":
        return TreeIndex(self.points[::PILOT_STRIDE])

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


def condense_block(points: Points, labels: Ints, block: slice, nearest: Ints, distances: Floats) -> Ints:
    """Apply Hart's rule to a block of rows, and return those that become prototypes."""
    added_rows = np.empty(len(nearest[block]), np.int64)
    n_added = add_misclassified_rows(
        rows_of(points, labels), block.start, nearest[block], distances[block], metric_params_of(points), added_rows
    )
    return added_rows[:n_added]


def is_search_ready() -> bool:
    """Return whether the search has been compiled. Its largest kernel stands for all."""
    return is_ready(search_tree)
