"""Between what a caller holds (paths, DataFrames, dicts and keywords) and what the engine takes and gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tricover.errors import InputError
from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like, table_from_frame, values_like
from tricover.reading.loss_file import losses_from_frame, read_loss_file
from tricover.reading.polars_frames import is_polars_frame, pandas_frame_of
from tricover.reading.reader import read_table
from tricover.reading.value_columns import ValueColumns, columns_of_dict, columns_of_dicts, columns_of_series
from tricover.scoring.batch import read_cases
from tricover.scoring.policy import Policy
from tricover.settings.file import read_settings
from tricover.settings.reading import Reading
from tricover.settings.study import FOLD_COLUMNS, Settings
from tricover.table.numbers import EXACT_INTEGER_LIMIT
from tricover.table.table import Column, Table, name_key
from tricover.text import tr
from tricover.views.content import Field


class PolarsFrame(Protocol):
    """A polars DataFrame. TriCover does not depend on polars, so it cannot name that class."""

    def get_columns(self) -> Sequence[Any]: ...


File = str | PathLike[str]
Data = pd.DataFrame | PolarsFrame | File
NewCases = Data | pd.Series | Mapping[Any, Any] | Sequence[Mapping[Any, Any]] | ValueColumns
GivenCases = pd.DataFrame | ValueColumns | Path  # the forms to which `given_cases` reduces all of those

_SINGLE_NUMPY_TYPES = ({bool}, {np.bool_}, {np.int64}, {np.float64}, {type(None)})
TEXT_DTYPE: Any = pd.Series(["text"]).dtype  # `str` since pandas 3, and `object` before


def settings_of(file: File | None = None, ignore: Iterable[str] = (), **given: Any) -> tuple[Settings, Sequence[str]]:
    """Return the settings of a file, overridden by each keyword that is not None, and the loss file's notices."""
    changes = {key: _as_setting_value(key, value) for key, value in given.items() if value is not None}
    if changes.keys() & {*FOLD_COLUMNS, "split"}:
        # A split that is given replaces the file's, whichever column that one follows.
        changes = dict.fromkeys(FOLD_COLUMNS) | changes

    notices: Sequence[str] = ()
    losses = changes.get("losses")
    if isinstance(losses, str | PathLike):
        changes["losses"], notices = read_loss_file(Path(losses))
    elif isinstance(losses, pd.DataFrame):
        changes["losses"], notices = losses_from_frame(losses)

    settings = Settings() if file is None else read_settings(Path(file))
    return settings.changed(**changes).with_columns(_column_names(ignore), role="ignored"), notices


def _as_setting_value(key: str, value: object) -> object:
    """Accept one name for a list of names, and names that are not text: classes and columns are often numbered."""
    if key not in Settings.model_fields:
        return value  # the settings refuse it by name
    base_type = Settings.value_type_of(key).base
    if base_type is tuple and isinstance(value, str):
        return [value]
    if base_type is dict and isinstance(value, Mapping):
        return {str(name): item for name, item in value.items()}
    if key in Settings.keys_where(lambda setting: setting.names_columns):
        if base_type is tuple:
            return _column_names(value)
        if isinstance(value, Integral):
            return str(value)
    return value


def _column_names(labels: Any) -> list[str]:
    """Return the names of some columns of a DataFrame, or of one."""
    if isinstance(labels, str) or not isinstance(labels, Iterable):
        return [str(labels)]
    return [str(label) for label in labels]


def table_of(data: Data, reading: Reading, notices: Sequence[str] = ()) -> Table:
    """Read the training rows. `notices` are added to those of the table."""
    if isinstance(data, pd.DataFrame):
        table = table_from_frame(data, tr("The table"), reading)
    elif isinstance(data, str | PathLike):
        table = read_table(Path(data), reading)
    else:
        raise InputError(tr("The data must be a DataFrame or a file's path, not {kind}.", kind=type(data).__name__))
    return replace(table, notices=(*table.notices, *notices))


def given_cases(policy: Policy, new: NewCases) -> GivenCases:
    """Return new cases in one of the three forms that are read. No cases at all get the policy's columns."""
    if isinstance(new, ValueColumns):
        return new
    if isinstance(new, str | PathLike):
        return Path(new)
    if is_polars_frame(new):
        new = pandas_frame_of(new)
    if isinstance(new, pd.DataFrame):
        return no_cases(policy) if new.shape == (0, 0) else new

    if isinstance(new, pd.Series):
        return columns_of_series(new)
    if hasattr(new, "keys"):  # a dict, or one row from a database
        columns = columns_of_dict(dict(new))  # type: ignore[arg-type]
    elif isinstance(new, list | tuple):
        columns = columns_of_dicts(new)
    else:
        raise InputError(
            tr(
                "The cases must be a DataFrame, a dict, a list of dicts or a file's path, not {kind}.",
                kind=type(new).__name__,
            )
        )
    return columns if len(columns.index) else no_cases(policy, columns.labels)


def no_cases(policy: Policy, labels: Sequence[Any] = ()) -> pd.DataFrame:
    """Return a frame with no rows, and with these columns or else the policy's. They have their training types."""
    dtypes = {name_key(column.name): _dtype_of(column) for column in policy.dataset.table.columns}
    labels = labels or policy.used_columns
    return pd.DataFrame({label: pd.array([], dtypes.get(name_key(str(label)), object)) for label in labels})


def _dtype_of(column: Column) -> Any:
    if column.kind != "number":
        return TEXT_DTYPE
    has_only_integers = bool((column.values % 1 == 0).all())
    return np.int64 if has_only_integers else np.float64


def cases_of(policy: Policy, new: NewCases, reading: Reading, mapping: Mapping[str, str] | None = None) -> Conformed:
    """Read new cases, each column in the way that the policy's training column was read."""
    given = given_cases(policy, new)
    mapping = mapping or {}
    if isinstance(given, pd.DataFrame):
        return frame_like(given, policy.dataset.table, reading, mapping)
    if isinstance(given, ValueColumns):
        given.refuse_invalid_text()
        given.refuse_collections(mapping.get(name, name) for name in policy.used_columns)
        return values_like(given, policy.dataset.table, reading, mapping)
    return read_cases(policy, given, reading, mapping)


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
        return pd.array(values) if value_types <= {int, type(None)} else np.fromiter(values, object)
    if value_types <= {int, float} or value_types in _SINGLE_NUMPY_TYPES:  # a Series would slow these down
        return np.array(values)
    return pd.Series(values).array


def _texts_of(field: Field) -> NDArray[np.object_]:
    assert field.texts is not None
    texts = np.array([*field.texts, np.nan], object)  # a missing cell has the code -1, and so takes the last entry
    return texts[field.values.astype(np.intp)]
