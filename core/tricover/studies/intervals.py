"""How far a measured saving can be trusted."""

from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

from tricover.arrays import Floats, Ints

LEAST_GROUPS = 4.0  # counted as if they were of one size; fewer say nothing of the next group
BINS = 4096
QUANTILE = 0.98  # not 0.975: folds share training rows, so their cases vary a little more than independent ones


@dataclass(frozen=True)
class Interval:
    mean: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out 0."""
        return self.low > 0 or self.high < 0


def effective_groups(groups: Ints) -> float:
    """As many equal groups would give two rows the same chance of sharing one."""
    return float(len(groups) ** 2 / (np.bincount(groups).astype(float) ** 2).sum())


def mean_interval(
    values: Floats,
    groups: Ints | None = None,
    bounds: tuple[float, float] = (0, 0),
    is_drifting: bool = False,
    luck: float = 0.0,
) -> Interval:
    """The 95% empirical-likelihood interval of the mean.

    It allows for values out to `bounds` that the sample happened to miss, such as a rare, costly error. Cases of one
    group are worth fewer independent ones. With `is_drifting` the groups are stretches of time, and the interval is
    that of the next stretch, whose own mean may differ from the others'. `luck` adds that share of the variance.
    """
    mean, least, most = float(values.mean()), min(float(values.min()), bounds[0]), max(float(values.max()), bounds[1])
    count = len(values) if groups is None else effective_groups(groups)
    if count < (2 if groups is None else LEAST_GROUPS) or least == most:
        return Interval(mean, least, most)
    inflation = 1.0 if groups is None else _design_effect(values - mean, groups, is_drifting)
    allowance = float(stdtrit(count - 1, QUANTILE)) ** 2 / 2 * inflation / (len(values) - 1)
    points, shares = values, np.full(len(values), 1 / len(values))
    if len(values) > BINS:  # the means of narrow bins give the same ends, sooner
        bins = ((values - values.min()) * (BINS / (np.ptp(values) or 1.0))).astype(np.intp)
        counts = np.bincount(bins)
        points, shares = np.bincount(bins, values)[counts > 0] / counts[counts > 0], counts[counts > 0] / len(values)
    low, high = _lower_end(points, shares, least, allowance), -_lower_end(-points, shares, -most, allowance)
    below, above = (np.sqrt(arm**2 + luck * max(arm, (high - low) / 2) ** 2) for arm in (mean - low, high - mean))
    low, high = max(float(mean - below), least), min(float(mean + above), most)
    if is_drifting and groups is not None:  # a trend goes on from the last stretch, not from the mean
        shift = float(values[groups == groups.max()].mean() - mean) * (1 - 1 / inflation)
        low, high = max(low + min(shift, 0), least), min(high + max(shift, 0), most)
    return Interval(mean, min(low, mean), max(high, mean))


def _design_effect(residuals: Floats, groups: Ints, is_drifting: bool) -> float:
    """By how much the groups raise the variance of the mean. Each is left out in turn, which suits lopsided ones."""
    sizes = np.bincount(groups)
    sums, count = np.bincount(groups, residuals) / (1 - sizes / len(groups)), np.count_nonzero(sizes)
    effect = max(float(sums @ sums * (count - 1) / count / (residuals @ residuals or np.inf)), 1.0)
    return effect + (effect - 1) * count * is_drifting


def _lower_end(points: Floats, shares: Floats, least: float, allowance: float) -> float:
    """The least mean of a distribution above `least` whose likelihood, per case, is within `allowance` of the best.

    By duality it is the greatest, over shifts s ≥ 0, of exp(mean log(points − least + s) − allowance) − s + least.
    """
    heights = np.maximum(points - least, 0)
    if (span := float(heights.max())) == 0:
        return least
    low, high = -40.0, 20.0  # the logarithm of s / span. The function is concave in s, so its slope says which way.
    for _ in range(24):
        shift = span * np.exp(middle := (low + high) / 2)
        log_ratio = shares @ np.log1p(heights / shift) - allowance
        is_rising = log_ratio + np.log(shares @ (shift / (heights + shift))) > 0
        low, high = (middle, high) if is_rising else (low, middle)
    return float(least + shift * np.expm1(log_ratio))
