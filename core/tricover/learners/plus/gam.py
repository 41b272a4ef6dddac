"""A generalised additive model (GAM) on bins, fitted by backfitting with Newton steps.

    score(x) = baseline + Σ_j f_j(bin of x_j)

For a category, f_j is a random effect for each level. For a number, it is the sum of a linear term, an offset for
missing values, a smooth term (a first-order random walk over the bins) and a random effect for each bin.

Each term has a normal prior. With H a bin's sum of hessians, R its sum of working residuals, σ² the noise variance and
τ² the prior variance, a random effect is the posterior mean R·τ² / (H·τ² + σ²). So a strong term is left alone and a
weak one is shrunk.

The textbook chooses τ² by REML or cross-validation, and iterates to convergence. Here τ² is a method-of-moments
estimate (empirical Bayes) that is made afresh at each step, and there is a fixed number of damped sweeps.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, inner_kernel, kernel
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.linear_basis import linear_basis
from tricover.learners.plus.losses import update_gradients
from tricover.learners.plus.params import GamParams
from tricover.progress import advance

_MIN_BINS_TO_SMOOTH = 4  # the bin for missing values and three more, since a line already fits two


class FoldGams(NamedTuple):
    """One GAM for each fold, fitted without that fold."""

    bin_scores: Floats  # (n_folds, n_bins) the functions f_j, end to end
    scores: Floats  # (n_folds, n_rows) what each GAM gives every row


class _SweepParams(NamedTuple):
    """What the kernels need for one sweep. `GamParams` explains the fields from `variance_pooling` on."""

    step_size: float
    max_step: float
    noise_variance: float  # σ²
    pooled_variance: float  # the τ² of a typical column in the previous sweep
    variance_pooling: float
    smooth_threshold: float
    smooth_sensitivity: float
    random_effect_z: float
    random_effect_damping: float


class _GamState(NamedTuple):
    """What a sweep updates."""

    gradients: Floats  # (n_rows,) 0 for held-out rows
    hessians: Floats  # (n_rows,) 0 for held-out rows
    scores: Floats  # (n_rows,)
    bin_scores: Floats  # (n_bins,)
    prior_deviations: Floats  # (n_columns,) each column's own estimate of τ


class _GamBuffers(NamedTuple):
    """Scratch arrays, each as long as the largest column's bins, so that the kernels allocate nothing."""

    residual_sums: Floats
    hessian_sums: Floats
    fitted: Floats
    leftovers: Floats
    pivots: Floats


def fit_gams(dataset: BinnedDataset, params: GamParams) -> FoldGams:
    basis = linear_basis(dataset.bins, params)
    bin_scores = np.zeros((dataset.n_folds, len(basis)))
    scores = np.full((dataset.n_folds, len(dataset.y)), dataset.baseline_score())
    for fold in range(dataset.n_folds):
        _backfit(dataset, dataset.folds != fold, basis, params, bin_scores[fold], scores[fold])
    return FoldGams(bin_scores, scores)


