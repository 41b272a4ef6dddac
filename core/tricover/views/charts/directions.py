"""An attribute as an axis of the Map: from its values to positions along the axis, and back.

    a number:                  position = the value
    a number scaled by rank:   position = its rank, as in the distance, so that balls keep their shape
    a long-tailed number:      likewise, half its rank and half its min-max position
    a category:                position = 0, 1, 2, … for its levels, with the missing level last

Rows that share a position would hide each other, so they are jittered: moved by a uniform random offset. Each row's
offset is fixed, so its dot stays in place from one drawing to the next.

Throughout, `X` is (cases, attributes), `rows` is (rows,) of the table, and positions are (cases,) or (rows,).
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.distance.scaling import Ranks
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.table.levels import separating_key
from tricover.table.orders import suggested_order
from tricover.text import tr
from tricover.views.charts.bulk import scatter_bulk
from tricover.views.charts.chart import Axis, Span

MAX_JITTER = 0.3  # positions are 1 apart, so this leaves a gap between the dots of two levels
JITTER_SEED = 7919  # keeps the offsets unrelated to generated data, whose seeds are usually 0, 1, 2, …
SPAN_PADDING = 0.04  # the share of the rows' range that is added at each end of a number's axis
MAX_LATTICE_RANGE = 20  # whole numbers with a wider range lie close enough together to need no jitter
LATTICE_SAMPLE_ROWS = 5000  # about so many are checked for being whole numbers
WARP_MARGIN = 100  # the axis of a long-tailed number reaches this many ranges beyond the rows, for zooming out
MISSING_LEVEL_NAME = "?"


class Direction(ABC):
    """One axis of a plane."""

    axis: Axis
    is_number: bool = False
    scale: float = 0.0  # the distance that one unit of the axis makes; 0 unless it is a number that the metric uses

    @abstractmethod
    def positions_of(self, X: Floats) -> Floats:
        """Return the cases' exact positions."""

    @abstractmethod
    def row_positions(self, rows: Ints) -> Floats:
        """Return where the rows' dots are drawn, which includes any jitter."""

    @abstractmethod
    def move_to(self, X: Floats, positions: Floats) -> None:
        """Change `X` in place, so that its cases lie at these positions."""

    def span(self, rows: Ints) -> Span:
        """Return the part of the axis that it takes to show these rows."""
        return level_span(self.n_levels)

    @property
    def n_levels(self) -> int:
        """How many named positions the axis has. A number has none."""
        return len(self.axis.names)

    @property
    def is_lattice(self) -> bool:
        """Whether it is a number that is jittered, because it takes only a few whole values."""
        return False


class NumberDirection(Direction):
    """A numeric attribute. A missing value lies where the metric puts it, at the training median."""

    is_number = True

    def __init__(self, dataset: Dataset, attribute_index: int, metric: Metric, may_jitter: bool) -> None:
        self.attribute_index = attribute_index
        self._column = dataset.values[:, attribute_index]
        self._may_jitter = may_jitter
        self._median = 0.0
        self._ranks: Ranks | None = None
        if attribute_index in metric.number_indices:  # in one fold's training rows it may not vary
            number = metric.number_indices.tolist().index(attribute_index)
            self.scale = float(metric.scales[number])
            self._median = float(metric.medians[number])
            self._ranks = next((ranks for ranks in metric.ranked if ranks.number_index == number), None)

        name = dataset.schema.attributes[attribute_index].name
        if self._ranks is None:
            self.axis = Axis(name)
        elif self._ranks.is_pure_rank:
            self.axis = Axis(tr("{name} (spaced by rank)", name=name), warp=(self._ranks.ranks, self._ranks.knots))
        else:
            warp = _long_tail_warp(self._ranks, self._column)
            self.axis = Axis(tr("{name} (spaced partly by rank)", name=name), warp=warp)
        self.axis = replace(self.axis, is_decimal_year=dataset.schema.attributes[attribute_index].is_moment)

    def positions_of(self, X: Floats) -> Floats:
        return self._positions(X[:, self.attribute_index])

    def row_positions(self, rows: Ints) -> Floats:
        values = np.nan_to_num(self._column[rows], nan=self._median)
        if self.is_lattice:
            values += _jitter(rows, len(self._column), self.attribute_index)
        return self._positions(values)

    def move_to(self, X: Floats, positions: Floats) -> None:
        if self.axis.warp is None:
            X[:, self.attribute_index] = positions
        else:
            X[:, self.attribute_index] = np.interp(positions, *self.axis.warp)

    def span(self, rows: Ints) -> Span:
        positions = scatter_bulk(self.row_positions(rows))
        padding = SPAN_PADDING * (float(np.ptp(positions)) or 1.0)
        return float(positions.min()) - padding, float(positions.max()) + padding

    @cached_property
    def is_lattice(self) -> bool:
        is_pure_rank = self._ranks is not None and self._ranks.is_pure_rank
        if not self._may_jitter or is_pure_rank:
            return False
        stride = 1 + len(self._column) // LATTICE_SAMPLE_ROWS
        sample = self._column[::stride]
        known = sample[np.isfinite(sample)]
        if len(known) == 0:
            return False
        return bool((known % 1 == 0).all() and np.ptp(known) <= MAX_LATTICE_RANGE)

    def _positions(self, values: Floats) -> Floats:
        filled: Floats = np.nan_to_num(values, nan=self._median)
        if self._ranks is None:
            return filled
        return self._ranks.transform(filled)


