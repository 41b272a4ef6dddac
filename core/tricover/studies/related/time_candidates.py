"""Which columns could say when each row arose. Only their values and names count, never the order of the rows.

A date could. A column of numbers must look like a counter of periods: the rows fill its whole range about evenly, as
they fill a window of time, where an age or a year of building has thin tails. But so may a customer's tenure, and no
test can tell a level that drifts from the effect of such a quantity. So the name is a hint of how much proof to ask.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.settings.study import Settings
from tricover.studies.date_leaks import follows, rank_correlation
from tricover.studies.intervals import effective_group_count
from tricover.table.calendar import holds_dates
from tricover.table.dates import timestamps
from tricover.table.identifiers import name_words
from tricover.table.table import Column

# What a column suggests by itself. "time": dates, or a counter with a name of time. "none": a name that says
# nothing, such as x7. "other": any other name.
Hint = Literal["time", "none", "other"]

MIN_EFFECTIVE_TIMES = 2.5  # different times, counted as if each had equally many rows, so that three years will do
MAX_BLANK_SHARE = 0.05  # so few rows with no time are taken to be the earliest, and are only trained on
MIN_UNHINTED_STEPS = 8  # fewer values, with no name of time, are a rating or a small count
MAX_UNHINTED_COUNTERS = 2  # a panel numbers its subjects and its periods
N_SLICES = 10
MIN_SLICE_SHARE = 0.2  # each slice of a counter's range holds at least this part of an even share of the rows
YEARS = (1900, 2100)
STEPS_PER_YEAR = 54  # a week, a month or a quarter is numbered below this
MIN_STEPS_OF_BARE_TIME = 13  # a “time” with fewer values is more often a duration or a visit's number
MIN_VALUES_OF_A_CLOCK = 2000
MIN_CORRELATION_OF_ONE_CASE = 0.8  # two dates that go together this closely are events of the same case

# A number that stays within its unit's cycle may be a month of the year, or a day of the month.
CYCLE_LENGTHS = {"quarter": 4, "month": 12, "week": 12, "day": 31, "hour": 24, "minute": 60}

# The patterns are matched against `name_words`.
_NUMBERING = r"( ?(no|nr|num|number|id|idx|index|counter|count|code|step))?"
_UNIT_NAME = re.compile(rf"(?P<prefix>.* )?(?P<unit>year|yr|quarter|month|week|day|hour|minute){_NUMBERING}")
_SEQUENCE_NAME = re.compile(
    rf"(.* )?(trend|period|wave|epoch|step|timestep|tick|snapshot|seq|sequence|cycle|round|batch|block){_NUMBERING}"
    r"|年|年份|年度|期|期数|期次"
)
_BARE_TIME_NAME = re.compile(rf"(t|time){_NUMBERING}|时间|月|月份|周")
_DATE_NAME = re.compile(r"(.* )?(date|timestamp|time stamp|datetime)|日期")
_ANONYMOUS_NAME = re.compile(r"[a-z] ?\d*|(var|col|column|feature|attr|attribute) ?\w{1,3}")
_ORIGIN_NAME = re.compile(r"birth|born|\bdob\b|built|founded|manufactur|model|expir|出生|生日")  # of a thing, not a row
_AMOUNT_PREFIX = re.compile(r"\b(per|last|this|next|past|prev|previous|in|of|since|tenure|age|total|avg|mean)\b")
_QUANTITY_NAME = re.compile(r"\b(age|tenure|count|hour|hr|minute|day|(year|month|week|day|hour|minute)s)\b")
_WITHIN_YEAR_NAME = re.compile(rf"(.* )?(quarter|month|week){_NUMBERING}|月|月份|周")


class TimeCandidate(NamedTuple):
    name: str
    times: Floats  # (rows of the table,)
    hint: Hint


def time_candidates(columns: list[Column], settings: Settings, rows: Ints) -> Iterator[TimeCandidate]:
    """Yield the columns that could put the studied `rows` (rows,) in order of time."""
    sharing_names = _columns_that_share_a_range(columns, rows)
    candidates = []
    for column in columns:
        hint = _hint(column, rows)
        if hint != "time" and column.name in sharing_names:
            continue
        times = None if hint is None else _usable_times(column, settings, rows)
        if hint is not None and times is not None:
            candidates.append(TimeCandidate(column.name, times, hint))
    candidates = _without_rating_scales(candidates)

    dates = [candidate for candidate in candidates if holds_dates(_column_named(columns, candidate.name))]
    later_events = {date.name for date in dates if any(_is_later_event(date, other, rows) for other in dates)}
    finer_column = _step_within_year(columns, rows)
    has_years = any(candidate.hint == "time" and are_years(candidate.times[rows]) for candidate in candidates)
    for candidate in candidates:
        if candidate.name in later_events:
            continue
        if finer_column is None or not has_years:
            yield candidate
        elif candidate.hint == "time" and are_years(candidate.times[rows]):
            yield candidate._replace(times=candidate.times + finer_column.values / STEPS_PER_YEAR)
        elif candidate.name != finer_column.name:
            yield candidate


def _columns_that_share_a_range(columns: list[Column], rows: Ints) -> set[str]:
    """Return the columns whose range several have, as the three channels of a colour run from 0 to 255."""
    ranges = {column.name: _range_of(column, rows) for column in columns if column.kind == "number"}
    n_columns_by_range = Counter(ranges.values())
    return {name for name, value_range in ranges.items() if n_columns_by_range[value_range] > MAX_UNHINTED_COUNTERS}


def _range_of(column: Column, rows: Ints) -> tuple[float, float]:
    values = column.values[rows].astype(np.float64)
    return float(np.nanmin(values, initial=np.inf)), float(np.nanmax(values, initial=-np.inf))


def _without_rating_scales(candidates: list[TimeCandidate]) -> list[TimeCandidate]:
    """Drop the counters with no name of time if there are many, as ratings or pixels are. A table has one time."""
    hinted = [candidate for candidate in candidates if candidate.hint == "time"]
    unhinted = [candidate for candidate in candidates if candidate.hint != "time"]
    if len(unhinted) > MAX_UNHINTED_COUNTERS:
        return hinted
    if len(candidates) > 1:
        unhinted = [candidate._replace(hint="other") for candidate in unhinted]
    return hinted + unhinted


def _column_named(columns: list[Column], name: str) -> Column:
    return next(column for column in columns if column.name == name)


def _hint(column: Column, rows: Ints) -> Hint | None:
    """Return what the column's name and values suggest, or None if it cannot be a time."""
    name = name_words(column.name)
    if _ORIGIN_NAME.search(name):
        return None
    if holds_dates(column):
        return "time"
    if column.kind != "number":
        return None
    if _DATE_NAME.fullmatch(name):
        return "time"

    values = column.values[rows].astype(np.float64)
    values = values[~np.isnan(values)]
    if not len(values) or np.ptp(values) == 0:
        return None
    if _is_named_as_counter(name, values):
        return "time" if _fills_its_range(values) else None
    if _QUANTITY_NAME.search(name) or not _counts_up(values) or not _fills_its_range(values):
        return None
    return "none" if _ANONYMOUS_NAME.fullmatch(name) else "other"


