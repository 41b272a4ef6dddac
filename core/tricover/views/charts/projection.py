"""Rows laid flat on the distance's principal components."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.text import tr
from tricover.views.charts.chart import Axis

FITTED_CELLS = 1_500_000  # the components are found on a sample of about this size
BLOCK_CELLS = 4_000_000


def _coordinates(metric: Metric, values: Floats) -> Floats:
    """Plain coordinates whose distances are never more than the metric's."""
    points = metric.transform(values)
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
