"""One cell as a date, a time of day, or both, however it was typed."""

import math
import re
from datetime import date
from typing import NamedTuple

from tricover.table import periods
from tricover.table.decimal_years import SECONDS_PER_DAY
from tricover.table.orders import MONTHS

SECONDS_PER_HOUR = 3600

_SHORTEST_DATE = 4  # characters, as in 9:30
_LONGEST_DATE = 60
_FIRST_SHORT_YEAR = 69  # as POSIX has it, 69 is 1969 and 68 is 2068
_MOST_DAYS_IN_A_YEAR = periods.PERIODS_PER_YEAR[periods.YEAR_DAY]
_MONTH_NUMBERS = {
    spelling.lower(): month for month, name in enumerate(MONTHS, 1) for spelling in (name[:3], name[:4], name)
}

# All patterns are matched against lower-case text with single blanks.
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_LONG_OR_SHORT_YEAR = r"(?P<year>\d{4}|\d\d)"
_MONTH_NAME = r"(?P<name>[a-z]{3,9})"
_DATE_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",  # 2024-03-15
        rf"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){_LONG_OR_SHORT_YEAR}",  # 15/03/2024 or 3/15/24
        r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?日)?",  # 2024年3月15日
        rf"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- ]?{_MONTH_NAME}\.?,?[- ]?{_LONG_OR_SHORT_YEAR}",  # 15 Mar 2024
        rf"{_MONTH_NAME}\.?[- ](?:(?P<day>\d\d?)(?:st|nd|rd|th)?,? )?(?P<year>\d{{4}})",  # March 15, 2024
        rf"{_MONTH_NAME}\.?[-/' ]'?(?P<year>\d\d)",  # Mar-24
        rf"{_YEAR}[-/](?P<month>\d\d)",  # 2024-03
        rf"{_YEAR}m(?P<month>\d\d?)",  # 2024m3
        rf"{_YEAR}[- ]?w(?P<week>\d\d?)(?:-?(?P<weekday>[1-7]))?",  # 2024-W11-5
        rf"{_YEAR}[- ]{_MONTH_NAME}",  # 2024 Mar
        rf"(?P<month>\d\d?)[-/.]{_YEAR}",  # 03/2024
        rf"{_YEAR}[-/ ]?q(?P<quarter>[1-4])",  # 2024Q1
        r"q(?P<quarter>[1-4])[-/' ]?(?P<year>(?:19|20)?\d\d)",  # Q1 2024
        rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)",  # 20240315
    )
]
_ORDINAL_DATE = re.compile(rf"{_YEAR}-?(?P<day>\d{{3}})")  # a date only if a time follows, or else a serial number
_LEADING_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")

_SECOND = r"(?P<second>[0-6]\d(?:[.,]\d+)?)"
_ZONE = r" ?(?:z|utc|gmt)?(?:(?P<zone_sign>[+-])(?P<zone_hours>\d\d):?(?P<zone_minutes>\d\d)?)?$"
_TIME = re.compile(rf"(?:^|,? |t)(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::{_SECOND})? ?(?P<half_day>[ap]m)?{_ZONE}")
# ISO 8601's basic format has no colons, so it is known by what comes before it.
_BASIC_TIME = re.compile(
    r"(?:(?<=\d)t"  # a T after a date
    r"|(?<=^\d{8})[ _-]?(?=\d{6})"  # a compact date, before a time with seconds
    r"|(?<=^\d{8})(?=\d{4}))"  # the same with nothing between, before a time with minutes
    rf"(?P<hour>\d\d)(?:(?P<minute>[0-5]\d){_SECOND}?)?{_ZONE}"
)


class Moment(NamedTuple):
    """A cell's seconds from 1970 on its local clock, under each order of day and month. NaN where that is no date."""

    day_first: float
    month_first: float
    utc_offset: float = 0.0  # seconds by which the local clock is ahead of UTC
    has_date: bool = True  # false for a time of day alone


_NO_MOMENT = Moment(math.nan, math.nan)


def looks_like_date(text: str) -> bool:
    """Return whether the text is a date or a time of day."""
    moment = parse_moment(text)
    return not (math.isnan(moment.day_first) and math.isnan(moment.month_first))


