"""The values of a numeric column that a reader should check: probable codes for missing, and outliers.

An outlier must pass two tests. It lies outside Tukey's fences, and beyond a gap as in Dixon's test: going outward from
the median, the first value that lies GAP_RATIO times as far out as the one before it starts the outliers. So an age of
144 among ages of 18 to 80 is one, while a long tail without a gap is not. This only reports. `distance.outliers` asks
for a far wider gap, since what it finds changes a scale.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.reading.sentinels import looks_like_sentinel

GAP_RATIO = 1.5
FENCE_FACTOR = 1.5  # Tukey's, in interquartile ranges beyond a quartile
MAX_OUTLIER_SHARE = 0.02  # at each end; more rows than this are a cluster of their own
MIN_ORDINARY_VALUES = 6  # fewer distinct values, as in a rating or a flag, show no typical range
MAX_CODES_PER_END = 3  # such as 97, 98 and 99
BULK_QUANTILES = (0.025, 0.975)


@dataclass(frozen=True, eq=False)
class SuspectValues:
    """A column's distinct values, and which of them are suspect. Each array is (distinct values,)."""

    values: Floats  # rising
    counts: Ints
    is_code: Flags
    is_outlier: Flags

    @property
    def is_ordinary(self) -> Flags:
        return ~self.is_code & ~self.is_outlier


def suspect_values(column: Floats) -> SuspectValues:
    """Sort out the values of a column (rows,), in which NaN is a blank."""
    values, counts = np.unique(column[~np.isnan(column)], return_counts=True)
    is_code = np.zeros(len(values), bool)
    is_outlier = np.zeros(len(values), bool)
    if len(values) > MIN_ORDINARY_VALUES:
        with np.errstate(over="ignore"):  # the range of the values may exceed the largest float
            is_code = _flag_codes(values, counts)
            is_outlier[~is_code] = _flag_outliers(values[~is_code], counts[~is_code])
    return SuspectValues(values, counts, is_code, is_outlier)


def bulk_of(column: Floats) -> Floats:
    """Return the sorted values of a column (rows,) without its blanks, its suspect values and its thin tails."""
    suspects = suspect_values(column)
    values = suspects.values[suspects.is_ordinary]
    counts = suspects.counts[suspects.is_ordinary]
    if len(values) == 0:
        return values
    # The range is also taken without the commonest value, or the zeros of a sparse column would leave it no other.
    counts_without_mode = np.where(counts == counts.max(), 1, counts)
    ends = [weighted_quantiles(values, weights, BULK_QUANTILES) for weights in (counts, counts_without_mode)]
    is_in_bulk = (values >= np.min(ends)) & (values <= np.max(ends))
    return np.repeat(values[is_in_bulk], counts[is_in_bulk])


def _flag_codes(values: Floats, counts: Ints) -> Flags:
    """Flag the values at either end that are written like a code, such as -999, and lie apart from the others."""
    is_candidate = np.zeros(len(values), bool)
    for end in (range(MAX_CODES_PER_END), range(-1, -1 - MAX_CODES_PER_END, -1)):
        for position in end:
            if values[position] != -1 and not looks_like_sentinel(float(values[position])):
                break
            is_candidate[position] = True
    others = values[~is_candidate]
    if len(others) < MIN_ORDINARY_VALUES or not is_candidate.any():
        return np.zeros(len(values), bool)

    median = weighted_quantiles(others, counts[~is_candidate], [0.5])[0]
    reach = max(others[-1] - median, median - others[0])
    is_far = np.abs(values - median) > GAP_RATIO * reach
    # A negative number among amounts or counts needs no gap. But a -1 may just be the low end of a scale, if fewer rows
    # have it than have the 0 beside it.
    is_end_of_scale = (values == -1) & (others[0] == 0) & (counts <= counts[~is_candidate][0])
    is_only_negative = (values < 0) & (others[0] >= 0) & ~is_end_of_scale
    return np.asarray(is_candidate & (is_far | is_only_negative))


def _flag_outliers(values: Floats, counts: Ints) -> Flags:
    """Flag the distinct, rising `values` that lie outside the fences and beyond a gap."""
    lower_quartile, median, upper_quartile = weighted_quantiles(values, counts, [0.25, 0.5, 0.75])
    margin = FENCE_FACTOR * (upper_quartile - lower_quartile)
    is_outside_fences = (values < lower_quartile - margin) | (values > upper_quartile + margin)

    distances = values - median
    n_off_median = counts[distances != 0].sum()  # the zeros of a sparse column say nothing about its tail
    max_rows = max(int(MAX_OUTLIER_SHARE * n_off_median), 1)
    is_high = _flag_beyond_gap(distances, counts, max_rows)
    is_low = _flag_beyond_gap(-distances[::-1], counts[::-1], max_rows)[::-1]
    return np.asarray(is_outside_fences & (is_high | is_low))


def _flag_beyond_gap(distances: Floats, counts: Ints, max_rows: int) -> Flags:
    """Flag the upper end of the rising `distances` from the median, from its first wide gap on."""
    rows_from_here = np.cumsum(counts[::-1])[::-1]
    previous = np.append(0.0, distances[:-1])
    follows_gap = (previous > 0) & (distances > GAP_RATIO * previous)
    follows_gap[:MIN_ORDINARY_VALUES] = False
    return np.logical_or.accumulate(follows_gap & (rows_from_here <= max_rows))


def weighted_quantiles(values: Floats, counts: Ints, shares: Sequence[float]) -> Floats:
    """Return quantiles (shares,) of the rows, given their distinct, rising `values` and the `counts` of those."""
    positions = np.searchsorted(np.cumsum(counts), np.multiply(shares, counts.sum()))
    return np.asarray(values[positions])
