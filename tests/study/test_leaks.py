"""Leaks in tables that are large enough to be sampled, or that have missing values."""

import numpy as np
import pandas as pd
import pytest

from tests.samples import saved, study_of
from tricover.reading.reader import read_table
from tricover.settings.study import Settings
from tricover.studies.leaks import MAX_ROWS, sampled_rows
from tricover.studies.preparing import Preparer

N_LARGE = MAX_ROWS + 4000


def two_flags():
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.integers(2, size=(N_LARGE, 2)), columns=["overdue", "online"])
    frame["class"] = np.where(frame["overdue"] == 1, "bad", "good")
    return frame


def leaks_of(frame, folder, **settings):
    return study_of(frame, folder, methods=["constant"], split="random", sample=200, **settings).study.leaks


@pytest.mark.parametrize("seed", range(8))
def test_a_leak_is_found_among_many_identical_rows(tmp_path, seed):
    assert leaks_of(two_flags(), tmp_path, seed=seed) == ("overdue",)


@pytest.mark.parametrize("target_offset", [-100, 100])
def test_the_sample_depends_on_neither_the_order_of_rows_nor_the_mean_target(tmp_path, target_offset):
    frame = two_flags()
    frame["class"] = target_offset + np.arange(N_LARGE) % 50
    samples = []
    for ordered in (frame, frame.sample(frac=1, random_state=0)):
        table = read_table(saved(ordered, tmp_path))
        dataset = Preparer().dataset(table, Settings(target="class", task="regress")).dataset
        samples.append(sorted(ordered.iloc[sampled_rows(dataset)].to_numpy().tolist()))
    assert samples[0] == samples[1]
    assert len(samples[0]) == pytest.approx(N_LARGE / 2, rel=0.03)


def prices():
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(100, 10, size=(300, 4)), columns=["net", "fee", "noise", "sparse"])
    frame["class"] = frame["net"] + frame["fee"]
    frame.loc[20:, "sparse"] = np.nan
    return frame


@pytest.mark.parametrize("n_blanks", [5, 200])
def test_a_copy_of_a_numeric_target_is_found_despite_blanks(tmp_path, n_blanks):
    frame = prices().drop(columns="fee")
    frame["copy"] = frame["class"].where(frame.index >= n_blanks)
    assert leaks_of(frame, tmp_path, task="regress") == ("copy",)


def test_the_parts_of_a_sum_are_found_despite_blanks(tmp_path):
    frame = prices()
    frame.loc[:9, "net"] = np.nan
    frame.loc[10:19, "fee"] = np.nan
    assert leaks_of(frame, tmp_path, task="regress") == ("net", "fee")


def test_a_perfect_fit_to_a_few_complete_rows_is_no_leak(tmp_path):
    frame = prices().drop(columns="fee")
    frame.loc[2:, "sparse"] = np.nan
    assert leaks_of(frame, tmp_path, task="regress") == ()


def flats():
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"area": random.lognormal(4, 0.5, 400), "per_m2": random.lognormal(8, 0.4, 400)}).round(1)
    frame["valuation"] = frame["area"] * frame["per_m2"] * random.lognormal(0, 0.2, 400)
    frame["class"] = (frame["area"] * frame["per_m2"]).round()
    return frame


def test_the_factors_of_a_product_are_found_and_an_honest_estimate_is_not(tmp_path):
    assert leaks_of(flats(), tmp_path, task="regress") == ("area", "per_m2")
    assert leaks_of(flats().drop(columns="per_m2"), tmp_path, task="regress") == ()


@pytest.mark.parametrize(("column", "target"), [("log", "plain"), ("plain", "log"), ("log1p", "counts")])
def test_a_leak_through_a_logarithm_is_found(tmp_path, column, target):
    prices = flats()["class"]
    counts = (prices / 100_000).round() ** 2 * (prices.index % 3 > 0)
    versions = {"plain": prices, "log": np.log(prices).round(3), "counts": counts, "log1p": np.log1p(counts)}
    frame = pd.DataFrame({"area": flats()["area"], "twin": versions[column], "class": versions[target]})
    assert leaks_of(frame, tmp_path, task="regress") == ("twin",)
