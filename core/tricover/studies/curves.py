"""Held-out loss as K, the cost ratio or the share of an action changes. None of them needs a search."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Tally, tally_of
from tricover.decision.loss import Answers
from tricover.progress import advance
from tricover.studies.results import Results
from tricover.studies.study import Fold

RATIOS = tuple(range(1, 21))
BUDGETS = 41


def loss_by_k(results: Results, method: str, boundary_only: bool = False) -> Floats:
    """Return the total loss at K = 1, 2, …, as a mean over the repeats. It is level for a method that has no K."""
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


def _judged_cases(fold: Fold, method: str, boundary_only: bool) -> Ints | slice:
    return fold.predictions[method].boundary if boundary_only else slice(None)


def _mean_tally(
    results: Results, method: str, loss: ActionLoss, answers: Sequence[Answers], boundary_only: bool = False
) -> Tally:
    """Return the tally of an average repeat, from the `answers` of every fold of every repeat."""
    rows_by_fold = []
    actions_by_fold = []
    for fold, fold_answers in zip(results.study.folds, answers, strict=True):
        cases = _judged_cases(fold, method, boundary_only)
        rows_by_fold.append(fold.held_out[cases])
        actions_by_fold.append(fold_answers[cases])
    rows = np.concatenate(rows_by_fold)
    tally = tally_of(np.concatenate(actions_by_fold), results.study.dataset.truth[rows], loss.for_cases(rows))
    n_repeats = len(results.repeats)
    if n_repeats == 1:
        return tally
    return Tally(*(figure / n_repeats for figure in vars(tally).values()))


def _folds_with_k(results: Results, method: str) -> list[tuple[Fold, int | None]]:
    """Return every fold of every repeat, each with the K that it chose."""
    ks = list(results.outcomes[method].ks)  # those of the first repeat are on hand
    for fold in results.study.folds[len(ks) :]:
        ks.append(results.decider.choose_k(results.methods[method], fold.model))
    return list(zip(results.study.folds, ks, strict=True))


def tally_at(
    results: Results, method: str, k: int | None = None, ratio: float | None = None, boundary_only: bool = False
) -> Tally:
    """Return the figures at another K or cost ratio. High-cost errors stay the same cells at every ratio, also at 1."""
    stated_loss = results.rule.action_loss
    loss = stated_loss if ratio is None else stated_loss.with_ratio(ratio)
    decider = results.decider.with_rule(replace(results.rule, loss=loss))
    advance()
    answers = [
        decider.answers(results.methods[method], fold, k or fold_k) for fold, fold_k in _folds_with_k(results, method)
    ]
    tally = _mean_tally(results, method, loss, answers, boundary_only)
    if ratio is None:
        return tally
    return replace(tally, high_cost_errors=tally.confusion[stated_loss.raised_errors].sum())


def loss_by_share_deferred(results: Results, method: str) -> tuple[Floats, Floats]:
    """Return the shares deferred and the total loss at each, as the review budget grows."""
    loss = results.rule.action_loss
    by_fold = []
    for fold, k in _folds_with_k(results, method):
        rule = results.decider.rule_for(fold.held_out)
        prediction = results.decider.prediction(results.methods[method], fold)
        by_fold.append((rule, rule.best_actions(prediction, k or 1), prediction.is_far))

    def answers_within(budget: float) -> list[Answers]:
        advance()
        capacities = results.rule.capacities | {loss.defer: budget if budget < 1 else np.inf}
        return [replace(rule, capacities=capacities).constrain(best, is_far)[:, 0] for rule, best, is_far in by_fold]

    largest_share = max(float(np.mean(actions == loss.defer)) for actions in answers_within(1))
    budgets = np.linspace(0, largest_share, BUDGETS).tolist()
    tallies = [_mean_tally(results, method, loss, answers_within(budget)) for budget in budgets]
    return np.array([tally.share_deferred for tally in tallies]), np.array([tally.loss for tally in tallies])


def pooled(results: Results, method: str) -> tuple[Ints, Answers, Floats]:
    """Return the rows held out in every repeat, with the answers and probabilities of a method that has them."""
    decider = results.decider
    answers = [results.outcomes[method].answers]  # those of the first repeat are on hand
    probabilities = []
    for fold, k in _folds_with_k(results, method):
        advance()
        proba = results.rule.proba_in_use(decider.prediction(results.methods[method], fold), k)
        assert proba is not None
        probabilities.append(proba)
        if fold.repeat > 0:
            answers.append(decider.answers(results.methods[method], fold, k))
    rows = np.concatenate([fold.held_out for fold in results.study.folds])
    return rows, np.concatenate(answers), np.concatenate(probabilities)


def loss_by_share_treated(results: Results, method: str) -> tuple[Floats, Floats, float]:
    """For two classes: the loss per case as ever more cases get the costly class's action, and the share that does.

    Those for which it is expected to save most come first. The others get their best other action.
    """
    rows, answers, probabilities = pooled(results, method)
    loss, truth = results.rule.loss.for_cases(rows), results.study.dataset.truth[rows]
    assert isinstance(loss, ActionLoss)
    action, expected = loss.right_actions[loss.costly_class], loss.expected(probabilities)[:, : loss.defer]
    others = np.where(np.arange(loss.defer) == action, np.inf, expected)
    urges, sizes = others.min(axis=1) - expected[:, action], loss.sizes(truth)
    spared, treated = loss.incurred(others.argmin(axis=1), truth), loss.incurred(np.full(len(rows), action), truth)
    order = np.argsort(-urges)
    ends = np.flatnonzero(np.append(np.diff(urges[order]) != 0, True))  # equal cases go together
    shares, changes = (np.append(0, np.cumsum(own[order])[ends]) / len(rows) for own in (sizes, treated - spared))
    return shares, spared.mean() + changes, float(np.mean(sizes * (answers == action)))


def calibration(
    probabilities: Floats, is_positive: Flags, sizes: Floats | None = None, bins: int = 10
) -> tuple[Floats, Floats, Floats]:
    """For each band of probability that has cases: their mean probability, share of positives, and count."""
    bands = np.minimum((probabilities * bins).astype(int), bins - 1)
    sizes = np.ones(len(bands)) if sizes is None else sizes
    counts = np.bincount(bands).astype(float)
    used = counts >= min(5, counts.max())  # a band of a few cases shows only noise
    said, found, total = (np.bincount(bands, values * sizes)[used] for values in (probabilities, is_positive, 1.0))
    return said / total, found / total, counts[used]


def roc(probabilities: Floats, is_positive: Flags) -> tuple[Floats, Floats, Floats]:
    """False and true positive rates when deciding positive at p ≥ each threshold, and those thresholds, falling."""
    order = np.argsort(-probabilities)
    lasts = np.flatnonzero(np.append(np.diff(probabilities[order]) != 0, True))
    hits = np.append(0, np.cumsum(is_positive[order])[lasts])
    alarms = np.append(0, lasts + 1) - hits
    return alarms / max(alarms[-1], 1), hits / max(hits[-1], 1), np.append(np.inf, probabilities[order][lasts])
