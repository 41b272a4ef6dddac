"""Joining two columns end to end, as if they had been read from one file."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.table.convert import as_category, as_number
from tricover.table.levels import Codes, level_indices, recoded
from tricover.table.numbers import format_number
from tricover.table.table import Column, name_key


def with_kind_of(model: Column, column: Column) -> Column:
    """Return the column as numbers if `model` holds numbers, and otherwise as levels."""
    if model.kind == "number":
        return as_number(column)
    if column.kind == "number":
        return as_category(column)
    return column


def blank_like(column: Column, n_rows: int) -> Column:
    """Return a column of the same name and kind, in which every cell is missing."""
    if column.kind == "number":
        return Column(column.name, "number", np.full(n_rows, np.nan))
    return Column(column.name, column.kind, np.full(n_rows, -1, np.int32))


def appended(first: Column, second: Column) -> Column:
    """Return the cells of `first` and then those of `second`. A level that both have keeps its spelling in `first`."""
    second = with_kind_of(first, second)
    if first.kind == "number":
        return _appended_numbers(first, second)

    is_exact = first.exact or first.kind == "text"
    levels, second_codes = _extended(first.levels, second.levels, second.values.astype(np.int32), is_exact)
    codes = np.concatenate([first.values.astype(np.int32), second_codes])
    if first.kind == "text":
        return replace(first, values=codes, levels=levels)

    order = sorted(range(len(levels)), key=lambda code: (name_key(levels[code]), levels[code]))
    sorted_codes = recoded(codes, np.argsort(order).astype(np.int32))
    return replace(first, values=sorted_codes, levels=tuple(levels[code] for code in order))


def _appended_numbers(first: Column, second: Column) -> Column:
    values = np.concatenate([first.values, second.values], dtype=np.float64)
    if first.spelled is None or len(first.spelled) != len(first.values):
        return replace(first, values=values, spellings=(), spelled=None)
    second_spellings, second_spelled = _spellings(second, first.decimal)
    spellings, second_spelled = _extended(first.spellings, second_spellings, second_spelled, is_exact=True)
    return replace(first, values=values, spellings=spellings, spelled=np.concatenate([first.spelled, second_spelled]))


def _spellings(numbers: Column, decimal: str) -> tuple[Sequence[str], Codes]:
    """Return how the numbers are spelled with this decimal mark, and each row's position among those spellings."""
    if numbers.spelled is not None and numbers.decimal == decimal:
        return numbers.spellings, numbers.spelled
    is_filled = ~numbers.missing
    distinct, positions = np.unique(numbers.values[is_filled], return_inverse=True)
    spelled = np.full(len(numbers.values), -1, np.int32)
    spelled[is_filled] = positions
    return [format_number(value).replace(".", decimal) for value in distinct.tolist()], spelled


def _extended(
    texts: tuple[str, ...], more_texts: Sequence[str], more_codes: Codes, is_exact: bool
) -> tuple[tuple[str, ...], Codes]:
    """Return `texts` followed by those of `more_texts` that are new and in use, and `more_codes` among them all."""
    positions = np.array(level_indices(more_texts, texts, is_exact), np.int32)
    is_used = np.bincount(more_codes[more_codes >= 0], minlength=len(more_texts)) > 0
    new_indices = np.flatnonzero((positions < 0) & is_used)
    positions[new_indices] = len(texts) + np.arange(len(new_indices))
    return (*texts, *(more_texts[index] for index in new_indices.tolist())), recoded(more_codes, positions)
