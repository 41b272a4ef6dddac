"""Applying the decision rule to a study's folds, and choosing K. This is the cheap part, which other losses repeat.

K is chosen by nested cross-validation: each model takes the smallest K with the least loss on its own inner folds, so
the held-out rows have no say in it. If several actions compete for cases under a capacity, K is chosen without the
limits. The held-out decisions still keep to them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.columns import CaseColumns
from tricover.decision.expected_columns import expected_values
from tricover.decision.loss import Answers, LossFunction
from tricover.decision.rule import NO_RULE, DecisionRule
from tricover.decision.rule_lists import action_named
from tricover.decision.stated import decision_rule
from tricover.features.dataset import Dataset
from tricover.methods.method import Method
from tricover.models.model import Model
from tricover.prediction import Prediction
from tricover.settings.study import CURVE_K, Settings
from tricover.studies.late_columns import LateColumns
from tricover.studies.selection_weights import untested_actions
from tricover.studies.study import Fold, Study

LOSS_TOLERANCE = 1e-12  # two values of K whose losses are this close, relatively, tie


class FoldDecider:
    """Decides the held-out rows of folds. `rule` is for every row of the table, and each fold gets its part of it."""

    def __init__(self, rule: DecisionRule, settings: Settings) -> None:
        self.rule = rule
        self._settings = settings
        # By the `id` of an array of rows, which is kept so that its `id` stays its own.
        self._rules_by_rows: dict[int, tuple[Ints | None, DecisionRule]] = {}

    def with_rule(self, rule: DecisionRule) -> "FoldDecider":
        return FoldDecider(rule, self._settings)

    def rule_for(self, rows: Ints | None) -> DecisionRule:
        """Return the rule for these rows of the table. Every method asks for the same few folds, so each is kept."""
        if id(rows) not in self._rules_by_rows:
            self._rules_by_rows[id(rows)] = rows, self.rule.for_cases(rows)
        _, rule = self._rules_by_rows[id(rows)]
        return rule

    def prediction(self, method: Method, fold: Fold) -> Prediction:
        """Return the method's prediction for the fold's held-out rows."""
        if method.baseline is None:
            return fold.predictions[method.name]
        return method.baseline(self.rule_for(fold.held_out), fold.model.prior, len(fold.held_out))

    def answers(self, method: Method, fold: Fold, k: int | None) -> Answers:
        """Return the actions or numbers (cases,) for the fold's held-out rows."""
        prediction = self.prediction(method, fold)
        rule = self.rule_for(fold.held_out)
        if prediction.answers is None:
            return rule.decide(prediction, k)
        if not method.decides_new_cases or not rule.has_capacity:
            return prediction.answers  # today's decisions are judged as they were made
        # The constant ignores the overrides. A threshold could not part its cases, which are all alike.
        return replace(rule, overrides=None, by_threshold=False).decide(prediction, k)

    def answers_at_every_k(self, method: Method, fold: Fold) -> Answers:
        """Return the answers (cases, K) for K = 1, 2, …, or a single column if K does not apply."""
        if not method.uses_k:
            return self.answers(method, fold, None)[:, None]
        return self.rule_for(fold.held_out).decide_at_every_k(self.prediction(method, fold))

    def total_loss_by_k(self, answers: Answers, truth: Floats, rows: Ints | None, max_k: int) -> Floats:
        """Return the total loss (max_k,) of `answers` (cases, K). A K beyond the last column is capped at it."""
        totals = self.rule.loss.for_cases(rows).incurred(answers, truth).sum(axis=0)
        return np.asarray(totals[np.minimum(np.arange(max_k), len(totals) - 1)])

    def choose_k(self, method: Method, model: Model) -> int | None:
        """Return the user's K, or else the best on the model's inner folds. None if K does not apply."""
        if not method.uses_k:
            return None
        if self._settings.k != "auto":
            return self._settings.k
        if self._do_limited_actions_compete:
            return self._without_limits.choose_k(method, model)

        totals = np.zeros(CURVE_K)
        for fold in model.inner_folds:
            if method.name in fold.predictions:
                answers = self.rule_for(fold.rows).decide_at_every_k(fold.predictions[method.name])
                totals += self.total_loss_by_k(answers, fold.truth, fold.rows, CURVE_K)
        candidates = self._settings.ks
        totals = totals[np.array(candidates) - 1]
        is_best = totals <= totals.min() + LOSS_TOLERANCE * abs(totals.min())
        return candidates[int(np.argmax(is_best))]

    @property
    def _do_limited_actions_compete(self) -> bool:
        """Whether the rule shares the cases out among several actions, of which at least one has a finite capacity."""
        # Deferring is listed in `capacities` even if it is unlimited, so neither condition implies the other.
        lists_several_actions = len(self.rule.capacities) > 1
        return lists_several_actions and self.rule.has_capacity

    @cached_property
    def _without_limits(self) -> "FoldDecider":
        """The same decider with no limit on any action, for choosing K.

        Sharing out several actions afresh for every K would take ten times as long as all the rest.
        """
        loss = self.rule.loss
        capacities = {loss.defer: np.inf} if loss.can_defer else {}  # a rule that can defer always lists that action
        return self.with_rule(replace(self.rule, capacities=capacities))


