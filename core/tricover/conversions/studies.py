"""A study's arguments: its settings from keywords, and its table from a path or a DataFrame."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

import pandas as pd

from tricover.errors import InputError
from tricover.reading.frames import table_from_frame
from tricover.reading.loss_file import losses_from_frame, read_loss_file
from tricover.reading.reader import read_table
from tricover.settings.file import read_settings
from tricover.settings.reading import Reading
from tricover.settings.study import FOLD_COLUMNS, Settings
from tricover.table.table import Table
from tricover.text import tr


class PolarsFrame(Protocol):
    """A polars DataFrame. TriCover does not depend on polars, so it cannot name that class."""

    def get_columns(self) -> Sequence[Any]: ...


File = str | PathLike[str]
Data = pd.DataFrame | PolarsFrame | File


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
