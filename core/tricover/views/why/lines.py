"""The lines that Why is made of, and how values are written in them. Lines fit a narrow panel, unlike a table."""

from dataclasses import dataclass

from tricover.decision.loss import LossFunction
from tricover.scoring.value_words import cell_words
from tricover.scoring.what_if import DecisionInput
from tricover.views.amounts import amount, with_unit
from tricover.views.blocks import Tone
from tricover.views.charts.chart import Colour

PREDICTION_DIGITS = 4


@dataclass(frozen=True)
class WhyLine:
    """One line of the panel."""

    text: str
    tone: Tone = "plain"
    figure: str = ""  # written at the right edge
    bar: float | None = None  # the length of a bar under the text, from −1 to 1
    colour: Colour | None = None  # of the bar, or if there is none, of a mark before the text
    row: int = -1  # the row of the table that the line stands for, if any
    tip: str = ""  # its tooltip
    marks: tuple[tuple[int, int], ...] = ()  # the start and stop of each highlighted part of the text, in order
    mark_colour: Colour = "muted"
    attribute_index: int | None = None  # of the attribute whose effect the line gives, if any


def change_words(decision_input: DecisionInput, old_value: float, new_value: float) -> str:
    """Return a text such as “Duration: 48 → 24”."""
    attribute = decision_input.attribute
    return f"{decision_input.title}: {cell_words(attribute, old_value)} → {cell_words(attribute, new_value)}"


def loss_words(value: float, loss: LossFunction, as_gain: bool) -> str:
    """Return a loss with its unit, either as a cost or as a gain."""
    shown_value = 0 - value if as_gain else value  # unlike negation, this never gives −0
    return with_unit(amount(shown_value), loss.unit)


def answer_words(answer: float, loss: LossFunction) -> str:
    """Return an action's title, or a predicted number with its unit."""
    if loss.task == "classify":
        return loss.action_titles[int(answer)]
    return with_unit(amount(answer, PREDICTION_DIGITS), loss.unit)
