"""On small and wide tables `ctk-plus` and `knn-plus` shrink weak attributes, and on large ones they take noise out."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.metrics import log_loss
from sklearn.model_selection import GridSearchCV

from tests.methods.test_plus import fitted, numbers, training_of, with_stage
from tricover.learners.plus.binning import fit_bins
from tricover.learners.plus.feature_selection import EffectStatistics, select_features
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.learners.plus.splitting import RankedColumns, allocate_split_buffers, find_splits, sample_by_gradient

N_TEST_ROWS = 600


def many_weak_attributes(n_rows, n_attributes, seed):
    """Correlated attributes that each tell a little, and the score that they add up to, for training and test rows."""
    random = np.random.default_rng(seed)
    n_all_rows = n_rows + N_TEST_ROWS
    X = random.normal(size=(n_all_rows, n_attributes)) + 0.5 * random.normal(size=(n_all_rows, 1))
    scores = X @ random.normal(0.5, 1, n_attributes)
    return X, 1.5 * scores / scores.std(), random


@pytest.mark.parametrize(("n_rows", "n_attributes"), [(60, 20), (150, 20), (150, 130)])
def test_many_weak_attributes_give_the_log_loss_of_tuned_logistic_regression(n_rows, n_attributes):
    losses = []
    peer_losses = []
    for seed in range(8):
        X, scores, random = many_weak_attributes(n_rows, n_attributes, seed)
        y = 1 * (scores + random.logistic(size=len(X)) > 0)
        proba = fitted(numbers(n_attributes), X[:n_rows], y[:n_rows]).estimates(X[n_rows:])
        peer = GridSearchCV(LogisticRegression(), {"C": np.logspace(-4, 4, 10)}, cv=3, scoring="neg_log_loss")
        peer.fit(X[:n_rows], y[:n_rows])
        losses.append(log_loss(y[n_rows:], proba))
        peer_losses.append(log_loss(y[n_rows:], peer.predict_proba(X[n_rows:])))
    # The truth is linear, which is the best case for the peer.
    assert np.mean(losses) < 1.035 * np.mean(peer_losses)


def test_many_weak_attributes_give_the_error_of_tuned_ridge_regression():
    errors = []
    peer_errors = []
    for seed in range(8):
        X, scores, random = many_weak_attributes(60, 30, seed)
        y = scores + 1.5 * random.normal(size=len(X))
        predictions = fitted(numbers(30), X[:60], y[:60], classes=0).estimates(X[60:])[:, 0]
        peer = RidgeCV(np.logspace(-1, 4, 11)).fit(X[:60], y[:60])
        errors.append(np.std(predictions - y[60:]))
        peer_errors.append(np.std(peer.predict(X[60:]) - y[60:]))
    # The truth is linear, which is the best case for the peer.
    assert np.mean(errors) < 1.05 * np.mean(peer_errors)


@pytest.mark.parametrize(("n_rows", "max_deviation"), [(60, 0.05), (150, 0.03), (600, 0.01)])
def test_pure_noise_gives_nearly_the_class_shares(n_rows, max_deviation):
    deviations = []
    for seed in range(12):
        X = np.random.default_rng(seed).normal(size=(n_rows + 200, 20))
        y = 1 * (np.arange(n_rows) % 3 == 0)
        proba = fitted(numbers(20), X[:n_rows], y).estimates(X[n_rows:])[:, 1]
        deviations.append(np.abs(proba - 1 / 3).mean())
    assert np.mean(deviations) < max_deviation


def shrinkage_of(z_scores, information, overall_z=10.0, design_effect=1.0):
    z_scores = np.array([*z_scores, overall_z])
    ones = np.ones(len(z_scores))
    statistics = EffectStatistics(z_scores, ones, z_scores, ones, ones, information)
    return select_features(statistics, design_effect, DEFAULT_PARAMS.selection).shrinkage


def test_the_same_weak_evidence_counts_against_an_attribute_only_as_rows_grow():
    few, more, many = (shrinkage_of([5.0, 0.0], information) for information in (10, 60, 1000))
    assert few[0] == more[0] == many[0] == 1
    assert 1 > few[1] > 0.8
    assert 0.5 > more[1] > 0.2
    assert many[1] == 0


def test_a_huge_table_keeps_a_slight_effect_that_it_can_show():
    assert shrinkage_of([3.0, 1.0], information=1e6).tolist() == [1, 0]


def test_a_borderline_attribute_counts_for_less_among_much_noise():
    assert shrinkage_of([2.4, 9, 9], information=1000)[0] == 1
    assert shrinkage_of([2.4, *[0] * 300], information=1000)[0] == 0


def test_nothing_stays_where_many_rows_show_no_overall_effect():
    assert not shrinkage_of([3.0, 0.0], information=1000, overall_z=1.0).any()


def test_rows_in_groups_tell_less_against_an_attribute():
    assert shrinkage_of([0.0], information=1000, design_effect=100)[0] > 0.8


def test_the_ridge_model_lowers_the_loss_of_a_small_table_and_leaves_a_large_one_alone():
    without_ridge = with_stage(DEFAULT_PARAMS, "blending", ridge_information=0.0)

    def loss(n_rows, seed, params):
        X, scores, random = many_weak_attributes(n_rows, 20, seed)
        y = 1 * (scores + random.logistic(size=len(X)) > 0)
        return log_loss(y[n_rows:], fitted(numbers(20), X[:n_rows], y[:n_rows], params=params).estimates(X[n_rows:]))

    assert np.mean([loss(60, seed, DEFAULT_PARAMS) / loss(60, seed, without_ridge) for seed in range(8)]) < 0.99
    assert loss(800, 0, DEFAULT_PARAMS) == loss(800, 0, without_ridge)


@pytest.mark.parametrize(("n_rows", "depth"), [(20, 2), (60, 3), (150, 4), (1000, 5), (8000, 6)])
def test_small_tables_get_shallow_trees(n_rows, depth):
    X = np.random.default_rng(0).normal(size=(n_rows, 2))
    (model,) = fitted(numbers(2), X, X[:, 0] > 0).model.ensemble.models
    assert {trees.columns.shape[1] for trees in model.trees} == {depth}


@pytest.mark.parametrize("lowest", [1.0, -1.0, 5e-324, 1e300])
def test_adjacent_floats_get_bins_of_their_own(lowest):
    values = [lowest]
    for _ in range(5):
        values.append(np.nextafter(values[-1], np.inf))
    X = np.array(values)[:, None]
    bins = fit_bins(training_of(numbers(1), X, [0, 1] * 3), X, DEFAULT_PARAMS.binning)
    assert bins.transform(X)[0].tolist() == [1, 2, 3, 4, 5, 6]


def test_a_first_split_that_separates_nothing_gets_no_credit():
    n_rows = 100
    buffers = allocate_split_buffers(n_rows, depth=1)
    gradients = np.ones(n_rows)
    hessians = np.ones(n_rows)
    is_training = np.ones(n_rows, bool)
    sample_size, scale, _ = sample_by_gradient(
        gradients, hessians, is_training, 1000.0, 0.5, 0.5, buffers.sample_rows, buffers.packed_gradients
    )
    X_ranked = (np.arange(n_rows) % 2).astype(np.uint8)[None]
    data = RankedColumns(X_ranked, np.array([2]), np.array([1]), np.zeros(1, np.int64))
    columns = np.zeros(1, np.int32)
    thresholds = np.zeros(1, np.uint8)
    column_gains = np.zeros(1)
    find_splits(data, np.zeros((1, 1), np.int64), buffers, sample_size, scale, 1.0, columns, thresholds, column_gains)
    assert column_gains[0] == 0
