"""Histogram-based split finding for one oblivious tree, on a gradient-based sample of the rows.

With G and H the sums of gradients and hessians on one side of a split, and λ the L2 penalty, each level takes the
split with the greatest

    gain = Σ_leaves G_left² / (H_left + λ) + G_right² / (H_right + λ)

The textbook subtracts the same sum for the unsplit leaves, which is equal for all candidates. Three things save time.
Rows are drawn in proportion to their gradients and weighted back. Thresholds are tried on a coarse grid, and only the
best one is refined. And a row's gradient and hessian are fixed-point halves of one integer, so that one addition sums
both.

Indices in the inner loops are unsigned, which spares numba's test for a negative index.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.kernels import inner_kernel, kernel
from tricover.learners.plus.params import MAX_RANKS

_HESSIAN_BITS = 32  # The hessian takes the low bits of a packed integer, and the gradient the others.
_GRADIENT_UNIT = 1 << _HESSIAN_BITS
_HESSIAN_MASK = _GRADIENT_UNIT - 1
# A sample's weighted sum of hessians may reach this many times its expected size before it overflows. That of the
# gradients may reach half as many, since its sign takes one bit.
_HEADROOM = 16

# A 64-bit linear congruential generator, whose upper 32 bits are used.
_LCG_MULTIPLIER = 6364136223846793005
_LCG_INCREMENT = 1442695040888963407
_LCG_RANGE = 2**32


class RankedColumns(NamedTuple):
    X_ranked: Ints  # (n_columns, n_rows)
    n_ranks: Ints  # (n_columns,)
    coarse_steps: Ints  # (n_columns,) the spacing of the coarse grid of thresholds
    monotone_signs: Ints  # (n_columns,) as in `Bins`


class SplitBuffers(NamedTuple):
    """Scratch arrays, so that the kernels allocate nothing. The sample fills the start of the first three."""

    sample_rows: Ints
    packed_gradients: Ints  # each drawn row's weighted gradient and hessian
    sample_leaves: Ints  # each drawn row's leaf, in the levels chosen so far
    rank_offsets: Ints  # (MAX_RANKS,) where each rank's bucket starts in the histogram
    histogram: Ints  # packed sums, by bucket of ranks and then by leaf


def allocate_split_buffers(n_rows: int, depth: int) -> SplitBuffers:
    return SplitBuffers(
        sample_rows=np.empty(n_rows + 1, np.uint32),
        packed_gradients=np.empty(n_rows + 1, np.int64),
        sample_leaves=np.empty(n_rows, np.uint8),
        rank_offsets=np.empty(MAX_RANKS, np.uint32),
        histogram=np.empty(MAX_RANKS << depth, np.int64),
    )


@kernel
def sample_by_gradient(
    gradients: Floats,
    hessians: Floats,
    is_training: Flags,
    expected_size: float,
    gradient_floor: float,
    random_fraction: float,
    sample_rows: Ints,
    packed_gradients: Ints,
) -> tuple[int, float, float]:
    """Draw training rows into the last two arrays, and set the held-out rows' gradients and hessians to 0.

    The first three arrays are (n_rows,), and the last two are from `SplitBuffers`. `random_fraction`, from 0 to 1, is
    the seed. Returns the sample's size, the integer that stands for 1 in `packed_gradients`, and the sum of hessians.
    """
    sum_abs_gradients = 1e-12
    sum_hessians = 0.0
    n_training = 0
    for row in range(len(gradients)):
        gradients[row] *= is_training[row]
        hessians[row] *= is_training[row]
        sum_abs_gradients += abs(gradients[row])
        sum_hessians += hessians[row]
        n_training += is_training[row]

    # A row is drawn with probability (|gradient| + floor) × rate.
    floor = gradient_floor * sum_abs_gradients / n_training
    rate = expected_size / ((1 + gradient_floor) * sum_abs_gradients)
    state = np.uint64(random_fraction * _LCG_RANGE)
    sample_size = 0
    for row in range(len(gradients)):
        state = state * np.uint64(_LCG_MULTIPLIER) + np.uint64(_LCG_INCREMENT)
        random_integer = np.int64(state >> np.uint64(32))
        is_drawn = random_integer < (abs(gradients[row]) + floor) * rate * _LCG_RANGE
        # Every row is written, and the next overwrites it unless it was drawn. That spares a mispredicted branch.
        sample_rows[np.uint32(sample_size)] = row
        sample_size += is_training[row] & is_drawn

    fixed_point_scale = _GRADIENT_UNIT / _HEADROOM / max(sum_abs_gradients, sum_hessians)
    for index in range(sample_size):
        row = sample_rows[index]
        inclusion_proba = min((abs(gradients[row]) + floor) * rate, 1.0)
        weight = fixed_point_scale / inclusion_proba
        packed_gradients[index] = int(gradients[row] * weight) * _GRADIENT_UNIT + int(hessians[row] * weight)
    return sample_size, fixed_point_scale, sum_hessians


@kernel
def find_splits(
    data: RankedColumns,
    candidate_columns: Ints,
    buffers: SplitBuffers,
    sample_size: int,
    fixed_point_scale: float,
    l2_penalty: float,
    columns: Ints,
    thresholds: Ints,
    column_gains: Floats,
) -> None:
    """Fill in one tree's `columns` and `thresholds` (depth,), and add its gains to `column_gains` (n_columns,).

    `candidate_columns` is (depth, n_candidates), sorted within each level. `buffers` holds the sample.
    """
    scaled_penalty = l2_penalty * fixed_point_scale
    packed_total = 0
    for index in range(sample_size):
        buffers.sample_leaves[index] = 0
        packed_total += buffers.packed_gradients[index]

    # A column is credited with its level's gain less that of the level before, or of the unsplit root.
    previous_gain = _split_gain(packed_total, 0, scaled_penalty)
    for level in range(len(columns)):
        n_leaves = 1 << level
        gain, column, threshold = _best_split(
            data, candidate_columns[level], n_leaves, buffers, sample_size, scaled_penalty
        )
        columns[level] = column
        thresholds[level] = threshold
        column_gains[column] += max(gain - previous_gain, 0.0) / fixed_point_scale
        previous_gain = gain

        ranks = data.X_ranked[column]
        for index in range(sample_size):
            goes_right = ranks[buffers.sample_rows[index]] > threshold
            buffers.sample_leaves[index] += n_leaves * goes_right


@inner_kernel
def _best_split(
    data: RankedColumns, candidates: Ints, n_leaves: int, buffers: SplitBuffers, sample_size: int, penalty: float
) -> tuple[float, int, int]:
    """Return the gain, column and threshold of the best split among the sorted columns `candidates` (n_candidates,)."""
    best_gain = -np.inf
    best_column = int(np.int64(0))  # for a literal 0, numba would compile `_best_threshold` a second time
    best_threshold = 0
    for index in range(len(candidates)):
        column = candidates[index]
        if index > 0 and column == candidates[index - 1]:
            continue
        coarse_grid = _grid(0, data.n_ranks[column], data.coarse_steps[column])
        gain, threshold = _best_threshold(data, column, coarse_grid, n_leaves, buffers, sample_size, penalty)
        if gain > best_gain:
            best_gain = gain
            best_column = column
            best_threshold = threshold

    step = data.coarse_steps[best_column]
    if step > 1:
        fine_grid = _grid(max(best_threshold - step, 0), best_threshold + step, 1)
        gain, threshold = _best_threshold(data, best_column, fine_grid, n_leaves, buffers, sample_size, penalty)
        if gain > best_gain:
            best_gain = gain
            best_threshold = threshold
    return best_gain, best_column, best_threshold


@inner_kernel
def _grid(start: int, stop: int, step: int) -> tuple[int, int, int]:
    """Return the three as int64, since numba would compile `_best_threshold` again for each other mix of types."""
    return int(np.int64(start)), int(np.int64(stop)), int(np.int64(step))


@inner_kernel
def _best_threshold(
    data: RankedColumns,
    column: int,
    grid: tuple[int, int, int],
    n_leaves: int,
    buffers: SplitBuffers,
    sample_size: int,
    penalty: float,
) -> tuple[float, int]:
    """Return the best gain among the thresholds in `range(*grid)`, and its threshold. Without any, the gain is −1."""
    start, _, step = grid
    n_thresholds = _assign_buckets(data.n_ranks[column], grid, n_leaves, buffers.rank_offsets)
    _build_cumulative_histogram(data.X_ranked[column], n_thresholds, n_leaves, buffers, sample_size)

    leaf_totals = buffers.histogram[n_thresholds * n_leaves :]
    sign = data.monotone_signs[column]
    best_gain = -1.0
    best_threshold = start
    for bucket in range(n_thresholds):
        left_sums = buffers.histogram[bucket * n_leaves :]
        gain = 0.0
        if sign == 0 or start + bucket * step == 0:  # The threshold 0 only parts missing values from the others.
            for leaf in range(n_leaves):
                gain += _split_gain(left_sums[leaf], leaf_totals[leaf] - left_sums[leaf], penalty)
        else:
            for leaf in range(n_leaves):
                gain += _monotone_split_gain(left_sums[leaf], leaf_totals[leaf] - left_sums[leaf], penalty, sign)
        if gain > best_gain:
            best_gain = gain
            best_threshold = start + bucket * step
    return best_gain, best_threshold


@inner_kernel
def _assign_buckets(n_ranks: int, grid: tuple[int, int, int], n_leaves: int, rank_offsets: Ints) -> int:
    """Give the ranks between each two thresholds of `range(*grid)` one bucket, in `rank_offsets` (MAX_RANKS,).

    Returns the number of thresholds that have a rank above them, which is one less than the number of buckets.
    """
    next_threshold, stop, step = grid
    bucket = 0
    for rank in range(n_ranks):
        if rank > next_threshold and next_threshold < stop:
            bucket += 1
            next_threshold += step
        rank_offsets[rank] = bucket * n_leaves
    return bucket


@inner_kernel
def _build_cumulative_histogram(
    ranks: Ints, n_thresholds: int, n_leaves: int, buffers: SplitBuffers, sample_size: int
) -> None:
    """Sum the sample's packed gradients by leaf, over each bucket and all before it. `ranks` is (n_rows,)."""
    histogram = buffers.histogram
    for cell in range((n_thresholds + 1) * n_leaves):
        histogram[cell] = 0
    for index in range(sample_size):
        bucket_offset = buffers.rank_offsets[ranks[buffers.sample_rows[index]]]
        histogram[np.uint32(bucket_offset + buffers.sample_leaves[index])] += buffers.packed_gradients[index]
    for cell in range(n_thresholds * n_leaves):
        histogram[np.uint32(cell + n_leaves)] += histogram[cell]


