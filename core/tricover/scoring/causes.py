"""What settled each case's action: its estimate, or something that outranks the estimate in `DecisionRule`."""

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.rule import NO_RULE, DecisionRule
from tricover.prediction import Prediction


class Cause(IntEnum):
    """Project files store these numbers."""

    ESTIMATE = 0  # the action has the least expected loss, as it would under an average case's losses
    OVERRIDE = 1
    PAST_ACTION = 2  # a past action hid the outcomes of like cases, so the case keeps it or is deferred
    FAR = 3  # the case lies far from all training rows, and is deferred
    CAPACITY = 4  # the action that the case would otherwise get has a capacity
    STAKES = 5  # at the same probabilities, an average case's losses would give another action


class Causes(NamedTuple):
    """Each array is (cases,)."""

    causes: Ints  # values of `Cause`
    displaced_actions: Ints  # what the case would get but for a capacity or its stakes; otherwise its own action
    is_against_estimate: Flags  # a claim gave it an action that its estimate alone would not


def estimate_causes(n_cases: int) -> Causes:
    """Return the causes of predicted numbers, which nothing outranks."""
    return Causes(np.zeros(n_cases, np.uint8), np.zeros(n_cases, np.uint8), np.zeros(n_cases, bool))


def find_causes(
    actions: Ints, prediction: Prediction, k: int | None, rule: DecisionRule, average_loss: ActionLoss
) -> Causes:
    """Return what settled the `actions` (cases,) that `rule` gave. Given its action, no case depends on the others."""
    causes = _claim_causes(actions, prediction, rule)
    is_claimed = causes != Cause.ESTIMATE
    displaced_actions = actions.astype(np.uint8)
    if prediction.answers is not None:  # a baseline has no estimate that a capacity or the stakes could overturn
        return Causes(causes, displaced_actions, is_claimed)

    def blame(cause: Cause, is_candidate: Flags, other_actions: Ints) -> None:
        is_settled_by_it = is_candidate & (other_actions != actions) & (causes == Cause.ESTIMATE)
        causes[is_settled_by_it] = cause
        displaced_actions[is_settled_by_it] = other_actions[is_settled_by_it]

    if rule.has_capacity:
        blame(Cause.CAPACITY, ~is_claimed, rule.without_capacities().decide(prediction, k))

    if _has_own_losses(rule, average_loss):
        # Under a capacity both losses meet the study's cut-offs. A case that owes its action to its rank within one
        # file, and would miss the cut-off, does not owe it to its stakes.
        is_candidate = ~is_claimed
        if rule.has_capacity:
            is_candidate &= rule.decide(prediction, k, alone=True) == actions
        blame(Cause.STAKES, is_candidate, replace(rule, loss=average_loss).decide(prediction, k, alone=True))

    is_against_estimate = is_claimed
    if is_claimed.any():
        estimate_rule = replace(rule.without_capacities(), overrides=None, kept_actions=None, defers_far=False)
        is_against_estimate = is_claimed & (estimate_rule.decide(prediction, k) != actions)
    return Causes(causes, displaced_actions, is_against_estimate)


def _claim_causes(actions: Ints, prediction: Prediction, rule: DecisionRule) -> Ints:
    """Return the strongest claim (cases,) that asks for each case's action, or `Cause.ESTIMATE`."""
    causes = np.full(len(actions), Cause.ESTIMATE, np.uint8)
    is_deferred = actions == rule.loss.defer
    # The weakest claim comes first, so that a stronger one overwrites it.
    if rule.defers_far and prediction.is_far is not None:
        causes[prediction.is_far & is_deferred] = Cause.FAR
    if rule.kept_actions is not None:
        is_deferred_instead = (rule.kept_actions != NO_RULE) & is_deferred
        causes[(rule.kept_actions == actions) | is_deferred_instead] = Cause.PAST_ACTION
    if rule.overrides is not None:
        causes[rule.overrides == actions] = Cause.OVERRIDE
    return causes


def _has_own_losses(rule: DecisionRule, average_loss: ActionLoss) -> bool:
    return not np.array_equal(rule.action_loss.cells, average_loss.cells)
