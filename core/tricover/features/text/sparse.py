"""SciPy's sparse matrices. SciPy is imported on first use, so that a table without text does not wait for it."""

from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from tricover.arrays import Floats, Ints

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Sparse: TypeAlias = "csr_array[Any]"


def sparse_matrix(values: Floats, rows: Ints, columns: Ints, shape: tuple[int, int]) -> Sparse:
    """Return the matrix with the `values` at these `rows` and `columns`, all (entries,). Repeated entries add up."""
    from scipy.sparse import csr_array

    return csr_array((values, (rows.astype(np.int32), columns.astype(np.int32))), shape=shape)


def with_values(matrix: Sparse, values: Floats) -> Sparse:
    """Return the matrix with other `values` (entries,) in the same places."""
    return type(matrix)((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def indicator(matrix: Sparse) -> Sparse:
    """Return the matrix with 1 for each entry."""
    return with_values(matrix, np.ones(len(matrix.data)))


def squared(matrix: Sparse) -> Sparse:
    """Return the matrix with each entry squared."""
    return with_values(matrix, np.square(matrix.data))


def divide_rows(matrix: Sparse, divisors: Floats) -> Sparse:
    """Divide each row by its entry in `divisors` (rows,). That of an empty row may be 0."""
    return with_values(matrix, matrix.data / divisors.repeat(np.diff(matrix.indptr)))
