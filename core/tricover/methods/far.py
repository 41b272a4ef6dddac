"""Cases that lie far from every training row, of which a model knows nothing."""

import numpy as np

from tricover.arrays import Ints
from tricover.distance.metric import Metric
from tricover.distance.outliers import inlier_span
from tricover.distance.search.index import Index
from tricover.methods.votes import neighbours_of_own_rows

SAMPLE = 1000
FACTOR = 2.0  # times the distance within which 99% of the training rows have a neighbour
GROUP_FOLDS = 5


def far_distance(index: Index, metric: Metric, groups: Ints | None) -> float:
    """A row's own group does not count as its neighbours, since a new case has none in training."""
    points, count = index.points, len(index.points)
    if count < 2:
        return np.inf
    if groups is None or not np.ptp(groups):
        usual = neighbours_of_own_rows(index, np.arange(0, count, count // SAMPLE + 1), 1)[1]
    else:
        held = groups % GROUP_FOLDS == groups.min() % GROUP_FOLDS
        held = held if not held.all() else groups == groups.min()
        usual = Index(points[~held]).nearest(points[held][:: held.sum() // SAMPLE + 1], 1)[1]
    # Where most rows have twins, the usual distance is 0; then a tenth of the data's spread stands in for it.
    sample = points[:: count // 200 + 1]
    apart = metric.distances(sample, sample[np.roll(np.arange(len(sample)), 1)])
    spread = np.median(apart[apart > 0]) if apart.any() else 0.0
    usual = np.sort(usual[:, 0])
    usual = usual[: inlier_span(usual).stop]  # a few wild rows must not set the limit
    return FACTOR * max(float(usual[max(int(0.99 * len(usual)) - 2, 0)]), float(spread) / 10)
