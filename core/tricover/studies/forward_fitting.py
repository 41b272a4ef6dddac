"""Estimating the terms of a `ForwardCorrection` from the errors of earlier folds, of which the latest count most.

- The residual weight is the least-squares coefficient of the folds' errors on their series' recent residuals.
- The trend is the mean of the biases that then remain, shrunk by the James–Stein rule. It stays 0 unless the folds
  agree that their models fell behind in one direction.
- The variance slope is that of the squared errors on the horizon, within the folds.
- The interval's factor is the quantile of |error| / margin that gives the stated coverage, as in conformal prediction.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.models.forward_correction import ForwardCases, ForwardCorrection
from tricover.models.recent_errors import rounded
from tricover.prediction import Prediction

# A fold counts this many times as much as the next. Early models have few rows, and early errors may be out of date.
RECENCY = 0.7
MIN_FOLDS = 3  # fewer show no trend, and cannot show that an interval is too wide
PRIOR_RESIDUAL_WEIGHT = 0.5  # until some fold has tested it
COLLINEARITY_TOLERANCE = 1e-9  # regressors that are more alike than this count as one
TREND_PENALTY = 3.0  # a trend needs a squared t statistic above this
MAX_LOG_ODDS_TREND = 1.0  # per period. One Newton step overshoots where a class is nearly absent.
MAX_GROWTH_RATE = 0.35  # per period. A steeper fall would turn predictions negative, and so reverse their order.
MIN_VARIANCE_RATIO = 0.2  # the least share of a whole period's squared error that the very next case can get
MIN_HORIZON_VARIANCE = 1e-6  # with less, each fold held out a single time, and shows no slope
MIN_SCORES = 20  # cases, of which one in ten should fall outside its interval
INTERVAL_FACTORS = (0.5, 10.0)  # the least and the greatest


class TestedFold(NamedTuple):
    """What one fold shows of forecasts. Each array is (cases,)."""

    cases: ForwardCases
    plain: Prediction  # before the correction
    residuals: Floats  # of the plain prediction: the target, or the second class's indicator, less its estimate
    hessians: Floats
    errors: Floats  # the same of the corrected number
    conformity_scores: Floats  # |error| / the plain interval's margin on that side
    interval_width: float  # as in `RecentErrors`

    @property
    def is_of_known_group(self) -> Flags:
        if self.cases.is_of_known_group is None:
            return np.ones(len(self.residuals), bool)
        return self.cases.is_of_known_group


def recency_weights(fold_numbers: Ints | Floats, n_folds: float) -> Floats:
    """Return how much each of these folds in time order (any shape) tells of the period after all `n_folds`."""
    return RECENCY ** (n_folds - 1.0 - fold_numbers)


def fit_for_two_classes(correction: ForwardCorrection, folds: Sequence[TestedFold]) -> ForwardCorrection:
    """Return the correction with a trend in the log-odds."""
    period = _usual_period(folds)
    if period is None:
        return correction
    correction = replace(correction, period=period)
    trend = np.clip(_trend(folds, correction), -MAX_LOG_ODDS_TREND, MAX_LOG_ODDS_TREND)
    return replace(correction, trend=float(trend))


def fit_for_number(
    correction: ForwardCorrection, folds: Sequence[TestedFold], is_never_negative: bool
) -> ForwardCorrection:
    """Return the correction with a residual weight, a trend and a variance slope."""
    period = _usual_period(folds)
    if period is None:
        return replace(correction, residual_weight=_residual_weight(folds))
    correction = replace(correction, period=period, is_growth_rate=is_never_negative)
    correction = replace(correction, residual_weight=_residual_weight(folds, correction))
    trend = _trend(folds, correction)
    if correction.is_growth_rate:
        trend = float(np.clip(trend, -MAX_GROWTH_RATE, MAX_GROWTH_RATE))
    return _with_variance_slope(replace(correction, trend=trend), folds)


def _usual_period(folds: Sequence[TestedFold]) -> float | None:
    """Return the median of how far the folds looked ahead, or None if too few did."""
    lengths = [np.fmax.reduce(fold.cases.horizons) for fold in folds]
    lengths = [length for length in lengths if length > 0]
    if len(lengths) < MIN_FOLDS:
        return None
    return float(np.median(lengths))


def _residual_weight(folds: Sequence[TestedFold], correction: ForwardCorrection | None = None) -> float:
    """Return the share of a series' recent residual that lasted into the next period, from 0 to 1.

    With a `correction`, its trend is a second regressor, so that growth is not put down to the residuals.
    """
    gram, moments = _normal_equations(folds, correction)
    is_finite = np.isfinite(gram).all() and np.isfinite(moments).all()
    if gram[0, 0] == 0 or not is_finite:
        return PRIOR_RESIDUAL_WEIGHT

    # The regressors are standardised, so that the result does not depend on the target's unit.
    sums_of_squares = gram.diagonal()
    scales = np.sqrt(np.where(sums_of_squares > 0, sums_of_squares, 1.0))
    scaled_gram = gram / np.outer(scales, scales)
    scaled_coef, *_ = np.linalg.lstsq(scaled_gram, moments / scales, rcond=COLLINEARITY_TOLERANCE)
    residual_weight = scaled_coef[0] / scales[0]
    return rounded(float(np.clip(residual_weight, 0, 1)))


def _normal_equations(folds: Sequence[TestedFold], correction: ForwardCorrection | None) -> tuple[Floats, Floats]:
    """Return XᵀX (2, 2) and Xᵀy (2,) for regressing the residuals on the recent residual and the trend."""
    gram = np.zeros((2, 2))
    moments = np.zeros(2)
    fold_weights = recency_weights(np.arange(len(folds)), len(folds))
    for fold, weight in zip(folds, fold_weights, strict=True):
        n_cases = len(fold.residuals)
        design = np.zeros((2, n_cases))
        design[0] = fold.cases.recent_residuals
        if correction is not None:
            design[1] = correction.shifts_per_trend(fold.plain, fold.cases.horizons)
        gram += weight * design @ design.T / n_cases
        moments += weight * design @ fold.residuals / n_cases
    return gram, moments


def _trend(folds: Sequence[TestedFold], correction: ForwardCorrection) -> float:
    """Return the trend that would have removed the biases which `correction` leaves, as far as the folds agree."""
    slopes = []
    for fold in folds:
        residuals = fold.residuals - correction.shifts(fold.plain, fold.cases)
        regressor = correction.shifts_per_trend(fold.plain, fold.cases.horizons)
        information = float((fold.hessians * regressor**2).sum())
        if 0 < information < np.inf:
            slopes.append(float((residuals * regressor).sum()) / information)
    if len(slopes) < MIN_FOLDS:
        return 0.0

    weights = recency_weights(np.arange(len(slopes)), len(slopes))
    mean = float(np.average(slopes, weights=weights))
    n_effective_folds = weights.sum() ** 2 / np.square(weights).sum()
    variance_of_mean = np.average(np.square(np.subtract(slopes, mean)), weights=weights) / (n_effective_folds - 1)
    if mean**2 <= TREND_PENALTY * variance_of_mean:
        return 0.0
    return rounded(mean * (1 - TREND_PENALTY * variance_of_mean / mean**2))


def _with_variance_slope(correction: ForwardCorrection, folds: Sequence[TestedFold]) -> ForwardCorrection:
    """Regress each fold's squared errors, as shares of their mean, on the periods ahead. Every fold counts alike."""
    mean_horizons = []
    covariance = 0.0
    variance = 0.0
    for fold in folds:
        is_tested = (fold.cases.horizons > 0) & (fold.is_of_known_group == correction.is_for_known_groups)
        squared_errors = np.square(fold.errors[is_tested])
        if not 0 < squared_errors.sum() < np.inf:
            continue
        periods_ahead = correction.periods_ahead(fold.cases.horizons[is_tested])
        deviations = periods_ahead - periods_ahead.mean()
        covariance += float(deviations @ squared_errors / squared_errors.sum())
        variance += float(np.square(deviations).mean())
        mean_horizons.append(periods_ahead.mean())
    if variance < MIN_HORIZON_VARIANCE:
        return correction

    weights = recency_weights(np.arange(len(mean_horizons)), len(mean_horizons))
    tested_periods_ahead = rounded(float(np.average(mean_horizons, weights=weights)))
    slope = np.clip(covariance / variance, 0, (1 - MIN_VARIANCE_RATIO) / tested_periods_ahead)
    return replace(correction, variance_slope=rounded(float(slope)), tested_periods_ahead=tested_periods_ahead)


