"""The interface of the exact search. It serves neighbours, nearest rows of another class, covers and cleaning.

`Index.nearest` is scikit-learn's `KDTree.query`. It goes beyond that in three ways: it can go by the rows' classes, a
row's score can depend on its radius or size, and ties always go to the earlier row.
"""

from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search import brute_force
from tricover.kernels.interpreting import should_interpret
from tricover.kernels.lock import import_with_numba
from tricover.progress import advance, part

if TYPE_CHECKING:
    from tricover.distance.search.tree_index import TreeIndex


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
        self._labels = labels
        self._radii = radii
        self._sizes = sizes
        self._tree_index: TreeIndex | None = None

    def _tree(self) -> "TreeIndex":
        """Return the tree, which is built when it is first needed. Two threads that race here build equal trees."""
        if self._tree_index is None:
            self._tree_index = _tree_module().TreeIndex(self.points, self._labels, self._radii, self._sizes)
        return self._tree_index

    def _prefers_brute_force(self, queries: Points) -> bool:
        if self._tree_index is not None:
            return False
        n_steps = brute_force.count_steps(queries, self.points)
        return should_interpret(
            "search", n_steps, brute_force.BUDGET, is_ready=lambda: _tree_module().is_search_ready()
        )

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
        if not self._prefers_brute_force(queries):
            return self._tree().nearest(queries, k, exclude_labels, max_scores)

        scores = brute_force.all_scores(queries, self.points, self._radii, self._sizes)
        if exclude_labels is not None and self._labels is not None:
            scores[exclude_labels[:, None] == self._labels] = np.nan
        if max_scores is not None:
            scores[scores > max_scores[:, None]] = np.nan
        advance(1.0)
        return brute_force.least_scores(scores, k)

    def has_row_within(self, queries: Points, max_scores: Floats) -> Flags:
        """Return whether some row's score is at most each query's entry of `max_scores`. Both are (n_queries,)."""
        if not self._prefers_brute_force(queries):
            return self._tree().has_row_within(queries, max_scores)
        scores = brute_force.all_scores(queries, self.points, self._radii, self._sizes)
        return np.asarray((scores <= max_scores[:, None]).any(axis=1))

    def nearest_of_other_class(self, rows: Ints) -> tuple[Ints, Floats]:
        """Find the nearest row of another class for some of the index's own `rows`. The index must have labels.

        Return its position and its distance, both of the same shape as `rows`: -1 and infinity if there is none.
        """
        assert self._labels is not None
        labels = self._labels[rows]
        positions = np.empty((len(rows), 1), np.int32)
        distances = np.empty((len(rows), 1))
        in_majority = labels == self._majority_label
        if in_majority.any():
            # Most of the rows near these are of their own class, so an index without that class is much faster.
            minority_rows, minority_index = self._minorities
            with part(in_majority.mean()):
                nearest, distances[in_majority] = minority_index.nearest(self.points[rows[in_majority]], 1)
            positions[in_majority] = np.append(minority_rows, -1)[nearest]  # -1 stays -1
        in_minority = ~in_majority
        if in_minority.any():
            with part(in_minority.mean()):
                queries = self.points[rows[in_minority]]
                positions[in_minority], distances[in_minority] = self.nearest(queries, 1, labels[in_minority])
        return positions[:, 0], distances[:, 0]

    @cached_property
    def _majority_label(self) -> int:
        """The class of at least half of the rows, or else -1."""
        assert self._labels is not None
        counts = np.bincount(self._labels)
        return int(counts.argmax()) if 2 * counts.max() >= counts.sum() else -1

    @cached_property
    def _minorities(self) -> tuple[Ints, "Index"]:
        """The positions of the rows outside the majority class, and an index of them."""
        rows = np.flatnonzero(self._labels != self._majority_label)
        return rows, Index(self.points[rows])

    def cover_greedily(self, centres: Ints, radii: Floats, is_covered: Flags) -> tuple[Ints, Floats]:
        """Go through some balls in order, and choose each whose centre is not yet covered. The index must have labels.

        A ball covers the rows of its centre's class within its radius. Most balls hold few rows, so one search lists
        the rows of all of them beforehand.

        Parameters
        ----------
        centres : ndarray of shape (n_balls,)
            Positions among the index's own rows.
        radii : ndarray of shape (n_balls,)
        is_covered : ndarray of shape (n_rows,)
            The rows of the chosen balls are flagged here.

        Returns
        -------
        sizes : ndarray of shape (n_balls,)
            The number of each chosen ball's rows, and 0 for the other balls.
        max_distances : ndarray of shape (n_balls,)
            The distance of the furthest of those rows.
        """
        return self._tree().cover_greedily(centres, radii, is_covered)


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
    added_rows: Ints = _tree_module().condense_block(points, labels, block, nearest, distances)
    return added_rows


@cache
def _tree_module() -> Any:
    """Import the compiled search only when it is needed, since it imports numba."""
    return import_with_numba("tricover.distance.search.tree_index")
