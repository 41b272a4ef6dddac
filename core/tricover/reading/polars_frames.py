"""A polars DataFrame as a pandas one. polars' own `to_pandas` needs pyarrow, and rounds long integers beside nulls."""

import sys
from collections.abc import Sequence
from typing import Any

import pandas as pd


def is_polars_frame(data: object) -> bool:
    """Return whether `data` is a polars DataFrame. Whoever has one has imported polars, so TriCover need not."""
    polars = sys.modules.get("polars")
    return polars is not None and isinstance(data, polars.DataFrame)


def pandas_frame_of(frame: Any) -> pd.DataFrame:
    """Return the same columns, in the pandas types that keep every value."""
    return pd.DataFrame({series.name: _column_of(series) for series in frame.get_columns()})


def nullable_array(values: Sequence[Any]) -> Any:
    """Return integers or booleans in a type that has missing values, so that 7 does not become 7.0."""
    try:
        return pd.array(values)
    except OverflowError:  # pandas 2 has no type for an integer beyond 63 bits
        return pd.Series(values, dtype=object).array


def _column_of(series: Any) -> Any:
    polars = sys.modules["polars"]
    dtype = series.dtype
    has_nulls = series.null_count() > 0
    if dtype.is_float():
        return series.to_numpy()
    if dtype == polars.Enum:
        return pd.Categorical(series.to_list(), dtype.categories.to_list(), ordered=True)
    if dtype == polars.Categorical:
        return pd.Categorical(series.to_list())
    if dtype.is_integer() or dtype == polars.Boolean:
        if not has_nulls and dtype != polars.Int128:  # numpy has no integers so long
            return series.to_numpy()
        return nullable_array(series.to_list())
    if dtype == polars.Date or (dtype == polars.Datetime and dtype.time_zone is None):
        return series.to_numpy()
    return pd.Series(series.to_list())
