"""The GAM's linear terms and random effects for one column, shrunk by empirical Bayes.

Each term has a normal prior. With H a bin's sum of hessians, R its sum of working residuals, σ² the noise variance and
τ² the prior variance, a random effect is the posterior mean R·τ² / (H·τ² + σ²). So a strong term is left alone and a
weak one is shrunk.

The textbook chooses τ² by REML or cross-validation. Here it is estimated afresh in each sweep by the method of moments.
Each term has a statistic whose expected value is linear in τ², and that equation is solved for τ²:

    E[statistic] = σ² × noise_variance_coef + τ² × prior_variance_coef
    τ² = max(statistic − σ² × noise_variance_coef, 0) / prior_variance_coef

Each estimator below gives its statistic and the two coefficients.

All arrays are (n_column_bins,), and bin 0 is for missing values. Only the sweep in `gam` calls these kernels.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats
from tricover.kernels import inner_kernel


class TermParams(NamedTuple):
    """What the terms need in one sweep. `GamParams` explains the fields from `variance_pooling` on."""

    noise_variance: float  # σ²
    pooled_variance: float  # the square of the columns' mean τ in the previous sweep
    is_linear: bool  # whether a number gets its linear term alone
    variance_pooling: float
    smooth_threshold: float
    smooth_sensitivity: float
    random_effect_z: float
    random_effect_damping: float


@inner_kernel
def _pool(variance: float, params: TermParams) -> float:
    """Move a term's own estimate of τ² toward that of a typical column.

    Slopes and levels are on one scale, that of the score. A linear term's basis has a variance near 1, so a slope with
    the prior variance τ² spreads the scores about as much as levels with that variance do. The slope of a number with
    two bins, and the offset for missing values, are differences between two groups' scores.
    """
    return variance + params.variance_pooling * (params.pooled_variance - variance)


@inner_kernel
def fit_levels(residual_sums: Floats, hessian_sums: Floats, params: TermParams, fitted: Floats) -> float:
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
    """Return the method-of-moments estimate of the levels' τ². The residuals are centred.

    statistic = ΣR²
    noise_variance_coef = ΣH − ΣH²/ΣH
    prior_variance_coef = ΣH² − 2·ΣH³/ΣH + (ΣH²/ΣH)²
    """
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
    prior_variance_coef = sum_squares - 2 * sum_cubes / total_hessian + typical_hessian * typical_hessian
    noise_variance_coef = total_hessian - typical_hessian
    excess = statistic - noise_variance * noise_variance_coef
    return max(excess, 0.0) / max(prior_variance_coef, 1e-6)


@inner_kernel
def _shrink_coefficient(cross_product: float, information: float, params: TermParams) -> tuple[float, float]:
    """Shrink the least-squares coefficient cross_product / information. Return it, and its own estimate of τ.

    statistic = cross_product²
    noise_variance_coef = information
    prior_variance_coef = information²
    """
    excess = cross_product * cross_product - params.noise_variance * information
    estimated_variance = max(excess, 0.0) / (information * information)
    variance = _pool(estimated_variance, params)
    coefficient = cross_product * variance / (information * variance + params.noise_variance)
    return coefficient, np.sqrt(estimated_variance)


@inner_kernel
def fit_linear_term(
    residual_sums: Floats, hessian_sums: Floats, basis: Floats, params: TermParams, fitted: Floats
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
def add_random_effects(residual_sums: Floats, hessian_sums: Floats, params: TermParams, fitted: Floats) -> None:
    """Add a random effect for each bin to `fitted`, if single values clearly matter, as set prices or hours do."""
    variance = _between_bin_variance(residual_sums, hessian_sums, params, fitted)
    if variance > 0:
        for index in range(len(fitted)):
            leftover = residual_sums[index] - hessian_sums[index] * fitted[index]
            fitted[index] += leftover * variance / (hessian_sums[index] * variance + params.noise_variance)


@inner_kernel
def _between_bin_variance(residual_sums: Floats, hessian_sums: Floats, params: TermParams, fitted: Floats) -> float:
    """Return a lower confidence bound for the τ² of what `fitted` leaves over. It may be negative.

    With L = R − H × fitted, D = H + random_effect_damping and w = H / D, the statistic is a damped chi-squared:

        statistic = Σ L²/D
        noise_variance_coef ≈ Σ w
        prior_variance_coef ≈ Σ w·H·(1 − H/ΣH)

    Under noise alone its standard error is σ² × √(2·Σw²). The bound takes `random_effect_z` of those off the statistic.
    """
    total_hessian = 0.0
    for index in range(len(fitted)):
        total_hessian += hessian_sums[index]

    excess = 0.0  # of the statistic over what noise would give
    null_variance = 0.0  # of the statistic, for noise of variance 1
    prior_variance_coef = 1e-6
    for index in range(len(fitted)):
        hessian = hessian_sums[index]
        leftover = residual_sums[index] - hessian * fitted[index]
        damped_hessian = hessian + params.random_effect_damping
        bin_weight = hessian / damped_hessian
        excess += leftover * leftover / damped_hessian - params.noise_variance * bin_weight
        null_variance += 2 * bin_weight * bin_weight
        prior_variance_coef += bin_weight * hessian * (1 - hessian / total_hessian)
    margin = params.random_effect_z * params.noise_variance * np.sqrt(null_variance)
    return float((excess - margin) / prior_variance_coef)
