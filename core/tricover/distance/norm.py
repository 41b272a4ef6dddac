"""The Minkowski norms, by which the attributes' gaps add up to a distance.

    d = (Σ |gap|^p)^(1/p)

p = 2 is the Euclidean distance, and p = 1 the Manhattan distance. Throughout this package, a *gap* is the weighted
difference between two rows in one attribute, and a *term* is |gap|^p.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats


@dataclass(frozen=True)
class Norm:
    power: int  # p; the search's kernels know only 1 and 2
    corners: int  # of the polygon that draws a ball

    def terms(self, gaps: Floats) -> Floats:
        """Return |gap|^p for gaps of any shape."""
        if self.power == 2:
            return gaps * gaps
        return np.abs(gaps)

    def distances(self, totals: Floats) -> Floats:
        """Return the distances for sums of terms of any shape."""
        return totals ** (1 / self.power)

    def mean_term(self, sorted_values: Floats) -> float:
        """Return the mean of |a − b|^p over all n² pairs of the values, of shape (n,), in linear time.

        For p = 2 that is twice the variance, and for p = 1 it is Gini's mean difference.
        """
        if self.power == 2:
            return 2 * float(np.var(sorted_values))
        # The step between two neighbouring values is part of the gap of each pair that has a value on either side.
        n_values = len(sorted_values)
        n_below = np.arange(1, n_values)
        n_above = n_values - n_below
        return 2 * float(np.sum(np.diff(sorted_values) * n_below * n_above)) / n_values**2

    def outline(self) -> Floats:
        """Return the closed outline of the unit ball in a plane, of shape (corners + 1, 2)."""
        angles = np.linspace(0, 2 * np.pi, self.corners + 1)
        return np.column_stack([np.cos(angles), np.sin(angles)])


NORMS = {"euclidean": Norm(power=2, corners=96), "manhattan": Norm(power=1, corners=4)}
