"""Linking rows by their cells, where no identifier settles it.

Equal rows may be the same case or honest repeats. They count as the same case if they come in the same order for a long
run, or if far more rows are equal than the repeats within the table would explain. Rows that are equal but for one
column need stronger evidence: chance must explain few of them, and their outcomes must be copies.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view

from tricover.arrays import Floats, Ints
from tricover.progress import advance
from tricover.table.hashing import Hashes, mix, number_bits, occurrences
from tricover.updating.agreement import Z_THRESHOLD, differ, outcome_agreement
from tricover.updating.records import NEW_CASE, Field

RUN_ROWS = 32  # so many equal rows in the same order are no chance,
MIN_RUN_CHANGES = 16  # provided that so many of them differ from the row before, which rules out sorted files
MAX_DISAGREEING_SHARE = 0.1  # if more outcomes differ, equal rows are a design that repeats, such as stores by weekday
MIN_TWIN_KAPPA = 0.85  # of the outcomes of rows that are equal but for one column
MAX_TWIN_CHANCE_SHARE = 1 / 3  # chance may explain no more of such rows


def row_hashes(fields: Sequence[Field], n_rows: int) -> Hashes:
    """Return a hash (rows,) of each row. It is a sum over the fields, so that one can be taken out again."""
    hashes = np.zeros(n_rows, np.uint64)
    for position, field in enumerate(fields):
        hashes += _cell_hashes(field, position)
    return hashes


def _cell_hashes(field: Field, position: int) -> Hashes:
    """Fractions are compared in single precision, since a spreadsheet or a database may have cut their last digits."""
    with np.errstate(over="ignore", invalid="ignore"):
        values = np.where(field.values % 1 > 0, field.values.astype(np.float32), field.values)
    return mix(mix(number_bits(values), 0), position)


# Equal rows


def equal_rows(hashes: Hashes, outcomes: Floats, n_old: int) -> Ints:
    """Return the old row (new rows,) that is the same case, or NEW_CASE. The arrays are (old rows + new rows,)."""
    in_runs = _confirmed(_rows_in_runs(hashes, n_old), outcomes, n_old)

    unmatched_old = np.setdiff1d(np.arange(n_old), in_runs)
    unmatched_new = np.flatnonzero(in_runs == NEW_CASE)
    new_hashes = hashes[n_old + unmatched_new]
    if not _exceeds_chance(hashes[:n_old], hashes[unmatched_old], new_hashes):
        return in_runs

    # Each old row is matched once. Rows with the same outcome go first, so that equal rows do not cross.
    old_rows = np.full(len(in_runs), NEW_CASE)
    for keys in (mix(hashes, number_bits(outcomes)), hashes):
        positions = _paired(keys[unmatched_old], keys[n_old + unmatched_new])
        is_paired = positions != NEW_CASE
        old_rows[unmatched_new[is_paired]] = unmatched_old[positions[is_paired]]
        unmatched_old = np.delete(unmatched_old, positions[is_paired])
        unmatched_new = unmatched_new[~is_paired]
    return np.where(in_runs == NEW_CASE, _confirmed(old_rows, outcomes, n_old), in_runs)


def _paired(old_keys: Hashes, new_keys: Hashes) -> Ints:
    """Pair the n-th new row of each key with the n-th old one. Return its position (new rows,), or NEW_CASE."""
    if not len(old_keys) or not len(new_keys):
        return np.full(len(new_keys), NEW_CASE)
    numbered_keys = [mix(keys, occurrences(keys)[0]) for keys in (old_keys, new_keys)]
    return _rows_with_same_hash(np.concatenate(numbered_keys), len(old_keys))


def _exceeds_chance(all_old_hashes: Hashes, old_hashes: Hashes, new_hashes: Hashes) -> bool:
    """Return whether more new rows equal one of `old_hashes` than honest repeats would."""
    chance = _repeat_rate(all_old_hashes)
    n_equal = np.count_nonzero(pd.Index(new_hashes).isin(old_hashes))
    expected = chance * len(new_hashes)
    if n_equal > expected + Z_THRESHOLD * np.sqrt(expected * (1 - chance)):
        return True
    # However common repeats are, a file of just the table's rows, or of its last ones, is no chance.
    last_hashes = old_hashes[len(old_hashes) - len(new_hashes) :]
    return len(new_hashes) >= RUN_ROWS and np.array_equal(np.sort(last_hashes), np.sort(new_hashes))


def _repeat_rate(hashes: Hashes) -> float:
    """Return the share of the rows that equal another: the Good-Turing estimate of the chance that a new row does."""
    _, counts = occurrences(hashes)
    return float(np.mean(counts > 1))


def _rows_in_runs(hashes: Hashes, n_old: int) -> Ints:
    """Return the old row (new rows,) that stands at the same place in an equal run of rows, or NEW_CASE."""
    old_hashes = hashes[:n_old]
    new_hashes = hashes[n_old:]
    old_rows = np.full(len(new_hashes), NEW_CASE)
    if min(n_old, len(new_hashes)) < RUN_ROWS:
        return old_rows

    old_runs, old_starts = np.unique(_run_hashes(old_hashes), return_index=True)
    positions = _rows_with_same_hash(np.concatenate([old_runs, _run_hashes(new_hashes)]), len(old_runs))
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


def _rows_with_same_hash(hashes: Hashes, n_old: int) -> Ints:
    """Return the old row (new rows,) that has each new row's hash, or NEW_CASE. The old hashes are distinct."""
    return np.asarray(pd.Index(hashes[:n_old]).get_indexer(pd.Index(hashes[n_old:])))


