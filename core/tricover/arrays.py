"""Names for array types, and a few small array functions."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def normalize(amounts: Floats) -> Floats:
    """Scale the amounts so that they sum to 1. If they are all 0, they stay so."""
    total = amounts.sum()
    return np.asarray(amounts / (total or 1.0))


def flagged_columns(flags: Flags) -> list[int]:
    """Return the columns of `flags` (rows, columns) in which any is set. It is quick in the usual case of none."""
    if not np.count_nonzero(flags):
        return []
    columns: list[int] = np.flatnonzero(flags.any(axis=0)).tolist()
    return columns


def sum_in_order(arrays: Iterable[Floats]) -> Floats:
    """Add the arrays one after another. The order of `np.sum`, and so its last bit, depends on the batch's size."""
    return reduce(np.add, arrays)
