"""One extreme value does not flatten a scatter plot."""

import numpy as np
import pandas as pd

from tests.samples import study_of
from tricover.views.charts.bulk import scatter_bulk
from tricover.views.charts.map_request import MapRequest
from tricover.views.charts.maps import map_chart
from tricover.views.charts.residuals import prediction_chart


def incomes(outlier):
    random = np.random.default_rng(0)
    age = random.uniform(20, 70, 80)
    income = 1000 * age + random.normal(0, 3000, 80)
    income[5] = outlier
    return pd.DataFrame({"age": age, "income": income, "class": np.where(age > 45, "good", "bad")})


def test_an_ordinary_tail_and_a_sparse_column_are_shown_whole():
    random = np.random.default_rng(0)
    for values in (random.normal(size=5000), random.exponential(size=5000), np.append(np.zeros(999), 7.0)):
        assert len(scatter_bulk(values)) == len(values)


def test_the_map_leaves_an_extreme_income_out_of_view_and_says_so(tmp_path):
    results = study_of(incomes(6_000_000), tmp_path, target="class", methods=["knn"])
    chart = map_chart(results, MapRequest("decisions", "knn", attributes=(0, 1)))
    assert 60_000 < chart.y.span[1] < 100_000
    assert chart.caption.endswith("One outlier lies beyond the axes. Zoom out to see it.")


def test_predictions_are_plotted_over_the_bulk_of_the_target(tmp_path):
    def chart_with(outlier):
        results = study_of(incomes(outlier).drop(columns="class"), tmp_path, target="income", methods=["knn"])
        return prediction_chart(results, "knn")

    assert 60_000 < chart_with(6_000_000).x.span[1] < 100_000
    ordinary_chart = chart_with(50_000)
    assert ordinary_chart.x.span is None and "outlier" not in ordinary_chart.caption
