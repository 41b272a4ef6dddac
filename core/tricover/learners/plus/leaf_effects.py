"""The leaves' effects in numpy, for all trees at once. They are those of `trees._shrink_effects`, to the last bit.

The kernel is several times faster, which matters in fitting. This spares one case's reasons the wait for that kernel.
"""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.learners.plus.binning import Bins


def leaf_effects_in_numpy(bins: Bins, bin_ranks: Ints, columns: Ints, thresholds: Ints, leaf_values: Floats) -> Floats:
    """Return the effects (n_trees, n_leaves, depth). The arrays are the fields of `ObliviousTrees`."""
    n_leaves = leaf_values.shape[1]
    depth = columns.shape[1]
    leaves = np.arange(n_leaves)
    leaf_values = leaf_values.copy()
    effects = np.zeros((*leaf_values.shape, depth), np.float32)
    for level in range(depth):
        splits_same_column = columns == columns[:, [level]]
        # A column that a tree splits twice is handled at its first level.
        trees = np.flatnonzero(splits_same_column.argmax(axis=1) == level)
        column_bits = _as_bits(splits_same_column[trees])[:, None]
        frequencies = _pattern_frequencies(bins, bin_ranks, columns[trees, level], thresholds[trees], column_bits)

        # The leaves that differ only in this column's bits share one mean.
        groups = n_leaves * np.arange(len(trees))[:, None] + (leaves & ~column_bits)
        weights = np.take_along_axis(frequencies, leaves & column_bits, axis=1)
        means = np.bincount(groups.ravel(), (weights * leaf_values[trees]).ravel())[groups]
        effects[trees, :, level] = leaf_values[trees] - means
        leaf_values[trees] = means + effects[trees, :, level]  # as the kernel rounds them
    return effects


def _pattern_frequencies(bins: Bins, bin_ranks: Ints, columns: Ints, thresholds: Ints, column_bits: Ints) -> Floats:
    """Return how often (n_trees, n_leaves) the training rows set the bits of one column of each tree in each way.

    `columns` is (n_trees,), `thresholds` is (n_trees, depth), and `column_bits` is (n_trees, 1).
    """
    n_trees, depth = thresholds.shape
    n_leaves = 2**depth
    # The bins of each tree's column lie end to end.
    n_bins = np.diff(bins.offsets)[columns]
    trees = np.repeat(np.arange(n_trees), n_bins)
    starts = np.cumsum(n_bins) - n_bins
    bin_indices = bins.offsets[columns][trees] + np.arange(len(trees)) - starts[trees]

    patterns = _as_bits(bin_ranks[bin_indices, None] > thresholds[trees]) & column_bits[trees, 0]
    frequencies = np.bincount(n_leaves * trees + patterns, bins.frequencies[bin_indices], n_trees * n_leaves)
    return np.asarray(frequencies, np.float64).reshape(n_trees, n_leaves)


def _as_bits(flags: Flags) -> Ints:
    """Return an integer (n,) for each row of `flags` (n, depth), with a bit for each level."""
    return np.asarray(flags @ 2 ** np.arange(flags.shape[1]))
