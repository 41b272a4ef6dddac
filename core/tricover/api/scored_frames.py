"""The DataFrame that `SavedModel.score` returns: the caller's columns, and then those that scoring adds."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tricover.api.class_values import ClassValues, answer_cells
from tricover.conversions import TEXT_DTYPE, GivenCases, field_cells
from tricover.reading.value_columns import ValueColumns
from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import Batch
from tricover.table.numbers import EXACT_INTEGER_LIMIT
from tricover.views.content import Field


def scored_frame(given: GivenCases, batch: Batch, class_values: ClassValues) -> pd.DataFrame:
    """Return the scored file. The caller's columns keep their values and types, and the rows keep their index."""
    fields = scored_sheet(batch).fields
    n_given = len(batch.source.columns)
    given_names = [field.name for field in fields[:n_given]]  # a name that clashes with an added column has changed
    index: pd.Index[Any]
    if isinstance(given, Path):
        index = pd.RangeIndex(batch.source.rows)
    else:
        index = given.index
    added_columns = {field.name: _added_column(field, class_values, index) for field in fields[n_given:]}

    if isinstance(given, pd.DataFrame):
        if given_names != given.columns.tolist():
            given = given.set_axis(given_names, axis=1)
        return pd.concat([given, pd.DataFrame(added_columns, index)], axis=1)
    if isinstance(given, ValueColumns):
        given_arrays = map(_array_of, given.columns)
    else:
        given_arrays = map(field_cells, fields[:n_given])
    return pd.DataFrame(dict(zip(given_names, given_arrays, strict=True)) | added_columns, index)


def _added_column(field: Field, class_values: ClassValues, index: "pd.Index[Any]") -> Any:
    if field.name != "decision":
        return field_cells(field)
    cells = answer_cells(field, class_values)
    if cells.dtype.name == "object":  # of actions such as 1 and "defer", pandas would infer a type by those that occur
        return pd.Series(cells, index, object)
    return cells


def _array_of(values: Sequence[Any]) -> Any:
    """Return the values in the type that pandas would infer, unless that would round a long identifier."""
    value_types = set(map(type, values))
    if value_types == {str}:
        return pd.array(values, TEXT_DTYPE)
    if int in value_types and any(type(value) is int and abs(value) >= EXACT_INTEGER_LIMIT for value in values):
        return pd.array(values) if value_types <= {int, type(None)} else np.fromiter(values, object)
    if value_types <= {int, float} or value_types == {bool}:
        return np.array(values)
    return pd.Series(values).array
