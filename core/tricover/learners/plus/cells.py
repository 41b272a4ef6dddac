"""The ways of sorting rows into cells that `cell_effects` tries: by a pair of levels, or by how common a level is."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.params import CellParams
from tricover.learners.training_set import TrainingSet

# A pair's key is first slot × this + second slot, which a float holds exactly. No table has so many rows.
_N_SLOTS = 2**24
_BLANK_SLOT = 0
_OTHER_SLOT = _N_SLOTS - 1
_MIN_PAIRED_LEVELS = 3  # A tree needs just one split to pair anything with two levels.
_CODES_PER_ROW_TO_SORT = 8  # With more possible codes than this, sorting the rows is quicker than counting the codes.


@dataclass(frozen=True, eq=False)
class Cells:
    attributes: tuple[int, ...]  # whose values settle a row's cell
    of_row: Ints  # (n_rows,) from 0
    of_unseen: int | None = None  # the cell of values that no row has, if they have one


def cell_keys(X: Floats, attributes: tuple[int, ...]) -> Floats:
    """Return one number (n_rows,) for each row's values of one or two `attributes` of `X` (n_rows, n_attributes)."""
    keys = np.zeros(len(X))
    for attribute in attributes:
        keys = keys * _N_SLOTS + _slots(X[:, attribute])
    return keys


def candidate_cells(training: TrainingSet, rows: Ints, params: CellParams) -> list[Cells]:
    """Return the ways that are worth a test, for these `rows` (n_rows,) of the training set."""
    levels = _levels_by_attribute(training, rows, params)
    n_levels = {attribute: int(row_levels.max()) + 1 for attribute, row_levels in levels.items()}
    groups = None if training.groups is None else training.groups[rows]

    candidates = []
    for attribute, row_levels in levels.items():
        if n_levels[attribute] >= params.min_counted_levels:
            frequency_classes = _frequency_classes(row_levels, groups)
            candidates.append(Cells((attribute,), frequency_classes, of_unseen=0))

    most_levels_first = sorted(levels, key=lambda attribute: -n_levels[attribute])
    for first, second in combinations(most_levels_first[: params.max_paired_attributes], 2):
        if n_levels[first] * n_levels[second] >= params.min_pair_cells:
            pair_levels = _renumbered(levels[first] * n_levels[second] + levels[second])
            candidates.append(Cells((first, second), pair_levels))
    return candidates


def _slots(values: Floats) -> Floats:
    """Number a blank as 0, and a level or a whole number from 1. Both arrays are (n_rows,)."""
    has_own_slot = (values >= 0) & (values < _OTHER_SLOT - 1) & (values == np.floor(values))
    slots = np.where(has_own_slot, values + 1, _OTHER_SLOT)
    slots[np.isnan(values)] = _BLANK_SLOT
    return slots


def _levels_by_attribute(training: TrainingSet, rows: Ints, params: CellParams) -> dict[int, Ints]:
    """Return the rows' levels (n_rows,), numbered from 0, in each category and each column of small whole numbers."""
    largest_values = np.fmax.reduce(training.X)
    levels = {}
    for index, attribute in enumerate(training.attributes):
        settings = attribute.settings
        # Only the base models keep a direction, or join the levels that a custom table puts at the distance 0.
        if attribute.weight == 0 or settings.monotone_toward is not None or settings.table == "custom":
            continue
        has_enough_values = largest_values[index] >= _MIN_PAIRED_LEVELS - 1
        if not has_enough_values or (attribute.is_number and largest_values[index] > params.max_paired_number):
            continue
        slots = _slots(training.X[rows, index])
        if slots.max() < _OTHER_SLOT:
            levels[index] = _renumbered(slots.astype(np.intp))
    return levels


def _frequency_classes(levels: Ints, groups: Ints | None) -> Ints:
    """Return the whole part of log₂ of the count of each row's level. All arrays are (n_rows,).

    With `groups` it counts those, so that a level which one group has alone is as rare as one that a new group brings.
    """
    counted_levels = levels
    if groups is not None:
        n_groups = int(groups.max()) + 1
        counted_levels = np.unique(levels * n_groups + groups) // n_groups
    _, exponents = np.frexp(np.bincount(counted_levels))  # Unlike log₂, this is exact.
    return np.asarray((exponents - 1)[levels], np.intp)


def _renumbered(codes: Ints) -> Ints:
    """Number the distinct `codes` (n_rows,) from 0 without gaps, in their order."""
    if codes.max() > _CODES_PER_ROW_TO_SORT * len(codes):
        return np.unique(codes, return_inverse=True)[1]
    is_present = np.bincount(codes) > 0
    return np.asarray((np.cumsum(is_present) - 1)[codes])
