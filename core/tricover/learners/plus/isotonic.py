"""Isotonic regression, which makes a GAM's functions and a tree's leaves keep their monotonic constraints.

    minimise  Σ weight × (fitted − value)²,  where sign × fitted never falls as the attribute rises

With the sums of hessians for weights, that is the Newton step under the constraint. The bin for missing values has no
place in the order, so it stays free.

A GAM's bins form a chain, which is solved exactly. An oblivious tree's leaves form a hypercube, with an order along the
bit of each level that splits a constrained column. That is solved by Dykstra's alternating projections. Last, the
values are replaced by the mean of their two monotone envelopes, which keeps the order to the last bit.
"""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.kernels import inner_kernel, kernel

_N_DYKSTRA_SWEEPS = 10  # The envelopes remove whatever breach is left after these.
_EMPTY_BIN_WEIGHT = 1e-9  # It gives a mean to a run of bins that hold no training row.


@inner_kernel
def fit_isotonic(values: Floats, weights: Floats, sign: int) -> None:
    """Replace `values` by their isotonic regression. Both arrays are (n_value_bins,).

    Each block of equal fitted values is the run, from the end of the block before, with the least mean.
    """
    start = 0
    while start < len(values):
        least_mean = np.inf
        stop = start + 1
        weighted_sum = 0.0
        total_weight = 0.0
        for index in range(start, len(values)):
            weight = weights[index] + _EMPTY_BIN_WEIGHT
            weighted_sum += weight * sign * values[index]
            total_weight += weight
            if weighted_sum / total_weight < least_mean:
                least_mean = weighted_sum / total_weight
                stop = index + 1
        for index in range(start, stop):
            values[index] = sign * least_mean
        start = stop


def monotone_bin_scores(bin_scores: Floats, offsets: Ints, column_signs: Ints) -> Floats:
    """Return a GAM's `bin_scores` (n_bins,) without any breach. The other arrays are from `Bins`."""
    bin_scores = bin_scores.copy()
    for column in np.flatnonzero(column_signs).tolist():
        sign = int(column_signs[column])
        value_bins = slice(offsets[column] + 1, offsets[column + 1])
        rising_scores = sign * bin_scores[value_bins]
        upper_envelope = np.maximum.accumulate(rising_scores)
        lower_envelope = np.minimum.accumulate(rising_scores[::-1])[::-1]
        bin_scores[value_bins] = sign * (upper_envelope + lower_envelope) / 2
    return bin_scores


def split_signs(columns: Ints, thresholds: Ints, column_signs: Ints) -> Ints:
    """Return the sign of each split. `columns`, `thresholds` and the result have one shape.

    The threshold 0 only parts missing values from the others, so such a split is free.
    """
    return np.asarray(column_signs[columns] * (thresholds > 0))


def constrain_tree(
    level_signs: Ints, leaf_weights: Floats, row_leaves: Ints, leaf_values: Floats, scores: Floats
) -> None:
    """Replace one tree's `leaf_values` by their isotonic regression, and correct the `scores` that hold them.

    `level_signs` is (depth,). `leaf_weights` and `leaf_values` are (n_leaves,). The other arrays are (n_rows,).
    """
    fitted = leaf_values.astype(np.float64)
    corrections = np.zeros((len(level_signs), len(fitted)))
    _project_all_levels(level_signs, leaf_weights, corrections, fitted)
    remove_leaf_breaches(level_signs, fitted)

    unconstrained_values = leaf_values.astype(np.float64)
    leaf_values[:] = fitted
    _add_by_leaf(leaf_values - unconstrained_values, row_leaves, scores)


@kernel
def _add_by_leaf(changes: Floats, row_leaves: Ints, scores: Floats) -> None:
    """Add to each row's score its leaf's entry of `changes` (n_leaves,). The other arrays are (n_rows,)."""
    for row in range(len(scores)):
        scores[row] += changes[row_leaves[row]]


@kernel
def _project_all_levels(level_signs: Ints, leaf_weights: Floats, corrections: Floats, fitted: Floats) -> None:
    """Run Dykstra's method on `fitted` (n_leaves,). `corrections` (depth, n_leaves) must start as 0."""
    for _ in range(_N_DYKSTRA_SWEEPS):
        for level in range(len(level_signs)):
            if level_signs[level] != 0:
                _project_level(1 << level, level_signs[level], leaf_weights, corrections[level], fitted)


@inner_kernel
def _project_level(bit: int, sign: int, weights: Floats, corrections: Floats, fitted: Floats) -> None:
    """Take one step of Dykstra's method: pool each two leaves that differ only in `bit` and are out of order.

    All arrays are (n_leaves,). `corrections` holds what this level's last step took away, which is first put back.
    """
    for left in range(len(fitted)):
        if left & bit:
            continue
        right = left | bit
        left_value = fitted[left] + corrections[left]
        right_value = fitted[right] + corrections[right]
        fitted[left] = left_value
        fitted[right] = right_value
        if sign * (right_value - left_value) < 0:
            weighted_sum = weights[left] * left_value + weights[right] * right_value
            fitted[left] = weighted_sum / (weights[left] + weights[right])
            fitted[right] = fitted[left]
        corrections[left] = left_value - fitted[left]
        corrections[right] = right_value - fitted[right]


def remove_leaf_breaches(level_signs: Ints, leaf_values: Floats) -> None:
    """Replace one tree's `leaf_values` (n_leaves,) by the mean of their envelopes. `level_signs` is (depth,)."""
    _average_envelopes(level_signs, leaf_values, leaf_values.copy(), leaf_values.copy())


@kernel
def _average_envelopes(level_signs: Ints, leaf_values: Floats, upper_envelope: Floats, lower_envelope: Floats) -> None:
    """Do the work of `remove_leaf_breaches`. Both envelopes start as copies of `leaf_values`."""
    for level in range(len(level_signs)):
        if level_signs[level] == 0:
            continue
        bit = 1 << level
        for leaf in range(len(leaf_values)):
            is_high_side = (leaf & bit != 0) == (level_signs[level] > 0)
            if is_high_side:
                low_leaf = leaf ^ bit
                upper_envelope[leaf] = max(upper_envelope[leaf], upper_envelope[low_leaf])
                lower_envelope[low_leaf] = min(lower_envelope[low_leaf], lower_envelope[leaf])
    for leaf in range(len(leaf_values)):
        leaf_values[leaf] = (upper_envelope[leaf] + lower_envelope[leaf]) / 2
