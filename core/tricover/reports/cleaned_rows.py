"""The rows that cleaning kept or removed, with the table's own columns."""

import numpy as np

from tricover.arrays import Ints
from tricover.models.cleaning import KEPT, REDUNDANT
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.columns import column_field, row_field
from tricover.views.content import Field, Sheet


def cleaned_rows(study: Study, kept: bool) -> Sheet:
    """Return the kept or the removed rows, in the table's order.

    Kept rows gain no column, so that they can be opened as data. Removed ones gain their number and the cause.
    """
    model = study.model
    assert model.cleaned is not None
    table_order = np.argsort(model.training_rows)
    fates = model.cleaned.fates[table_order]
    is_listed = fates == KEPT if kept else fates != KEPT
    rows = model.training_rows[table_order][is_listed]
    fields = tuple(column_field(column, rows) for column in study.table.columns)
    if kept:
        return Sheet(tr("Kept rows"), fields)

    taken_names = {field.name for field in fields}
    row_numbers = row_field(_unused_name("row", taken_names), rows)
    causes = _cause_field(_unused_name("removed_by", taken_names), fates[is_listed])
    return Sheet(tr("Removed rows"), (row_numbers, causes, *fields))


def _cause_field(name: str, fates: Ints) -> Field:
    """Return the step that removed each row, from its fate (rows,): REDUNDANT, or a round of Tomek links from 1."""
    n_rounds = int(fates.max(initial=0))
    causes = ["subset", *(f"tomek round {number}" for number in range(1, n_rounds + 1))]
    return Field(name, np.where(fates == REDUNDANT, 0, fates), causes)


def _unused_name(name: str, taken_names: set[str]) -> str:
    while name in taken_names:
        name += "_"
    return name
