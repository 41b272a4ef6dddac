"""What a model adds for cases that come after its training rows: a trend, and intervals as wide as forward errors.

Trees and curves stay level beyond their last row, and their inner folds err less than a forecast does. So

    shift = trend × (LAG + min(periods ahead, MAX_PERIODS_AHEAD))

is added to the predicted number, or to the log-odds of the second of two classes, and both margins of an interval are
multiplied by a factor. `studies.forward_errors` estimates the trend and the factor.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.prediction import Prediction
from tricover.records import record

LAG = 0.5  # in periods. A model's last level is a mean over its last rows, so it is already this far behind.
MAX_PERIODS_AHEAD = 2.0  # forward validation looks one period ahead, so the trend is not carried much further


@record("forward-correction", "method time_attribute last_time period trend interval_factor is_for_known_groups")
@dataclass(frozen=True)
class ForwardCorrection:
    method: str  # whose predictions it corrects
    time_attribute: int | None  # its position, or None if the model reads no time and takes every case to be later
    last_time: float  # of the training rows, in that attribute's unit
    period: float  # the usual length of a time fold, in the same unit
    trend: float  # per period
    interval_factor: float
    is_for_known_groups: bool  # if the model tells known groups from new ones: the kind whose intervals were measured

    def horizons(self, X: Floats) -> Floats:
        """Return how long after the training rows each case of `X` (cases, attributes) comes, or NaN if unknown."""
        if self.time_attribute is None:
            return np.full(len(X), np.nan)
        return X[:, self.time_attribute] - self.last_time

    def shifts(self, horizons: Floats) -> Floats:
        """Return the shift (cases,) at these `horizons` (cases,)."""
        return self.trend * trend_steps(horizons, self.period)

    def apply(self, prediction: Prediction, horizons: Floats, is_of_known_group: Flags | None) -> Prediction:
        """Return the corrected prediction. The arrays are (cases,), and the second is None without two fits."""
        shifts = self.shifts(horizons)
        if prediction.mean is None or prediction.interval is None:
            return _with_shifted_odds(prediction, shifts)

        is_rescaled = ~(horizons < 0)
        if is_of_known_group is not None:
            is_rescaled &= is_of_known_group == self.is_for_known_groups
        factors = np.where(is_rescaled, self.interval_factor, 1.0)
        margins = (prediction.interval - prediction.mean) * factors[:, None]
        mean = prediction.mean + shifts[:, None]
        return replace(prediction, mean=mean, interval=mean + margins)


def trend_steps(horizons: Floats, period: float) -> Floats:
    """Return how many periods' trend each case gets (cases,). One that is not known to be later gets none."""
    steps = LAG + np.minimum(horizons / period, MAX_PERIODS_AHEAD)
    return np.where(horizons > 0, steps, 0.0)


def _with_shifted_odds(prediction: Prediction, shifts: Floats) -> Prediction:
    if prediction.proba is None or not shifts.any():
        return prediction
    odds_ratios = np.exp(shifts)
    first, second = prediction.proba.T
    total = first + second * odds_ratios
    shifted = np.column_stack([first / total, second * odds_ratios / total])
    # A case without a shift keeps its very bits, as it would if it were scored alone.
    return replace(prediction, proba=np.where(shifts[:, None] == 0, prediction.proba, shifted))
