"""Periods that are numbered within a year, such as 2022.9 and 2022.10, which would sort wrongly as numbers.

One such cell could be a decimal year, so the form is settled on the whole column, and is kept as the column's unit.
"""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import date

import numpy as np

from tricover.arrays import Floats

YEAR_MONTH = "year.month"
YEAR_WEEK = "year.week"
YEAR_DAY = "year.day"
PERIODS_PER_YEAR = {YEAR_MONTH: 12, YEAR_WEEK: 53, YEAR_DAY: 366}

YEAR_AND_PERIOD = re.compile(r"\s*(?P<year>(?:19|20)[0-9]{2})(?P<mark>[-/.,])(?P<period>[0-9]{1,3})\s*")
TWO_PART_NUMBER = re.compile(r"\s*([0-9]{1,6})[.,]([1-9][0-9]{0,2})\s*")
_QUARTER_FRACTIONS = {"25", "50", "75"}
EPOCH_ORDINAL = date(1970, 1, 1).toordinal()


def period_unit(texts: Iterable[str]) -> str | None:
    """Return the unit, such as YEAR_MONTH, if the spelling shows that the texts number periods and are no decimals."""
    periods, marks = _periods_and_marks(texts)
    unit = _smallest_unit(periods)
    if unit is None:
        return None
    if marks.isdisjoint(".,"):
        return None if unit == YEAR_DAY else unit  # 2022-137 is more often a serial number
    if unit != YEAR_MONTH and all(len(period) == 1 or period in _QUARTER_FRACTIONS for period in periods):
        return None
    # Decimals are written with a fixed number of digits or with no last zero, never as both 2022.9 and 2022.10.
    if any(period.endswith("0") for period in periods):
        return unit
    if _counts_past_nine(periods) and not _may_have_lost_zero(periods, unit):
        return unit
    return None


def has_lost_zeros(texts: Iterable[str]) -> bool:
    """Return whether the texts number periods, but were once saved as numbers, so that 2022.1 may mean 2022.10."""
    periods, _ = _periods_and_marks(texts)
    unit = _smallest_unit(periods)
    return unit is not None and _counts_past_nine(periods) and _may_have_lost_zero(periods, unit)


def period_start(year: int, period: int, unit: str) -> float:
    """Return the days from 1970 to the period's first day, or NaN if a year has no such period."""
    if not 1 <= period <= PERIODS_PER_YEAR[unit]:
        return math.nan
    if unit == YEAR_MONTH:
        return date(year, period, 1).toordinal() - EPOCH_ORDINAL
    if unit == YEAR_DAY:
        return date(year, 1, 1).toordinal() + period - 1 - EPOCH_ORDINAL
    monday = date.fromisocalendar(year, 1, 1).toordinal() + 7 * (period - 1)
    # Some calendars count a week 53 where ISO 8601 has none. It must still come before the next year's first week.
    last_sunday = date.fromisocalendar(year + 1, 1, 1).toordinal() - 1
    return min(monday, last_sunday) - EPOCH_ORDINAL


def two_part_order(texts: Sequence[str]) -> Floats | None:
    """Return a sort key (texts,) for labels such as 3.9 and 3.10, or None unless they count from one to the other."""
    parts = []
    for text in texts:
        match = TWO_PART_NUMBER.fullmatch(text)
        if match is None:
            return None
        parts.append((int(match[1]), int(match[2])))
    labels = set(parts)
    if not any(minor == 9 and (major, 10) in labels for major, minor in labels):
        return None
    majors, minors = np.array(parts, np.float64).T
    return np.asarray(majors + (minors - 1) / minors.max())


def unpadded_month_order(values: Floats) -> Floats | None:
    """Return 20229 as 202209, if all values (rows,) are a year and a month with no first zero. Else return None."""
    known = values[~np.isnan(values)]
    is_short = (known >= 19_000) & (known < 21_000) & np.isin(known % 10, range(1, 10))
    is_long = (known >= 190_000) & (known < 210_000) & np.isin(known % 100, (10, 11, 12))
    if not (is_short.any() and is_long.any() and (is_short | is_long).all()):
        return None
    return np.where(values < 21_000, values // 10 * 100 + values % 10, values)


def _periods_and_marks(texts: Iterable[str]) -> tuple[set[str], set[str]]:
    """Return the periods as they are spelled and the marks before them. Both are empty if any text has another form."""
    periods = set()
    marks = set()
    for text in texts:
        match = YEAR_AND_PERIOD.fullmatch(text)
        if match is None:
            return set(), set()
        periods.add(match["period"])
        marks.add(match["mark"])
    return periods, marks


def _smallest_unit(periods: set[str]) -> str | None:
    """Return the unit that has room for all periods. They must differ in width, or they would already sort rightly."""
    widths = {len(period) for period in periods}
    numbers = [int(period) for period in periods]
    if len(widths) < 2 or min(numbers) == 0:
        return None
    if max(numbers) <= PERIODS_PER_YEAR[YEAR_MONTH] and max(widths) == 2:
        return YEAR_MONTH
    if any(period.startswith("0") for period in periods):
        return None
    if max(numbers) <= PERIODS_PER_YEAR[YEAR_WEEK]:
        return YEAR_WEEK
    return YEAR_DAY if max(widths) == 3 and max(numbers) <= PERIODS_PER_YEAR[YEAR_DAY] else None


def _counts_past_nine(periods: set[str]) -> bool:
    """Return whether 9, 11 and 12 occur. Decimal years that reach .9 would not leave out everything from .54 up."""
    return periods >= {"9", "11", "12"} and not any(period.startswith("0") for period in periods)


def _may_have_lost_zero(periods: set[str], unit: str) -> bool:
    return any(int(period) * 10 <= PERIODS_PER_YEAR[unit] for period in periods)
