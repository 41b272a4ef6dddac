"""The rules for a cover's radius, side by side: the size of the boundary region, and each method's loss."""

from collections.abc import Sequence

import numpy as np

from tricover.settings.study import RadiusRule
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Bars, Chart
from tricover.views.charts.methods import compared_methods, method_colour
from tricover.views.measures import study_measure
from tricover.views.names import radius_titles

GROUP_HEIGHT = 0.88  # of one rule's bars together; the rules are 1 apart
BAR_FILL = 0.9  # the share of its slot in the group that a bar fills


def radius_charts(results_by_rule: dict[RadiusRule, Results]) -> list[Chart]:
    """Return both charts. The results must be of the same cases, methods and losses."""
    rules = list(reversed(results_by_rule))  # the axis runs upwards
    rule_axis = Axis("", names=tuple(radius_titles()[rule] for rule in rules), heading=tr("Radius rule"))
    all_results = [results_by_rule[rule] for rule in rules]
    return [_boundary_size_chart(all_results, rule_axis), _loss_chart(all_results, rule_axis)]


def _boundary_size_chart(all_results: Sequence[Results], rule_axis: Axis) -> Chart:
    n_cases = len(all_results[0].cases)
    sizes = np.array([_mean_boundary_size(results) for results in all_results])
    texts = tuple(f"{size:,.0f} ({size / n_cases:.1%})" for size in sizes)
    bars = Bars("", "muted", x=sizes, y=np.arange(len(sizes), dtype=float), texts=texts)
    return Chart(
        title=tr("Boundary size by radius rule"),
        caption=tr(
            "The covers have the same centres under every rule. Small covers leave gaps, and large covers overlap."
        ),
        x=Axis(tr("Boundary cases"), from_zero=True),
        y=rule_axis,
        layers=(bars,),
    )


def _mean_boundary_size(results: Results) -> float:
    """Return how many held-out cases lie in the boundary region, as a mean over the repeats."""
    method = next(name for name in results.methods if results.goes_by_regions(name))
    n_cases = 0
    for folds in results.repeats:
        n_cases += sum(len(fold.predictions[method].boundary) for fold in folds)
    return n_cases / len(results.repeats)


def _loss_chart(all_results: Sequence[Results], rule_axis: Axis) -> Chart:
    """Return a group of bars for each rule, with a bar for each method."""
    first_results = all_results[0]
    measure = study_measure(first_results)
    methods = compared_methods(first_results)
    group_positions = np.arange(len(all_results), dtype=float)
    slot_height = GROUP_HEIGHT / len(methods)
    middle_slot = (len(methods) - 1) / 2

    layers = []
    for slot, method in enumerate(methods):
        figures = measure.shown(np.array([results.outcomes[method].loss_per_case for results in all_results]))
        bars = Bars(
            name=first_results.methods[method].title(),
            colour=method_colour(first_results, method),
            x=figures,
            y=group_positions + slot_height * (middle_slot - slot),
            texts=tuple(measure.text(figure) for figure in figures),
            thickness=BAR_FILL * slot_height,
        )
        layers.append(bars)
    return Chart(
        title=tr("{figure} by radius rule", figure=measure.name),
        caption=f"{measure.direction} {tr('All held-out cases count, on the same folds.')}",
        x=Axis(measure.heading, from_zero=True),
        y=rule_axis,
        layers=tuple(layers),
    )
