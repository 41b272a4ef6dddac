"""Oblivious decision trees, which find the thresholds and interactions that the GAM misses.

All nodes of one level share one split, so a tree is a table with a leaf for each pattern of bits:

    leaf = Σ_level 2^level × [rank of the row's bin in that level's column > that level's threshold]

A column can be averaged out of such a table exactly, over the training rows' bin frequencies. A leaf's *effect* for a
column is its value less that average. This gives the reasons, and takes an attribute out without a second fit.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.kernels import inner_kernel, kernel
from tricover.kernels.interpreting import can_do_without, interpreted_if_small
from tricover.learners.plus.binning import Bins
from tricover.learners.plus.isotonic import remove_leaf_breaches, split_signs
from tricover.learners.plus.leaf_effects import leaf_effects_in_numpy
from tricover.learners.plus.params import MAX_RANKS
from tricover.records import record

_NO_SPLIT = MAX_RANKS  # No rank lies above this threshold.
_STEPS_PER_SPLIT = 3


@record("plus-trees", "ranks columns cuts leaves")
@dataclass(frozen=True, eq=False)
class ObliviousTrees:
    bin_ranks: Ints  # (n_bins,) a bin's position in the order that its column is split in
    columns: Ints  # (n_trees, depth)
    thresholds: Ints  # (n_trees, depth)
    leaf_values: Floats  # (n_trees, n_leaves)

    def add_scores(self, bins: Bins, X_binned: Ints, scores: Floats) -> None:
        """Add the trees' values for `X_binned` (n_columns, n_rows) to `scores` (n_rows,)."""
        X_ranked = to_ranks(X_binned, self.bin_ranks, bins)
        row_leaves = np.empty(len(scores), np.uint8)
        add_scores = interpreted_if_small(_add_scores, self._count_steps(len(scores)))
        add_scores(X_ranked, self.columns, self.thresholds, self.leaf_values, row_leaves, scores)

    def leaf_effects(self, bins: Bins) -> Floats:
        """Return each leaf's effect (n_trees, n_leaves, depth) for the column of each level."""
        if can_do_without(_shrink_effects, n_steps=self.leaf_values.size * self.columns.shape[1]):
            return leaf_effects_in_numpy(bins, self.bin_ranks, self.columns, self.thresholds, self.leaf_values)
        _, leaf_effects = self._shrink_leaves(bins, np.ones(len(bins.columns)))
        return leaf_effects

    def add_effects(self, bins: Bins, X_binned: Ints, leaf_effects: Floats, effects: Floats) -> None:
        """Add the `leaf_effects` of the leaves that `X_binned` reaches to `effects`. Both are (n_columns, n_rows)."""
        X_ranked = to_ranks(X_binned, self.bin_ranks, bins)
        row_leaves = np.empty(X_binned.shape[1], np.uint8)
        add_effects = interpreted_if_small(_add_effects, self._count_steps(len(row_leaves)))
        add_effects(X_ranked, self.columns, self.thresholds, leaf_effects, row_leaves, effects)

    def _count_steps(self, n_rows: int) -> int:
        """Return roughly what it costs to take the rows through the trees, in the steps of `kernels.interpreting`."""
        return _STEPS_PER_SPLIT * self.columns.size * (n_rows + 1)

    def scaled(self, factor: float) -> "ObliviousTrees":
        return replace(self, leaf_values=self.leaf_values * np.float32(factor))

    def without_breaches(self, bins: Bins) -> "ObliviousTrees":
        """Return the trees with their leaves in the exact order that the constraints of `bins` ask for."""
        signs_by_tree = split_signs(self.columns, self.thresholds, bins.monotone_signs)
        leaf_values = self.leaf_values.astype(np.float64)
        for level_signs, tree_values in zip(signs_by_tree, leaf_values, strict=True):
            remove_leaf_breaches(level_signs, tree_values)
        return replace(self, leaf_values=leaf_values.astype(np.float32))

    def shrunk(self, bins: Bins, shrinkage: Floats) -> "ObliviousTrees":
        """Multiply each column's effects by its `shrinkage` (n_columns,).

        The result is over `bins.select(shrinkage > 0)`, since a column with the factor 0 is averaged out.
        """
        leaf_values, _ = self._shrink_leaves(bins, shrinkage)
        is_selected = shrinkage > 0
        # A level whose column is gone never splits, so it may point to any column that is left.
        new_column_numbers = np.maximum(np.cumsum(is_selected) - 1, 0)
        return ObliviousTrees(
            bin_ranks=self.bin_ranks[is_selected[bins.column_of_bin]],
            columns=new_column_numbers[self.columns].astype(np.int32),
            thresholds=np.where(is_selected[self.columns], self.thresholds, _NO_SPLIT).astype(np.uint8),
            leaf_values=leaf_values,
        )

    def _shrink_leaves(self, bins: Bins, shrinkage: Floats) -> tuple[Floats, Floats]:
        """Return the leaf values after `shrinkage` (n_columns,), and the leaf effects that it was applied to."""
        n_trees, n_leaves = self.leaf_values.shape
        leaf_values = self.leaf_values.copy()
        leaf_effects = np.zeros((n_trees, n_leaves, self.thresholds.shape[1]), np.float32)
        _shrink_effects(
            bins.offsets,
            bins.frequencies,
            self.bin_ranks,
            self.columns,
            self.thresholds,
            shrinkage,
            leaf_values,
            leaf_effects,
            np.zeros(n_leaves),
            np.zeros(n_leaves),
        )
        return leaf_values, leaf_effects


