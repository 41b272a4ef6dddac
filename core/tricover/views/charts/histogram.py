"""The distribution of one column, class by class: a stacked histogram, or grouped bars for a few levels.

A number's bins are of equal width. They span the bulk of the values, so that a long tail cannot squeeze most rows into
a single bin. A category gets a bar for every level, unless it has very many. The caption counts what is left out.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.attribute import Attribute
from tricover.table.limits import MAX_CLASSES
from tricover.text import tr
from tricover.views.charts.bulk import within_fences
from tricover.views.charts.chart import Axis, Bars, Chart, Colour, Columns

N_BINS = 24
MAX_LEVELS = MAX_CLASSES  # so that every class of a target is drawn
MAX_HORIZONTAL_BARS = 30  # they leave room for long names, but each needs a line of text
MAX_BARS_WITH_SHORT_NAMES = 12  # more of these get upright columns, since a plot is wider than it is tall
SHORT_NAME_LENGTH = 2
MAX_ORDERED_BARS = 7  # a longer order, such as the hours, reads better from left to right
MAX_GROUPED_CLASSES = 3  # more classes are stacked, since bars side by side would be too thin
MAX_COLOURED_CLASSES = 8  # the remaining classes are counted as one
GROUP_HEIGHT = 0.8  # of one level's bars together; the levels are 1 apart
MAX_BINNED_VALUE = 1e150  # keeps the range of the bins from overflowing
MAX_EXACT_WHOLE_NUMBER = 1e15  # beyond this, a float cannot hold the edges halfway between whole numbers
NOT_SHOWN = -1.0  # the position of a rare level, which lies outside every bin

# The bulk ends at Tukey's fences, but around the outer deciles in place of the quartiles, which spares ordinary tails.
BULK_QUANTILES = (0.1, 0.9)

BarSeries = tuple[str, Colour, Floats]  # a name, a colour, and a length (bins,) for each bin or level


class Binning(NamedTuple):
    """A column's rows along an axis, and the bins that count them."""

    axis: Axis
    positions: Floats  # (rows,)
    edges: Floats  # (bins + 1,)


def histogram(attribute: Attribute, values: Floats, labels: Ints, classes: tuple[str, ...]) -> Chart | None:
    """Return the chart of a column's `values` (rows,), or None if no row has both a value and a target.

    `labels` (rows,) are indices into `classes`, or −1 where the target is missing. For a numeric target, `classes` is
    empty and the other labels are 0.
    """
    is_known = ~np.isnan(values) & (labels >= 0)
    if not is_known.any():
        return None
    values = values[is_known]
    labels = labels[is_known]

    binning = _number_binning(attribute, values) if attribute.is_number else _level_binning(attribute, values)
    series = _counts_by_class(binning, labels, classes)

    title = tr("The values of “{name}”", name=attribute.name)
    caption = tr("The bars count the rows of each class.") if classes else tr("The bars count the rows.")
    n_hidden = len(values) - int(sum(counts.sum() for _, _, counts in series))
    if n_hidden:
        caption += " " + _hidden_rows_sentence(attribute, values, n_hidden)
    count_axis = Axis(tr("Rows"), from_zero=True, is_whole=True)

    if len(series) <= MAX_GROUPED_CLASSES and _suits_horizontal_bars(attribute, binning.axis.names):
        return level_bars(title, caption, count_axis, binning.axis.names, series, attribute.name)
    return Chart(title, caption, binning.axis, count_axis, _stacked_columns(binning.edges, series))


def _suits_horizontal_bars(attribute: Attribute, names: Sequence[str]) -> bool:
    if attribute.is_number:
        return False
    if attribute.settings.levels:
        return len(names) <= MAX_ORDERED_BARS
    has_short_names = max(map(len, names)) <= SHORT_NAME_LENGTH
    return len(names) <= (MAX_BARS_WITH_SHORT_NAMES if has_short_names else MAX_HORIZONTAL_BARS)


def _hidden_rows_sentence(attribute: Attribute, values: Floats, n_hidden: int) -> str:
    if attribute.is_number:
        return tr(
            "The axis leaves out {count:,} of the rows; all values lie from {low:,.10g} to {high:,.10g}.",
            count=n_hidden,
            low=values.min(),
            high=values.max(),
        )
    return tr(
        "The {shown} most frequent levels are drawn, which leaves out {count:,} of the rows.",
        shown=MAX_LEVELS,
        count=n_hidden,
    )


