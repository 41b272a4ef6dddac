"""The values that move a case's estimate most, or else the method's own account of how it reached the estimate."""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import LossFunction
from tricover.prediction import BOUNDARY
from tricover.scoring.explain import Explanation
from tricover.scoring.reason_words import shown_effects, value_words
from tricover.scoring.reasons import Reasons
from tricover.text import tr
from tricover.views.amounts import with_unit
from tricover.views.charts.chart import HIGHLIGHT, SECOND_HIGHLIGHT, Colour
from tricover.views.why.lines import WhyLine
from tricover.views.why.texts import own_text_lines, text_reason


def reason_lines(why: Explanation) -> list[WhyLine]:
    """Return a heading and the reasons under it. A baseline has none."""
    if why.policy.method.is_baseline:
        return []
    if why.reasons is None or why.reasons.attributes[0, 0] < 0:
        return _rationale_lines(why)
    return _contribution_lines(why, why.reasons)


def _rationale_lines(why: Explanation) -> list[WhyLine]:
    text = why.rationale.sentence
    if why.goes_by_regions:
        text = f"{_region_sentence(why)} {text}"
    return [WhyLine(tr("How the method saw it"), "heading"), *own_text_lines(why), WhyLine(text)]


def _region_sentence(why: Explanation) -> str:
    assert why.region is not None and why.covers is not None and why.covers.radii is not None
    if why.region != BOUNDARY:
        return tr("The case lies inside covers of “{name}” only.", name=why.loss.class_titles[why.region])
    n_covering_classes = np.count_nonzero(why.covers.distances <= why.covers.radii)
    if n_covering_classes > 1:
        return tr("The case lies inside covers of several classes, so it is in the boundary region.")
    return tr("The case lies in no cover, so it is in the boundary region.")


def _contribution_lines(why: Explanation, reasons: Reasons) -> list[WhyLine]:
    """Return a line for each of the strongest values, with a bar of its effect relative to the strongest of all."""
    loss = why.loss
    label = int(reasons.labels[0])
    is_reason = reasons.attributes[0] >= 0
    attribute_indices = reasons.attributes[0, is_reason]
    effects = reasons.effects[0, is_reason]
    strongest_effect = abs(float(effects[0]))
    figures = _effect_figures(effects, loss)

    if loss.task == "classify":
        heading = tr("What moves the odds of “{name}”", name=loss.class_titles[label])
    else:
        heading = tr("What moves the prediction")
    lines = [WhyLine(heading, "heading")]

    attributes = why.policy.dataset.schema.attributes
    for index, effect, figure in zip(attribute_indices.tolist(), effects.tolist(), figures, strict=True):
        attribute = attributes[index]
        colour = _effect_colour(effect, label, loss)
        text = value_words(attribute, why.values[index])
        marked_lines: list[WhyLine] = []
        if attribute.column in why.case.texts:
            text, marked_lines = text_reason(why, attribute.column, label, effect, colour)
        line = WhyLine(
            text=text,
            figure=figure,
            bar=effect / strongest_effect,
            colour=colour,
            tip=tr("Compared with this case if it had the usual values of this attribute."),
        )
        lines += [line, *marked_lines]
    return lines


def _effect_figures(effects: Floats, loss: LossFunction) -> list[str]:
    """Write the `effects` (reasons,) as odds ratios, or as signed changes of the prediction."""
    figures = []
    for effect in shown_effects(effects, loss):
        number = f"{effect:,.10g}"
        if loss.task == "classify":
            figures.append(f"× {number}")
        elif effect > 0:
            figures.append("+" + with_unit(number, loss.unit))
        else:
            figures.append(with_unit(number, loss.unit))
    return figures


def _effect_colour(effect: float, label: int, loss: LossFunction) -> Colour:
    """Return the colour of the class that an effect on the class `label` favours. For a number, return its sign's."""
    if loss.task != "classify":
        return SECOND_HIGHLIGHT if effect > 0 else HIGHLIGHT
    if effect > 0:
        return label
    if len(loss.classes) == 2:
        return 1 - label
    return "muted"
