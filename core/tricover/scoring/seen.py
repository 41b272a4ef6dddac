"""Finding new rows that are training rows. The model knows their labels, so they would flatter the real loss.

It is a hash semi-join: each row is hashed over the columns that both tables have, and equal hashes count as equal rows.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.table.hashing import Hashes, level_bits, mix, number_bits
from tricover.table.table import Column, Table

SCREENING_COLUMNS = 4  # a first pass over so many numbers rules most rows out, so that few texts need hashing
SCREENING_SAMPLE = 200  # the numbers with most distinct values in so many rows are chosen for it
# Cells that so many training rows share describe a kind of case, as in a table of a few categories, and no single one.
MIN_ROWS_OF_A_KIND = 10


def seen_in_training(table: Table, training_rows: Ints, new_columns: Mapping[str, Column]) -> Ints:
    """Return the new rows that equal one of the table's `training_rows` (rows,) in every column that both have."""
    shared = [column for column in table.columns if column.name in new_columns and not column.missing.all()]
    if not shared:
        return np.zeros(0, np.intp)
    new_rows = np.arange(len(new_columns[shared[0].name].values))
    for compared in (_screening_columns(shared), shared):
        if not compared or not len(new_rows):
            continue
        training_hashes = _row_hashes(compared, training_rows)
        new_hashes = _row_hashes([new_columns[column.name] for column in compared], new_rows)
        is_matched = _is_in(training_hashes, new_hashes)
        training_rows = training_rows[is_matched]
        new_rows = new_rows[_is_in(new_hashes, training_hashes)]
    if not len(new_rows):
        return new_rows

    matched_hashes, counts = np.unique(training_hashes[is_matched], return_counts=True)
    new_hashes = _row_hashes([new_columns[column.name] for column in shared], new_rows)
    return new_rows[_is_in(new_hashes, matched_hashes[counts < MIN_ROWS_OF_A_KIND])]


def _screening_columns(columns: Sequence[Column]) -> list[Column]:
    numbers = [column for column in columns if column.kind == "number"]
    numbers.sort(key=lambda column: -len(np.unique(column.values[:SCREENING_SAMPLE])))
    return numbers[:SCREENING_COLUMNS]


def _is_in(hashes: Hashes, others: Hashes) -> Flags:
    import pandas as pd  # its hash table is several times quicker than sorting

    return pd.Index(hashes).isin(others)


def _row_hashes(columns: Sequence[Column], rows: Ints) -> Hashes:
    """Return a hash (rows,) of each of these rows' cells."""
    hashes = np.zeros(len(rows), np.uint64)
    for column in columns:
        hashes = mix(hashes, _cell_bits(column, rows))
    return hashes


def _cell_bits(column: Column, rows: Ints) -> Hashes:
    values = column.values[rows]
    if column.kind == "number":
        return number_bits(values.astype(float))
    # Two tables number their levels differently, so the texts are hashed, and only those that these rows have.
    used_codes, positions = np.unique(values, return_inverse=True)
    texts = [column.levels[code] if code >= 0 else "" for code in used_codes]
    return level_bits(texts, positions.astype(float))
