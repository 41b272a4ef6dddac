"""Ordered target statistics, as in CatBoost, by which the trees split a category that has many rare levels.

    statistic = Σ (y − mean y) / (count + prior_rows)

A new case takes the sums over all training rows of its level. A training row takes only the rows that come before it in
a random order. Its own target would otherwise put its rare level at one end, and the trees would learn that leak.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.kernels import kernel
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.params import BoostingParams

_N_RANKS = 64
_N_QUANTILE_ROWS = 3000  # enough to place so many thresholds
_DECIMALS = 9  # Rounding makes near ties exact.


class OrderedRanks(NamedTuple):
    of_bin: Ints  # (n_column_bins,) for new cases
    of_row: Ints  # (n_rows,) for the dataset's rows, of which the held-out ones count as new cases
    n_ranks: int


def has_many_rare_levels(dataset: BinnedDataset, params: BoostingParams) -> Flags:
    """Flag the columns (n_columns,) that need ordered statistics."""
    bins = dataset.bins
    is_rare = bins.frequencies * len(dataset.y) < params.rare_level_rows
    has_many_bins = np.diff(bins.offsets) >= params.min_ordered_levels
    has_many_rare_rows = bins.column_means(is_rare * 1.0) >= params.min_rare_share
    # Known groups have a measured effect, and the GAM's order of them allows for the other attributes, such as growth.
    names_groups = bins.columns == dataset.group_attribute
    return np.asarray(bins.is_category & has_many_bins & has_many_rare_rows & ~names_groups)


def ordered_ranks(dataset: BinnedDataset, column: int, shuffled_rows: Ints, params: BoostingParams) -> OrderedRanks:
    """Rank one column's levels by their statistic. `shuffled_rows` (n_training_rows,) is the random order."""
    row_bins = dataset.X_binned[column]
    n_bins = dataset.bins.offsets[column + 1] - dataset.bins.offsets[column]
    centred_y = dataset.y[shuffled_rows] - dataset.y[shuffled_rows].mean()
    sums = np.zeros(n_bins)
    counts = np.full(n_bins, float(params.ordered_prior_rows))
    row_statistics = np.empty(len(shuffled_rows))
    _accumulate(row_bins[shuffled_rows], centred_y, sums, counts, row_statistics)

    sample = np.sort(row_statistics[:: len(row_statistics) // _N_QUANTILE_ROWS + 1].round(_DECIMALS))
    thresholds = np.unique(sample[np.arange(1, _N_RANKS) * len(sample) // _N_RANKS])
    bin_ranks = thresholds.searchsorted((sums / counts).round(_DECIMALS))
    row_ranks = bin_ranks[row_bins]
    row_ranks[shuffled_rows] = thresholds.searchsorted(row_statistics.round(_DECIMALS))
    return OrderedRanks(bin_ranks, row_ranks, len(thresholds) + 1)


@kernel
def _accumulate(row_bins: Ints, y: Floats, sums: Floats, counts: Floats, row_statistics: Floats) -> None:
    """Give each row its statistic, and then add it to `sums` and `counts` (n_bins,). The others are (n_rows,)."""
    for row in range(len(y)):
        level = row_bins[row]
        row_statistics[row] = sums[level] / counts[level]
        sums[level] += y[row]
        counts[level] += 1