def _backfit(
    dataset: BinnedDataset, is_training: Flags, basis: Floats, params: GamParams, bin_scores: Floats, scores: Floats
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

    for step_size in params.step_sizes:
        advance()
        update_gradients(dataset.y, scores, dataset.is_classification, gradients, hessians)
        np.maximum(hessians, params.min_hessian, out=hessians)
        gradients *= is_training
        hessians *= is_training

        mean_deviation = float(state.prior_deviations.sum() / max(n_columns, 1))
        sweep_params = _SweepParams(
            step_size=step_size,
            max_step=params.max_step if dataset.is_classification else np.inf,
            noise_variance=_noise_variance(dataset, gradients, is_training),
            pooled_variance=mean_deviation * mean_deviation,
            variance_pooling=params.variance_pooling,
            smooth_threshold=params.smooth_threshold,
            smooth_sensitivity=params.smooth_sensitivity,
            random_effect_z=params.random_effect_z,
            random_effect_damping=params.random_effect_damping,
        )
        _sweep(dataset.X_binned, bins.is_category, bins.offsets, basis, sweep_params, state, buffers)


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
    offsets: Ints,
    basis: Floats,
    params: _SweepParams,
    state: _GamState,
    buffers: _GamBuffers,
) -> None:
    """Refit each column's function in turn.

    `X_binned` is (n_columns, n_rows), `basis` is (n_bins,), and the other arrays are fields of `Bins`. In the steps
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
            prior_deviation = _fit_levels(residual_sums, hessian_sums, params, fitted)
        else:
            column_basis = basis[start:stop]
            prior_deviation = _fit_linear_term(residual_sums, hessian_sums, column_basis, params, fitted)
            if stop - start >= _MIN_BINS_TO_SMOOTH:
                _add_smooth_term(residual_sums[1:], hessian_sums[1:], column_basis[1:], params, buffers, fitted[1:])
                _add_random_effects(residual_sums, hessian_sums, params, fitted)
        state.prior_deviations[column] = prior_deviation
        _step_toward(fitted, mean, X_binned[column], params, bin_scores, state)


@inner_kernel
def _sum_working_residuals(
    row_bins: Ints, state: _GamState, bin_scores: Floats, residual_sums: Floats, hessian_sums: Floats
) -> float:
    """Fill in each bin's R and H. `row_bins` is (n_rows,). The residuals are centred, and their mean is returned.

    A row's partial working residual is f_j − gradient / hessian, and it is weighted by the hessian.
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
    fitted: Floats, mean: float, row_bins: Ints, params: _SweepParams, bin_scores: Floats, state: _GamState
) -> None:
    """Move `bin_scores` part of the way to mean + `fitted`, which is overwritten. `row_bins` is (n_rows,)."""
    steps = fitted
    for index in range(len(bin_scores)):
        step = params.step_size * (mean + fitted[index] - bin_scores[index])
        steps[index] = min(max(step, -params.max_step), params.max_step)
        bin_scores[index] += steps[index]
    for row in range(len(row_bins)):
        step = steps[row_bins[row]]
        state.gradients[row] += state.hessians[row] * step  # to first order, which saves an `expit`
        state.scores[row] += step


@inner_kernel
def _pool(variance: float, params: _SweepParams) -> float:
    """Move a term's own estimate of τ² toward that of a typical column."""
    return variance + params.variance_pooling * (params.pooled_variance - variance)


@inner_kernel
def _fit_levels(residual_sums: Floats, hessian_sums: Floats, params: _SweepParams, fitted: Floats) -> float:
    """Set `fitted` to a common mean plus a random effect for each level. Return the column's own estimate of τ."""
    estimated_variance = _between_level_variance(residual_sums, hessian_sums, params.noise_variance)
    variance = _pool(estimated_variance, params)

    # The common mean is the generalised least-squares estimate.
    numerator = 0.0
    denominator = 1e-300
    for level in range(len(fitted)):
        marginal_variance = hessian_sums[level] * variance + params.noise_variance
        numerator += residual_sums[level] * variance / marginal_variance
        denominator += hessian_sums[level] * variance / marginal_variance

    for level in range(len(fitted)):
        marginal_variance = hessian_sums[level] * variance + params.noise_variance
        centred_sum = residual_sums[level] - hessian_sums[level] * numerator / denominator
        fitted[level] = centred_sum * variance / marginal_variance + numerator / denominator
    return float(np.sqrt(estimated_variance))


@inner_kernel
def _between_level_variance(residual_sums: Floats, hessian_sums: Floats, noise_variance: float) -> float:
    """Return the method-of-moments estimate of τ², from E[ΣR²] = σ² × (ΣH − ΣH²/ΣH) + τ² × sensitivity."""
    statistic = 0.0
    total_hessian = 0.0
    sum_squares = 0.0
    sum_cubes = 0.0
    for level in range(len(residual_sums)):
        hessian = hessian_sums[level]
        statistic += residual_sums[level] * residual_sums[level]
        total_hessian += hessian
        sum_squares += hessian * hessian
        sum_cubes += hessian * hessian * hessian
    typical_hessian = sum_squares / total_hessian
    sensitivity = sum_squares - 2 * sum_cubes / total_hessian + typical_hessian * typical_hessian
    excess = statistic - noise_variance * (total_hessian - typical_hessian)
    return max(excess, 0.0) / max(sensitivity, 1e-6)


