"""Piecewise linear interpolation, by which the scalings transform every training row in every fold."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.kernels import kernel
from tricover.kernels.interpreting import interpreted_if_small

MAX_LINEAR_TERM = 1e100  # keeps the transform of a huge outlier finite
STEPS_PER_VALUE = 40  # see `kernels.interpreting`


class Curve(NamedTuple):
    """The function `np.interp(x, knots, heights) + linear_slope · (x − knots[0])` of one column. NaN stays NaN."""

    column: int
    knots: Floats  # (n_knots,) strictly rising
    heights: Floats  # (n_knots,)
    linear_slope: float = 0.0


class Interpolator:
    """Applies some curves, each to its column, in one call of a kernel."""

    def __init__(self, curves: Sequence[Curve]) -> None:
        self._columns = np.array([curve.column for curve in curves], np.int64)
        self._linear_slopes = np.array([curve.linear_slope for curve in curves], np.float64)
        # The curves' knots lie end to end.
        self._offsets = np.cumsum([0, *(len(curve.knots) for curve in curves)], dtype=np.int64)
        self._knots = np.concatenate([np.empty(0), *(curve.knots for curve in curves)])
        self._heights = np.concatenate([np.empty(0), *(curve.heights for curve in curves)])

    def transform_in_place(self, X: Floats) -> None:
        """Replace the values in the curves' columns of `X` (n_rows, n_columns)."""
        if len(self._columns):
            n_steps = STEPS_PER_VALUE * len(X) * len(self._columns)
            interpolate_in_place = interpreted_if_small(_interpolate_in_place, n_steps)
            interpolate_in_place(X, self._columns, self._offsets, self._knots, self._heights, self._linear_slopes)


def interpolate(values: Floats, knots: Floats, heights: Floats, linear_slope: float = 0.0) -> Floats:
    """Return the `Curve` with these knots at `values` (n_rows,).

    It is several times faster than `np.interp` on unsorted values, since its binary search has no branch to mispredict.
    """
    column = np.array(values, float).reshape(-1, 1)
    Interpolator([Curve(0, knots, heights, linear_slope)]).transform_in_place(column)
    return column.ravel()


@kernel
def _interpolate_in_place(
    X: Floats, columns: Ints, offsets: Ints, knots: Floats, heights: Floats, linear_slopes: Floats
) -> None:
    for curve in range(len(columns)):
        column = np.uint64(columns[curve])
        n_knots = offsets[curve + 1] - offsets[curve]
        first = np.uint64(offsets[curve])
        last = np.uint64(offsets[curve + 1] - 1)
        linear_slope = linear_slopes[curve]
        for row in range(len(X)):
            value = X[row, column]
            if np.isnan(value) or n_knots == 0:
                continue
            left = first  # the last knot that is at most the value, or else the first
            n_remaining = n_knots
            while n_remaining > 1:
                half = n_remaining >> 1
                left += np.uint64(half) * np.uint64(knots[left + np.uint64(half)] <= value)
                n_remaining -= half

            right = min(left + np.uint64(1), last)
            slope = (heights[right] - heights[left]) / (knots[right] - knots[left])
            on_segment = slope * (value - knots[left]) + heights[left]
            is_between_knots = (knots[left] < value) & (value < knots[right])
            height = on_segment if is_between_knots else heights[left]
            if linear_slope != 0:
                linear_term = linear_slope * (value - knots[first])
                height += min(max(linear_term, -MAX_LINEAR_TERM), MAX_LINEAR_TERM)
            X[row, column] = height
