"""Columns of dates and times: their order in time, and their month, weekday or hour."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Ints
from tricover.errors import InputError
from tricover.settings.columns import DatePart
from tricover.table import periods
from tricover.table.cells import in_chunks
from tricover.table.convert import as_number
from tricover.table.decimal_years import SECONDS_PER_DAY
from tricover.table.moments import SECONDS_PER_HOUR, Moment, looks_like_date, parse_moment
from tricover.table.numbers import format_number
from tricover.table.orders import MONTHS, WEEKDAYS
from tricover.table.table import Column, sample_texts
from tricover.text import tr

__all__ = [
    "PART_LEVELS",
    "date_part",
    "has_long_numbers",
    "has_open_order",
    "is_date",
    "local_seconds",
    "looks_like_date",
    "mostly_dates",
    "part_codes",
    "settle_day_first",
    "timestamps",
]

Seconds = NDArray[np.float64]

_SAMPLED_TEXTS = 200
_TEXTS_PER_STRAY = 10  # a column of dates may have one other text, such as “unknown”, in this many
_MOST_EXACT_DIGITS = 15  # the reader keeps longer whole numbers, such as nanoseconds since 1970, as text
_HOURS = tuple(str(hour) for hour in range(24))
PART_LEVELS: dict[str, tuple[str, ...]] = {"month": MONTHS, "weekday": WEEKDAYS, "hour": _HOURS}
_WEEKDAY_OF_EPOCH = 3  # 1970 began on a Thursday
# Numbers that are dates but do not sort as such. Each has a format that restores its zeros, and a pattern of parts.
_DATES_AS_NUMBERS = (
    ("{:07.4f}", re.compile(r"(\d\d)\.(\d{4})")),  # 09.2021
    ("{:06.15g}", re.compile(r"(\d\d)(\d{4})")),  # 092021
    ("{:08.15g}", re.compile(r"(\d\d)(\d\d)((?:19|20)\d\d)")),  # 15092021
)


@dataclass(frozen=True, eq=False)
class _LevelMoments:
    """The fields of `Moment` for all levels of a column, as arrays of shape (levels,)."""

    day_first: Seconds
    month_first: Seconds
    utc_offset: Seconds
    has_date: Flags

    @classmethod
    def of(cls, column: Column) -> "_LevelMoments":
        # A column of some of the rows shares its levels. `keyrefs` is a copy, so other threads may add to the cache.
        for reference in _moments_by_column.keyrefs():
            cached = reference()
            if cached is not None and cached.levels is column.levels and cached.unit == column.unit:
                return _moments_by_column[cached]
        moments = cls._parse(column)
        _moments_by_column[column] = moments
        return moments

    @classmethod
    def _parse(cls, column: Column) -> "_LevelMoments":
        chunks = [np.empty((0, len(Moment._fields)))]
        for levels in in_chunks(column.levels):
            chunks.append(np.array([parse_moment(level, column.unit) for level in levels], np.float64))
        day_first, month_first, utc_offset, has_date = np.concatenate(chunks).T
        return cls(day_first, month_first, utc_offset, has_date > 0)

    @property
    def is_ambiguous(self) -> Flags:
        """A mask of the levels such as 01/07/2024, which are two different dates under the two orders."""
        return np.asarray(np.abs(self.day_first - self.month_first) > 0)

    def without_ambiguous(self) -> "_LevelMoments":
        day_first = np.where(self.is_ambiguous, np.nan, self.day_first)
        month_first = np.where(self.is_ambiguous, np.nan, self.month_first)
        return replace(self, day_first=day_first, month_first=month_first)

    def proven_day_first(self) -> bool | None:
        reads_day_first = ~np.isnan(self.day_first)
        reads_month_first = ~np.isnan(self.month_first)
        needs_day_first = bool((reads_day_first & ~reads_month_first).any())
        needs_month_first = bool((reads_month_first & ~reads_day_first).any())
        if needs_day_first == needs_month_first:
            return None
        return needs_day_first


# A million dates take seconds to parse, and a rule reads them again at every key that is typed.
_moments_by_column: WeakKeyDictionary[Column, _LevelMoments] = WeakKeyDictionary()


def mostly_dates(texts: Sequence[str]) -> bool:
    """Return whether nearly all texts are dates, judged on a sample that does not depend on their order."""
    sample = sample_texts(texts)[:_SAMPLED_TEXTS]
    date_count = sum(map(looks_like_date, sample))
    allowed_strays = len(sample) / _TEXTS_PER_STRAY
    if date_count > 2:
        allowed_strays = max(1, allowed_strays)
    return date_count > 0 and len(sample) - date_count <= allowed_strays


def is_date(column: Column) -> bool:
    """Return whether the column holds dates or times of day."""
    column = _with_numeric_dates_as_text(column)
    if column.kind == "number":
        return False
    return column.unit in periods.PERIODS_PER_YEAR or mostly_dates(column.sampled_levels)


def settle_day_first(column: Column) -> bool | None:
    """Return True if values such as 25/01/2024 prove that the day comes first, False for the month, or else None."""
    return _LevelMoments.of(_with_numeric_dates_as_text(column)).proven_day_first()


def has_open_order(column: Column) -> bool:
    """Return whether the column has dates such as 01/02/2024, and none that proves the order of day and month."""
    column = _with_numeric_dates_as_text(column)
    if column.kind == "number":
        return False
    moments = _LevelMoments.of(column)
    return moments.proven_day_first() is None and bool(moments.is_ambiguous.any())


def has_long_numbers(column: Column) -> bool:
    """Return whether the column holds whole numbers that are so long that the reader kept them as text."""
    return bool(column.levels) and all(len(level) > _MOST_EXACT_DIGITS and level.isdecimal() for level in column.levels)


def timestamps(column: Column, day_first: bool | None, in_utc: bool = True) -> Seconds:
    """Return each row's seconds from 1970, of shape (rows,), with NaN where there is no date.

    Unless `in_utc`, each cell is read on its own clock, whatever its time zone.
    A column of other numbers gives numbers that sort in time. Those are its values, unless they count periods.
    """
    column = _with_numeric_dates_as_text(column)
    if column.kind == "number":
        return _numbers_in_time_order(column)
    if has_long_numbers(column):
        return as_number(column).values.astype(np.float64, copy=False)

    moments = _LevelMoments.of(column)
    if day_first is None:
        day_first = moments.proven_day_first()
    seconds = _local_seconds(column, moments, day_first)
    if in_utc:
        seconds = seconds - moments.utc_offset
    if len(seconds) and np.isnan(seconds).all():
        raise InputError(
            tr(
                "“{name}” holds no dates: it has values such as “{value}”. Write them like 2024-01-31.",
                name=column.name,
                value=column.levels[0],
            )
        )
    return np.append(seconds, np.nan).take(column.values.astype(np.intp))


def date_part(column: Column, part: DatePart, day_first: bool | None, refuse: bool = True) -> Column:
    """Return a category with every month, weekday or hour as a level. A cell that is no date is missing.

    No cell depends on another. With no `day_first`, one such as 01/07/2024 is refused, or missing if not `refuse`.
    """
    if column.kind == "number":
        column = _numbers_as_text(column)
    moments = _LevelMoments.of(column)
    if part == "hour":
        seconds = np.fmax(moments.day_first, moments.month_first)  # the hour is the same under both orders
    else:
        if day_first is None and not refuse:
            moments = moments.without_ambiguous()
        seconds = np.where(moments.has_date, _local_seconds(column, moments, day_first), np.nan)

    is_known = ~np.isnan(seconds)
    whole_seconds = np.floor(np.where(is_known, seconds, 0)).astype(np.int64)
    level_codes = np.where(is_known, part_codes(whole_seconds, part), -1)
    row_codes = np.append(level_codes, -1).astype(np.int32).take(column.values.astype(np.intp))
    return Column(f"{column.name} ({part})", "category", row_codes, PART_LEVELS[part])


def local_seconds(column: Column, day_first: bool | None) -> tuple[Seconds, Seconds]:
    """Return each cell's seconds from 1970 and from midnight, on its own clock. Both are (rows,), with NaN for none.

    No cell depends on another. With no `day_first`, one such as 01/07/2024 has no seconds from 1970.
    """
    if column.kind == "number":
        column = _numbers_as_text(column)
    moments = _LevelMoments.of(column)
    seconds_of_day = np.fmax(moments.day_first, moments.month_first) % SECONDS_PER_DAY
    if day_first is None:
        moments = moments.without_ambiguous()
    seconds = np.where(moments.has_date, _local_seconds(column, moments, day_first), np.nan)
    codes = column.values.astype(np.intp)
    return np.append(seconds, np.nan).take(codes), np.append(seconds_of_day, np.nan).take(codes)


def part_codes(seconds: Ints, part: str) -> Ints:
    """Return the position among the `PART_LEVELS` of each of the seconds (any shape) from 1970."""
    if part == "month":
        months_since_epoch = seconds.astype("datetime64[s]").astype("datetime64[M]").astype(np.int64)
        return months_since_epoch % len(MONTHS)
    if part == "weekday":
        return (seconds // SECONDS_PER_DAY + _WEEKDAY_OF_EPOCH) % len(WEEKDAYS)
    return seconds // SECONDS_PER_HOUR % len(_HOURS)


def _local_seconds(column: Column, moments: _LevelMoments, day_first: bool | None) -> Seconds:
    """Return each level's seconds on its local clock. `day_first` settles only those that can be read both ways."""
    if day_first is None and moments.is_ambiguous.any():
        raise InputError(
            tr(
                "The date “{value}” in “{name}” can be read with the day first or the month first. "
                "Set day_first for this column to true or false.",
                value=column.levels[int(np.argmax(moments.is_ambiguous))],
                name=column.name,
            )
        )
    if day_first:
        return np.where(np.isnan(moments.day_first), moments.month_first, moments.day_first)
    return np.where(np.isnan(moments.month_first), moments.day_first, moments.month_first)


