"""What a column of whole numbers seems to be before the target is seen: codes, a quantity, or either."""

import re
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.table import limits
from tricover.table.identifiers import (
    has_code_name,
    has_identifier_name,
    is_recurring_identifier,
    name_words,
    values_recur,
)
from tricover.table.table import Column

Hint = Literal["code", "quantity", "none"]

# The patterns are matched against `name_words`.
_CATEGORY_NAME = re.compile(r"(.* )?(type|category|store|branch|department|region|district|city|country)|.*(类型|類型)")
_QUANTITY_NAME = re.compile(
    r"\b(age|count|cnt|n|num|number of|total|sum|amount|price|cost|income|salary|balance|quantity|qty|size|area|height"
    r"|weight|length|distance|duration|tenure|score|rate|percent|year|month|week|day|hour|minute|time)s?\b"
    r"|年龄|年齡|数量|數量|次数|次數|金额|金額|价格|價格|收入"
)

# Money is never a code, though equal prices can share an outcome, as the items of one lot do.
_MONEY_NAME = re.compile(r"(.* )?(amount|price|cost|fee|income|salary|balance|revenue)s?|.*(金额|金額|价格|價格|收入)")

# With fewer values, a step function fits any pattern, so no test can tell codes from a quantity.
MIN_TESTED_VALUES = 8
_MIN_CODES = 3  # Two values are the same attribute, whether as numbers or as levels.
_QUICK_LOOK_ROWS = 100
# A peak is a value that has this many times the rows of either adjacent value, and is not a multiple of the step.
_PEAK_FACTOR = 3
_ROUND_STEP = 5
_MIN_SHARE_IN_PEAKS = 0.2  # The quantities in the benchmark sets nearly all have under a tenth of their rows there.


def name_hint(column: Column) -> Hint:
    """Return what the column's name suggests."""
    words = name_words(column.name)
    if has_code_name(column.name):  # as `area_code` has, though an area is a quantity
        return "code"
    if _QUANTITY_NAME.search(words):
        return "quantity"
    if _CATEGORY_NAME.fullmatch(words):
        return "code"
    return "none"


def has_erratic_frequencies(distinct: Floats, counts: Ints) -> bool:
    """Return whether many rows have a value that is far commoner than the two beside it, as happens with codes.

    A quantity has such peaks only at round numbers, and at one value such as 0. `distinct` (n_values,) is rising, and
    `counts` (n_values,) says how many rows have each.
    """
    padded_counts = np.pad(counts, 1)
    adjacent_counts = np.maximum(padded_counts[:-2], padded_counts[2:])
    is_peak = (counts >= _PEAK_FACTOR * (adjacent_counts + 1)) & (distinct % _ROUND_STEP != 0)
    is_peak[counts.argmax()] = False
    return bool(counts[is_peak].sum() > _MIN_SHARE_IN_PEAKS * (counts.sum() - counts.max()))


def holds_codes(column: Column) -> bool:
    """Return whether a column of numbers is a category without any test, as `store_id` is."""
    if is_recurring_identifier(column):
        return True
    is_named_identifier = has_identifier_name(column)
    if not is_named_identifier and name_hint(column) != "code":
        return False
    n_values = _count_recurring_whole_numbers(column, _MIN_CODES)
    return n_values >= _MIN_CODES and (is_named_identifier or n_values < MIN_TESTED_VALUES)


def may_hold_codes(column: Column) -> bool:
    """Return whether a column of numbers could be either codes or a quantity."""
    if _MONEY_NAME.fullmatch(name_words(column.name)):
        return False
    n_values = _count_recurring_whole_numbers(column, MIN_TESTED_VALUES)
    return MIN_TESTED_VALUES <= n_values <= limits.MAX_LEVELS and not holds_codes(column)


def _count_recurring_whole_numbers(column: Column, min_count: int) -> int:
    """Return the number of distinct values, or 0 if they cannot be `min_count` codes. The quick checks come first."""
    if column.unit or (column.values[:_QUICK_LOOK_ROWS] % 1 > 0).any():
        return 0
    values = column.values[~column.missing].astype(np.float64, copy=False)
    if len(values) == 0 or np.ptp(values) < min_count - 1:
        return 0
    distinct = np.unique(values)
    has_negative_values = np.count_nonzero(distinct < 0) > 1  # a single one, such as −1, may be the code for “none”
    if has_negative_values or (distinct % 1).any() or not values_recur(column):
        return 0
    return len(distinct)
