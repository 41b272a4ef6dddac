"""Model monitoring: whether the decisions on a scored file can be trusted as the study's were.

| What is compared | How | Significance level |
|---|---|---|
| Each attribute | By its population stability index (`drift`) | 1% for all of them |
| Each action's rate | By an exact binomial test (`share_change`) | 0.5% for all of them |
| The outcomes | Observed against expected (`outcome_checks`) | 1% for the file, and 1% for all its segments |
| The loss of the model's decisions | By a one-sided z test, against what was expected of the same cases | 0.1% |
| That loss, if every case has an outcome | Likewise, against the study's | 0.1% |
| What reviewers added to that loss | By a one-sided paired z test | 0.1% |

So under 4% of sound files are flagged by chance. A change must be large as well as significant, because the model of
all rows differs a little from the folds' models, which the study measured.

The model is tested on its own decisions, so no reviewer's mistake counts against it.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.scoring.batch import Batch
from tricover.scoring.drift import Drift, attribute_drifts
from tricover.scoring.expectations import Expectations, expectations_of
from tricover.scoring.outcome_checks import OutcomeCheck, outcome_checks
from tricover.scoring.real_losses import model_losses, real_losses
from tricover.scoring.reference import ReferenceStats
from tricover.scoring.related_cases import effective_size
from tricover.scoring.reviewer_errors import ReviewerErrors, reviewer_errors
from tricover.scoring.rivals import RivalResult, judge_baseline, judge_current_rule
from tricover.scoring.share_change import MIN_CASES, share_change_p_value
from tricover.settings.study import Settings

Status = Literal["ok", "check", "broken"]

ACTIONS_ALPHA = 0.005  # the share of sound files in which chance may move some action's rate
LOSS_Z_THRESHOLD = 3.3  # standard errors: a one-sided p of 0.0005, or about 0.001 for skewed losses
MIN_RELATIVE_CHANGE = 0.15  # of the expected loss, and of an action's rate or its complement, whichever is smaller
MIN_RATE_CHANGE = 0.03  # an action's rate must also change by 3 percentage points


@dataclass(frozen=True, eq=False)
class Health:
    """What has changed since the study. Losses are per case, with the engine's sign: see `views.measures`."""

    drifts: list[Drift]
    action_rates: Floats  # (actions,) the share of the cases that got each action
    moved_actions: list[int]
    study_loss: float | None  # of the study's held-out cases
    expected_loss: float | None  # of all cases, by the model's own probabilities
    real_loss: float | None  # of the `evaluated_rows`, with what reviewers decided
    model_loss: float | None  # of those rows, by the model's decisions alone
    expected_real_loss: float | None  # what was expected of those very rows
    has_loss_risen: bool  # that of the model's decisions
    have_reviews_added_loss: bool  # beyond what the losses assume of them
    outcomes: list[OutcomeCheck]  # of the whole file, and then of the segments that have moved
    reviewer_errors: ReviewerErrors | None
    current_rule: RivalResult | None
    baseline: RivalResult | None  # judged only if today's rule is not

    @property
    def status(self) -> Status:
        if any(drift.fault for drift in self.drifts):
            return "broken"
        has_attribute_moved = any(drift.has_moved and drift.is_used for drift in self.drifts)
        have_outcomes_moved = any(check.has_moved for check in self.outcomes)
        is_loss_higher = self.has_loss_risen or self.have_reviews_added_loss
        if has_attribute_moved or self.moved_actions or have_outcomes_moved or is_loss_higher:
            return "check"
        return "ok"


def health_of(batch: Batch, settings: Settings | None = None, drifts: list[Drift] | None = None) -> Health:
    """Compare a scored file with the study whose model decided it.

    `settings` may give a newer version of today's rule. `drifts` are the batch's `attribute_drifts`, if on hand.
    """
    reference = batch.reference
    action_rates = batch.action_counts / max(len(batch.values), 1)

    moved_actions = []
    if reference is not None and not batch.policy.has_count_capacity:
        # The study counts a case with a hidden outcome under its past action, but the model may decide its like.
        overlap = batch.policy.model.overlap
        allowance = 0.0 if overlap is None else overlap.unrecognised_share
        moved_actions = _moved_actions(batch, reference, action_rates, allowance)

    expectations = None
    outcomes = []
    has_loss_risen = False
    if reference is not None:
        expectations = expectations_of(batch, reference, batch.evaluated_rows)
        tested_rows = rows_that_test_the_model(batch)
        tested_expectations = expectations_of(batch, reference, tested_rows)
        has_loss_risen = _has_loss_risen(batch, reference, tested_expectations, tested_rows)
        if tested_expectations is not None:
            outcomes = outcome_checks(batch, reference, tested_expectations)

    losses_with_reviews = real_losses(batch, batch.evaluated_rows)
    losses_of_model = model_losses(batch, batch.evaluated_rows)
    current_rule = judge_current_rule(batch, settings)
    return Health(
        drifts=attribute_drifts(batch) if drifts is None else drifts,
        action_rates=action_rates,
        moved_actions=moved_actions,
        study_loss=None if reference is None else reference.loss_per_case,
        expected_loss=_mean_expected_loss(batch),
        real_loss=_mean(losses_with_reviews),
        model_loss=_mean(losses_of_model),
        expected_real_loss=None if expectations is None else expectations.loss_per_case,
        has_loss_risen=has_loss_risen,
        have_reviews_added_loss=_have_reviews_added_loss(losses_with_reviews, losses_of_model),
        outcomes=outcomes,
        reviewer_errors=reviewer_errors(batch),
        current_rule=current_rule,
        baseline=judge_baseline(batch) if current_rule is None else None,
    )


