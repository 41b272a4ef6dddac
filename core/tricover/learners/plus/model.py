"""Using a fitted `ctk-plus` or `knn-plus` on cases: estimates, reasons and similar rows."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints, normalize
from tricover.learners.plus.effects import Explainer
from tricover.learners.plus.fitting import PlusModel
from tricover.learners.plus.forward_pass import forward_pass, search_neighbours
from tricover.learners.plus.neighbour_features import triangular_weights
from tricover.learners.plus.neighbours import NeighbourIndex, Neighbours
from tricover.learners.plus.target import class_prior_of
from tricover.learners.training_set import TrainingSet
from tricover.progress import advance

# Cases are scored in batches of about this many array cells, to bound the memory. No result depends on it.
_BATCH_CELLS = 1_000_000
_SEARCH_CELLS_PER_CASE = 60
_FEATURE_CELLS_PER_OUTPUT = 8

_N_REGRESSION_ESTIMATES = 3  # the prediction, and the low and high end of its interval


@dataclass(frozen=True, eq=False)
class Similar:
    """The training rows that weigh most in one case's estimate, nearest first. It is empty without a distance."""

    rows: Ints  # (n_similar,) positions among the training rows
    distances: Floats  # (n_similar,) in the learned distance
    weights: Floats  # (n_similar,) each row's share of all the neighbours' votes
    covering: Flags  # (n_similar,) whether its cover holds the case and was counted
    shares: Floats  # (n_attributes,) each attribute's share of the terms in the distances to these rows


class PlusPredictor:
    """A model joined with the training rows that it was fitted on. It may be shared between threads."""

    def __init__(self, model: PlusModel, training: TrainingSet) -> None:
        self.model = model
        training = model.target.transform(training)
        self._class_prior = class_prior_of(training)
        self._n_estimates = model.target.n_classes or _N_REGRESSION_ESTIMATES

        n_outputs = max(len(self._class_prior), 1)
        cells_per_case = _SEARCH_CELLS_PER_CASE + (len(training.attributes) + _FEATURE_CELLS_PER_OUTPUT) * n_outputs
        self._batch_size = max(_BATCH_CELLS // cells_per_case, 1)

        self._index: NeighbourIndex | None = None
        points = None
        if model.learned_metric is not None:
            points = model.learned_metric.transform(training.X)
            self._index = NeighbourIndex(points, training.y, training.n_classes > 0)
        self._explainer = Explainer(model, points)

    def estimates(self, X: Floats) -> Floats:
        """Score the cases. This counts as the whole current `progress.part`.

        Parameters
        ----------
        X : (n_cases, n_attributes)

        Returns
        -------
        estimates : (n_cases, n_classes) or (n_cases, 3)
            The probabilities; or the prediction, and the low and high end of its 90% interval.
        """
        estimates = np.empty((len(X), self._n_estimates))
        for batch in self._batches(len(X)):
            estimates[batch] = forward_pass(self.model, self._index, self._class_prior, X[batch]).estimates
        return estimates

    def explained(self, X: Floats, label: int | None) -> tuple[Floats, Floats]:
        """Score and explain the cases with one search. This counts as the whole current `progress.part`.

        Parameters
        ----------
        X : (n_cases, n_attributes)
        label : int or None
            The one of two classes to explain, or None for every class, or for a numeric target.

        Returns
        -------
        estimates
            The same as `estimates` returns.
        effects : (n_cases, n_attributes), or (n_cases, n_classes, n_attributes) for every class
            How much each value raises the log-odds of `label`, the prediction or each class's logit, against
            replacing it by the training rows' values.
        """
        estimates = np.empty((len(X), self._n_estimates))
        n_classes = self.model.target.n_classes
        effects_shape = X.shape
        if n_classes and label is None:
            effects_shape = (len(X), n_classes, X.shape[1])
        effects = np.zeros(effects_shape)
        for batch in self._batches(len(X)):
            forward = forward_pass(self.model, self._index, self._class_prior, X[batch])
            estimates[batch] = forward.estimates
            if self.model.reliance.any():
                effects[batch] = self._explainer.effects(forward, label)
        return estimates, effects

    def similar(self, case: Floats, count: int) -> Similar:
        """Return at most `count` training rows for `case` (n_attributes,)."""
        learned_metric = self.model.learned_metric
        search = search_neighbours(self.model, self._index, case[None])
        attribute_terms = np.zeros(len(case))
        if search is None or learned_metric is None or self._index is None:
            return Similar(np.empty(0, np.intp), np.empty(0), np.empty(0), np.empty(0, bool), attribute_terms)

        weights = self._vote_weights(search.neighbours)
        shown = np.flatnonzero(weights)[:count]
        rows = search.neighbours.rows[0, shown]
        distances = search.neighbours.distances[0]
        radii = search.neighbours.radii[0]
        holding_covers = np.flatnonzero(distances[: len(radii)] < radii)

        terms = learned_metric.metric.terms(search.points, self._index.points[rows])
        attribute_terms[learned_metric.columns] = terms.sum(axis=0)
        return Similar(
            rows=rows,
            distances=distances[shown],
            weights=weights[shown],
            covering=np.isin(shown, holding_covers),
            shares=normalize(attribute_terms),
        )

    def _vote_weights(self, neighbours: Neighbours) -> Floats:
        """Return each neighbour's share (n_neighbours,) of one case's votes, as the stacker weighs those votes."""
        vote_sizes = self.model.featurizer.vote_sizes
        vote_coefs = self.model.stacker.neighbour_coefs[: len(vote_sizes)]
        if not vote_coefs.any():
            vote_coefs = np.ones(len(vote_sizes))
        vote_weights = triangular_weights(neighbours.distances, vote_sizes)[:, 0]
        weights_by_vote = np.array([normalize(weights) for weights in vote_weights])
        return normalize(vote_coefs @ weights_by_vote)

    def _batches(self, n_cases: int) -> Iterator[slice]:
        for start in range(0, n_cases, self._batch_size):
            yield slice(start, start + self._batch_size)
            advance(min(self._batch_size, n_cases - start) / n_cases)
