"""Every method's held-out decisions and figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Fit, Tally, figures_of, tally_of
from tricover.decision.loss import Answers
from tricover.decision.rules import rule_notices
from tricover.features.schema import spelled_as_in
from tricover.methods.catalogue.baselines import Constant, Current
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.covers import BOUNDARY
from tricover.methods.method import Method
from tricover.methods.registry import chosen_methods
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.deciding import decider_of
from tricover.studies.intervals import LEAST_GROUPS, Interval, effective_groups, mean_interval
from tricover.studies.running import Fold, Study
from tricover.table.hashing import stretches
from tricover.threads import side_by_side

BASELINE, CURRENT = Constant.name, Current.name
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
        self.decider = decider_of(self.settings, dataset, self.cases)
        self.loss = self.decider.terms.loss.for_cases(self.cases)
        self.fold_of_case = np.repeat(np.arange(len(self.folds)), [len(fold.held_out) for fold in self.folds])
        chosen = chosen_methods(settings, dataset.task).items()  # a saved study may be older than one of them
        self.methods = {
            name: own for name, own in chosen if own.family is None or own.family.name in study.plan.families
        }
        self.regions: Ints | None = None
        if any(method.family is COVERS for method in self.methods.values()):
            self.regions = np.concatenate([COVERS.of(fold.evidence).regions for fold in self.folds])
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
        terms = self.decider.terms
        return terms.limits.get(int(terms.constant), np.inf) >= len(self.cases)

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

    def probabilities(self, method: str) -> Floats | None:
        """(cases, classes) as the method weighed them, or None if it has none. NaN where a cover decided."""
        ks, own = self.outcomes[method].ks, self.methods[method]
        parts = [own.probabilities(fold.evidence, k) for fold, k in zip(self.folds, ks, strict=True)]
        in_use = [
            self.decider.terms.in_use(part, fold.evidence.prior)
            for part, fold in zip(parts, self.folds, strict=True)
            if part is not None
        ]
        return np.concatenate(in_use) if in_use else None

    def intervals(self, method: str) -> Floats | None:
        """(cases, 2): the ends of each prediction's 90% interval, if the method gives one."""
        parts = [self.methods[method].intervals(fold.evidence) for fold in self.folds]
        return None if parts[0] is None else np.concatenate([part for part in parts if part is not None])

    def held_out(self, method: Method, folds: Sequence[Fold]) -> tuple[list[int | None], Answers, Floats]:
        """The K of each fold, and the answers and losses of their cases."""
        decider, rows = self.decider, np.concatenate([fold.held_out for fold in folds])
        loss = self.loss if folds is self.folds else decider.terms.loss.for_cases(rows)
        ks = [decider.k_of(method, fold.model) for fold in folds]
        parts = [
            decider.answers(method, own.model, own.evidence, own.held_out, k) for own, k in zip(folds, ks, strict=True)
        ]
        answers = np.concatenate(parts)[:, 0]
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
        if method.family is COVERS:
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
        if not (names := [method.name for method in ranked if method.family is not None]):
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
