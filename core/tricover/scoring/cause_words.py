"""The first reason of a case that was not settled by its values alone, or that no single value speaks for."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats
from tricover.decision.columns import CaseColumns
from tricover.decision.comparisons.choosing import comparison_of
from tricover.decision.comparisons.dates import DateComparison
from tricover.decision.conditions import Condition
from tricover.decision.rule_lists import conditions_of, first_overrides
from tricover.decision.stated_losses import formula_columns_by_action
from tricover.features.labels import column_label
from tricover.scoring.cases import Cases
from tricover.scoring.causes import Cause
from tricover.scoring.decisions import Decisions
from tricover.scoring.policy import Policy
from tricover.scoring.sentences import SentenceCollector, Sentences, factorize, groups_of
from tricover.scoring.text_reasons import text_encoders
from tricover.scoring.value_words import SLOT, column_clauses, probability_words
from tricover.settings.study import Settings
from tricover.table.table import Column
from tricover.text import tr

PROBABILITY_STEPS = 2000  # half the 0.1% to which a probability is shown, so that those of one step read the same


def cause_sentences(decisions: Decisions, cases: Cases, policy: Policy) -> Sentences:
    """Return a sentence for each case (cases,) on what settled its answer."""
    collector = SentenceCollector(len(cases.values))
    if policy.loss.task == "regress":
        collector.add_one(np.arange(len(cases.values)), _prediction_sentence(policy))
        return collector.sentences

    reasons = decisions.reasons
    assert reasons is not None and reasons.causes is not None and reasons.displaced_actions is not None
    n_actions = len(policy.loss.actions)
    action_pairs = decisions.answers.astype(np.intp) * n_actions + reasons.displaced_actions
    for cause, cause_rows in groups_of(reasons.causes):
        for action_pair, positions in groups_of(action_pairs[cause_rows]):
            action, displaced_action = divmod(action_pair, n_actions)
            rows = cause_rows[positions]
            if cause == Cause.OVERRIDE:
                collector.add(rows, _override_sentences(cases.take(rows), action, policy))
            elif cause == Cause.STAKES:
                collector.add(rows, stakes_sentences(cases.take(rows), action, displaced_action, policy))
            elif cause == Cause.ESTIMATE:
                collector.add(rows, _estimate_sentences(decisions.take(rows), action, policy))
            elif cause == Cause.CAPACITY:
                collector.add_one(rows, _capacity_sentence(displaced_action, policy))
            elif cause == Cause.PAST_ACTION:
                collector.add_one(rows, _past_action_sentence(action, policy))
            else:
                collector.add_one(rows, _far_sentence())
    return collector.sentences


def _capacity_sentence(limited_action: int, policy: Policy) -> str:
    """The sentence holds for a rank and for a cut-off, so that a case reads the same alone as in a file."""
    if limited_action == policy.loss.defer:
        return tr("The capacity for review by a person is limited, and this case did not qualify for it.")
    title = policy.loss.action_titles[limited_action]
    return tr("The capacity for “{action}” is limited, and this case did not qualify for it.", action=title)


def _far_sentence() -> str:
    return tr("Its values lie far from those of all past cases, so a person should decide.")


def _past_action_sentence(action: int, policy: Policy) -> str:
    if action == policy.loss.defer:
        return tr("Past decisions hid the outcomes of cases like this one, so a person should decide.")
    return tr(
        "Cases like this one got “{action}” in the past, which hid their outcomes, so it keeps that action.",
        action=policy.loss.action_titles[action],
    )


# The estimate as a whole


def _prediction_sentence(policy: Policy) -> str:
    if policy.method.is_baseline:
        return _baseline_sentence()
    return tr("The prediction rests on all of its values together, and no single one is named.")


def _baseline_sentence() -> str:
    return tr("The method is a baseline, which does not look at the case's values.")


def _estimate_sentences(decisions: Decisions, action: int, policy: Policy) -> Sentences:
    """Say that the estimate calls for the `action` that all of these cases got."""
    loss = policy.loss
    title = loss.action_titles[action]
    collector = SentenceCollector(len(decisions.answers))
    all_rows = np.arange(len(decisions.answers))
    if policy.method.is_baseline:
        collector.add_one(all_rows, _baseline_sentence())
        return collector.sentences

    # A cover, or a method that only names a class, gives no probabilities.
    if action == loss.defer:
        collector.add_one(all_rows, tr("It lies in the boundary between the classes, so a person should decide."))
    else:
        collector.add_one(all_rows, tr("Its values together point to a class that calls for “{action}”.", action=title))
    if decisions.probabilities is None:
        return collector.sentences

    rows = np.flatnonzero(~np.isnan(decisions.probabilities[:, 0]))
    if len(loss.classes) == 2:
        collector.add(rows, _chance_sentences(decisions.probabilities[rows], title, policy))
    else:
        text = tr("On all of its values together, no action is expected to do better than “{action}”.", action=title)
        collector.add_one(rows, text)
    return collector.sentences


def _chance_sentences(proba: Floats, action_title: str, policy: Policy) -> Sentences:
    """Give the probability of the costly one of two classes. `proba` is (cases, 2)."""
    costly_class = policy.average_rule.action_loss.costly_class
    chances = proba[:, costly_class]
    steps = chances * PROBABILITY_STEPS
    codes, examples = factorize(np.floor(steps) + np.ceil(steps))  # an exact step, such as 0, is a group of its own
    texts = []
    for chance in chances[examples].tolist():
        texts.append(
            tr(
                "Its estimated chance of “{name}” is {chance}, at which no action is expected to do better than "
                "“{action}”.",
                name=policy.loss.class_titles[costly_class],
                chance=probability_words(chance),
                action=action_title,
            )
        )
    return Sentences(codes, texts)


# Overrides


def _override_sentences(cases: Cases, action: int, policy: Policy) -> Sentences:
    """Say which conditions each case meets, of the override that gave all these cases the `action`."""
    table = policy.dataset.table
    n_cases = len(cases.values)
    override_indices = first_overrides(CaseColumns(table, policy.settings, cases.columns))
    collector = SentenceCollector(n_cases)
    for index, rows in groups_of(np.broadcast_to(override_indices, n_cases)):
        conditions = conditions_of(policy.settings.overrides[index].when, table)
        if not conditions:
            title = policy.loss.action_titles[action]
            text = tr("An override rule gives “{action}” to every case that no earlier rule decides.", action=title)
            collector.add_one(rows, text)
            continue
        columns = [cases.columns[condition.column.name].take(rows) for condition in conditions]
        codes, examples = factorize(*(column.values for column in columns))
        clauses = []
        for condition, column in zip(conditions, columns, strict=True):
            clauses.append(_condition_clauses(condition, column.take(examples), policy))
        template = tr("An override rule decided it: {values}.", values=SLOT)
        collector.add(rows, Sentences(codes, _filled(template, clauses)))
    return collector.sentences


def _condition_clauses(condition: Condition, column: Column, policy: Policy) -> list[str]:
    """Return a clause such as “Age is 19, which is below 21” for each cell, all of which meet the condition."""
    if condition.column.name in text_encoders(policy.dataset.schema):
        return [condition_words(condition, policy.settings)] * len(column.values)  # a text may hold anything private
    label = column_label(policy.settings, condition.column.name)
    clauses = column_clauses(label, column, is_exact=True)
    if condition.sign == "=" or not condition.value:
        return clauses
    is_date = isinstance(comparison_of(condition, policy.settings), DateComparison)
    return _filled(_comparison_template(condition.sign, condition.value, is_date), [clauses])


def condition_words(condition: Condition, settings: Settings) -> str:
    """Return a condition as it is typed, but with its column's label, such as “Age < 21”."""
    label = column_label(settings, condition.column.name)
    return f"{label} {condition.sign} {condition.value or tr('(missing)')}"


