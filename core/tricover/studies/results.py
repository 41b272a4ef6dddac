"""Every method's held-out decisions and figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Fit, Tally, figures_of, tally_of
from tricover.decision.loss import Answers
from tricover.decision.rule import DecisionRule
from tricover.decision.rules import rule_notices
from tricover.features.spelling import spelled_as_in
from tricover.methods.catalogue import baselines
from tricover.methods.method import Method
from tricover.methods.registry import chosen_methods
from tricover.prediction import BOUNDARY, Prediction
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.deciding import fold_decider
from tricover.studies.intervals import LEAST_GROUPS, Interval, effective_groups, mean_interval
from tricover.studies.study import Fold, Study
from tricover.table.hashing import stretches
from tricover.threads import side_by_side

BASELINE = baselines.CONSTANT.name
CURRENT = baselines.CURRENT.name
JUDGED_STRETCHES = 10
FEW_CASES = 15  # with so many outside the largest class, the luck of training doubles the variance


@dataclass(frozen=True, eq=False)
class Outcome:
    """One method's held-out results, of the first repeat unless said otherwise. Arrays follow `Results.cases`."""

    method: Method
    ks: tuple[int | None, ...]  # for each fold
    answers: Answers
    losses: Floats  # each case's
    mean_losses: Floats  # each case's, over all repeats
    fold_losses: Floats  # each fold's loss per case
    repeat_losses: Floats  # each repeat's total
    figures: Tally | Fit
    boundary: Tally | None  # cover methods only

    @property
    def loss(self) -> float:
        return float(self.repeat_losses[0])

    @property
    def loss_per_case(self) -> float:
        """Over all repeats."""
        return float(self.mean_losses.mean())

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
        self.repeats = [tuple(folds) for _, folds in groupby(study.folds, lambda fold: fold.repeat)]
        self.folds = self.repeats[0]
        self.cases: Ints = np.concatenate([fold.held_out for fold in self.folds])  # rows of the table, fold by fold
        self.truth = dataset.truth[self.cases]
        self.decider = fold_decider(self.settings, dataset, self.cases)
        self.rule: DecisionRule = self.decider.rule  # for every row of the table
        self.loss = self.rule.loss.for_cases(self.cases)
        self.fold_of_case = np.repeat(np.arange(len(self.folds)), [len(fold.held_out) for fold in self.folds])
        chosen = chosen_methods(settings, dataset.task).items()  # a saved study may be older than one of them
        self.methods = {name: method for name, method in chosen if study.has_run(method)}
        self.regions = self._held_out_regions()
        self.outcomes = dict(zip(self.methods, side_by_side(self._outcome, list(self.methods.values())), strict=True))
        self._savings: dict[tuple[str, str, bool], Interval] = {}
        self.recommended = self._recommend()

    @property
    def action_loss(self) -> ActionLoss:
        """For what applies to classes alone."""
        assert isinstance(self.loss, ActionLoss)
        return self.loss

    @cached_property
    def notices(self) -> tuple[str, ...]:
        """The notices on the file, the study and the rules."""
        table = self.study.table
        return (*table.notices, *self.study.notices, *rule_notices(table, self.settings))

    @cached_property
    def case_of_row(self) -> Ints:
        """For each row of the table, its place in `cases`, or -1 if it was never held out."""
        places = np.full(self.study.table.rows, -1)
        places[self.cases] = np.arange(len(self.cases))
        return places

    @cached_property
    def groups(self) -> Ints | None:
        """For each case, the group or stretch of time within which cases are not independent."""
        if self.study.groups is not None:
            return self.study.groups[self.cases]
        if self.study.splitting.kind != "time":
            return None
        times = self.study.dataset.times
        return self.fold_of_case if times is None else stretches(times[self.cases], JUDGED_STRETCHES)

    @property
    def has_too_few_groups(self) -> bool:
        return self.groups is not None and effective_groups(self.groups) < LEAST_GROUPS

    @property
    def rival(self) -> str:
        """What the verdict measures against first: today's rule if it was given, else the baseline."""
        return CURRENT if CURRENT in self.methods else BASELINE

    @property
    def is_baseline_allowed(self) -> bool:
        """Whether the capacities let every case have the baseline's action."""
        rule = self.rule
        return rule.capacities.get(int(rule.constant), np.inf) >= len(self.cases)

    def interval(self, values: Floats, bounds: tuple[float, float] = (0, 0)) -> Interval:
        """Of the mean of a value that each case has."""
        return mean_interval(values, self.groups, bounds, self.study.splitting.kind == "time", self._luck)

    @cached_property
    def _luck(self) -> float:
        """A model that learns from few cases of a class is itself a matter of luck, which no single case shows."""
        if not self.study.dataset.schema.classes:
            return 0.0
        return FEW_CASES / max(len(self.truth) - int(np.bincount(self.truth.astype(np.intp)).max()), 1)

    def saving(self, method: str, against: str = BASELINE, first_only: bool = False) -> Interval:
        """How much less `method` loses per case, over all repeats, with a 95% interval."""
        key = (method, against, first_only and len(self.repeats) > 1)
        if key not in self._savings:
            own, rival = self.outcomes[method], self.outcomes[against]
            savings = rival.losses - own.losses if first_only else rival.mean_losses - own.mean_losses
            bounds = (0.0, 0.0) if method == against else self.loss.saving_bounds(own.answers, rival.answers)
            self._savings[key] = self.interval(savings, bounds)
        return self._savings[key]

    def predictions(self, method: str) -> list[Prediction]:
        """Return the method's prediction for each fold."""
        return [self.decider.prediction(self.methods[method], fold) for fold in self.folds]

    def goes_by_regions(self, method: str) -> bool:
        """Return whether a case's region has a say in this method's decision."""
        prediction = self.folds[0].predictions.get(method)
        return prediction is not None and prediction.regions is not None

    def _predictions_with_regions(self) -> list[Prediction]:
        """All methods that go by regions have the same ones, so any of them serves."""
        for method in self.methods:
            if self.goes_by_regions(method):
                return self.predictions(method)
        return []

    def _held_out_regions(self) -> Ints | None:
        return _concatenated([prediction.regions for prediction in self._predictions_with_regions()])

    @property
    def margins(self) -> Floats | None:
        """(cases, classes) as in `Prediction`, if any method goes by regions."""
        return _concatenated([prediction.margins for prediction in self._predictions_with_regions()])

    def probabilities(self, method: str) -> Floats | None:
        """Return (cases, classes) as the method weighed them, or None if it has none. NaN where a cover decided."""
        by_fold = zip(self.predictions(method), self.outcomes[method].ks, strict=True)
        return _concatenated([self.rule.proba_in_use(prediction, k) for prediction, k in by_fold])

    def intervals(self, method: str) -> Floats | None:
        """Return the ends (cases, 2) of each 90% prediction interval, if the method gives one."""
        return _concatenated([prediction.interval for prediction in self.predictions(method)])

    def held_out(self, method: Method, folds: Sequence[Fold]) -> tuple[list[int | None], Answers, Floats]:
        """Return the K of each of these folds, and the answers and losses of their cases."""
        rows = np.concatenate([fold.held_out for fold in folds])
        loss = self.loss if folds is self.folds else self.rule.loss.for_cases(rows)
        ks = [self.decider.choose_k(method, fold.model) for fold in folds]
        answers = np.concatenate([self.decider.answers(method, fold, k) for fold, k in zip(folds, ks, strict=True)])
        return ks, answers, loss.incurred(answers, self.study.dataset.truth[rows])

    def _outcome(self, method: Method) -> Outcome:
        advance()
        ks, answers, losses = self.held_out(method, self.folds)
        totals, sums = [losses.sum()], losses.copy()
        for folds in self.repeats[1:]:
            again = self.held_out(method, folds)[2]
            sums[self.case_of_row[np.concatenate([fold.held_out for fold in folds])]] += again
            totals.append(again.sum())
        boundary = None
        if self.goes_by_regions(method.name):
            inside = np.flatnonzero(self.regions == BOUNDARY)
            boundary = tally_of(answers[inside], self.truth[inside], self.action_loss.for_cases(inside))
        fold_losses = np.bincount(self.fold_of_case, losses) / np.bincount(self.fold_of_case)
        figures = figures_of(answers, self.truth, self.loss)
        return Outcome(
            method, tuple(ks), answers, losses, sums / len(totals), fold_losses, np.array(totals), figures, boundary
        )

    def _recommend(self) -> str:
        """The lowest of many noisy losses flatters itself, so a fixed favourite stands unless it is clearly beaten."""
        ranked = sorted(self.methods.values(), key=lambda method: method.preference)
        if not (names := [method.name for method in ranked if not method.is_baseline]):
            return BASELINE
        favourite, losses = names[0], {name: self.outcomes[name].loss_per_case for name in names}
        better = [name for name in names if losses[name] < losses[favourite] and self.saving(name, favourite).low > 0]
        chosen = min(better, key=losses.__getitem__, default=favourite)
        own, baseline = self.outcomes[chosen], self.outcomes[BASELINE]
        bounds = self.loss.saving_bounds(own.answers, baseline.answers)
        saving = mean_interval(baseline.mean_losses - own.mean_losses, self.groups, bounds)
        risk = self.saving(chosen) if self.study.splitting.kind == "time" else saving
        # A saving need not be proved, but it must exceed a standard error, which is half of the interval's upper arm.
        # Where a costly error is rare, or the saving fades, the lower arm is the longer, and it must outweigh that too.
        is_likely = saving.mean > (saving.high - saving.mean) / 2 and risk.low + risk.high > 0
        if is_likely or not self.is_baseline_allowed or (saving.mean > 0 and self.has_too_few_groups):
            return chosen
        return min((name for name in names if self.saving(name).low > 0), key=losses.__getitem__, default=BASELINE)


def _concatenated(by_fold: Sequence[NDArray[Any] | None]) -> NDArray[Any] | None:
    """Join an array that either every fold has, or none."""
    arrays = [array for array in by_fold if array is not None]
    return np.concatenate(arrays) if arrays else None
