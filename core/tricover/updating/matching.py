"""Record linkage: finding the new rows that are cases which the table has already.

An identifier settles it, unless the new rows use the old identifiers for other cases. Without one, equal rows may be
the same case or honest repeats. They count as the same case if they come in the same order for a long run, or if far
more rows are equal than the repeats within the table would explain.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view

from tricover.arrays import Flags, Floats, Ints
from tricover.errors import InputError
from tricover.table.dates import is_date, timestamps
from tricover.table.hashing import Hashes, mix, number_bits, occurrences
from tricover.table.identifiers import is_identifier
from tricover.table.table import Column

NEW_CASE = -1  # in place of a row of the table
MIN_AGREEING_SHARE = (
    0.5  # of the rows that share an identifier. If fewer agree in their cells, it names no single case.
)
RUN_ROWS = 32  # so many equal rows in the same order are no chance,
MIN_RUN_CHANGES = 16  # provided that so many of them differ from the row before, which rules out sorted files
Z_THRESHOLD = 3.3  # standard errors, by which the equal rows must exceed what chance gives
MAX_DISAGREEING_SHARE = 0.1  # if more outcomes differ, equal rows are a design that repeats, such as stores by weekday


@dataclass(frozen=True, eq=False)
class Matches:
    """Both arrays are (new rows,)."""

    old_rows: Ints  # the row of the table that is the same case, or NEW_CASE
    is_copy: Flags  # it repeats an earlier one of the new rows, identifier and all
    reused_identifier: str | None = None  # a column in which new cases have the identifiers of old ones


def match_rows(columns: Sequence[Column], outcomes: Floats, n_old: int) -> Matches:
    """Match the new rows with the old ones.

    Parameters
    ----------
    columns : sequence of Column
        The columns that both have, apart from the target. Each holds the old rows and then the new ones.
    outcomes : array of shape (old rows + new rows,)
        NaN where the outcome is not known.
    n_old : int
    """
    values = {column.name: _comparable_values(column) for column in columns}
    old_rows = _confirmed(_rows_of_grown_file(_row_hashes(list(values.values())), n_old), outcomes, n_old)
    if (old_rows != NEW_CASE).any():
        return Matches(old_rows, np.zeros(len(old_rows), bool))

    identifier = _identifier(columns, n_old)
    reused_identifier = None
    if identifier is not None:
        old_rows = _rows_with_same_key(values[identifier], n_old)
        if _mostly_agree(list(values.values()), old_rows, n_old):
            copy_numbers, _ = occurrences(_row_hashes([*values.values(), outcomes])[n_old:])
            is_named = ~np.isnan(values[identifier][n_old:])
            return Matches(old_rows, (copy_numbers > 0) & is_named)
        reused_identifier = identifier
        del values[identifier]

    old_rows = _rows_with_same_cells(_row_hashes(list(values.values())), outcomes, n_old)
    return Matches(old_rows, np.zeros(len(old_rows), bool), reused_identifier)


def _comparable_values(column: Column) -> Floats:
    """Return a number for each cell (rows,), or NaN for a blank. A date has the same one however it is written."""
    if column.kind == "number":
        return column.values.astype(float)
    if is_date(column):
        try:
            return timestamps(column, day_first=None)
        except InputError:
            pass  # the order of day and month is open, so the texts are compared
    return np.where(column.missing, np.nan, column.values)


def _row_hashes(values: Sequence[Floats]) -> Hashes:
    hashes = np.zeros(len(values[0]), np.uint64)
    for column_values in values:
        hashes = mix(hashes, number_bits(column_values))
    return hashes


def _rows_of_grown_file(hashes: Hashes, n_old: int) -> Ints:
    """Return the old row (new rows,) of each new row if the new rows begin with the whole table, or else NEW_CASE."""
    old_rows = np.full(len(hashes) - n_old, NEW_CASE)
    if np.array_equal(hashes[n_old : 2 * n_old], hashes[:n_old]):
        old_rows[:n_old] = np.arange(n_old)
    return old_rows


# By an identifier


def _identifier(columns: Sequence[Column], n_old: int) -> str | None:
    """Return the first column that names each old row once. A date may be unique too, but names no case."""
    if len(columns) < 2:
        return None  # no other cell could confirm it
    for column in columns:
        old_cells = column.take(np.flatnonzero(~column.missing[:n_old]))
        is_complete = len(old_cells.values) == n_old and not column.missing[n_old:].all()
        if is_complete and pd.Index(old_cells.values).is_unique and is_identifier(old_cells) and not is_date(column):
            return column.name
    return None


def _rows_with_same_key(keys: Floats | Hashes, n_old: int) -> Ints:
    """Return the old row (new rows,) that has each new row's key, or NEW_CASE. The old keys are distinct."""
    return np.asarray(pd.Index(keys[:n_old]).get_indexer(pd.Index(keys[n_old:])))


def _mostly_agree(values: Sequence[Floats], old_rows: Ints, n_old: int) -> bool:
    """Return whether most matched rows agree in every cell that both have."""
    matched = np.flatnonzero(old_rows != NEW_CASE)
    agrees = np.ones(len(matched), bool)
    for column_values in values:
        agrees &= ~_differ(column_values[old_rows[matched]], column_values[n_old + matched])
    return not len(matched) or bool(agrees.mean() >= MIN_AGREEING_SHARE)


