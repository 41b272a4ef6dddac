"""The adverse impact ratio and the four-fifths rule, a check of demographic parity.

A group's selection rate is its share of the favourable action. Its ratio is

    the group's selection rate / the highest selection rate of any group,

and the rule flags a ratio below four fifths. Unlike in the plain rule, a small group cannot set the highest rate, so a
ratio may exceed 1. The rule is no test of significance.
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats
from tricover.studies.groups import Group

FOUR_FIFTHS = 0.8
MIN_REFERENCE_CASES = 30  # others are not measured against a smaller group, unless it is the largest


def adverse_impact_ratios(groups: Sequence[Group]) -> Floats:
    """Return each group's ratio (groups,). All are NaN in a regression, or if the highest selection rate is 0."""
    rates = np.array([np.nan if group.rates is None else group.rates.selection_rate.mean for group in groups])
    sizes = np.array([group.n_cases for group in groups])
    can_be_reference = sizes >= min(MIN_REFERENCE_CASES, sizes.max())
    reference_rate = rates[can_be_reference].max()
    if reference_rate == 0:
        return np.full(len(groups), np.nan)
    return np.asarray(rates / reference_rate)


def groups_below_four_fifths(groups: Sequence[Group]) -> list[Group]:
    """Return the groups that the four-fifths rule flags."""
    ratios = adverse_impact_ratios(groups)
    return [group for group, ratio in zip(groups, ratios, strict=True) if ratio < FOUR_FIFTHS]
