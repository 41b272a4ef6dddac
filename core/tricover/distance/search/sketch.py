"""Sketches: a contractive embedding of the rows in float32 coordinates, on which the tree is built.

    ‖sketch(x) − sketch(y)‖ ≤ zoom · d(x, y),     apart from float32 rounding

So a distance between sketches is a lower bound, and pruning by it loses no neighbour. A sketch has four parts:

1. Each dense number, as (x − centre) · scale · zoom. The centre and the zoom bring a typical row to about 1, where
   float32 loses least.
2. Pools of sparse numbers, such as words that occur or not, which keep a wide table's sketches narrow. As in feature
   hashing, many columns share a pool. But its coordinate is their norm, not their signed sum, which is contractive by
   the reverse triangle inequality, | ‖a‖ − ‖b‖ | ≤ ‖a − b‖.
3. The coordinates of the level of each category that has two levels or a matrix of distances; see `table_sketch`.
4. The code of each other category. These are the *code columns*, and the parts before them the *continuous columns*.

Two different codes are always the same gap apart. So each column has a *cap*, and the gap between two sketches in a
column is min(|difference|, cap). A continuous column has no limit, and a code column's cap is the category's gap, which
the zoom keeps below 1. One column thus gives a category's exact term, where one-hot coordinates would need many.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.distance.search.exact import NO_BLOCK_MASKS
from tricover.distance.search.simd import FLOAT32_LANES, squared_norm
from tricover.distance.search.sum_order import BLOCK_COLUMNS
from tricover.distance.search.tiles import WORD_BITS
from tricover.kernels import inner_kernel, kernel

MAX_COORDINATE = 1e15  # float32 can still square this; clipping to it never adds distance
MAX_ZOOM = 1e100  # and its inverse is the least, so that zoomed scales neither overflow nor vanish
SAMPLE_ROWS = 32  # they choose the centre, the zoom and the sparse columns, on which only the speed depends
MAX_SPARSE_DENSITY = 0.1  # a column is sparse if a smaller share of its values differ from the centre
MIN_POOLS = 64
POOLS_PER_ENTRY = 16  # so that two of a row's entries that differ from the centre seldom share a pool
MIN_COLUMNS_PER_POOL = 3  # with fewer, the narrower sketch does not repay the looser bound


class Sketches(NamedTuple):
    coordinates: Floats  # (n_rows, padded_width) float32, padded with zeros to a multiple of FLOAT32_LANES columns
    squared_norms: Floats  # (n_rows,) of the continuous columns; Euclidean, whatever the metric's norm

    def take(self, rows: Ints) -> "Sketches":
        return Sketches(self.coordinates.take(rows, axis=0), self.squared_norms[rows])


class _Embedding(NamedTuple):
    """A fitted `Sketcher`, as its kernel takes it."""

    centre: Floats  # (n_numbers,)
    number_scales: Floats  # (n_numbers,) with the zoom
    dense_columns: Ints
    sparse_columns: Ints
    n_pools: int
    coded_categories: Ints  # (n_code_columns,)
    level_shapes: Ints  # (n_categories, 3) `FlatTables.sketch_shapes`, with no columns for a coded category
    level_coordinates: Floats  # `FlatTables.sketches`
    category_scales: Floats  # (n_categories,) with the zoom
    power: int


class Sketcher:
    """The embedding, fitted on the rows that are to be searched.

    Attributes
    ----------
    zoom : float
        The sketches' units in one unit of distance.
    width : int
        The number of a sketch's columns, without the padding.
    n_continuous : int
        How many of them are continuous. They come first.
    caps : float32 array of shape (padded_width,)
        The largest gap in each column.
    code_gaps : ndarray of shape (n_code_columns,)
        The caps of the code columns.
    """

    def __init__(self, points: Points) -> None:
        tables = points.tables
        power = NORMS[points.norm].power
        stride = len(points) // SAMPLE_ROWS + 1
        sorted_sample = np.sort(points.numbers[::stride], axis=0)
        centre = sorted_sample[len(sorted_sample) // 2] if len(points) > 0 else np.zeros(len(points.scales))
        is_sparse, n_pools = _choose_pools(sorted_sample, centre)
        norm_factors = tables.manhattan_factors if power == 1 else np.ones(len(tables.manhattan_factors))

        level_shapes = tables.sketch_shapes.copy()
        coded_categories = np.flatnonzero((tables.equal_gaps > 0) & (level_shapes[:, 2] > 1))
        level_shapes[coded_categories, 2] = 0

        self.zoom = _choose_zoom(points, sorted_sample, centre)
        self._embedding = _Embedding(
            centre=centre,
            number_scales=points.scales * self.zoom,
            dense_columns=np.flatnonzero(~is_sparse),
            sparse_columns=np.flatnonzero(is_sparse),
            n_pools=n_pools,
            coded_categories=coded_categories,
            level_shapes=level_shapes,
            level_coordinates=tables.sketches,
            category_scales=norm_factors * self.zoom,
            power=power,
        )
        self.n_continuous = len(self._embedding.dense_columns) + n_pools + int(level_shapes[:, 2].sum())
        self.width = self.n_continuous + len(coded_categories)
        self.code_gaps = tables.equal_gaps[coded_categories] * self.zoom

        n_vectors = max((self.width + FLOAT32_LANES - 1) // FLOAT32_LANES, 1)
        self.caps = np.full(n_vectors * FLOAT32_LANES, np.inf, np.float32)
        self.caps[self.n_continuous : self.width] = self.code_gaps

    def transform(self, points: Points, rows: Ints) -> Sketches:
        """Return the sketches of points[rows], where `rows` has the shape (n_rows,)."""
        sketches = Sketches(np.zeros((len(rows), len(self.caps)), np.float32), np.empty(len(rows)))
        _fill_sketches(self._embedding, points.numbers, points.codes, rows, sketches, np.empty(self.n_continuous))
        return sketches

    def block_masks(self, numbers: Floats) -> Ints:
        """Return a bit for each whole block of a row's numbers, which is set if any of them differs from the centre.

        `numbers` has the shape (n_rows, n_numbers), and the result (n_rows, n_words). The exact distance skips a block
        whose bit is clear in both rows. That pays only in a sparse table, so any other gets no masks.
        """
        if self._embedding.n_pools == 0:
            return NO_BLOCK_MASKS
        n_blocks = numbers.shape[1] // BLOCK_COLUMNS
        n_columns = n_blocks * BLOCK_COLUMNS
        differs = numbers[:, :n_columns] != self._embedding.centre[:n_columns]
        block_differs = differs.view(np.uint32) > 0  # the four booleans of a block are one uint32
        packed_bytes = np.packbits(block_differs, axis=1, bitorder="little")

        masks = np.zeros((len(numbers), (n_blocks + WORD_BITS - 1) // WORD_BITS), "<i8")
        masks.view(np.uint8)[:, : packed_bytes.shape[1]] = packed_bytes
        return masks


def _choose_zoom(points: Points, sample: Floats, centre: Floats) -> float:
    """Return 1 / the typical largest coordinate of a row. `sample` has the shape (n_sampled, n_numbers)."""
    largest_of_categories = max(points.tables.sketches.max(initial=0), points.tables.equal_gaps.max(initial=0))
    largest_coordinates = (np.abs(sample - centre) * points.scales).max(axis=1, initial=largest_of_categories)
    positive = np.sort(largest_coordinates[largest_coordinates > 0])
    if len(positive) == 0:
        return 1.0
    median = float(positive[len(positive) // 2])  # not the maximum, since the sample may hold an outlier
    return 1 / min(max(median, 1 / MAX_ZOOM), MAX_ZOOM)


def _choose_pools(sample: Floats, centre: Floats) -> tuple[Flags, int]:
    """Return which numbers to pool, of shape (n_numbers,), and the number of pools, which may be 0."""
    densities = (sample != centre).sum(axis=0) / max(len(sample), 1)
    is_sparse = densities < MAX_SPARSE_DENSITY
    entries_per_row = densities[is_sparse].sum()
    n_pools = max(MIN_POOLS, int(POOLS_PER_ENTRY * entries_per_row))
    if is_sparse.sum() < MIN_COLUMNS_PER_POOL * n_pools:
        return np.zeros(len(centre), bool), 0
    return is_sparse, n_pools


@kernel
def _fill_sketches(
    embedding: _Embedding, numbers: Floats, codes: Ints, rows: Ints, sketches: Sketches, buffer: Floats
) -> None:
    """Write the sketch of each of `rows`. Its continuous columns are first put together in `buffer`, in float64."""
    for index in range(len(rows)):
        row = rows[index]
        _embed_dense_numbers(embedding, numbers, row, buffer)
        _embed_sparse_numbers(embedding, numbers, row, buffer)
        _embed_categories(embedding, codes, row, buffer)
        for column in range(len(buffer)):
            sketches.coordinates[index, column] = min(max(buffer[column], -MAX_COORDINATE), MAX_COORDINATE)
        sketches.squared_norms[index] = squared_norm(sketches.coordinates, index)  # the code columns are still 0
        for offset in range(len(embedding.coded_categories)):
            category = np.uint64(embedding.coded_categories[offset])
            sketches.coordinates[index, len(buffer) + offset] = codes[row, category]


@inner_kernel
def _embed_dense_numbers(embedding: _Embedding, numbers: Floats, row: int, buffer: Floats) -> None:
    centre = embedding.centre
    scales = embedding.number_scales
    if embedding.n_pools == 0:
        # All columns are dense, and without the indirection this loop is vectorised.
        for index in range(len(embedding.dense_columns)):
            buffer[index] = (numbers[row, index] - centre[index]) * scales[index]
    else:
        for index in range(len(embedding.dense_columns)):
            column = np.uint64(embedding.dense_columns[index])
            buffer[index] = (numbers[row, column] - centre[column]) * scales[column]


@inner_kernel
def _embed_sparse_numbers(embedding: _Embedding, numbers: Floats, row: int, buffer: Floats) -> None:
    first_pool = len(embedding.dense_columns)
    for pool in range(first_pool, first_pool + embedding.n_pools):
        buffer[pool] = 0.0
    for index in range(len(embedding.sparse_columns)):
        column = np.uint64(embedding.sparse_columns[index])
        if numbers[row, column] != embedding.centre[column]:
            gap = abs(numbers[row, column] - embedding.centre[column]) * embedding.number_scales[column]
            pool = first_pool + index % embedding.n_pools
            if embedding.power == 2:
                buffer[pool] = np.hypot(buffer[pool], gap)
            else:
                buffer[pool] += gap


@inner_kernel
def _embed_categories(embedding: _Embedding, codes: Ints, row: int, buffer: Floats) -> None:
    first_column = len(embedding.dense_columns) + embedding.n_pools
    for category in range(codes.shape[1]):
        table_start = embedding.level_shapes[category, 0]
        n_columns = embedding.level_shapes[category, 2]
        level_start = table_start + codes[row, category] * n_columns
        for offset in range(n_columns):
            coordinate = embedding.level_coordinates[level_start + offset]
            buffer[first_column + offset] = coordinate * embedding.category_scales[category]
        first_column += n_columns
