"""Which changes in an attribute make a file broken, and which are only those of another period or other groups."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import tricover
from tests.samples import SEASONS


def with_outcome(frame, log_odds, seed):
    is_bad = np.random.default_rng(seed + 50).random(len(frame)) < expit(log_odds)
    return frame.assign(y=np.where(is_bad, "bad", "good"))


def study(frame, **settings):
    return tricover.study(frame, target="y", folds=3, methods=["ctk-plus"], **settings)


def accounts(rows, seed):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "income": random.normal(50, 10, rows).round(3),
            "arrears": (random.random(rows) < 0.08) * random.gamma(2, 300, rows).round(),
            "shoe_size": random.normal(40, 3, rows).round(2),
            "tariff": np.repeat(random.permutation(20) / 4, rows // 20),
        }
    )
    return with_outcome(frame, 3 - frame["income"] / 10 + frame["arrears"] / 250 + frame["tariff"] / 3, seed)


@pytest.fixture(scope="module")
def result():
    return study(accounts(3000, 0), columns={"shoe_size": {"weight": 0}}, split="random")


@pytest.mark.parametrize("factor", [0.01, 100])
@pytest.mark.parametrize("rows", [200, 1000])
def test_other_units_in_a_mostly_zero_column_are_broken(result, rows, factor):
    new = accounts(rows, 1).drop(columns="y")
    assert result.health(new)["status"] == "ok"
    health = result.health(new.assign(arrears=new["arrears"] * factor))
    assert health["status"] == "broken" and "“arrears” is typically" in health["message"]


@pytest.mark.parametrize("shoe_size", [np.nan, 40, 40_000])
def test_an_attribute_that_the_model_does_not_use_breaks_nothing(result, shoe_size):
    health = result.health(accounts(400, 1).assign(shoe_size=shoe_size))
    assert health["status"] == "ok" and "“shoe_size” have changed, but the model does not use" in health["message"]


def test_an_attribute_that_comes_in_runs_may_be_constant(result):
    new = accounts(200, 1).drop(columns="y")
    assert result.health(new.assign(tariff=2.6))["status"] == "check"
    assert result.health(new.assign(income=50))["status"] == "broken"


def rentals(years, months, rows, seed):
    """The rows are shuffled and have no date. `rate` is the same throughout a year."""
    random = np.random.default_rng(seed)
    year = random.choice(years, rows)
    season = random.choice(months, rows) // 3
    frame = pd.DataFrame(
        {
            "vintage": year,
            "part": np.array(SEASONS)[season],
            "rate": np.array([1.5, 3.25, 0.5, 2.75, 1.25, 2.0])[year - 2019],
            "income": random.normal(50, 10, rows).round(3),
        }
    )
    return with_outcome(frame, 3 - frame["income"] / 10 + frame["rate"] / 2 + (season == 3), seed)


def test_one_months_file_is_ok_whatever_its_columns_are_called():
    result = study(rentals(np.arange(2019, 2024), np.arange(12), 2500, 0))
    month = rentals([2024], [4], 400, 1).drop(columns="y")
    health = result.health(month)
    assert not any("same in every row" in notice or "Changed" in notice for notice in health["notices"])
    assert result.health(month.assign(income=50))["status"] == "broken"
    assert "The values of “income” have changed" in result.health(month.assign(income=month["income"] - 5))["message"]


def orders(rows, seed):
    random = np.random.default_rng(seed)
    product = random.zipf(1.15, rows) % 5000
    is_angry = random.random(rows) < 0.3
    words = random.choice(["parcel", "came", "today", "box", "blue", "the", "was", "size", "again", "shop"], (rows, 8))
    notes = [" ".join([*row, "awful" if angry else "fine"]) for row, angry in zip(words, is_angry, strict=True)]
    frame = pd.DataFrame({"product": [f"P{code}" for code in product], "note": notes})
    return with_outcome(frame, -2 + 2.5 * is_angry + 2 * (product % 2), seed)


def test_texts_and_codes_with_many_levels():
    result = study(orders(3000, 0), columns={"product": {"kind": "category"}}, split="random")
    new = orders(3000, 1)
    health = result.health(new)
    assert (health["status"], set(health["drift"])) == ("ok", {"product", "note"})
    assert "“note” is blank" in result.health(new.assign(note=None))["message"]
    assert "coded differently" in result.health(new.assign(product="X" + new["product"]))["message"]


def test_new_stores_bring_new_levels_of_their_own():
    def visits(first_store, seed):
        random = np.random.default_rng(seed)
        stores = np.repeat(np.arange(40), 20)
        frame = pd.DataFrame({"store_id": stores + first_store, "spend": random.normal(size=len(stores)).round(4)})
        frame["manager"] = [f"desk {(store + first_store) // 2}" for store in stores]
        return with_outcome(frame, frame["spend"] + 2 * random.normal(size=20)[stores // 2], seed)

    result = study(visits(0, 0), group_column="store_id")
    assert result.health(visits(100, 1))["status"] != "broken"
