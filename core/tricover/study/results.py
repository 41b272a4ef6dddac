"""From evidence to decisions and figures. This is the cheap part, which another K or loss matrix repeats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.choices import column_totals, rule_of
from tricover.decision.loss import Loss
from tricover.methods.covers import BOUNDARY
from tricover.methods.evidence import FAMILIES, USE_K, Evidence
from tricover.methods.model import Model
from tricover.progress import advance
from tricover.settings.study import CURVE_K, Method, Settings
from tricover.study.figures import Fit, Interval, Tally, fit_of, paired_interval, tally_of
from tricover.study.running import Fold, Study, methods_of

PREFERENCE: tuple[Method, ...] = (
    "ctk-plus",
    "knn-cost",
    "ctk",
    "knn-weighted",
    "knn",
    "covers-defer",
    "nbp",
    "gp",
    "ncp",
)


@dataclass(frozen=True)
class Judge:
    """Turns evidence into answers: actions under `loss`, or a regression's predictions where that is None."""

    loss: Loss | None
    budget: float = 1.0
    k: int | None = None  # None: chosen inside the training rows

    def answers(self, method: Method, model: Model, evidence: Evidence, k: int | None) -> Ints | Floats:
        """(cases, 1) for `k`, or with None a column for every K."""
        if self.loss is None:
            return evidence.predictions(method, k)
        choices = evidence.choices(method, rule_of(self.loss, model.ranks), k)
        return choices.actions(self.loss.defer, choices.gain_threshold(self.budget))

    def totals(self, answers: Ints | Floats, truth: Floats, width: int) -> Floats:
        """Each column's total loss or squared error. A K beyond the last column is capped at it."""
        if self.loss is None:
            totals = ((answers - truth[:, None]) ** 2).sum(axis=0)
        else:
            totals = column_totals(answers.astype(np.uint8, copy=False), truth.astype(np.uint8), self.loss.matrix)
        return np.asarray(totals[np.minimum(np.arange(width), len(totals) - 1)])

    def k_of(self, method: Method, model: Model) -> int | None:
        """The user's K, or the smallest with the least loss inside the training rows. None if K does not apply."""
        if method not in USE_K or self.k is not None:
            return self.k if method in USE_K else None
        totals = np.zeros(CURVE_K)
        for trial in model.trials:
            if trial.evidence.has(method):
                totals += self.totals(self.answers(method, model, trial.evidence, None), trial.truth, CURVE_K)
        return int(np.argmax(totals <= totals.min() + 1e-12 * abs(totals.min()))) + 1


@dataclass(frozen=True, eq=False)
class Outcome:
    """One method's held-out results. Arrays follow `Results.cases`; all but `repeat_losses` is of the first repeat."""

    method: Method
    ks: tuple[int | None, ...]  # for each fold
    answers: Ints | Floats  # positions in `Loss.actions`, or predictions
    losses: Floats  # each case's loss, or squared error
    fold_losses: Floats  # each fold's loss per case
    repeat_losses: Floats  # each repeat's total
    tally: Tally | None  # classes only
    boundary: Tally | None  # cover methods only
    fit: Fit | None  # regression only

    @property
    def loss(self) -> float:
        return float(self.repeat_losses[0])


class Results:
    """`settings` must be ones that the study serves."""

    def __init__(self, study: Study, settings: Settings) -> None:
        self.study, self.settings = study, settings
        dataset = study.dataset
        self.loss = None if dataset.is_regression else Loss.of(dataset.schema.classes, settings.losses)
        self.judge = Judge(self.loss, settings.review_budget, None if settings.k == "auto" else settings.k)
        self.folds = tuple(fold for fold in study.folds if fold.repeat == 0)
        self.cases: Ints = np.concatenate([fold.held_out for fold in self.folds])  # rows of the table, fold by fold
        self.truth = dataset.truth[self.cases]
        self.fold_of_case = np.repeat(np.arange(len(self.folds)), [len(fold.held_out) for fold in self.folds])
        methods = methods_of(settings, dataset.is_regression)
        placements = [fold.evidence.placement for fold in self.folds if fold.evidence.placement is not None]
        has_covers = any(FAMILIES.get(method) == "covers" for method in methods)
        self.regions: Ints | None = np.concatenate([found.regions for found in placements]) if has_covers else None
        self.outcomes = {method: self._outcome(method) for method in methods}
        self.recommended = self._recommend()

    @cached_property
    def case_of_row(self) -> Ints:
        """For each row of the table, its place in `cases`, or -1 if it was never held out."""
        places = np.full(self.study.table.rows, -1)
        places[self.cases] = np.arange(len(self.cases))
        return places

    def saving(self, method: Method, against: Method = "constant") -> Interval:
        """How much less `method` loses per case, with a paired 95% interval."""
        groups = None if self.study.groups is None else self.study.groups[self.cases]
        return paired_interval(self.outcomes[against].losses - self.outcomes[method].losses, groups)

    def probabilities(self, method: Method) -> Floats | None:
        """(cases, classes) as the method weighed them, or None if it has none. NaN where a cover decided."""
        ks = self.outcomes[method].ks
        parts = [fold.evidence.shares(method, k) for fold, k in zip(self.folds, ks, strict=True)]
        return None if parts[0] is None or self.loss is None else np.concatenate([p for p in parts if p is not None])

    def held_out(self, method: Method, folds: Sequence[Fold]) -> tuple[list[int | None], Ints | Floats, Floats]:
        """The K of each fold, and the answers and losses of their cases."""
        ks = [self.judge.k_of(method, fold.model) for fold in folds]
        parts = [self.judge.answers(method, fold.model, fold.evidence, k) for fold, k in zip(folds, ks, strict=True)]
        answers: Any = np.concatenate(parts)[:, 0]
        truth = self.study.dataset.truth[np.concatenate([fold.held_out for fold in folds])]
        losses = (answers - truth) ** 2 if self.loss is None else self.loss.matrix[answers, truth.astype(np.intp)]
        return ks, answers, losses

    def _outcome(self, method: Method) -> Outcome:
        advance()
        ks, answers, losses = self.held_out(method, self.folds)
        totals = [losses.sum()]
        for repeat in range(1, self.study.folds[-1].repeat + 1):
            totals.append(self.held_out(method, [fold for fold in self.study.folds if fold.repeat == repeat])[2].sum())
        tally = boundary = fit = None
        if self.loss is None:
            fit = fit_of(answers, self.truth)
        else:
            tally = tally_of(answers, self.truth, self.loss)
            if FAMILIES.get(method) == "covers":
                inside = self.regions == BOUNDARY
                boundary = tally_of(answers[inside], self.truth[inside], self.loss)
        fold_losses = np.bincount(self.fold_of_case, losses) / np.bincount(self.fold_of_case)
        return Outcome(method, tuple(ks), answers, losses, fold_losses, np.array(totals), tally, boundary, fit)

    def _recommend(self) -> Method:
        """The lowest of many noisy losses flatters itself, so a fixed favourite stands unless it is clearly beaten."""
        ranked: list[Method] = [method for method in (*PREFERENCE, "constant") if method in self.outcomes]
        better = [method for method in ranked[1:] if self.saving(method, ranked[0]).low > 0]
        return min(better, key=lambda method: self.outcomes[method].loss) if better else ranked[0]
