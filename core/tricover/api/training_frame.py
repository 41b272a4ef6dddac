"""The DataFrame that a study read, so that results can be given with its index and in its types."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from tricover.api.class_values import ClassValues, take_or_missing
from tricover.arrays import Ints
from tricover.reading.frame_cells import FIRST_ROW_LINE, categorical_names
from tricover.reading.reader import table_and_grid
from tricover.reading.source import Source
from tricover.settings.study import Settings
from tricover.table.cells import without_ignored_characters
from tricover.table.levels import level_indices, tidy
from tricover.table.limits import MAX_CLASSES
from tricover.table.table import Table
from tricover.text import tr

MAX_SPELLINGS = 5 * MAX_CLASSES  # a target with more distinct labels cannot hold classes


@dataclass(frozen=True, eq=False)
class TrainingFrame:
    """A caller's DataFrame, and where the table that was read from it has its rows and columns."""

    frame: pd.DataFrame
    row_positions: Ints  # (table's rows,) in the frame. The reader skips empty rows, repeated headers and totals.
    column_positions: dict[str, int]  # in the frame, by the table's name of a column

    def column(self, name: str) -> "pd.Series[Any]":
        """Return the frame's column that the table has under this name."""
        return self.frame.iloc[:, self.column_positions[name]]

    def labels_of(self, rows: Ints | slice) -> pd.Index:
        """Return the frame's index at these `rows` (n,) of the table."""
        return self.frame.index.take(self.row_positions[rows])

    def aligned(self, by_table_row: pd.DataFrame) -> pd.DataFrame:
        """Return the values of the table's rows with the frame's index. A row that the reader skipped is empty."""
        table_rows = np.full(len(self.frame), -1)
        table_rows[self.row_positions] = np.arange(len(self.row_positions))
        columns = {name: take_or_missing(column, table_rows) for name, column in by_table_row.items()}
        return pd.DataFrame(columns, self.frame.index)

    def class_values(self, target: str, parsed_values: ClassValues) -> ClassValues:
        """Return each class as the frame's own value, which may be of any type, such as an interval of `pandas.cut`."""
        if not parsed_values:  # a regression
            return parsed_values
        labels = self.column(target).iloc[self.row_positions].dropna().drop_duplicates()
        label_values = labels.tolist()
        positions = level_indices(list(parsed_values), labels.astype(str).tolist())
        class_values = dict(parsed_values)
        for name, position in zip(parsed_values, positions, strict=True):
            if position >= 0:
                class_values[name] = label_values[position]
        return class_values


def read_training_frame(frame: pd.DataFrame, settings: Settings) -> tuple[Table, TrainingFrame]:
    """Read a DataFrame as a training table, and note where its rows and columns came from."""
    source = Source(tr("The table"), frame=frame, category_names=categorical_names(frame))
    table, grid = table_and_grid(source, settings.reading)
    training_frame = TrainingFrame(
        frame=frame.copy(deep=False),  # the caller may go on to sort it, or to drop rows, in place
        row_positions=grid.lines - FIRST_ROW_LINE,
        column_positions=dict(zip(grid.columns, grid.positions, strict=True)),
    )
    if settings.target is not None:
        target = table.column(settings.target).name
        labels = training_frame.column(target)
        if _holds_text(labels):
            table = _with_text_column(table, target)
        given_classes = _given_classes(labels)
        if given_classes:
            table = replace(table, given_classes={target: given_classes})
    return table, training_frame


def _holds_text(series: "pd.Series[Any]") -> bool:
    values = series.cat.categories if isinstance(series.dtype, pd.CategoricalDtype) else series
    return pd.api.types.infer_dtype(values, skipna=True) == "string"


def _given_classes(labels: "pd.Series[Any]") -> dict[str, str]:
    """Return the commonest label of each class that reading changes, such as padded text or a float32, as text."""
    holds_text = _holds_text(labels)
    if not holds_text and labels.dtype.kind != "f":
        return {}
    counts = labels.value_counts()
    counts = counts[counts > 0]
    if len(counts) > MAX_SPELLINGS:
        return {}
    values = counts.index.tolist()
    if holds_text:
        read_texts = [tidy(without_ignored_characters(value)) for value in values]
    else:
        read_texts = np.asarray(counts.index).astype(str).tolist()

    given_classes: dict[str, str] = {}
    for _, given_text, read_text in sorted(zip(-counts.to_numpy(), map(str, values), read_texts, strict=True)):
        given_classes.setdefault(read_text, given_text)
    if all(read_text == given_text for read_text, given_text in given_classes.items()):
        return {}
    return given_classes


def _with_text_column(table: Table, name: str) -> Table:
    columns = [replace(column, stays_text=True) if column.name == name else column for column in table.columns]
    return replace(table, columns=tuple(columns))
