"""The values that speak for a case's answer and against it, or else the method's own account of its estimate."""

import numpy as np

from tricover.arrays import Ints
from tricover.decision.loss import LossFunction
from tricover.prediction import BOUNDARY
from tricover.reading.phrases import brief
from tricover.scoring.contrast import Contrast
from tricover.scoring.explain import Explanation
from tricover.scoring.reasons import NO_REASON, strongest_attributes
from tricover.scoring.value_words import MAX_LOG_ODDS, shown_effects, value_words
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.charts.chart import Colour
from tricover.views.charts.keys import HIGHER_COLOUR, LOWER_COLOUR
from tricover.views.why.lines import WhyLine
from tricover.views.why.texts import own_text_lines, text_reason

MAX_TITLE_CHARACTERS = 12  # of a class over the figures, where text does not wrap
SMALLEST_SHOWN_CHANGE = 0.0001  # of a probability


def reason_lines(why: Explanation) -> list[WhyLine]:
    """Return the values on both sides, under headings. Those for the answer are the scored file's, in its order."""
    if why.policy.method.is_baseline:
        return []
    contrast = why.contrast
    if contrast is None or not contrast.effects.any():
        return _rationale_lines(why)
    if not contrast.signs[0]:  # the answer does not depend on the estimate, so no value is for it or against it
        return _side_lines(
            why, contrast, tr("What affects the estimate"), strongest_attributes(np.abs(contrast.effects))
        )

    heading_for, heading_against = _headings(why, contrast)
    lines = _side_lines(why, contrast, heading_for, strongest_attributes(contrast.support))
    lines += _side_lines(why, contrast, heading_against, strongest_attributes(-contrast.support))
    if len(why.loss.classes) > 2:
        note = tr("A value marked × 2 makes the case for this action twice as strong, and × 0.5 half as strong.")
        lines.append(WhyLine(note, "note"))
    return lines


def _rationale_lines(why: Explanation) -> list[WhyLine]:
    text = why.rationale.sentence
    if why.goes_by_regions:
        text = f"{_region_sentence(why)} {text}"
    return [WhyLine(tr("How the method decided"), "heading"), *own_text_lines(why), WhyLine(text)]


def _region_sentence(why: Explanation) -> str:
    assert why.region is not None and why.covers is not None and why.covers.radii is not None
    if why.region != BOUNDARY:
        return tr("This case lies only in covers of “{name}”.", name=why.loss.class_titles[why.region])
    n_covering_classes = np.count_nonzero(why.covers.distances <= why.covers.radii)
    if n_covering_classes > 1:
        return tr("This case lies in covers of several classes, so it is in the boundary region.")
    return tr("This case lies in no cover, so it is in the boundary region.")


def _headings(why: Explanation, contrast: Contrast) -> tuple[str, str]:
    """Return the headings of the values that speak for the answer, and of those that speak against it."""
    if why.loss.task != "classify":
        raising = tr("What raises the prediction")
        lowering = tr("What lowers the prediction")
        if contrast.signs[0] > 0:
            return raising, lowering
        return lowering, raising
    titles = why.loss.action_titles
    heading_for = tr("In favour of “{action}”", action=titles[int(why.answer)])
    heading_against = tr("In favour of “{action}”", action=titles[contrast.alternatives[0]])
    return heading_for, heading_against


def _side_lines(why: Explanation, contrast: Contrast, heading: str, ranked_attributes: Ints) -> list[WhyLine]:
    """Return the heading, and a line for each of `ranked_attributes` (1, reasons). Without any, return nothing."""
    attribute_indices = ranked_attributes[ranked_attributes != NO_REASON].tolist()
    if not attribute_indices:
        return []
    lines = [WhyLine(heading, "heading", figure=_figure_title(why, contrast))]
    for index in attribute_indices:
        lines += _value_lines(why, contrast, index)
    return lines


def _figure_title(why: Explanation, contrast: Contrast) -> str:
    if not _has_chance_changes(why):
        return ""
    return tr("Chance of “{name}”", name=brief(why.loss.class_titles[contrast.labels[0]], MAX_TITLE_CHARACTERS))


