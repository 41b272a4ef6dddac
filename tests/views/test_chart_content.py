import numpy as np

from tests.samples import FIVE_TO_ONE, credit_frame, study_of
from tricover.prediction import BOUNDARY
from tricover.reports.cleaned_rows import cleaned_rows
from tricover.views.charts.chart import Axis, Bars, Chart, Dots, Line
from tricover.views.charts.k_curve import k_chart
from tricover.views.charts.map_request import MapRequest
from tricover.views.charts.maps import map_chart
from tricover.views.charts.numbers import chart_sheet


def layers_of(chart, kind):
    return [layer for layer in chart.layers if isinstance(layer, kind)]


def test_margins_and_the_k_curve_agree_with_the_results(tmp_path):
    results = study_of(credit_frame(), tmp_path, methods=["ctk"], k=5, losses=FIVE_TO_ONE)
    for dots in layers_of(map_chart(results, MapRequest("margins", "ctk")), Dots):
        is_in_both_or_neither = (dots.x <= 0) == (dots.y <= 0)
        regions = results.regions[results.case_of_row[dots.rows]]
        assert np.array_equal(is_in_both_or_neither, regions == BOUNDARY)
    assert k_chart(results, boundary_only=True).layers[0].y[4] == results.outcomes["ctk"].boundary_metrics.loss


def test_kept_and_removed_rows_make_up_the_table(tmp_path):
    study = study_of(credit_frame(), tmp_path, methods=["knn"], k=3, cleaning={"tomek": "both", "subset": "hart"}).study
    kept = cleaned_rows(study, kept=True)
    removed = cleaned_rows(study, kept=False)
    assert kept.rows == len(study.model.kept_rows)
    assert sorted([*study.model.kept_rows, *(removed.fields[0].values - 1)]) == list(range(240))


def test_a_charts_numbers_are_in_the_terms_of_its_axes():
    two = np.array([0.0, 1.0])
    layers = Bars("saving", 0, np.array([-2.5, 4]), two, ("", ""), spread=(two, two + 5)), Line("other", 1, two, two)
    series, x, y, low, _ = chart_sheet(Chart("", "", Axis("loss"), Axis("", ("a", "b")), layers)).fields
    assert [(series.shown(row), x.values[row], y.shown(row), low.shown(row)) for row in (0, 3)] == [
        ("saving", -2.5, "a", "0"),
        ("other", 1, "b", ""),
    ]
    days = chart_sheet(Chart("", "", Axis("day", is_time=True), Axis(""), (Line("", 0, two * 86400, two),)))
    assert days.fields[0].shown(1) == "1970-01-02T00:00:00"
