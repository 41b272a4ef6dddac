"""The answers to beat, which look at no training row."""

from typing import ClassVar

import numpy as np

from tricover.arrays import Floats
from tricover.decision.choices import Choices
from tricover.methods.method import Method, Question
from tricover.methods.model import Evidence
from tricover.methods.registry import register
from tricover.settings.study import Settings, Task
from tricover.text import tr


class Mean(Method):
    name, position, preference = "constant", 0, 1000
    task: ClassVar[Task] = "regress"

    def title(self) -> str:
        return tr("The same for all")

    def help(self) -> str:
        return tr("The one answer that, given to every case, would have lost least. It is the baseline to beat.")

    def decide(self, question: Question) -> Choices:
        return Choices(np.full((question.evidence.cases, 1), question.terms.constant))


class Constant(Mean):
    task = "classify"

    def decide(self, question: Question) -> Choices:
        answers = super().decide(question).answers.astype(np.uint8)
        return Choices(answers, np.zeros((len(answers), 1, len(question.terms.limits)), np.float32))

    def probabilities(self, evidence: Evidence, k: int | None) -> Floats:
        return np.tile(evidence.prior, (evidence.cases, 1))


class Current(Method):
    name, position, decides_new_cases = "current", 1000, False

    def title(self) -> str:
        return tr("Today's rule")

    def help(self) -> str:
        return tr("The decisions as they are made today, judged by the same losses.")

    def obstacle(self, settings: Settings) -> str:
        return "" if settings.current or settings.current_rule else tr("Give today's decisions as a column or a rule.")

    def decide(self, question: Question) -> Choices:
        assert question.terms.current is not None
        return Choices(question.terms.current.astype(np.uint8)[:, None])


register(Constant(), Mean(), Current())
