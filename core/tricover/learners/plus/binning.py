"""Histogram binning. The base models see only the bin that a value falls in, and the target plays no part in it.

A number's bins are a compromise between equal shares of the rows and equal shares of the distinct values. A bin closes
when

    its rows / all known rows + its distinct values / all distinct values ≥ 2 / bin_limit

where bin_limit is n_rows // rows_per_bin, clipped to the range from `min_bins` to `max_bins`. A number with at most
bin_limit distinct values gets one bin for each instead. Plain quantile binning would lump together a long tail beside a
few frequent values.

A category gets a bin for each level that repeats often enough. A known group mostly gets one even from a single row,
since its next case will ask for it.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.kernels import inner_kernel, kernel
from tricover.kernels.interpreting import interpreted_if_small
from tricover.learners.plus.monotone_constraints import MonotoneConstraint, find_constraints, levels_to_ranks
from tricover.learners.plus.params import BinningParams
from tricover.learners.training_set import TrainingSet
from tricover.records import record

_MIN_SHARE_IN_RARE_GROUPS = 0.2  # of the rows; it was chosen on the benchmark sets

_STEPS_PER_VALUE = 30  # of mapping it to its bin; see `kernels.interpreting`


@record("plus-join", "attribute firsts")
@dataclass(frozen=True, eq=False)
class LevelMerge:
    """Levels that the user's table puts at distance 0 are one level to the base models too."""

    attribute: int
    representatives: Ints  # (n_levels,) the level that stands for each


@record("plus-bins", "columns is_category starts tops shares joins constraints")
@dataclass(frozen=True, eq=False)
class Bins:
    """The bins of all columns. An array of shape (n_bins,) holds the columns' bins end to end.

    A column's bin 0 is for missing values. A number's other bins rise with it. A category has one for each frequent
    level, and the last for rare and unseen levels.
    """

    columns: Ints  # (n_columns,) the attributes that take part
    is_category: Flags  # (n_columns,)
    offsets: Ints  # (n_columns + 1,) where each column's bins begin
    thresholds: Floats  # (n_bins,) a bin's upper edge, or its level. That of a column's last bin is infinite.
    frequencies: Floats  # (n_bins,) a bin's fraction of the training rows
    level_merges: tuple[LevelMerge, ...]
    constraints: tuple[MonotoneConstraint, ...] = ()

    @cached_property
    def monotone_signs(self) -> Ints:
        """The sign (n_columns,) of each column's constraint, or 0 if it has none."""
        signs = np.zeros(len(self.columns), np.int64)
        for constraint in self.constraints:
            signs[self.columns == constraint.attribute] = constraint.sign
        return signs

    @cached_property
    def column_of_bin(self) -> Ints:
        """The column (n_bins,) that each bin belongs to."""
        return np.repeat(np.arange(len(self.columns)), np.diff(self.offsets))

    def transform(self, X: Floats) -> Ints:
        """Return the bin numbers (n_columns, n_rows) of `X` (n_rows, n_attributes), from 0 in each column."""
        X = levels_to_ranks(_merge_levels(X, self.level_merges), self.constraints)
        X = np.require(X, np.float64, ["C", "W"])
        X_binned = np.empty((len(self.columns), len(X)), np.uint16)
        map_to_bins = interpreted_if_small(_map_to_bins, n_steps=_STEPS_PER_VALUE * X_binned.size)
        map_to_bins(X, self.columns, self.is_category, self.offsets, self.thresholds, X_binned)
        return X_binned

    def bins_of_levels(self, column: int, n_levels: int) -> Ints:
        """Return the bin number (n_levels,) of each level of a categorical attribute, given its column."""
        attribute = self.columns[column]
        # The attribute is taken out of its table, so that a wide table's other columns need no values.
        alone = self.select(self.columns == attribute)
        alone = replace(
            alone,
            columns=np.zeros_like(alone.columns),
            level_merges=tuple(replace(item, attribute=0) for item in self.level_merges if item.attribute == attribute),
            constraints=tuple(replace(item, attribute=0) for item in self.constraints if item.attribute == attribute),
        )
        return np.asarray(alone.transform(np.arange(n_levels, dtype=np.float64)[:, None])[0])

    def column_means(self, bin_values: Floats) -> Floats:
        """Return each column's mean (n_columns,) of `bin_values` (n_bins,) over the training rows."""
        means = np.bincount(self.column_of_bin, bin_values * self.frequencies, len(self.columns))
        return means.astype(np.float64)

    def column_variances(self, bin_values: Floats) -> Floats:
        """Return each column's variance (n_columns,) of `bin_values` (n_bins,) over the training rows."""
        centred = bin_values - self.column_means(bin_values)[self.column_of_bin]
        return self.column_means(centred * centred)

    def select(self, is_selected: Flags) -> "Bins":
        """Return the bins of the columns that `is_selected` (n_columns,) flags."""
        bin_counts = np.diff(self.offsets)[is_selected]
        is_selected_bin = is_selected[self.column_of_bin]
        return Bins(
            columns=self.columns[is_selected],
            is_category=self.is_category[is_selected],
            offsets=np.append(0, np.cumsum(bin_counts)),
            thresholds=self.thresholds[is_selected_bin],
            frequencies=self.frequencies[is_selected_bin],
            level_merges=self.level_merges,
            constraints=self.constraints,
        )

    def reordered(self, order: Ints) -> "Bins":
        """Return the same bins with their columns in this `order` (n_columns,)."""
        bin_order = np.argsort(np.argsort(order)[self.column_of_bin], kind="stable")
        return replace(
            self,
            columns=self.columns[order],
            is_category=self.is_category[order],
            offsets=np.append(0, np.cumsum(np.diff(self.offsets)[order])),
            thresholds=self.thresholds[bin_order],
            frequencies=self.frequencies[bin_order],
        )


