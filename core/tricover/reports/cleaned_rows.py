"""The rows that cleaning kept or removed, with the table's own columns."""

import numpy as np

from tricover.models.cleaning import KEPT, REDUNDANT
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.columns import column_field, row_field
from tricover.views.content import Field, Sheet


def cleaned_rows(study: Study, kept: bool) -> Sheet:
    """In the table's order. Kept rows gain no column, so that they can be opened as data; removed ones say why."""
    model = study.model
    assert model.cleaned is not None
    order = np.argsort(model.training_rows)
    order = order[(model.cleaned.fates[order] == KEPT) == kept]
    rows, fates = model.training_rows[order], model.cleaned.fates[order]
    fields = tuple(column_field(column, rows) for column in study.table.columns)
    if kept:
        return Sheet(tr("Kept rows"), fields)
    reasons = ["subset", *(f"tomek round {number}" for number in range(1, int(fates.max(initial=0)) + 1))]
    taken = {field.name for field in fields}
    reason = Field(_unused("removed_by", taken), np.where(fates == REDUNDANT, 0, fates), reasons)
    return Sheet(tr("Removed rows"), (row_field(_unused("row", taken), rows), reason, *fields))


def _unused(name: str, taken: set[str]) -> str:
    return _unused(name + "_", taken) if name in taken else name
