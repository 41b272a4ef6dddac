"""Fitting `ctk-plus` and `knn-plus`. Nothing here depends on the losses."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.learners.plus.combiner import Combiner, contrasted, fit_combiner
from tricover.learners.plus.evidence import Neighbourhood, Neighbours, Recipe, Surroundings, blur_of, gather
from tricover.learners.plus.folds import strata_of, weighted_sample
from tricover.learners.plus.learners.panel import Learned, Panel, learn
from tricover.learners.plus.learners.regression import softmax
from tricover.learners.plus.params import DEFAULT_PARAMS, PlusParams
from tricover.learners.plus.space import Space, fit_space
from tricover.learners.plus.target import PredictionInterval, Target, by_output, fit_interval, fit_target, priors_of
from tricover.learners.training_set import TrainingSet
from tricover.progress import advance, part
from tricover.records import record

CALIBRATION_ROWS = 2500  # that the combiner learns from
CALIBRATION_CELLS = 160_000  # rows × classes


@record("plus-model", "target panel space recipe combiner interval reliance params")
@dataclass(frozen=True, eq=False)
class PlusModel:
    target: Target
    panel: Panel
    space: Space | None  # None if no attribute tells anything
    recipe: Recipe
    combiner: Combiner
    interval: PredictionInterval | None  # for a number
    reliance: Floats  # (attributes,) shares that sum to 1, or all 0. At 0, changing the attribute changes nothing.
    params: PlusParams = DEFAULT_PARAMS


def fit_plus(training: TrainingSet, params: PlusParams = DEFAULT_PARAMS) -> PlusModel:
    """This counts as the whole current `progress.part`."""
    target = fit_target(training)
    training = target.prepared(training)
    with part(0.7):
        learned = learn(training, params)
    space = fit_space(training, learned) if learned.folds.any() and training.n_classes != 1 else None
    if space is None:
        return _knowing_nothing(training, target, learned.panel, params)

    scores = by_output(learned.held_out, training.n_classes)
    chosen, weights = _calibration_sample(training, learned, scores)
    rows, scores = learned.rows[chosen], scores[:, chosen]
    with part(0.3):
        recipe, evidence = _held_out_evidence(training, learned, space, rows)
    truth = training.y[rows].astype(np.float64)
    combiner = fit_combiner(scores, evidence, truth, weights / learned.repeats)
    pushes = combiner.pushes(evidence)
    interval = None
    if not training.n_classes:
        interval = fit_interval(truth - combiner.totals(scores, pushes)[0], evidence.isolation)
    # Reliance is the size of the effects that `PlusPredictor.effects` gives: the learners', and the neighbours' own.
    surprise = np.sqrt(np.square(contrasted(combiner.surprises(scores, pushes))).sum(axis=0).mean())
    reliance = learned.sizes * max(combiner.trust + combiner.echo, combiner.trust / 2)
    reliance[space.columns] += surprise * np.maximum(space.shares, 1e-9)
    return PlusModel(target, learned.panel, space, recipe, combiner, interval, normalize(reliance), params)


def _knowing_nothing(training: TrainingSet, target: Target, panel: Panel, params: PlusParams) -> PlusModel:
    """Every case gets the classes' shares, or the mean."""
    biases = np.log(priors_of(training)) if training.n_classes else np.zeros(1)
    combiner = Combiner(0.0, np.empty(0), 0 * biases, biases, 0.0, 0 * biases)
    interval = None if training.n_classes else fit_interval(training.y.astype(float), np.zeros(len(training.y)))
    return PlusModel(target, panel, None, Recipe(), combiner, interval, np.zeros(len(training.attributes)), params)


def _calibration_sample(training: TrainingSet, learned: Learned, scores: Floats) -> tuple[Ints, Floats]:
    """Positions among `learned.rows`, by fold, and their weights. Rare classes and hard rows are drawn more often."""
    most = min(CALIBRATION_ROWS, CALIBRATION_CELLS // len(scores))
    folds = learned.folds[learned.rows]
    # Each fold costs a search index, so take no more than enough. But groups, such as months, may differ by fold.
    enough = np.cumsum(np.bincount(folds)).searchsorted(most) if training.groups is None else folds.max()
    pool = np.argsort(folds, kind="stable")[: np.count_nonzero(folds <= enough)]
    strata = strata_of(training)[learned.rows[pool]]
    misses: Floats = np.ones(len(pool))
    if training.n_classes:
        misses = 1.001 - softmax(scores[:, pool])[strata, np.arange(len(pool))].round(3)
    urges = normalize(1 / np.bincount(strata)[strata]) + normalize(misses)
    chosen, weights = weighted_sample(urges, most)
    weights = weights * learned.weights[pool[chosen]]
    # Scaled so that the sample counts for as much as it tells, not for as many rows as it stands for.
    squares = np.square(misses[chosen])
    return pool[chosen], weights * (weights @ squares) / (np.square(weights) @ squares)


def _held_out_evidence(
    training: TrainingSet, learned: Learned, space: Space, rows: Ints
) -> tuple[Recipe, Surroundings]:
    """Evidence on `rows`, which are in the order of their folds, from the rows and covers of the other folds."""
    learns_tables = any(training.attributes[column].settings.table == "learned" for column in space.columns)
    recipe, points, found = Recipe(), space.transform(training.X), []
    for fold in np.unique(learned.folds[rows]):
        rest, own = np.flatnonzero(learned.folds != fold), rows[learned.folds[rows] == fold]
        if learns_tables:
            points = (fit_space(training, learned, rest) or space).transform(training.X)
        others = Neighbourhood(points[rest], training.y[rest], training.n_classes > 0)
        found.append(others.around(points[own], recipe))
        advance(len(own) / len(rows))
    joined = Neighbours(*(_stacked(arrays) for arrays in zip(*found, strict=True)))
    recipe = replace(recipe, blur=blur_of(joined.distances))
    return recipe, gather(joined, recipe, priors_of(training))


def _stacked(arrays: tuple[Any, ...]) -> Any:
    """In a tiny table, the folds may have found different numbers of rows."""
    width = min(array.shape[1] for array in arrays)
    return np.vstack([array[:, :width] for array in arrays])
