"""Finding the columns that form a key with a table's groups, as a year does with a firm.

Two rows of one group are hardly ever equal in such a column, although two rows of different groups often are. A key may
need two columns, as when a store has each product once a week.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from tricover.arrays import Ints
from tricover.table.table import Column

MIN_EXPECTED_MATCHES = 8  # with fewer, a column may never be equal within a group by chance
MAX_MATCH_RATIO = 0.1  # of the expected matches; a few rows may have been entered twice
MAX_PAIRED_COLUMNS = 4  # among more, some pair would form a key by chance


class Matches(NamedTuple):
    """How many pairs of rows share both their group and their value."""

    observed: float
    expected: float  # if they shared their value as often as rows of different groups do

    @property
    def form_key(self) -> bool:
        return self.expected >= MIN_EXPECTED_MATCHES and self.observed <= MAX_MATCH_RATIO * self.expected

    @property
    def ratio(self) -> float:
        """Observed over expected, shrunk toward 1 so that a column of nearly unique values does not come out low."""
        return (self.observed + MIN_EXPECTED_MATCHES) / (self.expected + MIN_EXPECTED_MATCHES)


def key_columns(columns: Sequence[Column], rows: Ints, groups: Ints) -> list[Column]:
    """Return every column that forms a key with the groups, or else two that do so together, or else none.

    `rows` (rows,) are rows of the table, and `groups` (rows,) are theirs.
    """
    matches = [_count_matches(_codes(column, rows), groups) for column in columns]
    single_columns = [column for column, counts in zip(columns, matches, strict=True) if counts.form_key]
    if single_columns:
        return single_columns

    # Each part of a key is spread more evenly over the groups than chance would spread it.
    by_ratio = np.argsort([counts.ratio for counts in matches], kind="stable")
    parts = [columns[position] for position in by_ratio[:MAX_PAIRED_COLUMNS] if matches[position].ratio < 1]
    for first, second in combinations(parts, 2):
        joint_codes = _codes(first, rows) * len(rows) + _codes(second, rows)
        if _count_matches(joint_codes, groups).form_key:
            return [first, second]
    return []


def _codes(column: Column, rows: Ints) -> Ints:
    """Number the values of the rows (rows,) from 0. A blank number equals no other."""
    _, codes = np.unique(column.values[rows], return_inverse=True, equal_nan=False)
    return codes.astype(np.int64)


def _count_matches(codes: Ints, groups: Ints) -> Matches:
    """Compare all pairs of rows by their `codes`. Both arrays are (rows,)."""
    n_rows = len(codes)
    pairs_within = _count_equal_pairs(groups)
    pairs_between = n_rows * (n_rows - 1) / 2 - pairs_within
    matches_within = _count_equal_pairs(codes * n_rows + groups)
    matches_between = _count_equal_pairs(codes) - matches_within
    return Matches(matches_within, pairs_within * matches_between / pairs_between)


def _count_equal_pairs(values: Ints) -> float:
    _, counts = np.unique(values, return_counts=True)
    return float(counts @ (counts - 1)) / 2
