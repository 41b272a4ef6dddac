"""The metrics that judge a set of answers against the truth.

Actions are judged by a confusion matrix of actions × classes. Each case counts with its sample weight, and the cells
are then rounded, so the counts are those at the class shares in use. Numbers are judged by MAE, RMSE and R².
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.loss import Answers, LossFunction


@dataclass(frozen=True, eq=False)
class ClassificationMetrics:
    """The confusion matrix of some decisions, with the counts that follow from it and their total loss."""

    confusion: Ints  # (actions, classes)
    cases: int
    loss: float
    errors: int
    high_cost_errors: int
    deferred: int

    @property
    def error_rate(self) -> float:
        """The share of wrong decisions among those that were not deferred."""
        return self.errors / max(self.cases - self.deferred, 1)

    @property
    def share_deferred(self) -> float:
        """The share of all cases that were deferred to a person."""
        return self.deferred / max(self.cases, 1)


@dataclass(frozen=True)
class RegressionMetrics:
    """The errors of some numeric predictions."""

    mae: float  # mean absolute error
    rmse: float  # root mean squared error
    r2: float  # see `r_squared`


def evaluate_answers(answers: Answers, truth: Floats, loss: LossFunction) -> ClassificationMetrics | RegressionMetrics:
    """Return the metrics that suit the loss. `answers` and `truth` are (cases,)."""
    if isinstance(loss, ActionLoss):
        return evaluate_actions(answers, truth, loss)
    return _evaluate_numbers(answers, truth)


def evaluate_actions(actions: Answers, truth: Floats, loss: ActionLoss) -> ClassificationMetrics:
    """Return the metrics of the actions (cases,), given the true classes (cases,)."""
    cell_numbers = actions.astype(np.intp) * len(loss.classes) + truth.astype(np.intp)
    weighted_counts = np.bincount(cell_numbers, weights=loss.sample_weights(truth), minlength=loss.matrix.size)
    confusion = weighted_counts.round().astype(int).reshape(loss.matrix.shape)
    return ClassificationMetrics(
        confusion=confusion,
        cases=int(confusion.sum()),
        loss=float(loss.incurred(actions, truth).sum()),
        errors=int(confusion[loss.is_error].sum()),
        high_cost_errors=int(confusion[loss.is_high_cost_error].sum()),
        deferred=int(confusion[loss.defer :].sum()),
    )


def _evaluate_numbers(predictions: Answers, truth: Floats) -> RegressionMetrics:
    """Return the metrics of the predictions (cases,), given the true values (cases,)."""
    residuals = predictions - truth
    mean_squared_error = float(np.mean(residuals**2))
    return RegressionMetrics(
        mae=float(np.mean(np.abs(residuals))),
        rmse=mean_squared_error**0.5,
        r2=r_squared(mean_squared_error, truth),
    )


def r_squared(mean_squared_error: float, truth: Floats) -> float:
    """Return the coefficient of determination, 1 − MSE / variance of `truth` (cases,).

    For a constant truth it is 1 if the predictions are exact and otherwise 0, as in scikit-learn's `r2_score`.
    """
    variance = float(np.var(truth))
    is_constant = variance == 0 or np.ptp(truth) == 0  # rounding can give equal values a variance above 0
    if is_constant:
        return 1.0 if mean_squared_error == 0 else 0.0
    return float(1 - mean_squared_error / variance)
