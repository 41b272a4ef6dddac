"""Fitting `ctk-plus` and `knn-plus`, stage by stage. Nothing here depends on the losses of the decisions.

The stacker must learn from inputs like those of a new case. So a row's base score comes from the models that were
fitted without its inner fold, and its neighbours and covers come from the other folds.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.learners.plus.base_model import OneVsRestEnsemble, scores_by_output
from tricover.learners.plus.cell_effects import CellEffect, fit_cell_effects
from tricover.learners.plus.cross_fitting import CrossFitResult, cross_fit
from tricover.learners.plus.intervals import PredictionInterval, fit_interval
from tricover.learners.plus.metric import LearnedMetric, fit_learned_metric
from tricover.learners.plus.neighbour_features import (
    NeighbourFeaturizer,
    fit_epsilon,
    make_featurizer,
    n_neighbours_for,
)
from tricover.learners.plus.neighbours import NeighbourIndex, Neighbours, concatenate_neighbours
from tricover.learners.plus.params import DEFAULT_PARAMS, EffectParams, PlusParams
from tricover.learners.plus.sampling import sample_for_stacker
from tricover.learners.plus.stacking import Stacker, centre_over_classes, constant_stacker, fit_stacker
from tricover.learners.plus.target import TargetTransform, class_prior_of, fit_target_transform
from tricover.learners.training_set import TrainingSet
from tricover.progress import advance, part
from tricover.records import record

# The parts of the progress bar that the two slow stages take.
_BASE_MODEL_PROGRESS = 0.7
_SEARCH_PROGRESS = 0.3


@record("plus-model", "target panel space recipe combiner interval reliance params cell_effects")
@dataclass(frozen=True, eq=False)
class PlusModel:
    """A fitted model, as plain data. `PlusPredictor` joins it with its training rows to score cases."""

    target: TargetTransform
    ensemble: OneVsRestEnsemble
    learned_metric: LearnedMetric | None  # None if no attribute is useful, or only those that have a direction
    featurizer: NeighbourFeaturizer
    stacker: Stacker
    interval: PredictionInterval | None  # None for classes
    reliance: Floats  # (n_attributes,) sums to 1, or is all 0. At 0, changing the attribute changes no estimate.
    params: PlusParams
    cell_effects: tuple[CellEffect, ...] = ()  # They add to the ensemble's scores.


def fit_plus(training: TrainingSet, params: PlusParams = DEFAULT_PARAMS) -> PlusModel:
    """Fit the whole model. This counts as the whole current `progress.part`."""
    target = fit_target_transform(training, params.target)
    training = target.transform(training)
    with part(_BASE_MODEL_PROGRESS):
        base_fit = cross_fit(training, params)
        cell_effects, base_fit = fit_cell_effects(training, base_fit, params.cells)
    return replace(_model_around(base_fit, training, target, params), cell_effects=cell_effects)


def _model_around(
    base_fit: CrossFitResult, training: TrainingSet, target: TargetTransform, params: PlusParams
) -> PlusModel:
    """Add the stages that follow the base models, as far as the data allow."""
    learned_metric = None
    if base_fit.folds.any() and training.n_classes != 1:
        learned_metric = fit_learned_metric(training, base_fit, params.metric)
    if learned_metric is None and base_fit.effect_sizes.any():
        return _model_without_neighbours(training, target, base_fit, params)
    if learned_metric is None:
        return _constant_model(training, target, base_fit.ensemble, params)
    return _stacked_model(training, target, base_fit, learned_metric, params)


def _constant_model(
    training: TrainingSet, target: TargetTransform, ensemble: OneVsRestEnsemble, params: PlusParams
) -> PlusModel:
    """Return the model that gives every case the class prior, or the mean."""
    if training.n_classes:
        stacker = constant_stacker(np.log(class_prior_of(training)))
        interval = None
    else:
        stacker = constant_stacker(np.zeros(1))
        interval = fit_interval(training.y.astype(float), np.zeros(len(training.y)), [], params.interval)
    featurizer = make_featurizer(params.neighbours, epsilon=1.0)
    reliance = np.zeros(len(training.attributes))
    return PlusModel(target, ensemble, None, featurizer, stacker, interval, reliance, params)


def _model_without_neighbours(
    training: TrainingSet, target: TargetTransform, base_fit: CrossFitResult, params: PlusParams
) -> PlusModel:
    """Return the model in which the base models decide alone, since every useful attribute has a direction."""
    n_outputs = max(training.n_classes, 1)
    stacker = replace(constant_stacker(np.zeros(n_outputs)), base_coef=1.0)  # The blend has calibrated the scores.
    interval = None
    if not training.n_classes:
        predictions = base_fit.out_of_fold_scores[0]
        y = training.y[base_fit.sample.rows].astype(np.float64)
        interval = fit_interval(y, predictions, [], params.interval)
    featurizer = make_featurizer(params.neighbours, epsilon=1.0)
    reliance = normalize(base_fit.effect_sizes)
    return PlusModel(target, base_fit.ensemble, None, featurizer, stacker, interval, reliance, params)


def _stacked_model(
    training: TrainingSet,
    target: TargetTransform,
    base_fit: CrossFitResult,
    learned_metric: LearnedMetric,
    params: PlusParams,
) -> PlusModel:
    """Fit the stacker and the interval on a sample of out-of-fold rows."""
    base_scores = scores_by_output(base_fit.out_of_fold_scores, training.n_classes)
    sample = sample_for_stacker(training, base_fit.sample, base_fit.folds, base_scores, params)
    base_scores = base_scores[:, sample.rows]
    rows = base_fit.sample.rows[sample.rows]
    y = training.y[rows].astype(np.float64)

    with part(_SEARCH_PROGRESS):
        neighbours = _out_of_fold_neighbours(training, base_fit, learned_metric, rows, params)
    featurizer = make_featurizer(params.neighbours, fit_epsilon(neighbours.distances, params.neighbours))
    features = featurizer.transform(neighbours, class_prior_of(training), params.neighbours)

    stacker = fit_stacker(base_scores, features, y, sample.weights / base_fit.design_effect, params)
    neighbour_logits = stacker.neighbour_logits(features)

    interval = None
    if not training.n_classes:
        predictions = stacker.logits(base_scores, neighbour_logits)[0]
        unknown_sizes = base_fit.ensemble.unknown_effect_sizes(base_fit.ensemble.bins.transform(training.X[rows]))
        interval = fit_interval(y, predictions, [features.target_dispersion, unknown_sizes], params.interval)

    unexplained_logits = stacker.unexplained_logits(base_scores, neighbour_logits)
    reliance = _reliance(base_fit.effect_sizes, learned_metric, stacker, unexplained_logits, params.effects)
    return PlusModel(target, base_fit.ensemble, learned_metric, featurizer, stacker, interval, reliance, params)


def _out_of_fold_neighbours(
    training: TrainingSet, base_fit: CrossFitResult, learned_metric: LearnedMetric, rows: Ints, params: PlusParams
) -> Neighbours:
    """Search the other folds for the neighbours of `rows` (n_rows,), which are in the order of their folds."""
    attributes = [training.attributes[column] for column in learned_metric.columns]
    has_learned_tables = any(attribute.settings.table == "learned" for attribute in attributes)
    n_neighbours = n_neighbours_for(params.neighbours.vote_sizes)
    points = learned_metric.transform(training.X)
    row_folds = base_fit.folds[rows]

    batches = []
    for fold in np.unique(row_folds):
        held_out_rows = rows[row_folds == fold]
        other_rows = np.flatnonzero(base_fit.folds != fold)
        if has_learned_tables:
            # A table that had seen this fold's targets would leak them.
            fold_metric = fit_learned_metric(training, base_fit, params.metric, other_rows) or learned_metric
            points = fold_metric.transform(training.X)
        index = NeighbourIndex(points[other_rows], training.y[other_rows], training.n_classes > 0)
        batches.append(index.query(points[held_out_rows], n_neighbours, params.neighbours.n_covers))
        advance(len(held_out_rows) / len(rows))
    return concatenate_neighbours(batches)


def _reliance(
    effect_sizes: Floats,
    learned_metric: LearnedMetric,
    stacker: Stacker,
    unexplained_logits: Floats,
    params: EffectParams,
) -> Floats:
    """Return each attribute's share (n_attributes,) of the size of the two kinds of effect that `effects` adds up.

        reliance_j ∝ base_weight × effect size_j + unexplained_size × attribute j's share of the distance
        base_weight = max(base_coef + projection_coef, min_base_reliance × base_coef)

    `effect_sizes` (n_attributes,) are the base models'. unexplained_size is the root mean square, over the rows, of the
    norm of the stacker's `unexplained_logits` (n_outputs, n_rows), centred over the classes.
    """
    base_weight = max(stacker.base_coef + stacker.projection_coef, stacker.base_coef * params.min_base_reliance)
    reliance = effect_sizes * base_weight

    unexplained_size = np.sqrt(np.square(centre_over_classes(unexplained_logits)).sum(axis=0).mean())
    # The floor gives every attribute in the distance some reliance, since it can change an estimate.
    reliance[learned_metric.columns] += unexplained_size * np.maximum(learned_metric.importances, 1e-9)
    return normalize(reliance)
