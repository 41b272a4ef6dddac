"""Every method's held-out decisions and figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Fit, Tally, figures_of, tally_of
from tricover.decision.loss import Answers
from tricover.decision.terms import terms_of
from tricover.methods.catalogue.baselines import Constant
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.covers import BOUNDARY
from tricover.methods.method import Method
from tricover.methods.registry import chosen_methods
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.deciding import Decider
from tricover.studies.intervals import Interval, paired_interval
from tricover.studies.running import Fold, Study
from tricover.table.schema import spelled_as_in

BASELINE = Constant.name


@dataclass(frozen=True, eq=False)
class Outcome:
    """One method's held-out results. Arrays follow `Results.cases`; all but `repeat_losses` is of the first repeat."""

    method: Method
    ks: tuple[int | None, ...]  # for each fold
    answers: Answers
    losses: Floats  # each case's
    fold_losses: Floats  # each fold's loss per case
    repeat_losses: Floats  # each repeat's total
    figures: Tally | Fit
    boundary: Tally | None  # cover methods only

    @property
    def loss(self) -> float:
        return float(self.repeat_losses[0])

    @property
    def tally(self) -> Tally | None:
        return self.figures if isinstance(self.figures, Tally) else None

    @property
    def fit(self) -> Fit | None:
        return self.figures if isinstance(self.figures, Fit) else None


class Results:
    """`settings` must be ones that the study serves."""

    def __init__(self, study: Study, settings: Settings) -> None:
        self.study, self.settings = study, spelled_as_in(study.table, settings)
        dataset = study.dataset
        self.decider = Decider(terms_of(self.settings, dataset), None if settings.k == "auto" else settings.k)
        self.folds = tuple(fold for fold in study.folds if fold.repeat == 0)
        self.cases: Ints = np.concatenate([fold.held_out for fold in self.folds])  # rows of the table, fold by fold
        self.truth = dataset.truth[self.cases]
        self.loss = self.decider.terms.loss.for_cases(self.cases)
        self.fold_of_case = np.repeat(np.arange(len(self.folds)), [len(fold.held_out) for fold in self.folds])
        self.methods = chosen_methods(settings, dataset.task)
        self.regions: Ints | None = None
        if any(method.family is COVERS for method in self.methods.values()):
            self.regions = np.concatenate([COVERS.of(fold.evidence).regions for fold in self.folds])
        self.outcomes = {name: self._outcome(method) for name, method in self.methods.items()}
        self.recommended = self._recommend()

    @property
    def action_loss(self) -> ActionLoss:
        """For what applies to classes alone."""
        assert isinstance(self.loss, ActionLoss)
        return self.loss

    @cached_property
    def case_of_row(self) -> Ints:
        """For each row of the table, its place in `cases`, or -1 if it was never held out."""
        places = np.full(self.study.table.rows, -1)
        places[self.cases] = np.arange(len(self.cases))
        return places

    def saving(self, method: str, against: str = BASELINE) -> Interval:
        """How much less `method` loses per case, with a paired 95% interval."""
        groups = None if self.study.groups is None else self.study.groups[self.cases]
        return paired_interval(self.outcomes[against].losses - self.outcomes[method].losses, groups)

    def probabilities(self, method: str) -> Floats | None:
        """(cases, classes) as the method weighed them, or None if it has none. NaN where a cover decided."""
        ks, own = self.outcomes[method].ks, self.methods[method]
        parts = [own.probabilities(fold.evidence, k) for fold, k in zip(self.folds, ks, strict=True)]
        return None if parts[0] is None else np.concatenate([part for part in parts if part is not None])

    def held_out(self, method: Method, folds: Sequence[Fold]) -> tuple[list[int | None], Answers, Floats]:
        """The K of each fold, and the answers and losses of their cases."""
        decider, rows = self.decider, np.concatenate([fold.held_out for fold in folds])
        ks = [decider.k_of(method, fold.model) for fold in folds]
        parts = [
            decider.answers(method, own.model, own.evidence, own.held_out, k) for own, k in zip(folds, ks, strict=True)
        ]
        answers = np.concatenate(parts)[:, 0]
        return ks, answers, decider.terms.loss.for_cases(rows).incurred(answers, self.study.dataset.truth[rows])

    def _outcome(self, method: Method) -> Outcome:
        advance()
        ks, answers, losses = self.held_out(method, self.folds)
        totals = [losses.sum()]
        for repeat in range(1, self.study.folds[-1].repeat + 1):
            totals.append(self.held_out(method, [fold for fold in self.study.folds if fold.repeat == repeat])[2].sum())
        boundary = None
        if method.family is COVERS:
            inside = np.flatnonzero(self.regions == BOUNDARY)
            boundary = tally_of(answers[inside], self.truth[inside], self.action_loss.for_cases(inside))
        fold_losses = np.bincount(self.fold_of_case, losses) / np.bincount(self.fold_of_case)
        figures = figures_of(answers, self.truth, self.loss)
        return Outcome(method, tuple(ks), answers, losses, fold_losses, np.array(totals), figures, boundary)

    def _recommend(self) -> str:
        """The lowest of many noisy losses flatters itself, so a fixed favourite stands unless it is clearly beaten."""
        favourite, *others = sorted(self.methods, key=lambda name: self.methods[name].preference)
        better = [name for name in others if self.saving(name, favourite).low > 0]
        return min(better, key=lambda name: self.outcomes[name].loss, default=favourite)
