"""A column as another kind than the reader gave it."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from tricover.errors import InputError
from tricover.table.cells import Cells, map_cancellable
from tricover.table.levels import Codes, level_key, merge_levels, recoded
from tricover.table.numbers import EXACT_INTEGER_LIMIT, format_number, parse_number, strip_unit
from tricover.table.table import Column
from tricover.text import tr


def as_category(column: Column) -> Column:
    """Return the column as a category.

    Numbers become levels in numeric order, spelled as in the file. Stray words among them follow as levels too.
    """
    if column.kind == "category":
        return column
    if column.kind == "text":
        return _category_of_texts(column)
    if column.spelled is None or len(column.spelled) != len(column.values):
        return _category_of_values(column)
    return _category_of_spellings(column, column.spelled)


def as_number(column: Column) -> Column:
    """Return the column as numbers. Levels that are not numbers become missing."""
    if column.kind == "number":
        return column
    codes = column.values.astype(np.int32)
    cells = Cells(column.levels, codes)
    decimal = cells.proven_decimal or column.decimal
    values = cells.values(decimal)
    if np.isnan(values).all():
        raise InputError(tr("“{name}” holds no numbers. Keep it as a category, or ignore it.", name=column.name))
    return Column(column.name, "number", values, decimal=decimal, spellings=column.levels, spelled=codes)


def _category_of_texts(column: Column) -> Column:
    key = str if column.exact else level_key
    levels, codes = _merge_spellings(column.levels, column.values.astype(np.int32), key)
    return Column(column.name, "category", codes, tuple(levels), exact=column.exact)


def _category_of_values(column: Column) -> Column:
    is_filled = ~column.missing
    distinct, filled_codes = np.unique(column.values[is_filled], return_inverse=True)
    codes = np.full(len(column.values), -1, np.int32)
    codes[is_filled] = filled_codes
    levels = tuple(format_number(value) for value in distinct.tolist())
    return Column(column.name, "category", codes, levels)


def _category_of_spellings(column: Column, spelled: Codes) -> Column:
    key: Callable[[str], str] = str if column.exact else partial(_value_key, decimal=column.decimal)
    levels, codes = _merge_spellings(column.spellings, spelled, key)

    def value_of(level: str) -> float:
        return parse_number(strip_unit(level, column.unit or ""), column.decimal)

    order = np.argsort(map_cancellable(value_of, levels), kind="stable")  # words have the value NaN, which goes last
    ranks = np.argsort(order).astype(np.int32)
    ordered_levels = tuple(levels[index] for index in order)
    return Column(column.name, "category", recoded(codes, ranks), ordered_levels, column.decimal, exact=column.exact)


def _merge_spellings(spellings: tuple[str, ...], codes: Codes, key: Callable[[str], str]) -> tuple[list[str], Codes]:
    """Return the levels that the spellings merge into, and the codes (rows,) among those."""
    none_missing = np.zeros(len(spellings), bool)
    levels, level_codes = merge_levels(Cells(spellings, codes), none_missing, key)
    return levels, recoded(codes, level_codes)


def _value_key(text: str, decimal: str) -> str:
    """Return the `level_key` of the text's value under this decimal mark, so that 1,5 and 1,50 € are one level."""
    value = parse_number(text, decimal)
    if math.isnan(value) or abs(value) >= EXACT_INTEGER_LIMIT:
        return level_key(text)
    return level_key(repr(value))
