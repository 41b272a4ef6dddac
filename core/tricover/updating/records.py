"""The old and the new rows, as record linkage compares them: identifiers, other fields and outcomes."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.progress import advance
from tricover.scoring.periods import is_calendar_unit
from tricover.settings.study import Settings
from tricover.table.calendar import holds_dates
from tricover.table.dates import is_date, timestamps
from tricover.table.identifiers import is_identifier, values_recur
from tricover.table.join_keys import join_keys
from tricover.table.table import Column

NEW_CASE = -1  # in place of a row of the table
ROUNDING_SHARE = 0.01  # numbers agree if they differ by no more than this share of their interquartile range


@dataclass(frozen=True, eq=False)
class Field:
    """A column with a number for each cell, or NaN for a blank. It holds the old rows and then the new ones."""

    name: str
    values: Floats  # (rows,)
    tolerance: float = 0.0
    is_time: bool = False  # a date, a year or the like
    is_study_time: bool = False  # the settings name it as the time column


@dataclass(frozen=True, eq=False)
class Records:
    identifiers: list[Field]  # their values sort as the identifiers do
    fields: list[Field]
    outcomes: Floats  # (rows,) NaN where it is not known
    n_old: int
    target: str
    group_column: str | None  # its values are declared to recur

    @property
    def n_rows(self) -> int:
        return len(self.outcomes)


def records_of(columns: Mapping[str, Column], outcomes: Floats, n_old: int, settings: Settings) -> Records:
    """Return the records of these columns, each of which holds the old rows and then the new ones.

    The target and today's decisions are not compared. Nor is an ignored column, unless it is an identifier, since that
    is the very reason to ignore it.
    """
    assert settings.target is not None
    identifiers = []
    fields = []
    for name, column in columns.items():
        advance()
        if name in (settings.target, settings.current):
            continue
        is_study_time = name == settings.time_column
        if not is_study_time and _names_single_rows(column.take(np.arange(n_old))):
            identifiers.append(_identifier_field(column, n_old))
        elif not settings.is_unused(name):
            fields.append(_field(column, n_old, is_study_time))
    if not fields:  # no other cell could confirm an identifier
        return Records([], identifiers, outcomes, n_old, settings.target, settings.group_column)
    return Records(identifiers, fields, outcomes, n_old, settings.target, settings.group_column)


def _names_single_rows(column: Column) -> bool:
    """A date may be unique too, but names no case. Blanks do not count, since one file may have lacked the column."""
    filled = column.take(~column.missing)
    return len(filled.values) > 0 and is_identifier(filled) and not values_recur(filled) and not holds_dates(filled)


def _identifier_field(column: Column, n_old: int) -> Field:
    if column.kind == "number":
        return Field(column.name, column.values.astype(float))
    rows = np.arange(len(column.values))
    old_keys, new_keys = join_keys(column.take(rows[:n_old]), column.take(rows[n_old:]))
    codes, _ = pd.factorize(pd.Index(old_keys + new_keys), sort=True)
    return Field(column.name, np.where(column.missing, np.nan, codes))


def _field(column: Column, n_old: int, is_study_time: bool) -> Field:
    values = _comparable_values(column)
    old_values = values[:n_old][np.isfinite(values[:n_old])]
    if not len(old_values):
        return Field(column.name, values)
    attribute = Attribute(column.name, column.kind == "number", column.levels)
    if is_study_time or holds_dates(column) or is_calendar_unit(attribute, old_values):
        return Field(column.name, values, is_time=True, is_study_time=is_study_time)
    if column.kind != "number":
        return Field(column.name, values)
    lower_quartile, upper_quartile = np.quantile(old_values, (0.25, 0.75))
    return Field(column.name, values, ROUNDING_SHARE * float(upper_quartile - lower_quartile))


def _comparable_values(column: Column) -> Floats:
    """Return a number for each cell (rows,), or NaN for a blank. A date has the same one however it is written."""
    if column.kind == "number":
        return column.values.astype(float)
    if is_date(column):
        try:
            return timestamps(column, day_first=None)
        except InputError:
            pass  # the order of day and month is open, so the texts are compared
    return np.where(column.missing, np.nan, column.values)
