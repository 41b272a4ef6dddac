"""Held-out loss as K, the cost ratio or the share of an action changes. None of them needs a search."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Tally, tally_of
from tricover.decision.loss import Answers
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.method import Method
from tricover.methods.model import Evidence, Model
from tricover.progress import advance
from tricover.studies.results import Results

RATIOS = tuple(range(1, 21))
BUDGETS = 41


def loss_by_k(results: Results, method: str, boundary_only: bool = False) -> Floats:
    """The total loss at K = 1, 2, …, as a mean over the repeats; level for a method that has no K."""
    decider, depth = results.decider, results.study.plan.depth
    totals = np.zeros(depth)
    for fold in results.study.folds:
        advance()
        answers = decider.answers(results.methods[method], fold.model, fold.evidence, fold.held_out, None)
        chosen = COVERS.of(fold.evidence).boundary if boundary_only else slice(None)
        rows = fold.held_out[chosen]
        totals += decider.totals(answers[chosen], results.study.dataset.truth[rows], rows, depth)
    return totals / len(results.repeats)


def _mean_tally(results: Results, loss: ActionLoss, answers: Sequence[Answers], boundary_only: bool = False) -> Tally:
    """`answers` are those of every fold of every repeat, and the tally is that of an average repeat."""
    folds, repeats = results.study.folds, len(results.repeats)
    chosen = [COVERS.of(fold.evidence).boundary if boundary_only else slice(None) for fold in folds]
    rows = np.concatenate([fold.held_out[own] for fold, own in zip(folds, chosen, strict=True)])
    actions = np.concatenate([part[own, 0] for part, own in zip(answers, chosen, strict=True)])
    tally = tally_of(actions, results.study.dataset.truth[rows], loss.for_cases(rows))
    return Tally(*(figure if repeats == 1 else figure / repeats for figure in vars(tally).values()))


def _asked(
    results: Results, method: str, k: int | None = None
) -> list[tuple[Method, Model, Evidence, Ints, int | None]]:
    """What the decider needs for every fold of every repeat. With no `k`, each keeps its own."""
    own, firsts = results.methods[method], results.outcomes[method].ks
    ks = [*firsts, *(results.decider.k_of(own, fold.model) for fold in results.study.folds[len(firsts) :])]
    return [
        (own, fold.model, fold.evidence, fold.held_out, its and (k or its))
        for fold, its in zip(results.study.folds, ks, strict=True)
    ]


def tally_at(
    results: Results, method: str, k: int | None = None, ratio: float | None = None, boundary_only: bool = False
) -> Tally:
    """The figures at another K or cost ratio. High-cost errors stay the same cells at every ratio, also at 1."""
    terms = results.decider.terms
    assert isinstance(terms.loss, ActionLoss)
    loss = terms.loss if ratio is None else terms.loss.with_ratio(ratio)
    decider = replace(results.decider, terms=replace(terms, loss=loss))
    advance()
    tally = _mean_tally(results, loss, [decider.answers(*asked) for asked in _asked(results, method, k)], boundary_only)
    return tally if ratio is None else replace(tally, high_cost_errors=tally.confusion[terms.loss.raised_errors].sum())


def loss_by_share_deferred(results: Results, method: str) -> tuple[Floats, Floats]:
    """Shares deferred and the total loss at each, as the review budget grows."""
    terms = results.decider.terms
    loss = terms.loss
    assert isinstance(loss, ActionLoss)
    parts = [
        (terms.for_cases(rows), results.decider.choices(own, model, evidence, rows, k), evidence.far)
        for own, model, evidence, rows, k in _asked(results, method)
    ]

    def answers(budget: float) -> list[Answers]:
        advance()
        limits = terms.limits | {loss.defer: budget if budget < 1 else np.inf}
        return [replace(own, limits=limits).settle(choices, far) for own, choices, far in parts]

    most = max(float(np.mean(actions == loss.defer)) for actions in answers(1))
    tallies = [_mean_tally(results, loss, answers(budget)) for budget in np.linspace(0, most, BUDGETS).tolist()]
    return np.array([tally.share_deferred for tally in tallies]), np.array([tally.loss for tally in tallies])


def pooled(results: Results, method: str) -> tuple[Ints, Answers, Floats]:
    """The rows held out in every repeat, with the answers and probabilities of a method that has them."""
    decider, asked = results.decider, _asked(results, method)
    shares = []
    for own, _, evidence, _, k in asked:
        advance()
        found = own.probabilities(evidence, k)
        assert found is not None
        shares.append(decider.terms.in_use(found, evidence.prior))
    later = [decider.answers(*own)[:, 0] for own in asked[len(results.folds) :]]
    rows = np.concatenate([fold.held_out for fold in results.study.folds])
    return rows, np.concatenate([results.outcomes[method].answers, *later]), np.concatenate(shares)


def loss_by_share_treated(results: Results, method: str) -> tuple[Floats, Floats, float]:
    """For two classes: the loss per case as ever more cases get the costly class's action, and the share that does.

    Those for which it is expected to save most come first. The others get their best other action.
    """
    rows, answers, probabilities = pooled(results, method)
    loss, truth = results.decider.terms.loss.for_cases(rows), results.study.dataset.truth[rows]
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