def fit_interval_factor(correction: ForwardCorrection, folds: Sequence[TestedFold], interval_width: float) -> float:
    """Return the factor on the margins with which the folds' intervals would have had their stated coverage.

    A model's own `interval_width` is partly news and partly noise, so a change in it since a fold counts by its square
    root. Otherwise a model that has already widened its intervals after a rough period would have them widened twice.
    """
    scores_by_fold = []
    for fold in folds:
        scores = fold.conformity_scores / np.sqrt(correction.variance_ratios(fold.cases.horizons))
        scores = scores[fold.is_of_known_group == correction.is_for_known_groups]
        if fold.interval_width > 0 and interval_width > 0:
            scores = scores * np.sqrt(fold.interval_width / interval_width)
        scores_by_fold.append(scores)
    fold_sizes = [len(scores) for scores in scores_by_fold]
    if sum(fold_sizes) < MIN_SCORES:
        return 1.0
    weights = recency_weights(np.repeat(np.arange(len(folds)), fold_sizes), len(folds))
    coverage = DEFAULT_PARAMS.interval.coverage
    factor = np.quantile(np.concatenate(scores_by_fold), coverage, weights=weights, method="inverted_cdf")
    least, greatest = INTERVAL_FACTORS
    if len(folds) < MIN_FOLDS:
        least = 1.0
    return rounded(float(np.clip(factor, least, greatest)))
