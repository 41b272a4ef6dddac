"""What the cases of a scored file really lost, once their outcomes are known.

The row of deferring is what a case costs if its reviewer takes the right action, which is the cheapest for that case
and class. A reviewed case therefore costs that cell, plus the regret of the action that the reviewer took.

| Case | Its loss |
|---|---|
| Decided by the model | That of the model's action |
| Reviewed, whether or not it was deferred | The cell of deferring without `reviewer_error`, plus the regret |
| Reviewed, where the losses have no deferring | That of the reviewer's action |
| Deferred, and not reviewed yet | The cell of deferring with `reviewer_error`, as in the study |
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.decision.loss import Answers
from tricover.scoring.batch import Batch


@dataclass(frozen=True)
class ReviewCounts:
    """How many of the cases with outcomes fall under each way of counting a review."""

    reviewed: int
    reviewed_but_not_deferred: int
    deferred_but_not_reviewed: int


def review_counts(batch: Batch) -> ReviewCounts:
    """Count the reviews among the batch's `evaluated_rows`."""
    is_reviewed = batch.is_reviewed[batch.evaluated_rows]
    is_deferred = batch.is_deferred[batch.evaluated_rows]
    return ReviewCounts(
        reviewed=int(is_reviewed.sum()),
        reviewed_but_not_deferred=int((is_reviewed & ~is_deferred).sum()),
        deferred_but_not_reviewed=int((is_deferred & ~is_reviewed).sum()),
    )


def losses_of_answers(batch: Batch, rows: Ints, answers: Answers) -> Floats:
    """Return the losses (rows,) of these rows, had they got the `answers` (cases,). The rows must have outcomes."""
    if batch.truth is None or not len(rows):
        return np.empty(0)
    return batch.loss.for_cases(rows).incurred(answers[rows], batch.truth[rows])


def model_losses(batch: Batch, rows: Ints) -> Floats:
    """Return the losses (rows,) of the model's own decisions, counted as the study and the expected loss count them."""
    return losses_of_answers(batch, rows, batch.decisions.answers)


def real_losses(batch: Batch, rows: Ints) -> Floats:
    """Return the losses (rows,) of what was really done, with the reviewers' actions and the cost of their reviews."""
    losses = losses_of_answers(batch, rows, batch.final_actions)
    is_reviewed = batch.is_reviewed[rows]
    if batch.loss.can_defer and is_reviewed.any():
        reviewed_rows = rows[is_reviewed]
        losses[is_reviewed] = _losses_if_right(batch, reviewed_rows) + reviewer_regrets(batch, reviewed_rows)
    return losses


def reviewer_regrets(batch: Batch, rows: Ints) -> Floats:
    """Return how much more the reviewer's action cost than the cheapest one (rows,), for reviewed rows."""
    deciding_actions = np.arange(batch.loss.defer)
    all_actions = np.broadcast_to(deciding_actions, (len(batch.values), len(deciding_actions)))
    losses_by_action = losses_of_answers(batch, rows, all_actions).reshape(len(rows), len(deciding_actions))
    reviewer_losses = losses_by_action[np.arange(len(rows)), batch.reviewer_actions[rows]]
    return np.asarray(reviewer_losses - losses_by_action.min(axis=1))


def _losses_if_right(batch: Batch, rows: Ints) -> Floats:
    """Return what these rows cost (rows,) if each is reviewed, and no reviewer errs."""
    assert batch.truth is not None
    loss = as_action_loss(batch.loss).for_cases(rows).with_reviewer_error(0)
    return loss.incurred(np.full(len(rows), loss.defer), batch.truth[rows])
