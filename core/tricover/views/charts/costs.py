"""The methods side by side, and the paper's three experiments."""

import numpy as np

from tricover.decision.figures import Tally
from tricover.studies.curves import RATIOS, loss_by_k, tally_at
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Bars, Chart, Colour, Layer, Line, Marker
from tricover.views.content import amount


def method_colour(results: Results, method: str) -> Colour:
    colour = results.methods[method].colour
    return "muted" if colour is None else colour


def has_boundary(results: Results) -> bool:
    """Whether one of the paper's rules had a boundary case to decide."""
    return any(own.method.is_in_paper and own.boundary and own.boundary.cases for own in results.outcomes.values())


def compared(results: Results, boundary_only: bool) -> list[str]:
    if boundary_only:
        return [name for name, method in results.methods.items() if method.is_in_paper]
    return [name for name, method in results.methods.items() if method.family is not None]


def _scoped(title: str, boundary_only: bool) -> str:
    return tr("{title}: boundary cases", title=title) if boundary_only else tr("{title}: all cases", title=title)


def comparison_chart(results: Results) -> Chart:
    outcomes = sorted(results.outcomes.values(), key=lambda outcome: -outcome.loss)
    power = 1.0 if results.loss.classes else 0.5
    layers = []
    for place, outcome in enumerate(outcomes):
        mean, folds = (outcome.loss / len(results.cases)) ** power, outcome.fold_losses**power
        is_best = outcome.method.name == results.recommended
        name, spread = tr("Recommended") if is_best else "", (folds.min(keepdims=True), folds.max(keepdims=True))
        x, y = np.array([mean]), np.array([place], float)
        layers.append(Bars(name, 0 if is_best else "muted", x, y, (amount(mean),), spread=spread))
    return Chart(
        tr("The methods compared"),
        tr("Shorter is better. Each thin line runs from the best fold to the worst."),
        Axis(tr("Loss per case") if results.loss.classes else tr("Root mean squared error"), from_zero=True),
        Axis("", tuple(outcome.method.name for outcome in outcomes)),
        tuple(layers),
    )


def k_chart(results: Results, boundary_only: bool = False, shown: str | None = None) -> Chart | None:
    """With an automatic K, the marker is at the middle one of the folds' choices for `shown`."""
    methods = compared(results, boundary_only)
    varying = [method for method in methods[::-1] if results.methods[method].uses_k]
    if not varying:
        return None
    ks = np.arange(1.0, results.study.plan.depth + 1)
    layers = []
    for method in methods:
        totals = loss_by_k(results, method, boundary_only)
        heights = totals if results.loss.classes else np.sqrt(totals / len(results.cases))
        layers.append(Line(method, method_colour(results, method), ks, heights, is_reference=method not in varying))
    marked = shown if shown is not None and shown in varying else varying[0]
    k = sorted(k or 1 for k in results.outcomes[marked].ks)[len(results.folds) // 2]
    name = tr("K (automatic, {method})", method=marked) if results.settings.k == "auto" else "K"
    if not results.loss.classes:
        title, label = tr("Error against K"), tr("Root mean squared error")
        caption = tr("Lower is better. A small K follows the noise, and a large one blurs the pattern.")
    else:
        title, label = _scoped(tr("Loss against K"), boundary_only), tr("Total loss")
        caption = tr("Lower is better. A level line is a rule that does not use K.")
    marker = Marker("k", name, k, (1, len(ks)))
    return Chart(title, caption, Axis("K", is_whole=True), Axis(label), tuple(layers), marker)


def _error_measures(tallies: list[Tally]) -> tuple[list[float], list[float]]:
    return [float(tally.high_cost_errors) for tally in tallies], [tally.error_rate for tally in tallies]


def _error_axes() -> tuple[Axis, Axis]:
    return (
        Axis(tr("High-cost errors"), from_zero=True, is_whole=True),
        Axis(tr("Error rate"), from_zero=True, is_share=True),
    )


def rule_charts(results: Results, boundary_only: bool = False, at_best_k: bool = False) -> list[Chart]:
    """High-cost errors, where errors differ in cost, and the error rate."""
    methods = compared(results, boundary_only)[::-1]
    if not results.loss.classes or not methods:
        return []
    names, tallies = [], []
    for method in methods:
        k = (
            int(loss_by_k(results, method, boundary_only).argmin()) + 1
            if at_best_k and results.methods[method].uses_k
            else None
        )
        names.append(method if k is None else f"{method} (K = {k})")
        tallies.append(tally_at(results, method, k, boundary_only=boundary_only))
    titles = tr("High-cost errors by rule"), tr("Error rate by rule")
    captions = [
        tr("How often each rule made the dearest mistake. Shorter is better."),
        tr("The share of wrong decisions, whatever they cost. Shorter is better."),
    ]
    if any(name not in methods for name in names):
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
    methods = compared(results, boundary_only)
    if not results.loss.classes or not methods:
        return []
    ratios = np.array(RATIOS, float)
    panels: tuple[list[Layer], list[Layer]] = ([], [])
    for method in methods:
        is_level = not results.methods[method].weighs_losses
        tallies = [
            tally_at(results, method, None, ratio, boundary_only) for ratio in (RATIOS[:1] if is_level else RATIOS)
        ]
        for layers, values in zip(panels, _error_measures(tallies), strict=True):
            layers.append(
                Line(method, method_colour(results, method), ratios, np.resize(values, len(ratios)), is_level)
            )
    now = results.action_loss.ratio
    marker = Marker("ratio", tr("Cost ratio"), now, (RATIOS[0], RATIOS[-1]))
    titles = tr("High-cost errors against the cost ratio"), tr("Error rate against the cost ratio")
    captions = (
        tr("As the dearest mistake gets dearer, the rules that weigh costs make it less often."),
        tr("They pay for that with more of the cheap mistakes. A level line is a rule that ignores costs."),
    )
    across = Axis(tr("Cost of the dearest mistake ÷ cost of the cheapest"), is_whole=True)
    return [
        Chart(_scoped(title, boundary_only), caption, across, axis, tuple(layers), marker if np.isfinite(now) else None)
        for title, caption, axis, layers in zip(titles, captions, _error_axes(), panels, strict=True)
    ]
