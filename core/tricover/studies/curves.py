"""Held-out loss as K, the cost ratio or the review budget changes. None of them needs a search."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.figures import Tally, tally_of
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.covers import BOUNDARY
from tricover.progress import advance
from tricover.studies.results import Results

RATIOS = tuple(range(1, 21))


def loss_by_k(results: Results, method: str, boundary_only: bool = False) -> Floats:
    """The total loss at K = 1, 2, …; level for a method that has no K."""
    decider, depth = results.decider, results.study.plan.depth
    totals = np.zeros(depth)
    for fold in results.folds:
        advance()
        answers = decider.answers(results.methods[method], fold.model, fold.evidence, fold.held_out, None)
        chosen = COVERS.of(fold.evidence).boundary if boundary_only else slice(None)
        rows = fold.held_out[chosen]
        totals += decider.totals(answers[chosen], results.study.dataset.truth[rows], rows, depth)
    return totals


def tally_at(
    results: Results, method: str, k: int | None = None, ratio: float | None = None, boundary_only: bool = False
) -> Tally:
    """The figures at another K or cost ratio. With no `k`, each fold keeps the K that it has in the results.

    High-cost errors stay the same cells of the matrix at every ratio, also at 1.
    """
    loss = results.action_loss if ratio is None else results.action_loss.with_ratio(ratio)
    decider = replace(results.decider, terms=replace(results.decider.terms, loss=loss))
    advance()
    parts = [
        decider.answers(results.methods[method], fold.model, fold.evidence, fold.held_out, own and (k or own))
        for fold, own in zip(results.folds, results.outcomes[method].ks, strict=True)
    ]
    chosen = results.regions == BOUNDARY if boundary_only else slice(None)
    tally = tally_of(np.concatenate(parts)[chosen, 0], results.truth[chosen], loss)
    if ratio is None:
        return tally
    return replace(tally, high_cost_errors=int(tally.confusion[results.action_loss.raised_errors].sum()))


def loss_by_share_deferred(results: Results, method: str) -> tuple[Floats, Floats]:
    """Shares deferred and the total loss at each, as the review budget grows."""
    loss, terms = results.action_loss, results.decider.terms
    chosen = [
        results.decider.choices(results.methods[method], fold.model, fold.evidence, fold.held_out, k)
        for fold, k in zip(results.folds, results.outcomes[method].ks, strict=True)
    ]
    most = max(float(np.mean(terms.settle(choices, 0.0) == loss.defer)) for choices in chosen)
    tallies = []
    for budget in np.linspace(0, most, 41):
        advance()
        actions = np.concatenate([replace(terms, budget=budget).settle(choices) for choices in chosen])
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
