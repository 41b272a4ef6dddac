"""Arithmetic on a case's nearest rows.

The weighted vote, known as Dudani's rule, gives the i-th of K neighbours the weight (d_K − d_i) / (d_K − d_1). So the
nearest counts 1 and the K-th nothing. If all K are equally far, each counts 1.
"""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.expected_loss import TIE_TOLERANCE
from tricover.distance.search.index import Index


def leave_one_out_neighbours(index: Index, rows: Ints, k: int) -> tuple[Ints, Floats]:
    """Return the positions and distances (rows, k) of the nearest other rows of some of the index's own rows."""
    positions, distances = index.nearest(index.points[rows], k + 1)
    is_other = positions != rows[:, None]
    # A row with more than k identical rows before it is not in its own list, so the last one is dropped instead.
    is_other[is_other.all(axis=1), -1] = False
    return positions[is_other].reshape(-1, k), distances[is_other].reshape(-1, k)


def vote_weights(distances: Floats) -> Floats:
    """Return the weights (cases, K) of the weighted vote from the rising `distances` (cases, K)."""
    furthest = distances[:, -1:]
    span = furthest - distances[:, :1]
    is_spread = span > TIE_TOLERANCE * furthest
    return np.asarray(np.divide(furthest - distances, span, out=np.ones(distances.shape), where=is_spread))


def running_means(targets: Floats, distances: Floats | None = None) -> Floats:
    """Return the mean of the first K `targets` (cases, neighbours) for every K, weighted if `distances` are given.

    With gap_i = d_i − d_1, the weight is 1 − gap_i / gap_K, so running sums give every K in one pass.
    """
    nearest_target = targets[:, :1]
    deviations = targets - nearest_target  # equal targets then give exactly that target
    sum_deviations = deviations.cumsum(axis=1)
    counts = np.arange(1.0, targets.shape[1] + 1)
    if distances is None:
        return np.asarray(nearest_target + sum_deviations / counts)

    gaps = distances - distances[:, :1]
    inverse_gaps = np.divide(1, gaps, out=np.zeros(gaps.shape), where=gaps > TIE_TOLERANCE * distances)
    weighted_sums = sum_deviations - (gaps * deviations).cumsum(axis=1) * inverse_gaps
    sum_weights = counts - gaps.cumsum(axis=1) * inverse_gaps
    return np.asarray(nearest_target + weighted_sums / sum_weights)
