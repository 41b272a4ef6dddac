"""How much the recommended model relies on each attribute, and the partial dependence plot of one of them."""

import numpy as np

from tricover.features.labels import column_label
from tricover.scoring.partial_dependence import bulk_partial_dependence
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.charts.chart import HIGHLIGHT, Axis, Bars, Chart
from tricover.views.charts.effects import dependence_chart, is_ordered
from tricover.views.charts.histogram import MOST_LEVELS
from tricover.views.telling_words import telling_words_chart

MAX_BARS = 8
MAX_NAMED_UNUSED = 12
MAX_LINES = 5  # of more classes or actions, those that the attribute moves most are drawn
MAX_LINE_POINTS = 24


def share_words(share: float) -> str:
    """Return a percentage in which a small share does not read as none."""
    return "< 0.1%" if share < 0.001 else f"{share:.1%}"


def reliance_blocks(results: Results) -> list[Block]:
    """Return the chart of the recommended model's feature importances, and the columns that it does not use."""
    reliance = reliance_by_column(final_policy(results))
    used = {name: share for name, share in reliance.items() if share > 0}
    unused = [column_label(results.settings, name) for name, share in reliance.items() if share == 0]
    blocks: list[Block] = [Text(tr("What the model relies on"), "heading")]
    if not used:
        return [*blocks, Text(tr("It uses no attribute, so every case gets the same estimate."))]
    blocks.append(Plot(_reliance_chart(used, results.settings)))
    if unused:
        names = quoted(unused, MAX_NAMED_UNUSED)
        blocks.append(Text(tr("Not used, so changing them changes no estimate: {names}.", names=names)))
    return blocks


def reliance_chart(policy: Policy) -> Chart | None:
    """Return the chart of a model's feature importances, or None if it uses no attribute."""
    used = {name: share for name, share in reliance_by_column(policy).items() if share > 0}
    return _reliance_chart(used, policy.settings) if used else None


def _reliance_chart(reliance: dict[str, float], settings: Settings) -> Chart:
    ranked = sorted(reliance, key=lambda name: -reliance[name])
    drawn = ranked[:MAX_BARS][::-1]  # bars are laid out from the bottom
    others = ranked[MAX_BARS:]
    lengths = np.array([reliance[name] for name in drawn])
    labels = tuple(share_words(length) for length in lengths)
    bars = Bars("", HIGHLIGHT, lengths, np.arange(len(drawn), dtype=float), labels)

    caption = tr("Each attribute's share of what moves the estimates.")
    if others:
        total = share_words(sum(reliance[name] for name in others))
        caption += " " + tr("The other {count:,} in use have {share} together.", count=len(others), share=total)
    reliance_axis = Axis(tr("Reliance"), from_zero=True, is_share=True)
    name_axis = Axis("", tuple(column_label(settings, name) for name in drawn))
    return Chart(tr("What the model relies on"), caption, reliance_axis, name_axis, (bars,))


def effect_chart(policy: Policy, attribute_index: int) -> Chart | None:
    """Return an attribute's partial dependence plot, or None if no training row has a value of it.

    Numbers and ordered levels get lines, and levels without an order get bars. A text gets its most telling words.
    """
    attribute = policy.dataset.schema.attributes[attribute_index]
    if attribute.text_part is not None:
        return telling_words_chart(policy, attribute.column) if attribute.weight > 0 else None
    max_grid_size = MAX_LINE_POINTS if is_ordered(attribute) else MOST_LEVELS
    dependence = bulk_partial_dependence(policy, attribute_index, max_grid_size)
    if dependence is None:
        return None
    return dependence_chart(policy, attribute, dependence, MAX_LINES)
