"""The DataFrame that a study read, so that results can be given with its index and in its types."""

from collections.abc import Sequence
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
from tricover.table.levels import level_indices
from tricover.table.table import Table, name_key
from tricover.text import tr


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

    def extended(self, sources: Sequence[Any], added_rows: Sequence[Ints]) -> "TrainingFrame | None":
        """Return the frame with the `sources` of an update below it, or None unless they are all DataFrames."""
        if not all(isinstance(source, pd.DataFrame) for source in sources):
            return None
        first_columns = {name: self.column(name).array for name in self.column_positions}
        frames = [pd.DataFrame(first_columns, self.frame.index)]
        row_positions = [self.row_positions]
        name_of_key = {name_key(name): name for name in self.column_positions}
        for source, rows in zip(sources, added_rows, strict=True):
            n_rows_above = sum(len(frame) for frame in frames)
            row_positions.append(n_rows_above + rows)
            columns = {}
            for label, series in source.items():
                key = name_key(str(label))
                if key in name_of_key:
                    columns[name_of_key[key]] = series.array
            frames.append(pd.DataFrame(columns, source.index))
        column_positions = {name: position for position, name in enumerate(self.column_positions)}
        return TrainingFrame(pd.concat(frames), np.concatenate(row_positions), column_positions)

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
        if _holds_text(training_frame.column(target)):
            table = _with_text_column(table, target)
    return table, training_frame


def _holds_text(series: "pd.Series[Any]") -> bool:
    values = series.cat.categories if isinstance(series.dtype, pd.CategoricalDtype) else series
    return pd.api.types.infer_dtype(values, skipna=True) == "string"


def _with_text_column(table: Table, name: str) -> Table:
    columns = [replace(column, stays_text=True) if column.name == name else column for column in table.columns]
    return replace(table, columns=tuple(columns))
