"""Forecasts for tables of several series, such as the monthly sales of each store."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.models.recent_errors import find_series_attributes


def panel(levels, time_name="year", first_time=1980):
    """One row for each store and time, from the levels (stores, times)."""
    stores, times = np.indices(levels.shape).reshape(2, -1)
    return pd.DataFrame(
        {"store": [f"S{store}" for store in stores], time_name: first_time + times, "y": levels.ravel()}
    )


def random_walks(n_stores=40, n_times=44):
    """The stores differ far more than they move, and at every time their moves cancel out."""
    rng = np.random.default_rng(0)
    moves = rng.normal(size=(n_stores, n_times)).cumsum(axis=1)
    return rng.normal(size=(n_stores, 1)) * 50 + moves - moves.mean(axis=0)


def study(table, **settings):
    return tricover.study(table, target="y", methods="knn-plus", **settings)


def rmse(result, cases):
    return np.sqrt(np.mean((result.score(cases)["decision"].to_numpy(float) - cases["y"].to_numpy()) ** 2))


@pytest.fixture(scope="module")
def walks():
    table = panel(random_walks())
    return study(table[table["year"] < 2020]), table


@pytest.mark.parametrize("time_name", ["year", "fy", "campaign"])
def test_years_are_found_beside_large_differences_between_stores(time_name):
    result = tricover.study(panel(random_walks(), time_name), target="y", methods="knn", k=5, folds=3)
    assert result.summary["split"] == {"kind": "time", "column": time_name}


def test_time_is_found_and_followed_for_each_product_of_each_store():
    table = panel(random_walks(n_stores=12))
    rng = np.random.default_rng(1)
    products = [
        table.assign(product=product, y=table["y"] + 20 * rng.normal(size=12).repeat(44)) for product in range(1, 13)
    ]
    table = pd.concat(products)
    result = study(table[table["year"] < 2020])
    assert result.summary["split"] == {"kind": "time", "column": "year"}
    assert rmse(result, table[table["year"] == 2020]) < 2


def test_a_year_of_renovation_is_no_time():
    rng = np.random.default_rng(0)
    districts = rng.integers(40, size=1500)
    years = rng.integers(1980, 2020, 1500)
    prices = rng.normal(size=40)[districts] * 50 + (years - 1980) + rng.normal(size=1500)
    table = pd.DataFrame({"district": [f"D{district}" for district in districts], "renovated": years, "y": prices})
    result = tricover.study(table, target="y", methods="knn", k=5, folds=3)
    assert result.summary["split"] == {"kind": "group", "column": "district"}


def test_stores_that_do_not_move_are_split_by_store():
    rng = np.random.default_rng(0)
    levels = rng.normal(size=(40, 1)) * 50 + rng.normal(size=(40, 30))
    result = tricover.study(panel(levels), target="y", methods="knn", k=5, folds=3)
    assert result.summary["split"] == {"kind": "group", "column": "store"}


def test_each_store_goes_on_from_its_latest_level(walks):
    result, table = walks
    assert rmse(result, table[table["year"] == 2020]) < 1.3  # the last value errs by 1, which nothing can beat


def test_intervals_and_the_promise_widen_with_the_horizon(walks):
    result, table = walks
    widths = {}
    promises = {}
    for year in (2020, 2023):
        cases = table[table["year"] == year]
        scored = result.score(cases)
        widths[year] = (scored["interval_high"] - scored["interval_low"]).mean()
        promises[year] = result.health(cases)["study_loss_per_case"]
    assert widths[2023] / widths[2020] == pytest.approx(2, abs=0.5)  # a random walk spreads as the root of time
    assert promises[2020] == pytest.approx(result.summary["next_period"]["loss_per_case"])
    assert promises[2023] == pytest.approx(4, rel=0.35)


def test_a_store_scores_the_same_alone_reopened_and_exported(walks, tmp_path):
    result, table = walks
    later = table[table["year"] >= 2020]
    columns = ["decision", "interval_low", "interval_high"]
    expected = result.score(later)[columns]
    result.save(tmp_path / "out")
    tricover.export(tmp_path / "out" / "study.tricover", tmp_path / "model.tricover")
    for path in (tmp_path / "out" / "study.tricover", tmp_path / "model.tricover"):
        model = tricover.load(path)
        assert model.score(later)[columns].to_numpy().tolist() == expected.to_numpy().tolist()
        assert model.score(later[-1:])[columns].to_numpy().tolist() == expected[-1:].to_numpy().tolist()


def test_the_order_of_rows_changes_no_forecast(walks):
    result, table = walks
    shuffled = study(table[table["year"] < 2020].sample(frac=1, random_state=0))
    later = table[table["year"] >= 2020]
    assert shuffled.verdict == result.verdict
    assert shuffled.score(later)["interval_high"].tolist() == result.score(later)["interval_high"].tolist()


def test_large_and_small_stores_grow_at_their_common_rate():
    rng = np.random.default_rng(0)
    levels = np.geomspace(10, 1000, 12)[:, None] * 1.03 ** np.arange(44) * rng.normal(1, 0.01, (12, 44))
    table = panel(levels)
    later = table[table["year"] >= 2020]
    predictions = study(table[table["year"] < 2020]).score(later)["decision"].to_numpy(float)
    assert np.abs(predictions / later["y"].to_numpy() - 1).mean() < 0.05


def test_a_series_is_named_by_the_categories_that_tell_the_rows_of_one_time_apart():
    times, stores, products = np.indices((6, 4, 3)).reshape(3, -1).astype(float)
    regions = stores // 2
    X = np.column_stack([regions, stores, products])
    assert find_series_attributes(X, times, [0, 1, 2], None) == [1, 2]
    assert find_series_attributes(X, np.arange(72.0), [0, 1, 2], None) == []
    assert find_series_attributes(X, times, [0, 1], group_attribute=0) == [0]
