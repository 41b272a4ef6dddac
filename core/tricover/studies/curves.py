"""Validation curves: the held-out loss as K, the cost ratio or the share of an action changes.

None of them fits or searches again. Each applies another decision rule to the study's out-of-fold predictions, of every
repeat.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.loss import Answers
from tricover.decision.metrics import ClassificationMetrics, evaluate_actions
from tricover.progress import advance
from tricover.studies.ranking import last_of_ties
from tricover.studies.results import Results
from tricover.studies.study import Fold, held_out_rows

COST_RATIOS = tuple(range(1, 21))  # the cost ratios at which a curve is drawn
N_REVIEW_BUDGETS = 41  # the points of the deferral curve


def loss_by_k(results: Results, method: str, boundary_only: bool = False) -> Floats:
    """Return the total loss (max_k,) at K = 1, 2, …, as a mean over the repeats. It is level if K does not apply."""
    decider = results.decider
    max_k = results.study.plan.max_k
    totals = np.zeros(max_k)
    for fold in results.study.folds:
        advance()
        answers = decider.answers_at_every_k(results.methods[method], fold)
        cases = _judged_cases(fold, method, boundary_only)
        rows = fold.held_out[cases]
        totals += decider.total_loss_by_k(answers[cases], results.study.dataset.truth[rows], rows, max_k)
    return totals / len(results.repeats)


def metrics_at(
    results: Results, method: str, k: int | None = None, ratio: float | None = None, boundary_only: bool = False
) -> ClassificationMetrics:
    """Return the metrics at another K or cost ratio.

    Without `k`, each fold keeps the K that it chose under the stated losses. K is not chosen again for the `ratio`.

    With a `ratio`, `high_cost_errors` counts the kinds of error whose cost the ratio scales, which the stated losses
    determine. Otherwise the count would drop to 0 at a ratio of 1, where no error costs more than another.
    """
    stated_loss = results.rule.action_loss
    loss = stated_loss if ratio is None else stated_loss.with_ratio(ratio)
    decider = results.decider.with_rule(replace(results.rule, loss=loss))
    advance()
    answers_by_fold = []
    for fold, chosen_k in _folds_with_k(results, method):
        answers_by_fold.append(decider.answers(results.methods[method], fold, k or chosen_k))
    metrics = _mean_metrics(results, method, loss, answers_by_fold, boundary_only)
    if ratio is None:
        return metrics
    return replace(metrics, high_cost_errors=metrics.confusion[stated_loss.is_scaled_by_ratio].sum())


def loss_by_share_deferred(results: Results, method: str) -> tuple[Floats, Floats]:
    """Return the shares deferred (points,) and the total loss at each (points,), as the review budget grows."""
    loss = results.rule.action_loss
    # The budget enters only in the rule's last step, so the steps before it are taken once.
    unconstrained_folds = []
    for fold, k in _folds_with_k(results, method):
        rule = results.decider.rule_for(fold.held_out)
        prediction = results.decider.prediction(results.methods[method], fold)
        unconstrained_folds.append((rule, rule.best_actions(prediction, k or 1), prediction.is_far))

    def actions_within(budget: float) -> list[Answers]:
        advance()
        capacity = budget if budget < 1 else np.inf  # a capacity of 1 would mean one case
        capacities = results.rule.capacities | {loss.defer: capacity}
        actions_by_fold = []
        for rule, best_actions, is_far in unconstrained_folds:
            budgeted_rule = replace(rule, capacities=capacities)
            actions_by_fold.append(budgeted_rule.constrain(best_actions, is_far)[:, 0])
        return actions_by_fold

    largest_share = max(float(np.mean(actions == loss.defer)) for actions in actions_within(1))
    shares_deferred = []
    total_losses = []
    for budget in np.linspace(0, largest_share, N_REVIEW_BUDGETS).tolist():
        metrics = _mean_metrics(results, method, loss, actions_within(budget))
        shares_deferred.append(metrics.share_deferred)
        total_losses.append(metrics.loss)
    return np.array(shares_deferred), np.array(total_losses)


def loss_by_share_treated(results: Results, method: str) -> tuple[Floats, Floats, float]:
    """Return the profit curve of two classes, as a loss: ever more cases are treated, by falling expected saving.

    A treated case gets the costly class's right action. Any other case gets the best of its other actions.

    Returns
    -------
    shares_treated, losses_per_case : arrays of shape (points,)
    actual_share : float
        The share that the method does treat.
    """
    rows, answers, proba = pooled_over_repeats(results, method)
    truth = results.study.dataset.truth[rows]
    loss = results.rule.action_loss.for_cases(rows)
    sample_weights = loss.sample_weights(truth)
    treatment = loss.right_actions[loss.costly_class]

    expected_losses = loss.expected(proba)[:, : loss.defer]
    expected_untreated = np.where(np.arange(loss.defer) == treatment, np.inf, expected_losses)
    expected_savings = expected_untreated.min(axis=1) - expected_losses[:, treatment]
    untreated_losses = loss.incurred(expected_untreated.argmin(axis=1), truth)
    treated_losses = loss.incurred(np.full(len(rows), treatment), truth)

    order = np.argsort(-expected_savings)
    cut_positions = last_of_ties(expected_savings[order])

    def cumulative_per_case(amounts: Floats) -> Floats:
        running_totals = np.cumsum(amounts[order])[cut_positions]
        return np.append(0, running_totals / len(rows))

    shares_treated = cumulative_per_case(sample_weights)
    losses_per_case = untreated_losses.mean() + cumulative_per_case(treated_losses - untreated_losses)
    actual_share = float(np.mean(sample_weights * (answers == treatment)))
    return shares_treated, losses_per_case, actual_share


def pooled_over_repeats(results: Results, method: str) -> tuple[Ints, Answers, Floats]:
    """Return the held-out rows (cases,) of all repeats, with their answers (cases,) and probabilities (cases, classes).

    The method must have probabilities.
    """
    decider = results.decider
    answers = [results.outcomes[method].answers]  # those of the first repeat are on hand
    proba_by_fold = []
    for fold, k in _folds_with_k(results, method):
        advance()
        proba = results.rule.proba_in_use(decider.prediction(results.methods[method], fold), k)
        assert proba is not None
        proba_by_fold.append(proba)
        if fold.repeat > 0:
            answers.append(decider.answers(results.methods[method], fold, k))
    return held_out_rows(results.study.folds), np.concatenate(answers), np.concatenate(proba_by_fold)


def _folds_with_k(results: Results, method: str) -> list[tuple[Fold, int | None]]:
    """Return every fold of every repeat, each with the K that it chose."""
    ks = list(results.outcomes[method].ks)  # those of the first repeat are on hand
    for fold in results.study.folds[len(ks) :]:
        ks.append(results.decider.choose_k(results.methods[method], fold.model))
    return list(zip(results.study.folds, ks, strict=True))


def _judged_cases(fold: Fold, method: str, boundary_only: bool) -> Ints | slice:
    """Return an index into the fold's held-out rows: of its boundary cases, or of all."""
    return fold.predictions[method].boundary if boundary_only else slice(None)


def _mean_metrics(
    results: Results, method: str, loss: ActionLoss, answers_by_fold: Sequence[Answers], boundary_only: bool = False
) -> ClassificationMetrics:
    """Return the metrics of an average repeat, from the answers of every fold of every repeat."""
    judged_rows = []
    judged_actions = []
    for fold, answers in zip(results.study.folds, answers_by_fold, strict=True):
        cases = _judged_cases(fold, method, boundary_only)
        judged_rows.append(fold.held_out[cases])
        judged_actions.append(answers[cases])
    rows = np.concatenate(judged_rows)
    totals = evaluate_actions(np.concatenate(judged_actions), results.study.dataset.truth[rows], loss.for_cases(rows))

    n_repeats = len(results.repeats)
    if n_repeats == 1:
        return totals  # so that the counts stay whole numbers
    return ClassificationMetrics(**{name: total / n_repeats for name, total in vars(totals).items()})