def _is_named_as_counter(name: str, values: Floats) -> bool:
    """Return whether the name is one of time, and the numbers (rows,) are no duration or place in a cycle."""
    starts_at_one = values.min() <= 1
    if _SEQUENCE_NAME.fullmatch(name):
        return bool(starts_at_one or " " not in name or are_years(values))
    if _BARE_TIME_NAME.fullmatch(name):
        # Durations, such as survival times, leave gaps. A counter has every step, and a clock very many values.
        n_steps = len(np.unique(values))
        has_every_step = np.ptp(np.diff(np.unique(values))) == 0 and n_steps >= MIN_STEPS_OF_BARE_TIME
        is_clock = n_steps >= MIN_VALUES_OF_A_CLOCK
        return bool(has_every_step or (is_clock and starts_at_one) or are_years(values))

    match = _UNIT_NAME.fullmatch(name)
    if match is None or _AMOUNT_PREFIX.search(name):
        return False
    if match["unit"] in ("year", "yr"):
        return match["prefix"] is None or are_years(values)
    return bool(values.max() > CYCLE_LENGTHS[match["unit"]] and (match["prefix"] is None or starts_at_one))


def are_years(values: Floats) -> bool:
    return bool(YEARS[0] <= values.min() and values.max() <= YEARS[1])


def _counts_up(values: Floats) -> bool:
    """Return whether the numbers (rows,) are all the whole numbers from 0, from 1 or from a year up to their last."""
    if np.ptp(values) + 1 < MIN_UNHINTED_STEPS or np.ptp(values) >= len(values):
        return False
    if values.min() not in (0, 1) and not are_years(values):
        return False
    return bool(not (values % 1).any() and len(np.unique(values)) == np.ptp(values) + 1)


def _fills_its_range(values: Floats) -> bool:
    """Return whether no slice of the range of the numbers (rows,) is nearly empty."""
    n_slices = min(N_SLICES, len(np.unique(values)))
    counts, _ = np.histogram(values, n_slices)
    return bool(counts.min() >= MIN_SLICE_SHARE * len(values) / n_slices)


def _usable_times(column: Column, settings: Settings, rows: Ints) -> Floats | None:
    """Return the column as times (rows of the table,), if it can put nearly all of the studied `rows` in order."""
    try:
        times = timestamps(column, settings.column(column.name).day_first)
    except InputError:  # dates that can be read in two ways give no order
        return None
    if np.isnan(times[rows]).mean() > MAX_BLANK_SHARE:
        return None
    times = np.where(np.isnan(times), np.nanmin(times[rows]), times)
    _, time_codes = np.unique(times[rows], return_inverse=True)
    if effective_group_count(time_codes) < MIN_EFFECTIVE_TIMES:
        return None
    return times


def _is_later_event(date: TimeCandidate, other: TimeCandidate, rows: Ints) -> bool:
    """Return whether a date comes soon after another, as closing does after opening. A case arises at the first."""
    times = date.times[rows]
    other_times = other.times[rows]
    is_dated = times > times.min()  # a blank has become the earliest time
    if not follows(times[is_dated], other_times[is_dated]):
        return False
    return rank_correlation(times[is_dated], other_times[is_dated]) >= MIN_CORRELATION_OF_ONE_CASE


def _step_within_year(columns: list[Column], rows: Ints) -> Column | None:
    """Return the column of weeks, months or quarters with the most steps, which refines a column of years."""
    steps = []
    for column in columns:
        name = name_words(column.name)
        if column.kind == "number" and _WITHIN_YEAR_NAME.fullmatch(name) and not _AMOUNT_PREFIX.search(name):
            values = column.values[rows]
            if np.isin(values, np.arange(STEPS_PER_YEAR)).all():
                steps.append(column)
    return max(steps, key=lambda column: column.values[rows].max(), default=None)
