"""How far categories repeat each other, as a department and its division do. A distance would count that twice.

    overlap(i, j) = (P(equal in j | equal in i) − P(equal in j)) / (1 − P(equal in j)), over pairs of rows
    redundancy(j) = Σ_i overlap(i, j)

The overlap is Cohen's kappa. A category overlaps wholly with itself, so the redundancy is 1 if it repeats no other.
"""

import numpy as np

from tricover.arrays import Floats


def redundancies(levels: Floats) -> Floats:
    """Return the redundancy (n_categories,) of each column of `levels` (n_rows, n_categories), in a random order."""
    codes = np.nan_to_num(levels, nan=-1).astype(np.int32) + 1
    n_rows, n_categories = codes.shape
    chance_rates = np.array([np.square(np.bincount(column) / n_rows).sum() for column in codes.T])

    overlaps = np.eye(n_categories)
    for category in range(n_categories):
        # After a stable sort, adjacent rows of one level are a random pair from it.
        sorted_codes = codes[np.argsort(codes[:, category], kind="stable")]
        is_equal = sorted_codes[1:] == sorted_codes[:-1]
        matching_pairs = is_equal[is_equal[:, category]]
        if len(matching_pairs):
            overlaps[category] = (matching_pairs.mean(axis=0) - chance_rates) / np.maximum(1 - chance_rates, 1e-9)
    np.fill_diagonal(overlaps, 1.0)
    return np.asarray(overlaps.clip(0).sum(axis=0).round(9))