@inner_kernel
def _shrink_coefficient(cross_product: float, information: float, params: _SweepParams) -> tuple[float, float]:
    """Shrink the least-squares coefficient cross_product / information. Return it, and its own estimate of τ."""
    excess = cross_product * cross_product - params.noise_variance * information
    estimated_variance = max(excess, 0.0) / (information * information)
    variance = _pool(estimated_variance, params)
    coefficient = cross_product * variance / (information * variance + params.noise_variance)
    return coefficient, np.sqrt(estimated_variance)


@inner_kernel
def _fit_linear_term(
    residual_sums: Floats, hessian_sums: Floats, basis: Floats, params: _SweepParams, fitted: Floats
) -> float:
    """Set `fitted` to a line in `basis`, with an offset for missing values. Return the slope's own estimate of τ."""
    known_hessian = 1e-12
    basis_sum = 0.0
    for index in range(1, len(fitted)):
        known_hessian += hessian_sums[index]
        basis_sum += hessian_sums[index] * basis[index]
    basis_mean = basis_sum / known_hessian

    information = 1e-12
    cross_product = 0.0
    for index in range(1, len(fitted)):
        centred_basis = basis[index] - basis_mean
        information += hessian_sums[index] * centred_basis * centred_basis
        cross_product += residual_sums[index] * centred_basis
    slope, prior_deviation = _shrink_coefficient(cross_product, information, params)

    missing_hessian = hessian_sums[0]
    missing_information = missing_hessian * known_hessian / (missing_hessian + known_hessian) + 1e-12
    missing_offset, _ = _shrink_coefficient(residual_sums[0], missing_information, params)

    intercept = -missing_offset * missing_hessian / (missing_hessian + known_hessian)  # keeps the mean at 0
    fitted[0] = intercept + missing_offset
    for index in range(1, len(fitted)):
        fitted[index] = intercept + slope * (basis[index] - basis_mean)
    return prior_deviation


@inner_kernel
def _add_smooth_term(
    residual_sums: Floats,
    hessian_sums: Floats,
    basis: Floats,
    params: _SweepParams,
    buffers: _GamBuffers,
    fitted: Floats,
) -> None:
    """Add a random walk to `fitted`, if a CUSUM test finds curvature. The arrays leave out the missing values' bin."""
    leftovers = buffers.leftovers[: len(fitted)]
    for index in range(len(fitted)):
        leftovers[index] = residual_sums[index] - hessian_sums[index] * fitted[index]
    total_hessian = _centre_sums(leftovers, hessian_sums)

    statistic, expected = _cusum_statistic(leftovers, hessian_sums, total_hessian, basis)
    excess = statistic - params.smooth_threshold * params.noise_variance * expected
    if excess <= 0 or expected < 1e-6:
        return
    # The penalty is σ²/τ², where the steps' variance τ² is estimated as excess / (sensitivity × expected²).
    penalty = params.noise_variance * params.smooth_sensitivity * expected * expected / excess
    _add_random_walk(leftovers, hessian_sums, max(penalty, 1e-6), buffers.pivots, fitted)


@inner_kernel
def _centre_sums(sums: Floats, hessian_sums: Floats) -> float:
    """Take the weighted mean out of the residuals that `sums` adds up. Return the total hessian."""
    total_hessian = 1e-12
    total = 0.0
    for index in range(len(sums)):
        total_hessian += hessian_sums[index]
        total += sums[index]
    for index in range(len(sums)):
        sums[index] -= hessian_sums[index] * total / total_hessian
    return total_hessian


