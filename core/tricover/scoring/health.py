"""Model monitoring: whether the decisions on a scored file can be trusted as the study's were.

Three things are compared with the study:

    each attribute        by its population stability index (`drift`)
    each action's rate    by an exact binomial test (`share_change`), with the Bonferroni correction over the actions
    the real loss         by a two-sample z test, with the standard error  s × sqrt(1 / n_study + 1 / n_new)

The z test takes the larger of the two standard deviations as s, where the textbook pools them. Every n is an effective
sample size. A change must be large as well as significant, because the model of all rows differs a little from the
folds' models, which the study measured.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats
from tricover.scoring.batch import Batch
from tricover.scoring.drift import Drift, attribute_drifts
from tricover.scoring.reference import ReferenceStats
from tricover.scoring.share_change import MIN_CASES, share_change_p_value

Status = Literal["ok", "check", "broken"]

ACTIONS_ALPHA = 0.005  # the share of sound files in which chance may move some action's rate
LOSS_Z_THRESHOLD = 3.3  # standard errors: a two-sided p of about 0.001
MIN_RELATIVE_CHANGE = 0.15  # of the study's loss, and of an action's rate or its complement, whichever is smaller
MIN_RATE_CHANGE = 0.03  # an action's rate must also change by 3 percentage points


@dataclass(frozen=True, eq=False)
class Health:
    """What has changed since the study. Losses are per case, with the engine's sign: see `LossFunction.as_stated`."""

    drifts: list[Drift]
    action_rates: Floats  # (actions,) the share of the cases that got each action
    moved_actions: list[int]
    study_loss: float | None  # of the study's held-out cases
    expected_loss: float | None  # by the model's own probabilities
    real_loss: float | None  # of the rows that have the truth, and that training has not seen
    has_loss_moved: bool

    @property
    def status(self) -> Status:
        if any(drift.fault for drift in self.drifts):
            return "broken"
        if self.moved_actions or self.has_loss_moved or any(drift.has_moved for drift in self.drifts):
            return "check"
        return "ok"

    @property
    def max_psi(self) -> float:
        """The largest population stability index of any attribute."""
        return max(drift.psi for drift in self.drifts)


def health_of(batch: Batch) -> Health:
    """Compare a scored file with the study whose model decided it."""
    reference = batch.reference
    action_rates = batch.action_counts / len(batch.values)
    real_losses = _real_losses(batch)

    moved_actions = []
    # A capacity that is a count for each file moves the rates without any change in the cases.
    has_count_capacity = any(1 <= capacity < np.inf for capacity in batch.policy.average_rule.capacities.values())
    if reference is not None and not has_count_capacity:
        # The study counts a case with a hidden outcome under its past action, but the model may decide its like.
        overlap = batch.policy.model.overlap
        allowance = 0.0 if overlap is None else overlap.unrecognised_share
        moved_actions = _moved_actions(reference, action_rates, len(batch.values), allowance)

    return Health(
        drifts=attribute_drifts(batch.policy, batch.values),
        action_rates=action_rates,
        moved_actions=moved_actions,
        study_loss=None if reference is None else reference.loss_per_case,
        expected_loss=_mean_expected_loss(batch),
        real_loss=float(real_losses.mean()) if len(real_losses) else None,
        has_loss_moved=reference is not None and _has_loss_moved(reference, real_losses),
    )


def _real_losses(batch: Batch) -> Floats:
    """Return the loss of each of the batch's `evaluated_rows`."""
    if batch.truth is None:
        return np.empty(0)
    rows = batch.evaluated_rows
    return batch.loss.for_cases(rows).incurred(batch.decisions.answers[rows], batch.truth[rows])


def _mean_expected_loss(batch: Batch) -> float | None:
    """Return None unless every case has probabilities."""
    if batch.expected_losses is None or np.isnan(batch.expected_losses).any():
        return None
    return float(batch.expected_losses.mean())


def _moved_actions(reference: ReferenceStats, action_rates: Floats, n_cases: int, allowance: float) -> list[int]:
    """Return the actions whose rates (actions,) among `n_cases` differ from the study's, beyond the `allowance`."""
    if n_cases < MIN_CASES:
        return []
    effective_cases = reference.efficiency * n_cases
    moved_actions = []
    for action, (study_rate, new_rate) in enumerate(zip(reference.action_rates, action_rates, strict=True)):
        min_change = max(MIN_RELATIVE_CHANGE * min(study_rate, 1 - study_rate), MIN_RATE_CHANGE)
        if abs(new_rate - study_rate) <= min_change + allowance:
            continue
        p_value = share_change_p_value(
            np.array([study_rate]), np.array([new_rate]), reference.effective_cases, effective_cases
        )
        if p_value < ACTIONS_ALPHA / len(action_rates):
            moved_actions.append(action)
    return moved_actions


def _has_loss_moved(reference: ReferenceStats, losses: Floats) -> bool:
    """Return whether the mean of the real losses (cases,) differs from the study's."""
    if len(losses) < MIN_CASES:
        return False
    effective_cases = reference.efficiency * len(losses)
    std = max(reference.loss_std, losses.std())
    standard_error = std * np.sqrt(1 / reference.effective_cases + 1 / effective_cases)
    min_change = max(LOSS_Z_THRESHOLD * standard_error, MIN_RELATIVE_CHANGE * abs(reference.loss_per_case))
    return bool(abs(losses.mean() - reference.loss_per_case) > min_change)
