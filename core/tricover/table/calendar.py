"""A column of dates as moments on the calendar, whether it was written as text or as numbers.

Beside the dates that `dates` reads, these numbers count: 20240131, 202401, and the seconds, milliseconds, microseconds
or nanoseconds since 1970 (Unix time).
"""

import re

import numpy as np

from tricover.arrays import Floats
from tricover.table.convert import as_number
from tricover.table.dates import has_long_numbers, is_date, local_seconds
from tricover.table.decimal_years import SECONDS_PER_DAY, decimal_years
from tricover.table.identifiers import name_words
from tricover.table.table import Column

_FIRST_YEAR_AND_MONTH = 190_001
_LAST_YEAR_AND_MONTH = 209_912
_MIN_DISTINCT_NUMBERS = 3  # fewer may look like dates by chance
_ONE_YEAR_OF_MONTHS = 12  # so few consecutive numbers, such as 200001 to 200012, may be codes
# Unix seconds from 1979 to 2096. The range spans less than a factor of 1000, so a number's size tells its unit.
_UNIX_SECONDS = (3e8, 4e9)
_UNITS_PER_SECOND = (1.0, 1e3, 1e6, 1e9)
_MOMENT_NAME = re.compile(r"(.* )?(date|time|timestamp|stamp|datetime|epoch|unix|utc|ts|at|month|period)|.*(日期|时间)")


def holds_dates(column: Column, is_declared: bool = False) -> bool:
    """Return whether the column holds dates or times of day.

    Unix time looks like any large number, so it needs a name such as “timestamp”, unless it `is_declared` to be a time.
    """
    if is_date(column):
        return True
    if has_long_numbers(column):
        column = as_number(column)
    if column.kind != "number" or not np.fmin.reduce(column.values) >= _FIRST_YEAR_AND_MONTH:
        return False

    distinct = np.unique(column.values[~column.missing]).astype(np.float64)
    has_moment_name = is_declared or bool(_MOMENT_NAME.fullmatch(name_words(column.name)))
    if not np.isnan(_unix_seconds(distinct)).any():
        return has_moment_name
    if len(distinct) < _MIN_DISTINCT_NUMBERS or (np.ptp(distinct) < _ONE_YEAR_OF_MONTHS and not has_moment_name):
        return False
    # The first few rule out nearly every other column, before all are parsed.
    return _are_dates(distinct[:_ONE_YEAR_OF_MONTHS]) and _are_dates(distinct)


def calendar_seconds(column: Column, day_first: bool | None) -> tuple[Floats, Floats]:
    """Return each cell's seconds from 1970, and its seconds from midnight. Both are (rows,), on the cell's own clock.

    No cell depends on another. One that is no date gives NaN, and so does 01/07/2024 while `day_first` is None. A time
    of day alone has only its seconds from midnight.
    """
    if has_long_numbers(column):
        column = as_number(column)
    if column.kind != "number":
        return local_seconds(column, day_first)

    values = column.values.astype(np.float64)
    seconds = _unix_seconds(values)
    is_spelled = np.isnan(seconds)
    spelled = Column(column.name, "number", _with_first_day(values[is_spelled]).astype(np.float64))
    seconds[is_spelled], _ = local_seconds(spelled, day_first)
    return seconds, seconds % SECONDS_PER_DAY


def _are_dates(numbers: Floats) -> bool:
    seconds, _ = calendar_seconds(Column("", "number", numbers.astype(np.float64)), day_first=True)
    return not np.isnan(seconds).any()


def _unix_seconds(numbers: Floats) -> Floats:
    """Return the numbers (rows,) as seconds from 1970, or NaN where they are no Unix time in any unit."""
    seconds = np.full(len(numbers), np.nan)
    for units_per_second in _UNITS_PER_SECOND:
        scaled = numbers / units_per_second
        is_in_range = (scaled >= _UNIX_SECONDS[0]) & (scaled <= _UNIX_SECONDS[1])
        seconds[is_in_range] = scaled[is_in_range]
    return seconds


def _with_first_day(numbers: Floats) -> Floats:
    """Return the numbers (rows,) with each month such as 202401 as its first day, 20240101."""
    is_month = (numbers >= _FIRST_YEAR_AND_MONTH) & (numbers <= _LAST_YEAR_AND_MONTH)
    return np.where(is_month, numbers * 100 + 1, numbers)


def typed_moment(text: str) -> float | None:
    """Return a typed date as one of `decimal_years`, or None if it is no date or can be read in two ways."""
    seconds, _ = local_seconds(Column("", "text", np.zeros(1, np.int32), (text,)), day_first=None)
    if np.isnan(seconds[0]):
        return None
    return float(decimal_years(seconds)[0])
