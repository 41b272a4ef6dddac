"""A generalised additive model (GAM) on bins, fitted by backfitting with Newton steps.

    score(x) = baseline + Σ_j f_j(bin of x_j)

For a category, f_j is a random effect for each level. For a number, it is the sum of a linear term, an offset for
missing values, a smooth term and a random effect for each bin. `gam_terms` and `gam_smoothing` fit these to one
column's working residuals, and this module sweeps over the columns. If `Bins` gives a column a monotonic constraint,
each sweep steps toward the isotonic regression of that sum, so the GAM keeps the constraint by itself.

The *ridge model* is the same without smooth terms or a number's random effects, and with one fixed prior variance for
all terms. It estimates nothing but its coefficients, so it errs less where the rows are few.

The textbook iterates to convergence. Here there is a fixed number of damped sweeps.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.kernels import inner_kernel, kernel
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.gam_smoothing import add_smooth_term
from tricover.learners.plus.gam_terms import TermParams, add_random_effects, fit_levels, fit_linear_term
from tricover.learners.plus.isotonic import fit_isotonic
from tricover.learners.plus.linear_basis import linear_basis, total_input_variance
from tricover.learners.plus.losses import update_gradients
from tricover.learners.plus.params import GamParams
from tricover.progress import advance

_MIN_BINS_TO_SMOOTH = 4  # the bin for missing values and three more, since a line already fits two


class FoldGams(NamedTuple):
    """One GAM for each fold, fitted without that fold."""

    bin_scores: Floats  # (n_folds, n_bins) the functions f_j, end to end
    scores: Floats  # (n_folds, n_rows) what each GAM gives every row


class _GamState(NamedTuple):
    """What a sweep updates."""

    gradients: Floats  # (n_rows,) 0 for held-out rows
    hessians: Floats  # (n_rows,) 0 for held-out rows
    scores: Floats  # (n_rows,)
    bin_scores: Floats  # (n_bins,)
    prior_deviations: Floats  # (n_columns,) each column's own estimate of τ, its prior's standard deviation


class _GamBuffers(NamedTuple):
    """Scratch arrays, each as long as the largest column's bins, so that the kernels allocate nothing."""

    residual_sums: Floats
    hessian_sums: Floats
    fitted: Floats
    leftovers: Floats
    pivots: Floats


def fit_gams(dataset: BinnedDataset, params: GamParams) -> FoldGams:
    basis = linear_basis(dataset.bins, params)
    return _fit_folds(dataset, basis, None, params)


def fit_gam_on_all_rows(dataset: BinnedDataset, params: GamParams) -> tuple[Floats, Floats]:
    """Fit a single GAM, whatever the folds. Return its bin scores (n_bins,) and its scores (n_rows,)."""
    basis = linear_basis(dataset.bins, params)
    bin_scores = np.zeros(len(basis))
    scores = np.full(len(dataset.y), dataset.baseline_score())
    _backfit(dataset, np.ones(len(scores), bool), basis, None, params, bin_scores, scores)
    return bin_scores, scores


def fit_ridge_models(dataset: BinnedDataset, params: GamParams) -> FoldGams:
    """Fit a linear or logistic ridge regression for each fold, as bin scores."""
    basis = linear_basis(dataset.bins, params)
    score_variance = params.ridge_logit_variance if dataset.is_classification else params.ridge_target_variance
    coef_variance = score_variance / total_input_variance(dataset.bins, basis)
    return _fit_folds(dataset, basis, coef_variance, params)


def _fit_folds(dataset: BinnedDataset, basis: Floats, ridge_variance: float | None, params: GamParams) -> FoldGams:
    """Fit GAMs or, if `ridge_variance` gives the prior variance of a coefficient, ridge models."""
    bin_scores = np.zeros((dataset.n_folds, len(basis)))
    scores = np.full((dataset.n_folds, len(dataset.y)), dataset.baseline_score())
    for fold in range(dataset.n_folds):
        _backfit(dataset, dataset.folds != fold, basis, ridge_variance, params, bin_scores[fold], scores[fold])
    return FoldGams(bin_scores, scores)


def _backfit(
    dataset: BinnedDataset,
    is_training: Flags,
    basis: Floats,
    ridge_variance: float | None,
    params: GamParams,
    bin_scores: Floats,
    scores: Floats,
) -> None:
    """Fit `bin_scores` on the rows that `is_training` flags, and add them to the `scores` of all rows.

    `is_training` and `scores` are (n_rows,). `basis` and `bin_scores` are (n_bins,).
    """
    bins = dataset.bins
    n_columns, n_rows = dataset.X_binned.shape
    gradients = np.empty(n_rows)
    hessians = np.empty(n_rows)
    state = _GamState(gradients, hessians, scores, bin_scores, prior_deviations=np.zeros(n_columns))
    max_bins = np.diff(bins.offsets).max(initial=0)
    buffers = _GamBuffers(*np.empty((len(_GamBuffers._fields), max_bins)))
    max_step = params.max_step if dataset.is_classification else np.inf

    for step_size in params.step_sizes:
        advance()
        update_gradients(dataset.y, scores, dataset.is_classification, gradients, hessians)
        np.maximum(hessians, params.min_hessian, out=hessians)
        gradients *= is_training
        hessians *= is_training

        mean_deviation = float(state.prior_deviations.sum() / max(n_columns, 1))
        term_params = TermParams(
            noise_variance=_noise_variance(dataset, gradients, is_training),
            pooled_variance=mean_deviation * mean_deviation,
            is_linear=False,
            variance_pooling=params.variance_pooling,
            smooth_threshold=params.smooth_threshold,
            smooth_sensitivity=params.smooth_sensitivity,
            random_effect_z=params.random_effect_z,
            random_effect_damping=params.random_effect_damping,
        )
        if ridge_variance is not None:
            term_params = term_params._replace(pooled_variance=ridge_variance, variance_pooling=1.0, is_linear=True)
        _sweep(
            dataset.X_binned,
            bins.is_category,
            bins.monotone_signs,
            bins.offsets,
            basis,
            step_size,
            max_step,
            term_params,
            state,
            buffers,
        )


