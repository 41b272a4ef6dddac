"""Attribute values cut into a few bins, which is all that the learners see of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints, kernel
from tricover.progress import advance
from tricover.records import record
from tricover.table.attributes import Attribute

NUMBER_BINS = 64  # at most, with the one for missing values
LEVEL_BINS = 4096  # rarer levels share the last bin
TOTAL_BINS = 100_000  # over all numbers, so that a wide table gets fewer each


@record("plus-bins", "columns is_category counts starts tops codes")
@dataclass(frozen=True, eq=False)
class Bins:
    """Bin 0 holds missing values. A number's other bins rise with it; a category's run from its commonest level."""

    columns: Ints  # the attributes that take part
    is_category: Flags  # (columns,)
    counts: Ints  # (columns,) how many bins each has
    starts: Ints  # (columns + 1,) where each begins in `tops` and `codes`
    tops: Floats  # the largest value of each interval; a column's last is infinite
    codes: Ints  # the bin of each interval

    def encode(self, values: Floats) -> Ints:
        """(columns, rows) from `values` (rows, attributes)."""
        binned = np.zeros((len(self.columns), len(values)), np.uint16)
        _encode(np.require(values, np.float64, ["C", "W"]), self.columns, self.starts, self.tops, self.codes, binned)
        return binned


@kernel
def _encode(values: Floats, columns: Ints, starts: Ints, tops: Floats, codes: Ints, binned: Ints) -> None:
    for row in range(len(values)):
        for place in range(len(columns)):
            value = values[row, columns[place]]
            low, size = starts[place], starts[place + 1] - starts[place]
            while size > 1:
                half = size >> 1
                low += half * (tops[low + half - 1] < value)
                size -= half
            binned[place, row] = codes[low] * (value == value)


def _number_intervals(ordered: Floats, most: int) -> tuple[Floats, Ints]:
    """Half of the cuts split the rows evenly and half the distinct values, so that a long tail is resolved too."""
    distinct = np.append(ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]])
    firsts = np.arange(1, len(distinct))
    if len(distinct) >= most:
        shares = np.arange(1, most // 2) / (most // 2)
        by_rows = distinct.searchsorted(ordered[(shares * len(ordered)).astype(int)])
        firsts = np.union1d(np.maximum(by_rows, 1), (shares * len(distinct)).astype(int))
    return np.append(distinct[firsts - 1] / 2 + distinct[firsts] / 2, np.inf), np.arange(1, len(firsts) + 2)


def _level_intervals(known: Floats) -> tuple[Floats, Ints]:
    sizes = np.append(np.bincount(known.astype(np.intp)), 0)
    listed = np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), LEVEL_BINS - 2)]
    codes = np.full(len(sizes), len(listed) + 1)
    codes[listed] = np.arange(1, len(listed) + 1)
    return np.append(np.arange(len(sizes) - 1.0), np.inf), codes


def fit_bins(attributes: Sequence[Attribute], values: Floats, wanted: Flags) -> Bins:
    """Bins for the `wanted` attributes that vary in `values` (rows, attributes). Labels play no part."""
    missing = np.isnan(values)
    varies = (np.fmin.reduce(values) < np.fmax.reduce(values)) | (missing.any(axis=0) & ~missing.all(axis=0))
    columns = np.flatnonzero(wanted & varies)
    most = int(np.clip(TOTAL_BINS // max(len(columns), 1), 8, NUMBER_BINS))
    intervals = []
    for column in columns.tolist():
        advance()
        known = np.sort(values[:, column])
        known = known[: known.searchsorted(np.nan)]
        intervals.append(_number_intervals(known, most) if attributes[column].is_number else _level_intervals(known))
    return Bins(
        columns=columns,
        is_category=np.array([not attributes[column].is_number for column in columns.tolist()], bool),
        counts=np.array([codes.max() + 1 for _, codes in intervals], np.int64),
        starts=np.cumsum([0] + [len(tops) for tops, _ in intervals], dtype=np.int64),
        tops=np.concatenate([np.empty(0), *(tops for tops, _ in intervals)]),
        codes=np.concatenate([np.empty(0, np.int64), *(codes for _, codes in intervals)]).astype(np.uint16),
    )
