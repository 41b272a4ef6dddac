"""The target as the model sees it, and a prediction's interval."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.learners.regression import regress, softmax
from tricover.learners.training_set import TrainingSet
from tricover.records import record

# A little under 90%: errors are measured on single folds' learners, and their mean errs less.
COVERAGE = 0.885
FENCE = 3.0  # a number this many ranges beyond all the others is taken to be wild


@record("plus-target", "classes present centre unit low high")
@dataclass(frozen=True, eq=False)
class Target:
    classes: int  # 0 for a number
    present: Ints  # the classes that have training rows; the model knows only these
    centre: float = 0.0
    unit: float = 1.0
    low: float = 0.0  # numbers beyond these two are wild
    high: float = 0.0

    def prepared(self, training: TrainingSet) -> TrainingSet:
        """The rows with their classes numbered without gaps, or their numbers standardised."""
        if self.classes:
            return replace(training, y=self.present.searchsorted(training.y), n_classes=len(self.present))
        return replace(training, y=(training.y.clip(self.low, self.high) - self.centre) / self.unit)

    def probabilities(self, totals: Floats) -> Floats:
        chances = np.zeros((totals.shape[1], self.classes))
        chances[:, self.present] = softmax(totals).T
        return chances


def fit_target(training: TrainingSet) -> Target:
    if training.n_classes:
        return Target(training.n_classes, np.unique(training.y).astype(np.int64))
    ordered = np.sort(training.y).astype(np.float64)
    trim = (len(ordered) >= 20) + len(ordered) // 2000
    low, high = ordered[trim], ordered[-1 - trim]
    tame = ordered[(ordered >= low - FENCE * (high - low)) & (ordered <= high + FENCE * (high - low))]
    if low < high:
        ordered = ordered.clip(tame[0], tame[-1])
    width = float(ordered[-1] - ordered[0]) or 1.0
    shares = (ordered - ordered[0]) / width
    centre, unit = float(ordered[0] + shares.mean() * width), float(shares.std() * width) or 1.0
    return Target(0, np.empty(0, np.int64), centre, unit, float(ordered[0]), float(ordered[-1]))


def priors_of(prepared: TrainingSet) -> Floats:
    """The classes' shares; empty for a number."""
    return np.bincount(prepared.y.astype(np.intp)) / len(prepared.y) if prepared.n_classes else np.empty(0)


def by_output(scores: Floats, classes: int) -> Floats:
    """(outputs, ...) from (learners, ...): two classes share a learner, which scores the second."""
    return np.concatenate([0 * scores, scores]) if classes == 2 else scores


@record("plus-interval", "base slope low high")
@dataclass(frozen=True, eq=False)
class PredictionInterval:
    """Errors are measured in a unit that grows with the disagreement among a case's neighbours."""

    base: float
    slope: float
    low: float
    high: float

    def around(self, predictions: Floats, disagreement: Floats) -> Floats:
        """(cases, 3): each prediction, and the ends of its interval."""
        units = self.base + self.slope * disagreement
        return np.column_stack([predictions, predictions + self.low * units, predictions + self.high * units])


def fit_interval(errors: Floats, disagreement: Floats) -> PredictionInterval:
    """From the errors (truth − prediction) of held-out rows."""
    sizes, count = np.abs(errors), len(errors)
    columns = np.column_stack([np.ones(count), disagreement])[None]
    base, slope = regress(columns, sizes, np.ones(count), np.ones(2, bool), np.ones(2), np.array([sizes.mean(), 0]))
    base = max(base, 0.1 * sizes.mean(), 1e-12)
    tails = [(1 - COVERAGE) / 2, (1 + COVERAGE) / 2]
    low, high = np.quantile(errors / (base + slope * disagreement), tails, method="weibull")
    return PredictionInterval(float(base), float(slope), min(float(low), 0.0), max(float(high), 0.0))
