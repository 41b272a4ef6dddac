"""Finding the column whose values name groups of rows, such as stores or patients.

1. The column must be built like a group column (`candidates`).
2. A quick learner must do clearly worse for a new group than for a known one. That difference is the *gap* (`gap`). Any
   predictive category has one, so the fewer signs of groups a column shows, the larger the gap that it needs.
3. A column of whole numbers must not be a quantity, whose effect would carry over to new values.

docs/groups.md names the tables that the thresholds were chosen on.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.dataset import Dataset
from tricover.features.kinds.number_or_code import BAR_OF_LIKELY_CODES, MAX_TESTED_ROWS
from tricover.features.lack_of_fit import lack_of_fit
from tricover.progress import advance
from tricover.studies.related.candidates import Candidate, Structure, candidates_among, is_period
from tricover.studies.related.gap import Gap, measure_gap, quick_features, quick_targets, spline_basis
from tricover.table.identifiers import is_identifier
from tricover.table.table import Column


class GapThreshold(NamedTuple):
    """The size and the significance that a gap needs to confirm a candidate."""

    min_size: float
    max_p_value: float = 0.001

    def is_met_by(self, gap: Gap) -> bool:
        return gap.size >= self.min_size and gap.p_value <= self.max_p_value


# This is enough in a panel, and among clusters, where random folds would flatter a flexible model.
SLIGHT_GAP = GapThreshold(0.02, max_p_value=0.01)
SMALL_GAP = GapThreshold(0.04)  # a smaller one changes the RMSE by under 2%
MODERATE_GAP = GapThreshold(0.1)
LARGE_GAP = GapThreshold(0.25)

MAX_MEASURED_CANDIDATES = 8  # bounds the time
SCREENING_P_VALUE = 0.1  # most quantities fail this without the other attributes, which is far quicker to measure

# These count groups by their effective number.
MIN_GROUPS_WITHOUT_PERIODS = 6  # fewer are a factor of an experiment, unless each is seen once in each period
FEW_GROUPS = 9  # fewer are the levels of an ordinary category, which new cases will share
MANY_GROUPS = 20  # new cases are likely to bring further ones
# Subjects have about equally many rows each, unlike the levels of most categories and the values of most quantities.
# Even those who drop out at a constant rate have an evenness of 0.5.
MIN_EVENNESS = 0.45  # the effective number of groups, over their number

# Whole numbers may be quantities. Serial numbers leave few values out.
MAX_SERIAL_SPAN = 3.0  # their range, over their number
# A smooth curve in the number may close at most these shares of the gap. Serial numbers are allowed more, since they
# are often issued by site or by cohort.
MAX_SMOOTH_SHARE_OF_SERIALS = 0.5
MAX_SMOOTH_SHARE = 0.15
CHANCE_SMOOTH_GROUPS = 8  # by chance, a curve can explain as much as this many groups hold
SERIAL_CORRELATION_Z = 2.0

NESTED_ERROR_TOLERANCE = 1.02  # nested groups are preferred up to this multiple of the larger groups' error


class PlausibleCandidate(NamedTuple):
    candidate: Candidate
    structure: Structure
    threshold: GapThreshold


class FoundGroups(NamedTuple):
    candidate: Candidate
    gap: Gap
    is_quantity: bool  # the number tells the groups apart, but its size matters too, as that of an income does


def find_groups(
    dataset: Dataset, rows: Ints, nameable: Sequence[Column], columns: Sequence[Column]
) -> FoundGroups | None:
    """Return the groups with the largest gap, or smaller groups within them that explain as much.

    `rows` (rows,) are those studied, in a random order. The `nameable` columns may name groups, and any of the
    `columns` may show their signs.
    """
    confirmed = []
    for plausible in _plausible_candidates(rows, nameable, columns):
        advance()
        groups = _confirm(dataset, *plausible)
        if groups is not None:
            confirmed.append(groups)
    if not confirmed:
        return None

    # The few visits of a trial may matter more than its many subjects, but only the subjects will be new.
    numerous = [groups for groups in confirmed if groups.candidate.n_effective_groups >= FEW_GROUPS]
    strongest = max(numerous or confirmed, key=lambda groups: groups.gap.size)
    max_error = NESTED_ERROR_TOLERANCE * strongest.gap.known_error + np.finfo(float).eps
    nested = [
        groups
        for groups in confirmed
        if groups.candidate.is_nested_in(strongest.candidate) and groups.gap.known_error <= max_error
    ]
    return max(nested, key=_preference)


def _preference(groups: FoundGroups) -> tuple[bool, int, float]:
    """Rank a usable category first, then the smallest groups, and then the numbers that are most like serial ones."""
    candidate = groups.candidate
    is_usable_as_category = not groups.is_quantity and not candidate.is_prefix
    return is_usable_as_category, len(candidate.group_sizes), -_relative_span(candidate)


def _plausible_candidates(
    rows: Ints, nameable: Sequence[Column], columns: Sequence[Column]
) -> list[PlausibleCandidate]:
    """Return the candidates that are built like a group column, the likeliest first."""
    periods = [column for column in columns if is_period(column)]
    plausible = []
    for candidate in candidates_among(nameable, rows):
        if round(candidate.n_effective_groups) < MIN_GROUPS_WITHOUT_PERIODS and not candidate.forms_key_with(periods):
            continue
        structure = candidate.structure(columns, periods)
        threshold = _threshold_for(candidate, structure)
        if threshold is not None:
            plausible.append(PlausibleCandidate(candidate, structure, threshold))
    plausible.sort(key=lambda entry: (entry.structure, entry.candidate.n_effective_groups), reverse=True)
    return plausible[:MAX_MEASURED_CANDIDATES]


def _threshold_for(candidate: Candidate, structure: Structure) -> GapThreshold | None:
    """Return the gap that would confirm the candidate, or None if it is not built like a group column."""
    if structure.has_period_key:
        return SLIGHT_GAP
    if structure.has_key:
        return SMALL_GAP
    n_groups = candidate.n_effective_groups
    if n_groups < FEW_GROUPS:
        return None
    if n_groups < MANY_GROUPS and not structure.has_fixed_trait:
        return LARGE_GAP
    if n_groups >= MIN_EVENNESS * len(candidate.group_sizes):
        # Clusters prove nothing about a quantity, since rows with one value of it are close in all correlated ones.
        has_clusters = structure.has_clusters and _is_surely_a_code(candidate, structure)
        return SLIGHT_GAP if has_clusters else SMALL_GAP
    if _relative_span(candidate) > MAX_SERIAL_SPAN and not structure.has_fixed_trait:
        return LARGE_GAP  # such numbers are mostly amounts that heap on a few values
    return MODERATE_GAP


def _is_surely_a_code(candidate: Candidate, structure: Structure) -> bool:
    """Return whether the values cannot be quantities, even if subjects were numbered in the order of their results."""
    if candidate.column.kind != "number" or is_identifier(candidate.column):
        return True
    return structure.has_period_key and _relative_span(candidate) <= MAX_SERIAL_SPAN


def _relative_span(candidate: Candidate) -> float:
    """Return the range of a column's numbers over how many different ones it has, or 0 for text."""
    if candidate.column.kind != "number":
        return 0.0
    numbers = candidate.column.values[candidate.rows].astype(float)
    return float(np.nanmax(numbers) - np.nanmin(numbers)) / len(candidate.group_sizes)


