"""The filter of the Cases tab: text to find, or conditions as in a rule."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Flags
from tricover.decision.comparisons.choosing import comparison_of
from tricover.decision.conditions import has_sign, names_column, parse_condition, split_conditions
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.table.numbers import parse_number
from tricover.table.table import Column, Table, name_key
from tricover.views.content import Field, Sheet


def matching(sheet: Sheet, query: str, settings: Settings, file_columns: Sequence[Column] = ()) -> Flags:
    """Return the rows that pass every part of the query. A faulty condition raises an InputError.

    `file_columns` are the columns of the file that the sheet shows. They compare exactly as they do in a rule.
    """
    table = _searchable_table(sheet, settings, file_columns)
    rows = np.ones(sheet.rows, bool)
    for part in split_conditions(query):
        rows &= _rows_passing(part, sheet, table, settings)
    return rows


def _rows_passing(part: str, sheet: Sheet, table: Table, settings: Settings) -> Flags:
    """Return the rows that pass one part of the query, which is either text to find or a condition."""
    if not names_column(part, table):
        has_text = _rows_containing(part, sheet)
        if has_text.any() or not has_sign(part):  # Text with a sign may still be a level, such as “<0”.
            return has_text
    condition = parse_condition(part, table)
    return comparison_of(condition, settings).matches(condition.column)


def _rows_containing(text: str, sheet: Sheet) -> Flags:
    """Return the rows in which a cell contains the text, or equals it as a number."""
    key = name_key(text)
    rows = np.zeros(sheet.rows, bool)
    for field in sheet.fields:
        advance()
        if field.texts is None:
            rows |= field.values == parse_number(text)
        else:
            contains_key = [key in name_key(cell) for cell in field.texts]
            contains_key.append(False)  # An empty cell has the code -1, which selects this last entry.
            rows |= np.array(contains_key)[field.values.astype(np.intp)]
    return rows


def _searchable_table(sheet: Sheet, settings: Settings, file_columns: Sequence[Column]) -> Table:
    """Return the columns that a condition may name. Of two with the same name, the file's comes first and wins."""
    file_names = {column.name for column in file_columns}
    other_columns = [_as_column(field) for field in reversed(sheet.fields) if field.name not in file_names]
    columns = [*file_columns, *other_columns]
    # “Loss (€)” may be named without its unit.
    without_units = [replace(column, name=column.name.partition(" (")[0]) for column in columns if " (" in column.name]
    return Table(sheet.title, "", (*columns, *without_units), settings.reading)


def _as_column(field: Field) -> Column:
    if field.texts is None:
        return Column(field.name, "number", field.values.astype(np.float64))
    return Column(field.name, "category", field.values.astype(np.int32), tuple(field.texts))
