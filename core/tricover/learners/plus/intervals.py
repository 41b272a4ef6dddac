"""Prediction intervals from the quantiles of normalised out-of-fold residuals, as in conformal prediction.

    scale(x) = intercept + slope × (the target dispersion of x's neighbours, from `neighbour_features`)
    interval = prediction + scale(x) × [q_low, q_high]

The scale is a regression of the absolute residuals. q_low and q_high are quantiles of residual / scale, one for each
tail, so an interval may be skewed. Unlike in split conformal prediction, the same rows fit the stacker, the scale and
the quantiles, so the coverage is not guaranteed.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.learners.plus.params import IntervalParams
from tricover.learners.plus.regression import CoefPrior, fit_least_squares
from tricover.records import record


@record("plus-interval", "base slope low high")
@dataclass(frozen=True, eq=False)
class PredictionInterval:
    intercept: float
    slope: float
    low_quantile: float  # 0 or less, so that the interval holds the prediction
    high_quantile: float  # 0 or more

    def around(self, predictions: Floats, dispersion: Floats) -> Floats:
        """Return (n_cases, 3): each prediction and the ends of its interval. Both arguments are (n_cases,)."""
        scales = self.intercept + self.slope * dispersion
        low = predictions + self.low_quantile * scales
        high = predictions + self.high_quantile * scales
        return np.column_stack([predictions, low, high])


def fit_interval(residuals: Floats, dispersion: Floats, params: IntervalParams) -> PredictionInterval:
    """Fit on out-of-fold `residuals` (target − prediction) and the neighbours' `dispersion`, both (n_rows,)."""
    intercept, slope = _fit_scale(np.abs(residuals), dispersion, params)
    normalised = residuals / (intercept + slope * dispersion)
    tails = [(1 - params.coverage) / 2, (1 + params.coverage) / 2]
    low, high = np.quantile(normalised, tails, method="weibull")
    return PredictionInterval(intercept, slope, min(float(low), 0.0), max(float(high), 0.0))


def _fit_scale(absolute_residuals: Floats, dispersion: Floats, params: IntervalParams) -> tuple[float, float]:
    """Return the intercept, which is positive, and the slope, which is not negative. The arrays are (n_rows,)."""
    ones = np.ones(len(dispersion))
    mean_residual = absolute_residuals.mean()
    prior = CoefPrior(
        mean=np.array([mean_residual, 0]),
        penalty=np.full(2, params.penalty),
        is_nonnegative=np.ones(2, bool),
    )
    intercept, slope = fit_least_squares(np.column_stack([ones, dispersion]), absolute_residuals, ones, prior)
    intercept = max(intercept, params.min_relative_intercept * mean_residual, 1e-12)
    return float(intercept), float(slope)
