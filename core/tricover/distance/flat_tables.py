"""The tables of all of a metric's categories in a few flat arrays, since a kernel cannot take a list of objects."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.table_sketch import sketch_table
from tricover.distance.tables import LevelTable


class FlatTables(NamedTuple):
    """The categories' tables, each multiplied by its weight. They serve either norm.

    The equal table needs only one gap. Any other table is a square matrix, whose last row and column serve every code
    that the table does not list.
    """

    equal_gaps: Floats  # (n_categories,) between two different codes under the equal table; 0 for a matrix
    matrix_categories: Ints  # (n_matrices,) the category of each matrix
    matrix_starts: Ints  # (n_matrices,) where it starts in `matrices`
    matrix_sizes: Ints  # (n_matrices,) its number of rows
    matrices: Floats  # all of them, flattened, end to end
    sketch_shapes: Ints  # (n_categories, 3) where its sketch starts in `sketches`, its rows and its columns
    sketches: Floats  # likewise; see `table_sketch`
    manhattan_factors: Floats  # (n_categories,) see `TableSketch`


def flatten_tables(tables: Sequence[LevelTable], weights: Sequence[float]) -> FlatTables:
    equal_gaps = np.zeros(len(tables))
    matrix_categories = []
    matrices = []
    sketches = []
    manhattan_factors = []
    for category, (table, weight) in enumerate(zip(tables, weights, strict=True)):
        if len(table.distances) == 0:
            equal_gaps[category] = weight
        else:
            matrix_categories.append(category)
            matrices.append(weight * np.pad(table.distances, (0, 1), constant_values=table.largest))
        sketch = sketch_table(table)
        sketches.append(weight * sketch.coordinates)
        manhattan_factors.append(sketch.manhattan_factor)

    flat_matrices, matrix_starts = _end_to_end(matrices)
    flat_sketches, sketch_starts = _end_to_end(sketches)
    sketch_shapes = [(start, *sketch.shape) for start, sketch in zip(sketch_starts, sketches, strict=True)]
    return FlatTables(
        equal_gaps=equal_gaps,
        matrix_categories=np.array(matrix_categories, np.int64),
        matrix_starts=matrix_starts,
        matrix_sizes=np.array([len(matrix) for matrix in matrices], np.int64),
        matrices=flat_matrices,
        sketch_shapes=np.array(sketch_shapes, np.int64).reshape(-1, 3),
        sketches=flat_sketches,
        manhattan_factors=np.array(manhattan_factors, float),
    )


def _end_to_end(arrays: Sequence[Floats]) -> tuple[Floats, Ints]:
    """Return the arrays flattened into one, and where each starts in it, of shape (n_arrays,)."""
    sizes = np.array([array.size for array in arrays], np.int64)
    flat = np.concatenate([np.empty(0), *(array.ravel() for array in arrays)])
    return flat, np.cumsum(sizes) - sizes


NO_TABLES = flatten_tables([], [])
