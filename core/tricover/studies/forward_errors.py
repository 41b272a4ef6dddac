"""Learning from the errors of folds in time order, as rolling-origin evaluation of a forecast does.

Each model gets a `ForwardCorrection` from the folds before it, whose held-out rows are all among its training rows. So
a fold's corrected predictions are as honest as its plain ones, and the model of all rows learns from every fold.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.features.dataset import Dataset
from tricover.features.kinds.date import DateEncoder
from tricover.features.kinds.number_or_code import NumberOrCodeEncoder
from tricover.learners.plus.learner import PlusLearner
from tricover.methods.registry import methods_of
from tricover.models.forward_correction import ForwardCases, ForwardCorrection
from tricover.models.model import Model
from tricover.prediction import Prediction
from tricover.studies.forward_fitting import TestedFold, fit_for_number, fit_for_two_classes, fit_interval_factor
from tricover.studies.futures import is_of_known_group
from tricover.studies.study import Fold


def with_forward_corrections(dataset: Dataset, folds: Sequence[Fold]) -> list[Fold]:
    """Correct the time folds, which come in order, and the model of all rows, which comes last and holds out none."""
    (method,) = (method.name for method in methods_of(PlusLearner, dataset.task))
    tested_folds: list[TestedFold] = []
    corrected_folds = []
    for fold in folds:
        correction = _correction(dataset, fold.model, method, tested_folds)
        corrected_fold = replace(fold, model=replace(fold.model, forward=correction))
        if len(fold.held_out):
            cases = _held_out_cases(dataset, fold, correction)
            corrected = correction.apply(fold.predictions[method], cases)
            if fold.model.limits is not None:
                corrected = fold.model.limits.clip(corrected)
            # Later models learn from a fold's horizons even if its own model read no time.
            cases = cases._replace(horizons=_horizons(dataset, fold))
            tested_folds.append(_tested_fold(dataset, fold, cases, fold.predictions[method], corrected))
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


def _horizons(dataset: Dataset, fold: Fold) -> Floats:
    time_attribute = _time_attribute(dataset)
    if time_attribute is None:
        return np.full(len(fold.held_out), np.nan)
    times: Floats = dataset.values[fold.held_out, time_attribute]
    return times - _last_time(dataset, fold.model, time_attribute)


def _held_out_cases(dataset: Dataset, fold: Fold, correction: ForwardCorrection) -> ForwardCases:
    model = fold.model
    is_known = None
    if model.group_attribute is not None and dataset.groups is not None:
        is_known = is_of_known_group(dataset.groups, fold.held_out, model.kept_rows)
    if model.recent is not None and len(model.recent.series_attributes):
        # Whole numbers that name a series are codes only as the fold's model reads them.
        code_encoders = [encoder for encoder in model.encoders if isinstance(encoder, NumberOrCodeEncoder)]
        dataset = dataset.with_encoders(code_encoders)
    return correction.cases(dataset.values[fold.held_out], model.recent, is_known)


def _tested_fold(
    dataset: Dataset, fold: Fold, cases: ForwardCases, plain: Prediction, corrected: Prediction
) -> TestedFold:
    truth = dataset.truth[fold.held_out]
    if plain.proba is not None:
        proba = plain.proba[:, 1]
        residuals = (truth == 1) - proba
        return TestedFold(cases, plain, residuals, proba * (1 - proba), residuals, np.zeros(len(truth)), 0.0)

    assert plain.mean is not None and plain.interval is not None and corrected.mean is not None
    errors = truth - corrected.mean[:, 0]
    lower_margins, upper_margins = np.abs(plain.interval - plain.mean).T
    margins = np.where(errors > 0, upper_margins, lower_margins)
    scores = np.where(errors == 0, 0.0, np.inf)
    np.divide(np.abs(errors), margins, out=scores, where=margins > 0)
    residuals = truth - plain.mean[:, 0]
    return TestedFold(cases, plain, residuals, np.ones(len(truth)), errors, scores, _interval_width(fold.model))


def _interval_width(model: Model) -> float:
    return 0.0 if model.recent is None else model.recent.interval_width


def _correction(dataset: Dataset, model: Model, method: str, folds: Sequence[TestedFold]) -> ForwardCorrection:
    """Return a model's correction, from the `folds` before it."""
    is_for_known_groups = True
    if folds:
        is_for_known_groups = bool(np.concatenate([fold.is_of_known_group for fold in folds]).mean() >= 0.5)
    correction = ForwardCorrection(method, None, 0.0, 1.0, 0.0, 1.0, is_for_known_groups)

    n_classes = len(dataset.schema.classes)
    time_attribute = _time_attribute(dataset)
    if time_attribute is not None and time_attribute in model.metric.number_indices:
        last_time = _last_time(dataset, model, time_attribute)
        correction = replace(correction, time_attribute=time_attribute, last_time=last_time)
        has_direction = dataset.schema.attributes[time_attribute].settings.monotone_toward is not None
        if n_classes == 2 and not has_direction:
            correction = fit_for_two_classes(correction, folds)
        if n_classes == 0 and not has_direction:
            is_never_negative = bool(dataset.truth[model.training_rows].min() >= 0)
            correction = fit_for_number(correction, folds, is_never_negative)
    if n_classes:
        return correction
    return replace(correction, interval_factor=fit_interval_factor(correction, folds, _interval_width(model)))
