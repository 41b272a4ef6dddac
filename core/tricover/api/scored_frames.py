"""The DataFrame that `SavedModel.score` returns: the caller's columns, and then those that scoring adds."""

from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tricover.api.class_values import ClassValues, answer_cells
from tricover.conversions import GivenCases, arrays_of, inferred_array
from tricover.reading.value_columns import ValueColumns
from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import Batch
from tricover.table.table import REMEMBERED_HEADERS
from tricover.views.content import Field, text_field

# Copying joins the columns of one type into a block, which takes time. pandas warns of a frame with over 100 blocks.
MAX_SEPARATE_COLUMNS = 80


def scored_frame(given: GivenCases, batch: Batch, class_values: ClassValues) -> pd.DataFrame:
    """Return the scored file. The caller's columns keep their values and types, and the rows keep their index."""
    fields = scored_sheet(batch).fields
    n_given = len(batch.source.columns)
    given_names = [field.name for field in fields[:n_given]]  # a name that clashes with an added column has changed
    added_fields = fields[n_given:]

    index: pd.Index[Any]
    if isinstance(given, Path):
        index = pd.RangeIndex(batch.source.rows)
        columns = arrays_of(fields)
    elif isinstance(given, ValueColumns):
        index = given.index
        columns = _arrays_with_values(given_names, given, added_fields)
    else:
        index = given.index
        columns = arrays_of(added_fields)

    if any(value != name for name, value in class_values.items()):
        decision = next(field for field in added_fields if field.name == "decision")
        columns["decision"] = _typed_decisions(decision, class_values, index)

    # The columns are numbered at first, since pandas is slow to build and to join indexes of names.
    frame = pd.DataFrame(dict(enumerate(columns.values())), index, copy=len(columns) > MAX_SEPARATE_COLUMNS)
    names: list[Hashable] = [field.name for field in fields]
    if isinstance(given, pd.DataFrame):
        frame = pd.concat([given, frame], axis=1, ignore_index=True, sort=False)
        _restore_numbered_labels(names, given.columns)
    frame.columns = _index_of_names(tuple(names)).view()
    return frame


def _restore_numbered_labels(names: list[Hashable], labels: "pd.Index[Any]") -> None:
    """Let a numbered column keep its number. The `labels` are those of the first `names`."""
    if isinstance(labels.dtype, pd.StringDtype):
        return
    for position, label in enumerate(labels.tolist()):
        if type(label) is int and str(label) == names[position]:
            names[position] = label


@lru_cache(REMEMBERED_HEADERS)
def _index_of_names(names: tuple[Hashable, ...]) -> "pd.Index[Any]":
    return pd.Index(names)


def _arrays_with_values(names: list[str], given: ValueColumns, added_fields: tuple[Field, ...]) -> dict[str, Any]:
    """Return the arrays of the caller's values and then those of the added fields, by name."""
    arrays: dict[str, Any] = dict.fromkeys(names)  # this settles the order
    text_fields = []
    for name, values in zip(names, given.columns, strict=True):
        if set(map(type, values)) == {str}:
            text_fields.append(text_field(name, values))
            continue
        array = inferred_array(values)
        if array.dtype.type is np.object_:  # pandas 2 would look for dates among them, and fail on a huge integer
            array = pd.Series(array, given.index, object)
        arrays[name] = array
    return arrays | arrays_of([*text_fields, *added_fields])


def _typed_decisions(decision: Field, class_values: ClassValues, index: "pd.Index[Any]") -> Any:
    cells = answer_cells(decision, class_values)
    if cells.dtype.type is np.object_:  # of actions such as 1 and "defer", pandas would go by those that occur
        return pd.Series(cells, index, object)
    return cells
