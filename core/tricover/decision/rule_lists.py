"""Lists of rules, in which the first rule that a case passes decides it: the overrides and today's rule."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.decision.columns import CaseColumns
from tricover.decision.comparisons.choosing import comparison_of
from tricover.decision.comparisons.comparison import Comparison
from tricover.decision.conditions import Condition, parse_condition, split_conditions, syntax_advice
from tricover.decision.loss import LossFunction
from tricover.decision.refusals import ExpressionError, introduced_by
from tricover.decision.rule import NO_RULE
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.settings.study import ActionRule, Settings
from tricover.table.convert import as_category
from tricover.table.table import Column, Table
from tricover.text import quoted, tr


def action_named(loss: LossFunction, name: str) -> int:
    """Return the index of the action that has this name or display name."""
    action = loss.action_indices([name])[0]
    if action >= 0:
        return action
    raise InputError(
        tr("“{name}” is not one of the actions, which are {names}.", name=name, names=quoted(loss.actions, 12))
    )


def _naming_rule(rule: ActionRule) -> AbstractContextManager[None]:
    return introduced_by(tr("The rule “{test}” cannot be used.", test=rule.when or rule.action), ExpressionError)


def _comparisons(when: str, cases: CaseColumns, is_override: bool) -> list[Comparison]:
    """Return a rule's comparisons. Checking it reads the training column, which takes far longer than one case does."""
    key = (when, is_override)
    if key not in cases.checked_rules:
        cases.checked_rules[key] = _checked_comparisons(when, cases, is_override)
    return cases.checked_rules[key]


def _checked_comparisons(when: str, cases: CaseColumns, is_override: bool) -> list[Comparison]:
    """Today's rule only describes the past, so unlike an override it may read a protected column."""
    condition_texts = split_conditions(when)
    if when.strip() and not condition_texts:
        raise InputError(syntax_advice())
    comparisons = []
    for text in condition_texts:
        condition = parse_condition(text, cases.table)
        cases.refuse_target(condition.column.name)
        if is_override:
            cases.refuse_protected(condition.column.name)
        comparisons.append(comparison_of(condition, cases.settings))
    return comparisons


def _matches(when: str, cases: CaseColumns, is_override: bool) -> Flags:
    matches = np.ones(cases.n_cases, bool)
    for comparison in _comparisons(when, cases, is_override):
        matches &= comparison.matches(cases.cells(comparison.column_name))
    return matches


def _ruled_actions(rules: Sequence[ActionRule], loss: LossFunction, cases: CaseColumns, is_override: bool) -> Ints:
    """Return the action of the first rule that each case passes, or NO_RULE, of shape (n_cases,)."""
    actions = np.full(cases.n_cases, NO_RULE, np.int16)
    for rule in rules:
        with _naming_rule(rule):
            is_decided_here = _matches(rule.when, cases, is_override) & (actions == NO_RULE)
            actions[is_decided_here] = action_named(loss, rule.action)
    return actions


def forced_actions(loss: LossFunction, cases: CaseColumns) -> Ints | None:
    """Return the action that the overrides give each case, or NO_RULE. Without overrides, return None."""
    if not cases.settings.overrides:
        return None
    return _ruled_actions(cases.settings.overrides, loss, cases, is_override=True)


def first_overrides(cases: CaseColumns) -> Ints:
    """Return the position in the settings of the first override that each case passes, or NO_RULE, as (n_cases,)."""
    positions = np.full(cases.n_cases, NO_RULE)
    for position, rule in enumerate(cases.settings.overrides):
        positions[_matches(rule.when, cases, is_override=True) & (positions == NO_RULE)] = position
    return positions


def conditions_of(when: str, table: Table) -> list[Condition]:
    """Return the conditions of a rule that has been checked."""
    return [parse_condition(text, table) for text in split_conditions(when)]


def override_comparisons(cases: CaseColumns) -> list[Comparison]:
    """Check the overrides, and return the comparisons of them all."""
    return [comparison for rule in cases.settings.overrides for comparison in comparisons_of_override(rule, cases)]


def comparisons_of_override(rule: ActionRule, cases: CaseColumns) -> list[Comparison]:
    """Check one override, and return the comparisons that a case must all pass."""
    with _naming_rule(rule):
        return _comparisons(rule.when, cases, is_override=True)


def current_rule_comparisons(cases: CaseColumns) -> list[Comparison]:
    """Check today's rule, and return all its comparisons."""
    comparisons = []
    for rule in cases.settings.current_rule:
        with _naming_rule(rule):
            comparisons += _comparisons(rule.when, cases, is_override=False)
    return comparisons


