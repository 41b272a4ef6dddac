"""The exact conditional binomial test of whether shares differ between two samples.

A band holds a of m old cases and b of n new ones. If nothing has changed, then given a + b,

    b ~ Binomial(a + b, n / (m + n)),   and   p = 2 × the smaller tail at b.

Several bands are tested at once with the Bonferroni correction: the least p times the number of bands.

Unlike the textbook's, the counts need not be whole, since m and n are effective sample sizes. The tails are therefore
taken from the regularised incomplete beta function, which equals the binomial's at whole counts.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.special_functions import betainc

MIN_CASES = 10  # fewer new cases are not tested for any change
TINY_COUNT = 1e-9  # the beta function needs positive arguments


def share_change_p_value(old_shares: Floats, new_shares: Floats, n_old: float, n_new: float) -> float:
    """Return the corrected p-value for the shares (bands,) of `n_old` and of `n_new` cases. It may exceed 1."""
    old_counts = old_shares * n_old + TINY_COUNT
    new_counts = new_shares * n_new + TINY_COUNT
    new_fraction = n_new / (n_old + n_new)
    upper_tails = betainc(new_counts, old_counts + 1, new_fraction)
    lower_tails = betainc(old_counts, new_counts + 1, 1 - new_fraction)
    least_tail = np.minimum(upper_tails, lower_tails).min(initial=1)
    n_tests = np.count_nonzero(old_shares + new_shares)
    return float(2 * least_tail * n_tests)
