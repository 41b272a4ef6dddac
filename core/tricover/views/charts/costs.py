"""The methods side by side, and the paper's three experiments."""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.figures import Tally
from tricover.studies.curves import RATIOS, loss_by_k, tally_at
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Bars, Chart, Colour, Layer, Line, Marker
from tricover.views.charts.topics import Topic
from tricover.views.content import amount_style, with_unit
from tricover.views.measures import measure_of
from tricover.views.names import method_label


def method_colour(results: Results, method: str) -> Colour:
    colour = results.methods[method].colour
    return "muted" if colour is None else colour


def has_boundary(results: Results) -> bool:
    """Whether one of the paper's rules had a boundary case to decide."""
    return any(own.method.is_in_paper and own.boundary and own.boundary.cases for own in results.outcomes.values())


def compared_methods(results: Results, boundary_only: bool = False) -> list[str]:
    if boundary_only:
        return [name for name, method in results.methods.items() if method.is_in_paper]
    return [name for name, method in results.methods.items() if not method.is_baseline]


def _scoped(title: str, boundary_only: bool) -> str:
    return tr("{title}: boundary cases", title=title) if boundary_only else tr("{title}: all cases", title=title)


def comparison_chart(results: Results) -> Chart:
    measure, outcomes = measure_of(results.loss), sorted(results.outcomes.values(), key=lambda own: -own.loss_per_case)
    methods = [outcome.method.name for outcome in outcomes]
    figures = measure.shown(np.array([outcome.loss_per_case for outcome in outcomes]))
    style = f"z{amount_style(float(np.median(np.abs(figures))))}"
    looks: dict[str, Colour] = {results.rival: 1, results.recommended: 0}
    layers = []
    for place, method in enumerate(methods):
        name = tr("Recommended") if method == results.recommended else tr("To beat") if method in looks else ""
        text = with_unit(format(figures[place], style), measure.unit)
        layers.append(Bars(name, looks.get(method, "muted"), figures[[place]], np.array([place], float), (text,)))
    return Chart(
        tr("The methods compared"),
        measure.direction,
        Axis(measure.heading, from_zero=True),
        Axis("", tuple(method_label(results, method) for method in methods)),
        tuple(layers[::-1]),
    )


def method_line(results: Results, method: str, x: Floats, y: Floats, is_reference: bool = False) -> Line:
    return Line(method_label(results, method), method_colour(results, method), x, y, is_reference)


def k_topics(results: Results) -> dict[str, Topic]:
    """One, or none if no method uses K."""
    if not any(method.uses_k for method in results.methods.values()):
        return {}
    topic = Topic(
        _k_title(results),
        lambda asked: [k_chart(results, asked.boundary_only, asked.method)],
        lambda method: method.uses_k,
        tr("None of these methods uses K."),
        is_experiment=True,
    )
    return {"k": topic}


def _k_title(results: Results) -> str:
    return tr("{figure} against K", figure=measure_of(results.loss).total_name)


