"""A column of dates, which gives the calendar and the elapsed time.

| Part         | Attribute                            | Offered if the column has             |
|--------------|--------------------------------------|---------------------------------------|
| month        | A cyclic category                    | About a year of dates                 |
| weekday      | A cyclic category                    | Single days, not only months or weeks |
| hour         | A cyclic category                    | Times of day                          |
| day of year  | A number                             | About a year of single days           |
| elapsed time | A number: the year with its fraction | Any date                              |

Each model keeps only the parts that help on its own training rows; see `models.date_selection`.

Numbers that are no dates, such as 1, 2, 3, can be of this kind too. They count time, and are their own elapsed time.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, register_encoder
from tricover.features.kinds.number import NumberEncoder
from tricover.records import record
from tricover.settings.columns import ColumnSettings
from tricover.table.calendar import calendar_seconds, holds_dates
from tricover.table.dates import PART_LEVELS, has_long_numbers, has_open_order, part_codes, settle_day_first, timestamps
from tricover.table.decimal_years import SECONDS_PER_DAY, decimal_years
from tricover.table.table import Column
from tricover.text import tr

Part = Literal["month", "weekday", "hour", "day of year", "elapsed time", "counter"]

MIN_SEASON_DAYS = 330  # with a shorter span, most later dates fall in a season that training never saw
_DAYS_THAT_END_A_MONTH = 4  # monthly dates have no more different days of the month than the 28th to the 31st


@record("calendar-encoder", "column settings parts orders_rows")
@dataclass(frozen=True)
class DateEncoder(Encoder):
    """Its settings hold the order of day and month as the training table settled it."""

    kind = "date"
    priority = 10  # a date is never a category, a number or free text, however it was read

    parts: tuple[Part, ...]
    orders_rows: bool = False  # whether the column makes the time folds

    @staticmethod
    def title() -> str:
        return tr("Date")

    @classmethod
    def accepts(cls, column: Column) -> bool:
        return holds_dates(column) and not has_open_order(column)

    @classmethod
    def for_column(cls, column: Column, settings: ColumnSettings) -> Self:
        holds_numbers = column.kind == "number" or has_long_numbers(column)
        if holds_numbers and not holds_dates(column, is_declared=True):
            return cls(column.name, settings, ("counter",))
        timestamps(column, settings.day_first)  # refuses a column with no dates, or with an open order of day and month
        if settings.day_first is None:
            settings = settings.changed(day_first=settle_day_first(column))
        parts = _offered_parts(*calendar_seconds(column, settings.day_first))
        return cls(column.name, settings, parts)

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        return tuple(self._attribute(part) for part in self.parts)

    def _attribute(self, part: Part) -> Attribute:
        # Ranks stop at the last training row, so a case does not grow far from all rows merely by coming later.
        scaling = "rank" if self.settings.scaling == "auto" else self.settings.scaling
        if part == "counter":
            counter_settings = self.settings.changed(scaling=scaling, fixed=True)
            return Attribute(self.column, is_number=True, settings=counter_settings, expects_drift=True)

        settings = ColumnSettings(weight=self.settings.weight)
        levels = PART_LEVELS.get(part, ())
        if levels:
            settings = settings.changed(table="cyclic", levels=levels)
        if part == "elapsed time":
            settings = settings.changed(scaling=scaling)
        return Attribute(
            f"{self.column} ({part})",
            is_number=not levels,
            levels=levels,
            settings=settings,
            derived_from=self.column,
            expects_drift=True,
            is_moment=part == "elapsed time",
        )

    def transform(self, column: Column) -> Floats:
        if self.parts == ("counter",):
            return NumberEncoder(self.column, self.settings).transform(column)
        try:
            seconds, seconds_of_day = calendar_seconds(column, self.settings.day_first)
        except InputError:  # unlike the training rows, new cases may lack every date
            return np.full((len(column.values), len(self.parts)), np.nan)
        return np.column_stack([_part_values(part, seconds, seconds_of_day) for part in self.parts])


def _part_values(part: Part, seconds: Floats, seconds_of_day: Floats) -> Floats:
    """Return one part (rows,) of the moments that `calendar_seconds` gives."""
    if part == "elapsed time":
        return decimal_years(seconds)
    if part == "hour":
        seconds = seconds_of_day
    is_known = ~np.isnan(seconds)
    whole_seconds = np.floor(seconds[is_known]).astype(np.int64)
    values = np.full(len(seconds), np.nan)
    if part == "day of year":
        values[is_known] = _day_within(whole_seconds, "datetime64[Y]")
    else:
        values[is_known] = part_codes(whole_seconds, part)
    return values


def _day_within(seconds: Ints, period_type: str) -> Floats:
    """Return the day (rows,), from 1, that each of the seconds from 1970 has within its month or year."""
    days = seconds.astype("datetime64[s]").astype("datetime64[D]")
    return np.asarray((days - days.astype(period_type)).astype(np.float64) + 1)


def _offered_parts(seconds: Floats, seconds_of_day: Floats) -> tuple[Part, ...]:
    """Return the parts that the span and the resolution of these moments (rows,) support."""
    dates = np.unique(seconds[~np.isnan(seconds)])
    if not len(dates):
        return ("hour",)

    def varies(part: Part) -> bool:
        values = _part_values(part, seconds, seconds_of_day)
        return bool(np.fmin.reduce(values) < np.fmax.reduce(values))

    spans_seasons = float(np.ptp(dates)) >= MIN_SEASON_DAYS * SECONDS_PER_DAY
    days_of_month = np.unique(_day_within(dates.astype(np.int64), "datetime64[M]"))
    has_single_days = len(days_of_month) > _DAYS_THAT_END_A_MONTH
    is_offered: dict[Part, bool] = {
        "month": spans_seasons and varies("month"),
        "weekday": has_single_days and varies("weekday"),
        "hour": varies("hour"),
        "day of year": spans_seasons and has_single_days,
        "elapsed time": True,
    }
    return tuple(part for part in is_offered if is_offered[part])


register_encoder(DateEncoder)
