"""Held-out loss as K, the cost ratio or the review budget changes. None of them needs a search."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.choices import rule_of
from tricover.methods.covers import BOUNDARY
from tricover.progress import advance
from tricover.settings.study import Method
from tricover.study.figures import Tally, tally_of
from tricover.study.results import Results

RATIOS = tuple(range(1, 21))


def loss_by_k(results: Results, method: Method, boundary_only: bool = False) -> Floats:
    """The total loss (or squared error) at K = 1, 2, …; level for a method that has no K."""
    depth = results.study.plan.depth
    totals = np.zeros(depth)
    for fold in results.folds:
        advance()
        answers = results.judge.answers(method, fold.model, fold.evidence, None)
        truth = results.study.dataset.truth[fold.held_out]
        if boundary_only and fold.evidence.placement is not None:
            inside = fold.evidence.placement.regions == BOUNDARY
            answers, truth = answers[inside], truth[inside]
        totals += results.judge.totals(answers, truth, depth)
    return totals


def tally_at(
    results: Results, method: Method, k: int | None = None, ratio: float | None = None, boundary_only: bool = False
) -> Tally:
    """The figures at another K or cost ratio. With no `k`, each fold keeps the K that it has in the results.

    High-cost errors stay the same cells of the matrix at every ratio, also at 1.
    """
    assert results.loss is not None
    loss = results.loss if ratio is None else results.loss.with_ratio(ratio)
    judge, ks = replace(results.judge, loss=loss), results.outcomes[method].ks
    advance()
    parts = [
        judge.answers(method, fold.model, fold.evidence, own and (k or own))
        for fold, own in zip(results.folds, ks, strict=True)
    ]
    chosen = results.regions == BOUNDARY if boundary_only and results.regions is not None else slice(None)
    tally = tally_of(np.concatenate(parts)[chosen, 0].astype(np.intp), results.truth[chosen], loss)
    if ratio is None:
        return tally
    return replace(tally, high_cost_errors=int(tally.confusion[results.loss.raised_errors].sum()))


def loss_by_share_deferred(results: Results, method: Method) -> tuple[Floats, Floats] | None:
    """Shares deferred and the total loss at each, as the review budget grows. None if the method cannot defer."""
    if (loss := results.loss) is None:
        return None
    ks = results.outcomes[method].ks
    chosen = [
        fold.evidence.choices(method, rule_of(loss, fold.model.ranks), k)
        for fold, k in zip(results.folds, ks, strict=True)
    ]
    if chosen[0].gains is None:
        return None
    most = max(float(np.mean(choices.actions(loss.defer) == loss.defer)) for choices in chosen)
    tallies = []
    for budget in np.linspace(0, most, 41):
        advance()
        actions = np.concatenate([choices.actions(loss.defer, choices.gain_threshold(budget)) for choices in chosen])
        tallies.append(tally_of(actions[:, 0], results.truth, loss))
    return np.array([tally.share_deferred for tally in tallies]), np.array([tally.loss for tally in tallies])


def calibration(probabilities: Floats, is_positive: Flags, bins: int = 10) -> tuple[Floats, Floats, Floats]:
    """For each band of probability that has cases: their mean probability, share of positives, and count."""
    bands = np.minimum((probabilities * bins).astype(int), bins - 1)
    counts = np.bincount(bands).astype(float)
    used = counts >= min(5, counts.max())  # a band of a few cases shows only noise
    said, found = (np.bincount(bands, values)[used] / counts[used] for values in (probabilities, is_positive))
    return said, found, counts[used]


def roc(probabilities: Floats, is_positive: Flags) -> tuple[Floats, Floats, Floats]:
    """False and true positive rates when deciding positive at p ≥ each threshold, and those thresholds, falling."""
    order = np.argsort(-probabilities)
    lasts = np.flatnonzero(np.append(np.diff(probabilities[order]) != 0, True))
    hits = np.append(0, np.cumsum(is_positive[order])[lasts])
    alarms = np.append(0, lasts + 1) - hits
    return alarms / max(alarms[-1], 1), hits / max(hits[-1], 1), np.append(np.inf, probabilities[order][lasts])
