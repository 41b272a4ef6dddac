"""Each main attribute's effect on the model's estimate: its partial dependence, as a plot and as a row of a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.features.attribute import Attribute
from tricover.features.labels import column_label
from tricover.scoring.partial_dependence import PartialDependence, bulk_partial_dependence, systematic_sample
from tricover.scoring.policy import Policy
from tricover.scoring.text_reasons import text_encoders
from tricover.studies.results import Results
from tricover.table.decimal_years import moment_text
from tricover.text import quoted, tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Grid, Plot, Text
from tricover.views.charts.chart import Bars, Chart, Span
from tricover.views.charts.effects import dependence_chart, estimate_label, is_ordered, shown_outputs
from tricover.views.content import Sheet, number_field, text_field

# The model predicts attributes × values × rows cases, so these bound the work.
MAX_ATTRIBUTES = 6
MAX_GRID_SIZE = 31  # so that every hour of the day, and every day of the month, is tried
SAMPLE_ROWS = 40

MIN_RELIANCE = 0.01  # an attribute with less is no main one
MAX_LINES = 3  # a small plot has no room for more classes
MAX_BARS = 12  # nor for more levels
SMALL_SHARE = 0.03  # if all estimates are lower, they get more decimals
AXIS_MARGIN = 0.06  # of the range of the estimates


class Effect(NamedTuple):
    attribute: Attribute
    dependence: PartialDependence


def main_attributes(policy: Policy) -> list[int]:
    """Return the positions of the attributes that the policy relies on, the most first, but for those of texts."""
    attributes = policy.dataset.schema.attributes
    ranked = sorted(range(len(attributes)), key=lambda index: (-policy.reliance[index], attributes[index].name))
    return [index for index in ranked if policy.reliance[index] >= MIN_RELIANCE and attributes[index].text_part is None]


def effects_of(results: Results, policy: Policy, attribute_indices: Sequence[int]) -> list[Effect]:
    """Return the effect of each of these attributes that has any values."""
    sample = systematic_sample(results, policy, SAMPLE_ROWS)
    effects = []
    for index in attribute_indices:
        dependence = bulk_partial_dependence(policy, index, MAX_GRID_SIZE, sample)
        if dependence is not None:
            effects.append(Effect(policy.dataset.schema.attributes[index], dependence))
    return effects


def effect_blocks(results: Results, policy: Policy) -> list[Block]:
    """Return a table and a small plot for each main attribute. No word of a text is shown, since texts are private."""
    effects = effects_of(results, policy, main_attributes(policy)[:MAX_ATTRIBUTES])
    if not effects:
        return _text_notes(policy)

    introduction = tr(
        "These partial dependence plots show how the average estimate changes when one predictor is set to the same "
        "value in a sample of the training rows. They show how the model behaves, not what causes the outcome. Each "
        "plot spans the middle 95% of a numeric column. Of a category, the {tried} most common levels are tried, and "
        "the {drawn} with the most extreme estimates are drawn.",
        tried=MAX_GRID_SIZE,
        drawn=MAX_BARS,
    )
    if effects[0].dependence.means.shape[1] > MAX_LINES:
        introduction += " " + tr(
            "Each plot shows the {count} estimates that change most with its predictor.", count=MAX_LINES
        )
    span = _shared_span(policy, effects)
    plots = [Plot(_small_chart(policy, effect, span), is_small=True) for effect in effects]
    sheet = _effect_sheet(policy, effects)
    return [Text(sheet.title, "heading"), Text(introduction), Grid(sheet, "effects"), *plots, *_text_notes(policy)]


def _text_notes(policy: Policy) -> list[Block]:
    reliances = zip(policy.dataset.schema.attributes, policy.reliance, strict=True)
    used_names = {attribute.column for attribute, reliance in reliances if reliance > 0}
    labels = [
        column_label(policy.settings, name) for name in text_encoders(policy.dataset.schema) if name in used_names
    ]
    if not labels:
        return []
    sentence = tr(
        "Reports never quote text columns, so no effect is shown for {names}. The Data page in the window shows the "
        "most predictive words.",
        names=quoted(labels),
    )
    return [Text(sentence, "note")]


# The plots


def _shared_span(policy: Policy, effects: list[Effect]) -> Span:
    """Return one span for the estimates in all plots, so that a steeper line is a stronger effect."""
    means = [effect.dependence.means[:, shown_outputs(policy, effect.dependence, MAX_LINES)] for effect in effects]
    low = min(float(values.min()) for values in means)
    high = max(float(values.max()) for values in means)
    if policy.loss.task == "classify":
        low = 0.0
    margin = AXIS_MARGIN * ((high - low) or 1.0)
    return low - margin, high + margin


def _small_chart(policy: Policy, effect: Effect, span: Span) -> Chart:
    dependence = effect.dependence
    if not is_ordered(effect.attribute):
        dependence = _extreme_levels(policy, dependence)
    chart = dependence_chart(policy, effect.attribute, dependence, MAX_LINES)
    chart = replace(chart, title=column_label(policy.settings, effect.attribute), caption="")
    if is_ordered(effect.attribute):
        return replace(chart, y=replace(chart.y, span=span))
    if policy.loss.task == "classify":
        return replace(chart, x=replace(chart.x, span=(0.0, span[1])))
    # Bars start at 0, which may dwarf the differences between the levels, so each gets its number.
    (bars,) = chart.layers
    assert isinstance(bars, Bars)
    style = amount_style(span[1] - span[0])
    return replace(chart, layers=(replace(bars, texts=tuple(format(mean, style) for mean in bars.x)),))


def _extreme_levels(policy: Policy, dependence: PartialDependence) -> PartialDependence:
    """Keep the levels with the lowest and the highest estimates, as many as a small plot has room for."""
    (output,) = shown_outputs(policy, dependence, 1)
    lowest_first = np.argsort(dependence.means[:, output], kind="stable")
    n_each = MAX_BARS // 2
    kept = np.union1d(lowest_first[:n_each], lowest_first[-n_each:])
    return replace(dependence, grid=dependence.grid[kept], means=dependence.means[kept])


# The table


def _effect_sheet(policy: Policy, effects: list[Effect]) -> Sheet:
    """Return each attribute's lowest and highest mean estimate. Of several estimates, it takes the one moved most."""
    estimate_names = []
    lowest_means = []
    lowest_values = []
    highest_means = []
    highest_values = []
    for attribute, dependence in effects:
        (output,) = shown_outputs(policy, dependence, 1)
        means = dependence.means[:, output]
        estimate_names.append(estimate_label(policy, dependence, output))
        lowest_means.append(means.min())
        lowest_values.append(grid_value_text(attribute, dependence.grid[means.argmin()]))
        highest_means.append(means.max())
        highest_values.append(grid_value_text(attribute, dependence.grid[means.argmax()]))

    style = ".1%" if max(highest_means) >= SMALL_SHARE else ".2%"
    if policy.loss.task == "regress":
        style = amount_style(max(np.subtract(highest_means, lowest_means)))
    fields = (
        text_field(tr("Predictor"), [column_label(policy.settings, effect.attribute) for effect in effects]),
        text_field(tr("Estimate"), estimate_names),
        number_field(tr("Lowest"), lowest_means, style),
        text_field(tr("At the value"), lowest_values),
        number_field(tr("Highest"), highest_means, style),
        text_field(tr("At the value"), highest_values),
    )
    return Sheet(tr("The effect of each main predictor"), fields)


def grid_value_text(attribute: Attribute, value: float) -> str:
    """Return a value of a partial dependence's grid as a level, a date or a number."""
    if not attribute.is_number:
        return attribute.levels[int(value)]
    if attribute.is_moment:
        return moment_text(value)
    return f"{value:.10g}"
