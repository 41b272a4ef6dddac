"""Prediction intervals from normalised out-of-fold residuals, as in Mondrian conformal prediction.

    scale(x) = intercept + Σ_k slope_k × input_k(x)
               + rising slope × (prediction − lowest target)₊ + falling slope × (highest target − prediction)₊
    interval = prediction + scale(x) × [q_low(prediction), q_high(prediction)]

The scale is a regression of the absolute residuals, with no negative coefficient. Its *inputs* are whatever else tells
of a larger error, such as the dispersion of the neighbours' targets.

q_low and q_high are quantiles of residual / scale, one for each tail, so an interval may be skewed. The skew of counts
and claims changes with their level, so the quantiles are taken within bins of the predictions. Unlike the textbook's,
they are shrunk toward those of all rows and interpolated between the bins. And since the same rows fit the stacker, the
scale and the quantiles, the coverage is not guaranteed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.params import IntervalParams
from tricover.learners.plus.regression import CoefPrior, fit_least_squares
from tricover.records import record

_MIN_SCALE = 1e-12  # of a model that never errs
_N_REWEIGHTINGS = 3  # more change next to nothing


@record("plus-error-scale", "intercept input_slopes level_slopes target_range")
@dataclass(frozen=True, eq=False)
class ErrorScale:
    """The expected absolute error of a prediction."""

    intercept: float  # positive
    input_slopes: tuple[float, ...]
    level_slopes: tuple[float, float]  # the rising one and the falling one
    target_range: tuple[float, float]

    def predict(self, predictions: Floats, inputs: Sequence[Floats]) -> Floats:
        """Return the scales (n_cases,) of `predictions` (n_cases,). Each of the `inputs` is (n_cases,).

        A new kind of input must come last, since a model that was saved without it reads only the first ones.
        """
        terms = [*inputs[: len(self.input_slopes)], *_level_terms(predictions, self.target_range)]
        scales = np.full(len(predictions), self.intercept)
        # A matrix product's rounding would depend on the size of the batch.
        for slope, values in zip(self.input_slopes + self.level_slopes, terms, strict=True):
            scales += slope * values
        return scales


@record("plus-interval", "scale levels low high")
@dataclass(frozen=True, eq=False)
class PredictionInterval:
    scale: ErrorScale
    levels: tuple[float, ...]  # the median prediction of each bin, rising
    low_quantiles: tuple[float, ...]  # for each bin; 0 or less, so that the interval holds the prediction
    high_quantiles: tuple[float, ...]  # 0 or more

    def around(self, predictions: Floats, scale_inputs: Sequence[Floats]) -> Floats:
        """Return (n_cases, 3): each prediction and the ends of its interval. All arrays are (n_cases,)."""
        scales = self.scale.predict(predictions, scale_inputs)
        low = predictions + np.interp(predictions, self.levels, self.low_quantiles) * scales
        high = predictions + np.interp(predictions, self.levels, self.high_quantiles) * scales
        return np.column_stack([predictions, low, high])


def fit_interval(
    y: Floats, predictions: Floats, scale_inputs: Sequence[Floats], params: IntervalParams
) -> PredictionInterval:
    """Fit the interval on held-out predictions, whose errors must be like those of new cases.

    Parameters
    ----------
    y : (n_rows,)
        The standardised targets.
    predictions : (n_rows,)
        Their predictions by models that had not seen them: from other folds, or from earlier rows.
    scale_inputs : sequence of (n_rows,)
        Quantities of 0 or more with which the error may grow. `PredictionInterval.around` needs the same, in order.
    """
    scale = _fit_scale(y, predictions, scale_inputs, params)
    normalised_residuals = (y - predictions) / scale.predict(predictions, scale_inputs)
    overall_quantiles = _tail_quantiles(normalised_residuals, params)

    levels = []
    low_quantiles = []
    high_quantiles = []
    for rows in _level_bins(predictions, params):
        bin_weight = len(rows) / (len(rows) + params.prior_rows)
        bin_quantiles = _tail_quantiles(normalised_residuals[rows], params)
        low, high = bin_weight * bin_quantiles + (1 - bin_weight) * overall_quantiles
        levels.append(float(np.quantile(predictions[rows], 0.5, method="lower")))
        low_quantiles.append(min(float(low), 0.0))
        high_quantiles.append(max(float(high), 0.0))
    return PredictionInterval(scale, tuple(levels), tuple(low_quantiles), tuple(high_quantiles))


def _tail_quantiles(residuals: Floats, params: IntervalParams) -> Floats:
    """Return the two quantiles of `residuals` (n_rows,) that leave out equal tails."""
    tails = [(1 - params.coverage) / 2, (1 + params.coverage) / 2]
    return np.quantile(residuals, tails, method="weibull")


def _level_bins(predictions: Floats, params: IntervalParams) -> list[Ints]:
    """Split the rows into bins of about equal size, by rising `predictions` (n_rows,). Equal ones share a bin."""
    n_bins = min(max(len(predictions) // params.rows_per_bin, 1), params.max_bins)
    edges = np.quantile(predictions, np.arange(1, n_bins) / n_bins)
    bin_of_row = np.searchsorted(edges, predictions)
    return [np.flatnonzero(bin_of_row == level_bin) for level_bin in np.unique(bin_of_row)]


def _level_terms(predictions: Floats, target_range: tuple[float, float]) -> list[Floats]:
    """Return how far `predictions` (n_cases,) lie above the lowest target, and how far below the highest."""
    lowest, highest = target_range
    return [np.maximum(predictions - lowest, 0), np.maximum(highest - predictions, 0)]


def _fit_scale(y: Floats, predictions: Floats, inputs: Sequence[Floats], params: IntervalParams) -> ErrorScale:
    """Regress the absolute residuals by iteratively reweighted least squares. All arrays are (n_rows,)."""
    absolute_residuals = np.abs(y - predictions)
    mean_residual = absolute_residuals.mean()
    min_scale = max(params.min_relative_intercept * mean_residual, _MIN_SCALE)
    target_range = (float(y.min()), float(y.max()))

    ones = np.ones(len(y))
    design = np.column_stack([ones, *inputs, *_level_terms(predictions, target_range)])
    n_coefs = design.shape[1]
    prior_mean = np.zeros(n_coefs)
    prior_mean[0] = mean_residual
    prior = CoefPrior(prior_mean, np.full(n_coefs, params.penalty), is_nonnegative=np.ones(n_coefs, bool))

    excess_residuals = absolute_residuals - min_scale
    coef = fit_least_squares(design, excess_residuals, ones, prior)
    for _ in range(_N_REWEIGHTINGS):
        # The weights are those of a Poisson regression. Without them, the largest residuals would decide alone.
        weights = 1 / (min_scale + design @ coef)
        refitted_coef = fit_least_squares(design, excess_residuals, weights / weights.mean(), prior)
        coef = (coef + refitted_coef) / 2  # Full steps can oscillate.

    intercept, *input_slopes, rising_slope, falling_slope = coef.tolist()
    return ErrorScale(float(min_scale + intercept), tuple(input_slopes), (rising_slope, falling_slope), target_range)
