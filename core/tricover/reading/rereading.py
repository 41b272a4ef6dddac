"""Reading the cells of new cases again, from the table that holds them as they were typed."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like
from tricover.table.table import Column, Table


def read_again(source: Table, columns: Sequence[Column], training: Table, mapping: Mapping[str, str]) -> Conformed:
    """Conform these `columns` of the `source` to a training table. `mapping` goes from its names to the source's."""
    frame = pd.DataFrame({column.name: _cells(column) for column in columns})
    decimal = source.reading.decimal
    if decimal == training.reading.decimal:
        decimal = None  # a decimal mark that the training columns settled is left to them again
    return frame_like(frame, training, source.reading.changed(decimal=decimal), mapping, source.name)


def _cells(column: Column) -> NDArray[Any]:
    """Return the column's numbers or texts (rows,)."""
    if column.kind == "number":
        return column.values
    texts = np.array([*column.levels, ""], object)  # the code of a missing cell, -1, picks the last
    return texts[column.values.astype(np.intp)]
