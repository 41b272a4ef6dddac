"""What a case's nearest rows say: class shares, or the mean of a numeric target."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.choices import TIED
from tricover.distance.search.index import Index


def neighbours_of_own_rows(index: Index, rows: Ints, k: int) -> tuple[Ints, Floats]:
    """The nearest rows of some of the index's own rows, each leaving itself out."""
    positions, distances = index.nearest(index.points[rows], k + 1)
    others = positions != rows[:, None]
    others[others.all(axis=1), -1] = False  # a row behind more than k twins is not in its own list
    return positions[others].reshape(-1, k), distances[others].reshape(-1, k)


def vote_weights(distances: Floats) -> Floats:
    """(d_K − d_i)/(d_K − d_1) for each row of `distances` (cases, K); all 1 when d_K = d_1."""
    last = distances[:, -1:]
    span = last - distances[:, :1]
    return np.asarray(np.divide(last - distances, span, out=np.ones(distances.shape), where=span > TIED * last))


def vote_shares(labels: Ints, classes: int, weights: Floats | None = None) -> Floats:
    """(cases, classes) from `labels` (cases, K)."""
    cells = (np.arange(len(labels))[:, None] * classes + labels).ravel()
    votes = np.bincount(cells, None if weights is None else weights.ravel(), len(labels) * classes).reshape(-1, classes)
    return np.asarray(votes / votes.sum(axis=1, keepdims=True))


def running_means(targets: Floats, distances: Floats | None = None) -> Floats:
    """(cases, neighbours): the mean of the first K targets for every K, weighted as above if distances are given."""
    steps = targets - targets[:, :1]
    sums, counts = steps.cumsum(axis=1), np.arange(1.0, targets.shape[1] + 1)
    if distances is None:
        return np.asarray(targets[:, :1] + sums / counts)
    gaps = distances - distances[:, :1]
    inverse = np.divide(1, gaps, out=np.zeros(gaps.shape), where=gaps > TIED * distances)
    pulled, pull = (gaps * steps).cumsum(axis=1) * inverse, gaps.cumsum(axis=1) * inverse
    return np.asarray(targets[:, :1] + (sums - pulled) / (counts - pull))