def parse_moment(text: str, unit: str | None = None) -> Moment:
    """Parse one cell. `unit` is its column's, which tells whether 2022.9 is a month, a week or a day."""
    if unit is not None and unit in periods.PERIODS_PER_YEAR:
        period = periods.YEAR_AND_PERIOD.fullmatch(text)
        if period:
            seconds = periods.period_start(int(period["year"]), int(period["period"]), unit) * SECONDS_PER_DAY
            return Moment(seconds, seconds)
    if not _SHORTEST_DATE <= len(text) <= _LONGEST_DATE:
        return _NO_MOMENT
    text = " ".join(text.lower().split())
    time = _TIME.search(text) or _BASIC_TIME.search(text)
    if time is None:
        return Moment(*_midnights(text))
    return _moment_with_time(text[: time.start()], time)


def _moment_with_time(date_text: str, time: re.Match[str]) -> Moment:
    seconds = _seconds_of_day(time)
    if math.isnan(seconds):
        return _NO_MOMENT
    utc_offset = _utc_offset(time)
    if not date_text:
        return Moment(seconds, seconds, utc_offset, has_date=False)
    ordinal_date = _ORDINAL_DATE.fullmatch(date_text)
    if ordinal_date:
        midnight = _ordinal_midnight(int(ordinal_date["year"]), int(ordinal_date["day"]))
        return Moment(midnight + seconds, midnight + seconds, utc_offset)
    day_first, month_first = _midnights(date_text)
    return Moment(day_first + seconds, month_first + seconds, utc_offset)


def _seconds_of_day(time: re.Match[str]) -> float:
    """Return the seconds since midnight, or NaN if there is no such hour."""
    hour = int(time["hour"])
    half_day = time["half_day"] if time.re is _TIME else None
    if hour > (12 if half_day else 24):
        return math.nan
    if half_day:
        hour %= 12
    if half_day == "pm":
        hour += 12
    minute = int(time["minute"] or 0)
    second = float((time["second"] or "0").replace(",", "."))
    return hour * SECONDS_PER_HOUR + minute * 60 + second


def _utc_offset(time: re.Match[str]) -> float:
    if not time["zone_sign"]:
        return 0.0
    seconds = int(time["zone_hours"]) * SECONDS_PER_HOUR + int(time["zone_minutes"] or 0) * 60
    return -seconds if time["zone_sign"] == "-" else seconds


def _midnights(text: str) -> tuple[float, float]:
    """Return the seconds from 1970 to the date's start, if its day comes first and if its month does."""
    text = _LEADING_WEEKDAY.sub("", text)
    for pattern in _DATE_PATTERNS:
        match = pattern.fullmatch(text)
        if match:
            return _midnights_of_parts(match.groupdict())
    return math.nan, math.nan


def _midnights_of_parts(parts: dict[str, str]) -> tuple[float, float]:
    year = _full_year(parts["year"])
    if "first" in parts:
        first = int(parts["first"])
        second = int(parts["second"])
        return _midnight(year, month=second, day=first), _midnight(year, month=first, day=second)
    if "week" in parts:
        monday = periods.period_start(year, int(parts["week"]), periods.YEAR_WEEK)
        days_since_monday = int(parts["weekday"] or 1) - 1
        midnight = (monday + days_since_monday) * SECONDS_PER_DAY
    else:
        midnight = _midnight(year, _month_of(parts), int(parts.get("day") or 1))
    return midnight, midnight


def _full_year(digits: str) -> int:
    year = int(digits)
    if len(digits) > 2:
        return year
    return year + (2000 if year < _FIRST_SHORT_YEAR else 1900)


def _month_of(parts: dict[str, str]) -> int:
    """Return the month's number, or 0 for a word that is no month."""
    if "month" in parts:
        return int(parts["month"])
    if "quarter" in parts:
        return 3 * int(parts["quarter"]) - 2
    return _MONTH_NUMBERS.get(parts["name"], 0)


def _ordinal_midnight(year: int, day_of_year: int) -> float:
    if not 1 <= day_of_year <= _MOST_DAYS_IN_A_YEAR:
        return math.nan
    return _midnight(year, 1, 1) + (day_of_year - 1) * SECONDS_PER_DAY


def _midnight(year: int, month: int, day: int) -> float:
    try:
        return (date(year, month, day).toordinal() - periods.EPOCH_ORDINAL) * SECONDS_PER_DAY
    except ValueError:
        return math.nan
