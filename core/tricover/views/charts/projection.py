"""Principal component analysis (PCA): the rows projected on the two directions in which the metric spreads them most.

    position = (embed(row) − mean) · components

The components are the first two right singular vectors of the centred embedding Z. A full decomposition is slow for
wide tables, so they are found by randomized subspace iteration, like scikit-learn's `PCA(svd_solver="randomized")`:

    Q ← orthonormalize(Zᵀ Z Q), a fixed number of times from a random Q;  then the SVD of the narrow matrix Z Q

Unlike the textbook's, it works on the metric's own coordinates: numbers have their scaling and weight, and categories
are embedded as in `distance.table_sketch`. Two rows therefore never look farther apart than they are. A large table is
fitted on an evenly spaced sample of its rows.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.text import tr
from tricover.views.charts.chart import Axis

N_COMPONENTS = 2
SUBSPACE_SIZE = 10  # the columns of Q; those beyond N_COMPONENTS speed up convergence
N_POWER_ITERATIONS = 6
SAMPLE_CELLS = 1_500_000  # rows × attributes of the sample on which the components are fitted
BLOCK_CELLS = 4_000_000  # rows × coordinates that are projected at once
MAX_COORDINATE = 1e60  # keeps the products of coordinates far from overflow


@dataclass(frozen=True, eq=False)
class Projection:
    """A fitted PCA. If the embedding has only one coordinate, the second component is 0."""

    dataset: Dataset
    metric: Metric
    mean: Floats  # (coordinates,)
    components: Floats  # (coordinates, 2)
    explained_variance_ratio: Floats  # (2,)

    def positions(self, rows: Ints) -> tuple[Floats, Floats]:
        """Return the x and the y (rows,) of these rows of the table."""
        n_blocks = 1 + len(rows) * len(self.mean) // BLOCK_CELLS
        scores_by_block = []
        for block in np.array_split(rows, n_blocks):
            advance()
            centred = _embed(self.metric, self.dataset.values[block]) - self.mean
            scores_by_block.append(centred @ self.components)
        scores = np.concatenate(scores_by_block)
        return scores[:, 0], scores[:, 1]

    def axis(self, component: int) -> Axis:
        """Return the axis of the component 0 or 1."""
        share = self.explained_variance_ratio[component]
        return Axis(tr("Component {number} ({share:.0%} of variance)", number=component + 1, share=share))


def project(dataset: Dataset, metric: Metric, rows: Ints) -> Projection:
    """Fit the components on these rows (rows,) of the table."""
    stride = 1 + len(rows) * metric.n_attributes // SAMPLE_CELLS
    centred = _embed(metric, dataset.values[rows[::stride]])
    mean = centred.mean(axis=0)
    centred -= mean
    total_sum_of_squares = np.square(centred).sum() or 1.0

    basis = _dominant_subspace(centred)
    _, singular_values, right_vectors = np.linalg.svd(centred @ basis, full_matrices=False)

    components = np.zeros((len(mean), N_COMPONENTS))
    explained_variance_ratio = np.zeros(N_COMPONENTS)
    for index in range(min(N_COMPONENTS, len(singular_values))):
        component = basis @ right_vectors[index]
        # A component's sign is arbitrary. Making its largest loading positive keeps the plot from flipping.
        largest_loading = component[np.abs(component).argmax()]
        components[:, index] = component * np.sign(largest_loading)
        explained_variance_ratio[index] = singular_values[index] ** 2 / total_sum_of_squares
    return Projection(dataset, metric, mean, components, explained_variance_ratio)


def _dominant_subspace(centred: Floats) -> Floats:
    """Return the orthonormal Q (coordinates, up to SUBSPACE_SIZE) for the embedding `centred` (rows, coordinates)."""
    n_coordinates = centred.shape[1]
    basis: Floats = np.random.default_rng(0).normal(size=(n_coordinates, SUBSPACE_SIZE))
    for _ in range(N_POWER_ITERATIONS):
        basis, _ = np.linalg.qr(centred.T @ (centred @ basis))
    return basis


def _embed(metric: Metric, X: Floats) -> Floats:
    """Return coordinates (rows, coordinates) for `X` (rows, attributes)."""
    points = metric.transform(X)
    # A blank row lies at the medians, as the metric transforms them.
    median_point = metric.transform(np.full((1, metric.n_attributes), np.nan))
    parts = [(points.numbers - median_point.numbers) * points.scales]
    for category, (start, n_codes, n_columns) in enumerate(points.tables.sketch_shapes):
        end = start + n_codes * n_columns
        level_coordinates = points.tables.sketches[start:end].reshape(n_codes, n_columns)
        codes = points.codes[:, category].clip(0, n_codes - 1)
        parts.append(level_coordinates[codes])
    return np.concatenate(parts, axis=1).clip(-MAX_COORDINATE, MAX_COORDINATE)