def _numbers_in_time_order(column: Column) -> NDArray[np.float64]:
    if column.spelled is not None:
        spelling_order = periods.two_part_order(column.spellings)
        if spelling_order is not None:
            return np.append(spelling_order, np.nan).take(column.spelled)

    values = column.values.astype(np.float64, copy=False)
    distinct = np.unique(values[~column.missing])
    if periods.has_lost_zeros(format_number(float(value)) for value in distinct):
        raise InputError(
            tr(
                "“{name}” seems to count months or weeks, but was saved as numbers, so 2022.1 may stand for 2022.10. "
                "Write its values like 2022-10 or 2022-W10.",
                name=column.name,
            )
        )
    months = periods.unpadded_month_order(values)
    return values if months is None else np.asarray(months, np.float64)


def _date_text(value: float) -> str:
    """Return a number of one of the `_DATES_AS_NUMBERS` as a date with slashes, or else ""."""
    if round(value, 4) != value:
        return ""
    for number_format, pattern in _DATES_AS_NUMBERS:
        match = pattern.fullmatch(number_format.format(value))
        if match:
            text = "/".join(match.groups())
            if looks_like_date(text):
                return text
    return ""


def _numbers_as_text(column: Column) -> Column:
    """Spell each number so that it can be parsed as a date, if it is one such as 20240131 or 092021."""
    distinct, codes = np.unique(column.values, return_inverse=True)
    texts = tuple(_date_text(value) or f"{value:.15g}" for value in distinct.tolist())
    return Column(column.name, "text", codes.astype(np.int32), texts)


def _with_numeric_dates_as_text(column: Column) -> Column:
    """Return a number column as text, if all its values are `_DATES_AS_NUMBERS`. Return any other column as it is."""
    if column.kind != "number":
        return column
    largest = float(np.fmax.reduce(column.values))
    if not _date_text(largest):  # this spares most columns the sort below
        return column
    distinct, codes = np.unique(column.values, return_inverse=True)
    texts = tuple(takewhile(bool, map(_date_text, distinct.tolist())))
    if len(texts) < np.count_nonzero(~np.isnan(distinct)):
        return column
    # Numbers that all start alike, such as 1.2001 to 1.2050, are more likely measurements, and already sort rightly.
    if texts[0][:2] == texts[-1][:2]:
        return column
    return Column(column.name, "text", np.where(column.missing, -1, codes).astype(np.int32), texts)
