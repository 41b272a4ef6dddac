"""Optimal segmentation of a function on ordered bins, which is one-dimensional k-means by dynamic programming.

    minimise  Σ_bins information × (score − the mean score of its band)² + BAND_PENALTY × the number of bands

The first sum is about the deviance that the bands lose.
"""

import numpy as np

from tricover.arrays import Floats, Ints

MAX_BANDS = 8  # beside those for blanks and for unlisted levels
BAND_PENALTY = 0.2  # It is far below a test's threshold, since the function has been smoothed already.
MIN_BAND_ROWS = 5  # fewer rows could be recognised in the points table, so they get no band
_TINY = 1e-12  # gives a mean to a run of empty bins
_DECIMALS = 6  # what decides is rounded, so that all systems agree


def segment(scores: Floats, information: Floats, counts: Ints) -> Ints:
    """Return the first bin of each band, by dynamic programming.

    `scores` is (n_bins, n_outputs). `information` and the `counts` of rows are (n_bins,).
    """
    n_bins = len(scores)
    if not n_bins:
        return np.empty(0, np.intp)
    gains = _band_gains(scores, information, counts)

    # After each round, `best_gains[stop]` is the most that so many bands can gain on the bins before `stop`.
    best_gains = gains[0]
    total_gains = [best_gains[n_bins]]
    last_starts = []
    for _ in range(min(MAX_BANDS, n_bins) - 1):
        candidates = best_gains[:, None] + gains - BAND_PENALTY
        last_starts.append(candidates.argmax(axis=0))
        best_gains = candidates.max(axis=0)
        total_gains.append(best_gains[n_bins])

    n_cuts = int(np.argmax(total_gains))
    starts = []
    stop = n_bins
    for last_start in reversed(last_starts[:n_cuts]):
        stop = int(last_start[stop])
        starts.append(stop)
    return np.array([0, *reversed(starts)])


def _band_gains(scores: Floats, information: Floats, counts: Ints) -> Floats:
    """Return the sum of squares (n_bins + 1, n_bins + 1) that a band explains, by its start and its stop.

    It is −∞ for a band with too few rows.
    """
    band_information = _run_sums(information) + _TINY
    gains = np.zeros(band_information.shape)
    for output_scores in scores.T:
        gains += np.square(_run_sums(information * output_scores))
    gains = (gains / np.abs(band_information)).round(_DECIMALS)
    return np.where(_run_sums(counts.astype(float)) >= MIN_BAND_ROWS, gains, -np.inf)


def _run_sums(values: Floats) -> Floats:
    """Return the sum of each run of the `values` (n,) as (n + 1, n + 1), by its start and its stop."""
    cumulative_sums = np.append(0.0, np.cumsum(values))
    return np.asarray(cumulative_sums[None, :] - cumulative_sums[:, None])
