"""How a loss is presented to people: as a cost, as a gain, or as the typical error (RMSE) of a number.

The engine always minimises a loss. It holds a gain with the opposite sign, and a regression's loss is the squared
error. A `Measure` converts such losses to the figures that users expect, and supplies the words for them. Costs
that come to less than 0 are a net gain, and are shown as one, since people read a negative cost as a loss.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import LossFunction
from tricover.scoring.policy import Policy
from tricover.settings.study import Task
from tricover.studies.intervals import Interval
from tricover.studies.results import Results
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

    def interval(self, loss: Interval) -> Interval:
        """Convert a loss per case with its confidence interval."""
        low, high = sorted(self.shown(np.array([loss.low, loss.high])).tolist())
        return Interval(float(self.shown(loss.mean)), low, high)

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
        if loss < 0:
            return tr("gains {amount} per case", amount=self.text(-loss))
        return tr("costs {amount} per case", amount=self.text(loss))

    def advantage(self, saving: str, rival: str) -> str:
        """Return how a method beats a rival, such as “saves €1.10 per case against today's rule”."""
        return tr("saves {saving} per case against {rival}", saving=saving, rival=rival)


class Gain(Measure):
    """Presents a loss as a gain, which has the opposite sign."""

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

    def advantage(self, saving: str, rival: str) -> str:
        return tr("gains {saving} more per case than {rival}", saving=saving, rival=rival)


class TypicalError(Measure):
    """Presents a mean squared error as its root (RMSE), which is in the target's units."""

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
    """Return the measure in which the user stated the losses. It suits the cells of the loss matrix."""
    return measure_for(loss.task, loss.is_gain, loss.unit)


def reads_as_gain(loss: LossFunction, figure: float) -> bool:
    """Return whether a figure is shown as a gain: the user stated gains, or it is a negative cost."""
    return loss.is_gain or figure < 0


def study_measure(results: Results) -> Measure:
    """Return the measure for all of a study's results. The recommended method's figure settles it."""
    loss = results.loss
    is_gain = reads_as_gain(loss, results.outcomes[results.recommended].loss_per_case)
    return measure_for(loss.task, is_gain, loss.unit)


def model_measure(policy: Policy) -> Measure:
    """Return the measure for a model's results on new cases. Its figure in the study settles it."""
    loss = policy.loss
    if policy.reference is None:
        return measure_of(loss)
    is_gain = reads_as_gain(loss, policy.reference.loss_per_case)
    return measure_for(loss.task, is_gain, loss.unit)
