"""Piecewise linear interpolation, by which the scalings transform every training row in every fold."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.kernels import kernel
from tricover.kernels.interpreting import can_do_without

MAX_LINEAR_TERM = 1e100  # keeps the transform of a huge outlier finite

# What numpy takes in place of the kernel, in the steps of `kernels.interpreting`.
STEPS_PER_CURVE = 200
VALUES_PER_STEP = 3


class Curve(NamedTuple):
    """The function `np.interp(x, knots, heights) + linear_slope · (x − knots[0])` of one column. NaN stays NaN."""

    column: int
    knots: Floats  # (n_knots,) strictly rising
    heights: Floats  # (n_knots,)
    linear_slope: float = 0.0


class Interpolator:
    """Applies some curves, each to its column, in one call of a kernel."""

    def __init__(self, curves: Sequence[Curve]) -> None:
        self._curves = tuple(curves)
        self._columns = np.array([curve.column for curve in curves], np.int64)
        self._linear_slopes = np.array([curve.linear_slope for curve in curves], np.float64)
        # The curves' knots lie end to end.
        self._offsets = np.cumsum([0, *(len(curve.knots) for curve in curves)], dtype=np.int64)
        self._knots = np.concatenate([np.empty(0), *(curve.knots for curve in curves)])
        self._heights = np.concatenate([np.empty(0), *(curve.heights for curve in curves)])

    def transform_in_place(self, X: Floats) -> None:
        """Replace the values in the curves' columns of `X` (n_rows, n_columns)."""
        if not self._curves:
            return
        n_steps = len(self._curves) * (STEPS_PER_CURVE + len(X) // VALUES_PER_STEP)
        if can_do_without(_interpolate_in_place, n_steps):
            for curve in self._curves:
                X[:, curve.column] = _interpolate_in_numpy(X[:, curve.column], curve)
        else:
            _interpolate_in_place(X, self._columns, self._offsets, self._knots, self._heights, self._linear_slopes)


def interpolate(values: Floats, knots: Floats, heights: Floats, linear_slope: float = 0.0) -> Floats:
    """Return the `Curve` with these knots at `values` (n_rows,).

    It is several times faster than `np.interp` on unsorted values, since its binary search has no branch to mispredict.
    """
    column = np.array(values, float).reshape(-1, 1)
    Interpolator([Curve(0, knots, heights, linear_slope)]).transform_in_place(column)
    return column.ravel()


def _interpolate_in_numpy(values: Floats, curve: Curve) -> Floats:
    """Return the curve at `values` (n_rows,), with the same bits as the kernel below."""
    knots = np.asarray(curve.knots, np.float64)
    heights = np.asarray(curve.heights, np.float64)
    if len(knots) == 0:
        return values
    left = np.maximum(knots.searchsorted(values, side="right") - 1, 0)
    right = np.minimum(left + 1, len(knots) - 1)
    with np.errstate(all="ignore"):
        slopes = (heights[right] - heights[left]) / (knots[right] - knots[left])
        on_segment = slopes * (values - knots[left]) + heights[left]
        is_between_knots = (knots[left] < values) & (values < knots[right])
        interpolated = np.where(is_between_knots, on_segment, heights[left])
        if curve.linear_slope != 0:
            interpolated += np.clip(curve.linear_slope * (values - knots[0]), -MAX_LINEAR_TERM, MAX_LINEAR_TERM)
    return np.where(np.isnan(values), values, interpolated)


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
