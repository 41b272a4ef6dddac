"""Automatic scaling of a long-tailed number, whose range says little about how its usual values differ.

Under min-max scaling, a few incomes of millions squeeze all the others into one point. Such a column is placed at

    ½ × its rank from 0 to 1 + ½ × its min-max position

The rank is scikit-learn's QuantileTransformer, which spreads out the usual values of any distribution: with a tail on
either side, with negative values, or mostly zero. The linear half keeps far values far, new ones beyond the training
range too. The sum has about the variance of a min-max scaled normal column, so it gets an ordinary share of the
distance. The range is always that of the inliers (see `outliers`).
"""

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.distance.outliers import inlier_span
from tricover.distance.scaling import Ranks, fit_ranks

# A column is long-tailed if its range spans more of its deviations from the median than either of these. A normal
# column spans about 10 of each, and an exponential one about 15.
MAX_MEDIAN_DEVIATIONS = 35  # among the values that differ from the median
MAX_MEAN_DEVIATIONS = 30  # among all values, so that a column of mostly zeros counts

RANK_WEIGHT = 0.5
MAX_KNOTS = 256  # bounds the size of a model, and the time of a transform


def has_long_tail(values: Floats, medians: Floats, ranges: Floats) -> Flags:
    """Return which columns of `values` (n_rows, n_columns), where NaN is a missing value, are long-tailed.

    `medians` and `ranges` are (n_columns,). A constant column has the range 0.
    """
    with np.errstate(over="ignore", invalid="ignore", divide="ignore"):
        # As fractions of the range. An outlier counts as one range, and NaN fails every comparison below.
        deviations = np.minimum(np.abs(values - medians) / ranges, 1.0)
    differs = deviations > 0
    n_known = np.count_nonzero(deviations >= 0, axis=0)
    n_differing = np.count_nonzero(differs, axis=0)
    n_close = np.count_nonzero(differs & (deviations < 1 / MAX_MEDIAN_DEVIATIONS), axis=0)

    has_small_median_deviation = n_close > n_differing / 2
    has_small_mean_deviation = deviations.sum(axis=0, where=differs) < n_known / MAX_MEAN_DEVIATIONS
    # No scaling can change a column of two values, such as a rare flag.
    has_inner_values = (differs & (deviations < 1)).any(axis=0)
    return np.asarray(has_inner_values & (has_small_median_deviation | has_small_mean_deviation))


def fit_long_tail(index: int, column: Floats) -> Ranks:
    """Fit the transform of a long-tailed `column` (n_rows,), which takes its inliers to the range from 0 to 1."""
    sorted_values = np.sort(column[~np.isnan(column)])
    exact = fit_ranks(index, sorted_values[inlier_span(sorted_values)])
    n_distinct = len(exact.knots)
    knot_positions = np.linspace(0, n_distinct - 1, min(n_distinct, MAX_KNOTS)).round().astype(np.intp)
    knots = exact.knots[knot_positions]
    ranks = exact.ranks[knot_positions]

    unit_ranks = (ranks - ranks[0]) / (ranks[-1] - ranks[0])
    linear_slope = (1 - RANK_WEIGHT) / float(knots[-1] - knots[0])
    return Ranks(index, knots, RANK_WEIGHT * unit_ranks, linear_slope)
