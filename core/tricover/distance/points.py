"""Rows together with their metric, in the arrays that the search's kernels read."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.flat_tables import NO_TABLES, FlatTables


class Points:
    """Rows between which distances can be measured. `Metric.transform` makes them.

    The numbers are not scaled beforehand, as a scikit-learn pipeline would do. The gap is (x − y) · scale, which keeps
    equal steps exactly equal, and loses no digits of values near 1e9.

    Parameters
    ----------
    numbers : ndarray of shape (n_rows, n_numbers)
        None of them is NaN.
    scales : ndarray of shape (n_numbers,), optional
        By default, all are 1.
    codes : ndarray of shape (n_rows, n_categories), optional
        Each category's code in its `LevelTable`. By default there are no categories.
    tables : FlatTables
        The weighted distances between those codes.
    norm : {"euclidean", "manhattan"}
    """

    def __init__(
        self,
        numbers: Floats,
        scales: Floats | None = None,
        codes: Ints | None = None,
        tables: FlatTables = NO_TABLES,
        norm: str = "euclidean",
    ) -> None:
        if scales is None:
            scales = np.ones(numbers.shape[1])
        if codes is None:
            codes = np.empty((len(numbers), 0), np.int32)
        self.numbers = _as_kernel_array(numbers, np.float64)
        self.scales = _as_kernel_array(scales, np.float64)
        self.codes = _as_kernel_array(codes, np.int32)
        self.tables = tables
        self.norm = norm

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, rows: Ints | Flags | slice) -> Self:
        if isinstance(rows, slice) or rows.dtype == bool:
            numbers = self.numbers[rows]
            codes = self.codes[rows]
        else:  # `take` copies short rows several times faster than indexing does
            numbers = self.numbers.take(rows, axis=0)
            codes = self.codes.take(rows, axis=0)
        return type(self)(numbers, self.scales, codes, self.tables, self.norm)


def _as_kernel_array(array: NDArray[Any], dtype: type) -> NDArray[Any]:
    """Return the array contiguous and writeable, since numba would compile every kernel again for any other."""
    array = np.ascontiguousarray(array, dtype)
    if not array.flags.writeable:
        return array.copy()
    return array
