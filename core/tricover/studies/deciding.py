"""Applying the decision rule to a study's folds, and choosing K. This is the cheap part, which other losses repeat.

K is chosen by nested cross-validation: each model takes the smallest K with the least loss on its own inner folds, so
the held-out rows have no say in it.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.loss import Answers
from tricover.decision.rule import DecisionRule
from tricover.decision.stated import decision_rule
from tricover.features.dataset import Dataset
from tricover.methods.method import Method
from tricover.models.model import Model
from tricover.prediction import Prediction
from tricover.settings.study import CURVE_K, Settings
from tricover.studies.study import Fold

LOSS_TOLERANCE = 1e-12  # two values of K whose losses are this close, relatively, tie


class FoldDecider:
    """`rule` is for every row of the table. Each fold gets its part of it, and of the capacities."""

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
        if prediction.answers is not None:
            return prediction.answers  # a baseline ignores capacities and overrides, so that savings can be compared
        return self.rule_for(fold.held_out).decide(prediction, k)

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
        if len(self.rule.capacities) > 1 and self.rule.has_capacity:
            return self._without_capacities.choose_k(method, model)

        totals = np.zeros(CURVE_K)
        for fold in model.inner_folds:
            if method.name in fold.predictions:
                answers = self.rule_for(fold.rows).decide_at_every_k(fold.predictions[method.name])
                totals += self.total_loss_by_k(answers, fold.truth, fold.rows, CURVE_K)
        candidates = self._settings.ks
        totals = totals[np.array(candidates) - 1]
        is_best = totals <= totals.min() + LOSS_TOLERANCE * abs(totals.min())
        return candidates[int(np.argmax(is_best))]

    @cached_property
    def _without_capacities(self) -> "FoldDecider":
        """Sharing out several actions afresh for every K would take ten times as long as all the rest."""
        loss = self.rule.loss
        capacities = {loss.defer: np.inf} if loss.can_defer else {}
        return self.with_rule(replace(self.rule, capacities=capacities))


def fold_decider(settings: Settings, dataset: Dataset, cases: Ints) -> FoldDecider:
    """Return the decider that judges on the rows `cases`, which count as one file."""
    rule = decision_rule(settings, dataset)
    truth = dataset.truth[cases]

    class_weights = rule.class_weights(dataset.prior(cases))
    if class_weights is not None:  # importance weights, scaled so that the cases' weights average 1
        mean_weight = class_weights[truth.astype(np.intp)].mean()
        loss = replace(rule.action_loss, weights=class_weights / mean_weight)
        rule = replace(rule, loss=loss, case_weights=loss.sample_weights(dataset.labels))

    file_positions = np.full(dataset.table.rows, -1)
    file_positions[cases] = np.arange(len(cases))
    rule = replace(
        rule,
        constant=float(rule.loss.for_cases(cases).constant_answers(truth)[0]),
        file_size=len(cases),
        file_positions=file_positions,
        tie_breakers=dataset.hashes if rule.has_capacity else None,
    )
    return FoldDecider(rule, settings)
