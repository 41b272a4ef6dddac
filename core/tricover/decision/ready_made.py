"""The constant baseline's actions, in the form in which `DecisionRule` shares out capacities.

Each case asks for the action that the baseline gave it. If that is used up, the case gets the next best for an average
case that has room. All cases ask alike, so the baseline stays blind to the attributes.
"""

from collections.abc import Mapping

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.expected_loss import BestActions


def ready_made_actions(
    answers: Ints, constant: int, prior: Floats, loss: ActionLoss, capacities: Mapping[int, float]
) -> BestActions:
    """Return what the cases ask for. `answers` is (cases,), and `prior` (classes,) need not add up to 1."""
    average_losses = (loss.matrix * prior).sum(axis=1)
    average_losses[constant] = -np.inf
    best_first = np.argsort(average_losses, kind="stable")
    unlimited_actions = [action for action in best_first.tolist() if capacities.get(action, np.inf) == np.inf]

    actions = answers
    if unlimited_actions:
        actions = np.where(np.isin(answers, unlimited_actions), answers, unlimited_actions[0])

    # Only the order of these savings matters. Those below 0 count only where every action is limited.
    limited_actions = np.array(list(capacities))
    scale = loss.widest_gap or 1.0
    ranks = np.argsort(best_first)[limited_actions]
    savings = np.where(answers[:, None] == limited_actions, scale, -scale * ranks / len(best_first))
    return BestActions(actions.astype(np.uint8)[:, None], savings.astype(np.float32)[:, None])
