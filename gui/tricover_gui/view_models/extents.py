"""The range of each column's values, and whether they are ordered, or cyclic as hours and months are."""

import re
from dataclasses import dataclass

import numpy as np

from tricover.progress import advance
from tricover.table.convert import as_category
from tricover.table.numbers import parse_number
from tricover.table.orders import built_in_scale, suggested_order
from tricover.table.table import Column, Table, name_key

HOURS_PER_DAY = 24
MAX_CYCLE_LENGTH = HOURS_PER_DAY

# The length of a cycle, by a pattern for the column's name, since numbers alone do not tell a month from a grade.
# A plural or "per month" names an amount, and so does not match.
CYCLE_LENGTHS = {
    r"(?<!per )\b(hour|hr)\b|时$|時$|钟点": HOURS_PER_DAY,
    r"(?<!per )\b(month|mnth|mon)\b|^月$|月份": 12,
    r"\b(week ?day|day ?of ?(the )?week|dow|wday)\b|星期|周几": 7,
    r"\b(season|quarter|qtr)\b|季节|季度": 4,
}
WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W_]+")  # It splits both "startHour" and "start_hour".


@dataclass(frozen=True)
class Extent:
    # The minimum and the maximum are NaN unless the column has numbers.
    low: float
    high: float
    cycle: tuple[str, ...]  # The levels in cyclic order, or none if the column is not cyclic.
    order: tuple[
        str, ...
    ]  # The levels from the lowest up, if their names suggest an order that the file does not state.


def extents_of(table: Table) -> dict[str, Extent]:
    """Return the extent of each column, by its name."""
    extents = {}
    for column in table.columns:
        advance()
        low, high = _range_of(column)
        is_too_wide_for_cycle = high - low >= MAX_CYCLE_LENGTH
        cycle = () if is_too_wide_for_cycle else cycle_of(column)
        extents[column.name] = Extent(low, high, cycle, _order_of(column))
    return extents


def _range_of(column: Column) -> tuple[float, float]:
    if column.kind != "number":
        return np.nan, np.nan
    # Unlike np.nanmin, these give NaN without a warning if every value is missing.
    low = np.fmin.reduce(column.values, initial=np.nan)
    high = np.fmax.reduce(column.values, initial=np.nan)
    return float(low), float(high)


def _order_of(column: Column) -> tuple[str, ...]:
    """Recognise levels such as low, medium and high. An order would change nothing between just two levels."""
    if column.order or not 2 < len(column.levels) <= MAX_CYCLE_LENGTH or built_in_scale(column.levels) is None:
        return ()
    shape, ordered_levels = suggested_order(column.levels) or ("", ())
    return ordered_levels if shape == "ordered" else ()


def cycle_of(column: Column) -> tuple[str, ...]:
    """Return the column's levels in cyclic order, or () if neither its levels nor its name suggest a cycle."""
    return _cycle_of_names(column.levels) or _cycle_of_numbers(column)


def _cycle_of_names(levels: tuple[str, ...]) -> tuple[str, ...]:
    """Recognise levels such as the names of months. Two levels are too few to form a cycle."""
    if not 2 < len(levels) <= MAX_CYCLE_LENGTH:
        return ()
    suggestion = suggested_order(levels)
    if suggestion is None:
        return ()
    shape, ordered_levels = suggestion
    return ordered_levels if shape == "cyclic" else ()


def _cycle_of_numbers(column: Column) -> tuple[str, ...]:
    """Recognise numbered hours, months, weekdays or quarters, if more than half of them occur.

    The cycle includes the steps that do not occur, so that a shop's last hour does not lie next to its first.
    """
    cycle_length = _cycle_length_by_name(column.name)
    if cycle_length is None:
        return ()
    levels = as_category(column).levels
    if not cycle_length / 2 < len(levels) <= cycle_length:
        return ()
    level_by_number = {parse_number(level): level for level in levels}
    if len(level_by_number) < len(levels):
        return ()

    # Hours are usually counted from 0, and the others from 1.
    possible_starts = (0, 1) if cycle_length == HOURS_PER_DAY else (1, 0)
    for start in possible_starts:
        steps = range(start, start + cycle_length)
        if all(value in steps for value in level_by_number):
            return tuple(level_by_number.get(step, str(step)) for step in steps)
    return ()


def _cycle_length_by_name(column_name: str) -> int | None:
    words = name_key(WORD_BREAK.sub(" ", column_name))
    for pattern, cycle_length in CYCLE_LENGTHS.items():
        if re.search(pattern, words):
            return cycle_length
    return None