@inner_kernel
def _split_gain(packed_left: int, packed_right: int, penalty: float) -> float:
    """Return the second-order gain G_L²/H_L + G_R²/H_R of one leaf, over a common denominator to save a division."""
    gradient_left = float(packed_left >> _HESSIAN_BITS)
    gradient_right = float(packed_right >> _HESSIAN_BITS)
    hessian_left = (packed_left & _HESSIAN_MASK) + penalty
    hessian_right = (packed_right & _HESSIAN_MASK) + penalty
    numerator = gradient_left * gradient_left * hessian_right + gradient_right * gradient_right * hessian_left
    return numerator / (hessian_left * hessian_right)


@inner_kernel
def _monotone_split_gain(packed_left: int, packed_right: int, penalty: float, sign: int) -> float:
    """Return the gain of one leaf under a monotonic constraint. Two sides that would breach it share one value."""
    gradient_left = float(packed_left >> _HESSIAN_BITS)
    gradient_right = float(packed_right >> _HESSIAN_BITS)
    hessian_left = (packed_left & _HESSIAN_MASK) + penalty
    hessian_right = (packed_right & _HESSIAN_MASK) + penalty
    # A side's value is −G/H, so this has the sign of the right value less the left one.
    rise = gradient_left * hessian_right - gradient_right * hessian_left
    if sign * rise >= 0:
        return _split_gain(packed_left, packed_right, penalty)
    gradient = gradient_left + gradient_right
    return gradient * gradient / (hessian_left + hessian_right)
