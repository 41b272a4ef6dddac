"""The outcomes in the scored file, under the target's name, so that the file can be read again as one with outcomes."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.scoring.batch import Batch
from tricover.table.numbers import format_number
from tricover.table.table import Column
from tricover.views.columns import EVERY_DIGIT, answer_field, column_field
from tricover.views.content import Field


def input_fields(batch: Batch) -> list[Field]:
    """Return the input's columns as they were typed. The target's also gets the outcomes that were joined later."""
    target_column = None if batch.truth is None else batch.column_in_file(batch.policy.dataset.schema.target)
    fields = []
    for column in batch.source.columns:
        if column is target_column:
            fields.append(_with_joined_outcomes(batch, column))
        else:
            fields.append(column_field(column))
    return fields


def added_outcome_field(batch: Batch) -> Field | None:
    """Return the outcomes as a column of their own, or None if there are none or the input has one of that name."""
    schema = batch.policy.dataset.schema
    is_named_in_file = schema.target in batch.names_in_file and schema.target not in batch.mapping
    if batch.truth is None or is_named_in_file:
        return None
    return replace(answer_field(schema.target, batch.truth, schema.classes), style=EVERY_DIGIT)


def _with_joined_outcomes(batch: Batch, column: Column) -> Field:
    """Return the target's column, in which a joined outcome fills a blank, or replaces a cell that it corrects."""
    assert batch.truth is not None
    field = column_field(column)
    rows = np.flatnonzero(~np.isnan(batch.truth) & (batch.truth != batch.truth_in_file))
    if not len(rows):
        return field
    if field.texts is None:  # a DataFrame's numbers; its classes would have been kept as texts
        return replace(field, values=np.where(np.isnan(batch.truth), field.values, batch.truth))

    new_texts, positions = _outcome_texts(batch, batch.truth[rows])
    codes = field.values.copy()
    codes[rows] = len(field.texts) + positions
    return replace(field, values=codes, texts=(*field.texts, *new_texts))


def _outcome_texts(batch: Batch, truth: Floats) -> tuple[list[str], Ints]:
    """Return the distinct outcomes as the file would spell them, and each one's position (outcomes,) among those."""
    schema = batch.policy.dataset.schema
    if schema.classes:
        return list(schema.classes), truth.astype(np.intp)
    decimal = batch.conformed_columns([schema.target])[schema.target].decimal
    values, positions = np.unique(truth, return_inverse=True)
    return [format_number(value).replace(".", decimal) for value in values.tolist()], positions