def _differ(first: Floats, second: Floats) -> Flags:
    """A blank differs from nothing."""
    return np.asarray(np.abs(first - second) > 0)


# By the cells


def _rows_with_same_cells(hashes: Hashes, outcomes: Floats, n_old: int) -> Ints:
    """Return the old row (new rows,) that is the same case, or NEW_CASE. The arrays are (old rows + new rows,)."""
    in_runs = _confirmed(_rows_in_runs(hashes, n_old), outcomes, n_old)

    unmatched_old = np.setdiff1d(np.arange(n_old), in_runs)
    unmatched_new = np.flatnonzero(in_runs == NEW_CASE)
    new_hashes = hashes[n_old + unmatched_new]
    if not _exceeds_chance(hashes[:n_old], hashes[unmatched_old], new_hashes):
        return in_runs

    # Each old row is matched once. Rows with the same outcome go first, so that equal rows do not cross.
    equal_rows = np.full(len(in_runs), NEW_CASE)
    for keys in (mix(hashes, number_bits(outcomes)), hashes):
        positions = _paired(keys[unmatched_old], keys[n_old + unmatched_new])
        is_paired = positions != NEW_CASE
        equal_rows[unmatched_new[is_paired]] = unmatched_old[positions[is_paired]]
        unmatched_old = np.delete(unmatched_old, positions[is_paired])
        unmatched_new = unmatched_new[~is_paired]
    return np.where(in_runs == NEW_CASE, _confirmed(equal_rows, outcomes, n_old), in_runs)


def _paired(old_keys: Hashes, new_keys: Hashes) -> Ints:
    """Pair the n-th new row of each key with the n-th old one. Return its position (new rows,), or NEW_CASE."""
    if not len(old_keys) or not len(new_keys):
        return np.full(len(new_keys), NEW_CASE)
    numbered_keys = [mix(keys, occurrences(keys)[0]) for keys in (old_keys, new_keys)]
    return _rows_with_same_key(np.concatenate(numbered_keys), len(old_keys))


def _exceeds_chance(all_old_hashes: Hashes, old_hashes: Hashes, new_hashes: Hashes) -> bool:
    """Return whether more new rows equal one of `old_hashes` than honest repeats would.

    The chance of that is the share of all old rows that equal another one (the Good-Turing estimate).
    """
    _, counts = occurrences(all_old_hashes)
    chance = float(np.mean(counts > 1))
    n_equal = np.count_nonzero(pd.Index(new_hashes).isin(old_hashes))
    expected = chance * len(new_hashes)
    if n_equal > expected + Z_THRESHOLD * np.sqrt(expected * (1 - chance)):
        return True
    # However common repeats are, a file of just the table's rows, or of its last ones, is no chance.
    last_hashes = old_hashes[len(old_hashes) - len(new_hashes) :]
    return len(new_hashes) >= RUN_ROWS and np.array_equal(np.sort(last_hashes), np.sort(new_hashes))


def _rows_in_runs(hashes: Hashes, n_old: int) -> Ints:
    """Return the old row (new rows,) that stands at the same place in an equal run of rows, or NEW_CASE."""
    old_hashes = hashes[:n_old]
    new_hashes = hashes[n_old:]
    old_rows = np.full(len(new_hashes), NEW_CASE)
    if min(n_old, len(new_hashes)) < RUN_ROWS:
        return old_rows

    old_runs, old_starts = np.unique(_run_hashes(old_hashes), return_index=True)
    positions = _rows_with_same_key(np.concatenate([old_runs, _run_hashes(new_hashes)]), len(old_runs))
    n_changes = sliding_window_view(new_hashes[1:] != new_hashes[:-1], RUN_ROWS - 1).sum(axis=1)
    new_starts = np.flatnonzero((positions != NEW_CASE) & (n_changes >= MIN_RUN_CHANGES))
    for offset in range(RUN_ROWS):
        old_rows[new_starts + offset] = old_starts[positions[new_starts]] + offset
    return old_rows


def _run_hashes(hashes: Hashes) -> Hashes:
    """Return a hash of the RUN_ROWS rows that start at each row, as far as there are that many."""
    n_runs = len(hashes) - RUN_ROWS + 1
    run_hashes = np.zeros(n_runs, np.uint64)
    for offset in range(RUN_ROWS):
        run_hashes = mix(run_hashes, hashes[offset : offset + n_runs])
    return run_hashes


def _confirmed(old_rows: Ints, outcomes: Floats, n_old: int) -> Ints:
    """Return the matches (new rows,), or none if their outcomes too often differ."""
    matched = np.flatnonzero(old_rows != NEW_CASE)
    old_outcomes = outcomes[old_rows[matched]]
    new_outcomes = outcomes[n_old + matched]
    n_compared = np.count_nonzero(~np.isnan(old_outcomes + new_outcomes))
    if np.count_nonzero(_differ(old_outcomes, new_outcomes)) > MAX_DISAGREEING_SHARE * n_compared:
        return np.full(len(old_rows), NEW_CASE)
    return old_rows