def to_ranks(X_binned: Ints, bin_ranks: Ints, bins: Bins) -> Ints:
    """Replace each bin number in `X_binned` (n_columns, n_rows) by its entry in `bin_ranks` (n_bins,)."""
    X_ranked = np.empty(X_binned.shape, np.uint8)
    look_up_ranks = interpreted_if_small(_look_up_ranks, n_steps=X_binned.size)
    look_up_ranks(X_binned, bin_ranks, bins.offsets, X_ranked)
    return X_ranked


@kernel
def _look_up_ranks(X_binned: Ints, bin_ranks: Ints, offsets: Ints, X_ranked: Ints) -> None:
    """Fill in `X_ranked`. `to_ranks` gives the shapes."""
    for column in range(len(X_binned)):
        column_ranks = bin_ranks[offsets[column] :]
        for row in range(X_binned.shape[1]):
            X_ranked[column, row] = column_ranks[X_binned[column, row]]


@inner_kernel
def _find_leaves(X_ranked: Ints, columns: Ints, thresholds: Ints, row_leaves: Ints) -> None:
    """Fill in `row_leaves` (n_rows,) for one tree. `X_ranked` is (n_columns, n_rows), and the splits are (depth,)."""
    for row in range(len(row_leaves)):
        row_leaves[row] = 0
    for level in range(len(columns)):
        ranks = X_ranked[columns[level]]
        threshold = thresholds[level]
        bit = np.uint8(1 << level)
        for row in range(len(row_leaves)):
            row_leaves[row] |= bit if ranks[row] > threshold else np.uint8(0)


find_leaves = kernel(_find_leaves)  # for Python to call; a kernel that is interpreted must not call a compiled one


@kernel
def _add_scores(
    X_ranked: Ints, columns: Ints, thresholds: Ints, leaf_values: Floats, row_leaves: Ints, scores: Floats
) -> None:
    """`ObliviousTrees.add_scores` gives the shapes. `row_leaves` (n_rows,) is scratch."""
    for tree in range(len(leaf_values)):
        _find_leaves(X_ranked, columns[tree], thresholds[tree], row_leaves)
        for row in range(len(scores)):
            scores[row] += leaf_values[tree, row_leaves[row]]


@kernel
def _add_effects(
    X_ranked: Ints, columns: Ints, thresholds: Ints, leaf_effects: Floats, row_leaves: Ints, effects: Floats
) -> None:
    """`ObliviousTrees.add_effects` gives the shapes. `row_leaves` (n_rows,) is scratch."""
    for tree in range(len(leaf_effects)):
        _find_leaves(X_ranked, columns[tree], thresholds[tree], row_leaves)
        for level in range(columns.shape[1]):
            column_effects = effects[columns[tree, level]]
            for row in range(len(row_leaves)):
                column_effects[row] += leaf_effects[tree, row_leaves[row], level]


@kernel
def _shrink_effects(
    offsets: Ints,
    frequencies: Floats,
    bin_ranks: Ints,
    columns: Ints,
    thresholds: Ints,
    shrinkage: Floats,
    leaf_values: Floats,
    leaf_effects: Floats,
    pattern_frequencies: Floats,
    means: Floats,
) -> None:
    """Fill in `leaf_effects`, and multiply them by their column's `shrinkage` within `leaf_values`.

    `ObliviousTrees._shrink_leaves` gives the shapes. The last two arrays are scratch, of shape (n_leaves,).
    """
    n_trees, n_leaves = leaf_values.shape
    for tree in range(n_trees):
        for level in range(columns.shape[1]):
            column = columns[tree, level]
            column_bits = _levels_that_split(columns[tree], column)
            earlier_bits = (1 << level) - 1
            if column_bits & earlier_bits:
                continue  # A column that the tree splits twice is handled at its first level.

            # These are the frequencies with which the training rows set this column's bits in each way.
            for leaf in range(n_leaves):
                pattern_frequencies[leaf] = 0.0
            for bin_index in range(offsets[column], offsets[column + 1]):
                pattern = _levels_exceeded(thresholds[tree], bin_ranks[bin_index]) & column_bits
                pattern_frequencies[pattern] += frequencies[bin_index]

            # The leaves that differ only in this column's bits share one mean.
            for leaf in range(n_leaves):
                means[leaf] = 0.0
            for leaf in range(n_leaves):
                means[leaf & ~column_bits] += pattern_frequencies[leaf & column_bits] * leaf_values[tree, leaf]

            for leaf in range(n_leaves):
                mean = means[leaf & ~column_bits]
                leaf_effects[tree, leaf, level] = leaf_values[tree, leaf] - mean
                leaf_values[tree, leaf] = mean + shrinkage[column] * leaf_effects[tree, leaf, level]


@inner_kernel
def _levels_that_split(columns: Ints, column: int) -> int:
    """Return a bit for each level whose entry in `columns` (depth,) is `column`."""
    bits = 0
    for level in range(len(columns)):
        bits |= (columns[level] == column) << level
    return bits


@inner_kernel
def _levels_exceeded(thresholds: Ints, rank: int) -> int:
    """Return a bit for each level whose entry in `thresholds` (depth,) is below `rank`."""
    bits = 0
    for level in range(len(thresholds)):
        bits |= (rank > thresholds[level]) << level
    return bits
