"""How far each column's values reach, and whether they come round, like hours and months."""

import re
from dataclasses import dataclass

import numpy as np

from tricover.progress import advance
from tricover.table.convert import as_category
from tricover.table.numbers import number
from tricover.table.orders import suggested_order
from tricover.table.table import Column, Table, name_key

MOST_STEPS = 24
# By the column's name, since numbers alone do not tell a month from a grade. A plural or “per month” is an amount.
CYCLES = {
    r"(?<!per )\b(hour|hr)\b|时$|時$|钟点": 24,
    r"(?<!per )\b(month|mnth|mon)\b|^月$|月份": 12,
    r"\b(week ?day|day ?of ?(the )?week|dow|wday)\b|星期|周几": 7,
    r"\b(season|quarter|qtr)\b|季节|季度": 4,
}


@dataclass(frozen=True)
class Extent:
    low: float  # NaN unless the column has numbers
    high: float
    cycle: tuple[str, ...]  # its levels in order, if they come round


def extents_of(table: Table) -> dict[str, Extent]:
    extents = {}
    for column in table.columns:
        advance()
        ends = (np.fmin, np.fmax) if column.kind == "number" else ()
        low, high = [float(end.reduce(column.values, initial=np.nan)) for end in ends] or (np.nan, np.nan)
        extents[column.name] = Extent(low, high, () if high - low >= MOST_STEPS else cycle_of(column))
    return extents


def cycle_of(column: Column) -> tuple[str, ...]:
    """A cycle of numbers has all its steps, so that a shop's last hour does not lie next to its first."""
    if 2 < len(column.levels) <= MOST_STEPS and (named := suggested_order(column.levels)) and named[0] == "cyclic":
        return named[1]
    name = name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", column.name))
    length = next((length for pattern, length in CYCLES.items() if re.search(pattern, name)), 0)
    if not length or not length / 2 < len(levels := as_category(column).levels) <= length:
        return ()
    spelled = {number(level): level for level in levels}
    for first in (0, 1) if length == MOST_STEPS else (1, 0):
        steps = range(first, first + length)
        if len(spelled) == len(levels) and all(value in steps for value in spelled):
            return tuple(spelled.get(step, str(step)) for step in steps)
    return ()
