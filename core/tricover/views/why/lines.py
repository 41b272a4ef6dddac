"""The lines that Why is made of, and how values are written in them. Lines fit a narrow panel, unlike a table."""

from dataclasses import dataclass

import numpy as np

from tricover.decision.loss import LossFunction
from tricover.features.attribute import Attribute
from tricover.table.decimal_years import moment_text
from tricover.text import tr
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


def cell_words(attribute: Attribute, value: float) -> str:
    """Return an attribute's value as the file would have it. For a category, `value` is the index of a level."""
    if np.isnan(value):
        return tr("(missing)")
    if attribute.is_moment:
        return moment_text(value)
    if attribute.is_number:
        return f"{value:.15g}"  # all the digits that a float is sure to keep
    if value >= len(attribute.levels):
        return tr("(unseen level)")
    return attribute.levels[int(value)]


def change_words(attribute: Attribute, old_value: float, new_value: float) -> str:
    """Return a text such as “duration: 48 → 24”."""
    return f"{attribute.name}: {cell_words(attribute, old_value)} → {cell_words(attribute, new_value)}"


def probability_words(probability: float) -> str:
    """Return a percentage. It is never rounded to 0% or 100%, which would read as impossible or certain."""
    if 0 < probability < 0.001:
        return "< 0.1%"
    if 0.999 < probability < 1:
        return "> 99.9%"
    return f"{probability:.1%}"


def loss_words(value: float, loss: LossFunction) -> str:
    """Return a loss with its unit. If the user stated gains, it is written as a gain."""
    stated_value = -value if loss.is_gain else value
    return with_unit(amount(stated_value), loss.unit)


def answer_words(answer: float, loss: LossFunction) -> str:
    """Return an action's title, or a predicted number with its unit."""
    if loss.task == "classify":
        return loss.action_titles[int(answer)]
    return with_unit(amount(answer, PREDICTION_DIGITS), loss.unit)
