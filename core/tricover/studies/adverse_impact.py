"""The adverse impact ratio and the four-fifths rule, a check of demographic parity.

A subgroup's selection rate is its share of the favourable action. Its ratio is

    the subgroup's selection rate / the highest selection rate of any subgroup,

and the rule flags a ratio below four fifths. Unlike in the plain rule, a small subgroup cannot set the highest rate, so
a ratio may exceed 1. The rule is no test of significance.
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats
from tricover.studies.subgroups import Subgroup

FOUR_FIFTHS = 0.8
MIN_REFERENCE_CASES = 30  # others are not measured against a smaller subgroup, unless it is the largest


def adverse_impact_ratios(subgroups: Sequence[Subgroup]) -> Floats:
    """Return each subgroup's ratio (subgroups,). All are NaN in a regression, or if the highest selection rate is 0."""
    rates = np.array(
        [np.nan if subgroup.rates is None else subgroup.rates.selection_rate.mean for subgroup in subgroups]
    )
    sizes = np.array([subgroup.n_cases for subgroup in subgroups])
    can_be_reference = sizes >= min(MIN_REFERENCE_CASES, sizes.max())
    reference_rate = rates[can_be_reference].max()
    if reference_rate == 0:
        return np.full(len(subgroups), np.nan)
    return np.asarray(rates / reference_rate)


def subgroups_below_four_fifths(subgroups: Sequence[Subgroup]) -> list[Subgroup]:
    """Return the subgroups that the four-fifths rule flags."""
    ratios = adverse_impact_ratios(subgroups)
    return [subgroup for subgroup, ratio in zip(subgroups, ratios, strict=True) if ratio < FOUR_FIFTHS]
