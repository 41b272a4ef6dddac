"""The held-out cases as a table."""

import numpy as np

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.columns import column_field, fold_field, row_field
from tricover.views.content import Field, Sheet
from tricover.views.tasks import views_of


def outcome_fields(results: Results, method: str) -> list[Field]:
    """Return the row's number, its true value, the method's answer and its cost, for each row of the table."""
    rows = row_field(tr("Row"), np.arange(results.study.table.rows))
    return [rows, *views_of(results).case_fields(results, method)]


def input_fields(results: Results) -> list[Field]:
    target = results.study.dataset.schema.target
    return [column_field(column) for column in results.study.table.columns if column.name != target]


def cases_sheet(results: Results, method: str) -> Sheet:
    """Return the list of cases. Its rows are those of the table, so a row's number is the same in every view."""
    return Sheet(
        tr("Cases"), (*outcome_fields(results, method), fold_field(tr("Fold"), results), *input_fields(results))
    )
