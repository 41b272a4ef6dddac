"""Scoring a batch of cases: base scores and neighbour features go through the stacker, and then the link function."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.points import Points
from tricover.learners.plus.base_model import scores_by_output
from tricover.learners.plus.fitting import PlusModel
from tricover.learners.plus.neighbour_features import NeighbourFeatures, n_neighbours_for
from tricover.learners.plus.neighbours import NeighbourIndex, Neighbours


class Search(NamedTuple):
    points: Points  # the cases, under the learned metric
    neighbours: Neighbours


class ForwardPass(NamedTuple):
    """The estimates of some cases, with the steps on the way that `effects` needs."""

    X_binned: Ints  # (n_columns, n_cases)
    cell_scores: list[Floats]  # (n_cases,) for each of the model's cell effects
    search: Search | None  # None if the model has no learned distance
    base_scores: Floats  # (n_outputs, n_cases)
    neighbour_logits: Floats  # (n_outputs, n_cases)
    logits: Floats  # (n_outputs, n_cases)
    estimates: Floats  # (n_cases, n_classes) probabilities, or (n_cases, 3): a prediction and its interval


def search_neighbours(model: PlusModel, index: NeighbourIndex | None, X: Floats) -> Search | None:
    """Find the neighbours of `X` (n_cases, n_attributes). A model with no learned distance has none."""
    if model.learned_metric is None or index is None:
        return None
    points = model.learned_metric.transform(X)
    n_neighbours = n_neighbours_for(model.featurizer.vote_sizes)
    return Search(points, index.query(points, n_neighbours, model.featurizer.n_covers))


def forward_pass(model: PlusModel, index: NeighbourIndex | None, class_prior: Floats, X: Floats) -> ForwardPass:
    """Score `X` (n_cases, n_attributes). `class_prior` is (n_outputs,), and empty for a numeric target."""
    X_binned = model.ensemble.bins.transform(X)
    model_scores = model.ensemble.predict_scores(X_binned)
    cell_scores = [effect.predict_scores(X) for effect in model.cell_effects]
    for effect, scores in zip(model.cell_effects, cell_scores, strict=True):
        model_scores[effect.output] += scores
    base_scores = scores_by_output(model_scores, len(class_prior))

    search = search_neighbours(model, index, X)
    if search is None:
        neighbour_logits = 0 * base_scores
        features = NeighbourFeatures(np.empty((0, *base_scores.shape)), isolation=np.zeros(len(X)))
    else:
        features = model.featurizer.transform(search.neighbours, class_prior, model.params.neighbours)
        neighbour_logits = model.stacker.neighbour_logits(features)

    logits = model.stacker.logits(base_scores, neighbour_logits)
    if model.interval is None:
        estimates = model.target.to_proba(logits)
    else:
        scale_inputs = [features.target_dispersion, model.ensemble.unknown_effect_sizes(X_binned)]
        standardised = model.interval.around(logits[0], scale_inputs)
        estimates = model.target.to_original_units(standardised)
    return ForwardPass(X_binned, cell_scores, search, base_scores, neighbour_logits, logits, estimates)
