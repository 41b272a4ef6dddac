"""Period markers: attributes that tell the rows that TriCover decided from the earlier ones, whatever the case is like.

A date, a month counter, a rising number and a code that changes each month are all markers. They are harmless until
TriCover's decisions hide outcomes. From then on, the later rows with an outcome are only those that it let through. So
a marker seems to predict a good outcome, and seems to say that a coming case's like never had an outcome.

Markers are found by adversarial validation, one attribute at a time. The rows with hidden outcomes take part, since
among the others any strong predictor would tell the periods apart. No propensity model reads a marker, and a model of
the outcome reads it only if it matters within the earlier rows or within TriCover's.
"""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.models.date_selection import MAX_ROWS, residuals_of
from tricover.special_functions import chdtrc
from tricover.table.dates import PART_LEVELS
from tricover.table.hashing import time_blocks

MIN_BRIER_SKILL = 0.5  # a marker alone removes most of the doubt about which period a row is from
ROWS_PER_BIN = 10  # narrow bins also find a number that jumps from month to month, such as a base rate
N_EFFECT_BINS = 10  # of a number, in the test of its effect on the outcome
MAX_P_VALUE = 0.001  # strict, since every fold of every update repeats that test
RECURRING_LEVELS = (PART_LEVELS["weekday"], PART_LEVELS["hour"])  # every period has them all


def period_markers(dataset: Dataset, rows: Ints) -> list[int]:
    """Return the markers' positions, judged on `rows` (rows,), which must include those with hidden outcomes."""
    if not dataset.is_selected_by_model:
        return []
    rows = rows[np.argsort(dataset.hashes[rows], kind="stable")]
    is_decided_by_model = dataset.table.is_decided_by_model[rows]
    earlier_rows = rows[~is_decided_by_model]
    later_rows = rows[is_decided_by_model]
    n_each = min(len(earlier_rows), len(later_rows), MAX_ROWS // 2)
    if n_each < ROWS_PER_BIN:
        return []

    X = dataset.values[np.concatenate([earlier_rows[:n_each], later_rows[:n_each]])]
    is_later = np.arange(len(X)) >= n_each
    marker_columns = set()
    for attribute, values in zip(dataset.schema.attributes, X.T, strict=True):
        bins = _bins(attribute, values, n_bins=len(X) // ROWS_PER_BIN)
        if attribute.weight > 0 and _brier_skill(bins, is_later) >= MIN_BRIER_SKILL:
            marker_columns.add(attribute.column)
    return period_attributes(dataset, marker_columns)


def period_attributes(dataset: Dataset, columns: set[str]) -> list[int]:
    """Return the positions of these columns' attributes, except for a weekday or an hour, which describes the case."""
    return [
        position
        for position, attribute in enumerate(dataset.schema.attributes)
        if attribute.column in columns and attribute.levels not in RECURRING_LEVELS
    ]


def without_uninformative_markers(
    dataset: Dataset, attributes: list[Attribute], markers: list[int], rows: Ints, class_ranks: Ints
) -> list[Attribute]:
    """Return the attributes, with those `markers` left out that only stand in for the selection of the training rows.

    `rows` are in training order. A weight or a direction that the user set stays. So does the group column, since a
    case of a new group is decided without it.
    """
    removable = []
    for position in markers:
        settings = dataset.schema.attributes[position].settings
        if settings.weight == "auto" and settings.monotone_toward is None and position != dataset.group_attribute:
            removable.append(position)
    selected = attributes.copy()
    for position in removable:
        selected[position] = attributes[position].left_out()
    if not removable or all(attribute.weight == 0 for attribute in selected):
        return attributes

    rows = rows[:MAX_ROWS]
    residuals = residuals_of(dataset, rows, class_ranks, selected).values
    is_later = dataset.table.is_decided_by_model[rows]
    for position in removable:
        values = dataset.values[rows, position]
        p_values = [_effect_p_value(attributes[position], values, output, is_later) for output in residuals]
        if min(p_values) < MAX_P_VALUE:
            selected[position] = attributes[position]
    return selected


def _bins(attribute: Attribute, values: Floats, n_bins: int) -> Ints:
    """Number the levels of the values (rows,), or the quantile bins of a number, from 0. A blank has its own bin."""
    is_known = ~np.isnan(values)
    bins = np.full(len(values), -1)
    if attribute.is_number and is_known.any():
        bins[is_known] = time_blocks(values[is_known], n_bins)
    else:
        bins[is_known] = values[is_known]
    return np.unique(bins, return_inverse=True)[1]


def _brier_skill(bins: Ints, is_later: Flags) -> float:
    """Return the leave-one-out Brier skill score of the bins (rows,). Half of the rows must be later (rows,)."""
    n_later_others = np.bincount(bins, is_later)[bins] - is_later
    n_others = np.bincount(bins)[bins] - 1
    proba = (n_later_others + 0.5) / (n_others + 1)  # Jeffreys' prior
    return float(1 - np.mean((is_later - proba) ** 2) / is_later.var())


def _effect_p_value(attribute: Attribute, values: Floats, residuals: Floats, is_later: Flags) -> float:
    """Test whether the residuals depend on the values, by a chi-squared test stratified by period. All are (rows,)."""
    chi_squared = 0.0
    degrees_of_freedom = 0
    for is_in_period in (~is_later, is_later):
        if not is_in_period.any() or np.ptp(residuals[is_in_period]) == 0:
            continue
        bins = _bins(attribute, values[is_in_period], N_EFFECT_BINS)
        deviations = residuals[is_in_period] - residuals[is_in_period].mean()
        # Each bin has a variance of its own, so that one case of a rare class in a small bin proves nothing.
        variances = np.maximum(np.bincount(bins, deviations**2), np.bincount(bins) * deviations.var())
        chi_squared += float((np.bincount(bins, deviations) ** 2 / variances).sum())
        degrees_of_freedom += int(bins.max())
    if degrees_of_freedom == 0:
        return 1.0
    return float(chdtrc(degrees_of_freedom, chi_squared))