def _confirm(
    dataset: Dataset, candidate: Candidate, structure: Structure, threshold: GapThreshold
) -> FoundGroups | None:
    """Return the candidate with its gap, unless that is too small or is the smooth effect of a quantity."""
    column = candidate.column
    rows, groups = candidate.sample
    targets = quick_targets(dataset, rows)
    is_code = _is_surely_a_code(candidate, structure)
    curve = spline_basis(column.values[rows].astype(float))
    has_no_sign = not (is_code or structure.has_key or structure.has_fixed_trait)
    if has_no_sign and measure_gap(curve, targets, groups).p_value > SCREENING_P_VALUE:
        return None
    if has_no_sign and _is_explained_by_order(dataset, candidate):
        return None

    features = quick_features(dataset, rows, targets, column.name)
    gap = measure_gap(features, targets, groups)
    if not threshold.is_met_by(gap):
        return None
    # Among few groups, a curve often helps by chance.
    has_few_keyed_groups = structure.has_key and candidate.n_effective_groups < MANY_GROUPS
    if is_code or (has_few_keyed_groups and not _are_serially_correlated(candidate, gap.group_effects)):
        return FoundGroups(candidate, gap, is_quantity=False)

    # A quantity's effect carries over to values that training never saw, so it leaves no gap.
    gap_with_curve = measure_gap(np.hstack([features, curve]), targets, groups)
    if not threshold.is_met_by(gap_with_curve):
        return None
    smooth_share = (gap.new_error - gap_with_curve.new_error) / (gap.new_error - gap.known_error)
    if smooth_share > MAX_SMOOTH_SHARE_OF_SERIALS:
        return None
    is_serial = _relative_span(candidate) <= MAX_SERIAL_SPAN
    max_smooth_share = max(MAX_SMOOTH_SHARE, CHANCE_SMOOTH_GROUPS / candidate.n_effective_groups)
    return FoundGroups(candidate, gap, is_quantity=not is_serial and smooth_share > max_smooth_share)


def _is_explained_by_order(dataset: Dataset, candidate: Candidate) -> bool:
    """Return whether a few ranges of the numbers tell nearly all that the numbers tell one by one.

    The smooth curve misses a threshold in a thin tail, such as the few low elevations at which a rare tree grows.
    """
    if candidate.n_effective_groups < MANY_GROUPS:
        return False  # a few ranges fit a few groups by chance
    column = candidate.column
    rows = candidate.rows[~column.missing[candidate.rows]][:MAX_TESTED_ROWS]
    _, levels = np.unique(column.values[rows], return_inverse=True)
    test = lack_of_fit(levels, quick_targets(dataset, rows).T)
    return test.ordered_gain > BAR_OF_LIKELY_CODES * (test.ordered_gain + test.level_gain)


def _are_serially_correlated(candidate: Candidate, group_effects: Floats) -> bool:
    """Return whether sampled groups with adjacent numbers have like effects (groups,), by von Neumann's ratio."""
    rows, groups = candidate.sample
    numbers = np.empty(len(group_effects))
    numbers[groups] = candidate.column.values[rows]
    effects = group_effects[np.argsort(numbers)]
    ratio = np.square(np.diff(effects)).sum() / (2 * np.square(effects - effects.mean()).sum())
    return bool(1 - ratio > SERIAL_CORRELATION_Z / np.sqrt(len(effects)))  # by chance it is 1 ± 1 / √groups