def level_bars(
    title: str, caption: str, axis: Axis, levels: tuple[str, ...], series: Sequence[BarSeries], heading: str
) -> Chart:
    """Return a group of horizontal bars for each level, the first at the top.

    `axis` measures their lengths, and `heading` says what the levels are of.
    """
    thickness = GROUP_HEIGHT / len(series)
    group_tops = np.arange(len(levels), dtype=float)[::-1] + GROUP_HEIGHT / 2
    no_texts = tuple("" for _ in levels)
    layers = []
    for slot, (name, colour, lengths) in enumerate(series):
        positions = group_tops - (slot + 0.5) * thickness
        layers.append(Bars(name, colour, x=lengths, y=positions, texts=no_texts, thickness=thickness))
    return Chart(title, caption, axis, Axis("", names=levels[::-1], heading=heading), tuple(layers))


def _stacked_columns(edges: Floats, series: Sequence[BarSeries]) -> tuple[Columns, ...]:
    """Stack the last class at the bottom, since a small class is easiest to compare where it stands on the axis."""
    base = np.sum([counts for _, _, counts in series], axis=0)
    layers = []
    for name, colour, counts in series:
        base = base - counts
        layers.append(Columns(name, colour, edges, counts, base))
    return tuple(layers)


def _counts_by_class(binning: Binning, labels: Ints, classes: tuple[str, ...]) -> list[BarSeries]:
    """Count the rows of each class in each bin. `labels` is (rows,)."""

    def counts(is_counted: Flags) -> Floats:
        row_counts, _ = np.histogram(binning.positions[is_counted], binning.edges)
        return row_counts.astype(float)

    if not classes:
        return [("", "muted", counts(labels == 0))]  # A colour would stand for a class.
    names = classes[:MAX_COLOURED_CLASSES]
    series: list[BarSeries] = [(name, label, counts(labels == label)) for label, name in enumerate(names)]
    if len(classes) > MAX_COLOURED_CLASSES:
        series.append((tr("Other classes"), "muted", counts(labels >= MAX_COLOURED_CLASSES)))
    return series


def _number_binning(attribute: Attribute, values: Floats) -> Binning:
    return Binning(Axis(attribute.name), values, bulk_bin_edges(values))


def bulk_bin_edges(values: Floats) -> Floats:
    """Return the edges (bins + 1,) of equal bins over the bulk of the `values` (rows,), none of which is NaN."""
    sorted_values = np.sort(values).clip(-MAX_BINNED_VALUE, MAX_BINNED_VALUE)
    return _bin_edges(_bulk(sorted_values))


def _bulk(sorted_values: Floats) -> Floats:
    """Return the `sorted_values` (rows,) without the tails that would squeeze the others together."""
    full_range = sorted_values[-1] - sorted_values[0]
    has_bin_for_each_value = full_range < N_BINS and not (sorted_values % 1).any()
    if full_range == 0 or has_bin_for_each_value:
        return sorted_values

    low, high = np.quantile(sorted_values, BULK_QUANTILES, method="nearest")
    if low == high:  # The zeros of a sparse column say nothing about its spread, so the other values set the fences.
        rare_low, rare_high = np.quantile(sorted_values[sorted_values != low], BULK_QUANTILES, method="nearest")
        low = min(low, rare_low)
        high = max(high, rare_high)
    return within_fences(sorted_values, low, high)


def _bin_edges(sorted_values: Floats) -> Floats:
    """Return the edges (bins + 1,) of equal bins over the `sorted_values` (rows,)."""
    low = float(sorted_values[0])
    high = float(sorted_values[-1])
    are_whole_numbers = not (sorted_values % 1).any() and max(-low, high) <= MAX_EXACT_WHOLE_NUMBER
    if low < high and not are_whole_numbers:
        return np.linspace(low, high, N_BINS + 1)

    # Whole numbers get bins of a whole width, or some bins would hold more of them than others.
    n_whole_numbers = high - low + 1
    width = np.ceil(n_whole_numbers / N_BINS)
    n_bins = np.ceil(n_whole_numbers / width)
    return np.asarray(low - 0.5 + width * np.arange(n_bins + 1))


def _level_binning(attribute: Attribute, values: Floats) -> Binning:
    """Return a bin for each of the commonest levels. `values` (rows,) are indices of levels."""
    levels = values.astype(np.intp)
    level_counts = np.bincount(levels, minlength=len(attribute.levels))
    stated_ranks = {name: rank for rank, name in enumerate(attribute.settings.levels)}
    commonest = np.argsort(-level_counts, kind="stable")[:MAX_LEVELS].tolist()

    def sort_key(level: int) -> tuple[int, int]:
        """Levels follow the user's order, and those that it leaves out come last."""
        return stated_ranks.get(attribute.levels[level], len(stated_ranks)), level

    shown_levels = sorted(commonest, key=sort_key)
    position_of_level = np.full(len(level_counts), NOT_SHOWN)
    position_of_level[shown_levels] = np.arange(len(shown_levels))
    axis = Axis(attribute.name, names=tuple(attribute.levels[level] for level in shown_levels))
    return Binning(axis, position_of_level[levels], edges=np.arange(len(shown_levels) + 1) - 0.5)