def _comparison_template(sign: str, limit: str, is_date: bool) -> str:
    if sign == "!=":
        return tr("{value}, not {limit}", value=SLOT, limit=limit)
    if is_date:
        return {
            "<": tr("{value}, which is before {limit}", value=SLOT, limit=limit),
            "<=": tr("{value}, which is no later than {limit}", value=SLOT, limit=limit),
            ">": tr("{value}, which is after {limit}", value=SLOT, limit=limit),
            ">=": tr("{value}, which is no earlier than {limit}", value=SLOT, limit=limit),
        }[sign]
    return {
        "<": tr("{value}, which is below {limit}", value=SLOT, limit=limit),
        "<=": tr("{value}, which is at most {limit}", value=SLOT, limit=limit),
        ">": tr("{value}, which is above {limit}", value=SLOT, limit=limit),
        ">=": tr("{value}, which is at least {limit}", value=SLOT, limit=limit),
    }[sign]


# The amount at stake


def stakes_sentences(cases: Cases, action: int, displaced_action: int, policy: Policy) -> Sentences:
    """Give the values that the losses read, for cases that got `action` where usual losses give `displaced_action`."""
    names = _stakes_columns(policy, action, displaced_action)
    late_names = {column.name for column in policy.expected_columns}
    keys = [cases.columns[name].values for name in names if name not in late_names]
    codes, examples = factorize(*keys or [np.zeros(len(cases.values))])

    clauses = []
    for name in names:
        label = column_label(policy.settings, name)
        if name in late_names:
            clauses.append([tr("{name} is estimated from the case's other values", name=label)] * len(examples))
        else:
            clauses.append(column_clauses(label, cases.columns[name].take(examples), is_exact=False))
    template = tr(
        "The amount at stake decided it: {values}. At the usual stakes it would get “{action}”.",
        values=SLOT,
        action=policy.loss.action_titles[displaced_action],
    )
    return Sentences(codes, _filled(template, clauses))


def _stakes_columns(policy: Policy, action: int, displaced_action: int) -> list[str]:
    """Return the columns that the losses of these two actions read."""
    columns_by_action = formula_columns_by_action(policy.dataset.table, policy.settings, policy.loss.classes)
    names = columns_by_action[action] + columns_by_action[displaced_action]
    if not names:  # deferring includes a reviewer's errors, which the other actions' formulas price
        names = [name for columns in columns_by_action for name in columns]
    return list(dict.fromkeys(names))


def _filled(template: str, clauses_by_column: Sequence[list[str]]) -> list[str]:
    """Return the template once for each case, with a list of its clauses, one from each column, in the SLOT."""
    return [template.replace(SLOT, "; ".join(clauses)) for clauses in zip(*clauses_by_column, strict=True)]
