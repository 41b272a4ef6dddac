"""What a model adds for cases that come after its training rows, and how much it widens their intervals.

Trees and curves stay level beyond their last row, and their inner folds err less than a forecast does. So

    shift = residual weight × the recent residual of the case's series + trend × steps
    steps = LAG + min(periods ahead, MAX_PERIODS_AHEAD)

is added to the predicted number, or to the log-odds of the second of two classes. The trend of a target that is never
negative is a rate of growth, so it is also multiplied by the prediction.

A number's squared error grows with the horizon, in a straight line as that of a random walk does:

    variance ratio = 1 + variance slope × (min(periods ahead, MAX_PERIODS_AHEAD) − the folds' mean periods ahead)

Both margins of an interval are multiplied by interval factor × √(variance ratio). `studies.forward_fitting` estimates
all of these.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.models.recent_errors import RecentErrors
from tricover.prediction import Prediction
from tricover.records import record

LAG = 0.5  # in periods. A model's last level is a mean over its last rows, so it is already this far behind.
MAX_PERIODS_AHEAD = 2.0  # forward validation looks one period ahead, so the trend is not carried much further


class ForwardCases(NamedTuple):
    """What a correction needs to know of some cases. Each array is (cases,)."""

    horizons: Floats  # how long after the training rows a case comes, or NaN if that is not known
    recent_residuals: Floats
    is_of_known_group: Flags | None  # None if the model does not tell known groups from new ones


@record(
    "forward-correction",
    "method time_attribute last_time period trend interval_factor is_for_known_groups residual_weight is_growth_rate "
    "variance_slope tested_periods_ahead",
)
@dataclass(frozen=True)
class ForwardCorrection:
    method: str  # whose predictions it corrects
    time_attribute: int | None  # its position, or None if the model reads no time and takes every case to be later
    last_time: float  # of the training rows, in that attribute's unit
    period: float  # the usual length of a time fold, in the same unit
    trend: float  # per period
    interval_factor: float
    is_for_known_groups: bool  # if the model tells known groups from new ones: the kind whose intervals were measured
    residual_weight: float = 0.0  # from 0 to 1
    is_growth_rate: bool = False  # whether the trend is a share of the prediction
    variance_slope: float = 0.0  # per period
    tested_periods_ahead: float = 0.0  # the mean of the folds' cases

    def horizons(self, X: Floats) -> Floats:
        """Return how long after the training rows each case of `X` (cases, attributes) comes, or NaN if unknown."""
        if self.time_attribute is None:
            return np.full(len(X), np.nan)
        return X[:, self.time_attribute] - self.last_time

    def cases(self, X: Floats, recent: RecentErrors | None, is_of_known_group: Flags | None) -> ForwardCases:
        """Return what the correction reads in `X` (cases, attributes)."""
        recent_residuals = np.zeros(len(X)) if recent is None else recent.residuals_for(X)
        return ForwardCases(self.horizons(X), recent_residuals, is_of_known_group)

    def periods_ahead(self, horizons: Floats) -> Floats:
        """Return the `horizons` (cases,) in periods, up to `MAX_PERIODS_AHEAD`."""
        return np.asarray(np.minimum(horizons / self.period, MAX_PERIODS_AHEAD))

    def variance_ratios(self, horizons: Floats) -> Floats:
        """Return the squared error to expect at the `horizons` (cases,), over that of a whole period."""
        ratios = 1 + self.variance_slope * (self.periods_ahead(horizons) - self.tested_periods_ahead)
        return np.where(horizons > 0, ratios, 1.0)

    def shifts_per_trend(self, prediction: Prediction, horizons: Floats) -> Floats:
        """Return the shifts (cases,) that a trend of 1 would give. A case that is not known to be later gets none."""
        steps = LAG + self.periods_ahead(horizons)
        if self.is_growth_rate and prediction.mean is not None:
            steps = steps * np.maximum(prediction.mean[:, 0], 0)
        return np.where(horizons > 0, steps, 0.0)

    def shifts(self, prediction: Prediction, cases: ForwardCases) -> Floats:
        """Return what is added (cases,) to the uncorrected `prediction`."""
        level_shifts = np.where(cases.horizons > 0, self.residual_weight * cases.recent_residuals, 0.0)
        return np.asarray(level_shifts + self.trend * self.shifts_per_trend(prediction, cases.horizons))

    def apply(self, prediction: Prediction, cases: ForwardCases) -> Prediction:
        """Return the corrected prediction."""
        shifts = self.shifts(prediction, cases)
        if prediction.mean is None or prediction.interval is None:
            return _with_shifted_odds(prediction, shifts)

        is_rescaled = ~(cases.horizons < 0)
        if cases.is_of_known_group is not None:
            is_rescaled &= cases.is_of_known_group == self.is_for_known_groups
        factors = np.where(is_rescaled, self.interval_factor * np.sqrt(self.variance_ratios(cases.horizons)), 1.0)
        margins = (prediction.interval - prediction.mean) * factors[:, None]
        mean = prediction.mean + shifts[:, None]
        return replace(prediction, mean=mean, interval=mean + margins)


def _with_shifted_odds(prediction: Prediction, shifts: Floats) -> Prediction:
    if prediction.proba is None or not shifts.any():
        return prediction
    odds_ratios = np.exp(shifts)
    first, second = prediction.proba.T
    total = first + second * odds_ratios
    shifted = np.column_stack([first / total, second * odds_ratios / total])
    # A case without a shift keeps its very bits, as it would if it were scored alone.
    return replace(prediction, proba=np.where(shifts[:, None] == 0, prediction.proba, shifted))
