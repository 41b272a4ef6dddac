"""Whether the decisions on a scored file can be trusted as the study's were."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats
from tricover.scoring.batch import Batch
from tricover.scoring.drift import LEAST_CASES, Drift, chance_of, drifts

Status = Literal["ok", "check", "broken"]

FALSE_ALARMS = 0.005  # of the actions' shares
STANDARD_ERRORS = 3.3  # of the loss
LEAST_CHANGE = 0.15  # relatively. The model of all rows differs a little from the folds' models.
LEAST_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Health:
    drifts: list[Drift]
    shares: Floats  # (actions,)
    moved_actions: list[int]
    expected_loss: float | None  # per case, by the model's own probabilities
    real_loss: float | None  # per case, of the rows with the truth that training has not seen
    has_loss_moved: bool

    @property
    def status(self) -> Status:
        if any(drift.fault for drift in self.drifts):
            return "broken"
        has_moved = self.moved_actions or self.has_loss_moved or any(drift.has_moved for drift in self.drifts)
        return "check" if has_moved else "ok"


def health_of(batch: Batch) -> Health:
    promise, answers, actions = batch.policy.reference, batch.decisions.answers, len(batch.loss.actions)
    shares = np.bincount(answers, minlength=actions) / len(answers) if actions else np.empty(0)
    expected, judged = batch.expected_losses, batch.judged
    losses = (
        np.empty(0)
        if batch.truth is None
        else batch.loss.for_cases(judged).incurred(answers[judged], batch.truth[judged])
    )
    moved, has_loss_moved = [], False
    if promise is not None:
        worth = promise.efficiency
        # A count for each file moves the shares without any change in the cases.
        has_counts = any(1 <= limit < np.inf for limit in batch.policy.average_rule.capacities.values())
        moved = [
            action
            for action, (before, after) in enumerate(zip(promise.action_rates, shares, strict=True))
            if len(answers) >= LEAST_CASES
            and not has_counts
            and abs(after - before) > max(LEAST_CHANGE * min(before, 1 - before), LEAST_SHARE)
            and chance_of(before[None], after[None], promise.effective_cases, worth * len(answers))
            < FALSE_ALARMS / actions
        ]
        if len(losses) >= LEAST_CASES:
            error = max(promise.loss_std, losses.std()) * np.sqrt(
                1 / promise.effective_cases + 1 / (worth * len(losses))
            )
            change = abs(losses.mean() - promise.loss_per_case)
            has_loss_moved = change > max(STANDARD_ERRORS * error, LEAST_CHANGE * abs(promise.loss_per_case))
    return Health(
        drifts=drifts(batch.policy, batch.values),
        shares=shares,
        moved_actions=moved,
        expected_loss=None if expected is None or np.isnan(expected).any() else float(expected.mean()),
        real_loss=float(losses.mean()) if len(losses) else None,
        has_loss_moved=bool(has_loss_moved),
    )
