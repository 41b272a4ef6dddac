"""Observed against expected outcomes, in the whole file and by segment."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import tricover
from tests.samples import FIVE_TO_ONE
from tricover.scoring.correlation import intraclass_correlation
from tricover_gui.launch import main

CHANNELS = ["web", "shop", "broker", "phone", "post"]


def loans(rows, seed, log_odds_shift=lambda frame: 0):
    """About 7% are bad. The channel and the age tell nothing, unless a shift makes them."""
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "debt": random.normal(size=rows).round(9),
            "age": random.integers(20, 70, rows),
            "channel": random.choice(CHANNELS, rows),
        }
    )
    is_bad = random.random(rows) < expit(-3.1 + 1.1 * frame["debt"] + log_odds_shift(frame))
    return frame.assign(y=np.where(is_bad, "bad", "good"))


def moved(health):
    return [check["segment"] for check in health["outcomes"] if check["moved"]]


@pytest.fixture(scope="module")
def result():
    return tricover.study(loans(4000, 0), target="y", losses=FIVE_TO_ONE, folds=4, methods=["knn", "ctk-plus"])


@pytest.mark.parametrize("method", ["ctk-plus", "knn"])
def test_a_doubled_rate_is_found_and_sound_files_pass(result, method):
    doubled = [result.health(loans(1000, seed, lambda _: 0.9), method) for seed in range(1, 21)]
    assert sum(moved(health)[:1] == [None] for health in doubled) >= 19
    assert sum(len(moved(health)) > 1 for health in doubled) <= 2  # no segment has moved more than the others
    assert sum(result.health(loans(1000, seed), method)["status"] != "ok" for seed in range(21, 61)) <= 2


def test_a_large_file_is_not_flagged_for_a_slight_miscalibration(result):
    new = loans(60_000, 1)
    is_bad = np.random.default_rng(2).random(len(new)) < 1.1 * result.score(new, "ctk-plus")["p_bad"]
    health = result.health(new.assign(y=np.where(is_bad, "bad", "good")), "ctk-plus")
    (overall,) = health["outcomes"]
    binomial_z = (overall["observed"] - overall["expected"]) / np.sqrt(0.07 * 0.93 / 60_000)
    assert binomial_z > 4 and health["status"] == "ok"


@pytest.mark.parametrize(
    ("is_in_segment", "name"),
    [(lambda frame: frame["channel"] == "broker", "channel = broker"), (lambda frame: frame["age"] > 60, "age > 60")],
)
def test_a_segment_that_turns_bad_is_named_alone(result, is_in_segment, name):
    new = loans(1500, 1, lambda frame: 2 * is_in_segment(frame))
    health = result.health(new, "ctk-plus")
    (check,) = [check for check in health["outcomes"] if check["segment"]]
    rows = is_in_segment(new)
    assert (health["status"], check["segment"], check["class"], check["cases"]) == ("check", name, "bad", rows.sum())
    assert check["observed"] == pytest.approx((new["y"][rows] == "bad").mean())
    assert check["expected"] == pytest.approx(result.score(new, "ctk-plus")["p_bad"][rows].mean(), abs=1e-4)


@pytest.mark.parametrize("method", ["ctk-plus", "knn"])
def test_only_the_cases_with_outcomes_are_compared(result, method):
    new = loans(8000, 1)
    is_refused = result.score(new, method)["decision"] == "bad"
    for has_outcome in (is_refused, ~is_refused):
        health = result.health(new.assign(y=new["y"].where(has_outcome)), method)
        assert health["status"] == "ok" and health["outcomes"][0]["cases"] == has_outcome.sum()
        assert health["loss_per_case"] == pytest.approx(health["expected_loss_with_outcomes"], rel=0.25)
    refused = result.health(new.assign(y=new["y"].where(is_refused)), method)
    assert refused["loss_per_case"] > 1.5 * refused["study_loss_per_case"]


def test_a_method_without_probabilities_expects_the_losses_that_its_actions_had():
    def with_amounts(frame):  # bad loans are the larger ones, which their attributes do not show
        return frame.assign(amount=np.where(frame["y"] == "bad", 20, 2) + frame["age"] / 70)

    losses = FIVE_TO_ONE.changed(matrix=((0, "amount"), (1, 0)))
    result = tricover.study(with_amounts(loans(3000, 0)), target="y", losses=losses, ignore="amount", methods=["knn"])
    health = result.health(with_amounts(loans(4000, 1)), "knn")
    assert health["status"] == "ok"
    assert health["expected_loss_with_outcomes"] == pytest.approx(health["loss_per_case"], rel=0.2)


def test_the_command_names_the_segment_with_an_exported_model(result, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    result.write(tmp_path / "study", (), None)
    tricover.export("study/study.tricover", "model.tricover", method="ctk-plus")
    new = loans(1500, 1, lambda frame: 2 * (frame["channel"] == "broker"))
    new.loc[:299, "y"] = None
    new.to_csv("new.csv", index=False)
    assert main(["score", "model.tricover", "new.csv", "--out=out.csv", "--summary=health.json"]) == 0
    printed = capsys.readouterr().out
    assert "cases with “channel” = broker" in printed and "per case in the whole file is expected" in printed
    summary = json.loads((tmp_path / "health.json").read_text("utf-8"))
    assert summary["outcomes"] == result.health(new, "ctk-plus")["outcomes"]


def test_one_of_three_classes_takes_over_a_segment():
    def grades(seed):
        frame = loans(1500, seed).drop(columns="y")
        noisy_debt = frame["debt"] + np.random.default_rng(seed + 50).normal(size=len(frame))
        return frame.assign(y=pd.cut(noisy_debt, [-np.inf, -0.5, 0.8, np.inf], labels=["a", "b", "c"]).astype(str))

    result = tricover.study(grades(0), target="y", folds=3, methods=["ctk-plus"])
    new = grades(1)
    assert result.health(new)["status"] == "ok"
    new.loc[(new["channel"] == "post") & (new.index % 2 == 0), "y"] = "c"
    checks = [check for check in result.health(new)["outcomes"] if check["segment"]]
    assert [(check["segment"], check["class"]) for check in checks] == [("channel = post", "c")]


def sales(n_stores, first_store, seed, store_std):
    random = np.random.default_rng(seed)
    stores = np.repeat(np.arange(n_stores), 25)
    frame = loans(len(stores), seed).drop(columns="y").assign(store_id=[f"S{first_store + s}" for s in stores])
    store_effects = store_std * random.normal(size=n_stores)
    return frame.assign(y=50 + 3 * frame["debt"] + store_effects[stores] + random.normal(size=len(stores)))


def test_a_numeric_target_moves_overall_and_in_a_segment():
    result = tricover.study(sales(60, 0, 0, 0).drop(columns="store_id"), target="y", folds=3, methods=["knn-plus"])
    new = sales(40, 0, 1, 0)
    assert result.health(new)["status"] == "ok"
    assert moved(result.health(new.assign(y=new["y"] + 0.4))) == [None]
    health = result.health(new.assign(y=new["y"] - 1.5 * (new["channel"] == "web")))
    assert moved(health)[-1] == "channel = web" and "the mean of “y”" in health["message"]


def test_a_few_new_stores_are_not_flagged_for_their_own_levels():
    result = tricover.study(sales(60, 0, 0, 3), target="y", folds=4, methods=["knn-plus"])
    files = [sales(n_stores, 100, seed, 3) for n_stores in (1, 4, 20) for seed in range(1, 8)]
    assert sum(result.health(file)["status"] != "ok" for file in files) <= 1
    assert moved(result.health(files[-1].assign(y=files[-1]["y"] + 6))) == [None]


def test_the_intraclass_correlation_is_the_share_of_variance_between_clusters():
    random = np.random.default_rng(0)
    clusters = np.repeat(np.arange(4000), 5)
    deviations = random.normal(size=4000)[clusters] + np.sqrt(3) * random.normal(size=len(clusters))
    assert intraclass_correlation(deviations[:, None], clusters) == pytest.approx(0.25, abs=0.02)
