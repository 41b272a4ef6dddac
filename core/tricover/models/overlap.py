"""The overlap (positivity) condition: a model may decide only those cases whose like have known outcomes.

A propensity model gives the probability that a case would have had a past action that hid its outcome. Where that is
high, the estimate of the outcome is an extrapolation, so `DecisionRule` gives the case the past action.

Overlap is judged on what a case is like, over all periods. So the propensity model reads neither the time nor any of
the `period_markers`. Nor do TriCover's own refusals take away the overlap that the earlier rows gave.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import LossFunction
from tricover.decision.rule import NO_RULE
from tricover.decision.rule_lists import action_named
from tricover.decision.stated import rule_without_overrides
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.features.directions import monotone_sign
from tricover.features.kinds.date import DateEncoder
from tricover.learners.plus.base_model import OneVsRestEnsemble
from tricover.models.event_model import EVENT, NO_EVENT, event_proba, fit_event_model
from tricover.models.period_markers import period_attributes, period_markers
from tricover.progress import part
from tricover.records import record
from tricover.settings.study import Settings
from tricover.table.convert import as_category
from tricover.table.hashing import random_row_keys
from tricover.table.levels import level_indices
from tricover.table.table import Column

# A case keeps the past action if it more likely than not would have had it. The textbook trims at 0.9, which in
# simulations gained nothing over this, and lost much where those who decided knew more than the attributes.
MIN_CUT_OFF = 0.5
# Where most outcomes are hidden, as after random audits, the odds must also be this many times an average case's.
MIN_ODDS_RATIO = 2.0
NO_CUT_OFF = 1.0  # if only TriCover hid outcomes, the earlier rows have them for every kind of case
MIN_ROWS = 3  # of an action, for a propensity model with inner folds


@record("propensity", "action ensemble recorded_as moves_outcome")
@dataclass(frozen=True, eq=False)
class Propensity:
    """The model of one past action that hides outcomes."""

    action: str
    ensemble: OneVsRestEnsemble
    recorded_as: tuple[str, ...]  # as in `HiddenAction`
    moves_outcome: bool  # its cases have outcomes, but not those that the usual action would have led to


@record("overlap", "propensities max_propensity column unlabelled_rows unrecognised_share")
@dataclass(frozen=True, eq=False)
class Overlap:
    """Tells which cases keep a past action."""

    propensities: tuple[Propensity, ...]
    max_propensity: float  # from this probability of a hidden outcome up, a case keeps the likeliest of the actions
    column: str | None  # of today's decisions, which new cases may have
    unlabelled_rows: Ints  # that it learned from, beside the model's training rows
    # Of the rows that TriCover did not decide, those whose outcome is hidden though their attributes do not show it.
    unrecognised_share: float

    @property
    def keeps_actions(self) -> bool:
        """Whether any case keeps a past action. If none does, the propensities only weight the study's cases."""
        return self.max_propensity < NO_CUT_OFF

    @property
    def attribute_indices(self) -> set[int]:
        """The attributes that decide whether a case keeps a past action."""
        if not self.keeps_actions:
            return set()
        return {index for propensity in self.propensities for index in propensity.ensemble.bins.columns.tolist()}

    def hiding_proba(self, X: Floats) -> Floats:
        """Return the probability (propensities, cases) that each action hid a case of `X` (cases, attributes)."""
        return np.array([event_proba(propensity.ensemble, X) for propensity in self.propensities])

    def kept_actions(self, X: Floats, columns: Mapping[str, Column]) -> Ints:
        """Return the action (cases,) that each case of `X` (cases, attributes) keeps, or NO_RULE.

        An action is given by its position in `propensities`. The cases' `columns` may hold today's decisions.
        """
        if not self.keeps_actions:
            return np.full(len(X), NO_RULE, np.int32)
        proba = self.hiding_proba(X)
        kept_actions = np.where(proba.sum(axis=0) >= self.max_propensity, proba.argmax(axis=0), NO_RULE)
        recorded_actions = self.recorded_actions(columns)
        if recorded_actions is not None:
            # Whoever decided may have known more than the attributes, so the case's own past action comes first.
            kept_actions = np.where(recorded_actions == NO_RULE, kept_actions, recorded_actions)
        return kept_actions.astype(np.int32)

    def recorded_actions(self, columns: Mapping[str, Column]) -> Ints | None:
        """Return the same (cases,) by the column of today's decisions alone, or None if the cases lack it."""
        if self.column is None or self.column not in columns:
            return None
        column = columns[self.column]
        actions = np.full(len(column.values), NO_RULE)
        for position, propensity in enumerate(self.propensities):
            actions[_has_level(column, propensity.recorded_as)] = position
        return actions

    def as_actions_of(self, loss: LossFunction, kept_actions: Ints) -> Ints:
        """Turn the result of `kept_actions` (cases,) into positions in `loss.actions`."""
        actions = [action_named(loss, propensity.action) for propensity in self.propensities]
        return np.array([*actions, NO_RULE], np.int16)[kept_actions]  # NO_RULE is −1, and so picks the last


