"""The DataFrame of a study after an update: its rows keep their labels, and those that were added follow them."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from typing import Any, cast

import numpy as np
import pandas as pd

from tricover.api.training_frame import TrainingFrame
from tricover.api.updating import Update
from tricover.arrays import Flags, Ints
from tricover.conversions import Data
from tricover.table.levels import level_indices
from tricover.table.table import Column, Table
from tricover.text import counted_rows, tr


def extended_frame(old: TrainingFrame, sources: Sequence[Data], update: Update) -> tuple[TrainingFrame, list[str]]:
    """Return the frame with the rows that the update added from its `sources`, and the notices on their labels."""
    index = old.frame.index
    notices = []
    for position, (cells, rows) in enumerate(zip(update.sources, update.added_rows, strict=True)):
        source = sources[position] if sources else None  # without any, the project's scored files were added
        labels, label_notices = _new_labels(index, source, cells, rows)
        notices += label_notices
        if len(labels):
            index = _joined_index(index, labels)

    table = update.results.study.table
    added_table_rows = np.arange(len(old.row_positions), table.rows)
    columns = {}
    for name in old.column_positions:
        old_values = old.column(name)
        new_values = _values_like(old_values, table.column(name).take(added_table_rows))
        columns[name] = _joined_values(old_values, new_values).array
    row_positions = np.concatenate([old.row_positions, np.arange(len(old.frame), len(index))])
    column_positions = {name: position for position, name in enumerate(columns)}
    return TrainingFrame(pd.DataFrame(columns, index), row_positions, column_positions), notices


# Labels


def _new_labels(index: pd.Index, source: Data | None, cells: Table, rows: Ints) -> tuple[pd.Index, list[str]]:
    """Return the labels of these `rows` (n,) of a source, to follow the `index`, and a notice if some are taken."""
    labels = _given_labels(index, source, cells)
    if labels is None:
        return _with_unused_labels(index, pd.RangeIndex(len(rows)), np.ones(len(rows), bool)), []

    only_counts_rows = _only_counts_rows(labels)
    labels = labels.take(rows)
    is_taken = labels.to_flat_index().isin(index.to_flat_index())
    if not is_taken.any():
        return labels, []
    if not index.is_unique:  # such labels, as dates may be, do not identify rows anyway
        return labels, [tr("Some added rows have the same index labels as earlier rows.")]

    if only_counts_rows:
        is_taken[:] = True
    labels = _with_unused_labels(index, labels, is_taken)
    notice = tr(
        "The index of the added rows repeats labels of earlier rows, so new labels were given to {rows}, starting "
        "with {label}.",
        rows=counted_rows(int(is_taken.sum())),
        label=labels[is_taken][0],
    )
    return labels, [notice]


def _given_labels(index: pd.Index, source: Data | None, cells: Table) -> pd.Index | None:
    """Return the source's own index, or else its columns that are named like the `index`, or None."""
    source_index = source.index if isinstance(source, pd.DataFrame) else None
    if source_index is not None and not _only_counts_rows(source_index):
        return source_index

    levels = []
    for level, name in enumerate(index.names):
        column = None if name is None else cells.find(str(name))
        if column is None or column.missing.any():
            return source_index
        old_labels = pd.Series(index.get_level_values(level))
        levels.append(_cast_if_lossless(_values_like(old_labels, column), old_labels.dtype))
    if len(levels) == 1:
        return cast(pd.Index, pd.Index(levels[0], name=index.name))
    return pd.MultiIndex.from_arrays(levels, names=index.names)


def _only_counts_rows(index: pd.Index) -> bool:
    return index.name is None and index.equals(pd.RangeIndex(len(index)))


def _with_unused_labels(index: pd.Index, labels: pd.Index, is_replaced: Flags) -> pd.Index:
    """Return the `labels` with one that no row has in place of each that `is_replaced` (labels,)."""
    taken_labels = {*index.tolist(), *labels[~is_replaced].tolist()}
    unused_labels = (label for label in _candidate_labels(index) if label not in taken_labels)
    new_labels = labels.tolist()
    for position, label in zip(np.flatnonzero(is_replaced), islice(unused_labels, is_replaced.sum()), strict=True):
        new_labels[position] = label
    return cast(pd.Index, pd.Index(new_labels))


def _candidate_labels(index: pd.Index) -> Iterator[Hashable]:
    """Whole numbers go on from the largest. Any other index gets "new 1", "new 2" and so on."""
    if index.dtype.kind in "iu":
        return count(int(index.max()) + 1)
    if index.nlevels > 1:
        return ((f"new {number}",) * index.nlevels for number in count(1))
    return (f"new {number}" for number in count(1))


def _joined_index(index: pd.Index, labels: pd.Index) -> pd.Index:
    joined: pd.Index = index.append(labels)
    if joined.nlevels != index.nlevels:
        return joined
    return joined.set_names(index.names)


# Values


def _values_like(old_values: "pd.Series[Any]", column: Column) -> "pd.Series[Any]":
    """Return the column's cells in the terms of `old_values`: as their numbers, dates, booleans or the like."""
    holds_numbers = old_values.dtype.kind in "iuf"
    if column.kind == "number" and (holds_numbers or column.spelled is None):
        return pd.Series(column.values)

    texts = column.levels if column.spelled is None else column.spellings
    codes = column.values if column.spelled is None else column.spelled
    used_codes, positions = np.unique(codes, return_inverse=True)
    used_texts = [texts[code] if code >= 0 else "" for code in used_codes.tolist()]
    values = pd.Series([text or None for text in used_texts], dtype=object)
    with suppress(ValueError, TypeError):  # they then stay text
        values = _parsed_like(old_values, values)
    return values.take(positions.tolist()).reset_index(drop=True)


def _parsed_like(old_values: "pd.Series[Any]", texts: "pd.Series[Any]") -> "pd.Series[Any]":
    if old_values.dtype.kind in "iuf":
        return pd.to_numeric(texts, dtype_backend="numpy_nullable")  # this keeps every digit of a long identifier
    if old_values.dtype.kind == "M":
        return pd.to_datetime(texts, format="ISO8601")
    if pd.api.types.infer_dtype(old_values) == "string":
        return texts
    known_values = old_values.dropna().drop_duplicates()
    positions = np.array(level_indices(texts.fillna("").tolist(), known_values.astype(str).tolist()), np.intp)
    is_known = positions >= 0
    values = texts.to_numpy(object, copy=True)
    values[is_known] = known_values.to_numpy(object)[positions[is_known]]
    return pd.Series(values, dtype=object)


def _joined_values(old_values: "pd.Series[Any]", new_values: "pd.Series[Any]") -> "pd.Series[Any]":
    """Return one column of both, in the type of the `old_values` if that can hold the new ones."""
    if new_values.empty:
        return old_values
    return pd.concat([old_values, _cast_if_lossless(new_values, old_values.dtype)], ignore_index=True)


def _cast_if_lossless(values: "pd.Series[Any]", dtype: Any) -> "pd.Series[Any]":
    if isinstance(dtype, pd.CategoricalDtype) and not values.dropna().isin(dtype.categories).all():
        return values
    try:
        cast_values: pd.Series[Any] = values.astype(dtype)
    except (ValueError, TypeError):
        return values
    keeps_blanks = cast_values.isna().equals(values.isna())
    if keeps_blanks and (dtype.kind == "f" or cast_values.dropna().tolist() == values.dropna().tolist()):
        return cast_values
    return values
