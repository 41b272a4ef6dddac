"""Dates and times in text columns: their order in time, and their month, weekday or hour."""

import math
import re
from collections.abc import Sequence
from datetime import date
from heapq import nsmallest
from itertools import takewhile
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from tricover.errors import InputError
from tricover.settings.study import DatePart
from tricover.table import periods
from tricover.table.cells import in_steps
from tricover.table.convert import as_number
from tricover.table.numbers import plain
from tricover.table.orders import MONTHS, WEEKDAYS
from tricover.table.table import Column
from tricover.text import tr

_DAY = 86_400
_EPOCH = date(1970, 1, 1).toordinal()
_MONTH_NUMBERS = {name[:length].lower(): at for at, name in enumerate(MONTHS, 1) for length in (3, 4, 9)}
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        r"(?P<first>\d\d?)([-/.])(?P<second>\d\d?)\2(?P<year>\d{4}|\d\d)",
        r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?日)?",
        r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- ]?(?P<name>[a-z]{3,9})\.?,?[- ]?(?P<year>\d{4}|\d\d)",
        r"(?P<name>[a-z]{3,9})\.?[- ](?:(?P<day>\d\d?)(?:st|nd|rd|th)?,? )?(?P<year>\d{4})",
        r"(?P<name>[a-z]{3,9})\.?[-/' ]'?(?P<year>\d\d)",
        r"(?P<year>(?:19|20)\d\d)[-/](?P<month>\d\d)",
        r"(?P<year>(?:19|20)\d\d)m(?P<month>\d\d?)",
        r"(?P<year>(?:19|20)\d\d)[- ]?w(?P<week>\d\d?)(?:-?(?P<weekday>[1-7]))?",
        r"(?P<year>(?:19|20)\d\d)[- ](?P<name>[a-z]{3,9})",
        r"(?P<month>\d\d?)[-/.](?P<year>(?:19|20)\d\d)",
        r"(?P<year>(?:19|20)\d\d)[-/ ]?q(?P<quarter>[1-4])",
        r"q(?P<quarter>[1-4])[-/' ]?(?P<year>(?:19|20)?\d\d)",
        r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    )
]
# Numbers that are dates but do not sort as such: 09.2021, 092021 and 15092021, perhaps without their first zero.
_NUMBER_FORMS = (
    ("{:07.4f}", r"(\d\d)\.(\d{4})"),
    ("{:06.15g}", r"(\d\d)(\d{4})"),
    ("{:08.15g}", r"(\d\d)(\d\d)((?:19|20)\d\d)"),
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_ZONE = r" ?(?:z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d):?(?P<minutes>\d\d)?)?$"
_TIME = re.compile(
    r"(?:^|,? |t)(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<second>[0-6]\d(?:[.,]\d+)?))? ?(?P<half>[ap]m)?" + _ZONE
)
# ISO 8601's basic format has no colons. Without its T, only a full time after a full date is taken for one.
_BASIC_TIME = re.compile(
    r"(?:(?<=\d)t|(?<=^\d{8})[ _-]?(?=\d{6})|(?<=^\d{8})(?=\d{4}))"
    r"(?P<hour>\d\d)(?:(?P<minute>[0-5]\d)(?P<second>[0-6]\d(?:[.,]\d+)?)?)?(?P<half>)" + _ZONE
)
_ORDINAL_DATE = re.compile(r"((?:19|20)\d\d)-?(\d{3})")  # a date only if a time follows, or else a serial number


class _Moment(NamedTuple):
    """Seconds from 1970 on the local clock, under each order of day and month. NaN where that is no date."""

    day_first: float
    month_first: float
    offset: float = 0.0  # of the local clock from UTC
    has_date: bool = True


_NO_MOMENT = _Moment(math.nan, math.nan)


def looks_like_date(text: str) -> bool:
    moment = _moment(text)
    return not (math.isnan(moment.day_first) and math.isnan(moment.month_first))


def mostly_dates(texts: Sequence[str]) -> bool:
    """Judged on a sample that does not depend on the order of the texts."""
    sample = nsmallest(200, texts, key=lambda text: crc32(text.encode()))
    dates = sum(map(looks_like_date, sample))
    return dates > 0 and len(sample) - dates <= max(dates > 2, len(sample) / 10)


def is_date(column: Column) -> bool:
    """Whether it holds dates or times of day."""
    column = _spelled_out(column)
    return column.kind != "number" and (column.unit in periods.PERIODS_PER_YEAR or mostly_dates(column.levels))


def settle_day_first(column: Column) -> bool | None:
    """True if values such as 25/01/2024 prove that the day comes first, False for the month, or else None."""
    return _proof(_moments(_spelled_out(column)))


def timestamps(column: Column, day_first: bool | None) -> NDArray[np.float64]:
    """Seconds from 1970 in UTC, with NaN where there is no date. Other numbers are returned as they are."""
    column = _spelled_out(column)
    if column.kind == "number":
        return _number_order(column)
    if column.levels and all(len(own) > 15 and own.isdecimal() for own in column.levels):
        return as_number(column).values.astype(np.float64, copy=False)
    moments = _moments(column)
    seconds = _local(column, moments, _proof(moments) if day_first is None else day_first) - moments[:, 2]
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
    """A category with every month, weekday or hour as a level. A cell that is no date is missing.

    No cell depends on another. With no `day_first`, one such as 01/07/2024 is refused, or missing if not `refuse`.
    """
    if column.kind == "number":
        values, rows = np.unique(column.values, return_inverse=True)
        texts = tuple(_as_date(value) or f"{value:.15g}" for value in values.tolist())  # such as 20240131
        column = Column(column.name, "text", rows.astype(np.int32), texts)
    moments = _moments(column)
    if day_first is None and not refuse and part != "hour":
        moments[np.abs(moments[:, 0] - moments[:, 1]) > 0, :2] = np.nan
    seconds = np.fmax(moments[:, 0], moments[:, 1]) if part == "hour" else _local(column, moments, day_first)
    known = ~np.isnan(seconds) & ((moments[:, 3] > 0) | (part == "hour"))
    whole = np.floor(np.where(known, seconds, 0)).astype(np.int64)
    levels: tuple[str, ...]
    if part == "month":
        levels, places = MONTHS, whole.astype("datetime64[s]").astype("datetime64[M]").astype(np.int64) % 12
    elif part == "weekday":
        levels, places = WEEKDAYS, (whole // _DAY + 3) % 7  # 1970 began on a Thursday
    else:
        levels, places = tuple(str(hour) for hour in range(24)), whole // 3600 % 24
    codes = np.append(np.where(known, places, -1), -1).astype(np.int32).take(column.values.astype(np.intp))
    return Column(f"{column.name} ({part})", "category", codes, levels)


def _as_date(value: float) -> str:
    """Empty unless the number has one of `_NUMBER_FORMS`."""
    matches = (re.fullmatch(pattern, form.format(value)) for form, pattern in _NUMBER_FORMS if round(value, 4) == value)
    return next(filter(looks_like_date, ("/".join(match.groups()) for match in matches if match)), "")


def _spelled_out(column: Column) -> Column:
    """A number column as text, if all of it is such dates and they are not all in one month of the year."""
    if column.kind != "number" or not _as_date(float(np.fmax.reduce(column.values))):
        return column
    values, rows = np.unique(column.values, return_inverse=True)
    texts = tuple(takewhile(bool, map(_as_date, values.tolist())))
    if len(texts) < np.count_nonzero(~np.isnan(values)) or texts[0][:2] == texts[-1][:2]:
        return column
    return Column(column.name, "text", np.where(column.missing, -1, rows).astype(np.int32), texts)


def _moments(column: Column) -> NDArray[np.float64]:
    """(levels, 4): the fields of `_Moment`."""
    steps = [
        np.array([_level_moment(level, column.unit) for level in step], np.float64) for step in in_steps(column.levels)
    ]
    return np.concatenate(steps) if steps else np.empty((0, 4))


def _proof(moments: NDArray[np.float64]) -> bool | None:
    no_day_first, no_month_first = np.isnan(moments[:, :2]).T
    day, month = bool((no_month_first > no_day_first).any()), bool((no_day_first > no_month_first).any())
    return None if day == month else day


def _local(column: Column, moments: NDArray[np.float64], day_first: bool | None) -> NDArray[np.float64]:
    ambiguous = np.abs(moments[:, 0] - moments[:, 1]) > 0
    if day_first is None and ambiguous.any():
        raise InputError(
            tr(
                "The date “{value}” in “{name}” can be read with the day first or the month first. "
                "Set day_first for this column to true or false.",
                value=column.levels[int(np.argmax(ambiguous))],
                name=column.name,
            )
        )
    chosen, other = (moments[:, 0], moments[:, 1]) if day_first else (moments[:, 1], moments[:, 0])
    return np.where(np.isnan(chosen), other, chosen)


def _moment(text: str) -> _Moment:
    if not 4 <= len(text) <= 60:
        return _NO_MOMENT
    text = " ".join(text.lower().split())
    seconds = offset = 0.0
    if time := _TIME.search(text) or _BASIC_TIME.search(text):
        hour = int(time["hour"])
        if hour > (12 if time["half"] else 24):
            return _NO_MOMENT
        if time["half"]:
            hour = hour % 12 + 12 * (time["half"] == "pm")
        seconds = hour * 3600 + int(time["minute"] or 0) * 60 + float((time["second"] or "0").replace(",", "."))
        if time["sign"]:
            offset = (int(time["hours"]) * 3600 + int(time["minutes"] or 0) * 60) * (-1 if time["sign"] == "-" else 1)
        if not (text := text[: time.start()]):
            return _Moment(seconds, seconds, offset, has_date=False)
        if ordinal := _ORDINAL_DATE.fullmatch(text):
            day = int(ordinal[2])
            local = _start(int(ordinal[1]), 1, 1) + (day - 1) * _DAY + seconds
            return _Moment(local, local, offset) if 1 <= day <= 366 else _NO_MOMENT
    text = _WEEKDAY.sub("", text)
    for pattern in _DATES:
        if match := pattern.fullmatch(text):
            parts = match.groupdict()
            year = int(parts["year"])
            if len(parts["year"]) == 2:
                year += 2000 if year < 69 else 1900  # as POSIX has it
            if "week" in parts:
                local = _week_start(year, int(parts["week"])) + (int(parts["weekday"] or 1) - 1) * _DAY + seconds
                return _Moment(local, local, offset)
            if "first" in parts:
                first, second = int(parts["first"]), int(parts["second"])
                return _Moment(_start(year, second, first) + seconds, _start(year, first, second) + seconds, offset)
            month = int(parts.get("month", 0)) or _MONTH_NUMBERS.get(parts.get("name", ""), 0)
            month = month or 3 * int(parts.get("quarter", 0)) - 2
            local = _start(year, month, int(parts.get("day") or 1)) + seconds
            return _Moment(local, local, offset)
    return _NO_MOMENT


def _week_start(year: int, week: int) -> float:
    return periods.period_start(year, week, periods.YEAR_WEEK) * _DAY


def _level_moment(text: str, unit: str | None) -> _Moment:
    if unit in periods.PERIODS_PER_YEAR and (match := periods.YEAR_AND_PERIOD.fullmatch(text)):
        local = periods.period_start(int(match["year"]), int(match["period"]), unit) * _DAY
        return _Moment(local, local)
    return _moment(text)


def _number_order(column: Column) -> NDArray[np.float64]:
    """Return numbers (rows,) that sort in the order of time. They are the values, unless those count periods."""
    values = column.values.astype(np.float64, copy=False)
    if column.spelled is not None and (order := periods.two_part_order(column.spellings)) is not None:
        return np.append(order, np.nan).take(column.spelled)
    distinct = np.unique(values[~column.missing])
    if periods.has_lost_zeros(plain(float(value)) for value in distinct):
        raise InputError(
            tr(
                "“{name}” seems to count months or weeks, but was saved as numbers, so 2022.1 may stand for 2022.10. "
                "Write its values like 2022-10 or 2022-W10.",
                name=column.name,
            )
        )
    months = periods.unpadded_month_order(values)
    return values if months is None else np.asarray(months, np.float64)


def _start(year: int, month: int, day: int) -> float:
    try:
        return (date(year, month, day).toordinal() - _EPOCH) * _DAY
    except ValueError:
        return math.nan
