"""From evidence to answers. This is the cheap part, which another K or other losses repeat."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.choices import Choices
from tricover.decision.loss import Answers
from tricover.decision.stated import terms_of
from tricover.decision.terms import Terms
from tricover.features.dataset import Dataset
from tricover.methods.method import Method, Question
from tricover.methods.model import Evidence, Model
from tricover.settings.study import CURVE_K, Settings


@dataclass(frozen=True, eq=False)
class Decider:
    terms: Terms  # for every row of the table
    k: int | None = None  # None: chosen inside the training rows
    ks: range = range(1, CURVE_K + 1)  # from among these
    _parts: dict[int, tuple[Ints | None, Terms]] = field(default_factory=dict, init=False)

    def terms_of(self, rows: Ints | None) -> Terms:
        """Every method asks for the same few folds, so each one's are kept."""
        if id(rows) not in self._parts:
            self._parts[id(rows)] = rows, self.terms.for_cases(rows)
        return self._parts[id(rows)][1]

    def choices(self, method: Method, model: Model, evidence: Evidence, rows: Ints | None, k: int | None) -> Choices:
        return method.decide(Question(model, evidence, self.terms_of(rows), k))

    def answers(self, method: Method, model: Model, evidence: Evidence, rows: Ints | None, k: int | None) -> Answers:
        """(cases, 1) for `k`, or with None a column for every K. `rows` are the cases' in the table."""
        question = Question(model, evidence, self.terms_of(rows), k)
        choices = method.decide(question)
        # A baseline stays as it is whatever the capacities and overrides, so that savings can be compared.
        return choices.answers if method.family is None else question.terms.settle(choices, evidence.far)

    def totals(self, answers: Answers, truth: Floats, rows: Ints | None, width: int) -> Floats:
        """Each column's total loss. A K beyond the last column is capped at it."""
        totals = self.terms.loss.for_cases(rows).incurred(answers, truth).sum(axis=0)
        return np.asarray(totals[np.minimum(np.arange(width), len(totals) - 1)])

    @cached_property
    def _unlimited(self) -> "Decider":
        """Sharing out several actions afresh for every K would take ten times as long as all the rest."""
        loss = self.terms.loss
        return replace(self, terms=replace(self.terms, limits={loss.defer: np.inf} if loss.can_defer else {}))

    def k_of(self, method: Method, model: Model) -> int | None:
        """The user's K, or the smallest with the least loss inside the training rows. None if K does not apply."""
        if not method.uses_k:
            return None
        if self.k is not None:
            return self.k
        if len(self.terms.limits) > 1 and self.terms.has_capacity:
            return self._unlimited.k_of(method, model)
        totals = np.zeros(CURVE_K)
        for fold in model.inner_folds:
            if method.family is not None and method.family.name in fold.evidence.found:
                answers = self.answers(method, model, fold.evidence, fold.rows, None)
                totals += self.totals(answers, fold.truth, fold.rows, CURVE_K)
        totals = totals[np.array(self.ks) - 1]
        return self.ks[int(np.argmax(totals <= totals.min() + 1e-12 * abs(totals.min())))]


def decider_of(settings: Settings, dataset: Dataset, cases: Ints) -> Decider:
    """For judging on the rows `cases`, which are taken as one file."""
    terms, truth = terms_of(settings, dataset), dataset.truth[cases]
    loss, sizes, places = terms.loss, None, np.full(dataset.table.rows, -1)
    places[cases] = np.arange(len(cases))
    if isinstance(loss, ActionLoss) and (weights := terms.vote_weights(dataset.prior(cases))) is not None:
        loss = replace(loss, weights=weights / weights[truth.astype(np.intp)].mean())
        sizes = loss.sizes(dataset.labels)
    constant = float(loss.for_cases(cases).constants(truth)[0])
    lots = dataset.hashes if terms.has_capacity else None
    terms = replace(terms, loss=loss, constant=constant, file_cases=len(cases), places=places, sizes=sizes, lots=lots)
    return Decider(terms, None if settings.k == "auto" else settings.k, settings.ks)
