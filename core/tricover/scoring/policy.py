"""One method on one model, with its K and losses: all that it takes to decide a case."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.choices import Choices
from tricover.decision.loss import Answers, Loss
from tricover.decision.terms import Terms, terms_of
from tricover.errors import InputError
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.method import Method, Question
from tricover.methods.model import Model, Predictor
from tricover.methods.registry import all_methods
from tricover.records import record
from tricover.settings.study import Settings
from tricover.studies.deciding import Decider
from tricover.studies.preparing import prepared
from tricover.studies.results import Results
from tricover.studies.running import Job, run_here, run_study
from tricover.table.dataset import Dataset
from tricover.table.table import Table
from tricover.text import quoted, tr

# Arranging a model's rows takes far longer than one case, so the last few arrangements are kept.
predictor_of = lru_cache(maxsize=3)(Predictor)


@record("verdicts", "answers regions probabilities")
@dataclass(frozen=True, eq=False)
class Verdicts:
    answers: Answers
    regions: Ints | None  # if the model has covers
    probabilities: Floats | None  # (cases, classes); None or NaN where the rule has none


@record("policy", "dataset model method k settings prices")
@dataclass(frozen=True, eq=False)
class Policy:
    dataset: Dataset
    model: Model
    method_name: str
    k: int | None
    settings: Settings
    prices: tuple[float, ...] = ()  # under a review budget, deferring must save more than this

    @property
    def predictor(self) -> Predictor:
        return predictor_of(self.dataset, self.model)

    @cached_property
    def method(self) -> Method:
        return all_methods(self.dataset.task)[self.method_name]

    @cached_property
    def terms(self) -> Terms:
        return terms_of(self.settings, self.dataset)

    @property
    def loss(self) -> Loss:
        return self.terms.loss

    def decide(self, values: Floats) -> Verdicts:
        """A case's verdict never depends on the other cases."""
        has_covers = COVERS.covers(self.model) is not None
        families = dict.fromkeys(filter(None, [self.method.family, COVERS if has_covers else None]))
        evidence = self.predictor.evidence(values, list(families), self.k or 1)
        choices = self.method.decide(Question(self.model, evidence, self.terms, self.k))
        answers = self.terms.settle(choices, max(self.prices, default=0.0))[:, 0]
        regions = COVERS.of(evidence).regions if has_covers else None
        return Verdicts(answers, regions, self.method.probabilities(evidence, self.k))


def fold_policy(results: Results, method: str, fold: int) -> Policy:
    """The policy that made one fold's held-out decisions."""
    model, k = results.folds[fold].model, results.outcomes[method].ks[fold]
    return Policy(results.study.dataset, model, method, k, results.settings, _prices(results, method, [fold]))


def final_policy(results: Results, method: str | None = None) -> Policy:
    """The policy for new cases. A review budget becomes the least gain at which the held-out cases kept to it."""
    if (method := method or results.recommended) not in results.methods:
        raise InputError(
            tr("The study did not run “{method}”. It ran {names}.", method=method, names=quoted(results.outcomes, 10))
        )
    model, prices = results.study.model, _prices(results, method, list(range(len(results.folds))))
    k = results.decider.k_of(results.methods[method], model)
    return Policy(results.study.dataset, model, method, k, results.settings, prices)


def fitted_policy(table: Table, settings: Settings) -> Policy:
    """The policy that a study would give. The folds are run only if the choice of method or a capacity needs them."""
    job = prepared(table, settings)
    method, terms = all_methods(job.dataset.task)[settings.methods[0]], terms_of(job.settings, job.dataset)
    if len(settings.methods) > 1 or method.family is None or terms.budget < 1:
        only = method.name if len(settings.methods) == 1 else None
        return final_policy(Results(run_study(table, settings), settings), only)
    model = run_here(job.dataset, [Job(job.plan, job.rows)])[0].model
    k = Decider(terms, None if settings.k == "auto" else settings.k).k_of(method, model)
    return Policy(job.dataset, model, method.name, k, job.settings)


def _prices(results: Results, method: str, numbers: list[int]) -> tuple[float, ...]:
    if results.decider.terms.budget == 1 or not results.decider.terms.limited:
        return ()
    folds = [(results.folds[number], results.outcomes[method].ks[number]) for number in numbers]
    parts = [
        results.decider.choices(results.methods[method], own.model, own.evidence, own.held_out, k) for own, k in folds
    ]
    pooled = Choices(
        np.concatenate([part.answers for part in parts]),
        np.concatenate([part.gains for part in parts if part.gains is not None]),
    )
    return tuple(results.decider.terms.prices(pooled).tolist())
