"""The limits of a numeric target, such as 0 for a count and 100 for a percentage, inferred from the training rows.

Each end has the nearest of these limits that no training value passes:

1. Zero.
2. The end of a usual scale that holds every value: a share, a rating, a percentage.
3. The extreme value itself, if many rows have exactly that value, as with a capped amount.

If new cases are like the n training rows, one passes such a limit with a chance of at most 1 / (n + 1), so a false
limit does next to no harm. That fails where the target is still setting records in time, as growing sales and an
autumn's temperatures do. There, zero holds only for a count or an amount, and a scale only if values crowd at its end.

Clipping to the limits is the last step of a prediction, and never reverses the order of two predictions.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats
from tricover.prediction import Prediction
from tricover.records import record

USUAL_SCALES = ((0, 1), (-1, 1), (1, 5), (0, 5), (1, 7), (1, 10), (0, 10), (0, 100))
MIN_ROWS_FOR_SCALE = 20  # fewer values often fit a scale by chance

# Values crowd at a point if this many rows, and this share of all rows, lie there.
MIN_CROWD_ROWS = 5
MIN_CROWD_SHARE = 0.01
CROWD_WIDTH = 0.01  # values within this fraction of a scale's length from its end lie at that end

# Without a trend, half of the extreme values come from the earlier half of the rows. Under this share, there is one.
MIN_EARLY_SHARE = 0.2
MIN_TAIL_RATIO = 1.25  # of the upper tail's length to the lower one's, in a skewed amount


@record("target-limits", "low high")
@dataclass(frozen=True)
class TargetLimits:
    """An end without a limit is infinite."""

    low: float
    high: float

    def clip(self, prediction: Prediction) -> Prediction:
        """Return the prediction with its numbers and its intervals inside the limits."""
        if prediction.mean is not None:
            prediction = replace(prediction, mean=prediction.mean.clip(self.low, self.high))
        if prediction.interval is not None:
            prediction = replace(prediction, interval=prediction.interval.clip(self.low, self.high))
        return prediction


def infer_limits(y: Floats, times: Floats | None = None) -> TargetLimits:
    """Return the limits of the training targets `y` (n_rows,). `times` (n_rows,) is for rows that follow in time."""
    scales = []
    if len(y) >= MIN_ROWS_FOR_SCALE:
        scales = [(low, high) for low, high in USUAL_SCALES if low <= y.min() and y.max() <= high]
    mirrored_scales = [(-high, -low) for low, high in scales]
    # Subtracting from 0 gives 0.0, where a minus sign would give -0.0, which files would show.
    low = 0.0 - _upper_limit(-y, times, mirrored_scales)
    return TargetLimits(low, _upper_limit(y, times, scales))


def _upper_limit(y: Floats, times: Floats | None, scales: list[tuple[int, int]]) -> float:
    """Return the upper limit of `y` (n_rows,), or infinity. Each of the `scales` holds all of its values."""
    highest = float(y.max())
    is_rising = times is not None and _is_setting_records(y, times)
    min_crowd = max(MIN_CROWD_ROWS, MIN_CROWD_SHARE * len(y))

    limits = [math.inf]
    if highest <= 0 and (not is_rising or _is_count_or_amount(-y)):
        limits.append(0.0)
    for low, high in scales:
        n_rows_at_end = np.count_nonzero(y >= high - CROWD_WIDTH * (high - low))
        if not is_rising or n_rows_at_end >= min_crowd:
            limits.append(float(high))
    if not is_rising and np.count_nonzero(y == highest) >= min_crowd:
        limits.append(highest)
    return min(limits)


def _is_count_or_amount(y: Floats) -> bool:
    """Return whether `y` (n_rows,), which is never negative, is whole, holds a zero or is skewed to the right."""
    if y.min() == 0 or (y == y.round()).all():
        return True
    low, median, high = np.quantile(y, [0.05, 0.5, 0.95])
    return bool(high - median > MIN_TAIL_RATIO * (median - low))


def _is_setting_records(y: Floats, times: Floats) -> bool:
    """Return whether the √n highest of `y` (n_rows,) nearly all come late in `times` (n_rows,)."""
    is_dated = ~np.isnan(times)
    if not is_dated.any():
        return False
    threshold = np.sort(y)[-math.isqrt(len(y))]
    is_early = times <= np.quantile(times[is_dated], 0.5, method="lower")
    return bool(is_early[y >= threshold].mean() < MIN_EARLY_SHARE)
