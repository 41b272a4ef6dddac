"""How a loss is put to people: as a cost, as a gain, or as the typical error of a number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import Loss
from tricover.settings.study import Task
from tricover.studies.intervals import Interval
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.content import Field, number_field
from tricover.views.glossary import terms

Saving = tuple[float, float, float]  # the mean, and the ends of its 95% interval


@dataclass(frozen=True)
class Measure:
    """A cost. Its methods take losses as the engine holds them."""

    unit: str
    is_cost: ClassVar[bool] = True

    @property
    def name(self) -> str:
        return tr("Loss per case")

    @property
    def case_name(self) -> str:
        return tr("Loss")

    @property
    def total_name(self) -> str:
        return tr("Total loss")

    @property
    def saving_name(self) -> str:
        return tr("Saving")

    @property
    def direction(self) -> str:
        return tr("Lower is better.")

    @property
    def heading(self) -> str:
        return self.headed(self.name)

    def headed(self, name: str) -> str:
        """For a column or an axis."""
        return f"{name} ({self.unit})" if self.unit else name

    def text(self, figure: float | Floats) -> str:
        return with_unit(amount(float(figure)), self.unit)

    def shown(self, losses: float | Floats) -> Floats:
        return np.asarray(losses)

    def total(self, losses: float | Floats, cases: int) -> Floats:
        """From the sum over so many cases."""
        return self.shown(losses)

    def saving(self, saving: Interval, rival_loss: float) -> Saving:
        return saving.mean, saving.low, saving.high

    def saving_fields(self, savings: Sequence[Saving], style: str, help: str = "") -> list[Field]:
        ends = terms()[tr("95% interval")]
        names = {self.headed(self.saving_name): help, tr("95% low"): ends, tr("95% high"): ends}
        return [
            number_field(name, [own[place] for own in savings], style, about)
            for place, (name, about) in enumerate(names.items())
        ]

    def outcome(self, loss: float) -> str:
        return tr("loses {amount} per case", amount=self.text(loss))

    def advantage(self, saving: str, rival: str) -> str:
        return tr("saves {saving} per case against {rival}", saving=saving, rival=rival)


class Gain(Measure):
    is_cost = False

    @property
    def name(self) -> str:
        return tr("Gain per case")

    @property
    def case_name(self) -> str:
        return tr("Gain")

    @property
    def total_name(self) -> str:
        return tr("Total gain")

    @property
    def saving_name(self) -> str:
        return tr("Extra gain")

    @property
    def direction(self) -> str:
        return tr("Higher is better.")

    def shown(self, losses: float | Floats) -> Floats:
        return np.asarray(0 - losses)

    def outcome(self, loss: float) -> str:
        return tr("gains {amount} per case", amount=self.text(-loss))

    def advantage(self, saving: str, rival: str) -> str:
        return tr("gains {saving} more per case than {rival}", saving=saving, rival=rival)


class TypicalError(Measure):
    is_cost = False

    @property
    def name(self) -> str:
        return tr("Typical error")

    @property
    def total_name(self) -> str:
        return self.name

    @property
    def saving_name(self) -> str:
        return tr("Error removed")

    def shown(self, losses: float | Floats) -> Floats:
        return np.asarray(np.sqrt(np.maximum(losses, 0)))

    def total(self, losses: float | Floats, cases: int) -> Floats:
        return self.shown(losses / cases)

    def saving(self, saving: Interval, rival_loss: float) -> Saving:
        squares = rival_loss - np.array(super().saving(saving, rival_loss))
        mean, low, high = (self.shown(rival_loss) - self.shown(squares)).tolist()
        return mean, low, high

    def outcome(self, loss: float) -> str:
        return tr("is typically off by {amount}", amount=self.text(self.shown(loss)))

    def advantage(self, saving: str, rival: str) -> str:
        return tr("is typically {saving} nearer the truth than {rival}", saving=saving, rival=rival)


def measure_for(task: Task, is_gain: bool, unit: str) -> Measure:
    return (TypicalError if task == "regress" else Gain if is_gain else Measure)(unit)


def measure_of(loss: Loss) -> Measure:
    return measure_for(loss.task, loss.is_gain, loss.unit)
