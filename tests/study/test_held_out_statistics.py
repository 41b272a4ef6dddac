"""The statistics behind the summary's tables and plots."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import r2_score

from tests.samples import WITH_DEFER, credit_frame, decisions_of, study_of
from tricover.decision.metrics import r_squared
from tricover.prediction import BOUNDARY
from tricover.studies.breakdowns import action_rates, count_switches, totals_by_region
from tricover.studies.regression_checks import errors_over_time, interval_coverage, is_outside
from tricover.studies.results import CURRENT
from tricover.views.switches import switch_cases


def test_switches_and_action_rates_agree_with_a_cross_tabulation(tmp_path):
    frame = credit_frame()
    frame["today"] = np.where(frame["age"] > 45, "bad", "good")
    results = study_of(frame, tmp_path, losses=WITH_DEFER, methods=["knn-cost"], k=9, current="today")
    decisions = decisions_of(results, "knn-cost")
    actions = results.loss.actions
    assert action_rates(results, "knn-cost") == pytest.approx([np.mean(decisions == action) for action in actions])

    outcome = results.outcomes["knn-cost"]
    today = results.outcomes[CURRENT]
    switches = count_switches(outcome, today, np.ones(len(frame)), len(actions))
    expected_counts = pd.crosstab(frame["today"], decisions)
    assert switches.counts.sum() == np.sum(frame["today"] != decisions) > 0
    assert switches.total_saving == pytest.approx(today.loss - outcome.loss)
    assert list(switches.savings) == sorted(switches.savings, reverse=True)
    for line, count in enumerate(switches.counts):
        old_action = actions[switches.old_actions[line]]
        new_action = actions[switches.new_actions[line]]
        assert count == expected_counts.loc[old_action, new_action]
        expected_rows = np.flatnonzero((frame["today"] == old_action) & (decisions == new_action))
        assert list(switch_cases(results, "knn-cost", line)) == list(expected_rows)


def test_region_totals_start_with_the_boundary_and_include_empty_regions():
    regions = np.array([0, BOUNDARY, 0, BOUNDARY])
    assert list(totals_by_region(np.array([1.0, 2.0, 4.0, 8.0]), regions, n_classes=2)) == [10, 5, 0]


def test_r_squared_is_that_of_scikit_learn():
    truth = np.array([1.0, 2.0, 4.0, 9.0])
    predictions = np.array([2.0, 2.0, 3.0, 7.0])
    assert r_squared(np.mean((truth - predictions) ** 2), truth) == pytest.approx(r2_score(truth, predictions))


def test_coverage_is_the_share_of_cases_inside_their_intervals(tmp_path):
    results = study_of(credit_frame(), tmp_path, target="income", methods=["knn-plus"])
    outside = is_outside(results.prediction_intervals("knn-plus"), results.truth)
    assert interval_coverage(results, "knn-plus") == pytest.approx(1 - outside.mean())
    assert outside.mean() == pytest.approx(0.1, abs=0.06)


def test_errors_are_summarised_in_time_order_without_the_undated_cases():
    times = np.append(np.arange(40.0)[::-1], np.nan)
    errors = np.append(np.repeat([3.0, -1.0], 20), 1000)
    trend = errors_over_time(errors, times)
    assert list(trend.times) == [9.5, 29.5]
    assert list(trend.low) == list(trend.median) == list(trend.high) == [-1, 3]
    assert errors_over_time(errors[-1:], times[-1:]) is None


def test_wrong_predictions_of_a_constant_truth_explain_nothing(tmp_path):
    frame = credit_frame()
    frame["day"] = np.arange(len(frame))
    frame["class"] = np.where(frame["day"] < 40, frame["age"], 7.0)  # it varies only in the fold that is never held out
    results = study_of(frame, tmp_path, task="regress", time_column="day", methods=["knn"], k=5)
    outcome = results.outcomes["knn"]
    assert outcome.loss_per_case > 0
    assert outcome.regression_metrics.r2 == r_squared(outcome.loss_per_case, results.truth) == 0
    baseline = results.outcomes["constant"]
    assert baseline.regression_metrics.r2 == r_squared(baseline.loss_per_case, results.truth) == 1


def test_rounding_gives_a_constant_truth_no_variance():
    assert r_squared(1.0, np.full(3, 0.1)) == 0