def _confirmed(old_rows: Ints, outcomes: Floats, n_old: int) -> Ints:
    """Return the matches (new rows,), or none if their outcomes too often differ."""
    matched = np.flatnonzero(old_rows != NEW_CASE)
    old_outcomes = outcomes[old_rows[matched]]
    new_outcomes = outcomes[n_old + matched]
    n_compared = np.count_nonzero(~np.isnan(old_outcomes + new_outcomes))
    if np.count_nonzero(differ(old_outcomes, new_outcomes)) > MAX_DISAGREEING_SHARE * n_compared:
        return np.full(len(old_rows), NEW_CASE)
    return old_rows


# Nearly equal rows


def with_nearly_equal_rows(fields: Sequence[Field], outcomes: Floats, old_rows: Ints) -> Ints:
    """Return `old_rows` (new rows,), with more matches: the rows that are equal in all the fields but one."""
    n_old = len(outcomes) - len(old_rows)
    old_rows = old_rows.copy()
    for hashes in _hashes_without_one_field(fields, len(outcomes)):
        advance()
        unmatched_old = np.flatnonzero(~np.isin(np.arange(n_old), old_rows))
        unmatched_new = np.flatnonzero(old_rows == NEW_CASE)
        rows = np.concatenate([unmatched_old, n_old + unmatched_new])
        if _has_twins(hashes, outcomes, n_old, rows):
            positions = equal_rows(hashes[rows], outcomes[rows], len(unmatched_old))
            is_paired = positions != NEW_CASE
            old_rows[unmatched_new[is_paired]] = unmatched_old[positions[is_paired]]
    return old_rows


def _has_twins(hashes: Hashes, outcomes: Floats, n_old: int, rows: Ints) -> bool:
    """Return whether some new rows among `rows` are proved to be copies of old ones. The other arrays are (all rows,).

    Only the old rows that are unlike all others count, since an honest repeat seldom meets those.
    """
    old_rows = rows[rows < n_old]
    new_rows = rows[rows >= n_old]
    old_rows = old_rows[pd.Index(hashes[old_rows]).isin(hashes[new_rows])]
    if not len(old_rows):
        return False
    _, counts = occurrences(hashes[:n_old])
    old_rows = old_rows[counts[old_rows] == 1]
    positions = _paired(hashes[old_rows], hashes[new_rows])
    is_paired = positions != NEW_CASE

    n_by_chance = np.mean(counts == 2) * len(new_rows)  # the Good-Turing estimate for the rows that occur once
    agreement = outcome_agreement(outcomes[old_rows[positions[is_paired]]], outcomes[new_rows[is_paired]])
    are_copies = agreement.is_significant and agreement.kappa >= MIN_TWIN_KAPPA
    return bool(are_copies and n_by_chance <= MAX_TWIN_CHANCE_SHARE * is_paired.sum())


def _hashes_without_one_field(fields: Sequence[Field], n_rows: int) -> Iterator[Hashes]:
    """Yield the hashes (rows,) of all the fields, and then of all but each one. The study's time always counts."""
    hashes = row_hashes(fields, n_rows)
    yield hashes
    for position, field in enumerate(fields):
        if not field.is_study_time:
            yield hashes - _cell_hashes(field, position)
