"""Two ways to lay rows flat: along two attributes, or on the distance's principal components."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric, Ranks
from tricover.progress import advance
from tricover.table.dataset import Dataset
from tricover.text import tr
from tricover.views.charts.chart import Axis, Span

FITTED_CELLS = 1_500_000  # the components are found on a sample of about this size
BLOCK_CELLS = 4_000_000
JITTER = 0.3
MISSING = "?"


def used_attributes(metric: Metric) -> list[int]:
    return sorted([*metric.numbers.tolist(), *metric.categories.tolist()])


class Direction:
    """One attribute as an axis. Under rank scaling it is spaced by rank, so that covers stay round."""

    def __init__(self, dataset: Dataset, metric: Metric, attribute: int) -> None:
        self.attribute, self._dataset = attribute, dataset
        about = dataset.schema.attributes[attribute]
        self.scale: float | None = None  # the distance that one unit of the axis makes; None for a category
        self._ranks: Ranks | None = None
        if about.is_number:
            place = metric.numbers.tolist().index(attribute)
            self.scale, self._missing = float(metric.scales[place]), float(metric.medians[place])
            self._ranks = next((ranks for ranks in metric.ranked if ranks.place == place), None)
        else:
            self._missing = len(about.levels)
        if self._ranks is not None:
            self.axis = Axis(
                tr("{name} (spaced by rank)", name=about.name), warp=(self._ranks.ranks, self._ranks.knots)
            )
        else:
            has_gaps = not about.is_number and np.isnan(dataset.values[:, attribute]).any()
            self.axis = Axis(about.name, () if about.is_number else (*about.levels, *[MISSING] * int(has_gaps)))

    def positions(self, rows: Ints) -> Floats:
        """A missing number lies where the distance puts it. A level's rows are spread over its band."""
        values: Floats = np.nan_to_num(self._dataset.values[rows, self.attribute], nan=self._missing)
        if self.scale is None:
            turns = (rows + 1) * np.sqrt(2 + 4 * self.attribute) % 1
            return np.asarray(values + JITTER * (2 * turns - 1))
        return values if self._ranks is None else np.interp(values, self._ranks.knots, self._ranks.ranks)

    def values(self, positions: Floats) -> Floats:
        if self.scale is None:
            levels = positions.round().clip(0, len(self.axis.names) - 1)
            return np.where(levels == self._missing, np.nan, levels)
        return positions if self._ranks is None else np.interp(positions, self._ranks.ranks, self._ranks.knots)

    def span(self, rows: Ints) -> Span:
        if self.scale is None:
            return -0.5, len(self.axis.names) - 0.5
        positions = self.positions(rows)
        room = 0.04 * (float(np.ptp(positions)) or 1.0)
        return float(positions.min()) - room, float(positions.max()) + room


def _coordinates(metric: Metric, values: Floats) -> Floats:
    """Plain coordinates whose distances are never more than the metric's."""
    points = metric.place(values)
    parts = [(points.numbers - metric.medians) * points.scales]
    for place, (start, codes, width) in enumerate(points.tables.sketch_shapes):
        sketch = points.tables.sketches[start : start + codes * width].reshape(codes, width)
        parts.append(sketch[points.codes[:, place].clip(0, codes - 1)])
    return np.concatenate(parts, axis=1).clip(-1e60, 1e60)


@dataclass(frozen=True, eq=False)
class Projection:
    dataset: Dataset
    metric: Metric
    middle: Floats
    components: Floats  # (coordinates, 2)
    shares: Floats  # of the variance

    def positions(self, rows: Ints) -> tuple[Floats, Floats]:
        parts = []
        for block in np.array_split(rows, 1 + len(rows) * len(self.middle) // BLOCK_CELLS):
            advance()
            parts.append((_coordinates(self.metric, self.dataset.values[block]) - self.middle) @ self.components)
        flat = np.concatenate(parts)
        return flat[:, 0], flat[:, 1]

    def axis(self, which: int) -> Axis:
        return Axis(tr("Component {number} ({share:.0%} of the spread)", number=which + 1, share=self.shares[which]))


def project(dataset: Dataset, metric: Metric, rows: Ints) -> Projection:
    """Subspace iteration finds two components without the full decomposition, which wide tables make slow."""
    sample = rows[:: 1 + len(rows) * metric.attributes // FITTED_CELLS]
    centred = _coordinates(metric, dataset.values[sample])
    middle = centred.mean(axis=0)
    centred -= middle
    basis: Floats = np.random.default_rng(0).normal(size=(len(middle), 10))
    for _ in range(6):
        basis = np.linalg.qr(centred.T @ (centred @ basis))[0]
    _, sizes, turns = np.linalg.svd(centred @ basis, full_matrices=False)
    components, shares = np.zeros((len(middle), 2)), np.zeros(2)
    for which in range(min(2, len(sizes))):
        component = basis @ turns[which]
        components[:, which] = component * np.sign(component[np.abs(component).argmax()])  # alike in every fold
        shares[which] = sizes[which] ** 2 / (np.square(centred).sum() or 1.0)
    return Projection(dataset, metric, middle, components, shares)