def fit_bins(training: TrainingSet, X: Floats, params: BinningParams) -> Bins:
    """Bin the attributes that weigh more than 0 and vary in `X` (n_rows, n_attributes), a sample of `training`."""
    level_merges = _find_level_merges(training)
    columns = np.flatnonzero(
        [attribute.weight > 0 and attribute.text_part != "topic" for attribute in training.attributes]
    )
    is_category = np.array([not training.attributes[column].is_number for column in columns], bool)
    constraints = find_constraints(training)
    is_category &= training.monotone_signs[columns] == 0
    X = levels_to_ranks(_merge_levels(X, level_merges), constraints)
    sorted_columns = np.ascontiguousarray(X.T[columns], np.float64)
    sorted_columns.sort()

    max_rare_count = 1 + len(X) // params.max_level_bins
    max_rare_counts = np.full(len(columns), max_rare_count)
    if training.group_attribute is not None:
        _, group_sizes = np.unique(X[:, training.group_attribute], return_counts=True)
        rare_share = group_sizes[group_sizes <= max_rare_count].sum() / len(X)
        # A row or two tell little about a group's classes, so a few rare groups do better to share one bin.
        needs_all_bins = training.n_classes == 0 or rare_share >= _MIN_SHARE_IN_RARE_GROUPS
        if needs_all_bins and len(group_sizes) <= params.max_level_bins:
            max_rare_counts[columns == training.group_attribute] = 0

    offsets, thresholds, counts = _find_bins(sorted_columns, is_category, max_rare_counts, params)
    frequencies = (counts / len(X)).astype(np.float32)
    bins = Bins(columns, is_category, offsets, thresholds, frequencies, level_merges, constraints)
    n_filled_bins = np.bincount(bins.column_of_bin, frequencies > 0, len(columns))
    return bins.select(n_filled_bins > 1)


def _find_level_merges(training: TrainingSet) -> tuple[LevelMerge, ...]:
    level_merges = []
    for attribute, table in zip(training.metric.category_indices.tolist(), training.metric.tables, strict=True):
        if training.attributes[attribute].settings.table != "custom":
            continue
        codes = table.codes[:-2]  # The last two codes stand for no level.
        listed_levels = np.flatnonzero(codes < len(table.distances))
        distances = table.between(codes[listed_levels, None], codes[listed_levels])
        representatives = np.arange(len(codes))
        representatives[listed_levels] = listed_levels[distances.argmin(axis=1)]
        level_merges.append(LevelMerge(attribute, representatives))
    return tuple(level_merges)


def _merge_levels(X: Floats, level_merges: tuple[LevelMerge, ...]) -> Floats:
    """Return `X` (n_rows, n_attributes) with each level replaced by its representative."""
    if not level_merges:
        return X
    X = X.copy()
    for merge in level_merges:
        is_known = X[:, merge.attribute] < len(merge.representatives)
        levels = X[is_known, merge.attribute].astype(np.intp)
        X[is_known, merge.attribute] = merge.representatives[levels]
    return X


