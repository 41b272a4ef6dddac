"""Cross-fitting of the one-vs-rest base models, with feature selection.

Each model is fitted once without each inner fold, which gives every row an out-of-fold score. The textbook would then
refit on all rows. Here the final model is the mean of the folds' models, with the unselected attributes averaged out.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.base_model import GamTreeModel, OneVsRestEnsemble, average_models
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.binning import Bins, fit_bins
from tricover.learners.plus.blending import FoldModels, fit_fold_models
from tricover.learners.plus.design_effect import choose_design_effect
from tricover.learners.plus.feature_selection import (
    EffectStatistics,
    effect_statistics,
    pool_statistics,
    select_features,
)
from tricover.learners.plus.folds import inner_folds, renumber
from tricover.learners.plus.params import PlusParams
from tricover.learners.plus.sampling import Sample, sample_for_base_models
from tricover.learners.training_set import TrainingSet
from tricover.progress import part


@dataclass(frozen=True, eq=False)
class CrossFitResult:
    ensemble: OneVsRestEnsemble
    folds: Ints  # (n_training_rows,)
    sample: Sample  # the training rows that the models learned from
    # (n_models, n_sample_rows). They are from before feature selection, which saw these rows and would flatter them.
    out_of_fold_scores: Floats
    design_effect: float
    effect_sizes: Floats  # (n_attributes,) the root mean square of each one's effects; 0 if it was taken out
    z_scores: Floats  # (n_attributes,) how surely each one helps


def cross_fit(training: TrainingSet, params: PlusParams) -> CrossFitResult:
    """Fit the base models. `training` has been through `TargetTransform.transform`.

    This counts as the whole current `progress.part`.
    """
    folds = inner_folds(training, params.folds)
    n_models = training.n_classes if training.n_classes > 2 else 1
    sample = sample_for_base_models(training, n_models, params)
    datasets = _one_vs_rest_datasets(training, sample, folds, params)
    bins = datasets[0].bins
    if len(bins.columns) == 0 or datasets[0].n_folds == 1:
        return _constant_result(training, bins, folds, sample, n_models)

    design_effect = 1.0
    if training.groups is not None:
        # One design effect serves all outputs. It is chosen on the first dataset alone, which with more than two
        # classes is the largest class against the rest.
        design_effect = choose_design_effect(datasets[0], training.groups[sample.rows], params)
        datasets = [replace(dataset, design_effect=design_effect) for dataset in datasets]

    fits, statistics = _fit_all_outputs(datasets, training.seed, params)
    shrinkage, z_scores = select_features(statistics, design_effect, params.selection)
    # An attribute whose weight the user set is never taken out.
    has_set_weight = [training.attributes[column].settings.weight != "auto" for column in bins.columns]
    shrinkage[has_set_weight] = 1.0

    models = tuple(average_models(fit.models, bins, shrinkage) for fit in fits)
    out_of_fold_scores = np.array([fit.out_of_fold_scores for fit in fits])
    if not shrinkage.any():
        # The final models are now constant, so the stacker must not learn from scores that no new case will have.
        # It is still fitted if the user set the weight of an attribute that has no bins.
        out_of_fold_scores *= 0
    # The rounding keeps the last bits from steering which attributes the distance holds.
    effect_sizes = np.sqrt(statistics.sum_squares[:-1] / len(sample.rows)).round(9) * shrinkage
    return CrossFitResult(
        ensemble=OneVsRestEnsemble(bins.select(shrinkage > 0), models),
        folds=folds,
        sample=sample,
        out_of_fold_scores=out_of_fold_scores,
        design_effect=design_effect,
        effect_sizes=_by_attribute(effect_sizes, bins, training),
        z_scores=_by_attribute(z_scores, bins, training),
    )


def _one_vs_rest_datasets(
    training: TrainingSet, sample: Sample, folds: Ints, params: PlusParams
) -> list[BinnedDataset]:
    """Return a dataset of the sampled rows for each base model. `folds` is (n_training_rows,)."""
    X = training.X[sample.rows]
    y = training.y[sample.rows]
    if training.n_classes == 0:
        targets = [y]
    elif training.n_classes <= 2:
        targets = [y == training.n_classes - 1]
    else:
        targets = [y == label for label in range(training.n_classes)]

    bins = fit_bins(training, X, params.binning)
    X_binned = bins.transform(X)
    sample_folds = renumber(folds[sample.rows])
    is_classification = training.n_classes > 0
    return [
        BinnedDataset(
            bins,
            X_binned,
            target.astype(np.float64),
            is_classification,
            sample_folds,
            sample.weights,
            group_attribute=training.group_attribute,
        )
        for target in targets
    ]


def _fit_all_outputs(
    datasets: list[BinnedDataset], seed: int, params: PlusParams
) -> tuple[list[FoldModels], EffectStatistics]:
    """Return the fold models of each dataset, and the pooled statistics of their effects."""
    max_trees = max(params.blending.tree_budget // len(datasets), params.blending.min_trees)
    max_trees = min(max_trees, params.blending.max_trees)
    fits = []
    statistics = []
    for output, dataset in enumerate(datasets):
        with part(1 / len(datasets)):
            fit = fit_fold_models(dataset, max_trees, [seed, output], params)
        # The blend's intercept undoes the sampling of the rows, but the statistics are over the rows as sampled.
        scores = fit.out_of_fold_scores + dataset.baseline_score() - dataset.baseline_score(dataset.sample_weight)
        fits.append(fit)
        statistics.append(effect_statistics(dataset, fit.models, scores))
    return fits, pool_statistics(statistics)


def _constant_result(training: TrainingSet, bins: Bins, folds: Ints, sample: Sample, n_models: int) -> CrossFitResult:
    """Return models that score every case 0, for data with no varying attribute or only one fold."""
    models = tuple(GamTreeModel(0.0, np.zeros(len(bins.thresholds), np.float32), ()) for _ in range(n_models))
    return CrossFitResult(
        ensemble=OneVsRestEnsemble(bins, models),
        folds=folds,
        sample=sample,
        out_of_fold_scores=np.zeros((n_models, len(sample.rows))),
        design_effect=1.0,
        effect_sizes=np.zeros(len(training.attributes)),
        z_scores=np.zeros(len(training.attributes)),
    )


def _by_attribute(column_values: Floats, bins: Bins, training: TrainingSet) -> Floats:
    """Spread `column_values` (n_columns,) out to (n_attributes,), with 0 for attributes that have no bins."""
    values = np.zeros(len(training.attributes))
    values[bins.columns] = column_values
    return values
