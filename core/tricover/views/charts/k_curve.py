"""The validation curve of K: each method's held-out loss against the number of neighbours."""

import numpy as np

from tricover.studies.curves import loss_by_k
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Chart, Marker
from tricover.views.charts.methods import compared_methods, method_line, title_with_scope
from tricover.views.charts.topics import Topic
from tricover.views.measures import Measure, study_measure


def k_topics(results: Results) -> dict[str, Topic]:
    """Return the curve's entry for the list of plots, or no entry if no method uses K."""
    if not any(method.uses_k for method in results.methods.values()):
        return {}
    topic = Topic(
        title=_title(study_measure(results)),
        charts=lambda options: [k_chart(results, options.boundary_only, options.method)],
        suits=lambda method: method.uses_k,
        otherwise=tr("None of these methods uses K."),
        is_experiment=True,
    )
    return {"k": topic}


def k_chart(results: Results, boundary_only: bool = False, marked_method: str | None = None) -> Chart | None:
    """Return a line for each method, or None if none of them uses K.

    The marker stands at the K of `marked_method`, or if that has no K, at the K of the last method that has one.
    """
    methods = compared_methods(results, boundary_only)
    methods_with_k = [method for method in methods if results.methods[method].uses_k]
    if not methods_with_k:
        return None
    if marked_method is None or marked_method not in methods_with_k:
        marked_method = methods_with_k[-1]
    # Each fold may choose another K. This is the one that decides new cases, and that the Map shows.
    marked_k = results.decider.choose_k(results.methods[marked_method], results.study.model) or 1
    ks = np.union1d(results.settings.ks, [marked_k])

    measure = study_measure(results)
    lines = []
    for method in methods:
        losses = loss_by_k(results, method, boundary_only)[ks - 1]
        figures = measure.total(losses, len(results.cases))
        lines.append(method_line(results, method, ks.astype(float), figures, is_reference=method not in methods_with_k))

    title = _title(measure)
    if boundary_only:
        title = title_with_scope(title, boundary_only)
    marker_name = "K"
    if results.settings.k == "auto":
        marker_name = tr("K (automatic, {method})", method=results.methods[marked_method].title())
    return Chart(
        title=title,
        caption=f"{measure.direction} {tr('A flat line is a method that does not use K.')}",
        x=Axis("K", is_whole=True),
        y=Axis(measure.headed(measure.total_name)),
        layers=tuple(lines),
        marker=Marker("k", marker_name, marked_k, span=(int(ks[0]), int(ks[-1]))),
    )


def best_k(results: Results, method: str, boundary_only: bool) -> int | None:
    """Return the K of least held-out loss among the settings' values, or None if the method has no K."""
    if not results.methods[method].uses_k:
        return None
    ks = np.array(results.settings.ks)
    losses = loss_by_k(results, method, boundary_only)[ks - 1]
    return int(ks[losses.argmin()])


def _title(measure: Measure) -> str:
    return tr("{figure} against K", figure=measure.total_name)
