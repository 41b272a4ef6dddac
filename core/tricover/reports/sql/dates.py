"""Reading the cases' dates, by arithmetic on their digits, since every database has date functions of its own.

A date is a DATE, a TIMESTAMP, or text in digits such as 2024-01-31 14:30:00, 31/01/2024 or 2024-01. If training had
numbers such as 20240131, or times of day alone, so must the cases. As in `score`, a time is read on its own clock,
whatever zone follows it.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from tricover.errors import InputError
from tricover.reports.sql.cells import CellReader
from tricover.reports.sql.syntax import DIGITS, Sql, all_of, as_float, case_when, literal, whole_quotient
from tricover.table.calendar import calendar_seconds
from tricover.table.decimal_years import EPOCH_YEAR, SECONDS_PER_DAY, SECONDS_PER_YEAR
from tricover.text import tr

DAYS_BEFORE_EPOCH = 719_468  # from 1 March of the year 0
WEEKDAY_OFFSET = 700_003  # 1970 began on a Thursday; whole weeks are added so that no day's number is negative
MONTH_NUMBERS = (190_001, 209_912)  # such as 202401
DAY_NUMBERS = (19_000_101, 20_991_231)  # such as 20240131


class _Fields(NamedTuple):
    """The texts into which a date falls at its separators."""

    first: str
    middle: str
    last: str
    time: Sql
    has_separators: Sql  # whether these are a date's


class DateReader:
    """Defines the parts of one column's dates in a query. Each is NULL for a cell that is no date."""

    def __init__(self, cells: CellReader, name: str, day_first: bool | None) -> None:
        self._cells = cells
        self._day_first = day_first
        self._name = name
        self._column = cells.table.column(name)
        if not self._is_readable():
            raise InputError(
                tr(
                    "The SQL query cannot read the dates in “{name}”. Write them like 2024-01-31 in the training "
                    "file, or ignore that column, and run the study again.",
                    name=name,
                )
            )

    def _is_readable(self) -> bool:
        if self._column.kind != "number":
            return not self._column.unit  # such as the periods 2022.9
        numbers = self._column.values[~self._column.missing]
        return any(((low <= numbers) & (numbers <= high)).all() for low, high in (MONTH_NUMBERS, DAY_NUMBERS))

    def _define(self, role: str, expression: Sql) -> str:
        return self._cells.query.define(self._name, role, expression)

    def part(self, part: str) -> str:
        """Return the value of the attribute for one of `features.kinds.date.Part`. Levels are numbered from 0."""
        year, month, _ = self._year_month_day
        if part == "month":
            return self._define("month_level", case_when([(f"{self.seconds} IS NOT NULL", f"{month} - 1")]))
        if part == "weekday":
            return self._define("weekday", f"({self._days} + {WEEKDAY_OFFSET}) % 7")
        if part == "hour":
            hour = f"CAST(SUBSTR({self._clock}, 1, 2) AS INTEGER)"
            return self._define("hour", case_when([(f"{self.seconds} IS NOT NULL", hour)]))
        if part == "day of year":
            return self._define("day_of_year", f"{self._days} - {self._days_of(f'{year} - 1', '10', '1')} + 1")
        return self._define("years", f"{EPOCH_YEAR} + {self.seconds} / {literal(SECONDS_PER_YEAR)}")

    @cached_property
    def seconds(self) -> str:
        """The seconds from 1970."""
        clock = self._clock
        digits = f"SUBSTR({clock}, 7)"
        n_digits = f"LENGTH({digits}) - LENGTH(LTRIM({digits}, '.0123456789'))"
        second = as_float(f"'0' || SUBSTR({digits}, 1, {n_digits})")
        second = case_when([(f"SUBSTR({clock}, 6, 1) = ':'", second)], otherwise="0")
        hour = f"CAST(SUBSTR({clock}, 1, 2) AS INTEGER)"
        minute = f"CAST(SUBSTR({clock}, 4, 2) AS INTEGER)"
        total = f"{as_float(self._days)} * {SECONDS_PER_DAY} + {hour} * 3600 + {minute} * 60 + {second}"
        seconds = self._define("seconds", total)
        self._cells.expect_readable(self._name, seconds)
        return seconds

    @cached_property
    def _text(self) -> str:
        """The cell as a date with a day, and perhaps with a time."""
        if self._column.kind == "number":
            number = self._cells.number(self._name)
            branches = [
                (f"{number} BETWEEN {MONTH_NUMBERS[0]} AND {MONTH_NUMBERS[1]}", f"{number} * 100 + 1"),
                (f"{number} BETWEEN {DAY_NUMBERS[0]} AND {DAY_NUMBERS[1]}", number),
            ]
            digits = self._define("digits", f"CAST(CAST({case_when(branches)} AS INTEGER) AS TEXT)")
            parts = (f"SUBSTR({digits}, {start}, {length})" for start, length in ((1, 4), (5, 2), (7, 2)))
            return self._define("date", " || '-' || ".join(parts))

        text = self._cells.plain_text(self._name)
        has_dates = not np.isnan(calendar_seconds(self._column, day_first=True)[0]).all()
        if not has_dates:
            return self._define("date", f"'1970-01-01 ' || NULLIF({text}, '')")
        return self._define("date", case_when([(f"{text} LIKE '____-__'", f"{text} || '-01'")], otherwise=text))

    @cached_property
    def _fields(self) -> _Fields:
        numbers = []
        separators = []
        text: Sql = self._text
        for _ in range(3):
            rest = self._define("rest", f"LTRIM({text}, {DIGITS})")
            numbers.append(self._define("field", f"SUBSTR({text}, 1, LENGTH({text}) - LENGTH({rest}))"))
            separators.append(f"SUBSTR({rest}, 1, 1)")
            text = f"SUBSTR({rest}, 2)"
        has_separators = all_of(
            [
                f"{separators[0]} IN ('-', '/', '.') AND {separators[1]} = {separators[0]}",
                f"{separators[2]} IN ('', ' ', 't')",
            ]
        )
        return _Fields(numbers[0], numbers[1], numbers[2], time=text, has_separators=has_separators)

    @cached_property
    def _clock(self) -> str:
        """The time of day, such as 14:30:00. It is NULL in a form that the query cannot read, such as 2:30 pm."""
        time = self._fields.time
        branches = [(f"{time} = ''", "'00:00'"), (f"{time} LIKE '_:%'", f"'0' || {time}")]
        text = self._define("time", case_when(branches, otherwise=time))
        is_clock = all_of(
            [
                f"{text} LIKE '__:__%' AND LTRIM(SUBSTR({text}, 1, 2) || SUBSTR({text}, 4, 2), {DIGITS}) = ''",
                f"SUBSTR({text}, 1, 2) < '24' AND SUBSTR({text}, 4, 2) < '60'",
                f"{text} NOT LIKE '%a%' AND {text} NOT LIKE '%p%'",
            ]
        )
        return self._define("clock", case_when([(is_clock, text)]))

    @cached_property
    def _year_month_day(self) -> tuple[str, str, str]:
        """The order of day and month settles only a date that can be read both ways, as in `table.dates`."""
        first, middle, last, _, has_separators = self._fields
        is_date = f"{has_separators} AND LENGTH({middle}) IN (1, 2) AND {self._clock} IS NOT NULL"
        starts_with_year = f"LENGTH({first}) = 4 AND LENGTH({last}) IN (1, 2)"
        ends_with_year = f"LENGTH({first}) IN (1, 2) AND LENGTH({last}) = 4"
        is_readable = f"{is_date} AND ({starts_with_year} OR {ends_with_year})"
        first, middle, last = (
            self._define("field_number", case_when([(is_readable, f"CAST({field} AS INTEGER)")]))
            for field in (first, middle, last)
        )

        orders = [
            (f"{first} > 31", (first, middle, last)),
            (f"{first} > 12 OR {first} = {middle}", (last, middle, first)),
            (f"{middle} > 12", (last, first, middle)),
        ]
        if self._day_first is not None:
            orders.append(("TRUE", (last, middle, first) if self._day_first else (last, first, middle)))
        year, month, day = (
            self._define(role, case_when([(condition, fields[position]) for condition, fields in orders]))
            for position, role in enumerate(("year", "month", "day"))
        )
        return year, month, day

    @cached_property
    def _days(self) -> str:
        """The days from 1970, or NULL for a date that the calendar lacks."""
        year, month, day = self._year_month_day
        is_leap_year = f"{year} % 4 = 0 AND ({year} % 100 <> 0 OR {year} % 400 = 0)"
        month_length = case_when(
            [(f"{month} IN (4, 6, 9, 11)", "30"), (f"{month} <> 2", "31"), (is_leap_year, "29")], otherwise="28"
        )
        exists = f"{year} > 0 AND {month} BETWEEN 1 AND 12 AND {day} BETWEEN 1 AND {month_length}"
        march_year = self._define("march_year", case_when([(f"{month} <= 2", f"{year} - 1")], otherwise=year))
        return self._define("days", case_when([(exists, self._days_of(march_year, f"({month} + 9) % 12", day))]))

    @staticmethod
    def _days_of(year: Sql, month: Sql, day: Sql) -> Sql:
        """Return the days from 1970. Years start in March, which is month 0, so that a leap day comes last."""
        leap_days = f"{whole_quotient(year, 4)} - {whole_quotient(year, 100)} + {whole_quotient(year, 400)}"
        days_before_month = whole_quotient(f"153 * ({month}) + 2", 5)
        return f"(365 * ({year}) + {leap_days} + {days_before_month} + {day} - {DAYS_BEFORE_EPOCH + 1})"
