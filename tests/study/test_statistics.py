"""The statistics of a study, each against scikit-learn or a value that can be worked out by hand."""

import numpy as np
import pytest
from sklearn import metrics

from tricover.studies.intervals import Interval, effective_group_count, mean_interval
from tricover.studies.ranking import area_under_roc, roc_points
from tricover.studies.related.probing import label_agreement_z


def tied_scores():
    rng = np.random.default_rng(0)
    scores = rng.random(500).round(1)
    return scores, rng.random(500) < scores, rng.uniform(0.5, 2, 500)


def test_the_weighted_auc_agrees_with_scikit_learn():
    scores, is_positive, weights = tied_scores()
    expected = metrics.roc_auc_score(is_positive, scores, sample_weight=weights)
    assert area_under_roc(scores, is_positive, weights) == pytest.approx(expected)


def test_the_roc_curve_agrees_with_scikit_learn():
    scores, is_positive, _ = tied_scores()
    expected = metrics.roc_curve(is_positive, scores, drop_intermediate=False)
    np.testing.assert_allclose(roc_points(scores, is_positive), expected)


def test_one_large_group_counts_for_most_of_the_groups():
    assert effective_group_count(np.repeat(np.arange(5), 4)) == 5
    assert effective_group_count(np.array([0] * 8 + [1, 2])) == pytest.approx(100 / 66)


def test_a_variance_inflation_of_three_doubles_the_interval():
    values = np.tile([-1.0, 1.0], 200)
    plain = mean_interval(values)
    inflated = mean_interval(values, variance_inflation=3)
    assert (inflated.low, inflated.high) == pytest.approx((2 * plain.low, 2 * plain.high))


def test_with_three_groups_the_interval_is_all_that_a_value_could_be():
    values = np.tile([0.0, 1.0], 30)
    assert mean_interval(values, np.arange(60) % 3, bounds=(-5, 1)) == Interval(0.5, -5, 1)


def test_the_agreement_of_independent_labels_is_a_standard_score():
    rng = np.random.default_rng(0)
    is_pair = np.ones(999, bool)
    scores = [label_agreement_z(rng.choice(3, 1000, p=[0.7, 0.2, 0.1]), is_pair) for _ in range(500)]
    assert (np.mean(scores), np.std(scores)) == pytest.approx((0, 1), abs=0.15)
