"""Conditions on dates and times, such as `when >= 2025-01-31`.

A day, a month or a quarter stands for all of its time, so `when <= 2025-01-31` takes in that evening.
"""

import re
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.comparisons.comparison import Comparison
from tricover.decision.conditions import EQUALITY_SIGNS, Condition, syntax_advice
from tricover.errors import InputError
from tricover.table.dates import is_date, looks_like_date, settle_day_first, timestamps
from tricover.table.table import Column
from tricover.text import tr

SECONDS_IN_DAY = 86_400
MONTHS_IN_QUARTER = 3

_CLOCK_TIME = re.compile(r"\d:\d\d|\dt\d", re.IGNORECASE)
_TIME_WITHOUT_DATE = re.compile(r"\s*\d\d?:\d\d")
_TIME_AND_ZONE = re.compile(r"((?::|\dt)[\d.:]+ ?(?:[ap]m)?) ?(?:z|utc|gmt|(?=[+-]))(?:[+-][\d:]+)?\s*$", re.IGNORECASE)
_QUARTER = re.compile(r"q[1-4]", re.IGNORECASE)
_DATE_FIELD = re.compile(r"\d{1,4}|[a-z]{3,}", re.IGNORECASE)  # a year, a month or a day
_DAY_AND_MONTH = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d+")  # in either order, and a year
_COMPACT_DAY = re.compile(r"\d{8}")

# The proof reads every training date, and a what-if drag decides its case many times.
_proven_day_first: WeakKeyDictionary[Column, bool | None] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class DateComparison(Comparison):
    start: float  # of the period that the value names, in seconds from 1970
    end: float  # the first moment after that period
    day_first: bool | None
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
        if not any(map(looks_like_date, column.levels)):
            return np.full(len(column.values), np.nan)
        if not self.in_utc:
            column = replace(column, levels=tuple(_TIME_AND_ZONE.sub(r"\1", level) for level in column.levels))
        return timestamps(column, self.day_first)


def compares_dates(condition: Condition, day_first: bool | None) -> bool:
    """Return whether the column holds dates, and the condition does not merely look for one of its cells as text."""
    column = condition.column
    if not is_date(column):
        return False
    if condition.sign not in EQUALITY_SIGNS or condition.value not in column.levels:
        return True
    if _DAY_AND_MONTH.fullmatch(condition.value):  # it may be a code, such as the version 1.2.10
        return day_first is not None or _training_day_first(column) is not None
    return looks_like_date(condition.value)  # unlike “never”


def date_comparison(condition: Condition, day_first: bool | None) -> DateComparison:
    """`day_first` is the column's setting. Where it is None, the training dates settle the order of day and month."""
    column = condition.column
    text = condition.value
    example = next(filter(looks_like_date, column.levels))
    if not looks_like_date(text) or _has_date(text) != _has_date(example):
        problem = tr(
            "“{name}” holds dates or times such as “{example}”, but “{value}” is not one.",
            name=column.name,
            example=example,
            value=text,
        )
        raise InputError(f"{problem} {syntax_advice()}" if condition.may_join_values else problem)

    if day_first is None:
        day_first = _training_day_first(column)
    typed_date = Column(column.name, "text", np.zeros(1, np.int32), (text,))
    start = float(timestamps(typed_date, day_first)[0])
    in_utc = _TIME_AND_ZONE.search(text) is not None
    return DateComparison(column.name, condition.sign, start, _end_of_period(text, start), day_first, in_utc)


def _has_date(text: str) -> bool:
    return _TIME_WITHOUT_DATE.match(text) is None


def _training_day_first(column: Column) -> bool | None:
    if column not in _proven_day_first:
        _proven_day_first[column] = settle_day_first(column)
    return _proven_day_first[column]


def _end_of_period(text: str, start: float) -> float:
    """Return the first moment after the instant, day, month or quarter that the text names."""
    if _CLOCK_TIME.search(text):
        return float(np.nextafter(start, np.inf))
    if len(_DATE_FIELD.findall(text)) >= 3 or _COMPACT_DAY.fullmatch(text):
        return start + SECONDS_IN_DAY
    n_months = MONTHS_IN_QUARTER if _QUARTER.search(text) else 1
    first_month = np.datetime64(int(start), "s").astype("datetime64[M]")
    return float((first_month + n_months).astype("datetime64[s]").astype(np.int64))