def rows_that_test_the_model(batch: Batch) -> Ints:
    """Return the `evaluated_rows` whose outcomes can be held against the model's estimates.

    A reviewer knows more than the model. If only some cases have outcomes, such as the approved, the reviewed ones
    among them were picked with that knowledge, and would differ from the estimates of a sound model.
    """
    rows = batch.evaluated_rows
    if batch.has_all_outcomes:
        return rows
    return rows[~batch.is_reviewed[rows]]


def _mean(losses: Floats) -> float | None:
    return float(losses.mean()) if len(losses) else None


def _mean_expected_loss(batch: Batch) -> float | None:
    """Return None unless every case has probabilities."""
    if batch.expected_losses is None or not len(batch.values) or np.isnan(batch.expected_losses).any():
        return None
    return float(batch.expected_losses.mean())


def _moved_actions(batch: Batch, reference: ReferenceStats, action_rates: Floats, allowance: float) -> list[int]:
    """Return the actions whose rates (actions,) differ from the study's, beyond the `allowance`."""
    n_cases = len(batch.values)
    if n_cases < MIN_CASES:
        return []
    moved_actions = []
    for action, (study_rate, new_rate) in enumerate(zip(reference.action_rates, action_rates, strict=True)):
        min_change = max(MIN_RELATIVE_CHANGE * min(study_rate, 1 - study_rate), MIN_RATE_CHANGE)
        if abs(new_rate - study_rate) <= min_change + allowance:
            continue
        has_action = (batch.decisions.answers == action).astype(float)
        n_new = effective_size(batch, reference, np.arange(n_cases), has_action)
        p_value = share_change_p_value(np.array([study_rate]), np.array([new_rate]), reference.effective_cases, n_new)
        if p_value < ACTIONS_ALPHA / len(action_rates):
            moved_actions.append(action)
    return moved_actions


def _has_loss_risen(batch: Batch, reference: ReferenceStats, expectations: Expectations | None, rows: Ints) -> bool:
    """Return whether the model's decisions on these rows (cases,) lost more than was expected of the same cases."""
    losses = model_losses(batch, rows)
    if len(losses) < MIN_CASES:
        return False
    effective_cases = effective_size(batch, reference, rows, losses)
    # The study's figures, and the model itself, rest on a limited number of cases too.
    relative_error = np.sqrt(1 / reference.effective_cases + 1 / effective_cases)

    def exceeds(expected_loss: float, expected_std: float) -> bool:
        standard_error = max(expected_std, losses.std()) * relative_error
        min_change = max(LOSS_Z_THRESHOLD * standard_error, MIN_RELATIVE_CHANGE * abs(expected_loss))
        return bool(losses.mean() - expected_loss > min_change)

    if batch.has_all_outcomes and exceeds(reference.loss_per_case, reference.loss_std):
        return True
    if expectations is None or expectations.loss_per_case is None:
        return False
    return exceeds(expectations.loss_per_case, expectations.loss_std)


def _have_reviews_added_loss(losses_with_reviews: Floats, losses_of_model: Floats) -> bool:
    """Return whether the cases lost more with their reviews than the losses assume. Both arrays are (cases,)."""
    if len(losses_of_model) < MIN_CASES:
        return False
    added_losses = losses_with_reviews - losses_of_model
    standard_error = added_losses.std() / np.sqrt(len(added_losses))
    min_change = max(LOSS_Z_THRESHOLD * standard_error, MIN_RELATIVE_CHANGE * abs(losses_of_model.mean()))
    return bool(added_losses.mean() > min_change)
