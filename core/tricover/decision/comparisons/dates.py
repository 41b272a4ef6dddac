"""Conditions on dates and times, such as `when >= 2025-01-31`.

A day, week, month, quarter or year stands for all of its time, so `when <= 2025-01-31` takes in that evening.
"""

import re
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.comparisons.comparison import Comparison
from tricover.decision.conditions import EQUALITY_SIGNS, Condition, syntax_advice
from tricover.errors import InputError
from tricover.table import periods
from tricover.table.dates import is_date, looks_like_date, settle_day_first, timestamps
from tricover.table.table import Column
from tricover.text import tr

SECONDS_IN_DAY = 86_400
DAYS_IN_WEEK = 7
MONTHS_IN_QUARTER = 3
MONTHS_IN_YEAR = 12

_CLOCK_TIME = re.compile(r"\d:\d\d|\dt\d|\d{8}[ _-]?\d{4}", re.IGNORECASE)  # 9:30, 20250131T09 or 20250131 0930
_TIME_WITHOUT_DATE = re.compile(r"\s*\d\d?:\d\d")  # a text that starts like 9:30
# A text that ends like 09:30Z, 9:30 pm GMT or 09:30+02:00.
_TIME_AND_ZONE = re.compile(r"(?::|\dt)[\d.,:]+ ?(?:[ap]m)? ?(?:z|utc|gmt|(?=[+-]))(?:[+-][\d:]+)?\s*$", re.IGNORECASE)
_WEEK = re.compile(r"w\d\d?$", re.IGNORECASE)  # 2025-W05
_QUARTER = re.compile(r"q[1-4]", re.IGNORECASE)  # 2025Q1
_DATE_FIELD = re.compile(r"\d{1,4}|[a-z]{3,}", re.IGNORECASE)  # a year, a month or a day
_DAY_AND_MONTH = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d+")  # 01/02/2025, in either order
_COMPACT_DAY = re.compile(r"\d{8}|\d{4}[- ]?w\d{3}", re.IGNORECASE)  # 20250131, or 2025W055 by week and weekday
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass(frozen=True, eq=False)
class DateComparison(Comparison):
    start: float  # of the period that the value names, in seconds from 1970
    end: float  # the first moment after that period
    day_first: bool | None
    unit: str | None  # the training column's, which says what a period such as 2022.10 counts
    in_utc: bool  # the value names a time zone; otherwise each cell is read on its own clock

    def matches(self, column: Column) -> Flags:
        seconds = self._seconds(column)
        is_before = seconds < self.start
        is_after = seconds >= self.end
        is_within = (seconds >= self.start) & (seconds < self.end)
        by_sign = {
            "<": is_before,
            "<=": is_before | is_within,
            ">": is_after,
            ">=": is_after | is_within,
            "=": is_within,
            "!=": ~is_within,
        }
        return by_sign[self.sign]

    def incomparable(self, column: Column) -> Flags:
        return np.asarray(np.isnan(self._seconds(column)) & ~column.missing)

    def _seconds(self, column: Column) -> Floats:
        if not any(_is_date_text(level, self.unit) for level in column.levels):
            return np.full(len(column.values), np.nan)
        return timestamps(replace(column, unit=self.unit), self.day_first, self.in_utc)


def compares_dates(condition: Condition, day_first: bool | None) -> bool:
    """Return whether the column holds dates, and the condition does not merely look for one of its cells as text."""
    column = condition.column
    if not is_date(column):
        return False
    if condition.sign not in EQUALITY_SIGNS or condition.value not in column.levels:
        return True
    if _DAY_AND_MONTH.fullmatch(condition.value):  # it may be a code, such as the version 1.2.10
        return day_first is not None or settle_day_first(column) is not None
    return _is_date_text(condition.value, column.unit)  # unlike “never”


def date_comparison(condition: Condition, day_first: bool | None) -> DateComparison:
    """`day_first` is the column's setting. Where it is None, the training dates settle the order of day and month."""
    column = condition.column
    is_year = _YEAR.fullmatch(condition.value) is not None
    text = f"{condition.value}-01-01" if is_year else condition.value
    example = next((level for level in column.levels if _is_date_text(level, column.unit)), "")
    if not _is_date_text(text, column.unit) or _has_date(text) != _has_date(example):
        problem = tr(
            "“{name}” holds dates or times such as “{example}”, but “{value}” is not one.",
            name=column.name,
            example=example,
            value=condition.value,
        )
        raise InputError(f"{problem} {syntax_advice()}" if condition.may_join_values else problem)

    if day_first is None:
        day_first = settle_day_first(column)
    typed_date = Column(column.name, "text", np.zeros(1, np.int32), (text,), unit=column.unit)
    start = float(timestamps(typed_date, day_first)[0])
    in_utc = _TIME_AND_ZONE.search(text) is not None
    end = _months_later(start, MONTHS_IN_YEAR) if is_year else _end_of_period(text, start, column.unit)
    return DateComparison(column.name, condition.sign, start, end, day_first, column.unit, in_utc)


def _is_date_text(text: str, unit: str | None) -> bool:
    return _is_numbered_period(text, unit) or looks_like_date(text)


def _is_numbered_period(text: str, unit: str | None) -> bool:
    """Return whether the text is a period such as 2022.10, in a column that counts such periods."""
    match = periods.YEAR_AND_PERIOD.fullmatch(text)
    return match is not None and 1 <= int(match["period"]) <= periods.PERIODS_PER_YEAR.get(unit or "", 0)


def _has_date(text: str) -> bool:
    return _TIME_WITHOUT_DATE.match(text) is None


def _end_of_period(text: str, start: float, unit: str | None) -> float:
    """Return the first moment after the instant, day, week, month or quarter that the text names."""
    if _CLOCK_TIME.search(text):
        return float(np.nextafter(start, np.inf))
    period_unit = unit if _is_numbered_period(text, unit) else None
    if period_unit == periods.YEAR_WEEK or _WEEK.search(text):
        return start + DAYS_IN_WEEK * SECONDS_IN_DAY
    if period_unit == periods.YEAR_DAY or len(_DATE_FIELD.findall(text)) >= 3 or _COMPACT_DAY.fullmatch(text):
        return start + SECONDS_IN_DAY
    n_months = MONTHS_IN_QUARTER if _QUARTER.search(text) else 1
    return _months_later(start, n_months)


def _months_later(start: float, n_months: int) -> float:
    first_month = np.datetime64(int(start), "s").astype("datetime64[M]")
    return float((first_month + n_months).astype("datetime64[s]").astype(np.int64))
