"""What Why is made of: lines that fit a narrow panel, where a table would be clipped."""

from dataclasses import dataclass

import numpy as np

from tricover.decision.loss import Loss
from tricover.features.attribute import Attribute
from tricover.text import tr
from tricover.views.blocks import Tone
from tricover.views.charts.chart import Colour
from tricover.views.content import amount, with_unit


@dataclass(frozen=True)
class WhyLine:
    text: str
    tone: Tone = "plain"
    figure: str = ""  # at the right edge
    bar: float | None = None  # from -1 to 1, drawn under the text
    colour: Colour | None = None  # of the bar, or else of a mark before the text
    row: int = -1  # of the table, if the line stands for one
    tip: str = ""


def cell_words(attribute: Attribute, value: float) -> str:
    if np.isnan(value):
        return tr("(missing)")
    if attribute.is_number:
        return f"{value:.15g}"
    return attribute.levels[int(value)] if value < len(attribute.levels) else tr("(unseen level)")


def chance_words(probability: float) -> str:
    """What is merely unlikely must not read as impossible."""
    if 0 < probability < 0.001:
        return "< 0.1%"
    return "> 99.9%" if 0.999 < probability < 1 else f"{probability:.1%}"


def loss_words(value: float, loss: Loss) -> str:
    """Gains are shown as they were stated."""
    return with_unit(amount(-value if loss.is_gain else value), loss.unit)


def answer_words(answer: float, loss: Loss) -> str:
    return loss.action_titles[int(answer)] if loss.actions else with_unit(amount(answer, 4), loss.unit)
