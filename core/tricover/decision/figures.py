"""The figures that judge a set of answers."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.loss import Answers, Loss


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


def figures_of(answers: Answers, truth: Floats, loss: Loss) -> Tally | Fit:
    return tally_of(answers, truth, loss) if isinstance(loss, ActionLoss) else fit_of(answers, truth)


def tally_of(actions: Answers, truth: Floats, loss: ActionLoss) -> Tally:
    cells = actions.astype(np.intp) * len(loss.classes) + truth.astype(np.intp)
    confusion = np.bincount(cells, loss.sizes(truth), loss.matrix.size).round().astype(int).reshape(loss.matrix.shape)
    return Tally(
        confusion=confusion,
        cases=int(confusion.sum()),
        loss=float(loss.incurred(actions, truth).sum()),
        errors=int(confusion[loss.errors].sum()),
        high_cost_errors=int(confusion[loss.high_cost_errors].sum()),
        deferred=int(confusion[loss.defer :].sum()),
    )


def fit_of(predictions: Answers, truth: Floats) -> Fit:
    errors = predictions - truth
    square, spread = float(np.mean(errors**2)), float(np.var(truth))
    return Fit(float(np.mean(np.abs(errors))), square**0.5, 1 - square / spread if spread else 0.0)
