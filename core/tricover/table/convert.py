"""A column as another kind than the reader gave it."""

import math

import numpy as np

from tricover.errors import InputError
from tricover.table.cells import Cells, each
from tricover.table.levels import level_key, merged, recoded
from tricover.table.numbers import bare, number, plain
from tricover.table.table import Column
from tricover.text import tr


def as_category(column: Column) -> Column:
    """Numbers become levels in numeric order, spelled as in the file. Stray words among them follow as levels too."""
    if column.kind == "category":
        return column
    if column.kind == "text":
        cells = Cells(column.levels, column.values.astype(np.int32))
        levels, places = merged(cells, np.zeros(len(column.levels), bool), str if column.exact else level_key)
        return Column(column.name, "category", recoded(cells.codes, places), tuple(levels), exact=column.exact)
    if column.spelled is None or len(column.spelled) != len(column.values):
        codes = np.full(len(column.values), -1, np.int32)
        values, codes[~column.missing] = np.unique(column.values[~column.missing], return_inverse=True)
        return Column(column.name, "category", codes, tuple(plain(value) for value in values.tolist()))

    def key(text: str) -> str:
        value = number(text, column.decimal)
        return level_key(text if math.isnan(value) or abs(value) >= 1e15 else repr(value))

    cells = Cells(column.spellings, column.spelled)
    levels, places = merged(cells, np.zeros(len(column.spellings), bool), str if column.exact else key)
    order = np.argsort(
        each(lambda level: number(bare(level, column.unit or ""), column.decimal), levels), kind="stable"
    )  # NaN goes last
    codes = recoded(recoded(column.spelled, places), np.argsort(order).astype(np.int32))
    return Column(column.name, "category", codes, tuple(levels[at] for at in order), column.decimal, exact=column.exact)


def as_number(column: Column) -> Column:
    """Levels that are not numbers become missing."""
    if column.kind == "number":
        return column
    codes = column.values.astype(np.int32)
    cells = Cells(column.levels, codes)
    decimal = cells.own_decimal or column.decimal
    values = cells.values(decimal)
    if np.isnan(values).all():
        raise InputError(tr("“{name}” holds no numbers. Keep it as a category, or ignore it.", name=column.name))
    return Column(column.name, "number", values, (), decimal, column.levels, codes)
