"""An axis-parallel slice of the attribute space: two attributes vary, and all others keep one case's values.

    point(x, y) = the case, with the first attribute at position x and the second at position y

A prediction over such a plane is a two-way individual conditional expectation (ICE) plot. Unlike partial dependence,
it averages nothing, so it is exact for that one case. The rows are drawn at their own values of the two attributes,
although they do not lie in the plane unless the model uses no other attribute.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.features.dataset import Dataset
from tricover.views.charts.chart import Span, cell_middles
from tricover.views.charts.directions import CategoryDirection, Direction, NumberDirection, StripDirection, level_span

# Drawn to scale, the rows' shorter side must be more than this share of the longer. Otherwise they fill the plot.
MIN_SIDE_RATIO = 0.3
GRID_WIDTH_OVER_HEIGHT = 1.5  # that of a usual plot, so that cells are drawn about square

Window = tuple[Span, Span]  # a rectangle of the plane: its span along x, and along y


def used_attributes(metric: Metric) -> list[int]:
    """Return the indices of the attributes that count in the distance, rising."""
    return sorted([*metric.number_indices.tolist(), *metric.category_indices.tolist()])


def is_slice(metric: Metric) -> bool:
    """Return whether the distance uses more attributes than a plane can show."""
    return len(metric.number_indices) + len(metric.category_indices) > 2


@dataclass(frozen=True)
class CellGrid:
    """Equal cells that fill a window."""

    window: Window
    n_x: int
    n_y: int

    def middles(self) -> tuple[Floats, Floats]:
        """Return the x and the y (cells,) of the cells' middles, line by line from the lower left."""
        return cell_middles(*self.window, self.n_x, self.n_y)

    def reshaped(self, cells: Ints | Floats) -> Ints | Floats:
        """Return values (cells,) in the order of `middles` as a raster (n_y, n_x)."""
        return cells.reshape(self.n_y, self.n_x)


@dataclass(frozen=True)
class Plane:
    """Planes that hold the same points are equal, so whatever is cached for one survives moving a case within it."""

    dataset: Dataset
    metric: Metric
    attributes: tuple[int, ...]  # the indices of those along x and y, or of the only one
    # The values (attributes,) that stay fixed, with 0 for the plane's own and for the unused. Bytes can be hashed.
    _fixed_values: bytes

    @classmethod
    def through(cls, dataset: Dataset, metric: Metric, attributes: tuple[int, ...], case: Floats) -> Self:
        """Return the plane along `attributes` that holds the `case` (attributes,)."""
        fixed_attributes = np.setdiff1d(used_attributes(metric), attributes).astype(np.intp)
        fixed_values = np.zeros(len(case))
        fixed_values[fixed_attributes] = case[fixed_attributes]
        return cls(dataset, metric, attributes, fixed_values.tobytes())

    @cached_property
    def directions(self) -> tuple[Direction, Direction]:
        """The x axis and the y axis."""
        x_direction = self._direction(self.attributes[0])
        if len(self.attributes) == 1:
            return x_direction, StripDirection(len(self.dataset.values))
        return x_direction, self._direction(self.attributes[1])

    def _direction(self, attribute_index: int) -> Direction:
        if not self.dataset.schema.attributes[attribute_index].is_number:
            return CategoryDirection(self.dataset, attribute_index)
        # Where the map is exact, jitter could move a dot to the wrong side of a decision boundary.
        return NumberDirection(self.dataset, attribute_index, self.metric, may_jitter=is_slice(self.metric))

    def positions(self, rows: Ints) -> tuple[Floats, Floats]:
        """Return the x and the y (rows,) of the dots of these rows of the table."""
        x_direction, y_direction = self.directions
        return x_direction.row_positions(rows), y_direction.row_positions(rows)

    def position_of(self, case: Floats) -> tuple[float, float]:
        """Return the exact position of one `case` (attributes,)."""
        x_direction, y_direction = self.directions
        X = case[None]
        return float(x_direction.positions_of(X)[0]), float(y_direction.positions_of(X)[0])

    def cases_at(self, x: Floats, y: Floats, template: Floats | None = None) -> Floats:
        """Return the cases (points, attributes) at the positions `x` and `y` (points,).

        A `template` (attributes,) is a case in the plane. It also supplies the values that the metric does not use.
        """
        if template is None:
            template = np.frombuffer(self._fixed_values)
        X = np.tile(template, (len(x), 1))
        x_direction, y_direction = self.directions
        x_direction.move_to(X, x)
        y_direction.move_to(X, y)
        return X

    def window_around(self, rows: Ints) -> Window:
        """Return the rectangle that it takes to show these rows of the table."""
        x_direction, y_direction = self.directions
        return x_direction.span(rows), y_direction.span(rows)

    def aspect(self, window: Window) -> float | None:
        """Return the `Chart.aspect` at which lengths on the screen are distances under the metric.

        It is None if there is no such aspect, or if it would squeeze the `window` into a thin strip.
        """
        x_direction, y_direction = self.directions
        if is_slice(self.metric) or x_direction.scale == 0 or y_direction.scale == 0:
            return None
        x_span, y_span = window
        width = x_direction.scale * np.ptp(x_span)
        height = y_direction.scale * np.ptp(y_span)
        if MIN_SIDE_RATIO < width / height < 1 / MIN_SIDE_RATIO:
            return x_direction.scale / y_direction.scale
        return None

    def grid(self, window: Window, n_cells: int) -> CellGrid:
        """Return a grid of about `n_cells` over the window, or of fewer if an axis is a category."""
        x_direction, y_direction = self.directions
        x_span, y_span = window
        x_span, n_x = _cells_along(x_direction, x_span, round((n_cells * GRID_WIDTH_OVER_HEIGHT) ** 0.5))
        y_span, n_y = _cells_along(y_direction, y_span, round((n_cells / GRID_WIDTH_OVER_HEIGHT) ** 0.5))
        return CellGrid((x_span, y_span), n_x, n_y)


def _cells_along(direction: Direction, span: Span, max_cells: int) -> tuple[Span, int]:
    """Return the span that a grid fills along one axis, and its number of cells there."""
    if 0 < direction.n_levels <= max_cells:
        return level_span(direction.n_levels), direction.n_levels
    if direction.axis.warp is not None:  # no value lies beyond its first or last position
        ranks, _ = direction.axis.warp
        low, high = np.clip(span, ranks[0], ranks[-1]).tolist()
        return (low, high), max_cells
    return span, max_cells
