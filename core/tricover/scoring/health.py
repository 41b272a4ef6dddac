"""Model monitoring: whether the decisions on a scored file can be trusted as the study's were.

| What is compared | How | Significance level |
|---|---|---|
| Each attribute | By its population stability index (`drift`) | 1% for all of them |
| Each action's rate | By an exact binomial test (`share_change`) | 0.5% for all of them |
| The outcomes | Observed against expected (`outcome_checks`) | 1% for the file, and 1% for all its segments |
| The real loss | By a one-sided z test, against what was expected of the same cases | 0.1% |
| The real loss, if every case has an outcome | Likewise, against the study's | 0.1% |

So under 4% of sound files are flagged by chance. A change must be large as well as significant, because the model of
all rows differs a little from the folds' models, which the study measured.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats
from tricover.scoring.batch import Batch
from tricover.scoring.drift import Drift, attribute_drifts
from tricover.scoring.expectations import Expectations, expectations_of
from tricover.scoring.outcome_checks import OutcomeCheck, outcome_checks
from tricover.scoring.reference import ReferenceStats
from tricover.scoring.related_cases import effective_size
from tricover.scoring.share_change import MIN_CASES, share_change_p_value

Status = Literal["ok", "check", "broken"]

ACTIONS_ALPHA = 0.005  # the share of sound files in which chance may move some action's rate
LOSS_Z_THRESHOLD = 3.3  # standard errors: a one-sided p of 0.0005, or about 0.001 for skewed losses
MIN_RELATIVE_CHANGE = 0.15  # of the expected loss, and of an action's rate or its complement, whichever is smaller
MIN_RATE_CHANGE = 0.03  # an action's rate must also change by 3 percentage points


@dataclass(frozen=True, eq=False)
class Health:
    """What has changed since the study. Losses are per case, with the engine's sign: see `LossFunction.as_stated`."""

    drifts: list[Drift]
    action_rates: Floats  # (actions,) the share of the cases that got each action
    moved_actions: list[int]
    study_loss: float | None  # of the study's held-out cases
    expected_loss: float | None  # of all cases, by the model's own probabilities
    real_loss: float | None  # of the rows that have the truth, and that training has not seen
    expected_real_loss: float | None  # what was expected of those very rows
    has_loss_risen: bool
    outcomes: list[OutcomeCheck]  # of the whole file, and then of the segments that have moved

    @property
    def status(self) -> Status:
        if any(drift.fault for drift in self.drifts):
            return "broken"
        has_attribute_moved = any(drift.has_moved and drift.is_used for drift in self.drifts)
        have_outcomes_moved = any(check.has_moved for check in self.outcomes)
        if has_attribute_moved or self.moved_actions or have_outcomes_moved or self.has_loss_risen:
            return "check"
        return "ok"

    @property
    def max_psi(self) -> float:
        """The largest population stability index of any attribute."""
        return max((drift.psi for drift in self.drifts), default=0.0)


def health_of(batch: Batch) -> Health:
    """Compare a scored file with the study whose model decided it."""
    reference = batch.reference
    action_rates = batch.action_counts / max(len(batch.values), 1)
    real_losses = _real_losses(batch)

    moved_actions = []
    if reference is not None and not batch.policy.has_count_capacity:
        # The study counts a case with a hidden outcome under its past action, but the model may decide its like.
        overlap = batch.policy.model.overlap
        allowance = 0.0 if overlap is None else overlap.unrecognised_share
        moved_actions = _moved_actions(batch, reference, action_rates, allowance)

    expectations = None if reference is None else expectations_of(batch, reference)
    outcomes = []
    if reference is not None and expectations is not None:
        outcomes = outcome_checks(batch, reference, expectations)

    return Health(
        drifts=attribute_drifts(batch),
        action_rates=action_rates,
        moved_actions=moved_actions,
        study_loss=None if reference is None else reference.loss_per_case,
        expected_loss=_mean_expected_loss(batch),
        real_loss=float(real_losses.mean()) if len(real_losses) else None,
        expected_real_loss=None if expectations is None else expectations.loss_per_case,
        has_loss_risen=reference is not None and _has_loss_risen(batch, reference, expectations, real_losses),
        outcomes=outcomes,
    )


def _real_losses(batch: Batch) -> Floats:
    """Return the loss of each of the batch's `evaluated_rows`."""
    if batch.truth is None:
        return np.empty(0)
    rows = batch.evaluated_rows
    return batch.loss.for_cases(rows).incurred(batch.decisions.answers[rows], batch.truth[rows])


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


def _has_loss_risen(batch: Batch, reference: ReferenceStats, expectations: Expectations | None, losses: Floats) -> bool:
    """Return whether the mean of the real losses (cases,) exceeds what was expected of the same cases."""
    if len(losses) < MIN_CASES:
        return False
    effective_cases = effective_size(batch, reference, batch.evaluated_rows, losses)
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
