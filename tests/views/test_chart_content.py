import numpy as np
import pytest

from tests.samples import FIVE_TO_ONE, credit_frame, study_of
from tricover.methods.covers import BOUNDARY
from tricover.reports.cleaned_rows import cleaned_rows
from tricover.scoring.cases import Cases
from tricover.scoring.policy import fold_policy
from tricover.views.charts.chart import CLEAR, Circles, Dots, Shading
from tricover.views.charts.costs import k_chart
from tricover.views.charts.maps import MapRequest, map_chart


def layers_of(chart, kind):
    return [layer for layer in chart.layers if isinstance(layer, kind)]


@pytest.mark.parametrize("scaling", ["z-score", "rank"])
def test_a_slice_agrees_with_the_engine(tmp_path, scaling):
    columns = {"income": {"scaling": scaling, "weight": 2}, "season": {"weight": 0.1}}
    results = study_of(credit_frame(), tmp_path, methods=["ctk"], k=3, columns=columns)
    row = int(results.folds[0].held_out[0])
    chart = map_chart(results, MapRequest("slice", "ctk", 0, (0, 1), row))
    (shading,) = layers_of(chart, Shading)
    up, across = np.random.default_rng(0).integers(20, len(shading.cells) - 20, size=(2, 500))
    x = shading.x_span[0] + (across + 0.5) / len(shading.cells) * np.ptp(shading.x_span)
    y = shading.y_span[0] + (up + 0.5) / len(shading.cells) * np.ptp(shading.y_span)
    values = np.tile(results.study.dataset.values[row], (500, 1))
    values[:, 0], values[:, 1] = np.interp(x, *chart.x.warp) if chart.x.warp else x, y
    regions = fold_policy(results, "ctk", 0).decide(Cases(values)).regions
    assert np.array_equal(np.maximum(shading.cells[up, across], BOUNDARY), regions)
    in_a_circle = np.zeros(500, bool)
    for one in layers_of(chart, Circles):
        with np.errstate(divide="ignore"):
            reach = np.hypot((x[:, None] - one.x) / one.x_radii, (y[:, None] - one.y) / one.y_radii)
        in_a_circle |= (reach <= 1).any(axis=1)
    assert in_a_circle.any()
    assert np.array_equal(in_a_circle, shading.cells[up, across] != CLEAR)


def test_margins_and_the_k_curve_agree_with_the_results(tmp_path):
    results = study_of(credit_frame(), tmp_path, methods=["ctk"], k=5, losses=FIVE_TO_ONE)
    for dots in layers_of(map_chart(results, MapRequest("margins", "ctk", marks_wrong=False)), Dots):
        assert np.array_equal(
            (dots.x <= 0) == (dots.y <= 0), results.regions[results.case_of_row[dots.rows]] == BOUNDARY
        )
    assert k_chart(results, boundary_only=True).layers[0].y[4] == results.outcomes["ctk"].boundary.loss


def test_kept_and_removed_rows_make_up_the_table(tmp_path):
    study = study_of(credit_frame(), tmp_path, methods=["knn"], k=3, cleaning={"tomek": "both", "subset": "hart"}).study
    kept, removed = cleaned_rows(study, kept=True), cleaned_rows(study, kept=False)
    assert kept.rows == len(study.model.rows)
    assert sorted([*study.model.rows, *(removed.fields[0].values - 1)]) == list(range(240))
