"""Fitting `ctk-plus`, and using it on cases. Nothing here depends on the losses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import Metric, as_shares
from tricover.distance.tables import fit_table
from tricover.methods.plus.combiner import Combiner, fit_combiner
from tricover.methods.plus.evidence import PIECES, Neighbourhood, Neighbours, Recipe, gather, vote_weight
from tricover.methods.plus.learners.effects import inner_folds
from tricover.methods.plus.spaces import Embedding, Space, fit_spaces
from tricover.progress import advance, part
from tricover.records import record
from tricover.table.attributes import Attribute
from tricover.text import tr

RECIPES = (Recipe((3, 10, 30), 20), Recipe((3, 10, 30), 20), Recipe((10, 30, 100), 0))  # as `fit_spaces` orders them
CALIBRATION_ROWS = (2000, 8000)  # a tenth of the rows, within these bounds
CALIBRATION_CELLS = 160_000  # rows × classes
CHUNK_CELLS = 2_000_000
BLUR = 0.05  # of the median distance to the tenth neighbour


@record("plus-model", "classes present spaces blurs combiner")
@dataclass(frozen=True, eq=False)
class PlusModel:
    classes: int
    present: Ints  # the classes that have training rows; the combiner knows only these
    spaces: tuple[Space, ...]  # none, if only one class is present
    blurs: Floats  # (spaces,)
    combiner: Combiner | None


@dataclass(frozen=True, eq=False)
class DistanceView:
    """A case as one distance sees it."""

    name: str
    rows: Ints  # the training rows that the decision used, nearest first
    distances: Floats
    weights: Floats  # each row's share of the votes
    covering: Flags  # whether its cover holds the case and was counted
    shares: Floats  # (attributes,) of the squared distances to these rows
    push: Floats  # (classes,) what this distance added to each class's log-odds against the others


def _view_names() -> tuple[str, ...]:
    return tr("Your distance"), tr("Relevant attributes"), tr("Learned effects")


def _calibration_sample(labels: Ints, hardness: Floats, most: int) -> tuple[Ints, Floats]:
    """Evenly spaced rows, more of them from small classes and hard regions, and weights that undo that bias."""
    if len(labels) <= most:
        return np.arange(len(labels)), np.ones(len(labels))
    urge = as_shares(1 / np.bincount(labels)[labels]) + as_shares(hardness)
    chances = urge * most / urge.sum()
    for _ in range(8):  # what certain rows cannot use goes to the others
        chances = np.minimum(chances * most / chances.sum(), 1.0)
    rows = np.flatnonzero(np.diff(np.floor(np.cumsum(chances) + 0.5), prepend=0))
    return rows, 1 / chances[rows]


def _honest_metrics(
    attributes: Sequence[Attribute], values: Floats, labels: Ints, metric: Metric, folds: Ints
) -> Iterator[tuple[Metric, Flags]]:
    """Metrics, each with the rows whose labels it has not seen. Only a learned table sees labels."""
    learned = [attributes[column].settings.table == "learned" for column in metric.categories]
    if not any(learned):
        yield metric, np.ones(len(labels), bool)
        return
    for fold in np.unique(folds):
        rest = folds != fold
        tables = [
            fit_table(attributes[column], values[rest, column], labels[rest]) if refit and rest.any() else table
            for column, table, refit in zip(metric.categories, metric.tables, learned, strict=True)
        ]
        yield replace(metric, tables=tuple(tables)), ~rest


def _blur(distances: Floats) -> float:
    typical = np.median(distances[:, min(9, distances.shape[1] - 1)])
    return float(max(BLUR * typical + 0.01 * np.minimum(distances[:, -1], 1e100).mean(), 1e-100))


def fit_plus(
    attributes: Sequence[Attribute], values: Floats, labels: Ints, classes: int, metric: Metric, seed: int
) -> PlusModel:
    """`values` (rows, attributes) and `labels` (rows,) are the training rows, and `metric` was fitted on them."""
    present, own_labels = np.unique(labels, return_inverse=True)
    if len(present) < 2:
        return PlusModel(classes, present, (), np.empty(0), None)
    with part(0.4):
        spaces = fit_spaces(attributes, values, own_labels, len(present), metric, seed)
    folds, priors = inner_folds(own_labels), np.bincount(own_labels) / len(labels)
    most = min(int(np.clip(len(labels) // 10, *CALIBRATION_ROWS)), CALIBRATION_CELLS // len(present))
    hardness: Floats = np.ones(len(labels))
    if len(labels) > most and spaces[-1].effects is not None:
        hardness = spaces[-1].effects.errors(values, own_labels, folds)
    sample, weights = _calibration_sample(own_labels, hardness, most)

    pieces = np.empty((len(spaces), len(sample), len(present), PIECES))
    isolation, blurs = np.empty((len(spaces), len(sample))), np.zeros(len(spaces))
    for honest, unseen in _honest_metrics(attributes, values, labels, metric, folds):
        if not (wanted := unseen[sample]).any():
            continue
        for view, (space, recipe) in enumerate(zip(spaces, RECIPES, strict=True)):
            points = Embedding(space, honest).place(values, folds)
            found = Neighbourhood(points, own_labels, recipe).around_own(sample[wanted])
            blurs[view] = blurs[view] or _blur(found.distances)
            pieces[view, wanted], isolation[view, wanted] = gather(found, own_labels, priors, recipe, blurs[view])
            advance(0.5 * wanted.mean() / len(spaces))
    return PlusModel(
        classes, present, spaces, blurs, fit_combiner(pieces, isolation, own_labels[sample], weights, priors)
    )


class PlusPredictor:
    """A model joined with the training rows that it was fitted on. It may be shared between threads."""

    def __init__(
        self, model: PlusModel, attributes: Sequence[Attribute], metric: Metric, values: Floats, labels: Ints
    ) -> None:
        self._model, self._values = model, values
        self._labels = model.present.searchsorted(labels)
        self._folds, self._priors = inner_folds(self._labels), np.bincount(self._labels) / len(labels)
        self._embeddings = [Embedding(space, metric) for space in model.spaces]
        self._neighbourhoods = [
            Neighbourhood(embedding.place(values, self._folds), self._labels, recipe)
            for embedding, recipe in zip(self._embeddings, RECIPES, strict=False)
        ]
        self._chunk = max(CHUNK_CELLS // (len(attributes) + len(RECIPES) * (100 + PIECES * len(model.present))), 1)

    def probabilities(self, cases: Floats) -> Floats:
        """(cases, classes) from `cases` (cases, attributes). This counts as the whole current `progress.part`."""
        model = self._model
        chances = np.zeros((len(cases), model.classes))
        if model.combiner is None:
            chances[:, model.present] = 1.0
            return chances
        for start in range(0, len(cases), self._chunk):
            chunk = slice(start, start + self._chunk)
            scores, _ = self._weigh(model.combiner, cases[chunk])
            chances[chunk, model.present] = model.combiner.probabilities(scores)
            advance(scores.shape[1] / len(cases))
        return chances

    def explain(self, case: Floats) -> tuple[DistanceView, ...]:
        """One view per distance of `case` (attributes,). There is none if the training rows are of one class."""
        model, cases = self._model, case.reshape(1, -1)
        if model.combiner is None:
            return ()
        scores, neighbours = self._weigh(model.combiner, cases)
        views = []
        for view, (name, recipe, found) in enumerate(zip(_view_names(), RECIPES, neighbours, strict=True)):
            rows, distances, radii = (array[0] for array in found)
            covering = np.zeros(len(rows), bool)
            covering[: len(radii)] = distances[: len(radii)] < radii
            own, push = scores[view, 0], np.zeros(model.classes)
            push[model.present] = own - (own.sum() - own) / (len(own) - 1)
            weights = _vote_shares(distances, recipe, model.combiner.slopes[view])
            shares = self._embeddings[view].shares(cases, self._values[rows], self._folds[rows])
            views.append(DistanceView(name, rows, distances, weights, covering, shares, push))
        return tuple(views)

    def _weigh(self, combiner: Combiner, cases: Floats) -> tuple[Floats, list[Neighbours]]:
        """Each distance's scores (distances, cases, classes), and the rows behind them."""
        neighbours = [
            rows.around(embedding.place(cases))
            for embedding, rows in zip(self._embeddings, self._neighbourhoods, strict=True)
        ]
        evidence = [
            gather(found, self._labels, self._priors, recipe, blur)
            for found, recipe, blur in zip(neighbours, RECIPES, self._model.blurs, strict=True)
        ]
        pieces, isolation = (np.stack(arrays) for arrays in zip(*evidence, strict=True))
        return combiner.scores(pieces, isolation), neighbours


def _vote_shares(distances: Floats, recipe: Recipe, slopes: Floats) -> Floats:
    """The votes at each K, blended as the combiner weighs them, or equally if it uses none."""
    shares, slopes = np.zeros(len(distances)), slopes[: len(recipe.votes)]
    for k, slope in zip(recipe.votes, slopes if slopes.any() else slopes + 1, strict=True):
        weights = np.array([vote_weight(distances, k, place) for place in range(len(distances))])
        shares += slope * as_shares(weights)
    return as_shares(shares)
