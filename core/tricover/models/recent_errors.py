"""How far a model misses its latest training rows, in each series of the table.

A model is fitted to all its rows alike, so it may end above or below the level that a series has reached. Adding the
latest residuals to its forecasts is known as intercept correction. `ForwardCorrection` says how much of them is added.

A series is whatever has one row for each time, such as a store, or a product in a store. In other tables it is a group,
or else all rows are one series.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.prediction import Prediction
from tricover.records import record
from tricover.table.hashing import Hashes, mix, number_bits

HALF_LIFE = 0.005  # a residual counts half as much once this share of the training rows has come after it
MAX_AGE = 10 * HALF_LIFE  # older residuals would count next to nothing
MAX_SERIES_ATTRIBUTES = 3
N_ROWS_TO_FIND_SERIES = 2000  # the latest ones, which bounds the time
_DIGITS = 6  # significant ones. The last bits of a sum differ between systems.


@record("recent-errors", "series_attributes series mean_residuals interval_width")
@dataclass(frozen=True, eq=False)
class RecentErrors:
    series_attributes: Ints  # the positions of the categories that name a series
    series: Floats  # (series, series attributes) their levels
    mean_residuals: Floats  # (series,)
    interval_width: float  # the mean width of the model's own intervals on its latest rows

    def residuals_for(self, X: Floats) -> Floats:
        """Return the mean residual (cases,) of each case's series, or 0 if it has none. `X` is (cases, attributes)."""
        known_keys, order = self._sorted_keys
        keys = series_keys(X[:, self.series_attributes])
        positions = np.minimum(known_keys.searchsorted(keys), len(known_keys) - 1)
        return np.where(known_keys[positions] == keys, self.mean_residuals[order[positions]], 0.0)

    @cached_property
    def _sorted_keys(self) -> tuple[Hashes, Ints]:
        keys = series_keys(self.series)
        order = np.argsort(keys)
        return keys[order], order


def row_ages(times: Floats) -> Floats:
    """Return the share of the rows that come later than each of the `times` (rows,)."""
    n_rows_until = np.sort(times).searchsorted(times, side="right")
    return np.asarray(1 - n_rows_until / len(times))


def find_series_attributes(X: Floats, times: Floats, categories: list[int], group_attribute: int | None) -> list[int]:
    """Return the `categories` that tell the rows of one time apart, by forward selection, or else just the group.

    `X` is (rows, attributes), and `times` is (rows,).
    """
    latest_rows = np.argsort(times, kind="stable")[-N_ROWS_TO_FIND_SERIES:]
    X = X[latest_rows]
    groups = [] if group_attribute is None else [group_attribute]
    keys = series_keys(np.column_stack([times[latest_rows], X[:, groups]]))

    selected = list(groups)
    while len(np.unique(keys)) < len(keys):
        if len(selected) == MAX_SERIES_ATTRIBUTES or not categories:
            return groups
        finer_keys = [mix(keys, number_bits(X[:, position])) for position in categories]
        best = int(np.argmax([len(np.unique(candidate)) for candidate in finer_keys]))
        selected.append(categories[best])
        keys = finer_keys[best]
    return selected


def fit_recent_errors(
    X: Floats, y: Floats, ages: Floats, prediction: Prediction, series_attributes: list[int]
) -> RecentErrors:
    """Average the residuals of each series with exponential weights. `X` is (rows, attributes); the rest have rows."""
    assert prediction.mean is not None and prediction.interval is not None
    levels = X[:, series_attributes]
    _, first_rows, series_of_row = np.unique(series_keys(levels), return_index=True, return_inverse=True)
    weights = 0.5 ** (ages / HALF_LIFE)
    residuals = y - prediction.mean[:, 0]
    mean_residuals = np.bincount(series_of_row, weights * residuals) / np.bincount(series_of_row, weights)
    interval_width = float(np.ptp(prediction.interval, axis=1).mean())
    rounded_residuals = np.array([rounded(residual) for residual in mean_residuals.tolist()])
    positions = np.array(series_attributes, np.int32)
    return RecentErrors(positions, levels[first_rows], rounded_residuals, rounded(interval_width))


def rounded(number: float) -> float:
    """Return the number with so few significant digits that all systems agree on them."""
    return float(f"{number:.{_DIGITS}e}")


def series_keys(values: Floats) -> Hashes:
    """Return a hash (rows,) of each row of `values` (rows, columns)."""
    keys = np.zeros(len(values), np.uint64)
    for column in values.T:
        keys = mix(keys, number_bits(column))
    return keys
