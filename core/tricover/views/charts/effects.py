"""The partial dependence plot of one attribute: lines for numbers and ordered levels, and bars for other levels."""

from dataclasses import replace

import numpy as np

from tricover.features.attribute import Attribute
from tricover.features.labels import column_label
from tricover.scoring.partial_dependence import PartialDependence
from tricover.scoring.policy import Policy
from tricover.text import tr
from tricover.views.charts.chart import Axis, Chart, Line
from tricover.views.charts.histogram import level_bars
from tricover.views.measures import measure_of


def is_ordered(attribute: Attribute) -> bool:
    """Return whether the attribute's values have an order, so that a line may join them."""
    return attribute.is_number or (bool(attribute.settings.levels) and attribute.settings.table != "custom")


def dependence_chart(policy: Policy, attribute: Attribute, dependence: PartialDependence, max_lines: int) -> Chart:
    """Return the plot. Of more than `max_lines` classes or actions, it has those that the attribute moves most."""
    label = column_label(policy.settings, attribute)
    title = tr("The effect of “{name}”", name=label)
    caption = tr("This is the average prediction if every case had this value.")
    outputs = shown_outputs(policy, dependence, max_lines)
    if len(outputs) == 1:
        axis_label = estimate_label(policy, dependence, outputs[0])
        names = [""]
    elif dependence.is_of_actions:
        axis_label = tr("Share of decisions")
        names = [policy.loss.action_titles[action] for action in outputs]
    else:
        axis_label = tr("Probability")
        names = [policy.loss.class_titles[output] for output in outputs]
    is_share = policy.loss.task == "classify"
    estimate_axis = Axis(axis_label, from_zero=is_share, is_share=is_share)
    series = [(name, output, dependence.means[:, output]) for name, output in zip(names, outputs, strict=True)]

    levels: tuple[str, ...] = ()
    x = dependence.grid
    if not attribute.is_number:
        levels = tuple(attribute.levels[int(position)] for position in dependence.grid)
        x = np.arange(len(levels), dtype=float)
        if len(levels) < len(attribute.levels):
            caption += " " + tr("Only the {count} most frequent levels are drawn.", count=len(levels))
    if not is_ordered(attribute):
        return level_bars(title, caption, replace(estimate_axis, from_zero=True), levels, series, label)
    lines = tuple(Line(name, colour, x, means, has_dots=True) for name, colour, means in series)
    value_axis = Axis(label, levels, is_whole=not (x % 1).any(), is_decimal_year=attribute.is_moment)
    return Chart(title, caption, value_axis, estimate_axis, lines)


def shown_outputs(policy: Policy, dependence: PartialDependence, max_count: int) -> list[int]:
    """Return the columns of `dependence.means` to show. Of two classes, the costly one says it all."""
    if len(policy.loss.classes) == 2 and not dependence.is_of_actions:
        return [policy.average_rule.action_loss.costly_class]
    return dependence.most_affected_outputs(max_count)


def estimate_label(policy: Policy, dependence: PartialDependence, output: int) -> str:
    """Return what one column of `dependence.means` estimates."""
    loss = policy.loss
    if loss.task == "regress":
        return measure_of(loss).headed(column_label(policy.settings, policy.dataset.schema.target))
    if dependence.is_of_actions:
        return tr("Share that gets “{action}”", action=loss.action_titles[output])
    return tr("Chance of “{name}”", name=loss.class_titles[output])
