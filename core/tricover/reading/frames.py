"""Reading a DataFrame, or columns of Python values, as the table that their CSV would give.

The index is left out. Notices count the header as line 1, so the first row is on line 2.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from tricover.reading.conform import Conformed, cases_from_columns
from tricover.reading.frame_cells import categorical_names, series_cells
from tricover.reading.reader import table_from_source
from tricover.reading.source import Source
from tricover.reading.value_cells import value_cells
from tricover.reading.value_columns import ValueColumns
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.table.table import Table
from tricover.text import tr


def table_from_frame(frame: pd.DataFrame, name: str, reading: Reading) -> Table:
    """Read a training table. As in a file, empty rows and totals are skipped."""
    source = Source(name, frame=frame, category_names=categorical_names(frame))
    return table_from_source(source, reading)


def frame_like(
    frame: pd.DataFrame, training: Table, reading: Reading, mapping: Mapping[str, str] | None = None, name: str = ""
) -> Conformed:
    """Read new cases by the columns of the training table. `mapping` goes from training names to the frame's.

    Every row is kept, so that the results line up with the frame. In the result's `source`, a numeric column of the
    frame stays a number.
    """
    name = name or "DataFrame"
    limits.check_table(name, *frame.shape)
    labels = frame.columns.tolist()
    values = _values_of_single_row(frame)
    if values is not None:  # making a Series of each column would take longer than deciding the case
        columns = [[value] for value in values]
        return cases_from_columns(name, labels, columns, value_cells, training, reading, mapping or {})
    all_series = (series for _, series in frame.items())
    return cases_from_columns(name, labels, all_series, series_cells, training, reading, mapping or {})


def values_like(cases: ValueColumns, training: Table, reading: Reading, mapping: Mapping[str, str]) -> Conformed:
    """Do as `frame_like`, for columns of Python values."""
    return cases_from_columns(tr("The input"), cases.labels, cases.columns, value_cells, training, reading, mapping)


def _values_of_single_row(frame: pd.DataFrame) -> list[Any] | None:
    """Return the values of a frame with one row. Return None for any other, or if Python's types would change them."""
    if len(frame) != 1:
        return None
    row = frame.iloc[0]
    if row.dtype.kind == "O":  # with text among them, the values keep their own types
        return row.tolist()
    # Numbers alone were cast to one type. As a Python float, a float32 of 0.1 would be 0.10000000149.
    if all(dtype.kind in "iu" or dtype == np.float64 for dtype in set(frame.dtypes.tolist())):
        values: list[Any] = frame.to_numpy(object)[0].tolist()
        return values
    return None