def _has_level(column: Column, levels: tuple[str, ...]) -> Flags:
    category = as_category(column)
    is_listed = np.array(level_indices(category.levels, levels), int) >= 0
    return np.asarray(np.append(is_listed, False)[category.values.astype(np.intp)])  # a blank has the code −1


def fit_overlap(dataset: Dataset, training_rows: Ints, settings: Settings) -> Overlap | None:
    """Fit the propensity models on the training rows and the unlabelled rows that go with them.

    Return None if no outcome among those is hidden.
    """
    if dataset.hidden is None:
        return None
    unlabelled_rows = accompanying_rows(dataset, training_rows)
    rows = np.concatenate([training_rows, unlabelled_rows])
    left_out_attributes = _time_attributes(dataset, rows)
    is_earlier = ~dataset.table.is_decided_by_model[rows]
    has_hidden_outcome = np.isin(rows, dataset.hidden.rows)
    if has_hidden_outcome[is_earlier].all():  # no earlier row gives overlap, so TriCover's are judged like any others
        is_earlier[:] = True
    has_full_overlap = not has_hidden_outcome[is_earlier].any()
    if has_full_overlap and not has_hidden_outcome[~is_earlier].all():
        # The propensities will only weight the earlier rows, and would be too low for rows that they learned from.
        rows = rows[~is_earlier]

    propensities = []
    is_hidden = np.zeros(len(rows), bool)
    total_proba = np.zeros(len(rows))
    for hidden_action in dataset.hidden.actions:
        has_action = np.isin(rows, hidden_action.rows)
        if np.count_nonzero(has_action) < MIN_ROWS:
            continue
        with part(1 / len(dataset.hidden.actions)):
            directed_attributes = _directed_attributes(dataset, settings, hidden_action.action)
            fit = fit_event_model(dataset, rows, has_action, [*directed_attributes, *left_out_attributes])
        moves_outcome = hidden_action.cause == "moved"
        propensities.append(Propensity(hidden_action.action, fit.ensemble, hidden_action.recorded_as, moves_outcome))
        is_hidden |= has_action
        total_proba += fit.out_of_fold_proba
    if not propensities:
        return None
    column = settings.current
    if not any(propensity.recorded_as for propensity in propensities):
        column = None  # no case needs it, so an exported model need not hold it
    if has_full_overlap:
        return Overlap(tuple(propensities), NO_CUT_OFF, None, unlabelled_rows, unrecognised_share=0.0)
    max_propensity = _max_propensity(is_hidden, is_earlier)
    is_unrecognised = is_hidden & (total_proba < max_propensity)
    unrecognised_share = float(is_unrecognised[is_earlier].mean())
    return Overlap(tuple(propensities), max_propensity, column, unlabelled_rows, unrecognised_share)