def _find_bins(
    sorted_columns: Floats, is_category: Flags, max_rare_counts: Ints, params: BinningParams
) -> tuple[Ints, Floats, Floats]:
    """Return the offsets (n_columns + 1,), and the bins' thresholds and row counts (n_bins,).

    `sorted_columns` is (n_columns, n_rows), each sorted with its missing values last. The others are (n_columns,).
    A level with no more rows than its column's `max_rare_counts` gets no bin of its own.
    """
    n_columns, n_rows = sorted_columns.shape
    bin_limit = int(np.clip(n_rows // params.rows_per_bin, params.min_bins, params.max_bins))
    level_bin_limit = min(n_rows, params.max_level_bins)
    # Each column also has a bin for missing values and a last bin.
    capacity = np.where(is_category, level_bin_limit, bin_limit).sum() + 2 * n_columns

    offsets = np.zeros(n_columns + 1, np.int64)
    thresholds = np.zeros(capacity)
    counts = np.zeros(capacity)
    _fill_bins(sorted_columns, is_category, bin_limit, max_rare_counts, offsets, thresholds, counts)
    return offsets, thresholds[: offsets[-1]], counts[: offsets[-1]]


@kernel
def _fill_bins(
    sorted_columns: Floats,
    is_category: Flags,
    bin_limit: int,
    max_rare_counts: Ints,
    offsets: Ints,
    thresholds: Floats,
    counts: Floats,
) -> None:
    """Fill in the last three arrays. `_find_bins` gives the shapes."""
    n_columns, n_rows = sorted_columns.shape
    for column in range(n_columns):
        n_known = 0
        while n_known < n_rows and not np.isnan(sorted_columns[column, n_known]):
            n_known += 1
        values = sorted_columns[column, :n_known]
        counts[offsets[column]] = n_rows - n_known

        first_bin = offsets[column] + 1
        if is_category[column]:
            n_closed = _close_level_bins(values, max_rare_counts[column], thresholds[first_bin:], counts[first_bin:])
        else:
            n_closed = _close_number_bins(values, bin_limit, thresholds[first_bin:], counts[first_bin:])

        # The last bin takes all the other known values.
        last_bin = first_bin + n_closed
        thresholds[last_bin] = np.inf
        counts[last_bin] = n_known
        for closed_bin in range(first_bin, last_bin):
            counts[last_bin] -= counts[closed_bin]
        offsets[column + 1] = last_bin + 1


@inner_kernel
def _close_level_bins(levels: Floats, max_rare_count: int, thresholds: Floats, counts: Floats) -> int:
    """Write a bin for each frequent level among the sorted `levels` (n_known,), and return how many there are."""
    n_closed = 0
    first_row = 0
    for row in range(len(levels)):
        if row + 1 < len(levels) and levels[row] == levels[row + 1]:
            continue
        count = row + 1 - first_row
        first_row = row + 1
        if count > max_rare_count:
            thresholds[n_closed] = levels[row]
            counts[n_closed] = count
            n_closed += 1
    return n_closed


@inner_kernel
def _close_number_bins(values: Floats, bin_limit: int, thresholds: Floats, counts: Floats) -> int:
    """Write all bins of the sorted `values` (n_known,) but the last, and return how many those are."""
    n_distinct = 1
    for row in range(len(values) - 1):
        n_distinct += values[row] != values[row + 1]

    n_closed = 0
    first_row = 0
    n_distinct_in_bin = 0
    for row in range(len(values) - 1):
        if values[row] == values[row + 1]:
            continue
        n_distinct_in_bin += 1
        count = row + 1 - first_row
        is_full = count / len(values) + n_distinct_in_bin / n_distinct >= 2 / bin_limit
        if is_full or n_distinct <= bin_limit:
            midpoint = values[row] / 2 + values[row + 1] / 2  # Halving first cannot overflow.
            # Between adjacent floats the midpoint may round up, which would put both values in one bin.
            thresholds[n_closed] = midpoint if midpoint < values[row + 1] else values[row]
            counts[n_closed] = count
            n_closed += 1
            first_row = row + 1
            n_distinct_in_bin = 0
    return n_closed


@kernel
def _map_to_bins(
    X: Floats, columns: Ints, is_category: Flags, offsets: Ints, thresholds: Floats, X_binned: Ints
) -> None:
    """Fill in `X_binned` (n_columns, n_rows) from `X` (n_rows, n_attributes). The rest are fields of `Bins`."""
    for row in range(len(X)):
        for column in range(len(columns)):
            value = X[row, columns[column]]
            last_bin = offsets[column + 1] - 1
            bin_index = _search_sorted(thresholds, offsets[column] + 1, last_bin, value)
            if is_category[column] and thresholds[bin_index] != value:
                bin_index = last_bin
            if np.isnan(value):
                bin_index = offsets[column]
            X_binned[column, row] = bin_index - offsets[column]


@inner_kernel
def _search_sorted(thresholds: Floats, first_bin: int, last_bin: int, value: float) -> int:
    """Return the first bin from `first_bin` to `last_bin` whose entry in `thresholds` (n_bins,) is `value` or more."""
    bin_index = first_bin
    n_candidates = last_bin + 1 - first_bin
    while n_candidates > 1:
        half = n_candidates >> 1
        # An unsigned index spares numba's test for a negative one, and the product spares a mispredicted branch.
        is_above = thresholds[np.uint64(bin_index + half - 1)] < value
        bin_index += half * is_above
        n_candidates -= half
    return bin_index
