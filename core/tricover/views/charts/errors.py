"""The paper's two measures of error, the number of high-cost errors and the error rate, by method and by cost ratio."""

from collections.abc import Sequence

import numpy as np

from tricover.decision.metrics import ClassificationMetrics
from tricover.studies.curves import COST_RATIOS, metrics_at
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Bars, Chart, Colour, Marker
from tricover.views.charts.k_curve import best_k
from tricover.views.charts.methods import compared_methods, method_colour, method_line, title_with_scope


def errors_by_method_charts(results: Results, boundary_only: bool = False, at_best_k: bool = False) -> list[Chart]:
    """Return bar charts of the high-cost errors, if some errors cost more than others, and of the error rate."""
    methods = compared_methods(results, boundary_only)[::-1]  # the axis runs upwards
    labels = []
    all_metrics = []
    for method in methods:
        k = best_k(results, method, boundary_only) if at_best_k else None
        label = results.methods[method].title()
        labels.append(label if k is None else f"{label}, K = {k}")
        all_metrics.append(metrics_at(results, method, k, boundary_only=boundary_only))
    colours = [method_colour(results, method) for method in methods]
    method_axis = Axis("", names=tuple(labels), heading=tr("Method"))

    error_rate_chart = Chart(
        title=title_with_scope(tr("Error rate by method"), boundary_only),
        caption=tr("The error rate is the share of wrong decisions, whatever they cost. A shorter bar is better."),
        x=_error_rate_axis(),
        y=method_axis,
        layers=_bars([metrics.error_rate for metrics in all_metrics], colours, ".1%"),
    )
    if not results.action_loss.is_high_cost_error.any():
        return [error_rate_chart]

    caption = tr("Each bar counts how often a method made the most expensive mistake. A shorter bar is better.")
    if at_best_k and any(results.methods[method].uses_k for method in methods):
        caption += " " + tr("The best K is picked on the held-out loss, so its result is optimistic.")
    high_cost_chart = Chart(
        title=title_with_scope(tr("High-cost errors by method"), boundary_only),
        caption=caption,
        x=_high_cost_axis(),
        y=method_axis,
        layers=_bars([float(metrics.high_cost_errors) for metrics in all_metrics], colours, ",.0f"),
    )
    return [high_cost_chart, error_rate_chart]


def _bars(lengths: Sequence[float], colours: Sequence[Colour], number_format: str) -> tuple[Bars, ...]:
    """Return a layer for each bar, since a layer has only one colour."""
    bars = []
    for position, (length, colour) in enumerate(zip(lengths, colours, strict=True)):
        text = format(length, number_format)
        bars.append(Bars("", colour, x=np.array([length]), y=np.array([position], float), texts=(text,)))
    return tuple(bars)


def ratio_charts(results: Results, boundary_only: bool = False) -> list[Chart]:
    """Return line charts of both measures against the cost ratio, or none if the losses have no finite ratio."""
    stated_ratio = results.action_loss.cost_ratio
    if not np.isfinite(stated_ratio):
        return []

    ratios = np.array(COST_RATIOS, float)
    high_cost_lines = []
    error_rate_lines = []
    for method in compared_methods(results, boundary_only):
        all_metrics = _metrics_by_ratio(results, method, boundary_only)
        high_cost_errors = np.array([float(metrics.high_cost_errors) for metrics in all_metrics])
        error_rates = np.array([metrics.error_rate for metrics in all_metrics])
        ignores_losses = not results.methods[method].weighs_losses
        high_cost_lines.append(method_line(results, method, ratios, high_cost_errors, is_reference=ignores_losses))
        error_rate_lines.append(method_line(results, method, ratios, error_rates, is_reference=ignores_losses))

    ratio_axis = Axis(tr("Cost ratio: most expensive mistake ÷ cheapest mistake"), is_whole=True)
    marker = Marker("ratio", tr("Cost ratio"), stated_ratio, span=(COST_RATIOS[0], COST_RATIOS[-1]))
    high_cost_chart = Chart(
        title=title_with_scope(tr("High-cost errors against the cost ratio"), boundary_only),
        caption=tr("The more a mistake costs, the less often the cost-sensitive methods make it."),
        x=ratio_axis,
        y=_high_cost_axis(),
        layers=tuple(high_cost_lines),
        marker=marker,
    )
    error_rate_chart = Chart(
        title=title_with_scope(tr("Error rate against the cost ratio"), boundary_only),
        caption=tr("In return they make more of the cheap mistakes. A flat line is a method that ignores costs."),
        x=ratio_axis,
        y=_error_rate_axis(),
        layers=tuple(error_rate_lines),
        marker=marker,
    )
    return [high_cost_chart, error_rate_chart]


def _metrics_by_ratio(results: Results, method: str, boundary_only: bool) -> list[ClassificationMetrics]:
    """Return the method's metrics at each of COST_RATIOS. A method that ignores the losses is judged only once."""
    if results.methods[method].weighs_losses:
        return [metrics_at(results, method, ratio=ratio, boundary_only=boundary_only) for ratio in COST_RATIOS]
    metrics = metrics_at(results, method, ratio=COST_RATIOS[0], boundary_only=boundary_only)
    return [metrics for _ in COST_RATIOS]


def _high_cost_axis() -> Axis:
    return Axis(tr("High-cost errors"), from_zero=True, is_whole=True)


def _error_rate_axis() -> Axis:
    return Axis(tr("Error rate"), from_zero=True, is_share=True)