def _max_propensity(is_hidden: Flags, is_earlier: Flags) -> float:
    """Return the cut-off. Both arrays are (rows,), and `is_earlier` flags the rows that TriCover did not decide.

    A case that was at the cut-off among the earlier rows is at this one if TriCover has hidden all its like since. So a
    refusal that the model chose never becomes one that it must keep, however many updates repeat it.
    """
    hidden_share = float(is_hidden[is_earlier].mean())
    odds = MIN_ODDS_RATIO * hidden_share / (1 - hidden_share)
    earlier_cut_off = max(MIN_CUT_OFF, odds / (1 + odds))
    earlier_share = float(is_earlier.mean())
    return earlier_share * earlier_cut_off + (1 - earlier_share)


def _time_attributes(dataset: Dataset, rows: Ints) -> list[Attribute]:
    """Return the attributes that tell which period each of the `rows` (rows,) is from, with a weight of 0."""
    dates = [encoder for encoder in dataset.schema.encoders if isinstance(encoder, DateEncoder)]
    time_columns = {encoder.column for encoder in dates if encoder.orders_rows}
    positions = [*period_attributes(dataset, time_columns), *period_markers(dataset, rows)]
    return [dataset.schema.attributes[position].left_out() for position in positions]


def _directed_attributes(dataset: Dataset, settings: Settings, action: str) -> list[Attribute]:
    """Return the attributes that have a direction, as the propensity model of a past action must read them.

    Otherwise a higher income could make a case keep a past refusal. If the action is the best one at either end of the
    risk, its propensity may only rise toward that end. Any other action's propensity must ignore these attributes.
    """
    attributes = [attribute for attribute in dataset.schema.attributes if attribute.settings.monotone_toward]
    if not attributes:
        return []
    loss = rule_without_overrides(settings, dataset).action_loss
    slopes = loss.matrix[:, 1] - loss.matrix[:, 0]  # of each action's expected loss, by the second class's probability
    slope = slopes[action_named(loss, action)]
    if slopes.min() < slope < slopes.max():
        return [attribute.left_out() for attribute in attributes]

    action_sign = 1 if slope == slopes.min() else -1
    directed_attributes = []
    for attribute in attributes:
        sign = monotone_sign(attribute.settings.monotone_toward, dataset.schema.classes)
        toward = EVENT if sign == action_sign else NO_EVENT
        directed_attributes.append(replace(attribute, settings=attribute.settings.changed(monotone_toward=toward)))
    return directed_attributes


def accompanying_rows(dataset: Dataset, training_rows: Ints) -> Ints:
    """Return the unlabelled rows that stand to `training_rows` as all unlabelled rows stand to all labelled ones.

    Otherwise a sample would inflate the propensity, and a held-out period or group would seem to have no outcomes.
    """
    hidden = dataset.hidden
    assert hidden is not None
    is_eligible = _is_in_training_periods_and_groups(dataset, training_rows)
    sampled_share = len(training_rows) / np.count_nonzero(is_eligible[dataset.labelled])
    rows = hidden.unlabelled_rows[is_eligible[hidden.unlabelled_rows]]
    keys = random_row_keys(dataset.hashes[rows], np.isin(rows, hidden.rows).astype(np.int16))
    n_sampled = round(sampled_share * len(rows))
    return rows[np.argsort(keys)[:n_sampled]].astype(np.int32)


def _is_in_training_periods_and_groups(dataset: Dataset, training_rows: Ints) -> Flags:
    """Return a flag for each row of the table, which is false in the periods or groups that are held out."""
    is_eligible = np.ones(dataset.table.rows, bool)
    if dataset.times is not None:
        last_training_time = dataset.times[training_rows].max()
        if (dataset.times[dataset.labelled] > last_training_time).any():
            is_eligible &= dataset.times <= last_training_time
    if dataset.groups is not None:
        held_out_groups = np.setdiff1d(dataset.groups[dataset.labelled], dataset.groups[training_rows])
        is_eligible &= ~np.isin(dataset.groups, held_out_groups[held_out_groups >= 0])
    return is_eligible