def _has_chance_changes(why: Explanation) -> bool:
    """Only with two classes is an effect a change of one class's log-odds, and so of its probability."""
    return len(why.loss.classes) == 2 and why.probabilities is not None


def _chance_change(probability: float, effect: float) -> float:
    """Return the probability, minus what it would be without an `effect` on its log-odds."""
    odds_ratio = np.exp(np.clip(effect, -MAX_LOG_ODDS, MAX_LOG_ODDS))
    probability_without = probability / (probability + (1 - probability) * odds_ratio)
    return float(probability - probability_without)


def _value_lines(why: Explanation, contrast: Contrast, attribute_index: int) -> list[WhyLine]:
    """Return a value with a bar of its effect, relative to the strongest of all. A text has its words under it."""
    attribute = why.policy.dataset.schema.attributes[attribute_index]
    effect = float(contrast.effects[0, attribute_index])
    label = int(contrast.labels[0])
    colour = _effect_colour(effect, label, why.loss)

    text = value_words(why.policy.settings, attribute, why.values[attribute_index])
    marked_lines: list[WhyLine] = []
    if attribute.column in why.case.texts:
        text, marked_lines = text_reason(why, attribute.column, label, effect, colour)
    line = WhyLine(
        text=text,
        figure=_effect_figure(why, effect, label),
        bar=_bar_length(why, contrast, attribute_index),
        colour=colour,
        tip=_effect_tip(why, contrast),
        attribute_index=attribute_index,
    )
    return [line, *marked_lines]


def _bar_length(why: Explanation, contrast: Contrast, attribute_index: int) -> float:
    """Return a value's effect as a share of the strongest, on the scale of the figures beside the bars."""
    effects = contrast.effects[0]
    if _has_chance_changes(why):
        assert why.probabilities is not None
        probability = why.probabilities[contrast.labels[0]]
        changes = np.array([_chance_change(probability, effect) for effect in effects])
        if changes.any():  # no effect changes a probability of exactly 0 or 1
            effects = changes
    return float(effects[attribute_index] / np.abs(effects).max())


def _effect_figure(why: Explanation, effect: float, label: int) -> str:
    """Write an effect as a change of the chance of the class `label`, as an odds ratio, or as one of the prediction."""
    loss = why.loss
    if _has_chance_changes(why):
        assert why.probabilities is not None
        change = _chance_change(why.probabilities[label], effect)
        sign = "+" if effect > 0 else "\N{MINUS SIGN}"
        if abs(change) < SMALLEST_SHOWN_CHANGE:
            return f"{sign} < {SMALLEST_SHOWN_CHANGE:.2%}"
        return f"{sign}{amount(100 * abs(change), digits=2)}%"
    number = f"{float(shown_effects(np.array(effect), loss)):,.10g}"
    if loss.task == "classify":
        return f"× {number}"
    if effect > 0:
        return "+" + with_unit(number, loss.unit)
    return with_unit(number, loss.unit)


def _effect_tip(why: Explanation, contrast: Contrast) -> str:
    loss = why.loss
    comparison = tr("The comparison is with the same case, but with typical values in this column.")
    if loss.task != "classify":
        return comparison
    if _has_chance_changes(why):
        meaning = tr(
            "This value raises or lowers the chance of “{name}” by about so many percentage points.",
            name=loss.class_titles[contrast.labels[0]],
        )
    else:
        meaning = tr(
            "This value multiplies the cost-weighted odds for “{action}” against “{alternative}” by the factor shown.",
            action=loss.action_titles[int(why.answer)],
            alternative=loss.action_titles[contrast.alternatives[0]],
        )
    return f"{meaning} {comparison}"


def _effect_colour(effect: float, label: int, loss: LossFunction) -> Colour:
    """Return the colour of the class that an effect on the class `label` favours. For a number, return its sign's."""
    if loss.task != "classify":
        return HIGHER_COLOUR if effect > 0 else LOWER_COLOUR
    if effect > 0:
        return label
    if len(loss.classes) == 2:
        return 1 - label
    return "muted"
