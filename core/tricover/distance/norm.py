"""How the attributes' gaps add up to a distance."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats


@dataclass(frozen=True)
class Norm:
    """d = (Σ |gap|^power)^(1/power). The search's kernels know the powers 1 and 2."""

    power: int
    corners: int  # of the polygon that draws a ball

    def terms(self, gaps: Floats) -> Floats:
        """What each weighted gap adds to the total."""
        return np.abs(gaps) ** self.power

    def distances(self, totals: Floats) -> Floats:
        """From sums of terms."""
        return totals ** (1 / self.power)

    def mean_term(self, ordered: Floats) -> float:
        """The mean term over all pairs of these sorted values."""
        if self.power == 2:
            return 2 * float(np.var(ordered))
        count = len(ordered)
        below = np.arange(1, count)  # so many values lie below each step, and the others above it
        return 2 * float(np.sum(np.diff(ordered) * below * (count - below))) / count**2

    def outline(self) -> Floats:
        """(corners + 1, 2): the closed outline of the ball of radius 1 in a plane."""
        angles = np.linspace(0, 2 * np.pi, self.corners + 1)
        return np.column_stack([np.cos(angles), np.sin(angles)])


NORMS = {"euclidean": Norm(power=2, corners=96), "manhattan": Norm(power=1, corners=4)}
