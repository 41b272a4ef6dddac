"""Attribute values cut into bins, which is all that the learners see of them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints, kernel
from tricover.learners.training_set import TrainingSet
from tricover.records import record

NUMBER_BINS = (32, 254)  # a sixteenth of the rows, within these bounds
LEVEL_BINS = 8000  # about the most that a category gets


@record("plus-join", "attribute firsts")
@dataclass(frozen=True, eq=False)
class Join:
    """Levels that the user's table puts at distance 0 are one level to the learners too."""

    attribute: int
    firsts: Ints  # (levels,) the level that stands for each


@record("plus-bins", "columns is_category starts tops shares joins")
@dataclass(frozen=True, eq=False)
class Bins:
    """Arrays by bin hold the columns' bins end to end. A column's first bin is for missing values.

    A number's other bins rise with it. A category has one for each level, and the last for rare and unseen levels.
    """

    columns: Ints  # the attributes that take part
    is_category: Flags  # (columns,)
    starts: Ints  # (columns + 1,) where each column's bins begin
    tops: Floats  # by bin: its largest value, or its level. A column's last is infinite.
    shares: Floats  # by bin: its share of the training rows
    joins: tuple[Join, ...]

    @property
    def owners(self) -> Ints:
        """By bin: its column."""
        return np.repeat(np.arange(len(self.columns)), np.diff(self.starts))

    def encode(self, values: Floats) -> Ints:
        """(columns, rows) from `values` (rows, attributes)."""
        binned = np.empty((len(self.columns), len(values)), np.uint16)
        values = np.require(_joined(values, self.joins), np.float64, ["C", "W"])
        _encode(values, self.columns, self.is_category, self.starts, self.tops, binned)
        return binned

    def means(self, heights: Floats) -> Floats:
        """(columns,) the mean over the training rows of `heights`, which are by bin."""
        return np.bincount(self.owners, heights * self.shares, len(self.columns)).astype(np.float64)

    def of(self, kept: Flags) -> "Bins":
        starts = np.append(0, np.cumsum(np.diff(self.starts)[kept]))
        own = kept[self.owners]
        return Bins(self.columns[kept], self.is_category[kept], starts, self.tops[own], self.shares[own], self.joins)


def _joined(values: Floats, joins: tuple[Join, ...]) -> Floats:
    values = values.copy() if joins else values
    for join in joins:
        known = values[:, join.attribute] < len(join.firsts)
        values[known, join.attribute] = join.firsts[values[known, join.attribute].astype(np.intp)]
    return values


def _joins(training: TrainingSet) -> Iterator[Join]:
    for column, table in zip(training.metric.categories.tolist(), training.metric.tables, strict=True):
        if training.attributes[column].settings.table == "custom":
            codes = table.codes[:-2]
            listed = np.flatnonzero(codes < len(table.distances))
            firsts = np.arange(len(codes))
            firsts[listed] = listed[table.between(codes[listed, None], codes[listed]).argmin(axis=1)]
            yield Join(column, firsts)


@kernel
def _encode(values: Floats, columns: Ints, is_category: Flags, starts: Ints, tops: Floats, binned: Ints) -> None:
    for row in range(len(values)):
        for column in range(len(columns)):
            value = values[row, columns[column]]
            low, size = starts[column] + 1, starts[column + 1] - starts[column] - 1
            while size > 1:
                half = size >> 1
                low += half * (tops[np.uint64(low + half - 1)] < value)
                size -= half
            if is_category[column] and tops[low] != value:
                low = starts[column + 1] - 1
            binned[column, row] = (low - starts[column]) * (value == value)


@kernel
def _cut(ordered: Floats, is_category: Flags, most: int, starts: Ints, tops: Floats, sizes: Floats) -> None:
    """A number's bin closes when its shares of the rows and of the distinct values add up to 2 ÷ `most`.

    So a long tail is resolved too. `ordered` is (columns, rows), each sorted with its missing values last.
    """
    rows = ordered.shape[1]
    for column in range(len(ordered)):
        values, known, distinct = ordered[column], 0, 0
        while known < rows and values[known] == values[known]:
            distinct += known == 0 or values[known] != values[known - 1]
            known += 1
        sizes[starts[column]] = rows - known
        end, first, seen, binned = starts[column] + 1, 0, 0, 0
        for row in range(known):
            if row + 1 < known and values[row] == values[row + 1]:
                continue
            seen += 1
            size = row + 1 - first
            if is_category[column]:
                closes, top, first = size > 1 + rows // LEVEL_BINS, values[row], row + 1
            else:
                closes = row + 1 < known and (distinct <= most or size / known + seen / distinct >= 2 / most)
                top = values[row] / 2 + values[min(row + 1, known - 1)] / 2
            if closes:
                tops[end], sizes[end] = top, size
                end, first, seen, binned = end + 1, row + 1, 0, binned + size
        tops[end], sizes[end], starts[column + 1] = np.inf, known - binned, end + 1


def fit_bins(training: TrainingSet, values: Floats) -> Bins:
    """Bins for the attributes that weigh more than 0 and vary in `values` (rows, attributes). Labels play no part."""
    attributes, joins = training.attributes, tuple(_joins(training))
    columns = np.flatnonzero([attribute.weight > 0 for attribute in attributes])
    is_category = np.array([not attribute.is_number for attribute in attributes], bool)[columns]
    ordered = np.ascontiguousarray(_joined(values, joins).T[columns], np.float64)
    ordered.sort()
    most = int(np.clip(len(values) // 16, *NUMBER_BINS))
    room = np.where(is_category, min(len(values), LEVEL_BINS), most).sum() + 2 * len(columns)
    starts, tops, sizes = np.zeros(len(columns) + 1, np.int64), np.zeros(room), np.zeros(room)
    _cut(ordered, is_category, most, starts, tops, sizes)
    shares = (sizes[: starts[-1]] / len(values)).astype(np.float32)
    bins = Bins(columns, is_category, starts, tops[: starts[-1]], shares, joins)
    return bins.of(np.bincount(bins.owners, bins.shares > 0, len(columns)) > 1)
