"""The model's rivals on a scored file: what today's rule or the baseline would really have lost, and the saving."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Ints
from tricover.decision.columns import CaseColumns
from tricover.decision.rule import NO_RULE
from tricover.decision.rule_lists import current_rule_actions, current_rule_comparisons
from tricover.errors import InputError
from tricover.scoring.batch import Batch
from tricover.scoring.real_losses import losses_of_answers, real_losses
from tricover.scoring.related_cases import groups_in_file
from tricover.settings.study import Settings
from tricover.studies.intervals import MIN_EFFECTIVE_GROUPS, Interval, effective_group_count, mean_interval


@dataclass(frozen=True)
class RivalResult:
    """A rival rule, judged on the cases that have both an outcome and an action of that rule."""

    n_cases: int
    loss_per_case: float
    saving: Interval  # per case: that loss less the real one, which counts the reviewers' actions
    n_unjudged: int  # the cases without an outcome in which its action differs from the one that was taken


def judge_current_rule(batch: Batch, settings: Settings | None = None) -> RivalResult | None:
    """Return how today's rule did, or None if there is no such rule, or the file lacks its columns or the outcomes.

    The rule is that of `settings` if they give one that the file can serve, and else the one that the model had.
    """
    if not len(batch.evaluated_rows) or not batch.loss.actions:
        return None
    actions = None if settings is None else current_actions(batch, settings)
    if actions is None:
        actions = current_actions(batch, batch.policy.settings)
    if actions is None:
        return None
    return _judge_actions(batch, actions)


def judge_baseline(batch: Batch) -> RivalResult | None:
    """Return how giving every case the same action would have done, or None if the file cannot tell.

    Every case needs its outcome. Those that come back first, or only after an approval, are no fair sample.
    """
    if not len(batch.evaluated_rows) or not batch.has_all_outcomes:
        return None
    actions = baseline_actions(batch)
    if actions is None or batch.policy.method.is_baseline:
        return None
    return _judge_actions(batch, actions)


def baseline_actions(batch: Batch) -> Ints | None:
    """Return the baseline's action (cases,) for each case, or None in a regression or if a capacity forbids it."""
    if not batch.loss.actions:
        return None
    constant = int(batch.policy.constant)
    if batch.policy.average_rule.capacities.get(constant, np.inf) < np.inf:
        return None
    return np.full(batch.source.rows, constant)


def _judge_actions(batch: Batch, actions: Ints) -> RivalResult | None:
    """Judge a rival's action (cases,) for each case, which is NO_RULE where it has none."""
    rows = batch.evaluated_rows[actions[batch.evaluated_rows] != NO_RULE]
    if not len(rows):
        return None

    losses = losses_of_answers(batch, rows, actions)
    savings = losses - real_losses(batch, rows)
    bounds = batch.loss.for_cases(rows).saving_bounds(batch.final_actions[rows], actions[rows])
    is_unjudged = (actions != NO_RULE) & (actions != batch.final_actions)
    is_unjudged[rows] = False
    if batch.seen is not None:
        is_unjudged[batch.seen] = False
    return RivalResult(
        n_cases=len(rows),
        loss_per_case=float(losses.mean()),
        saving=mean_interval(savings, _groups(batch, rows), bounds),
        n_unjudged=int(np.count_nonzero(is_unjudged)),
    )


def current_actions(batch: Batch, settings: Settings) -> Ints | None:
    """Return the action (cases,) that today's rule gives each case, or NO_RULE. Return None if it cannot be told."""
    if settings.current is not None:
        return batch.actions_in(settings.current)
    if not settings.current_rule:
        return None
    table = batch.policy.dataset.table
    # The rule may have been written for other actions, or for columns that this file or its model's table lacks.
    with suppress(InputError):
        names = {comparison.column_name for comparison in current_rule_comparisons(CaseColumns(table, settings))}
        if names <= batch.names_in_file.keys():
            cases = CaseColumns(table, settings, batch.conformed_columns(names))
            return np.broadcast_to(current_rule_actions(batch.loss, cases), len(batch.values))
    return None


def _groups(batch: Batch, rows: Ints) -> Ints | None:
    """Return the rows' groups (rows,). With too few for an interval, the figure is of these very groups."""
    groups = groups_in_file(batch, rows)
    if groups is None or effective_group_count(groups) < MIN_EFFECTIVE_GROUPS:
        return None
    return groups
