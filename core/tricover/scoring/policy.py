"""One method on one model, with its K and losses: all that it takes to decide a case."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.choices import Choices, rule_of
from tricover.decision.loss import Loss
from tricover.errors import InputError
from tricover.methods.evidence import FAMILIES, Evidence
from tricover.methods.model import Model, Predictor
from tricover.settings.study import Method
from tricover.study.results import Results
from tricover.table.dataset import Dataset
from tricover.text import quoted, tr

# Arranging a model's rows takes far longer than one case, so the last few arrangements are kept.
predictor_of = lru_cache(maxsize=3)(Predictor)


@dataclass(frozen=True, eq=False)
class Verdicts:
    answers: Ints | Floats  # positions in `Loss.actions`, or predictions
    regions: Ints | None  # if the model has covers
    probabilities: Floats | None  # (cases, classes); None or NaN where the rule has none


@dataclass(frozen=True, eq=False)
class Policy:
    dataset: Dataset
    model: Model
    method: Method
    k: int | None
    loss: Loss | None  # None for a regression
    least_gain: float = 0.0  # under a review budget, deferring must save more than this

    @property
    def predictor(self) -> Predictor:
        return predictor_of(self.dataset, self.model)

    def decide(self, values: Floats) -> Verdicts:
        """A case's verdict never depends on the other cases."""
        wanted = [FAMILIES.get(self.method), None if self.model.covers is None else FAMILIES["ctk"]]
        evidence = self.predictor.evidence(values, tuple(dict.fromkeys(filter(None, wanted))), self.k or 1)
        if self.loss is None:
            return Verdicts(evidence.predictions(self.method, self.k)[:, 0], None, None)
        actions = self.choices(evidence).actions(self.loss.defer, self.least_gain)[:, 0]
        regions = None if evidence.placement is None else evidence.placement.regions
        return Verdicts(actions, regions, evidence.shares(self.method, self.k))

    def choices(self, evidence: Evidence) -> Choices:
        assert self.loss is not None
        return evidence.choices(self.method, rule_of(self.loss, self.model.ranks), self.k)


def fold_policy(results: Results, method: Method, fold: int) -> Policy:
    """The policy that made one fold's held-out decisions."""
    return _policy(results, method, results.folds[fold].model, results.outcomes[method].ks[fold], [fold])


def final_policy(results: Results, method: str | None = None) -> Policy:
    """The policy for new cases. A review budget becomes the least gain at which the held-out cases kept to it."""
    for known in results.outcomes:
        if known == (method or results.recommended):
            model = results.study.model
            return _policy(results, known, model, results.judge.k_of(known, model), list(range(len(results.folds))))
    raise InputError(
        tr("The study did not run “{method}”. It ran {names}.", method=method, names=quoted(results.outcomes, 10))
    )


def _policy(results: Results, method: Method, model: Model, k: int | None, budget_folds: list[int]) -> Policy:
    dataset, least_gain = results.study.dataset, 0.0
    if results.loss is not None and results.loss.can_defer and results.judge.budget < 1:
        parts = [
            Policy(dataset, fold.model, method, results.outcomes[method].ks[number], results.loss).choices(
                fold.evidence
            )
            for number, fold in enumerate(results.folds)
            if number in budget_folds
        ]
        if gains := [part.gains for part in parts if part.gains is not None]:
            pooled = Choices(np.concatenate([part.classes for part in parts]), np.concatenate(gains))
            least_gain = float(pooled.gain_threshold(results.judge.budget)[0])
    return Policy(dataset, model, method, k, results.loss, least_gain)
