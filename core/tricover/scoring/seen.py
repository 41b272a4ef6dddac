"""New rows that are training rows. The model knows their labels, so they would flatter the real loss."""

from collections.abc import Mapping, Sequence

import numpy as np

from tricover.arrays import Ints
from tricover.table.hashing import Hashes, level_bits, mix, number_bits
from tricover.table.table import Column, Table

FIRST_COLUMNS = 4  # these numbers rule most rows out, so that few texts need comparing


def seen_in_training(table: Table, rows: Ints, new: Mapping[str, Column]) -> Ints:
    """The new rows that equal one of the table's `rows` in every column that both have."""
    pairs = [(known, new[known.name]) for known in table.columns if known.name in new and not known.missing.all()]
    numbers = [pair for pair in pairs if pair[0].kind == "number"]
    numbers.sort(key=lambda pair: -len(np.unique(pair[0].values[:200])))
    left = np.arange(len(pairs[0][1].values) if pairs else 0)
    for compared in (numbers[:FIRST_COLUMNS], pairs):
        if compared and len(left):
            old_columns, new_columns = zip(*compared, strict=True)
            old_keys, new_keys = _keys(old_columns, rows), _keys(new_columns, left)
            rows, left = rows[_among(old_keys, new_keys)], left[_among(new_keys, old_keys)]
    return left


def _among(keys: Hashes, others: Hashes) -> Ints:
    import pandas as pd  # its hash table is several times quicker than sorting

    return np.flatnonzero(pd.Index(keys).isin(others))


def _keys(columns: Sequence[Column], rows: Ints) -> Hashes:
    keys = np.zeros(len(rows), np.uint64)
    for column in columns:
        values = column.values[rows]
        if column.kind == "number":
            keys = mix(keys, number_bits(values.astype(float)))
        else:
            used, places = np.unique(values, return_inverse=True)
            keys = mix(keys, level_bits([column.levels[at] if at >= 0 else "" for at in used], places.astype(float)))
    return keys