def fold_decider(
    settings: Settings,
    dataset: Dataset,
    cases: Ints,
    folds: Sequence[Fold] = (),
    file_size: int | None = None,
    expected: Mapping[str, Floats] | None = None,
    selection_weights: Floats | None = None,
) -> FoldDecider:
    """Return the decider for a study whose held-out rows are `cases` (cases,), from the `folds` of its first repeat.

    With a `file_size`, they are a sample of a file of so many cases, and get their part of each capacity.
    `expected` is from `out_of_fold_expected_values`, and `selection_weights` (rows of the table,) from that module.
    """
    rule = decision_rule(settings, dataset, expected=expected)
    if selection_weights is not None:
        loss = replace(rule.action_loss, selection_weights=selection_weights)
        rule = replace(rule, loss=loss, case_weights=selection_weights)
    rule = _with_hidden_outcomes(rule, dataset, folds)
    rule = _with_importance_weights(rule, dataset, cases)
    rule = _with_shared_capacities(rule, dataset, cases)
    if file_size is not None:
        rule = replace(rule, file_size=file_size)
    rule = _with_best_constant(rule, dataset, cases)
    return FoldDecider(rule, settings)


def decider_without_review(decider: FoldDecider, dataset: Dataset, cases: Ints) -> FoldDecider | None:
    """Return the decider with a review budget of 0, or None if the capacities then leave some `cases` no action."""
    loss = decider.rule.loss
    rule = replace(decider.rule, capacities=decider.rule.capacities | {loss.defer: 0.0})
    if len(rule.capacities) == len(loss.actions) and rule.capacity_counts(len(cases)).sum() < len(cases):
        return None
    return decider.with_rule(_with_best_constant(rule, dataset, cases))


def decider_with_loss(decider: FoldDecider, loss: LossFunction, dataset: Dataset, cases: Ints) -> FoldDecider:
    """Return the decider under another loss for every row of the table. The baseline is chosen again, on `cases`."""
    return decider.with_rule(_with_best_constant(replace(decider.rule, loss=loss), dataset, cases))


def out_of_fold_expected_values(late_columns: LateColumns, study: Study, folds: Sequence[Fold]) -> dict[str, Floats]:
    """Return each late column's expected values (rows of the table, classes).

    A held-out row gets them from the training rows of its fold among `folds`, and any other row from all studied rows.
    """
    if not late_columns.names:
        return {}
    all_rows = CaseColumns(study.table, study.settings)
    values = expected_values(late_columns.fit(study.model.training_rows), all_rows)
    for fold in folds:
        for name, fold_values in expected_values(late_columns.fit(fold.model.training_rows), all_rows).items():
            values[name][fold.held_out] = fold_values[fold.held_out]
    return values


def _with_hidden_outcomes(rule: DecisionRule, dataset: Dataset, folds: Sequence[Fold]) -> DecisionRule:
    """Return the rule with the past action that each row keeps, according to the fold that held it out."""
    hidden = dataset.hidden
    if hidden is None:
        return rule
    kept_actions = np.full(dataset.table.rows, NO_RULE, np.int16)
    for fold in folds:
        if fold.model.overlap is not None and fold.kept_actions is not None:
            kept_actions[fold.held_out] = fold.model.overlap.as_actions_of(rule.loss, fold.kept_actions)

    is_weighted = rule.action_loss.selection_weights is not None
    hidden_actions = untested_actions(dataset, is_weighted)
    if not hidden_actions:
        return replace(rule, kept_actions=kept_actions)

    other_rows = np.concatenate([dataset.labelled, np.setdiff1d(hidden.unlabelled_rows, hidden.rows)])
    n_other_rows = len(other_rows)
    if is_weighted:  # only the earlier rows show how often today's decisions hide an outcome
        n_other_rows -= int(np.count_nonzero(dataset.table.is_decided_by_model[other_rows]))
    hidden_per_case = np.zeros(len(rule.loss.actions))
    for hidden_action in hidden_actions:
        hidden_per_case[action_named(rule.loss, hidden_action.action)] = len(hidden_action.rows) / n_other_rows
    return replace(rule, kept_actions=kept_actions, hidden_per_case=hidden_per_case)


def _with_importance_weights(rule: DecisionRule, dataset: Dataset, cases: Ints) -> DecisionRule:
    """Return the rule with the cases weighted to the class shares in use, if any were stated. The weights average 1."""
    if rule.class_shares is None:
        return rule
    labels = dataset.labels[cases]
    selection_weights = rule.loss.for_cases(cases).sample_weights(labels)
    class_weights = rule.class_weights(np.bincount(labels, selection_weights, len(rule.class_shares)) / len(cases))
    assert class_weights is not None
    mean_weight = np.mean(class_weights[labels] * selection_weights)
    loss = replace(rule.action_loss, weights=class_weights / mean_weight)
    return replace(rule, loss=loss, case_weights=loss.sample_weights(dataset.labels))


def _with_best_constant(rule: DecisionRule, dataset: Dataset, cases: Ints) -> DecisionRule:
    """Return the rule with the baseline's answer: of those that every case may get, the one that loses least.

    It is chosen from the held-out truth on purpose, so that no saving comes from a weak baseline. If no action has
    room for every case, it is the best of all, and the cases beyond its capacity get the next best.
    """
    answers_by_loss = rule.loss.for_cases(cases).constant_answers(dataset.truth[cases]).tolist()
    allowed_answers = [answer for answer in answers_by_loss if rule.allows_for_every_case(answer)]
    return replace(rule, constant=float((allowed_answers or answers_by_loss)[0]))


def _with_shared_capacities(rule: DecisionRule, dataset: Dataset, cases: Ints) -> DecisionRule:
    """Return the rule under which the cases of all folds together count as one file.

    A file is a batch of cases that share the capacities, as the rows of a scored file do. So a capacity of 100 cases
    holds for all the folds together, and each fold gets a part in proportion to its size.
    """
    file_positions = np.full(dataset.table.rows, -1)
    file_positions[cases] = np.arange(len(cases))
    tie_breakers = dataset.hashes if rule.has_capacity else None
    return replace(rule, file_size=len(cases), file_positions=file_positions, tie_breakers=tie_breakers)
