"""Finding the column whose values name groups of rows, such as stores or patients.

It must be built like a group column (`candidates`), and a quick learner must do clearly worse for a new group than for
a known one (`gap`). Any telling category has such a gap, so one with few levels and no other sign needs a large one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tricover.arrays import Ints
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.studies.related.candidates import Candidate, Structure, candidates_among
from tricover.studies.related.gap import Gap, measure_gap, quick_features, quick_targets, spline_basis
from tricover.table.identifiers import is_identifier
from tricover.table.table import Column

MIN_GAP = 0.04  # a smaller one changes the RMSE by under 2%
MODERATE_GAP = 0.1
LARGE_GAP = 0.25
MAX_P_VALUE = 0.001
MAX_MEASURED_CANDIDATES = 8  # bounds the time
SCREENING_P_VALUE = 0.1  # most quantities fail this without the other attributes, which is far quicker to measure

# Without a key, by their effective number.
FEW_GROUPS = 9  # fewer are the levels of an ordinary category, which new cases will share
MANY_GROUPS = 20  # new cases are likely to bring further ones
# Subjects have about equally many rows each, unlike the levels of most categories and the values of most quantities.
MIN_EVENNESS = 0.4  # the effective number of groups, over their number

# Whole numbers may be quantities. Serial numbers leave few values out.
MAX_SERIAL_SPAN = 3.0  # their range, over their number
# A smooth curve in the number may close no more of the gap than this. Serial numbers often follow a site or a cohort.
MAX_SMOOTH_SHARE_OF_SERIALS = 0.5
MAX_SMOOTH_SHARE = 0.15
CHANCE_SMOOTH_GROUPS = 8  # by chance, a curve can explain as much as this many groups hold

NESTED_ERROR_TOLERANCE = 1.02  # smaller groups are preferred unless their error is more times that of the larger


class PlausibleCandidate(NamedTuple):
    candidate: Candidate
    structure: Structure
    min_gap: float  # that would confirm it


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
    found = []
    for plausible in _plausible_candidates(rows, nameable, columns):
        advance()
        groups = _confirmed(dataset, *plausible)
        if groups is not None:
            found.append(groups)
    if not found:
        return None

    widest = max(found, key=lambda groups: groups.gap.size)
    max_error = NESTED_ERROR_TOLERANCE * widest.gap.known_error + np.finfo(float).eps
    rivals = [
        groups
        for groups in found
        if groups.candidate.is_nested_in(widest.candidate) and groups.gap.known_error <= max_error
    ]
    return max(rivals, key=_preference)


def _preference(groups: FoundGroups) -> tuple[bool, int, float]:
    """The smallest groups come first. Of two columns that name the same groups, the more like a code is taken."""
    candidate = groups.candidate
    is_usable_as_category = not groups.is_quantity and not candidate.is_prefix
    return is_usable_as_category, len(candidate.group_sizes), -_relative_span(candidate)


def _plausible_candidates(
    rows: Ints, nameable: Sequence[Column], columns: Sequence[Column]
) -> list[PlausibleCandidate]:
    """Return the candidates that are built like a group column, the likeliest first."""
    plausible = []
    for candidate in candidates_among(nameable, rows):
        structure = candidate.structure(columns)
        min_gap = _needed_gap(candidate, structure)
        if min_gap is not None:
            plausible.append(PlausibleCandidate(candidate, structure, min_gap))
    plausible.sort(key=lambda entry: (entry.structure, entry.candidate.n_effective_groups), reverse=True)
    return plausible[:MAX_MEASURED_CANDIDATES]


def _needed_gap(candidate: Candidate, structure: Structure) -> float | None:
    """Return the gap that would confirm the candidate, or None if it is not built like a group column."""
    if structure.has_key:
        return MIN_GAP
    n_groups = candidate.n_effective_groups
    if n_groups < FEW_GROUPS:
        return None
    if n_groups < MANY_GROUPS and not structure.has_fixed_trait:
        return LARGE_GAP
    if n_groups >= MIN_EVENNESS * len(candidate.group_sizes):
        return MIN_GAP
    if _relative_span(candidate) > MAX_SERIAL_SPAN and not structure.has_fixed_trait:
        return LARGE_GAP  # such numbers are mostly amounts that heap on a few values
    return MODERATE_GAP


def _relative_span(candidate: Candidate) -> float:
    """Return the range of a column's numbers over how many different ones it has, or 0 for text."""
    if candidate.column.kind != "number":
        return 0.0
    numbers = candidate.column.values[candidate.rows].astype(float)
    return float(np.nanmax(numbers) - np.nanmin(numbers)) / len(candidate.group_sizes)


def _confirmed(dataset: Dataset, candidate: Candidate, structure: Structure, min_gap: float) -> FoundGroups | None:
    """Return the candidate with its gap, if that is large enough."""
    column = candidate.column
    rows, groups = candidate.sample
    targets = quick_targets(dataset, rows)
    is_serial = _relative_span(candidate) <= MAX_SERIAL_SPAN
    # Subjects may be numbered in the order of their results, which would make their numbers look like a quantity.
    is_code = column.kind != "number" or (is_serial and structure.has_period_key) or is_identifier(column)
    curve = spline_basis(column.values[rows].astype(float))
    has_no_sign = not (is_code or structure.has_key or structure.has_fixed_trait)
    if has_no_sign and measure_gap(curve, targets, groups).p_value > SCREENING_P_VALUE:
        return None

    features = quick_features(dataset, rows, targets, column.name)
    gap = measure_gap(features, targets, groups)
    if not _is_clear(gap, min_gap):
        return None
    if is_code:
        return FoundGroups(candidate, gap, is_quantity=False)

    # A quantity's effect carries over to values that training never saw, so it leaves no gap.
    gap_with_curve = measure_gap(np.hstack([features, curve]), targets, groups)
    if not _is_clear(gap_with_curve, min_gap):
        return None
    smooth_share = (gap.new_error - gap_with_curve.new_error) / (gap.new_error - gap.known_error)
    if smooth_share > MAX_SMOOTH_SHARE_OF_SERIALS:
        return None
    max_smooth_share = max(MAX_SMOOTH_SHARE, CHANCE_SMOOTH_GROUPS / candidate.n_effective_groups)
    return FoundGroups(candidate, gap, is_quantity=not is_serial and smooth_share > max_smooth_share)


def _is_clear(gap: Gap, min_gap: float) -> bool:
    return gap.size >= min_gap and gap.p_value <= MAX_P_VALUE
