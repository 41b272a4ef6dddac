"""Checks and conversions of what `fit` and `score` are given beside `X`."""

from collections.abc import Iterator, Sized
from contextlib import contextmanager
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.utils.validation import column_or_1d

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.reading.polars_frames import is_polars_frame, pandas_frame_of
from tricover.settings.study import Settings
from tricover.text import tr


@contextmanager
def as_input_error() -> Iterator[None]:
    """Turn the errors of scikit-learn's checks of X and y into the one error that TriCover raises."""
    try:
        yield
    except ValueError as error:
        raise InputError(str(error)) from None


def series_of(values: Any) -> "pd.Series[Any]":
    """Return one value for each row, without any index. Integers and booleans stay so beside missing values."""
    if hasattr(values, "to_frame") and is_polars_frame(values.to_frame()):
        values = pandas_frame_of(values.to_frame()).iloc[:, 0]
    if isinstance(values, pd.Series):
        return values.reset_index(drop=True)
    with as_input_error():
        array = column_or_1d(values, warn=True)
    return pd.Series(array, dtype=object if array.dtype.kind in "OU" else None)


def check_length(name: str, values: Sized, rows: Sized) -> None:
    """Refuse an argument of this name unless it has one value for each of the rows of X."""
    if len(values) != len(rows):
        raise InputError(
            tr("X has {rows:,} rows, but {name} has {count:,}.", rows=len(rows), name=name, count=len(values))
        )


def unused_name(frame: pd.DataFrame, name: str) -> str:
    """Return the name, with as many underscores after it as it needs to differ from the frame's columns."""
    taken_names = frame.columns.astype(str).str.strip().str.lower()
    while name in taken_names:
        name += "_"
    return name


def with_groups(frame: pd.DataFrame, settings: Settings, groups: ArrayLike) -> tuple[pd.DataFrame, Settings]:
    """Return the rows and the settings under which the folds keep each of these groups (rows,) together."""
    group_values = series_of(groups)
    check_length("groups", group_values, frame)
    if settings.group_column is not None:
        return frame, settings  # the caller has said what the groups are, and `groups` may be meant for a splitter

    name = _column_holding(frame, group_values)
    if name is not None:
        return frame, settings.changed(group_column=name)
    # `predict` will not be told a case's group, so no model may read it.
    name = unused_name(frame, "groups")
    settings = settings.changed(group_column=name).with_columns([name], role="ignored")
    return frame.assign(**{name: group_values.array}), settings


def _column_holding(frame: pd.DataFrame, values: "pd.Series[Any]") -> str | None:
    """Return the name of the frame's column that has just these values, if there is one."""
    wanted_cells = values.astype(object)
    for name, column in frame.items():
        if column.reset_index(drop=True).astype(object).equals(wanted_cells):
            return str(name)
    return None


def scored_rows(truth: Floats, sample_weight: ArrayLike | None) -> tuple[Ints, Floats]:
    """Return the rows whose `truth` (cases,) is not NaN, and their weights. Both have the shape (rows,)."""
    rows = np.flatnonzero(~np.isnan(truth))
    weights = np.ones(len(rows))
    if sample_weight is not None:
        given_weights = series_of(sample_weight)
        check_length("sample_weight", given_weights, truth)
        weights = pd.to_numeric(given_weights, errors="coerce").to_numpy(float, na_value=np.nan)[rows]
    is_invalid = ~np.isfinite(weights) | (weights < 0)
    if is_invalid.any():
        raise InputError(
            tr(
                "sample_weight must hold numbers of 0 or more, but it is {value} at position {position}.",
                value=given_weights.iloc[rows[is_invalid][0]],
                position=rows[is_invalid][0],
            )
        )
    if not weights.any():
        raise InputError(tr("No case has both a known y and a weight above 0, so there is no score."))
    return rows, weights
