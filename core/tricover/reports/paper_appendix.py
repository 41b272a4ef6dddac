"""The optional appendix of a study's report: the experiments of the paper on covers, and the map."""

from tricover.errors import InputError
from tricover.studies.curves import metrics_at
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Plot, Text
from tricover.views.charts.chart import Chart
from tricover.views.charts.errors import ratio_charts
from tricover.views.charts.k_curve import k_chart
from tricover.views.charts.map_request import MapRequest, map_kinds
from tricover.views.charts.maps import map_chart
from tricover.views.charts.methods import compared_methods, has_boundary
from tricover.views.content import Sheet, amount_field, number_field, text_field
from tricover.views.measures import study_measure
from tricover.views.names import method_label


def appendix_blocks(results: Results) -> list[Block]:
    """Return the paper's experiments, which count only the boundary cases if there are any, and the map."""
    boundary_only = has_boundary(results)
    blocks: list[Block] = []
    charts = [k_chart(results, boundary_only)]
    if boundary_only:
        blocks.append(
            Text(tr("As in the paper, this table counts only the boundary cases, which the covers leave undecided."))
        )
        blocks.append(Grid(_boundary_sheet(results)))
        charts += ratio_charts(results, boundary_only)
    charts.append(_exact_map(results))
    blocks += [Plot(chart) for chart in charts if chart is not None]
    return blocks


def _exact_map(results: Results) -> Chart | None:
    """Return the map if there are just two attributes, which make it exact, and if it can be drawn."""
    if len(results.study.dataset.schema.attributes) != 2:
        return None
    kinds = map_kinds(results)
    if not kinds:
        return None
    try:
        return map_chart(results, MapRequest(kinds[0], results.recommended))
    except InputError:
        return None


def _boundary_sheet(results: Results) -> Sheet:
    methods = compared_methods(results, boundary_only=True)
    all_metrics = [metrics_at(results, method, boundary_only=True) for method in methods]
    measure = study_measure(results)
    fields = (
        text_field(tr("Method"), [method_label(results, method) for method in methods]),
        amount_field(tr("Boundary cases"), [metrics.cases for metrics in all_metrics]),
        amount_field(
            measure.headed(measure.total_name), [float(measure.shown(metrics.loss)) for metrics in all_metrics]
        ),
        amount_field(tr("High-cost errors"), [metrics.high_cost_errors for metrics in all_metrics]),
        number_field(tr("Error rate"), [metrics.error_rate for metrics in all_metrics], ".1%"),
    )
    return Sheet("", fields)
