"""One-at-a-time sensitivity analysis: the results if one cost is halved or doubled, and the others stay as stated.

No model depends on the losses, so each scenario decides the stored held-out predictions again. Its figures are those
that a new study with the changed cost would give. Two bounds keep this cheap on large tables: a sample of the cases,
and keeping each fold's K.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.costs import (
    Cost,
    cell_costs,
    class_dependent_cells,
    costs_by_action,
    costs_by_class,
    flat_costs,
)
from tricover.decision.metrics import evaluate_actions
from tricover.methods.method import Method
from tricover.progress import advance
from tricover.studies.deciding import FoldDecider, decider_with_loss
from tricover.studies.intervals import Interval, mean_interval
from tricover.studies.results import Results
from tricover.studies.savings import training_variance_inflation
from tricover.studies.study import Fold

FACTORS = (0.5, 2.0)
MAX_COSTS = 7  # the six errors of three classes, and a review

# What one scenario may take. With many classes, the second bound is the tighter.
MAX_DECISIONS = 50_000  # cases × repeats
MAX_LOSS_TERMS = 15_000_000  # decisions × actions × classes
MIN_DECISIONS = 5_000  # fewer would give figures too rough to read
MAX_INNER_ROWS = 20_000  # of all folds together; choosing K decides each of them once for every K


@dataclass(frozen=True, eq=False)
class Scenario:
    """The method's results when `cost` is multiplied by `factor`. With no cost, they are those of the stated losses."""

    cost: Cost | None
    factor: float
    loss_per_case: float
    saving: Interval  # per case, against the rival under the same losses
    saving_with_stated_rule: float  # if the cost is really so, but the method goes on deciding by the stated one
    action_rates: Floats  # (actions,)
    switched_share: float  # of the cases, whose action differs from that under the stated losses


@dataclass(frozen=True, eq=False)
class Sensitivity:
    """The scenarios of one method. Each cost has one for each of the FACTORS, in that order."""

    method: str
    rival: str
    stated: Scenario
    scenarios: tuple[Scenario, ...]
    n_cases: int  # fewer than the study's, if they are a sample
    keeps_k: bool  # whether K stayed as the study chose it, where a new study would choose again


def cost_sensitivity(results: Results) -> Sensitivity | None:
    """Return the analysis of a classification, or None if it has no method but the rival, or no cost."""
    method = _analysed_method(results)
    if method is None:
        return None
    costs = varied_costs(results, method)
    if not costs:
        return None
    runner = _ScenarioRunner(results, results.methods[method], results.methods[results.reference_method])
    scenarios = [runner.run(cost, factor) for cost in costs for factor in FACTORS]
    return Sensitivity(
        method=method,
        rival=results.reference_method,
        stated=runner.run(None, 1.0),
        scenarios=tuple(scenarios),
        n_cases=len(runner.cases),
        keeps_k=runner.keeps_k,
    )


def _analysed_method(results: Results) -> str | None:
    """If the rival itself is recommended, the question is whether the best model would pay under other costs."""
    if results.recommended != results.reference_method:
        return results.recommended
    models = [name for name, method in results.methods.items() if not method.is_baseline]
    models = [name for name in models if name not in results.breaching_methods]
    return min(models, key=lambda name: results.outcomes[name].loss_per_case, default=None)


# Which costs are varied


def varied_costs(results: Results, method: str) -> list[Cost]:
    """Return up to MAX_COSTS costs, which together cover every stated loss that is not 0.

    A small matrix is varied cell by cell. A larger one is varied by true class, or by action if it has more actions
    than classes. If those are still too many, the ones that add least to the method's loss are pooled.
    """
    loss = results.action_loss
    flat = flat_costs(loss, results.settings.losses)
    cells = class_dependent_cells(loss, results.settings.losses)
    if len(flat) + cells.sum() <= MAX_COSTS:
        return [*cell_costs(cells), *flat]

    if cells.any(axis=1).sum() > cells.any(axis=0).sum():
        costs = [*costs_by_action(cells), *flat]
    else:
        costs = [*costs_by_class(cells), *flat]
    if len(costs) <= MAX_COSTS:
        return costs

    metrics = results.outcomes[method].classification_metrics
    assert metrics is not None
    incurred = np.abs(metrics.confusion * loss.matrix)
    costs.sort(key=lambda cost: -incurred[cost.cells].sum())
    pooled_cells = np.any([cost.cells for cost in costs[MAX_COSTS - 1 :]], axis=0)
    return [*costs[: MAX_COSTS - 1], Cost(None, None, pooled_cells)]


# Deciding again


class _HeldOutPart(NamedTuple):
    """A fold with only the sampled cases, and where they belong in an array of shape (repeats, cases)."""

    fold: Fold
    positions: Ints  # (the fold's cases,)
    ks: dict[str, int | None]  # by method, as the study chose them; empty if each scenario chooses its own


