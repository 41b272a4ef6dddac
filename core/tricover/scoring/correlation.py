"""Related cases, such as those of one store or one week, say less than as many independent ones.

With an intraclass correlation ρ, and a case's cluster holding m cases on average, the variance of a mean grows by
Kish's design effect, 1 + ρ × (m − 1).
"""

import numpy as np

from tricover.arrays import Floats, Ints


def intraclass_correlation(deviations: Floats, clusters: Ints) -> float:
    """Return the correlation between two cases of one cluster, from 0 to 1. It is 0 if no two share a cluster.

    `deviations` (cases, outputs) are measured from what was expected, and `clusters` (cases,) count from 0.
    """
    sizes = np.bincount(clusters).astype(float)
    n_pairs = sizes @ (sizes - 1)
    sum_of_squares = np.square(deviations).sum()
    if n_pairs == 0 or sum_of_squares == 0:
        return 0.0
    squared_totals = sum(np.square(np.bincount(clusters, output)).sum() for output in deviations.T)
    covariance = (squared_totals - sum_of_squares) / n_pairs
    variance = sum_of_squares / len(deviations)
    return float(np.clip(covariance / variance, 0, 1))


def mean_cluster_size(clusters: Ints) -> float:
    """Return how many cases are in the cluster of an average case, from each one's cluster (cases,)."""
    return float(np.bincount(clusters)[clusters].mean())


def design_effect(correlation: float, cluster_size: float) -> float:
    return 1 + correlation * (cluster_size - 1)


def numbered_clusters(keys: Floats | Ints) -> Ints:
    """Return a cluster (cases,) for each distinct key (cases,). A case whose key is NaN is a cluster of its own."""
    return np.unique(keys, return_inverse=True, equal_nan=False)[1]