@inner_kernel
def _cusum_statistic(sums: Floats, hessian_sums: Floats, total_hessian: float, basis: Floats) -> tuple[float, float]:
    """Return the sum of the squared cumulative `sums`, and its expected value for noise of variance 1.

    A line is no curvature, so the best line in `basis` is taken out of both.
    """
    basis_sum = 0.0
    for index in range(len(sums)):
        basis_sum += hessian_sums[index] * basis[index]
    basis_mean = basis_sum / total_hessian

    information = 1e-12
    cross_product = 0.0
    for index in range(len(sums)):
        centred_basis = basis[index] - basis_mean
        information += hessian_sums[index] * centred_basis * centred_basis
        cross_product += sums[index] * centred_basis

    statistic = 0.0
    expected = 0.0
    cumulative_sum = 0.0
    cumulative_hessian = 0.0
    cumulative_basis = 0.0
    for index in range(len(sums)):
        cumulative_sum += sums[index]
        cumulative_hessian += hessian_sums[index]
        cumulative_basis += hessian_sums[index] * (basis[index] - basis_mean)
        detrended = cumulative_sum - cumulative_basis * cross_product / information
        statistic += detrended * detrended
        bridge_variance = cumulative_hessian * (1 - cumulative_hessian / total_hessian)
        expected += bridge_variance - cumulative_basis * cumulative_basis / information
    return statistic, expected


@inner_kernel
def _add_random_walk(sums: Floats, hessian_sums: Floats, penalty: float, pivots: Floats, fitted: Floats) -> None:
    """Add to `fitted` the f that minimises Σ H·(f − sums/H)² + penalty × Σ (f_i − f_{i−1})².

    The system is tridiagonal, so it is solved by forward elimination and back substitution. That overwrites `sums`
    and the scratch array `pivots`.
    """
    last = len(fitted) - 1
    pivots[0] = hessian_sums[0]
    for index in range(1, last + 1):
        multiplier = penalty / (penalty + pivots[index - 1])
        pivots[index] = hessian_sums[index] + multiplier * pivots[index - 1]
        sums[index] += multiplier * sums[index - 1]

    smooth_value = sums[last] / pivots[last]
    fitted[last] += smooth_value
    for index in range(last - 1, -1, -1):
        smooth_value = (sums[index] + penalty * smooth_value) / (pivots[index] + penalty)
        fitted[index] += smooth_value


@inner_kernel
def _add_random_effects(residual_sums: Floats, hessian_sums: Floats, params: _SweepParams, fitted: Floats) -> None:
    """Add a random effect for each bin to `fitted`, if single values clearly matter, as set prices or hours do."""
    variance = _between_bin_variance(residual_sums, hessian_sums, params, fitted)
    if variance > 0:
        for index in range(len(fitted)):
            leftover = residual_sums[index] - hessian_sums[index] * fitted[index]
            fitted[index] += leftover * variance / (hessian_sums[index] * variance + params.noise_variance)


@inner_kernel
def _between_bin_variance(residual_sums: Floats, hessian_sums: Floats, params: _SweepParams, fitted: Floats) -> float:
    """Return a lower confidence bound for the τ² of what `fitted` leaves over, from a chi-squared statistic."""
    total_hessian = 0.0
    for index in range(len(fitted)):
        total_hessian += hessian_sums[index]

    excess = 0.0  # of the statistic over what noise would give
    null_variance = 0.0  # of the statistic, for noise of variance 1
    sensitivity = 1e-6  # how fast the statistic rises with τ²
    for index in range(len(fitted)):
        hessian = hessian_sums[index]
        leftover = residual_sums[index] - hessian * fitted[index]
        damped_hessian = hessian + params.random_effect_damping
        bin_weight = hessian / damped_hessian
        excess += leftover * leftover / damped_hessian - params.noise_variance * bin_weight
        null_variance += 2 * bin_weight * bin_weight
        sensitivity += bin_weight * hessian * (1 - hessian / total_hessian)
    margin = params.random_effect_z * params.noise_variance * np.sqrt(null_variance)
    return float((excess - margin) / sensitivity)
