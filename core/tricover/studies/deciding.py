"""From evidence to answers. This is the cheap part, which another K or other losses repeat."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.choices import Choices
from tricover.decision.loss import Answers
from tricover.decision.terms import Terms
from tricover.methods.method import Method, Question
from tricover.methods.model import Evidence, Model
from tricover.settings.study import CURVE_K


@dataclass(frozen=True, eq=False)
class Decider:
    terms: Terms  # for every row of the table
    k: int | None = None  # None: chosen inside the training rows

    def choices(self, method: Method, model: Model, evidence: Evidence, rows: Ints | None, k: int | None) -> Choices:
        return method.decide(Question(model, evidence, self.terms.for_cases(rows), k))

    def answers(self, method: Method, model: Model, evidence: Evidence, rows: Ints | None, k: int | None) -> Answers:
        """(cases, 1) for `k`, or with None a column for every K. `rows` are the cases' in the table."""
        return self.terms.for_cases(rows).settle(self.choices(method, model, evidence, rows, k))

    def totals(self, answers: Answers, truth: Floats, rows: Ints | None, width: int) -> Floats:
        """Each column's total loss. A K beyond the last column is capped at it."""
        totals = self.terms.loss.for_cases(rows).incurred(answers, truth).sum(axis=0)
        return np.asarray(totals[np.minimum(np.arange(width), len(totals) - 1)])

    def k_of(self, method: Method, model: Model) -> int | None:
        """The user's K, or the smallest with the least loss inside the training rows. None if K does not apply."""
        if not method.uses_k or self.k is not None:
            return self.k if method.uses_k else None
        totals = np.zeros(CURVE_K)
        for fold in model.inner_folds:
            if method.family is not None and method.family.name in fold.evidence.found:
                answers = self.answers(method, model, fold.evidence, fold.rows, None)
                totals += self.totals(answers, fold.truth, fold.rows, CURVE_K)
        return int(np.argmax(totals <= totals.min() + 1e-12 * abs(totals.min()))) + 1
