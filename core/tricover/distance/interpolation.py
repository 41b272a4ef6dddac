"""Piecewise linear interpolation, by which the scalings transform every training row in every fold."""

import numpy as np

from tricover.arrays import Floats, kernel


def interpolate(values: Floats, knots: Floats, heights: Floats) -> Floats:
    """Return `np.interp(values, knots, heights)` for strictly rising knots, except that NaN always stays NaN.

    It is several times faster on unsorted values, since its binary search has no branch to mispredict.
    """
    interpolated = np.array(values, float)
    _interpolate_in_place(interpolated, np.array(knots, float), np.array(heights, float))
    return interpolated


@kernel
def _interpolate_in_place(values: Floats, knots: Floats, heights: Floats) -> None:
    for index in range(len(values)):
        value = values[index]
        if np.isnan(value) or len(knots) == 0:
            continue
        left = np.uint64(0)  # the last knot that is at most the value, or else the first
        n_remaining = len(knots)
        while n_remaining > 1:
            half = n_remaining >> 1
            left += np.uint64(half) * np.uint64(knots[left + np.uint64(half)] <= value)
            n_remaining -= half

        right = min(left + np.uint64(1), np.uint64(len(knots) - 1))
        slope = (heights[right] - heights[left]) / (knots[right] - knots[left])
        on_segment = slope * (value - knots[left]) + heights[left]
        is_between_knots = (knots[left] < value) & (value < knots[right])
        values[index] = on_segment if is_between_knots else heights[left]
