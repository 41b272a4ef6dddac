"""What one method decided for the held-out cases, and what that lost."""

from dataclasses import dataclass

from tricover.arrays import Floats
from tricover.decision.loss import Answers
from tricover.decision.metrics import ClassificationMetrics, RegressionMetrics
from tricover.methods.method import Method


@dataclass(frozen=True, eq=False)
class Outcome:
    """One method's held-out results, of the first repeat unless said otherwise. Cases follow `Results.cases`."""

    method: Method
    ks: tuple[int | None, ...]  # the K of each fold, or None if K does not apply
    answers: Answers  # (cases,)
    losses: Floats  # (cases,)
    mean_losses: Floats  # (cases,) each case's mean over all repeats
    fold_losses: Floats  # (folds,) each fold's loss per case
    repeat_losses: Floats  # (repeats,) each repeat's total loss
    metrics: ClassificationMetrics | RegressionMetrics
    boundary_metrics: ClassificationMetrics | None  # of the boundary cases alone, for a method that goes by regions

    @property
    def loss(self) -> float:
        """The total loss of the first repeat."""
        return float(self.repeat_losses[0])

    @property
    def loss_per_case(self) -> float:
        """The mean loss over all cases and repeats."""
        return float(self.mean_losses.mean())

    @property
    def classification_metrics(self) -> ClassificationMetrics | None:
        """The confusion matrix and its counts, or None in a regression."""
        return self.metrics if isinstance(self.metrics, ClassificationMetrics) else None

    @property
    def regression_metrics(self) -> RegressionMetrics | None:
        """The MAE, RMSE and R², or None in a classification."""
        return self.metrics if isinstance(self.metrics, RegressionMetrics) else None
