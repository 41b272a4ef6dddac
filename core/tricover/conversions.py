"""Between what a caller holds (paths, DataFrames and keywords) and what the engine takes and gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tricover.errors import InputError
from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like, table_from_frame
from tricover.reading.loss_file import losses_from_frame, read_loss_file
from tricover.reading.reader import read_table
from tricover.scoring.batch import read_cases
from tricover.scoring.policy import Policy
from tricover.settings.file import read_settings
from tricover.settings.reading import Reading
from tricover.settings.study import FOLD_COLUMNS, Settings
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.content import Field

File = str | PathLike[str]
Data = pd.DataFrame | File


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
    else:
        table = read_table(_path_of(data), reading)
    return replace(table, notices=(*table.notices, *notices))


def cases_of(policy: Policy, data: Data, reading: Reading, mapping: Mapping[str, str] | None = None) -> Conformed:
    """Read new cases, each column in the way that the policy's training column was read."""
    if isinstance(data, pd.DataFrame):
        return frame_like(data, policy.dataset.table, reading, mapping)
    return read_cases(policy, _path_of(data), reading, mapping)


def _path_of(data: object) -> Path:
    if not isinstance(data, str | PathLike):
        raise InputError(tr("The data must be a DataFrame or a file's path, not {kind}.", kind=type(data).__name__))
    return Path(data)


def frame_of(fields: Sequence[Field], index: pd.Index | None = None) -> pd.DataFrame:
    """Return the columns of a sheet as a DataFrame."""
    return pd.DataFrame({field.name: _cells(field) for field in fields}, index)


def _cells(field: Field) -> Any:
    if field.texts is None:
        return field.values
    texts = np.array([*field.texts, np.nan], object)  # a missing cell has the code -1, and so takes the last entry
    return texts[field.values.astype(np.intp)]
