"""How a column is cut into subgroups: a quantity into ranges, and a category or a column of codes into its levels.

Ranges of codes would pool unrelated groups, and so hide the one that is treated worse. So in a protected column, whole
numbers count as codes unless something shows that they are a quantity.
"""

import re

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.settings.study import Settings
from tricover.table.bands import Bands, level_bands, number_bands, stated_bands
from tricover.table.codes import holds_codes, name_hint
from tricover.table.convert import as_category
from tricover.table.identifiers import name_words
from tricover.table.table import Column, Table

N_RANGES = 5
MAX_LEVELS = 60  # rarer levels are pooled
MIN_LARGE_GROUP = 30  # cases; a protected level with so many is not pooled
MAX_CODES = 300  # more than there are countries
MIN_ROWS_PER_CODE = 3

# Such a name means codes even beside the name of a quantity, as in “age group”. It is matched against `name_words`.
_GROUPING_NAME = re.compile(r"(.* )?(group|band|bracket|class|category|code|id)")
# Ages and years of birth are known, in any language, by many nearly consecutive values within one of these ranges.
_AGE_RANGES = ((10, 120), (1890, 2100))
_MIN_DISTINCT_AGES = 25
_MIN_FILLED_SHARE = 0.7


def subgroup_membership(table: Table, settings: Settings, name: str, rows: Ints) -> tuple[Bands, Ints]:
    """Cut the column `name` into subgroups. Return them, and the subgroup of each of the `rows` (rows,)."""
    column = table.column(name)
    if is_cut_into_ranges(column, settings):
        values = column.values[rows].astype(float)
        if settings.bands.get(name):
            bands = stated_bands(settings.bands[name])
        else:
            bands = number_bands(values, N_RANGES)
        return bands, bands.assign(values)

    column = as_category(column)
    values = np.where(column.missing, np.nan, column.values)[rows]
    n_levels = MAX_LEVELS
    if name in settings.protect:
        n_levels = _count_protected_levels(values)
    bands = level_bands(values, column.levels, n_levels)
    return bands, bands.assign(values)


def is_cut_into_ranges(column: Column, settings: Settings) -> bool:
    """Return whether the column's subgroups are ranges of a quantity, and not levels."""
    if column.kind != "number":
        return False
    stated_kind = settings.column(column.name).kind
    if settings.bands.get(column.name) or stated_kind == "number":
        return True
    if stated_kind == "category":
        return False
    if column.name in settings.protect:
        return _is_evidently_a_quantity(column)
    return not holds_codes(column)


def _is_evidently_a_quantity(column: Column) -> bool:
    values = column.values[~column.missing].astype(float)
    distinct = np.unique(values)
    do_values_recur = len(values) >= MIN_ROWS_PER_CODE * len(distinct)
    hint = name_hint(column)
    if hint == "code" or _GROUPING_NAME.fullmatch(name_words(column.name)):
        return False
    if hint == "quantity" or column.unit or (distinct % 1).any():
        return True
    return not do_values_recur or len(distinct) > MAX_CODES or _looks_like_ages(distinct)


def _looks_like_ages(distinct: Floats) -> bool:
    """Return whether these rising whole numbers (values,) could be people's ages, or their years of birth."""
    if len(distinct) < _MIN_DISTINCT_AGES:
        return False
    is_in_range = any(low <= distinct[0] and distinct[-1] <= high for low, high in _AGE_RANGES)
    return is_in_range and bool(len(distinct) >= _MIN_FILLED_SHARE * (np.ptp(distinct) + 1))


def _count_protected_levels(values: Floats) -> int:
    """Return how many of the commonest levels get a subgroup. The values (rows,) are positions of levels, or NaN."""
    level_sizes = np.bincount(values[~np.isnan(values)].astype(np.intp))
    # A subgroup of one case would put that person's value in the report, so such levels are pooled.
    n_levels = min(MAX_LEVELS, int(np.count_nonzero(level_sizes > 1)))
    n_large_levels = min(MAX_CODES, int(np.count_nonzero(level_sizes >= MIN_LARGE_GROUP)))
    return max(n_levels, n_large_levels)
