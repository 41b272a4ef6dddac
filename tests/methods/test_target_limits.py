"""Predictions and intervals keep to the limits of a count, an amount, a percentage or a rating."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.models.limits import TargetLimits, infer_limits

INF = np.inf
N_ROWS = 600
STEPS = np.linspace(0, 1, N_ROWS)
NOISE = np.random.default_rng(0).normal(size=N_ROWS)


@pytest.mark.parametrize(
    ("y", "low", "high"),
    [
        pytest.param(np.floor(np.exp(2 + 1.5 * NOISE)), 0, INF, id="count"),
        pytest.param(np.exp(8 + NOISE), 0, INF, id="amount"),
        pytest.param(-np.exp(8 + NOISE), -INF, 0, id="debit"),
        pytest.param(100 / (1 + np.exp(-NOISE)), 0, 100, id="percentage"),
        pytest.param(1 / (1 + np.exp(-NOISE)), 0, 1, id="share"),
        pytest.param(np.tanh(NOISE), -1, 1, id="correlation"),
        pytest.param(3 + 2 * np.tanh(NOISE), 1, 5, id="mean rating"),
        pytest.param((4 + NOISE).round().clip(1, 6), 1, 6, id="grade"),
        pytest.param((700 + 100 * NOISE).clip(max=850), 0, 850, id="capped score"),
        pytest.param(10 * NOISE, -INF, INF, id="profit"),
        pytest.param(np.array([3.0, 4.5, 2.0]), 0, INF, id="too few rows for a scale"),
    ],
)
def test_limits_follow_from_the_values(y, low, high):
    assert infer_limits(y) == TargetLimits(low, high)


@pytest.mark.parametrize(
    ("y", "low", "high"),
    [
        pytest.param(40 + 52 * STEPS + 2 * NOISE, 0, INF, id="growing sales"),
        pytest.param(200 + 50 * np.floor(3.9 * STEPS), 200, INF, id="a fare that rises in steps"),
        pytest.param(100 / (1 + np.exp(2 - 8 * STEPS + 0.3 * NOISE)), 0, 100, id="a percentage that saturates"),
        pytest.param(25 - 21 * STEPS + NOISE, -INF, 100, id="autumn temperatures"),
        pytest.param(900 * np.exp(-2 * STEPS + 0.1 * NOISE), 0, INF, id="a falling price"),
        pytest.param((300 - 280 * STEPS + 5 * NOISE).round(), 0, INF, id="a falling count"),
        pytest.param((3 + STEPS + NOISE).round().clip(1, 5), 1, 5, id="ratings that improve"),
    ],
)
def test_a_target_that_sets_records_is_not_held_at_them(y, low, high):
    assert infer_limits(y, times=STEPS) == TargetLimits(low, high)


def table_of(kind, n_rows, seed):
    random = np.random.default_rng(seed)
    first, second, noise = random.normal(size=(3, n_rows))
    signal = first + 0.7 * second
    targets = {
        "claim": (signal + noise > 1.5) * random.gamma(2, 500, n_rows),
        "percentage": 100 / (1 + np.exp(-3 * signal - noise)),
        "rating": (3.5 + 1.5 * signal + 0.5 * noise).round().clip(1, 5),
    }
    return pd.DataFrame({"first": first, "second": second, "y": targets[kind]})


@pytest.mark.parametrize(("kind", "low", "high"), [("claim", 0, INF), ("percentage", 0, 100), ("rating", 1, 5)])
def test_held_out_and_new_cases_keep_to_the_limits(kind, low, high, tmp_path):
    result = tricover.study(table_of(kind, 500, seed=0), target="y", task="regress", folds=3)
    result.write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover", "knn-plus")
    cases = table_of(kind, 300, seed=1).drop(columns="y") * 2
    cases.loc[:100, "second"] = np.nan
    cases.loc[:5, "first"] = np.nan

    held_out = result.results.prediction_intervals("knn-plus")
    assert held_out.min() == low
    assert held_out.max() <= high
    for model in (result, tricover.load(tmp_path / "model.tricover")):
        scored = model.score(cases, "knn-plus")
        assert scored["interval_low"].min() == low
        assert scored["interval_high"].max() <= high
        assert scored["decision"].between(scored["interval_low"], scored["interval_high"]).all()


def test_the_estimator_predicts_no_negative_claim():
    table = table_of("claim", 500, seed=0)
    X = table.drop(columns="y")
    assert tricover.NeighborRegressor().fit(X, table["y"]).predict(2 * X).min() == 0
