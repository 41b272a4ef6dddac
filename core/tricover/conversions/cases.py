"""New cases in every form that a caller may hold them in: a path, a DataFrame, a Series, or dicts."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tricover.conversions.frames import TEXT_DTYPE
from tricover.conversions.studies import Data
from tricover.errors import InputError
from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like, values_like
from tricover.reading.polars_frames import is_polars_frame, pandas_frame_of
from tricover.reading.value_columns import ValueColumns, columns_of_dict, columns_of_dicts, columns_of_series
from tricover.scoring.policy import Policy
from tricover.scoring.score import read_cases
from tricover.settings.reading import Reading
from tricover.table.table import Column, Table, name_key
from tricover.text import tr

NewCases = Data | pd.Series | Mapping[Any, Any] | Sequence[Mapping[Any, Any]] | ValueColumns
GivenCases = pd.DataFrame | ValueColumns | Path  # the forms to which `given_cases` reduces all of those


def given_cases(policy: Policy, new: NewCases, mapping: Mapping[str, str] | None = None) -> GivenCases:
    """Return new cases in one of the three forms that are read. No cases at all get the policy's columns."""
    if isinstance(new, ValueColumns):
        return new
    if isinstance(new, str | PathLike):
        return Path(new)
    if is_polars_frame(new):
        new = pandas_frame_of(new)
    if isinstance(new, pd.DataFrame):
        return no_cases(policy, (), mapping) if new.shape == (0, 0) else new

    if isinstance(new, pd.Series):
        return columns_of_series(new)
    if hasattr(new, "keys"):  # a dict, or one row from a database
        columns = columns_of_dict(dict(new))  # type: ignore[arg-type]
    elif isinstance(new, list | tuple):
        columns = columns_of_dicts(new, _expected_names(policy.dataset.table, mapping))
    else:
        raise InputError(
            tr(
                "The cases must be a DataFrame, a dict, a list of dicts or a file's path, not {kind}.",
                kind=type(new).__name__,
            )
        )
    return columns if len(columns.index) else no_cases(policy, columns.labels, mapping)


def _expected_names(training: Table, mapping: Mapping[str, str] | None) -> tuple[str, ...]:
    """Return the name under which new cases should have each training column."""
    if not mapping:
        return training.names
    new_names = {training.column(str(name)).name: str(new_name) for name, new_name in mapping.items()}
    return tuple(new_names.get(name, name) for name in training.names)


def no_cases(policy: Policy, labels: Sequence[Any], mapping: Mapping[str, str] | None) -> pd.DataFrame:
    """Return a frame with no rows, and with these columns or else the policy's. They have their training types."""
    table = policy.dataset.table
    new_names = {table.column(name).name: new_name for name, new_name in (mapping or {}).items()}
    dtypes = {}
    for column in table.columns:
        new_name = new_names.get(column.name, column.name)
        dtypes[name_key(new_name)] = _dtype_of(column)
    if not labels:
        training_names = dict.fromkeys([*policy.used_columns, *new_names])
        labels = [new_names.get(name, name) for name in training_names]

    columns = {}
    for label in labels:
        dtype = dtypes.get(name_key(str(label)), object)
        columns[label] = pd.array([], dtype)
    return pd.DataFrame(columns)


def _dtype_of(column: Column) -> Any:
    if column.kind != "number":
        return TEXT_DTYPE
    has_only_integers = bool((column.values % 1 == 0).all())
    return np.int64 if has_only_integers else np.float64


def cases_of(policy: Policy, new: NewCases, reading: Reading, mapping: Mapping[str, str] | None = None) -> Conformed:
    """Read new cases, each column in the way that the policy's training column was read."""
    given = given_cases(policy, new, mapping)
    mapping = mapping or {}
    if isinstance(given, pd.DataFrame):
        return frame_like(given, policy.dataset.table, reading, mapping)
    if isinstance(given, ValueColumns):
        given.refuse_invalid_text()
        given.refuse_collections(mapping.get(name, name) for name in policy.used_columns)
        return values_like(given, policy.dataset.table, reading, mapping)
    return read_cases(policy, given, reading, mapping)
