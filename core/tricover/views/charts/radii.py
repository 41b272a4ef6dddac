"""The three radius rules side by side."""

import numpy as np

from tricover.settings.study import RadiusRule
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Bars, Chart
from tricover.views.charts.costs import compared_methods, method_colour
from tricover.views.measures import measure_of
from tricover.views.names import method_label, radius_titles


def radius_charts(by_rule: dict[RadiusRule, Results]) -> list[Chart]:
    """The size of the boundary, and each method's loss."""
    every, places = list(by_rule.values())[::-1], np.arange(float(len(by_rule)))
    rules, first = Axis("", tuple(radius_titles()[rule] for rule in by_rule)[::-1]), every[0]
    counts = np.array([_boundary_count(own) for own in every])
    counts = counts / len(first.repeats)
    texts = tuple(f"{count:,.0f} ({count / len(first.cases):.1%})" for count in counts)
    measure, methods, layers = measure_of(first.loss), compared_methods(first), []
    step = 0.88 / len(methods)
    for number, method in enumerate(methods):
        losses = measure.shown(np.array([own.outcomes[method].loss_per_case for own in every]))
        heights = places + step * ((len(methods) - 1) / 2 - number)
        name, colour = method_label(first, method), method_colour(first, method)
        layers.append(Bars(name, colour, losses, heights, tuple(map(measure.text, losses)), 0.9 * step))
    return [
        Chart(
            tr("Boundary size by radius rule"),
            tr("The covers have the same centres under every rule. Small ones leave gaps, and large ones overlap."),
            Axis(tr("Boundary cases"), from_zero=True),
            rules,
            (Bars("", "muted", counts, places, texts),),
        ),
        Chart(
            tr("{figure} by radius rule", figure=measure.name),
            f"{measure.direction} {tr('All held-out cases count, on the same folds.')}",
            Axis(measure.heading, from_zero=True),
            rules,
            tuple(layers),
        ),
    ]


def _boundary_count(results: Results) -> int:
    """Return how many held-out cases lie in the boundary region, over all repeats."""
    method = next(name for name in results.methods if results.goes_by_regions(name))
    return sum(len(fold.predictions[method].boundary) for fold in results.study.folds)