class _ScenarioRunner:
    """Decides the same held-out cases under one changed loss after another."""

    def __init__(self, results: Results, method: Method, rival: Method) -> None:
        self._results = results
        self._method = method
        self._rival = rival
        self.cases = _sampled_cases(results)
        self.keeps_k = method.uses_k and results.settings.k == "auto" and _inner_rows(results) > MAX_INNER_ROWS
        self._rows = results.cases[self.cases]
        self._truth = results.truth[self.cases]
        self._parts = self._held_out_parts()
        self._stated_actions = self._actions(method, results.decider.with_rule(results.rule))

    def run(self, cost: Cost | None, factor: float) -> Scenario:
        advance()
        results = self._results
        table_loss = results.rule.action_loss
        if cost is not None:
            table_loss = table_loss.scaled(np.where(cost.cells, factor, 1.0))
        decider = decider_with_loss(results.decider, table_loss, results.study.dataset, self._rows)
        actions = self._actions(self._method, decider)
        rival_actions = self._actions(self._rival, decider)

        loss = table_loss.for_cases(self._rows)
        case_losses = self._mean_losses(loss, actions)
        rival_losses = self._mean_losses(loss, rival_actions)
        stated_rule_losses = self._mean_losses(loss, self._stated_actions)
        weights = np.broadcast_to(loss.sample_weights(self._truth), actions.shape)
        switched_share = np.average(actions != self._stated_actions, weights=weights)
        return Scenario(
            cost=cost,
            factor=factor,
            loss_per_case=float(case_losses.mean()),
            saving=self._saving(rival_losses - case_losses, loss.saving_bounds(actions[0], rival_actions[0])),
            saving_with_stated_rule=results.observed_share * float((rival_losses - stated_rule_losses).mean()),
            action_rates=self._action_rates(loss, actions),
            switched_share=results.observed_share * float(switched_share),
        )

    def _held_out_parts(self) -> list[_HeldOutPart]:
        results = self._results
        position_of_row = np.full(results.study.table.rows, -1)
        position_of_row[self._rows] = np.arange(len(self._rows))
        methods = (self._method, self._rival)
        parts = []
        for fold in results.study.folds:
            sampled = np.flatnonzero(position_of_row[fold.held_out] >= 0)
            if len(sampled) == 0:
                continue
            predictions = {
                method.name: fold.predictions[method.name].take(sampled)
                for method in methods
                if method.name in fold.predictions
            }
            ks = {}
            if self.keeps_k:
                ks = {method.name: self._stated_k(method, fold) for method in methods}
            sampled_fold = replace(fold, held_out=fold.held_out[sampled], predictions=predictions)
            parts.append(_HeldOutPart(sampled_fold, position_of_row[sampled_fold.held_out], ks))
        return parts

    def _stated_k(self, method: Method, fold: Fold) -> int | None:
        results = self._results
        if fold in results.folds:  # those of the first repeat are on hand
            return results.outcomes[method.name].ks[results.folds.index(fold)]
        return results.decider.choose_k(method, fold.model)

    def _actions(self, method: Method, decider: FoldDecider) -> Ints:
        """Return the method's actions (repeats, cases)."""
        actions = np.zeros((len(self._results.repeats), len(self.cases)), np.uint8)
        for fold, positions, ks in self._parts:
            k = ks[method.name] if self.keeps_k else decider.choose_k(method, fold.model)
            actions[fold.repeat, positions] = decider.answers(method, fold, k)
        return actions

    def _mean_losses(self, loss: ActionLoss, actions: Ints) -> Floats:
        """Return each case's mean loss (cases,) over the repeats of `actions` (repeats, cases)."""
        return np.asarray(loss.incurred(actions.T, self._truth).mean(axis=1))

    def _action_rates(self, loss: ActionLoss, actions: Ints) -> Floats:
        """Return the share of the cases (actions,) that get each action, counted as in a study's results."""
        cases = np.tile(np.arange(len(self._truth)), len(actions))
        counts = evaluate_actions(actions.ravel(), self._truth[cases], loss.for_cases(cases)).confusion.sum(axis=1)
        return self._results.with_hidden_cases(counts / counts.sum())

    def _saving(self, case_savings: Floats, bounds: tuple[float, float]) -> Interval:
        """Return the mean of `case_savings` (cases,) with the same kind of interval as `Results.saving`."""
        results = self._results
        groups = None if results.groups is None else results.groups[self.cases]
        in_time_order = results.study.splitting.kind == "time"
        variance_inflation = training_variance_inflation(self._truth, results.loss)
        saving = mean_interval(case_savings, groups, bounds, in_time_order, variance_inflation)
        return results.over_all_cases(saving)


def _sampled_cases(results: Results) -> Ints:
    """Return the rising positions (sampled cases,) of as many held-out cases as one scenario may decide."""
    max_decisions = np.clip(MAX_LOSS_TERMS // results.action_loss.matrix.size, MIN_DECISIONS, MAX_DECISIONS)
    return np.sort(results.sampled_cases(int(max_decisions) // len(results.repeats)))


def _inner_rows(results: Results) -> int:
    return sum(len(inner.truth) for fold in results.study.folds for inner in fold.model.inner_folds)
