"""Fitting one output's base model on each fold: a GAM, boosted trees, a ridge model, and a linear blend of them.

    boosted = baseline + gam_init_weight × (GAM − baseline) + Σ trees
    score   = intercept + Σ weight × (component − baseline), over the GAM, the boosted model and the ridge model

The blend is a non-negative regression on the out-of-fold scores, so on noisy data the trees count little. It is shrunk
toward prior weights, which favour the ridge model as far as the rows are few. A large table gets no ridge model.

    the ridge model's prior weight = ridge_information / (ridge_information + the information in the rows)

The folds are boosted side by side and stop together, on the out-of-fold loss of all rows. Unlike the usual early
stopping, this keeps the round that failed to improve.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, sum_in_order
from tricover.learners.plus.base_model import GamTreeModel
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.boosting import Booster
from tricover.learners.plus.feature_selection import effect_statistics, select_features
from tricover.learners.plus.gam import FoldGams, fit_gams, fit_ridge_models
from tricover.learners.plus.params import BlendingParams, PlusParams
from tricover.learners.plus.regression import CoefPrior, fit_regression
from tricover.progress import advance


class FoldModels(NamedTuple):
    models: list[GamTreeModel]  # one for each fold, fitted without it
    out_of_fold_scores: Floats  # (n_rows,) each row's score by the model that never saw it


class _Blend(NamedTuple):
    gam_weight: float
    tree_weight: float
    ridge_weight: float
    intercept: float


class _Components(NamedTuple):
    """The parts of each fold's model, before they are blended."""

    baseline: float
    gams: FoldGams
    ridge_models: FoldGams
    boosters: list[Booster]
    boosted_scores: Floats  # (n_folds, n_rows), which the boosters update in place


def fit_fold_models(dataset: BinnedDataset, max_trees: int, seed: list[int], params: PlusParams) -> FoldModels:
    """Fit a model for each fold, with at most `max_trees`. This counts as the whole current `progress.part`."""
    components = _start_components(dataset, seed, params)
    _boost_until_no_improvement(dataset, components, max_trees, params)
    blend = _fit_blend(dataset, components, params)
    return _apply_blend(dataset, components, blend, params)


def _start_components(dataset: BinnedDataset, seed: list[int], params: PlusParams) -> _Components:
    """Fit each fold's GAM and ridge model, and set up a booster that starts from a fraction of the GAM."""
    baseline = dataset.baseline_score()
    gams = fit_gams(dataset, params.gam)
    if _prior_ridge_weight(dataset, params.blending) > 0:
        ridge_models = fit_ridge_models(dataset, params.gam)
    else:
        ridge_models = FoldGams(np.zeros_like(gams.bin_scores), np.full_like(gams.scores, baseline))

    boosted_scores = baseline + params.blending.gam_init_weight * (gams.scores - baseline)
    boosters = []
    for fold, bin_scores in enumerate(gams.bin_scores):
        is_training = dataset.folds != fold
        boosters.append(Booster(dataset, is_training, bin_scores, boosted_scores[fold], [*seed, fold], params.boosting))
    return _Components(baseline, gams, ridge_models, boosters, boosted_scores)


def _prior_ridge_weight(dataset: BinnedDataset, params: BlendingParams) -> float:
    """Return the formula above, or 0 where that is too little to be worth a fit."""
    information = dataset.information / dataset.design_effect
    if params.ridge_information == 0:
        return 0.0
    weight = params.ridge_information / (params.ridge_information + information)
    return weight if weight >= params.min_ridge_weight else 0.0


def _boost_until_no_improvement(
    dataset: BinnedDataset, components: _Components, max_trees: int, params: PlusParams
) -> None:
    trees_per_round = params.blending.trees_per_round
    is_promising = np.ones(len(dataset.X_binned), bool)
    previous_loss = np.inf
    for round_number in range(max_trees // trees_per_round):
        if round_number == params.blending.screening_round:
            is_promising = _screen_columns(dataset, components, params)
        for booster in components.boosters:
            advance(trees_per_round / max_trees / len(components.boosters))
            booster.grow(trees_per_round, is_promising)

        loss = dataset.out_of_fold_loss(components.boosted_scores)
        if loss >= previous_loss * (1 - params.blending.min_improvement):
            break
        previous_loss = loss


def _screen_columns(dataset: BinnedDataset, components: _Components, params: PlusParams) -> Flags:
    """Flag the columns (n_columns,) that feature selection would keep in the boosted model as it stands."""
    boosted_only = _Blend(gam_weight=0.0, tree_weight=1.0, ridge_weight=0.0, intercept=components.baseline)
    models, scores = _apply_blend(dataset, components, boosted_only, params)
    statistics = effect_statistics(dataset, models, scores)
    return select_features(statistics, dataset.design_effect, params.selection).shrinkage > 0


def _out_of_fold_inputs(dataset: BinnedDataset, components: _Components) -> list[Floats]:
    """Return the input (n_rows,) for each field of `_Blend`, in their order."""
    component_scores = (components.gams.scores, components.boosted_scores, components.ridge_models.scores)
    centred_scores = [dataset.out_of_fold(scores) - components.baseline for scores in component_scores]
    return [*centred_scores, np.ones(len(dataset.y))]


def _fit_blend(dataset: BinnedDataset, components: _Components, params: PlusParams) -> _Blend:
    # Logistic regression is a softmax regression of two outputs, the first of which has the score 0.
    n_outputs = 2 if dataset.is_classification else 1
    design = np.zeros((n_outputs, len(dataset.y), len(_Blend._fields)))
    design[-1] = np.column_stack(_out_of_fold_inputs(dataset, components))

    blending = params.blending
    ridge_weight = _prior_ridge_weight(dataset, blending)
    prior_blend = _Blend(
        gam_weight=(1 - ridge_weight) * blending.prior_gam_weight,
        tree_weight=(1 - ridge_weight) * blending.prior_tree_weight,
        ridge_weight=ridge_weight,
        intercept=components.baseline,
    )
    is_weight = np.array([True, True, True, False])
    penalties = np.where(is_weight, blending.weight_penalty, blending.intercept_penalty)
    prior = CoefPrior(mean=np.array(prior_blend), penalty=penalties, is_nonnegative=is_weight)
    sample_weight = dataset.sample_weight / dataset.design_effect
    coef = fit_regression(design, dataset.y, sample_weight, prior, params.solver)
    return _Blend(*coef.tolist())


def _apply_blend(dataset: BinnedDataset, components: _Components, blend: _Blend, params: PlusParams) -> FoldModels:
    bins = dataset.bins
    # The boosted scores hold a fraction of the GAM too.
    total_gam_weight = blend.gam_weight + params.blending.gam_init_weight * blend.tree_weight
    fold_bin_scores = total_gam_weight * components.gams.bin_scores
    fold_bin_scores += blend.ridge_weight * components.ridge_models.bin_scores
    models = []
    for bin_scores, booster in zip(fold_bin_scores, components.boosters, strict=True):
        column_means = bins.column_means(bin_scores)
        centred_bin_scores = bin_scores - column_means[bins.column_of_bin]
        intercept = blend.intercept + float(column_means.sum())
        trees = (booster.trees.scaled(blend.tree_weight),) if blend.tree_weight else ()
        models.append(GamTreeModel(intercept, centred_bin_scores, trees))

    inputs = _out_of_fold_inputs(dataset, components)
    scores = sum_in_order(coef * values for coef, values in zip(blend, inputs, strict=True))
    return FoldModels(models, scores)
