"""Second-order gradient boosting of oblivious trees.

With G and H a leaf's sums of gradients and hessians, and λ the L2 penalty, its value is a damped Newton step:

    leaf value = −learning_rate × G / (H + λ)

It departs from the textbook in three ways. A category is split like a number, with its levels in the order of their
GAM scores, or of their `ordered_statistics` if many are rare. The candidate columns of each level are drawn with more
weight on those that have gained more so far. And λ grows with the mean hessian and with the design effect. `splitting`
finds the splits, and `isotonic` makes the leaves keep any monotonic constraints.
"""

from math import ceil

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.kernels import kernel
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.binning import Bins
from tricover.learners.plus.isotonic import constrain_tree, split_signs
from tricover.learners.plus.losses import update_gradients
from tricover.learners.plus.ordered_statistics import has_many_rare_levels, ordered_ranks
from tricover.learners.plus.params import MAX_RANKS, BoostingParams
from tricover.learners.plus.splitting import RankedColumns, allocate_split_buffers, find_splits, sample_by_gradient
from tricover.learners.plus.trees import ObliviousTrees, find_leaves, to_ranks

_MIN_DEPTH = 2  # Even a few rows may show an interaction.


class Booster:
    """Grows trees a few at a time, so that the caller can stop early.

    Parameters
    ----------
    is_training : (n_rows,)
        The rows of `dataset` that the trees learn from.
    gam_bin_scores : (n_bins,)
        A GAM of the same rows. It orders the levels, and tells which columns to try first.
    scores : (n_rows,)
        The scores to start from. Each tree is added to them in place, for the held-out rows too.
    """

    def __init__(
        self,
        dataset: BinnedDataset,
        is_training: Flags,
        gam_bin_scores: Floats,
        scores: Floats,
        seed: list[int],
        params: BoostingParams,
    ) -> None:
        self._dataset = dataset
        self._is_training = is_training
        self._n_training = int(is_training.sum())
        self._scores = scores
        self._random = np.random.default_rng(seed)
        self._params = params
        self._depth = _depth_for(len(dataset.y), params)

        bin_ranks = _rank_bins(dataset.bins, gam_bin_scores)
        self._ranked_columns = _ranked_columns(dataset, bin_ranks, params)
        self._rank_rare_levels(bin_ranks)
        gam_variances = dataset.bins.column_variances(gam_bin_scores)
        self._column_gains = gam_variances * self._n_training / params.gam_gain_divisor
        self.trees = _blank_trees(bin_ranks, 0, self._depth)

    def _rank_rare_levels(self, bin_ranks: Ints) -> None:
        """Put ordered statistics in place of the GAM's order where it would leak, in `bin_ranks` (n_bins,) too."""
        columns = np.flatnonzero(has_many_rare_levels(self._dataset, self._params))
        if len(columns) == 0:
            return
        offsets = self._dataset.bins.offsets
        shuffled_rows = self._random.permutation(np.flatnonzero(self._is_training))
        for column in columns.tolist():
            ranks = ordered_ranks(self._dataset, column, shuffled_rows, self._params)
            bin_ranks[offsets[column] : offsets[column + 1]] = ranks.of_bin
            self._ranked_columns.X_ranked[column] = ranks.of_row
            self._ranked_columns.n_ranks[column] = ranks.n_ranks
            self._ranked_columns.coarse_steps[column] = ceil(ranks.n_ranks / self._params.n_coarse_thresholds)

    def grow(self, n_trees: int, is_promising: Flags) -> None:
        """Add `n_trees` to `self.trees`. Columns that `is_promising` (n_columns,) does not flag are seldom tried."""
        candidate_columns = self._draw_candidate_columns(n_trees, is_promising)
        new_trees = _blank_trees(self.trees.bin_ranks, n_trees, self._depth)
        self._fit_trees(new_trees, candidate_columns)
        self.trees = ObliviousTrees(
            bin_ranks=self.trees.bin_ranks,
            columns=np.concatenate([self.trees.columns, new_trees.columns]),
            thresholds=np.concatenate([self.trees.thresholds, new_trees.thresholds]),
            leaf_values=np.concatenate([self.trees.leaf_values, new_trees.leaf_values]),
        )

    def _draw_candidate_columns(self, n_trees: int, is_promising: Flags) -> Ints:
        """Return (n_trees, depth, n_candidates) columns, drawn with replacement and sorted within each level."""
        params = self._params
        relative_gains = self._column_gains / (self._column_gains.max() or 1.0)
        # The fourth root flattens the weights. Unlike a power, square roots have the same bits on every system.
        weights = np.sqrt(np.sqrt(relative_gains)) + params.column_weight_floor
        weights *= np.where(is_promising, 1, params.screened_column_weight)
        cumulative_weights = np.cumsum(weights)
        uniform_draws = self._random.random((n_trees, self._depth, params.n_candidate_columns))
        return np.sort(cumulative_weights[:-1].searchsorted(uniform_draws * cumulative_weights[-1]))

    def _fit_trees(self, trees: ObliviousTrees, candidate_columns: Ints) -> None:
        """Fill in the blank `trees` one after another. `candidate_columns` is (n_trees, depth, n_candidates)."""
        dataset = self._dataset
        params = self._params
        n_rows = len(dataset.y)
        gradients = np.empty(n_rows)
        hessians = np.empty(n_rows)
        row_leaves = np.empty(n_rows, np.uint8)
        leaf_sums = np.empty((2, 2**self._depth))
        buffers = allocate_split_buffers(n_rows, self._depth)
        expected_size = max(params.subsample * self._n_training, params.min_subsample_rows)
        expected_size = float(min(expected_size, params.max_subsample_rows))

        for tree, random_fraction in enumerate(self._random.random(len(candidate_columns)).tolist()):
            columns = trees.columns[tree]
            thresholds = trees.thresholds[tree]
            update_gradients(dataset.y, self._scores, dataset.is_classification, gradients, hessians)
            sample_size, fixed_point_scale, sum_hessians = sample_by_gradient(
                gradients,
                hessians,
                self._is_training,
                expected_size,
                params.gradient_floor,
                random_fraction,
                buffers.sample_rows,
                buffers.packed_gradients,
            )
            l2_penalty = params.l2_regularization + params.l2_rows * sum_hessians / self._n_training
            l2_penalty *= dataset.design_effect
            find_splits(
                self._ranked_columns,
                candidate_columns[tree],
                buffers,
                sample_size,
                fixed_point_scale,
                l2_penalty,
                columns,
                thresholds,
                self._column_gains,
            )
            find_leaves(self._ranked_columns.X_ranked, columns, thresholds, row_leaves)
            _set_leaf_values(
                row_leaves,
                gradients,
                hessians,
                l2_penalty,
                params.learning_rate,
                leaf_sums,
                trees.leaf_values[tree],
                self._scores,
            )
            if dataset.bins.constraints:
                level_signs = split_signs(columns, thresholds, dataset.bins.monotone_signs)
                leaf_weights = leaf_sums[1] + l2_penalty
                constrain_tree(level_signs, leaf_weights, row_leaves, trees.leaf_values[tree], self._scores)