def _noise_variance(dataset: BinnedDataset, gradients: Floats, is_training: Flags) -> float:
    """Return σ²: the dispersion, which is 1 for classes, times the design effect. The arrays are (n_rows,)."""
    if dataset.is_classification:
        return dataset.design_effect
    mean_squared_error = float(np.square(gradients).sum() / is_training.sum())
    return dataset.design_effect * max(mean_squared_error, 1e-9)


@kernel
def _sweep(
    X_binned: Ints,
    is_category: Flags,
    monotone_signs: Ints,
    offsets: Ints,
    basis: Floats,
    step_size: float,
    max_step: float,
    params: TermParams,
    state: _GamState,
    buffers: _GamBuffers,
) -> None:
    """Refit each column's function in turn.

    `X_binned` is (n_columns, n_rows), `basis` is (n_bins,), and the other arrays are fields of `Bins`. In the functions
    below, every array is (n_column_bins,) unless it says otherwise.
    """
    for column in range(len(X_binned)):
        start = offsets[column]
        stop = offsets[column + 1]
        bin_scores = state.bin_scores[start:stop]
        residual_sums = buffers.residual_sums[: stop - start]
        hessian_sums = buffers.hessian_sums[: stop - start]
        fitted = buffers.fitted[: stop - start]

        mean = _sum_working_residuals(X_binned[column], state, bin_scores, residual_sums, hessian_sums)
        if is_category[column]:
            prior_deviation = fit_levels(residual_sums, hessian_sums, params, fitted)
        else:
            column_basis = basis[start:stop]
            prior_deviation = fit_linear_term(residual_sums, hessian_sums, column_basis, params, fitted)
            if stop - start >= _MIN_BINS_TO_SMOOTH and not params.is_linear:
                add_smooth_term(
                    residual_sums[1:],
                    hessian_sums[1:],
                    column_basis[1:],
                    params,
                    buffers.leftovers,
                    buffers.pivots,
                    fitted[1:],
                )
                add_random_effects(residual_sums, hessian_sums, params, fitted)
        if monotone_signs[column] != 0:
            fit_isotonic(fitted[1:], hessian_sums[1:], monotone_signs[column])
        state.prior_deviations[column] = prior_deviation
        _step_toward(fitted, mean, X_binned[column], step_size, max_step, bin_scores, state)


@inner_kernel
def _sum_working_residuals(
    row_bins: Ints, state: _GamState, bin_scores: Floats, residual_sums: Floats, hessian_sums: Floats
) -> float:
    """Fill in each bin's sums of centred working residuals and of hessians. Return the residuals' mean.

    A row's partial working residual is f_j − gradient / hessian, weighted by the hessian. `row_bins` is (n_rows,).
    """
    for index in range(len(bin_scores)):
        residual_sums[index] = 0.0
        hessian_sums[index] = 0.0
    for row in range(len(row_bins)):
        residual_sums[row_bins[row]] -= state.gradients[row]
        hessian_sums[row_bins[row]] += state.hessians[row]

    total_residual = 0.0
    total_hessian = 0.0
    for index in range(len(bin_scores)):
        residual_sums[index] += hessian_sums[index] * bin_scores[index]
        total_residual += residual_sums[index]
        total_hessian += hessian_sums[index]
    mean = total_residual / total_hessian
    for index in range(len(bin_scores)):
        residual_sums[index] -= hessian_sums[index] * mean
    return mean


@inner_kernel
def _step_toward(
    fitted: Floats, mean: float, row_bins: Ints, step_size: float, max_step: float, bin_scores: Floats, state: _GamState
) -> None:
    """Move `bin_scores` part of the way to mean + `fitted`, which is overwritten. `row_bins` is (n_rows,)."""
    steps = fitted
    for index in range(len(bin_scores)):
        step = step_size * (mean + fitted[index] - bin_scores[index])
        steps[index] = min(max(step, -max_step), max_step)
        bin_scores[index] += steps[index]
    for row in range(len(row_bins)):
        step = steps[row_bins[row]]
        state.gradients[row] += state.hessians[row] * step  # to first order, which saves an `expit`
        state.scores[row] += step
