"""The patterns of change in an attribute that point to a broken file, and not to other cases."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.attribute import Attribute
from tricover.scoring.share_change import share_change_p_value

NEARLY_ALL = 0.9  # so large a share of blanks or of unseen levels is a fault, if it has more than doubled
MAX_SCALE_FACTOR = 7.0  # a number whose typical size changes by more is taken to be in other units
PERIOD_SCALE_FACTOR = 2.0  # unless it is this near to the typical size in some period of the training rows
MIN_SCALE_VALUES = 3  # fewer values other than 0 give no typical size
MAX_STRAY_COUNT = 1  # a level of so few training rows may be a stray from the very coding that has now taken over
CONSTANT_ALPHA_DIVISOR = 100  # the test for a constant column is so much stricter than the others

Fault = Literal["blank", "constant", "units", "levels"]


@dataclass(frozen=True, eq=False)
class Sample:
    """One attribute in the training rows or in the new cases."""

    values: Floats  # (rows,)
    weights: Floats  # (rows,)
    effective_size: float

    def share(self, is_counted: Flags) -> float:
        """Return the weighted share of the flagged rows (rows,)."""
        return float(self.weights[is_counted].sum() / self.weights.sum())


@dataclass(frozen=True, eq=False)
class Comparison:
    """One attribute then and now, with what excuses a change in it."""

    attribute: Attribute
    training: Sample
    new: Sample
    alpha: float  # the significance level of each test
    periods: list[Ints]  # positions in `training`; see `periods.like_periods`
    level_counts: Floats | None  # of a category, from `count_levels`
    is_constant: bool  # in the file. Its encoded values do not tell, since all unseen levels share one code.
    may_be_constant: bool  # as a year or a season is
    may_have_new_levels: bool  # as an identifier of customers has

    @property
    def scale_factor(self) -> float:
        """A number's new typical size over its old one, or NaN if either has too few values."""
        return _typical_size(self.new.values) / _typical_size(self.training.values)


def find_fault(comparison: Comparison) -> Fault | None:
    """Return the fault that the attribute shows beyond chance, if there is one."""
    attribute = comparison.attribute
    training = comparison.training
    new = comparison.new
    if _has_taken_over(comparison, training.share(np.isnan(training.values)), new.share(np.isnan(new.values))):
        return "blank"
    if attribute.is_number and not attribute.text_part and _is_in_other_units(comparison):
        return "units"
    if not attribute.is_number and not comparison.may_have_new_levels and _has_other_levels(comparison):
        return "levels"
    if comparison.is_constant and not comparison.may_be_constant and _is_improbably_constant(comparison):
        return "constant"
    return None


def count_levels(attribute: Attribute, values: Floats, groups: Ints | None) -> Floats:
    """Return how many rows have each level, and the unseen level (levels + 1,). Both arrays are (rows,).

    With `groups`, those are counted in place of rows: a level that only one store has is new with every new store.
    """
    is_filled = ~np.isnan(values)
    levels = values[is_filled].astype(np.intp)
    if groups is not None:
        n_groups = groups.max() + 1
        levels = np.unique(levels * n_groups + groups[is_filled]) // n_groups
    return np.bincount(levels, minlength=len(attribute.levels) + 1).astype(float)


def _has_taken_over(comparison: Comparison, usual_share: float, new_share: float) -> bool:
    """Return whether something that was not usual now fills nearly all rows."""
    if new_share < NEARLY_ALL or usual_share >= new_share / 2:
        return False
    n_old = comparison.training.effective_size
    n_new = comparison.new.effective_size
    return share_change_p_value(np.array([usual_share]), np.array([new_share]), n_old, n_new) < comparison.alpha


def _has_other_levels(comparison: Comparison) -> bool:
    """Return whether nearly all new cases have levels that training hardly saw, which is not usual for the category.

    The usual share counts each training row against the others, as the Good-Turing estimate does.
    """
    assert comparison.level_counts is not None
    counts = np.append(comparison.level_counts, np.inf)  # the last is for a blank, which is no unseen level

    def share_up_to(sample: Sample, max_count: int) -> float:
        levels = np.nan_to_num(sample.values, nan=-1).astype(np.intp)
        return sample.share(counts[levels] <= max_count)

    usual_share = share_up_to(comparison.training, MAX_STRAY_COUNT + 1)
    return _has_taken_over(comparison, usual_share, share_up_to(comparison.new, MAX_STRAY_COUNT))


def _is_in_other_units(comparison: Comparison) -> bool:
    """Compare only the values other than 0, since a change of units leaves a mostly zero column much as it was."""
    if not _log_distance(comparison.scale_factor) > np.log(MAX_SCALE_FACTOR):
        return False
    training = comparison.training
    new = comparison.new
    new_size = _typical_size(new.values)
    for rows in comparison.periods:
        if _log_distance(new_size / _typical_size(training.values[rows])) < np.log(PERIOD_SCALE_FACTOR):
            return False

    # The test is of the shares beyond the new median, and beyond the new value that is nearest to the old ones.
    direction = np.sign(np.log(comparison.scale_factor))
    old_sizes = direction * _sizes(training.values)
    new_sizes = direction * _sizes(new.values)
    cuts = np.array([np.median(new_sizes), new_sizes.min()])
    p_value = share_change_p_value(
        (old_sizes[:, None] >= cuts).mean(axis=0),
        (new_sizes[:, None] >= cuts).mean(axis=0),
        training.effective_size * len(old_sizes) / len(training.values),
        new.effective_size * len(new_sizes) / len(new.values),
    )
    return p_value < comparison.alpha


def _is_improbably_constant(comparison: Comparison) -> bool:
    """Return whether it is too unlikely that all new cases have one value, unless whole periods have had one too."""
    training = comparison.training

    def is_improbable(value: float, n_cases: float) -> bool:
        matching_weight = training.weights[training.values == value].sum()
        smoothed_share = (matching_weight + 1) / (training.weights.sum() + 1)
        # The first case may have any value. It is the others' agreeing with it that is unlikely.
        return bool(smoothed_share ** (n_cases - 1) < comparison.alpha / CONSTANT_ALPHA_DIVISOR)

    for rows in comparison.periods:
        if np.ptp(training.values[rows]) == 0 and is_improbable(training.values[rows[0]], len(rows)):
            return False
    return is_improbable(comparison.new.values[0], comparison.new.effective_size)


def _log_distance(ratio: float) -> float:
    return float(abs(np.log(ratio)))


def _sizes(values: Floats) -> Floats:
    """Return the absolute values of those values (rows,) that are neither 0 nor missing."""
    return np.abs(values[np.abs(values) > 0])


def _typical_size(values: Floats) -> float:
    """Return the median of the `_sizes`, or NaN if there are too few."""
    sizes = _sizes(values)
    if len(sizes) < MIN_SCALE_VALUES:
        return np.nan
    return float(np.median(sizes))
