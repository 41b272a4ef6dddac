"""The charts of a report."""

from contextlib import suppress

from tricover.errors import InputError
from tricover.studies.results import Results
from tricover.views.charts.chart import Chart
from tricover.views.charts.costs import comparison_chart, has_boundary, k_chart, ratio_charts, rule_charts
from tricover.views.charts.maps import MapRequest, map_chart, map_kinds
from tricover.views.charts.quality import calibration_chart, deferral_chart, prediction_chart, roc_chart

__all__ = ["comparison_chart", "report_charts"]


def report_charts(results: Results) -> list[Chart]:
    """Those that apply, the most useful first."""
    method, boundary_only = results.recommended, has_boundary(results)
    charts: list[Chart | None] = [comparison_chart(results)]
    if not results.loss.classes:
        charts.append(prediction_chart(results, method))
    for kind in map_kinds(results)[:1]:
        with suppress(InputError):
            charts.append(map_chart(results, MapRequest(kind, method)))
    charts += [
        k_chart(results, boundary_only),
        *rule_charts(results, boundary_only, at_best_k=True),
        *ratio_charts(results, boundary_only),
        deferral_chart(results),
        calibration_chart(results),
        roc_chart(results),
    ]
    return [chart for chart in charts if chart is not None]
