"""A classifier's held-out decisions, counted by action, by region, and by how they differ from today's.

Cases are weighted by `LossFunction.sample_weights`, so a count need not be whole.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.loss import Answers
from tricover.decision.metrics import ClassificationMetrics
from tricover.decision.rule import NO_RULE
from tricover.prediction import BOUNDARY
from tricover.studies.curves import metrics_at
from tricover.studies.outcomes import Outcome
from tricover.studies.results import CURRENT, Results


def mean_metrics(results: Results, method: str) -> ClassificationMetrics:
    """Return the confusion matrix and the counts of an average repeat."""
    if len(results.repeats) > 1:
        return metrics_at(results, method)
    metrics = results.outcomes[method].classification_metrics
    assert metrics is not None
    return metrics


def action_rates(results: Results, method: str) -> Floats:
    """Return the share of the cases that get each action (actions,), over all repeats."""
    is_stated_rule = method == CURRENT and bool(results.settings.current_rule)
    if is_stated_rule and results.study.dataset.is_selected_by_model and results.rule.class_shares is None:
        return _rates_of_stated_rule(results)
    metrics = mean_metrics(results, method)
    return results.with_hidden_cases(metrics.confusion.sum(axis=1) / metrics.confusion.sum())


def _rates_of_stated_rule(results: Results) -> Floats:
    """Count today's rule on all rows (actions,). That needs no outcome, and is not what TriCover did with them."""
    actions = results.rule.current
    assert actions is not None
    counts = np.bincount(actions[actions != NO_RULE], minlength=len(results.loss.actions))
    return np.asarray(counts / counts.sum())


def proba_of_truth(proba: Floats, truth: Floats) -> Floats:
    """Return the probability (cases,) that `proba` (cases, classes) gives to each case's class in `truth` (cases,)."""
    return proba[np.arange(len(proba)), truth.astype(np.intp)]


def costly_class_errors(loss: ActionLoss, actions: Answers, truth: Floats) -> Flags:
    """Return whether each case of the costly class was decided wrongly. `actions` and `truth` are (cases,)."""
    is_costly = truth == loss.costly_class
    return np.asarray(loss.is_error[actions[is_costly], loss.costly_class])


def totals_by_region(values: Floats, regions: Ints, n_classes: int) -> Floats:
    """Return the sum (1 + classes,) of `values` (cases,) in each of the `regions` (cases,), the boundary first."""
    region_indices = regions.astype(np.intp) - BOUNDARY
    return np.bincount(region_indices, values, minlength=1 + n_classes).astype(float)


def is_switched(outcome: Outcome, today: Outcome) -> Flags:
    """Return whether each case (cases,) gets another action than it does today."""
    return np.asarray(outcome.answers != today.answers)


@dataclass(frozen=True, eq=False)
class Switches:
    """Each pair of today's action and a different one that some case gets instead, the greatest saving first."""

    # Each of these is (switches,).
    old_actions: Ints
    new_actions: Ints
    counts: Floats
    savings: Floats  # summed over the switch's cases

    total_saving: float  # over all cases


def count_switches(outcome: Outcome, today: Outcome, case_weights: Floats, n_actions: int) -> Switches:
    """Cross-tabulate today's actions against a method's. `case_weights` is (cases,)."""
    # A pair of actions is coded as one number, so that `bincount` can sum by pair.
    pair_of_case = today.answers.astype(np.intp) * n_actions + outcome.answers
    counts = np.bincount(pair_of_case, case_weights).astype(float)
    savings = np.bincount(pair_of_case, today.losses - outcome.losses).astype(float)

    pairs = np.unique(pair_of_case[is_switched(outcome, today)])
    pairs = pairs[np.argsort(-savings[pairs], kind="stable")]
    old_actions, new_actions = np.divmod(pairs, n_actions)
    return Switches(old_actions, new_actions, counts[pairs], savings[pairs], total_saving=float(savings.sum()))
