"""Finding time, and what a study in time order promises for the next period."""

from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.conversions import table_of
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.intervals import mean_interval
from tricover.studies.related.time_candidates import _range_of, time_candidates


def turning(name, n_rows=1200, n_steps=24):
    """What the attributes mean turns round over a counter."""
    rng = np.random.default_rng(0)
    step = rng.integers(1, n_steps + 1, n_rows)
    a, b = rng.normal(size=(2, n_rows)).round(2)
    angle = step / n_steps * np.pi
    is_bad = np.cos(angle) * a + np.sin(angle) * b + rng.normal(size=n_rows) / 4 > 0
    return pd.DataFrame({name: step, "a": a, "b": b, "y": np.where(is_bad, "bad", "good")})


def prices(name="trend", n_rows=1800, n_steps=36, slope=-1.0, seed=0):
    """Prices fall from step to step, while the machines get faster."""
    rng = np.random.default_rng(seed)
    step = rng.integers(1, n_steps + 1, n_rows)
    speed = (step / 10 + rng.normal(size=n_rows)).round(2)
    return pd.DataFrame({name: step, "speed": speed, "y": 100 + slope * step + 3 * speed + rng.normal(size=n_rows)})


def colours(n_rows=6000):
    """Three channels run from 0 to 255, and one is seldom dark. In bright pixels, the other two swap their roles."""
    rng = np.random.default_rng(0)
    red, green = rng.integers(256, size=(2, n_rows))
    blue = np.append(0, rng.integers(100, 256, n_rows - 1))
    is_match = (green > blue - 50) == (red > 128)
    return pd.DataFrame({"R": red, "G": green, "B": blue, "y": np.where(is_match, "match", "other")})


def split_of(table):
    return tuple(tricover.study(table, target="y", methods="knn", k=5, folds=3).summary["split"].values())


def study(table, **settings):
    method = "knn-plus" if table["y"].dtype == float else "ctk-plus"
    return tricover.study(table, target="y", methods=method, **settings)


@pytest.mark.parametrize(
    ("table", "column"),
    [
        (turning("month_no"), "month_no"),
        (turning("stand"), "stand"),
        (turning("month", n_steps=12), "month"),
        (prices("trend"), "trend"),
        (prices("WeekIndex"), "WeekIndex"),
        (prices("k"), "k"),
        (prices("year", n_steps=3).eval("year = year + 2019"), "year"),
    ],
)
def test_a_counter_is_found_in_shuffled_rows(table, column):
    assert split_of(table) == ("time", column)


@pytest.mark.parametrize(
    "table",
    [
        prices("tenure"),
        prices("quantity"),
        prices("visits_per_month"),
        prices("day", n_steps=28),
        prices("model_year").eval("model_year = model_year + 1980"),
        prices("time", n_rows=150, n_steps=125),
        prices("month_no", slope=0.0).assign(
            speed=lambda table: table["speed"][::-1].to_numpy(), y=np.sin(range(1800))
        ),
        turning("hour", n_steps=23),
        colours(),
    ],
)
def test_a_quantity_or_a_time_that_tells_nothing_keeps_the_folds_random(table):
    assert split_of(table) == ("random", None)


def test_a_table_of_many_counters_has_each_range_measured_once():
    pixels = np.random.default_rng(0).integers(16, size=(500, 30))
    table = table_of(pd.DataFrame(pixels).add_prefix("pixel"), Reading())

    with patch("tricover.studies.related.time_candidates._range_of", wraps=_range_of) as range_of:
        candidates = list(time_candidates(list(table.columns), Settings(), np.arange(table.rows)))

    assert candidates == []
    assert range_of.call_count == len(table.columns)


def test_the_order_of_the_rows_changes_no_figure():
    table = prices(n_rows=600)
    in_order = study(table.sort_values("trend"), folds=5)
    shuffled = study(table, folds=5)
    assert shuffled.summary["next_period"] == pytest.approx(in_order.summary["next_period"], rel=1e-12)
    assert (shuffled.verdict, shuffled.assumptions) == (in_order.verdict, in_order.assumptions)
    later = prices(n_rows=20).assign(trend=38)
    pd.testing.assert_frame_equal(shuffled.score(later), in_order.score(later))


