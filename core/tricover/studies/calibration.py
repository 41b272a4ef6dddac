"""The calibration curve (reliability diagram): the observed rate of a class against its predicted probability.

The cases are put in bins of equal width by their probability, and each bin gives the point

    (Σ weight × probability / Σ weight,  Σ weight × is_positive / Σ weight)

It is scikit-learn's `calibration_curve`, but it takes sample weights and leaves out bins with very few cases.
"""

import numpy as np

from tricover.arrays import Flags, Floats

MIN_CASES_IN_BIN = 5  # a bin of fewer cases shows only noise


def reliability_curve(
    proba: Floats, is_positive: Flags, sample_weights: Floats | None = None, n_bins: int = 10
) -> tuple[Floats, Floats, Floats]:
    """Return each bin's mean probability, observed rate and number of cases, as three arrays (bins in use,).

    `proba`, `is_positive` and `sample_weights` are (cases,).
    """
    if sample_weights is None:
        sample_weights = np.ones(len(proba))
    bins = np.minimum((proba * n_bins).astype(int), n_bins - 1)
    counts = np.bincount(bins).astype(float)
    is_used = counts >= min(MIN_CASES_IN_BIN, counts.max())

    bin_weights = np.bincount(bins, sample_weights)[is_used]
    mean_proba = np.bincount(bins, proba * sample_weights)[is_used] / bin_weights
    observed_rates = np.bincount(bins, is_positive * sample_weights)[is_used] / bin_weights
    return mean_proba, observed_rates, counts[is_used]
