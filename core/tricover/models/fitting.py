"""Fitting a model: the encoders, the distance, cleaning, the learners, and the inner folds on which K is chosen.

Every step sees the training rows alone.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

import numpy as np

from tricover.arrays import Ints
from tricover.distance.metric import fit_metric
from tricover.features.dataset import Dataset
from tricover.learners.learner import Learner
from tricover.learners.plus.learner import PlusLearner
from tricover.learners.plus.relevance import irrelevant, relevance
from tricover.methods.registry import learners_named, methods_of
from tricover.models.cleaning import clean
from tricover.models.date_selection import select_date_parts
from tricover.models.limits import TargetLimits, infer_limits
from tricover.models.model import InnerFold, Model, Plan
from tricover.models.overlap import accompanying_rows, fit_overlap
from tricover.models.period_markers import period_markers, without_uninformative_markers
from tricover.models.predictor import Predictor, training_set_of
from tricover.models.recent_errors import MAX_AGE, RecentErrors, find_series_attributes, fit_recent_errors, row_ages
from tricover.models.unseen_levels import new_level_rates
from tricover.prediction import Prediction
from tricover.progress import part
from tricover.settings.study import CURVE_K, Settings
from tricover.table.hashing import Hashes, random_row_keys, stratified_folds

N_INNER_FOLDS = 3
# K is chosen on a sample of the training rows, which bounds the time on large tables.
MAX_CASES_FOR_K = 5000
# Each inner fold costs a fit, so they test only enough cases to hold so many outside the largest class, and at least
# the minimum. On the business sets, testing all rows would lower the loss of `ctk` by 0.6%.
MINORITY_CASES_FOR_K = 100
MIN_CASES_FOR_K = 1200


def fit_model(dataset: Dataset, rows: Ints, plan: Plan, settings: Settings) -> Predictor:
    """Fit a model on these rows of the table. The predictor's `model` is what a study keeps."""
    encoders = dataset.fit_encoders(rows)
    dataset = dataset.with_encoders(encoders)
    base = replace(_fit_distance(dataset, rows, settings), encoders=encoders, limits=_target_limits(dataset, rows))
    base = replace(base, new_level_rates=new_level_rates(dataset, rows))
    learners = learners_named(plan.learners)
    with part(0.75):
        predictor = _fit_learners(dataset, base, learners, settings)
    inner_folds: list[InnerFold] = []
    if plan.chooses_k and len(rows) > 1:
        with part(0.25):
            inner_folds = _inner_folds(predictor, base, learners, settings)
    with part(0.0):
        overlap = fit_overlap(dataset, base.training_rows, settings)
    predictor.model = replace(predictor.model, inner_folds=tuple(inner_folds), far_distance=predictor.far_distance)
    predictor.model = replace(predictor.model, overlap=overlap)
    return predictor


def measure_recent_errors(predictor: Predictor) -> RecentErrors | None:
    """Return how `knn-plus` misses its latest training rows, or None if it has no numeric target or no time."""
    dataset = predictor.dataset
    if dataset.times is None or dataset.schema.classes:
        return None
    training = predictor.training
    times = np.nan_to_num(dataset.times[predictor.model.kept_rows], nan=-np.inf)
    categories = [
        position
        for position, attribute in enumerate(training.attributes)
        if not attribute.is_number and attribute.derived_from is None and attribute.weight > 0
    ]
    categories.sort(key=lambda position: training.attributes[position].name)  # the columns' order settles no tie
    series_attributes = find_series_attributes(training.X, times, categories, predictor.model.group_attribute)

    ages = row_ages(times)
    is_recent = ages <= MAX_AGE
    (method,) = methods_of(PlusLearner, dataset.task)
    X = training.X[is_recent]
    y = training.y[is_recent].astype(np.float64)
    prediction = predictor.predict(X, method, k=1)
    return fit_recent_errors(X, y, ages[is_recent], prediction, series_attributes)


def _target_limits(dataset: Dataset, rows: Ints) -> TargetLimits | None:
    if dataset.task == "classify":
        return None
    times = None if dataset.times is None else dataset.times[rows]
    return infer_limits(dataset.truth[rows], times)


def _fit_distance(dataset: Dataset, rows: Ints, settings: Settings) -> Model:
    """Return a model that has its distance, but no learner yet."""
    rows, class_ranks = dataset.in_training_order(rows)
    attributes = select_date_parts(dataset, rows, class_ranks)
    if dataset.is_selected_by_model:
        markers = period_markers(dataset, np.concatenate([rows, accompanying_rows(dataset, rows)]))
        attributes = without_uninformative_markers(dataset, attributes, markers, rows, class_ranks)
    X = dataset.values.take(rows, axis=0)
    labels = dataset.discrete_target(rows, class_ranks)
    metric = fit_metric(attributes, X, labels, settings.norm)
    model = Model(rows, class_ranks, dataset.prior(rows), metric, group_attribute=dataset.group_attribute)
    if not settings.drop_irrelevant:
        return model

    with part(0.1):
        is_irrelevant = irrelevant(relevance(training_set_of(dataset, model).numbered_by_size()))
    for position in np.flatnonzero(is_irrelevant).tolist():
        if attributes[position].settings.weight == "auto":  # a weight that the user set stays
            attributes[position] = attributes[position].left_out()
    return replace(model, metric=fit_metric(attributes, X, labels, settings.norm))


