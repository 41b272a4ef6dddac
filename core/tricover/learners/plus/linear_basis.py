"""The covariate of a number's linear term in the GAM: the mean of its z-score and its standardised rank.

    basis = (clip(z-score) + √12 × (mid-rank − ½)) / 2

The rank draws outliers in, and the z-score lets gaps between values count. Both are worked out from the bins alone.
"""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.kernels import inner_kernel, kernel
from tricover.learners.plus.binning import Bins
from tricover.learners.plus.params import GamParams


def linear_basis(bins: Bins, params: GamParams) -> Floats:
    """Return each bin's value (n_bins,). Those of categories and of missing values are not used."""
    basis = np.zeros(len(bins.thresholds))
    _fill_basis(
        bins.offsets, bins.thresholds, bins.frequencies, params.min_thresholds_to_trim, params.max_z_score, basis
    )
    return basis


def total_input_variance(bins: Bins, basis: Floats) -> float:
    """Return the summed variances of a linear model's inputs. `basis` is (n_bins,).

    The inputs are each number's basis and its indicator of missing values, and each category's indicators of levels.
    """
    frequencies = bins.frequencies.astype(np.float64)
    has_indicator = bins.is_category[bins.column_of_bin]
    has_indicator[bins.offsets[:-1]] = True
    indicator_variances = (frequencies * (1 - frequencies))[has_indicator]
    basis_variances = bins.column_variances(basis)[~bins.is_category]
    return float(indicator_variances.sum() + basis_variances.sum())


@kernel
def _fill_basis(
    offsets: Ints,
    thresholds: Floats,
    frequencies: Floats,
    min_thresholds_to_trim: int,
    max_z_score: float,
    basis: Floats,
) -> None:
    """Fill in `basis` (n_bins,). The other arrays are fields of `Bins`."""
    for column in range(len(offsets) - 1):
        start = offsets[column] + 1  # after the bin for missing values
        stop = offsets[column + 1]
        if stop - start <= 2:
            basis[stop - 1] = 1.0  # Two bins need only an indicator.
            continue
        _set_midpoints(thresholds[start:stop], min_thresholds_to_trim, basis[start:stop])
        _mix_z_scores_and_ranks(frequencies[start:stop], max_z_score, basis[start:stop])


@inner_kernel
def _set_midpoints(thresholds: Floats, min_thresholds_to_trim: int, midpoints: Floats) -> None:
    """Set each bin's midpoint, on a scale from 0 to 1. Both arrays are (n_value_bins,), for one column."""
    n_finite = len(thresholds) - 1
    lowest = 0
    highest = n_finite - 1
    if n_finite >= min_thresholds_to_trim:
        # An outermost threshold may lie halfway to an outlier.
        lowest += 1
        highest -= 1

    # Everything is halved before it is subtracted, so that huge values cannot overflow.
    half_range = thresholds[highest] / 2 - thresholds[lowest] / 2
    if half_range == 0:
        # Values that differ only in their last bits can have equal thresholds. The ranks alone then give the basis.
        half_range = 1.0
    for index in range(len(midpoints)):
        lower_edge = thresholds[min(max(index - 1, lowest), highest)]
        upper_edge = thresholds[min(max(index, lowest), highest)]
        half_midpoint = lower_edge / 4 + upper_edge / 4
        midpoints[index] = (half_midpoint - thresholds[lowest] / 2) / half_range


@inner_kernel
def _mix_z_scores_and_ranks(frequencies: Floats, max_z_score: float, values: Floats) -> None:
    """Replace the midpoints in `values` by the basis. Both arrays are (n_value_bins,), for one column."""
    total_frequency = 0.0
    sum_values = 0.0
    sum_squares = 0.0
    for index in range(len(values)):
        total_frequency += frequencies[index]
        sum_values += frequencies[index] * values[index]
        sum_squares += frequencies[index] * values[index] * values[index]
    mean = sum_values / total_frequency
    standard_deviation = np.sqrt(max(sum_squares / total_frequency - mean * mean, 1e-18))

    frequency_below = 0.0
    for index in range(len(values)):
        z_score = (values[index] - mean) / standard_deviation
        clipped_z_score = min(max(z_score, -max_z_score), max_z_score)
        centred_rank = (frequency_below + frequencies[index] / 2) / total_frequency - 0.5
        values[index] = clipped_z_score / 2 + centred_rank * np.sqrt(3.0)  # √3 is half of √12
        frequency_below += frequencies[index]
