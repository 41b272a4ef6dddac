"""Feature scaling: the spread by which the differences in a numeric attribute are divided.

    min-max   max − min
    auto      max − min of the inliers (see `outliers`), unless the column has a long tail (see `long_tails`)
    z-score   the standard deviation
    robust    the interquartile range, or the standard deviation where that is 0
    rank      1, after each value is replaced by its mid-rank from 0 to 1
    none      1

They match scikit-learn's MinMaxScaler, StandardScaler, RobustScaler and QuantileTransformer in kind. Nothing is
centred, since a distance sees only differences.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.distance.interpolation import Curve, interpolate
from tricover.distance.outliers import inlier_span, may_have_outliers
from tricover.records import record
from tricover.settings.columns import Scaling

MIN_SPREAD = 1e-290  # the largest weight divided by this is still finite


@record("ranks", "place knots ranks linear_slope")
@dataclass(frozen=True, eq=False)
class Ranks:
    """The rank transform of one attribute. A new value's rank is interpolated between those of the knots.

    The automatic scaling of a long tail adds a linear term, which goes on beyond the knots.
    """

    number_index: int  # the attribute's index in `Metric.number_indices`
    knots: Floats  # (n_knots,) distinct training values, sorted
    ranks: Floats  # (n_knots,) their mid-ranks, within 0 to 1
    linear_slope: float = 0.0

    @property
    def is_pure_rank(self) -> bool:
        return self.linear_slope == 0

    @property
    def curve(self) -> Curve:
        return Curve(self.number_index, self.knots, self.ranks, self.linear_slope)

    def transform(self, values: Floats) -> Floats:
        """Return the positions (n_rows,) of `values` (n_rows,), which hold no NaN."""
        return interpolate(values, self.knots, self.ranks, self.linear_slope)


def fit_ranks(index: int, column: Floats) -> Ranks:
    """Fit the rank transform on a column of shape (n_rows,), which may hold NaN but is not constant."""
    sorted_values = np.sort(column[~np.isnan(column)])
    knots, first_ranks, counts = np.unique(sorted_values, return_index=True, return_counts=True)
    mid_ranks = first_ranks + (counts - 1) / 2
    return Ranks(index, knots, mid_ranks / (len(sorted_values) - 1))


def sort_columns(values: Floats) -> Floats:
    """Turn values of shape (n_rows, n_columns) into (n_columns, n_rows), with each column sorted and NaN last."""
    sorted_columns = values.T.copy()
    sorted_columns.sort(axis=1)
    return sorted_columns


def medians_and_spreads(scalings: Sequence[Scaling], values: Floats) -> tuple[Floats, Floats]:
    """Return each column's median and its spread under its scaling.

    Parameters
    ----------
    scalings : sequence of length n_columns
    values : ndarray of shape (n_rows, n_columns)
        NaN stands for a missing value.

    Returns
    -------
    medians : ndarray of shape (n_columns,)
    spreads : ndarray of shape (n_columns,)
        0 where a column is blank or constant, or where its range overflows.
    """
    sorted_columns = sort_columns(values)
    columns = np.arange(len(sorted_columns))
    n_known = len(values) - np.isnan(sorted_columns).sum(axis=1)

    lower_medians = sorted_columns[columns, (n_known - 1) // 2]
    upper_medians = sorted_columns[columns, n_known // 2]
    medians = lower_medians / 2 + upper_medians / 2  # halved first, so that the sum cannot overflow

    # Most columns are scaled by their range, which is found for all of them at once.
    with np.errstate(over="ignore", invalid="ignore"):
        ranges = sorted_columns[columns, n_known - 1] - sorted_columns[:, 0]
        spreads = np.where((ranges > MIN_SPREAD) & (ranges < np.inf), ranges, 0.0)
        is_suspect = may_have_outliers(sorted_columns, n_known)
    uses_range = np.array([scaling in ("auto", "min-max") for scaling in scalings])
    is_settled = (spreads == 0) | (uses_range & ~is_suspect)

    for column in np.flatnonzero(~is_settled).tolist():
        sorted_values = sorted_columns[column, : n_known[column]]
        spreads[column] = max(_spread(scalings[column], sorted_values), MIN_SPREAD)
    return medians, spreads


def _spread(scaling: Scaling, sorted_values: Floats) -> float:
    """Return the spread of one column's sorted values, of shape (n_values,), which are not all equal."""
    if scaling in ("none", "rank"):
        return 1.0
    if scaling == "auto":
        return float(np.ptp(sorted_values[inlier_span(sorted_values)]))

    full_range = float(sorted_values[-1] - sorted_values[0])
    if scaling == "min-max":
        return full_range

    unit_values = (sorted_values - sorted_values[0]) / full_range  # from 0 to 1, so that no square overflows
    standard_deviation = float(np.std(unit_values)) * full_range
    if scaling == "z-score":
        return standard_deviation

    upper_quartile, lower_quartile = np.quantile(sorted_values, [0.75, 0.25])
    return float(upper_quartile - lower_quartile) or standard_deviation
