"""Learning from the errors of folds in time order, as rolling-origin evaluation of a forecast does.

Each model gets a `ForwardCorrection` from the folds before it, whose held-out rows are all among its training rows. So
a fold's corrected predictions are as honest as its plain ones, and the model of all rows learns from every fold.

- The trend is the recency-weighted mean of the earlier folds' biases, shrunk by the James–Stein rule. It stays 0
  unless the folds agree that their models fell behind in one direction.
- The interval's factor is the quantile of |error| / margin that gives the stated coverage, as in conformal prediction.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.dataset import Dataset
from tricover.features.kinds.date import DateEncoder
from tricover.learners.plus.learner import PlusLearner
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.methods.registry import methods_of
from tricover.models.forward_correction import ForwardCorrection, trend_steps
from tricover.models.model import Model
from tricover.prediction import Prediction
from tricover.studies.futures import is_of_known_group
from tricover.studies.study import Fold

# A fold counts this many times as much as the next. Early models have few rows, and early errors may be out of date.
RECENCY = 0.7
MIN_FOLDS = 3  # fewer show no trend, and cannot show that an interval is too wide
TREND_PENALTY = 3.0  # a trend needs a squared t statistic above this
MAX_LOG_ODDS_TREND = 1.0  # per period. One Newton step overshoots where a class is nearly absent.
MIN_SCORES = 20  # cases, of which one in ten should fall outside its interval
INTERVAL_FACTORS = (0.8, 10.0)  # the least and the greatest
_DECIMALS = 6  # the last bits of a sum differ between systems


class _ForwardErrors(NamedTuple):
    """One fold's errors. Each array is (cases,)."""

    horizons: Floats  # NaN where the time is not known
    residuals: Floats  # of the plain prediction: the target, or the second class's indicator, less its estimate
    hessians: Floats
    scores: Floats  # |error of the corrected prediction| / the plain interval's margin on that side
    is_of_known_group: Flags


def recency_weights(fold_numbers: Ints | Floats, n_folds: float) -> Floats:
    """Return how much each of these folds in time order (any shape) tells of the period after all `n_folds`."""
    return RECENCY ** (n_folds - 1.0 - fold_numbers)


def with_forward_corrections(dataset: Dataset, folds: Sequence[Fold]) -> list[Fold]:
    """Correct the time folds, which come in order, and the model of all rows, which comes last and holds out none."""
    (method,) = (method.name for method in methods_of(PlusLearner, dataset.task))
    time_attribute = _time_attribute(dataset)
    earlier_errors: list[_ForwardErrors] = []
    corrected_folds = []
    for fold in folds:
        correction = _fit_correction(dataset, fold.model, method, time_attribute, earlier_errors)
        corrected_fold = replace(fold, model=replace(fold.model, forward=correction))
        if len(fold.held_out):
            plain = fold.predictions[method]
            horizons = _horizons(dataset, fold, time_attribute)
            is_known = _is_of_known_group(dataset, fold)
            read_horizons = correction.horizons(dataset.values[fold.held_out])
            corrected = correction.apply(plain, read_horizons, is_known)
            if fold.model.limits is not None:
                corrected = fold.model.limits.clip(corrected)
            earlier_errors.append(_errors(dataset.truth[fold.held_out], plain, corrected, horizons, is_known))
            corrected_fold = replace(corrected_fold, predictions=fold.predictions | {method: corrected})
        corrected_folds.append(corrected_fold)
    return corrected_folds


def _time_attribute(dataset: Dataset) -> int | None:
    """Return the position of the time column's elapsed time or counter, if it is an attribute."""
    for encoder, span in dataset.schema.encoder_spans():
        if isinstance(encoder, DateEncoder) and encoder.orders_rows and encoder.parts != ("hour",):
            return int(span.stop) - 1
    return None


def _last_time(dataset: Dataset, model: Model, time_attribute: int) -> float:
    return float(np.fmax.reduce(dataset.values[model.training_rows, time_attribute]))


def _horizons(dataset: Dataset, fold: Fold, time_attribute: int | None) -> Floats:
    if time_attribute is None:
        return np.full(len(fold.held_out), np.nan)
    times: Floats = dataset.values[fold.held_out, time_attribute]
    return times - _last_time(dataset, fold.model, time_attribute)


def _is_of_known_group(dataset: Dataset, fold: Fold) -> Flags | None:
    if fold.model.group_attribute is None or dataset.groups is None:
        return None
    return is_of_known_group(dataset.groups, fold.held_out, fold.model.kept_rows)


