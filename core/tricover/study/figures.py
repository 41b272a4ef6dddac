"""The figures that judge a set of answers."""

from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

from tricover.arrays import Floats, Ints
from tricover.decision.loss import Loss


@dataclass(frozen=True, eq=False)
class Tally:
    confusion: Ints  # (actions, classes)
    cases: int
    loss: float
    errors: int
    high_cost_errors: int
    deferred: int

    @property
    def error_rate(self) -> float:
        """Wrong decisions among those not deferred."""
        return self.errors / max(self.cases - self.deferred, 1)

    @property
    def share_deferred(self) -> float:
        return self.deferred / max(self.cases, 1)


@dataclass(frozen=True)
class Fit:
    mae: float
    rmse: float
    r2: float


@dataclass(frozen=True)
class Interval:
    mean: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out 0."""
        return self.low > 0 or self.high < 0


def tally_of(actions: Ints | Floats, truth: Ints | Floats, loss: Loss) -> Tally:
    cells = actions.astype(np.intp) * len(loss.classes) + truth.astype(np.intp)
    confusion = np.bincount(cells, minlength=loss.matrix.size).reshape(loss.matrix.shape)
    return Tally(
        confusion=confusion,
        cases=len(truth),
        loss=float((confusion * loss.matrix).sum()),
        errors=int((confusion * loss.errors).sum()),
        high_cost_errors=int((confusion * loss.high_cost_errors).sum()),
        deferred=int(confusion[loss.defer :].sum()),
    )


def fit_of(predictions: Ints | Floats, truth: Floats) -> Fit:
    errors = predictions - truth
    square, spread = float(np.mean(errors**2)), float(np.var(truth))
    return Fit(float(np.mean(np.abs(errors))), square**0.5, 1 - square / spread if spread else 0.0)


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
