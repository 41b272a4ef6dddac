"""The answers to beat, which look at no training row."""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.choices import Choices, choose_by_shares
from tricover.methods.method import Method, Question
from tricover.methods.model import Evidence
from tricover.methods.registry import register
from tricover.text import tr


class Constant(Method):
    name, position, preference = "constant", 0, 1000

    def title(self) -> str:
        return tr("The same for all")

    def help(self) -> str:
        return tr("The same answer for every case. It is the baseline to beat.")

    def decide(self, question: Question) -> Choices:
        return choose_by_shares(self.probabilities(question.evidence, None), question.rule())

    def probabilities(self, evidence: Evidence, k: int | None) -> Floats:
        return np.tile(evidence.prior, (evidence.cases, 1))


class Mean(Method):
    name, task, position, preference = Constant.name, "regress", 0, 1000

    def title(self) -> str:
        return tr("The same for all")

    def help(self) -> str:
        return tr("The same answer for every case. It is the baseline to beat.")

    def decide(self, question: Question) -> Choices:
        return Choices(np.full((question.evidence.cases, 1), question.evidence.prior[0]))


register(Constant(), Mean())
