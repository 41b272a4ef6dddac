"""Random effects for pairs of levels and for how common a level is, fitted to the base models' out-of-fold residuals.

Two columns may name something only together, as a month and a day do, and the trees cannot find that among hundreds of
combinations. And a level with few rows tells little by itself, but its rarity may: popular films get higher ratings.
`cells` makes both kinds of cell.

This is forward stagewise regression. With G and H a cell's sums of residuals and of hessians, its effect is

    step × G / (H + σ²/τ²)

τ² is estimated from the products of a cell's sums in different inner folds. Each fold is then given the effects of the
other folds, which sets the step and tests the whole term. The term that gains most is added, until none is significant.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.cells import Cells, candidate_cells, cell_keys
from tricover.learners.plus.cross_fitting import CrossFitResult
from tricover.learners.plus.folds import renumber
from tricover.learners.plus.losses import update_gradients
from tricover.learners.plus.params import CellParams
from tricover.learners.training_set import TrainingSet
from tricover.progress import advance
from tricover.records import record

_DECIMALS = 6  # What decides is rounded, so that all systems agree.


@record("plus-cell-effect", "output attributes keys scores unseen_score")
@dataclass(frozen=True, eq=False)
class CellEffect:
    """A table of scores by the values of one or two attributes."""

    output: int  # the base model whose score it adds to
    attributes: tuple[int, ...]
    keys: Floats  # (n_keys,) rising, from `cell_keys`
    scores: Floats  # (n_keys,)
    unseen_score: float  # for any other key

    def predict_scores(self, X: Floats) -> Floats:
        """Return what it adds (n_cases,) for `X` (n_cases, n_attributes)."""
        keys = cell_keys(X, self.attributes)
        positions = self.keys.searchsorted(keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[positions] == keys, self.scores[positions].astype(np.float64), self.unseen_score)


class _Residuals(NamedTuple):
    """The arrays are (n_rows,), and already weighted."""

    values: Floats
    hessians: Floats
    folds: Ints
    noise_variance: float  # σ²


class _Term(NamedTuple):
    gain: float  # in held-out log-likelihood
    z_score: float
    cell_scores: Floats  # (n_cells,)
    out_of_fold_scores: Floats  # (n_rows,)


def fit_cell_effects(
    training: TrainingSet, base_fit: CrossFitResult, params: CellParams
) -> tuple[tuple[CellEffect, ...], CrossFitResult]:
    """Return the effects, and `base_fit` with them added to its out-of-fold scores and to the attributes' sizes."""
    models = base_fit.ensemble.models
    folds = renumber(base_fit.folds[base_fit.sample.rows])
    if len(models) > params.max_outputs or not folds.any() or training.n_classes == 1:
        return (), base_fit
    candidates = candidate_cells(training, base_fit.sample.rows, params)

    scores = base_fit.out_of_fold_scores.copy()
    if len(base_fit.ensemble.bins.columns) == 0:
        scores[:] = [[model.intercept] for model in models]  # as new cases will get, since no attribute was selected
    squared_sizes = np.square(base_fit.effect_sizes)
    effects = []
    for output in range(len(models)):
        remaining = candidates
        for _ in range(params.max_terms):
            if not remaining:
                break
            residuals = _residuals(training, base_fit, output, scores[output], folds)
            significant = _significant_terms(remaining, residuals, base_fit.design_effect, params)
            if not significant:
                break
            cells = max(significant, key=lambda candidate: significant[candidate].gain)
            term = significant.pop(cells)
            remaining = list(significant)

            scores[output] += term.out_of_fold_scores
            squared_sizes[list(cells.attributes)] += np.square(term.out_of_fold_scores).mean()
            effects.append(_cell_effect(output, cells, term.cell_scores, training.X[base_fit.sample.rows]))
    if not effects:
        return (), base_fit
    return tuple(effects), replace(base_fit, out_of_fold_scores=scores, effect_sizes=np.sqrt(squared_sizes).round(9))


def _residuals(training: TrainingSet, base_fit: CrossFitResult, output: int, scores: Floats, folds: Ints) -> _Residuals:
    """Return the residuals of one output's `scores` (n_rows,) on the base models' sample."""
    y = training.y[base_fit.sample.rows]
    is_classification = training.n_classes > 0
    if is_classification:
        y = y == (1 if training.n_classes == 2 else output)
    gradients = np.empty(len(y))
    hessians = np.empty(len(y))
    update_gradients(y.astype(np.float64), scores, is_classification, gradients, hessians)

    weights = base_fit.sample.weights / base_fit.sample.weights.mean()
    values = -gradients * weights
    hessians *= weights
    dispersion = float(np.square(values).sum() / hessians.sum())
    return _Residuals(values, hessians, folds, dispersion * base_fit.design_effect)


def _significant_terms(
    candidates: list[Cells], residuals: _Residuals, design_effect: float, params: CellParams
) -> dict[Cells, _Term]:
    terms = {}
    for cells in candidates:
        advance()
        term = _fit_term(cells.of_row, residuals)
        if term is not None and term.z_score > params.z_threshold * np.sqrt(design_effect):
            terms[cells] = term
    return terms


def _fit_term(cell_of_row: Ints, residuals: _Residuals) -> _Term | None:
    """Fit the cells' effects by the formula above, or return None if the folds do not agree on any."""
    n_folds = int(residuals.folds.max()) + 1
    n_cells = int(cell_of_row.max()) + 1
    positions = residuals.folds * n_cells + cell_of_row
    fold_sums = np.bincount(positions, residuals.values, n_folds * n_cells).reshape(n_folds, n_cells)
    fold_hessians = np.bincount(positions, residuals.hessians, n_folds * n_cells).reshape(n_folds, n_cells)
    sums = fold_sums.sum(axis=0)
    hessians = fold_hessians.sum(axis=0)
    other_sums = sums - fold_sums
    other_hessians = hessians - fold_hessians

    cell_weights = 1 / (hessians + residuals.hessians.mean())  # so that no large cell decides alone
    covariance = (fold_sums * other_sums * cell_weights).sum()
    if round(covariance, _DECIMALS) <= 0:
        return None
    prior_variance = covariance / (fold_hessians * other_hessians * cell_weights).sum()
    penalty = residuals.noise_variance / prior_variance

    row_scores = (other_sums / (other_hessians + penalty)).ravel()[positions]
    products = row_scores * residuals.values
    u_statistic = products.sum()
    information = (np.square(row_scores) * residuals.hessians).sum()
    step = min(u_statistic / information, 1.0)
    gain = (step * u_statistic - step * step * information / 2) / residuals.noise_variance
    # Each two rows of a cell meet twice in U, which doubles its variance.
    z_score = u_statistic / np.sqrt(2 * np.square(products).sum())
    cell_scores = step * sums / (hessians + penalty)
    return _Term(round(gain, _DECIMALS), round(z_score, _DECIMALS), cell_scores, step * row_scores)


def _cell_effect(output: int, cells: Cells, cell_scores: Floats, X: Floats) -> CellEffect:
    """Tabulate `cell_scores` (n_cells,) by the keys that occur in `X` (n_rows, n_attributes)."""
    keys, first_rows = np.unique(cell_keys(X, cells.attributes), return_index=True)
    scores = cell_scores[cells.of_row[first_rows]].astype(np.float32)
    unseen_score = 0.0 if cells.of_unseen is None else float(np.float32(cell_scores[cells.of_unseen]))
    return CellEffect(output, cells.attributes, keys, scores, unseen_score)
