"""The fitted base models: a GAM plus boosted trees for one output, and a one-vs-rest ensemble of those.

    score(x) = intercept + Σ_j f_j(x_j) + Σ trees(x)

The *effect* of a value is the score less its mean when that attribute alone takes the training rows' values. Unlike
Shapley values, the effects do not add up to the score, since an interaction counts in full for each attribute in it.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.binning import Bins
from tricover.learners.plus.isotonic import monotone_bin_scores
from tricover.learners.plus.trees import ObliviousTrees
from tricover.records import record


@record("plus-learner", "intercept curves trees")
@dataclass(frozen=True, eq=False)
class GamTreeModel:
    """It scores one class against the rest, or a numeric target."""

    intercept: float
    bin_scores: Floats  # (n_bins,) the GAM's functions f_j, each with the mean 0
    trees: tuple[ObliviousTrees, ...]  # one set for each fold whose trees have any weight

    def predict_scores(self, bins: Bins, X_binned: Ints) -> Floats:
        """Return the scores (n_rows,) of `X_binned` (n_columns, n_rows)."""
        scores = np.full(X_binned.shape[1], self.intercept)
        if len(X_binned):
            # Unlike `sum`, `cumsum` adds in the same order for a batch of any size.
            scores += np.cumsum(self._gam_terms(bins, X_binned), axis=0)[-1]
        for trees in self.trees:
            trees.add_scores(bins, X_binned, scores)
        return scores

    def leaf_effects(self, bins: Bins) -> list[Floats]:
        """Return the tables that `effects` needs. They do not depend on the rows, so a caller can keep them."""
        return [trees.leaf_effects(bins) for trees in self.trees]

    def effects(self, bins: Bins, X_binned: Ints, leaf_effects: list[Floats]) -> Floats:
        """Return the effect of each value in `X_binned`. Both are (n_columns, n_rows)."""
        effects = self._gam_terms(bins, X_binned)
        for trees, table in zip(self.trees, leaf_effects, strict=True):
            trees.add_effects(bins, X_binned, table, effects)
        return effects

    def without_breaches(self, bins: Bins) -> "GamTreeModel":
        """Return the model with its constraints kept to the last bit, which the rounding in shrinkage may not do."""
        if not bins.constraints:
            return self
        bin_scores = monotone_bin_scores(self.bin_scores, bins.offsets, bins.monotone_signs)
        return GamTreeModel(self.intercept, bin_scores, tuple(trees.without_breaches(bins) for trees in self.trees))

    def _gam_terms(self, bins: Bins, X_binned: Ints) -> Floats:
        """Return f_j for each value in `X_binned`. Both are (n_columns, n_rows)."""
        return self.bin_scores.take(X_binned + bins.offsets[:-1, None]).astype(np.float64)


@record("plus-panel", "bins learners")
@dataclass(frozen=True, eq=False)
class OneVsRestEnsemble:
    bins: Bins
    models: tuple[GamTreeModel, ...]  # one for each class; but only one for two classes, or for a number

    def predict_scores(self, X_binned: Ints) -> Floats:
        """Return the scores (n_models, n_rows) of `X_binned` (n_columns, n_rows)."""
        return np.array([model.predict_scores(self.bins, X_binned) for model in self.models])

    def unknown_effect_sizes(self, X_binned: Ints) -> Floats:
        """Return the usual size (n_rows,) of the effects that a row's rare and unseen levels hide, for a number."""
        last_bins = np.diff(self.bins.offsets) - 1
        variances = np.zeros(X_binned.shape[1])
        for column in np.flatnonzero(self.bins.is_category).tolist():
            variances += (X_binned[column] == last_bins[column]) * self._effect_variances[column]
        return np.sqrt(variances)

    @cached_property
    def _effect_variances(self) -> Floats:
        return self.bins.column_variances(self.models[0].bin_scores.astype(np.float64))


def scores_by_output(scores: Floats, n_classes: int) -> Floats:
    """Turn `scores` (n_models, n_rows) into (n_outputs, n_rows). Of two classes, the first has the score 0."""
    if n_classes == 2:
        return np.concatenate([0 * scores, scores])
    return scores


def average_models(models: list[GamTreeModel], bins: Bins, shrinkage: Floats) -> GamTreeModel:
    """Average the folds' models, and multiply each column's effects by its `shrinkage` (n_columns,).

    The result is over `bins.select(shrinkage > 0)`.
    """
    n_models = len(models)
    intercept = sum(model.intercept for model in models) / n_models

    bin_shrinkage = shrinkage[bins.column_of_bin]
    bin_scores = bin_shrinkage * np.mean([model.bin_scores for model in models], axis=0)
    selected_bin_scores = bin_scores[bin_shrinkage > 0].astype(np.float32)

    all_trees = []
    if shrinkage.any():
        for model in models:
            for trees in model.trees:
                all_trees.append(trees.shrunk(bins, shrinkage).scaled(1 / n_models))
    average = GamTreeModel(intercept, selected_bin_scores, tuple(all_trees))
    return average.without_breaches(bins.select(shrinkage > 0))
