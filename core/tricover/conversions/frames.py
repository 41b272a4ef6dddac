"""The engine's fields, and Python values, as the columns of a DataFrame."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tricover.reading.polars_frames import nullable_array
from tricover.table.numbers import EXACT_INTEGER_LIMIT
from tricover.views.content import Field

TEXT_DTYPE: Any = pd.Series(["text"]).dtype  # `str` since pandas 3, and `object` before

# Values that are all of one of these types get the same type from NumPy as from pandas.
_SINGLE_NUMPY_TYPES = ({bool}, {np.bool_}, {np.int64}, {np.float64}, {type(None)})


def frame_of(fields: Sequence[Field], index: pd.Index | None = None) -> pd.DataFrame:
    """Return the columns of a sheet as a DataFrame."""
    return pd.DataFrame(arrays_of(fields), index)


def arrays_of(fields: Sequence[Field]) -> dict[str, Any]:
    """Return each field's cells (rows,) by its name. A field of texts has one type even if all its cells are empty."""
    arrays: dict[str, Any] = {field.name: field.values.copy() for field in fields}  # fields may share an array
    text_fields = [field for field in fields if field.texts is not None]
    if not text_fields:
        return arrays
    # pandas takes as long to convert a single text as a thousand, so all fields are converted at once.
    all_texts = pd.array(np.concatenate([_texts_of(field) for field in text_fields]), TEXT_DTYPE, copy=False)
    n_rows = len(text_fields[0].values)
    for position, field in enumerate(text_fields):
        arrays[field.name] = all_texts[position * n_rows : (position + 1) * n_rows]
    return arrays


def inferred_array(values: Sequence[Any]) -> Any:
    """Return Python values in the type that pandas would infer, unless that would round a long identifier."""
    value_types = set(map(type, values))
    if int in value_types and any(type(value) is int and abs(value) >= EXACT_INTEGER_LIMIT for value in values):
        if value_types <= {int, type(None)}:
            return nullable_array(values)
        return np.fromiter(values, object)
    if value_types <= {int, float} or value_types in _SINGLE_NUMPY_TYPES:  # a Series would slow these down
        return np.array(values)
    return pd.Series(values).array


def _texts_of(field: Field) -> NDArray[np.object_]:
    assert field.texts is not None
    texts = np.array([*field.texts, np.nan], object)  # a missing cell has the code -1, and so takes the last entry
    return texts[field.values.astype(np.intp)]
