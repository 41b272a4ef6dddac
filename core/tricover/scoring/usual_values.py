"""Which of an attribute's numbers are low or high among the training rows, so that a reason can say so."""

import math
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats


class Quartiles(NamedTuple):
    """They are NaN if no training row has a value, and then no number is low or high."""

    lower: float
    median: float
    upper: float

    def is_low(self, number: float) -> bool:
        """Many rows may share one number, such as a debt of 0. If that is the median, it is not low."""
        return number <= self.lower and number < self.median

    def is_high(self, number: float) -> bool:
        return number >= self.upper and number > self.median


def quartiles_of(numbers: Floats) -> Quartiles:
    """Return the quartiles of `numbers` (rows,), of which some may be missing."""
    known_numbers = numbers[~np.isnan(numbers)]
    if not len(known_numbers):
        return Quartiles(math.nan, math.nan, math.nan)
    return Quartiles(*np.quantile(known_numbers, [0.25, 0.5, 0.75]).tolist())
