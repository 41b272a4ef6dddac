"""How the two rivals stand to the capacities: whether today's rule breaks one, and what the constant leaves unused."""

from typing import NamedTuple

import numpy as np

from tricover.decision.transport import ROUNDING
from tricover.studies.adverse_impact import decided_rows
from tricover.studies.results import CURRENT, Results


class Breach(NamedTuple):
    """An action that today's rule gives more often than its capacity allows."""

    action: int
    used: float  # a share of the cases or a count, as the capacity is
    capacity: float


class Lottery(NamedTuple):
    """Giving the limited actions that beat the constant to cases drawn at random, as far as the capacities allow."""

    actions: list[int]
    saving: float  # per case, against the constant


def current_breaches(results: Results) -> list[Breach]:
    """Return the capacities that today's rule breaks. As for any method, the study's cases count as one file."""
    if CURRENT not in results.outcomes or not results.rule.has_capacity:
        return []
    _, actions, weights = decided_rows(results, CURRENT)
    counts = np.bincount(actions, weights, len(results.loss.actions))
    breaches = []
    for action, capacity in results.rule.capacities.items():
        count = float(counts[action])
        if capacity >= 1 and count > capacity + ROUNDING:
            breaches.append(Breach(action, count, capacity))
        elif capacity < 1 and count > np.ceil(capacity * counts.sum() - ROUNDING) + ROUNDING:
            breaches.append(Breach(action, count / float(counts.sum()), capacity))
    return breaches


def best_lottery(results: Results) -> Lottery | None:
    """Return the lottery that saves most, or None if no limited action beats the constant."""
    if not results.rule.has_capacity or not results.is_baseline_allowed:
        return None
    n_cases = len(results.cases)

    def mean_loss(action: int) -> float:
        return float(results.loss.incurred(np.full(n_cases, action), results.truth).mean())

    constant_loss = mean_loss(int(results.rule.constant))
    shares = dict(zip(results.rule.limited_actions, results.rule.capacity_counts(n_cases) / n_cases, strict=True))
    actions = []
    saving = 0.0
    remaining_share = 1.0
    for action in results.loss.constant_answers(results.truth).tolist():
        if action == results.rule.constant:  # every better action is limited
            break
        share = min(float(shares[action]), remaining_share)
        if share > 0 and mean_loss(action) < constant_loss:
            actions.append(action)
            saving += share * (constant_loss - mean_loss(action))
            remaining_share -= share
    if not actions:
        return None
    return Lottery(actions, results.observed_share * saving)
