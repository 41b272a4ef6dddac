"""What review is worth: the saving without it, and how often reviewers may err before it stops paying.

The loss of the deferred cases rises in a straight line with the reviewers' error rate. So for these same decisions,

    break-even rate = the stated rate + (loss without review − loss with it) / loss if every review went wrong
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Ints
from tricover.decision.loss import Answers
from tricover.studies.intervals import Interval
from tricover.studies.results import Results
from tricover.studies.study import held_out_rows


@dataclass(frozen=True)
class ReviewValue:
    """The figures of the recommended method. The last two are None if the capacities leave no way without review."""

    share: float  # of the cases that are deferred
    saving_without_review: Interval | None  # against the verdict's rival
    break_even_error: float | None  # 0 if review never pays, and 1 if it always does


def review_value(results: Results) -> ReviewValue | None:
    """Return the figures over all repeats, or None if the recommended method defers no case."""
    if not results.loss.can_defer:
        return None
    outcome = results.outcomes[results.recommended]
    rows, answers = _decisions_of_all_repeats(results)
    is_deferred = answers == results.loss.defer
    if not is_deferred.any():
        return None

    truth = results.study.dataset.truth[rows]
    loss = results.rule.action_loss.for_cases(rows)
    action_rates = np.bincount(answers, loss.sample_weights(truth), len(loss.actions)) / len(rows)
    share = float(results.with_hidden_cases(action_rates)[loss.defer])
    unreviewed = results.outcome_without_review
    if unreviewed is None:
        return ReviewValue(share, None, None)

    extra_losses = loss.with_reviewer_error(1).incurred(answers, truth)
    extra_losses -= loss.with_reviewer_error(0).incurred(answers, truth)
    gain = unreviewed.loss_per_case - outcome.loss_per_case
    if extra_losses.mean() > 0:
        break_even_error = float(np.clip(loss.reviewer_error + gain / extra_losses.mean(), 0, 1))
    else:  # no action would have been wrong
        break_even_error = 1.0 if gain > 0 else 0.0
    return ReviewValue(share, results.saving_of(unreviewed, results.reference_method), break_even_error)


def _decisions_of_all_repeats(results: Results) -> tuple[Ints, Answers]:
    """Return the held-out rows (cases,), and the recommended method's actions (cases,)."""
    outcome = results.outcomes[results.recommended]
    answers = [outcome.answers]  # those of the first repeat are on hand
    answers += [results.held_out(outcome.method, folds).answers for folds in results.repeats[1:]]
    return held_out_rows(results.study.folds), np.concatenate(answers)