def override_columns(table: Table, settings: Settings) -> list[str]:
    """Return the names of the columns that the overrides read."""
    return [comparison.column_name for comparison in override_comparisons(CaseColumns(table, settings))]


def current_rule_columns(table: Table, settings: Settings) -> list[str]:
    """Return the names of the columns that today's rule reads."""
    return [comparison.column_name for comparison in current_rule_comparisons(CaseColumns(table, settings))]


def incomparable_cells(cases: CaseColumns) -> dict[str, Flags]:
    """Return, by column, the cases whose value an override cannot compare, such as a level outside the order."""
    flags_by_column: dict[str, Flags] = {}
    for comparison in override_comparisons(cases):
        name = comparison.column_name
        flags_by_column[name] = comparison.incomparable(cases.cells(name)) | flags_by_column.get(name, False)
    return flags_by_column


def current_actions(settings: Settings, dataset: Dataset, loss: LossFunction) -> Ints | None:
    """Return today's decision for each row of the table, or None if the settings do not give it."""
    if settings.current is not None and settings.current_rule:
        raise InputError(tr("Give today's decisions either as a column or as a rule, not both."))
    if settings.current is not None:
        actions = _recorded_actions(dataset.table, settings.current, loss)
    elif settings.current_rule:
        actions = current_rule_actions(loss, CaseColumns(dataset.table, settings))
    else:
        return None
    undecided_rows = dataset.labelled[actions[dataset.labelled] == NO_RULE]
    if len(undecided_rows):
        row_number = undecided_rows[0] + 1
        raise ExpressionError(
            tr(
                "Today's rule gives no action for row {row:,}. Add a rule that covers the remaining cases.",
                row=row_number,
            )
        )
    return actions


def _recorded_actions(table: Table, column_name: str, loss: LossFunction) -> Ints:
    column = as_category(table.column(column_name))
    with introduced_by(tr("Today's decisions in “{name}” cannot be used.", name=column.name)):
        action_by_level = [action_named(loss, level) for level in column.levels]
    return np.array([*action_by_level, NO_RULE])[column.values.astype(np.intp)]  # a blank has the code -1


def actions_in_column(column: Column, loss: LossFunction) -> Ints:
    """Return the action (rows,) that each cell names, or NO_RULE if it is blank or names none."""
    category = as_category(column)
    action_by_level = np.array(loss.action_indices(category.levels), np.intp)  # an unknown one has -1, or NO_RULE
    return np.append(action_by_level, NO_RULE)[category.values.astype(np.intp)]


def current_rule_actions(loss: LossFunction, cases: CaseColumns) -> Ints:
    """Return the action (cases,) that `current_rule` gives each case, or NO_RULE."""
    rules = cases.settings.current_rule
    actions = _ruled_actions(rules, loss, cases, is_override=False)
    named_actions = {action_named(loss, rule.action) for rule in rules}
    other_actions = set(range(loss.defer)) - named_actions
    if len(other_actions) == 1:  # “refuse if …” leaves no doubt about the other cases
        actions[actions == NO_RULE] = other_actions.pop()
    return actions


@dataclass(frozen=True)
class RuleCoverage:
    """What one rule of a list does to the training rows."""

    n_matched: int = 0
    n_decided: int = 0  # the matched rows that no earlier rule takes
    refusal: str = ""  # why the rule cannot be used


def rule_coverages(table: Table, settings: Settings, whens: Sequence[str], is_override: bool) -> list[RuleCoverage]:
    """Return the coverage of each rule of a list, given the rules' conditions."""
    cases = CaseColumns(table, settings)
    is_undecided = np.ones(table.rows, bool)
    coverages = []
    for when in whens:
        try:
            matches = _matches(when, cases, is_override)
        except InputError as error:
            coverages.append(RuleCoverage(refusal=str(error)))
            continue
        coverages.append(RuleCoverage(int(matches.sum()), int((matches & is_undecided).sum())))
        is_undecided &= ~matches
    return coverages


def rule_notices(table: Table, settings: Settings) -> Iterator[str]:
    """Yield a notice for each rule that decides no training row."""
    for rules, is_override in ((settings.current_rule, False), (settings.overrides, True)):
        coverages = rule_coverages(table, settings, [rule.when for rule in rules], is_override)
        for rule, coverage in zip(rules, coverages, strict=True):
            if coverage.n_decided or not rule.when.strip():
                continue
            if coverage.n_matched:
                yield tr(
                    "The rule “{test}” never applies, because earlier rules already decide every row that it matches.",
                    test=rule.when,
                )
            else:
                yield tr("The rule “{test}” matches no training row.", test=rule.when)