def _errors(
    truth: Floats, plain: Prediction, corrected: Prediction, horizons: Floats, is_known: Flags | None
) -> _ForwardErrors:
    """Return the errors of one fold's predictions. The arrays are (cases,)."""
    if is_known is None:
        is_known = np.ones(len(truth), bool)
    if plain.proba is not None:
        proba = plain.proba[:, 1]
        return _ForwardErrors(horizons, (truth == 1) - proba, proba * (1 - proba), np.zeros(len(truth)), is_known)

    assert plain.mean is not None and plain.interval is not None and corrected.mean is not None
    errors = truth - corrected.mean[:, 0]
    lower_margins, upper_margins = np.abs(plain.interval - plain.mean).T
    margins = np.where(errors > 0, upper_margins, lower_margins)
    scores = np.where(errors == 0, 0.0, np.inf)
    np.divide(np.abs(errors), margins, out=scores, where=margins > 0)
    return _ForwardErrors(horizons, truth - plain.mean[:, 0], np.ones(len(truth)), scores, is_known)


def _fit_correction(
    dataset: Dataset, model: Model, method: str, time_attribute: int | None, errors: Sequence[_ForwardErrors]
) -> ForwardCorrection:
    """Return a model's correction, from the errors of the folds before it."""
    is_for_known_groups = True
    if errors:
        is_for_known_groups = bool(np.concatenate([fold.is_of_known_group for fold in errors]).mean() >= 0.5)
    factor = 1.0 if dataset.schema.classes else _interval_factor(errors, is_for_known_groups)
    correction = ForwardCorrection(method, None, 0.0, 1.0, 0.0, factor, is_for_known_groups)
    if time_attribute is None or time_attribute not in model.metric.number_indices:
        return correction

    correction = replace(
        correction, time_attribute=time_attribute, last_time=_last_time(dataset, model, time_attribute)
    )
    has_direction = dataset.schema.attributes[time_attribute].settings.monotone_toward is not None
    lengths = [np.fmax.reduce(fold.horizons) for fold in errors]
    lengths = [length for length in lengths if length > 0]
    if has_direction or len(dataset.schema.classes) > 2 or len(lengths) < MIN_FOLDS:
        return correction
    period = float(np.median(lengths))
    trend = _trend(errors, period)
    if dataset.schema.classes:
        trend = float(np.clip(trend, -MAX_LOG_ODDS_TREND, MAX_LOG_ODDS_TREND))
    return replace(correction, period=period, trend=trend)


def _trend(errors: Sequence[_ForwardErrors], period: float) -> float:
    """Return the shift per period that would have removed the folds' biases, as far as they agree on one."""
    slopes = []
    for fold in errors:
        steps = trend_steps(fold.horizons, period)
        information = float((fold.hessians * steps**2).sum())
        if information > 0:
            slopes.append(float((fold.residuals * steps).sum()) / information)
    if len(slopes) < MIN_FOLDS:
        return 0.0

    weights = recency_weights(np.arange(len(slopes)), len(slopes))
    mean = float(np.average(slopes, weights=weights))
    n_effective_folds = weights.sum() ** 2 / np.square(weights).sum()
    variance_of_mean = np.average(np.square(np.subtract(slopes, mean)), weights=weights) / (n_effective_folds - 1)
    if mean**2 <= TREND_PENALTY * variance_of_mean:
        return 0.0
    trend = mean * (1 - TREND_PENALTY * variance_of_mean / mean**2)
    return float(f"{trend:.{_DECIMALS}e}")


def _interval_factor(errors: Sequence[_ForwardErrors], is_for_known_groups: bool) -> float:
    """Return the factor on the margins with which the folds' intervals would have had their stated coverage."""
    scores_by_fold = [fold.scores[fold.is_of_known_group == is_for_known_groups] for fold in errors]
    fold_sizes = [len(scores) for scores in scores_by_fold]
    if sum(fold_sizes) < MIN_SCORES:
        return 1.0
    weights = recency_weights(np.repeat(np.arange(len(errors)), fold_sizes), len(errors))
    coverage = DEFAULT_PARAMS.interval.coverage
    factor = np.quantile(np.concatenate(scores_by_fold), coverage, weights=weights, method="inverted_cdf")
    least, greatest = INTERVAL_FACTORS
    if len(errors) < MIN_FOLDS:
        least = 1.0
    return round(float(np.clip(factor, least, greatest)), _DECIMALS)