def test_a_month_orders_the_rows_within_its_year():
    table = prices()
    months = table.pop("trend") - 1
    result = tricover.study(table.assign(year=2020 + months // 12, month=1 + months % 12), target="y", methods="knn")
    assert result.summary["split"] == {"kind": "time", "column": "year"}
    for fold in result.results.folds:
        assert months[fold.model.training_rows].max() < months[fold.held_out].min()
    assert len(result.results.folds) == 9


def test_the_first_of_two_dates_makes_the_folds_even_with_a_few_blanks():
    table = prices()
    opened = pd.Timestamp("2020-01-01") + pd.to_timedelta(table.pop("trend") * 20, "D")
    table["closed_on"] = opened + pd.to_timedelta(table.index % 30, "D")
    table["opened_on"] = opened.mask(table.index % 50 == 0)
    assert split_of(table) == ("time", "opened_on")


def test_a_falling_price_is_followed_and_the_promise_holds(tmp_path):
    table = prices(n_steps=40)
    later = table[table["trend"] > 36]
    result = study(table[table["trend"] <= 36])
    scored = result.score(later)
    errors = later["y"].to_numpy() - scored["decision"].to_numpy(float)
    assert abs(errors.mean()) < 1  # staying at the last level would leave 2.5 or more
    assert np.mean(errors**2) == pytest.approx(result.health(later)["study_loss_per_case"], rel=0.4)
    assert (
        later["y"].reset_index(drop=True).between(*scored[["interval_low", "interval_high"]].T.to_numpy()).mean() > 0.83
    )
    assert any("trend continues" in sentence for sentence in result.assumptions)

    result.save(tmp_path / "out")
    tricover.export(tmp_path / "out" / "study.tricover", tmp_path / "model.tricover")
    model = tricover.load(tmp_path / "model.tricover")
    assert model.score(later)["interval_high"].tolist() == scored["interval_high"].tolist()
    assert model.score(later[:1])["decision"].item() == scored["decision"].iloc[0]
    far_ahead = model.score(pd.DataFrame({"trend": [100, 1000], "speed": 3.0}))["decision"]
    assert far_ahead[0] == far_ahead[1]


def test_a_fold_decides_again_as_it_did_in_the_study():
    results = study(prices(n_rows=900)).results
    fold = results.folds[-1]
    predictor = results.study.predictor_of(fold.model)
    again = predictor.predict(predictor.dataset.values[fold.held_out], results.methods["knn-plus"], 1)
    assert fold.model.forward.trend < 0
    np.testing.assert_array_equal(again.mean, fold.predictions["knn-plus"].mean)
    np.testing.assert_array_equal(again.interval, fold.predictions["knn-plus"].interval)


def test_later_targets_move_no_earlier_fold():
    table = prices(n_rows=900)
    first = study(table, time_column="trend").results
    changed = table.assign(y=table["y"].mask(table.index.isin(first.folds[-1].held_out), 0.5))
    second = study(changed, time_column="trend").results
    np.testing.assert_array_equal(first.outcomes["knn-plus"].answers, second.outcomes["knn-plus"].answers)


def test_a_rising_risk_is_followed():
    rng = np.random.default_rng(0)
    step = rng.integers(1, 45, 9000)
    a = rng.normal(size=len(step))
    risk = 1 / (1 + np.exp(5 - step / 8 - a))
    table = pd.DataFrame({"period": step, "a": a, "y": np.where(rng.random(len(step)) < risk, "bad", "good")})
    is_later = step > 40
    scored = study(table[~is_later]).score(table[is_later])
    assert scored["p_bad"].mean() == pytest.approx(risk[is_later].mean(), abs=0.05)


def test_a_level_that_does_not_drift_gets_no_trend():
    result = study(prices(slope=0.0), time_column="trend")
    assert result.results.study.model.forward.trend == 0
    assert not any("trend continues" in sentence for sentence in result.assumptions)


def test_the_promise_and_the_intervals_follow_errors_that_grow():
    rng = np.random.default_rng(0)
    step = rng.integers(1, 45, 3000)
    a = rng.normal(size=len(step))
    table = pd.DataFrame({"period": step, "a": a, "y": 20 * a + np.where(step > 24, 4, 1) * rng.normal(size=len(step))})
    later = table[step > 40]
    result = study(table[step <= 40], time_column="period")
    scored = result.score(later)
    real = np.mean((later["y"].to_numpy() - scored["decision"].to_numpy(float)) ** 2)
    promise = result.health(later)["study_loss_per_case"]
    assert promise == result.summary["next_period"]["loss_per_case"]
    assert result.summary["methods"]["knn-plus"]["loss_per_case"] < 0.8 * promise < real < 1.4 * promise
    is_inside = (scored["interval_low"].to_numpy() <= later["y"]) & (later["y"] <= scored["interval_high"].to_numpy())
    assert is_inside.mean() > 0.83


def interval_of_periods(period_means):
    periods = np.arange(len(period_means)).repeat(200)
    savings = np.array(period_means, float)[periods] + np.random.default_rng(0).normal(size=len(periods))
    return mean_interval(savings, periods, (-500, 500), in_time_order=True)


@pytest.mark.parametrize(
    ("period_means", "is_clear"),
    [
        ([30, 20, 40, 400, 25, 300, 35, 20, 60], True),
        ([-5, 20, 40, 400, 25, 300, 35, 20, 60], True),
        ([30, 20, 40, 400, 25, 300, 35, 20, -5], False),
        ([-5, 20, -5, 400, 25, 300, 35, 20, 60], False),
        ([30, 300], True),
        ([0.05, 300], False),
    ],
)
def test_winning_every_period_is_a_clear_win(period_means, is_clear):
    interval = interval_of_periods(period_means)
    assert (interval.low > 0) == is_clear
    assert interval.low < min(mean for mean in period_means if mean > 0) < interval.mean < interval.high
    assert (interval_of_periods([-mean for mean in period_means]).high < 0) == is_clear