def k_chart(results: Results, boundary_only: bool = False, shown: str | None = None) -> Chart | None:
    """With an automatic K, the marker is at the middle one of the folds' choices for `shown`."""
    methods, measure = compared_methods(results, boundary_only), measure_of(results.loss)
    varying = [method for method in methods[::-1] if results.methods[method].uses_k]
    if not varying:
        return None
    marked = shown if shown is not None and shown in varying else varying[0]
    k = sorted(k or 1 for k in results.outcomes[marked].ks)[len(results.folds) // 2]
    ks, layers = np.union1d(results.settings.ks, [k]), []
    for method in methods:
        heights = measure.total(loss_by_k(results, method, boundary_only)[ks - 1], len(results.cases))
        layers.append(method_line(results, method, ks.astype(float), heights, method not in varying))
    name = (
        tr("K (automatic, {method})", method=results.methods[marked].title()) if results.settings.k == "auto" else "K"
    )
    return Chart(
        _scoped(_k_title(results), True) if boundary_only else _k_title(results),
        f"{measure.direction} {tr('A level line is a method that does not use K.')}",
        Axis("K", is_whole=True),
        Axis(measure.headed(measure.total_name)),
        tuple(layers),
        Marker("k", name, k, (int(ks[0]), int(ks[-1]))),
    )


def best_k(results: Results, method: str, boundary_only: bool) -> int | None:
    """In hindsight, among those of the settings."""
    if not results.methods[method].uses_k:
        return None
    ks = np.array(results.settings.ks)
    return int(ks[loss_by_k(results, method, boundary_only)[ks - 1].argmin()])


def _error_measures(tallies: list[Tally]) -> tuple[list[float], list[float]]:
    return [float(tally.high_cost_errors) for tally in tallies], [tally.error_rate for tally in tallies]


def _error_axes() -> tuple[Axis, Axis]:
    return (
        Axis(tr("High-cost errors"), from_zero=True, is_whole=True),
        Axis(tr("Error rate"), from_zero=True, is_share=True),
    )


def rule_charts(results: Results, boundary_only: bool = False, at_best_k: bool = False) -> list[Chart]:
    """High-cost errors, where errors differ in cost, and the error rate."""
    methods = compared_methods(results, boundary_only)[::-1]
    names, tallies = [], []
    for method in methods:
        k, label = best_k(results, method, boundary_only) if at_best_k else None, method_label(results, method)
        names.append(label if k is None else f"{label}, K = {k}")
        tallies.append(tally_at(results, method, k, boundary_only=boundary_only))
    titles = tr("High-cost errors by method"), tr("Error rate by method")
    captions = [
        tr("How often each method made the dearest mistake. Shorter is better."),
        tr("The share of wrong decisions, whatever they cost. Shorter is better."),
    ]
    if at_best_k and any(results.methods[method].uses_k for method in methods):
        captions[0] += " " + tr("The best K is picked in hindsight, which flatters it.")
    charts = []
    for title, caption, axis, values in zip(titles, captions, _error_axes(), _error_measures(tallies), strict=True):
        style = ".1%" if axis.is_share else ",.0f"
        layers = tuple(
            Bars(
                "", method_colour(results, method), np.array([value]), np.array([place], float), (format(value, style),)
            )
            for place, (method, value) in enumerate(zip(methods, values, strict=True))
        )
        charts.append(Chart(_scoped(title, boundary_only), caption, axis, Axis("", tuple(names)), layers))
    return charts if results.action_loss.high_cost_errors.any() else charts[1:]


def ratio_charts(results: Results, boundary_only: bool = False) -> list[Chart]:
    methods = compared_methods(results, boundary_only)
    if not np.isfinite(now := results.action_loss.ratio):
        return []
    ratios = np.array(RATIOS, float)
    panels: tuple[list[Layer], list[Layer]] = ([], [])
    for method in methods:
        is_level = not results.methods[method].weighs_losses
        tallies = [
            tally_at(results, method, None, ratio, boundary_only) for ratio in (RATIOS[:1] if is_level else RATIOS)
        ]
        for layers, values in zip(panels, _error_measures(tallies), strict=True):
            layers.append(method_line(results, method, ratios, np.resize(values, len(ratios)), is_level))
    marker = Marker("ratio", tr("Cost ratio"), now, (RATIOS[0], RATIOS[-1]))
    titles = tr("High-cost errors against the cost ratio"), tr("Error rate against the cost ratio")
    captions = (
        tr("As the dearest mistake gets dearer, the methods that weigh costs make it less often."),
        tr("They pay for that with more of the cheap mistakes. A level line is a method that ignores costs."),
    )
    across = Axis(tr("Cost of the dearest mistake ÷ cost of the cheapest"), is_whole=True)
    return [
        Chart(_scoped(title, boundary_only), caption, across, axis, tuple(layers), marker)
        for title, caption, axis, layers in zip(titles, captions, _error_axes(), panels, strict=True)
    ]
