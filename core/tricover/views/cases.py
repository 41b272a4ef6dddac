"""The held-out cases as a table, and the ways to narrow it down."""

import operator

import numpy as np

from tricover.arrays import Flags
from tricover.decision.conditions import Test, compared, parse_test, parts_of
from tricover.progress import advance
from tricover.studies.results import Results
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.columns import column_field, fold_field, row_field
from tricover.views.content import Field, Sheet
from tricover.views.tasks import views_of


def outcome_fields(results: Results, method: str) -> list[Field]:
    """Row, truth, answer and its cost, with a cell for each row of the table."""
    rows = row_field(tr("Row"), np.arange(results.study.table.rows))
    return [rows, *views_of(results).case_fields(results, method)]


def input_fields(results: Results) -> list[Field]:
    target = results.study.dataset.schema.target
    return [column_field(column) for column in results.study.table.columns if column.name != target]


def cases_sheet(results: Results, method: str) -> Sheet:
    """Its rows are those of the table, so a row's number is the same in every view."""
    return Sheet(
        tr("Cases"), (*outcome_fields(results, method), fold_field(tr("Fold"), results), *input_fields(results))
    )


def matching(sheet: Sheet, query: str) -> Flags:
    """Rows that pass every part of the query. Parts are split at `;`, and each is a test or some text to find."""
    rows = np.ones(sheet.rows, bool)
    for part in parts_of(query):
        rows &= _passing(sheet, part)
    return rows


def _passing(sheet: Sheet, part: str) -> Flags:
    if test := parse_test(part):
        # From the right, so that a column of the file wins over one of ours with the same name.
        fields = sheet.fields[::-1]
        without_units = [field.name.partition(" (")[0] for field in fields]
        for name, field in zip([*(field.name for field in fields), *without_units], fields * 2, strict=True):
            if name_key(name) == test.name:
                return compared(field.values, field.texts, test)
    found = np.zeros(sheet.rows, bool)
    for field in sheet.fields:
        advance()
        found |= compared(
            field.values, field.texts, Test("", operator.eq if field.texts is None else operator.contains, part)
        )
    return found
