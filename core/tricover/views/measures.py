"""How a loss is presented to people: as a cost, as a gain, or as the typical error (RMSE) of a number.

The engine always minimises a loss. It holds a gain with the opposite sign, and a regression's loss is the squared
error. A `Measure` converts such losses to the figures that users expect, and supplies the words for them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import LossFunction
from tricover.settings.study import Task
from tricover.studies.intervals import Interval
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.content import Field, number_field
from tricover.views.glossary import terms


class Saving(NamedTuple):
    """A saving per case and the ends of its 95% confidence interval, in the units that are shown."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Measure:
    """Presents a loss as a cost. The subclasses override what differs for a gain or an error."""

    unit: str
    is_cost: ClassVar[bool] = True

    # Names

    @property
    def name(self) -> str:
        """The name of the mean over the cases."""
        return tr("Cost per case")

    @property
    def case_name(self) -> str:
        """The name of a single case's figure."""
        return tr("Cost")

    @property
    def total_name(self) -> str:
        """The name of the figure for all cases together."""
        return tr("Total cost")

    @property
    def saving_name(self) -> str:
        """The name of an improvement on a rival method."""
        return tr("Saving")

    @property
    def direction(self) -> str:
        """The sentence that says whether a higher or a lower figure is better."""
        return tr("Lower is better.")

    @property
    def heading(self) -> str:
        """The `name` with its unit."""
        return self.headed(self.name)

    def headed(self, name: str) -> str:
        """Return the name with the unit in brackets, as the heading of a column or an axis."""
        return f"{name} ({self.unit})" if self.unit else name

    # Figures

    def shown(self, losses: float | Floats) -> Floats:
        """Convert the engine's losses, an array of any shape, to the figures that are shown."""
        return np.asarray(losses)

    def total(self, losses: float | Floats, cases: int) -> Floats:
        """Convert losses, of any shape, that are each summed over so many `cases`."""
        return self.shown(losses)

    def saving(self, saving: Interval, rival_loss: float) -> Saving:
        """Convert the engine's saving against a rival that loses `rival_loss` per case."""
        return Saving(saving.mean, saving.low, saving.high)

    def saving_fields(self, savings: Sequence[Saving], style: str, help: str = "") -> list[Field]:
        """Return three columns: the savings, and the low and high ends of their intervals."""
        interval_help = terms()[tr("95% interval")]
        return [
            number_field(self.headed(self.saving_name), [saving.mean for saving in savings], style, help),
            number_field(tr("95% low"), [saving.low for saving in savings], style, interval_help),
            number_field(tr("95% high"), [saving.high for saving in savings], style, interval_help),
        ]

    # Parts of sentences

    def text(self, figure: float | Floats) -> str:
        """Format a single figure, already converted, with its unit."""
        return with_unit(amount(float(figure)), self.unit)

    def outcome(self, loss: float) -> str:
        """Return what a method with this loss per case does, such as “costs €3.20 per case”."""
        return tr("costs {amount} per case", amount=self.text(loss))

    def advantage(self, saving: str, rival: str) -> str:
        """Return how a method beats a rival, such as “saves €1.10 per case against today's rule”."""
        return tr("saves {saving} per case against {rival}", saving=saving, rival=rival)


class Gain(Measure):
    """Presents a loss as the gain that the user stated."""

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
        return np.asarray(0 - losses)  # unlike negation, this never gives −0

    def outcome(self, loss: float) -> str:
        return tr("gains {amount} per case", amount=self.text(-loss))

    def advantage(self, saving: str, rival: str) -> str:
        return tr("gains {saving} more per case than {rival}", saving=saving, rival=rival)


class TypicalError(Measure):
    """Presents a mean squared error as its root (RMSE), which is in the target's units."""

    is_cost = False

    @property
    def name(self) -> str:
        return tr("Typical error")

    @property
    def total_name(self) -> str:
        return self.name

    @property
    def saving_name(self) -> str:
        return tr("Error reduction")

    def shown(self, losses: float | Floats) -> Floats:
        # The end of a confidence interval can imply a squared error below 0.
        return np.asarray(np.sqrt(np.maximum(losses, 0)))

    def total(self, losses: float | Floats, cases: int) -> Floats:
        return self.shown(losses / cases)

    def saving(self, saving: Interval, rival_loss: float) -> Saving:
        """Convert a saving in mean squared error to the difference between the two RMSEs."""
        squared_errors = rival_loss - np.array([saving.mean, saving.low, saving.high])
        rmse_savings = self.shown(rival_loss) - self.shown(squared_errors)
        return Saving(*rmse_savings.tolist())

    def outcome(self, loss: float) -> str:
        return tr("is typically off by {amount}", amount=self.text(self.shown(loss)))

    def advantage(self, saving: str, rival: str) -> str:
        return tr("has a typical error {saving} lower than {rival}", saving=saving, rival=rival)


def measure_for(task: Task, is_gain: bool, unit: str) -> Measure:
    """Return the measure for a task, where no `LossFunction` is at hand."""
    if task == "regress":
        return TypicalError(unit)
    if is_gain:
        return Gain(unit)
    return Measure(unit)


def measure_of(loss: LossFunction) -> Measure:
    """Return the measure that presents this loss."""
    return measure_for(loss.task, loss.is_gain, loss.unit)
