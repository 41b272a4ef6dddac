"""What was expected of those cases of a scored file that have outcomes.

Outcomes are often known only for some cases, such as the approved, so they are never compared with the study's figure
for all cases. An output is a class, whose observed value is 0 or 1, or else the numeric target.

| Method | Expected outcome of a case |
|---|---|
| `ctk-plus`, `knn-plus` | Its own probabilities, or its prediction with the width of its interval |
| Another classifier | The class rates and the loss of the study's held-out cases that got the same action |
| Another regressor | Its prediction, with the study's mean squared error |
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.learners.plus.learner import PlusLearner
from tricover.scoring.batch import Batch
from tricover.scoring.reference import ReferenceStats

MIN_PROBA = 1e-6  # so that no outcome is impossible, and every variance is positive


@dataclass(frozen=True, eq=False)
class Expectations:
    rows: Ints  # (cases,) of the scored file
    observed: Floats  # (cases, outputs)
    expected: Floats  # (cases, outputs)
    variances: Floats  # (cases, outputs) of the observed values, if the expected ones are right
    loss_per_case: float | None  # expected of these very cases
    loss_std: float  # of one case's loss about its own expected loss
    is_calibrated: bool  # within segments too. A vote among neighbours is not: it leans toward the overall mean.


def expectations_of(batch: Batch, reference: ReferenceStats, rows: Ints) -> Expectations | None:
    """Return what was expected of some of the `evaluated_rows`, or None if there are none or nothing tells."""
    if batch.truth is None or not len(rows):
        return None
    if batch.loss.task == "regress":
        return _expected_numbers(batch, reference, rows, batch.truth[rows])
    return _expected_classes(batch, reference, rows, batch.truth[rows])


def _expected_classes(batch: Batch, reference: ReferenceStats, rows: Ints, truth: Floats) -> Expectations | None:
    actions = batch.decisions.answers[rows]
    is_calibrated = batch.policy.method.learner is PlusLearner
    if is_calibrated and batch.decisions.probabilities is not None:
        proba = batch.decisions.probabilities[rows].astype(float)
        loss_per_case, loss_std = _loss_moments(batch, rows, proba)
    elif reference.class_rates is None or reference.action_losses is None or batch.policy.has_count_capacity:
        return None
    else:
        proba = reference.class_rates[actions]
        loss_per_case = float(reference.action_losses[actions].mean())
        _, loss_std = _loss_moments(batch, rows, proba)

    proba = proba.clip(MIN_PROBA, 1 - MIN_PROBA)
    return Expectations(
        rows=rows,
        observed=np.eye(proba.shape[1])[truth.astype(np.intp)],
        expected=proba,
        variances=proba * (1 - proba),
        loss_per_case=loss_per_case,
        loss_std=loss_std,
        is_calibrated=is_calibrated,
    )


def _loss_moments(batch: Batch, rows: Ints, proba: Floats) -> tuple[float, float]:
    """Return the mean and the standard deviation of these rows' losses, under their probabilities (cases, classes)."""
    cells = as_action_loss(batch.loss).for_cases(rows).cells
    cells = np.broadcast_to(cells, (len(rows), *cells.shape[1:]))
    losses_by_class = cells[np.arange(len(rows)), batch.decisions.answers[rows]]
    means = (proba * losses_by_class).sum(axis=1)
    variances = (proba * np.square(losses_by_class - means[:, None])).sum(axis=1)
    return float(means.mean()), float(np.sqrt(variances.mean()))


def _expected_numbers(batch: Batch, reference: ReferenceStats, rows: Ints, truth: Floats) -> Expectations:
    """The study's mean squared error is shared among the file's cases by the squared widths of their intervals."""
    intervals = batch.decisions.intervals
    relative_variances = np.ones(len(batch.values))
    if intervals is not None and np.any(intervals[:, 1] > intervals[:, 0]):
        squared_widths = np.square(intervals[:, 1] - intervals[:, 0])
        relative_variances = squared_widths / squared_widths.mean()
    variances = reference.loss_per_case * relative_variances[rows]

    knows_expected_loss = intervals is not None or batch.has_all_outcomes
    return Expectations(
        rows=rows,
        observed=truth[:, None],
        expected=batch.decisions.answers[rows, None].astype(float),
        variances=variances[:, None],
        loss_per_case=float(variances.mean()) if knows_expected_loss else None,
        loss_std=reference.loss_std * float(relative_variances[rows].mean()),
        is_calibrated=batch.policy.method.learner is PlusLearner,
    )
