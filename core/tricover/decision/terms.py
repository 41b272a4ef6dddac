"""All that the user said about deciding, applied to some cases."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.choices import Choices
from tricover.decision.loss import Answers, Loss, SquaredError
from tricover.settings.study import Settings
from tricover.table.dataset import Dataset


@dataclass(frozen=True, eq=False)
class Terms:
    loss: Loss
    limited: tuple[int, ...] = ()  # the actions that not every case may get
    budget: float = 1.0

    def for_cases(self, rows: Ints | None) -> Self:
        return replace(self, loss=self.loss.for_cases(rows))

    def prices(self, choices: Choices) -> Floats:
        """For each column, the gain that deferring must exceed to keep to the budget."""
        allowed = int(self.budget * len(choices.answers) + 1e-9)
        if choices.gains is None or not self.limited or allowed >= len(choices.answers):
            return np.zeros(choices.answers.shape[1])
        return np.asarray(-np.partition(-choices.gains[:, :, 0], allowed, axis=0)[allowed]).clip(0)

    def settle(self, choices: Choices, price: float | None = None) -> Answers:
        if choices.gains is None or not self.limited:
            return choices.answers
        wins = choices.gains[:, :, 0] > (self.prices(choices) if price is None else price)
        return np.where(wins, np.uint8(self.limited[0]), choices.answers)


def terms_of(settings: Settings, dataset: Dataset) -> Terms:
    if dataset.task == SquaredError.task:
        return Terms(SquaredError())
    loss = ActionLoss.of(dataset.schema.classes, settings.losses)
    return Terms(loss, (loss.defer,) * loss.can_defer, settings.review_budget)