def _fit_learners(dataset: Dataset, base: Model, learners: Sequence[type[Learner]], settings: Settings) -> Predictor:
    """Clean the rows of `base`, and fit the learners on those that are kept."""
    predictor = Predictor(dataset, replace(base, states={}, new_group_states={}), settings)
    if settings.cleaning.is_on:
        with part(0.3):
            cleaned = clean(predictor.training.points, predictor.training.labels, base.class_ranks, settings.cleaning)
        predictor = Predictor(dataset, replace(predictor.model, cleaned=cleaned), settings)
    total_effort = sum(learner.effort for learner in learners)
    for learner in learners:
        with part(learner.effort / total_effort):
            predictor.fit(learner)
    return predictor


def _methods_with_k(learner: type[Learner], dataset: Dataset) -> list[str]:
    return [method.name for method in methods_of(learner, dataset.task) if method.uses_k]


def _inner_folds(
    predictor: Predictor, base: Model, learners: Sequence[type[Learner]], settings: Settings
) -> list[InnerFold]:
    """Use leave-one-out where a learner offers it and the rows are independent, and else cross-validation.

    Two shortcuts can mislead the choice of K, though never the held-out loss. The inner folds share the model's
    encoders and distance, which have seen all its training rows. And periods of time are dealt out in turn, so an inner
    fold may learn from later rows.
    """
    dataset = predictor.dataset
    rows = base.training_rows
    random_keys = random_row_keys(dataset.hashes[rows], np.arange(len(rows)))
    groups = dataset.groups_among(rows)
    # Cleaning has seen the row that is left out, and the rest of its group would give its label away.
    can_leave_one_out = groups is None and predictor.model.cleaned is None

    inner_folds = []
    to_refit = []
    for learner in learners:
        if not _methods_with_k(learner, dataset):
            continue
        with part(0.1):
            fold = _leave_one_out(predictor, learner, random_keys) if can_leave_one_out else None
        if fold is None:
            to_refit.append(learner)
        else:
            inner_folds.append(fold)
    if not to_refit:
        return inner_folds

    if groups is None:
        fold_of_row = stratified_folds(random_keys, base.class_ranks[dataset.labels[rows]], N_INNER_FOLDS)
    else:
        fold_of_row = groups % N_INNER_FOLDS
    return inner_folds + _cross_validate(dataset, base, to_refit, settings, fold_of_row, random_keys)


def _n_inner_fold_cases(dataset: Dataset, model: Model) -> int:
    """Return how many cases the inner folds test. Related rows and numeric targets tell less each, and get the most."""
    if dataset.task == "regress" or dataset.groups is not None or dataset.times is not None:
        return MAX_CASES_FOR_K
    minority_share = max(1 - float(model.prior.max()), MINORITY_CASES_FOR_K / MAX_CASES_FOR_K)
    return max(round(MINORITY_CASES_FOR_K / minority_share), MIN_CASES_FOR_K)


def _leave_one_out(predictor: Predictor, learner: type[Learner], random_keys: Hashes) -> InnerFold | None:
    sample = np.sort(np.argsort(random_keys)[:MAX_CASES_FOR_K])
    methods = _methods_with_k(learner, predictor.dataset)
    max_k = min(CURVE_K, len(random_keys) - 1)
    predictions = predictor.fitted(learner).predict_leaving_out(sample, methods, max_k)
    if predictions is None:
        return None
    return _inner_fold(predictor, predictor.model.training_rows[sample], predictions)


def _cross_validate(
    dataset: Dataset,
    base: Model,
    learners: Sequence[type[Learner]],
    settings: Settings,
    fold_of_row: Ints,
    random_keys: Hashes,
) -> list[InnerFold]:
    """Refit the learners without each inner fold. Both arrays are (training rows,). A large table needs fewer folds."""
    rows = base.training_rows
    n_cases = _n_inner_fold_cases(dataset, base)
    n_folds_needed = ceil(N_INNER_FOLDS * n_cases / len(rows))
    n_folds = min(int(fold_of_row.max()) + 1, n_folds_needed)
    inner_folds = []
    for fold in range(n_folds):
        is_held_out = fold_of_row == fold
        sample = np.argsort(random_keys[is_held_out])[:n_cases]
        held_out = rows[is_held_out][sample]
        with part(0.8 / n_folds):
            predictor = _fit_learners(dataset, replace(base, training_rows=rows[~is_held_out]), learners, settings)
            X = predictor.dataset.values[held_out]
            predictions: dict[str, Prediction] = {}
            for learner in learners:
                predictions |= predictor.fitted(learner).predict_methods(X, _methods_with_k(learner, dataset), CURVE_K)
        inner_folds.append(_inner_fold(predictor, held_out, predictions))
    return inner_folds


def _inner_fold(predictor: Predictor, rows: Ints, predictions: dict[str, Prediction]) -> InnerFold:
    # No method that uses K reads the margins, and they would be most of an inner fold's size.
    slim = {
        method: predictor.with_class_balance(replace(prediction, margins=None))
        for method, prediction in predictions.items()
    }
    return InnerFold(predictor.dataset.truth[rows], slim, rows)
