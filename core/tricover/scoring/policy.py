"""One method on one model, with its K and losses: all that it takes to decide a case."""

from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.choices import Choices
from tricover.decision.loss import Answers, Loss
from tricover.decision.stated import columns_read, cost_terms_of, terms_of
from tricover.decision.terms import Terms
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.covers import regions_of
from tricover.methods.method import Method, Question
from tricover.methods.model import Evidence, Model, Predictor
from tricover.methods.registry import all_methods
from tricover.progress import part
from tricover.records import record
from tricover.scoring.cases import Cases
from tricover.scoring.excerpt import Excerpt
from tricover.scoring.reasons import Reasons
from tricover.scoring.refitting import refitted_results
from tricover.settings.study import Settings
from tricover.studies.deciding import decider_of
from tricover.studies.intervals import effective_groups
from tricover.studies.preparing import prepared
from tricover.studies.results import Results
from tricover.studies.running import Job, run_here, run_study
from tricover.table.table import Table
from tricover.text import quoted, tr

# Arranging a model's rows takes far longer than one case, so the last few arrangements are kept.
predictor_of = lru_cache(maxsize=3)(Predictor)


@record("verdicts", "answers regions probabilities far intervals reasons")
@dataclass(frozen=True, eq=False)
class Verdicts:
    answers: Answers
    regions: Ints | None  # if the model has covers
    probabilities: Floats | None  # (cases, classes); None or NaN where the rule has none
    far: Flags | None = None  # the cases that lie far from every training row
    intervals: Floats | None = None  # (cases, 2) the 90% intervals of predictions
    reasons: Reasons | None = None  # if the method's family can tell them

    def take(self, rows: Ints) -> "Verdicts":
        arrays: tuple[Any, ...] = (self.regions, self.probabilities, self.far, self.intervals)
        regions, probabilities, far, intervals = (None if own is None else own[rows] for own in arrays)
        return Verdicts(
            self.answers[rows], regions, probabilities, far, intervals, self.reasons and self.reasons.take(rows)
        )


@record("promise", "cases worth shares loss_per_case spread")
@dataclass(frozen=True, eq=False)
class Promise:
    """What the held-out cases say that a file of new ones should be like."""

    cases: float  # how many independent cases they are worth
    worth: float  # of one of them: 1, unless rows are related
    shares: Floats  # (actions,)
    loss_per_case: float
    spread: float  # the standard deviation of a case's loss


@record("policy", "dataset model method k settings prices constant promise excerpt")
@dataclass(frozen=True, eq=False)
class Policy:
    dataset: Dataset
    model: Model
    method_name: str
    k: int | None
    settings: Settings
    prices: tuple[float, ...] = ()  # what each action of limited capacity must save a single case
    constant: float = 0.0  # the baseline's answer
    promise: Promise | None = None
    excerpt: Excerpt | None = None  # in an exported model, whose table holds only its training rows

    def __getstate__(self) -> dict[str, object]:
        """A pickled estimator leaves out all that is worked out again on demand."""
        return {own.name: getattr(self, own.name) for own in fields(self)}

    @cached_property
    def predictor(self) -> Predictor:
        return predictor_of(self.dataset, self.model)

    @cached_property
    def method(self) -> Method:
        return all_methods(self.dataset.task)[self.method_name]

    @cached_property
    def columns_read(self) -> tuple[str, ...]:
        """Those that the losses and overrides need."""
        return columns_read(self.dataset.table, self.settings)

    @cached_property
    def terms_for_average(self) -> Terms:
        """For an average training row. No rule applies to it."""
        if self.excerpt is None or self.excerpt.average_losses is None:
            return replace(cost_terms_of(self.settings, self.dataset).for_cases(None), constant=self.constant)
        cases = self.training_cases(self.model.given)
        terms = cost_terms_of(self.settings, self.dataset, cases.columns, self.excerpt.median_losses).for_cases(None)
        assert isinstance(terms.loss, ActionLoss)
        return replace(terms, loss=replace(terms.loss, cells=self.excerpt.average_losses[None]), constant=self.constant)

    def source_row(self, row: int) -> int:
        """Return where a row of the dataset stood in the study's table, from 0."""
        return row if self.excerpt is None else int(self.excerpt.source_rows[row])

    @property
    def loss(self) -> Loss:
        """Of an average training row."""
        return self.terms_for_average.loss

    @property
    def loss_in_force(self) -> Loss:
        """With each limited action dearer by its price, so that its bands are the cut-offs that cases meet."""
        if not isinstance(loss := self.loss, ActionLoss) or not self.prices:
            return loss
        cells = loss.cells.copy()
        cells[:, self.terms_for_average.limited] += np.array(self.prices)[:, None]
        return replace(loss, cells=cells, average=None)

    @cached_property
    def reliance(self) -> Floats:
        """(attributes,) how much the method relies on each, as shares. One with 0 changes nothing."""
        family = self.method.family
        return np.zeros(len(self.dataset.schema.attributes)) if family is None else family.reliance(self.predictor)

    def training_cases(self, rows: Ints) -> Cases:
        table = self.dataset.table
        return Cases(self.dataset.values[rows], {name: table.column(name).take(rows) for name in self.columns_read})

    def terms_for(self, cases: Cases) -> Terms:
        if not self.columns_read and not self.settings.overrides:
            return self.terms_for_average
        terms = terms_of(self.settings, self.dataset, cases.columns, self._median_losses)
        forced = None if terms.forced is None else np.broadcast_to(terms.forced, len(cases.values))
        return replace(terms, loss=self._with_training_average(terms.loss), constant=self.constant, forced=forced)

    def loss_for(self, cases: Cases) -> Loss:
        """Return each case's own losses. Unlike `terms_for`, this reads no rule."""
        if not cases.columns:
            return self.loss
        terms = cost_terms_of(self.settings, self.dataset, cases.columns, self._median_losses)
        return self._with_training_average(terms.loss)

    @property
    def _median_losses(self) -> Floats | None:
        return None if self.excerpt is None else self.excerpt.median_losses

    def _with_training_average(self, loss: Loss) -> Loss:
        if isinstance(loss, ActionLoss) and isinstance(self.loss, ActionLoss):
            return replace(loss, average=self.loss.matrix)
        return loss

    def decide(self, cases: Cases, alone: bool = False, in_full: bool = True) -> Verdicts:
        """The cases share the capacities, as a file does. A single case, or each one if `alone`, meets the prices.

        Unless `in_full` there are no reasons or regions, and far cases are found only if they are to be deferred.
        """
        terms, values, family = self.terms_for(cases), cases.values, self.method.family
        label = self.loss.costly_class if isinstance(self.loss, ActionLoss) and len(self.loss.classes) == 2 else None
        evidence = self.predictor.evidence(values, [], 1, in_full or terms.defers_far)
        effects = None
        if family is not None:
            with part(0.7):
                k = self.k or 1
                found, effects = (
                    family.explained(self.predictor, values, k, label)
                    if in_full
                    else (family.evidence(self.predictor, values, k), None)
                )
            evidence.found[family.name] = self.predictor.over_blanks(family, found, values, k)
        choices = self.method.decide(Question(self.model, evidence, terms, self.k))
        by_price = self.prices and (alone or len(cases.values) == 1 or terms.by_threshold)
        answers = terms.settle(choices, evidence.far, np.array(self.prices) if by_price else None)[:, 0]
        shares = self.method.probabilities(evidence, self.k)
        reasons = None
        if effects is not None:
            effects[np.isnan(values) & self.predictor.always_filled] = 0  # such a blank stands for any usual value
            labels = np.full(len(values), label or 0) if label is not None or shares is None else shares.argmax(axis=1)
            reasons = Reasons.strongest(effects, labels.astype(np.uint8))
        shares = None if shares is None else terms.in_use(shares, evidence.prior)
        regions = self._regions(evidence, values) if in_full else None
        return Verdicts(answers, regions, shares, evidence.far, self.method.intervals(evidence), reasons)

    def _regions(self, evidence: Evidence, values: Floats) -> Ints | None:
        if self.method.family is COVERS:
            return COVERS.of(evidence).regions
        if COVERS.covers(self.model) is None:
            return None
        with part(0.3):
            cases = self.model.metric.transform(values)
            return regions_of(self.predictor.arranged(COVERS).margins(cases, len(self.model.ranks))[1])


