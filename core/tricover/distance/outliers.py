"""Gross outliers in one column, such as a 999999 among ages, found by a gap test.

Like Dixon's Q test, it compares a gap between sorted values with a range. The few values at either end are outliers if

    gap to the inliers > MIN_GAP_RATIO · (1 + SMALL_SUPPORT / support) · range of the inliers,

where the support is the number of inliers that differ from their median. Unlike Dixon's test, it assumes no normal
distribution, uses a fixed ratio in place of critical values, and can remove several values at both ends. A long tail
has no such gap, and the zeros of a rare flag have no support, so neither gives outliers.
"""

from itertools import product

import numpy as np

from tricover.arrays import Flags, Floats, Ints

MIN_GAP_RATIO = 10
SMALL_SUPPORT = 30  # a range that rests on this few values may be narrow by chance, and needs twice the gap


def _max_outliers(n_values: Ints) -> Ints:
    """Return how many values may be outliers: one in twenty, or three in a short column, but never over a quarter."""
    allowed_in_short_column = np.minimum(n_values // 4, 3)
    return np.asarray(np.maximum(n_values // 20, allowed_in_short_column))


def may_have_outliers(sorted_columns: Floats, n_known: Ints) -> Flags:
    """Rule out most columns at once, by two conditions that any column with outliers meets.

    Parameters
    ----------
    sorted_columns : ndarray of shape (n_columns, n_rows)
        Each column's values, sorted, with NaN last.
    n_known : ndarray of shape (n_columns,)
        How many of them are not NaN.

    Returns
    -------
    ndarray of shape (n_columns,)
        False where a column has no outliers. Where it is True, `inlier_span` has to tell.
    """
    columns = np.arange(len(sorted_columns))
    max_outliers = _max_outliers(n_known)
    with np.errstate(over="ignore"):
        full_ranges = sorted_columns[columns, n_known - 1] - sorted_columns[:, 0]
        # The values that remain when both ends are trimmed are inliers, so their range is a lower bound.
        trimmed_ranges = sorted_columns[columns, n_known - 1 - max_outliers] - sorted_columns[columns, max_outliers]
        suspects = np.flatnonzero(full_ranges / MIN_GAP_RATIO > trimmed_ranges)
        gaps = np.diff(sorted_columns[suspects], axis=1)

    # Inliers are never all equal, so their range is also at least the smallest gap that is not 0.
    smallest_gaps = np.where(gaps > 0, gaps, np.inf).min(axis=1, initial=np.inf)
    min_inlier_ranges = np.maximum(trimmed_ranges[suspects], smallest_gaps)
    largest_gaps = np.fmax.reduce(gaps, axis=1, initial=0)  # fmax passes over NaN

    is_suspect = np.zeros(len(sorted_columns), bool)
    is_suspect[suspects] = largest_gaps / MIN_GAP_RATIO > min_inlier_ranges
    return is_suspect


def inlier_span(sorted_values: Floats) -> slice:
    """Return where the inliers lie among a column's sorted values, of shape (n_values,) and without NaN.

    If several spans pass the test, it is the shortest.
    """
    n_values = len(sorted_values)
    max_outliers = int(_max_outliers(np.array(n_values)))
    if max_outliers > 0:
        for start, stop in _candidate_spans(sorted_values, max_outliers):
            if stop - start >= n_values - max_outliers and _passes_gap_test(sorted_values, start, stop):
                return slice(start, stop)
    return slice(0, n_values)


def _candidate_spans(sorted_values: Floats, max_outliers: int) -> list[tuple[int, int]]:
    """Return each (start, stop) whose ends lie at a wide gap or at an end of the column, the shortest span first."""
    n_values = len(sorted_values)
    low_tail = sorted_values[: max_outliers + 1]
    high_tail = sorted_values[n_values - max_outliers - 1 :]
    with np.errstate(over="ignore"):
        # Inliers reach at least to the inner end of the other tail, which bounds their range from below.
        is_wide_low_gap = np.diff(low_tail) / MIN_GAP_RATIO > high_tail[0] - low_tail[1:]
        is_wide_high_gap = np.diff(high_tail) / MIN_GAP_RATIO > high_tail[:-1] - low_tail[-1]
    starts = 1 + np.flatnonzero(is_wide_low_gap)
    stops = n_values - max_outliers + np.flatnonzero(is_wide_high_gap)
    spans = product([0, *starts.tolist()], [n_values, *stops.tolist()])
    return sorted(spans, key=lambda span: span[1] - span[0])


def _passes_gap_test(sorted_values: Floats, start: int, stop: int) -> bool:
    """Return whether the values outside start:stop are outliers, by the formula at the top of this module."""
    inliers = sorted_values[start:stop]
    n_outliers = len(sorted_values) - len(inliers)
    # The zeros of a sparse column say nothing about its range.
    median = inliers[len(inliers) // 2]
    support = int(np.count_nonzero(inliers != median))
    if support < max(n_outliers, 1):
        return False

    inlier_range = float(inliers[-1]) - float(inliers[0])
    min_gap = MIN_GAP_RATIO * (1 + SMALL_SUPPORT / support) * inlier_range
    cuts = [cut for cut in (start, stop) if 0 < cut < len(sorted_values)]
    return all(float(sorted_values[cut]) - float(sorted_values[cut - 1]) > min_gap for cut in cuts)


def outlier_values(sorted_values: Floats) -> Floats:
    """Return the outliers among a column's sorted values, of shape (n_values,) and without NaN, in order."""
    return np.delete(sorted_values, inlier_span(sorted_values))
