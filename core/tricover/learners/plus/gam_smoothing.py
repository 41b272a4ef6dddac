"""The GAM's smooth term for a number: a first-order random walk over its bins, fitted by penalised least squares.

The prior says that the increments between adjacent bins are normal with the variance τ². With σ² the noise variance,
that is the penalty σ²/τ² on the squared increments.

τ² is estimated by the method of moments from a CUSUM statistic, the sum of the squared cumulative residuals. With
`expected` the statistic's mean under noise of variance 1,

    E[statistic] ≈ σ² × expected + smooth_sensitivity × τ² × expected²
    τ² = (statistic − smooth_threshold × σ² × expected) / (smooth_sensitivity × expected²)

The plain estimator would have 1 for `smooth_threshold`. Unless the estimate is positive, there is no smooth term.

The arrays are (n_value_bins,), without the bin for missing values, and H is a bin's sum of hessians. Only the sweep in
`gam` calls these kernels.
"""

from tricover.arrays import Floats
from tricover.kernels import inner_kernel
from tricover.learners.plus.gam_terms import TermParams


@inner_kernel
def add_smooth_term(
    residual_sums: Floats,
    hessian_sums: Floats,
    basis: Floats,
    params: TermParams,
    leftover_buffer: Floats,
    pivot_buffer: Floats,
    fitted: Floats,
) -> None:
    """Add a random walk to `fitted`, if a CUSUM test finds curvature. The buffers are scratch, and may be longer."""
    leftovers = leftover_buffer[: len(fitted)]
    for index in range(len(fitted)):
        leftovers[index] = residual_sums[index] - hessian_sums[index] * fitted[index]
    total_hessian = _centre_sums(leftovers, hessian_sums)

    statistic, expected = _cusum_statistic(leftovers, hessian_sums, total_hessian, basis)
    excess = statistic - params.smooth_threshold * params.noise_variance * expected
    if excess <= 0 or expected < 1e-6:
        return
    penalty = params.noise_variance * params.smooth_sensitivity * expected * expected / excess  # σ²/τ²
    _add_random_walk(leftovers, hessian_sums, max(penalty, 1e-6), pivot_buffer, fitted)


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
