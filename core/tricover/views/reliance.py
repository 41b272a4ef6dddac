"""How much the recommended model relies on each attribute, and the partial dependence plot of one of them."""

from collections.abc import Sequence

import numpy as np

from tricover.features.dataset import Dataset
from tricover.features.labels import column_label
from tricover.scoring.partial_dependence import bulk_partial_dependence
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Settings
from tricover.studies.association import split_unneeded
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.charts.chart import HIGHLIGHT, Axis, Bars, Chart
from tricover.views.charts.effects import dependence_chart
from tricover.views.effects import MAX_GRID_SIZE
from tricover.views.telling_words import telling_words_chart

MAX_BARS = 8
MAX_NAMED_UNUSED = 12
MAX_LINES = 5  # of more classes or actions, those that the attribute moves most are drawn


def share_words(share: float) -> str:
    """Return a percentage in which a small share does not read as none."""
    return "< 0.1%" if share < 0.001 else f"{share:.1%}"


def reliance_blocks(results: Results) -> list[Block]:
    """Return the chart of the recommended model's feature importances, and the columns that it does not use."""
    policy = final_policy(results)
    reliance = reliance_by_column(policy)
    used = {name: share for name, share in reliance.items() if share > 0}
    unused = [name for name, share in reliance.items() if share == 0]
    blocks: list[Block] = [Text(tr("What the model relies on"), "heading")]
    if not used:
        return [*blocks, Text(tr("The model uses no column, so every case gets the same prediction."))]
    blocks.append(Plot(_reliance_chart(used, results.settings)))
    if unused:
        blocks.append(Text(" ".join(unused_column_sentences(policy.dataset, results.settings, unused))))
    return blocks


def unused_column_sentences(dataset: Dataset, settings: Settings, names: Sequence[str]) -> list[str]:
    """Return a sentence for each reason why the model does without the columns of these names."""
    weightless = [name for name in names if settings.column(name).weight == 0]
    unneeded = split_unneeded(dataset, [name for name in names if name not in weightless])
    uninformative = [column_label(settings, name) for name in unneeded.uninformative]
    redundant = [column_label(settings, name) for name in unneeded.redundant]
    sentences = [tr("The model does not use every column."), *unneeded_sentences(uninformative, redundant)]
    if weightless:
        labels = [column_label(settings, name) for name in weightless]
        sentences.append(tr("You gave a weight of 0 to {names}.", names=quoted(labels, MAX_NAMED_UNUSED)))
    return sentences


def unneeded_sentences(
    uninformative: Sequence[str], redundant: Sequence[str], max_named: int = MAX_NAMED_UNUSED
) -> list[str]:
    """Return a sentence on the columns that are unrelated to the target, and one on those that only repeat others."""
    sentences = []
    names = quoted(uninformative, max_named)
    if len(uninformative) == 1:
        sentences.append(tr("{name} shows no relation to the target.", name=names))
    elif uninformative:
        sentences.append(tr("{names} show no relation to the target.", names=names))

    names = quoted(redundant, max_named)
    if len(redundant) == 1:
        sentences.append(tr("{name} is related to the target, but adds nothing beyond the other columns.", name=names))
    elif redundant:
        sentences.append(
            tr("{names} are related to the target, but add nothing beyond the other columns.", names=names)
        )
    return sentences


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

    caption = tr("Each bar is a column's share of the influence on the predictions.")
    if others:
        total = share_words(sum(reliance[name] for name in others))
        caption += " " + tr(
            "The other {count:,} columns that the model relies on have {share} together.",
            count=len(others),
            share=total,
        )
    reliance_axis = Axis(tr("Reliance"), from_zero=True, is_share=True)
    name_axis = Axis("", tuple(column_label(settings, name) for name in drawn), heading=tr("Column"))
    return Chart(tr("What the model relies on"), caption, reliance_axis, name_axis, (bars,))


def effect_chart(policy: Policy, attribute_index: int) -> Chart | None:
    """Return an attribute's partial dependence plot, or None if no training row has a value of it.

    Numbers and ordered levels get lines, and levels without an order get bars. A text gets its most telling words.
    """
    attribute = policy.dataset.schema.attributes[attribute_index]
    if attribute.text_part is not None:
        return telling_words_chart(policy, attribute.column) if attribute.weight > 0 else None
    dependence = bulk_partial_dependence(policy, attribute_index, MAX_GRID_SIZE)
    if dependence is None:
        return None
    return dependence_chart(policy, attribute, dependence, MAX_LINES)
