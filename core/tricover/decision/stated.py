"""Builds the `DecisionRule` from the settings. What cannot be used is refused, by its cell or rule."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.decision.actions import ActionLoss
from tricover.decision.columns import CaseColumns, Columns
from tricover.decision.expected_columns import ExpectedColumn
from tricover.decision.loss import SquaredError
from tricover.decision.refusals import introduced_by
from tricover.decision.rule import DecisionRule, no_capacity_error
from tricover.decision.rule_lists import action_named, current_actions, forced_actions, override_columns
from tricover.decision.stated_losses import evaluate_losses, formula_columns, refuse_upside_down
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.settings.study import Settings
from tricover.table.levels import level_indices
from tricover.table.table import Table
from tricover.text import quoted, tr

PRIOR_TOLERANCE = 0.011  # three shares of 0.33 add up to 1 closely enough


def columns_read(table: Table, settings: Settings, expected_columns: Sequence[ExpectedColumn] = ()) -> tuple[str, ...]:
    """Check the formulas and overrides, and return the columns that they need in order to decide a new case.

    In place of a column that is known only afterwards, a formula needs those that give its expected value.
    """
    late_names = {column.name for column in expected_columns}
    names = [name for name in formula_columns(table, settings) if name not in late_names]
    for column in expected_columns:
        names += column.columns
    return tuple(dict.fromkeys(names + override_columns(table, settings)))


def decision_rule(settings: Settings, dataset: Dataset, expected: Mapping[str, Floats] | None = None) -> DecisionRule:
    """Return the rule that decides every row of the dataset's table. `expected` is as in `CaseColumns`."""
    if not dataset.schema.classes:
        return _regression_rule(settings)
    formula_columns(dataset.table, settings)  # refuses an ambiguous formula
    rule = rule_without_overrides(settings, dataset, expected=expected)
    loss = rule.action_loss
    rule = replace(rule, overrides=forced_actions(loss, CaseColumns(dataset.table, settings)))

    refuse_upside_down(loss)
    if settings.favourable_action is not None:
        with introduced_by(tr("The favourable action cannot be used.")):
            action_named(loss, settings.favourable_action)
    n_labelled = len(dataset.labelled)
    limits_every_action = len(rule.capacities) == len(loss.actions)
    if limits_every_action and rule.capacity_counts(n_labelled).sum() < n_labelled:
        raise no_capacity_error()
    return replace(rule, current=current_actions(settings, dataset, loss))


def rule_without_overrides(
    settings: Settings,
    dataset: Dataset,
    new: Columns | None = None,
    medians: Floats | None = None,
    expected: Mapping[str, Floats] | None = None,
) -> DecisionRule:
    """Return the losses, capacities and class shares alone, which put a price on decisions that are already made.

    No rule is read and no formula is checked for ambiguity, so a scored file can be shown whatever decided it.
    The cases are the table's rows, or else the `new` ones. `medians` is as in `evaluate_losses`.
    """
    classes = dataset.schema.classes
    if not classes:
        return _regression_rule(settings)
    loss, estimated = evaluate_losses(CaseColumns(dataset.table, settings, new, expected or {}), classes, medians)
    return DecisionRule(
        loss.with_reviewer_error(settings.reviewer_error),
        _capacities(settings, loss),
        by_threshold=settings.capacity_by == "threshold",
        defers_far=settings.defer_far and loss.can_defer,
        class_shares=_class_prior(settings, classes),
        is_estimated=estimated,
    )


def _regression_rule(settings: Settings) -> DecisionRule:
    for name in Settings.keys_where(lambda setting: setting.refused_in_regression):
        if getattr(settings, name) != Settings.default_of(name):
            raise InputError(
                tr("The setting “{name}” applies to classes, but the target is read as a number.", name=name)
            )
    return DecisionRule(SquaredError(unit=settings.unit))


def _capacities(settings: Settings, loss: ActionLoss) -> dict[int, float]:
    """Return the capacity of each limited action. Deferring is always among them, since a tie goes against it."""
    capacities = {}
    if loss.can_defer:
        capacities[loss.defer] = np.inf if settings.review_budget == 1 else settings.review_budget
    for name, capacity in settings.capacity.items():
        with introduced_by(tr("The capacity of “{action}” cannot be used.", action=name)):
            capacities[action_named(loss, name)] = capacity
    for capacity in capacities.values():
        if 1 < capacity < np.inf and capacity % 1:
            raise InputError(
                tr("A capacity must be a share below 1 or a whole number of cases, not {limit:g}.", limit=capacity)
            )
    return capacities


def _class_prior(settings: Settings, classes: tuple[str, ...]) -> Floats | None:
    """Return the class shares in use, of shape (n_classes,). One class may be left out, and takes the rest."""
    if not settings.class_shares:
        return None
    class_indices = level_indices(list(settings.class_shares), classes)
    prior = np.full(len(classes), np.nan)
    prior[class_indices] = list(settings.class_shares.values())
    is_left_out = np.isnan(prior)
    if is_left_out.sum() == 1:
        prior[is_left_out] = 1 - np.nansum(prior)

    names_unknown_class = min(class_indices) < 0
    if names_unknown_class or not (prior > 0).all() or abs(prior.sum() - 1) > PRIOR_TOLERANCE:
        raise InputError(
            tr(
                "The class shares among new cases must be given for {names}, and must add up to 1.",
                names=quoted(classes, 12),
            )
        )
    return np.asarray(prior / prior.sum())