def fold_policy(results: Results, method: str, fold: int) -> Policy:
    """The policy that made one fold's held-out decisions."""
    model, k, prices = results.folds[fold].model, results.outcomes[method].ks[fold], _prices(results, method, [fold])
    return Policy(results.study.dataset, model, method, k, results.settings, prices, results.decider.terms.constant)


def final_policy(results: Results, method: str | None = None) -> Policy:
    """The policy for new cases. Its prices are those at which the held-out cases kept to the capacities."""
    able = [name for name, own in results.methods.items() if own.decides_new_cases]
    if (method := method or results.recommended) not in able:
        raise InputError(
            tr("The study has no model of “{method}”. It has {names}.", method=method, names=quoted(able, 12))
        )
    model, prices = results.study.model, _prices(results, method, list(range(len(results.folds))))
    k, limits = results.decider.k_of(results.methods[method], model), results.decider.terms.limits
    outcome = refitted_results(results, method).outcomes[method]
    sizes = results.loss.sizes(results.truth)
    actions = outcome.answers.astype(np.intp) if results.loss.actions else np.zeros(len(sizes), np.intp)
    shares = np.bincount(actions, sizes, len(results.loss.actions))[: len(results.loss.actions)] / len(sizes)
    worth = len(sizes) if results.study.groups is None else effective_groups(results.study.groups[results.cases])
    promise = Promise(worth, worth / len(sizes), shares, outcome.loss_per_case, float(outcome.losses.std()))
    constants = sorted(results.loss.constants(results.truth).tolist(), key=lambda own: limits.get(own, np.inf) < np.inf)
    return Policy(results.study.dataset, model, method, k, results.settings, prices, constants[0], promise)


def fitted_policy(table: Table, settings: Settings) -> Policy:
    """The policy that a study would give. The folds are run only if the choice of method or a capacity needs them."""
    job = prepared(table, settings)
    method, decider = (
        all_methods(job.dataset.task)[settings.methods[0]],
        decider_of(job.settings, job.dataset, job.rows),
    )
    if len(settings.methods) > 1 or method.family is None or decider.terms.has_capacity:
        only = method.name if len(settings.methods) == 1 else None
        return final_policy(Results(run_study(table, settings), settings), only)
    model = run_here(job.dataset, [Job(job.plan, job.rows)])[0].model
    return Policy(job.dataset, model, method.name, decider.k_of(method, model), job.settings)


def _prices(results: Results, method: str, numbers: list[int]) -> tuple[float, ...]:
    decider, own = results.decider, results.methods[method]
    if not decider.terms.has_capacity or not own.decides_new_cases:
        return ()
    results = refitted_results(results, method)
    folds = [(results.folds[number], results.outcomes[method].ks[number]) for number in numbers]
    parts = [decider.choices(own, fold.model, fold.evidence, fold.held_out, k) for fold, k in folds]
    gains = np.concatenate([part.gains for part in parts if part.gains is not None])
    terms = decider.terms.for_cases(np.concatenate([fold.held_out for fold, _ in folds]))
    return tuple(terms.prices(Choices(np.concatenate([part.answers for part in parts]), gains)).tolist())
