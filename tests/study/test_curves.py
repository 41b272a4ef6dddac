import numpy as np
import pytest
from sklearn.calibration import calibration_curve
from sklearn.decomposition import PCA
from sklearn.preprocessing import MinMaxScaler

from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, study_of
from tricover.studies.calibration import reliability_curve
from tricover.studies.curves import loss_by_share_deferred, loss_by_share_treated
from tricover.studies.results import Results
from tricover.views.charts.errors import ratio_charts
from tricover.views.charts.k_curve import k_chart
from tricover.views.charts.projection import project


def test_calibration_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    said = random.random(2000)
    happened = random.random(2000) < said**2
    found, expected = reliability_curve(said, happened), calibration_curve(happened, said, n_bins=10)
    np.testing.assert_allclose(found[:2], expected[::-1])
    assert found[2].sum() == 2000


def test_the_projection_is_the_principal_components_of_the_scaled_rows(tmp_path):
    frame = credit_frame().drop(columns="season").assign(debt=lambda own: own["income"] * np.sin(own["age"]))
    study = study_of(frame, tmp_path, methods=["knn"], k=1).study
    projection = project(study.dataset, study.model.metric, np.arange(240))
    peer = PCA(2)
    expected = peer.fit_transform(MinMaxScaler().fit_transform(frame.drop(columns="class")))
    np.testing.assert_allclose(np.abs(projection.positions(np.arange(240))), np.abs(expected.T), atol=1e-9)
    np.testing.assert_allclose(projection.explained_variance_ratio, peer.explained_variance_ratio_)


def test_each_point_of_the_ratio_curves_is_the_result_under_those_losses(tmp_path):
    results = study_of(credit_frame(), tmp_path, methods=["knn-cost"], k=9, losses=FIVE_TO_ONE)
    dear, rates = (chart.layers[0] for chart in ratio_charts(results))
    for ratio in (2, 5, 13):
        losses = FIVE_TO_ONE.changed(matrix=((0, ratio), (1, 0)))
        tally = (
            Results(results.study, results.settings.changed(losses=losses)).outcomes["knn-cost"].classification_metrics
        )
        assert (dear.y[ratio - 1], rates.y[ratio - 1]) == (tally.high_cost_errors, tally.error_rate)


def test_each_point_of_the_deferral_curve_is_the_result_under_a_budget(tmp_path):
    results = study_of(credit_frame(), tmp_path, methods=["ctk-plus"], losses=WITH_DEFER)
    shares, losses = loss_by_share_deferred(results, "ctk-plus")
    for budget in (0.05, 0.1):
        outcome = Results(results.study, results.settings.changed(review_budget=budget)).outcomes["ctk-plus"]
        assert outcome.classification_metrics.share_deferred == pytest.approx(budget)
        assert losses[np.isclose(shares, budget)][0] == outcome.loss


def test_the_share_curve_passes_through_the_methods_own_result_over_all_repeats(tmp_path):
    losses = FIVE_TO_ONE.changed(matrix=((0, "0.002 * income"), (1, 0)))
    results = study_of(credit_frame(), tmp_path, methods=["knn-cost"], losses=losses, repeats=2, k_range=(7, 43, 2))
    shares, curve, now = loss_by_share_treated(results, "knn-cost")
    assert np.interp(now, shares, curve) == pytest.approx(results.outcomes["knn-cost"].loss_per_case)
    assert list(k_chart(results).layers[0].x) == list(range(7, 44, 2))
