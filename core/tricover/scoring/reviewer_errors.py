"""The reviewers' error rate, measured as the setting `reviewer_error` defines it.

It is the share of the deferred cases in which the reviewer took an action that cost more than the cheapest one, for
that case and its outcome. Its interval is Clopper and Pearson's.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Ints
from tricover.scoring.batch import Batch
from tricover.scoring.real_losses import reviewer_regrets
from tricover.special_functions import betaincinv
from tricover.studies.hidden_outcomes import MAX_RELATIVE_OUTCOME_RATE
from tricover.studies.intervals import Interval

TAIL_PROBABILITY = 0.025  # on either side of a 95% interval
MIN_HIDDEN_SHARE = 0.05  # of the reviews; fewer hidden outcomes cannot move the rate by much


@dataclass(frozen=True, eq=False)
class ReviewerErrors:
    """Counts of the deferred cases that a reviewer has decided. The arrays are (actions,), by the reviewer's action."""

    review_counts: Ints
    outcome_counts: Ints  # of the reviews whose case has an outcome
    n_errors: int

    @property
    def n_cases(self) -> int:
        """How many reviews have an outcome to be judged by."""
        return int(self.outcome_counts.sum())

    @property
    def rate(self) -> Interval:
        """The error rate, with its 95% confidence interval."""
        n_right = self.n_cases - self.n_errors
        low = betaincinv(self.n_errors, n_right + 1, TAIL_PROBABILITY) if self.n_errors else 0.0
        high = betaincinv(self.n_errors + 1, n_right, 1 - TAIL_PROBABILITY) if n_right else 1.0
        return Interval(self.n_errors / self.n_cases, float(low), float(high))

    @property
    def hiding_actions(self) -> list[int]:
        """The reviewers' actions that seldom have an outcome, such as refusing a loan.

        If there is any, its errors go unseen, so the rate is not that of all reviews and cannot be `reviewer_error`.
        """
        outcome_rates = self.outcome_counts / self.review_counts.clip(1)
        is_hiding = (self.review_counts > 0) & (outcome_rates <= MAX_RELATIVE_OUTCOME_RATE * outcome_rates.max())
        if self.review_counts[is_hiding].sum() < MIN_HIDDEN_SHARE * self.review_counts.sum():
            return []
        return list(np.flatnonzero(is_hiding).tolist())


def reviewer_errors(batch: Batch) -> ReviewerErrors | None:
    """Return the errors in one scored file, or None if no deferred case has both a review and an outcome."""
    is_counted = batch.is_reviewed & batch.is_deferred
    if batch.seen is not None:
        is_counted[batch.seen] = False
    rows = batch.evaluated_rows[is_counted[batch.evaluated_rows]]
    if not len(rows):
        return None
    n_actions = batch.loss.defer
    return ReviewerErrors(
        review_counts=np.bincount(batch.reviewer_actions[is_counted], minlength=n_actions),
        outcome_counts=np.bincount(batch.reviewer_actions[rows], minlength=n_actions),
        n_errors=int(np.count_nonzero(reviewer_regrets(batch, rows))),
    )


def pooled_reviewer_errors(batches: Sequence[Batch], actions: tuple[str, ...]) -> ReviewerErrors | None:
    """Return the errors in all the scored files that have these actions. A file that was scored twice counts once."""
    errors_by_file: dict[str | int, ReviewerErrors] = {}
    for position, batch in enumerate(batches):
        errors = reviewer_errors(batch) if set(batch.policy.loss.actions) == set(actions) else None
        if errors is None:
            continue
        file_key = batch.source.checksum or position  # a typed case has no checksum
        if file_key not in errors_by_file or errors.n_cases > errors_by_file[file_key].n_cases:
            errors_by_file[file_key] = _in_order_of(errors, batch.policy.loss.actions, actions)
    if not errors_by_file:
        return None
    return ReviewerErrors(
        review_counts=np.sum([errors.review_counts for errors in errors_by_file.values()], axis=0),
        outcome_counts=np.sum([errors.outcome_counts for errors in errors_by_file.values()], axis=0),
        n_errors=sum(errors.n_errors for errors in errors_by_file.values()),
    )


def _in_order_of(errors: ReviewerErrors, old_actions: tuple[str, ...], actions: tuple[str, ...]) -> ReviewerErrors:
    """Two models may list the same actions in different orders, since classes are ordered by their sizes."""
    order = [old_actions.index(name) for name in actions[: len(errors.review_counts)]]
    return ReviewerErrors(errors.review_counts[order], errors.outcome_counts[order], errors.n_errors)