class CategoryDirection(Direction):
    """A categorical attribute. A level that training never saw lies with the missing one."""

    def __init__(self, dataset: Dataset, attribute_index: int) -> None:
        attribute = dataset.schema.attributes[attribute_index]
        self.attribute_index = attribute_index
        self._column = dataset.values[:, attribute_index]
        self._missing_level = len(attribute.levels)
        level_order = _level_order(attribute)
        self._level_at_position = np.append(level_order, self._missing_level)
        self._position_of_level = np.argsort(self._level_at_position)

        names = [attribute.levels[level] for level in level_order.tolist()]
        if np.isnan(self._column).any():
            names.append(MISSING_LEVEL_NAME)
        self.axis = Axis(attribute.name, names=tuple(names))

    def positions_of(self, X: Floats) -> Floats:
        return self._positions(X[:, self.attribute_index])

    def row_positions(self, rows: Ints) -> Floats:
        return self._positions(self._column[rows]) + _jitter(rows, len(self._column), self.attribute_index)

    def move_to(self, X: Floats, positions: Floats) -> None:
        nearest_positions = positions.round().clip(0, self.n_levels - 1).astype(np.intp)
        levels = self._level_at_position[nearest_positions]
        X[:, self.attribute_index] = np.where(levels == self._missing_level, np.nan, levels)

    def _positions(self, values: Floats) -> Floats:
        levels = np.nan_to_num(values, nan=self._missing_level).clip(0, self._missing_level).astype(np.intp)
        return self._position_of_level[levels].astype(float)


class StripDirection(Direction):
    """The second axis of a map of only one attribute. As in a strip plot, it serves just to spread out the dots."""

    def __init__(self, n_table_rows: int) -> None:
        self.axis = Axis("", names=("",))
        self._n_table_rows = n_table_rows

    def positions_of(self, X: Floats) -> Floats:
        return np.zeros(len(X))

    def row_positions(self, rows: Ints) -> Floats:
        return _jitter(rows, self._n_table_rows, attribute_index=None)

    def move_to(self, X: Floats, positions: Floats) -> None:
        """Change nothing, since no attribute lies along this axis."""


def level_span(n_levels: int) -> Span:
    """Return the span in which each level has a band of width 1 around its position."""
    return -0.5, n_levels - 0.5


def _long_tail_warp(ranks: Ranks, column: Floats) -> tuple[Floats, Floats]:
    """Return the `Axis.warp` of a long-tailed `column` (table rows,). It goes on beyond the training range."""
    lowest = np.fmin.reduce(column, initial=ranks.knots[0])
    highest = np.fmax.reduce(column, initial=ranks.knots[-1])
    with np.errstate(over="ignore"):
        margin = WARP_MARGIN * (highest - lowest)
        values = np.concatenate([[lowest - margin], ranks.knots, [highest + margin]])
    values = np.nan_to_num(values)  # an infinite end becomes the largest float
    return ranks.transform(values), values


def _jitter(rows: Ints, n_table_rows: int, attribute_index: int | None) -> Floats:
    """Return each row's offset. Each axis has its own seed, or the dots would lie along diagonals."""
    seed = 0 if attribute_index is None else attribute_index + 1
    uniform = np.random.default_rng([JITTER_SEED, seed]).random(n_table_rows)[rows]
    return np.asarray(MAX_JITTER * (2 * uniform - 1))


def _level_order(attribute: Attribute) -> Ints:
    """Return the levels' indices (levels,) in the user's order, or else in a natural one, such as that of the months.

    Levels that the order leaves out come last.
    """
    ordered_levels = attribute.settings.levels
    if not ordered_levels:
        suggestion = suggested_order(attribute.levels)
        if suggestion is not None:
            _, ordered_levels = suggestion
    key_of = separating_key(attribute.levels)
    rank_by_key = {key_of(level): rank for rank, level in enumerate(ordered_levels)}
    ranks = [rank_by_key.get(key_of(level), len(rank_by_key)) for level in attribute.levels]
    return np.argsort(ranks, kind="stable")