def _depth_for(n_rows: int, params: BoostingParams) -> int:
    """Return the greatest depth, up to `params.depth`, that leaves `rows_per_leaf` rows for each leaf on average."""
    max_leaves = n_rows // params.rows_per_leaf
    supported_depth = max_leaves.bit_length() - 1  # the logarithm to the base 2, rounded down
    max_depth = params.depth if n_rows >= params.full_depth_rows else max(params.depth - 1, 1)
    return min(max(supported_depth, _MIN_DEPTH), max_depth)


def _blank_trees(bin_ranks: Ints, n_trees: int, depth: int) -> ObliviousTrees:
    return ObliviousTrees(
        bin_ranks=bin_ranks,
        columns=np.zeros((n_trees, depth), np.int32),
        thresholds=np.zeros((n_trees, depth), np.uint8),
        leaf_values=np.zeros((n_trees, 2**depth), np.float32),
    )


def _rank_bins(bins: Bins, gam_bin_scores: Floats) -> Ints:
    """Return each bin's rank (n_bins,) in its column. A category is ordered by `gam_bin_scores` (n_bins,)."""
    column_of_bin = bins.column_of_bin
    # A number's keys are all 0, so the stable sort leaves its bins in order. Rounding makes near ties exact.
    sort_keys = gam_bin_scores.round(9) * bins.is_category[column_of_bin]
    order = np.lexsort((sort_keys, column_of_bin))
    positions = np.empty(len(order), np.int64)
    positions[order] = np.arange(len(order))
    ranks = positions - bins.offsets[column_of_bin]

    # In a column with more bins than ranks, adjacent bins share a rank.
    n_column_bins = np.diff(bins.offsets)[column_of_bin]
    return np.asarray(ranks * np.minimum(n_column_bins, MAX_RANKS) // n_column_bins, np.uint8)


def _ranked_columns(dataset: BinnedDataset, bin_ranks: Ints, params: BoostingParams) -> RankedColumns:
    """Prepare the dataset's columns for split finding. `bin_ranks` is (n_bins,)."""
    n_ranks = np.maximum.reduceat(bin_ranks, dataset.bins.offsets[:-1]).astype(np.int64) + 1
    coarse_steps = -(-n_ranks // params.n_coarse_thresholds)  # rounded up
    return RankedColumns(
        to_ranks(dataset.X_binned, bin_ranks, dataset.bins), n_ranks, coarse_steps, dataset.bins.monotone_signs
    )


@kernel
def _set_leaf_values(
    row_leaves: Ints,
    gradients: Floats,
    hessians: Floats,
    l2_penalty: float,
    learning_rate: float,
    leaf_sums: Floats,
    leaf_values: Floats,
    scores: Floats,
) -> None:
    """Fill in one tree's `leaf_values` (n_leaves,) from all rows, and add them to the `scores`.

    `leaf_sums` (2, n_leaves) gets the sums of negative gradients and of hessians. The other arrays are (n_rows,).
    """
    negative_gradient_sums = leaf_sums[0]
    hessian_sums = leaf_sums[1]
    for leaf in range(len(leaf_values)):
        negative_gradient_sums[leaf] = 0.0
        hessian_sums[leaf] = 0.0
    for row in range(len(scores)):
        negative_gradient_sums[row_leaves[row]] -= gradients[row]
        hessian_sums[row_leaves[row]] += hessians[row]

    for leaf in range(len(leaf_values)):
        leaf_values[leaf] = learning_rate * negative_gradient_sums[leaf] / (hessian_sums[leaf] + l2_penalty)
    for row in range(len(scores)):
        scores[row] += leaf_values[row_leaves[row]]
