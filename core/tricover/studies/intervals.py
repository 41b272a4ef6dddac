"""How far a measured saving can be trusted."""

from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

from tricover.arrays import Floats, Ints


@dataclass(frozen=True)
class Interval:
    mean: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out 0."""
        return self.low > 0 or self.high < 0


def paired_interval(differences: Floats, groups: Ints | None = None) -> Interval:
    """Student's 95% interval for the mean. Cases of one group are not independent, so a group counts once."""
    mean = float(differences.mean())
    residuals = differences - mean
    if groups is not None:
        residuals = np.bincount(groups, residuals).astype(float)[np.bincount(groups) > 0]
    count = len(residuals)
    if count < 2:
        return Interval(mean, min(mean, 0.0), max(mean, 0.0))
    error = float(np.sqrt((residuals**2).sum() * count / (count - 1))) / len(differences)
    half = float(stdtrit(count - 1, 0.975)) * error
    return Interval(mean, mean - half, mean + half)
