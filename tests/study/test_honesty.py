import numpy as np
import pandas as pd
import pytest

import tricover
from benchmarks import situations
from tests.samples import FIVE_TO_ONE, credit_frame
from tricover.studies.history import record_run
from tricover.studies.intervals import mean_interval
from tricover.views.runs import runs_compared


def study(frame, **settings):
    return tricover.study(
        frame, **{"target": "class", "losses": FIVE_TO_ONE, "methods": "knn-cost", "folds": 4, **settings}
    )


def table_of(situation, seed=0):
    return situation(np.random.default_rng(seed))[0]


def coded(frame):
    return frame.assign(holder=frame.pop("customer_id").map("K{}".format))


def monthly():
    """Each customer keeps some attributes exactly, while others change from row to row."""
    frame, random = credit_frame(200).assign(acct=np.arange(200) * 37 % 211 + 5000), np.random.default_rng(0)
    return pd.concat([frame] * 4).assign(balance=random.normal(size=800), spent=random.random(800))


def turning(random):
    """The attributes never change, but what they mean does."""
    frame, day = credit_frame(1500), np.arange(1500)
    angle = day / 1500 * 2.5
    risk = np.cos(angle) * (frame["income"] - 2000) / 500 + np.sin(angle) * (frame["age"] - 40) / 9
    return [
        frame.assign(
            timestamp=day + 1.7e9, **{"class": np.where(risk + random.normal(size=1500) / 2 > 0, "bad", "good")}
        )
    ]


@pytest.mark.parametrize(
    ("frame", "kind", "column"),
    [
        (table_of(situations.customers()), "group", "customer_id"),
        (coded(table_of(situations.customers())), "group", "holder"),
        (table_of(situations.customers(jitter=3)), "group", "customer_id"),
        (table_of(situations.customers(has_id=False)), "group", None),
        (pd.concat([credit_frame(300)] * 2), "group", None),
        (monthly().drop(columns="acct"), "group", None),
        (monthly(), "group", "acct"),
        (table_of(situations.drifting), "time", "when"),
        (table_of(turning), "time", "timestamp"),
        (table_of(situations.dated), "random", None),
        (table_of(situations.few_categories), "random", None),
        (credit_frame(600).sort_values("class").assign(id=range(600)), "random", None),
        (credit_frame(600).assign(customer_id=np.arange(600) % 200 + 1000), "random", None),
    ],
)
def test_related_rows_are_found_and_independent_ones_are_not(frame, kind, column):
    found = study(frame.sample(frac=1, random_state=0))
    assert found.summary["split"] == {"kind": kind, "column": column}
    assert column is None or f"“{column}”" in " ".join(found.summary["assumptions"])
    assert study(frame, split="random").summary["split"]["kind"] == "random"


def test_k_and_the_far_distance_respect_the_groups():
    table, fresh = situations.customers()(np.random.default_rng(0))
    found, flattered = study(table), study(table, split="random")
    assert min(found.summary["methods"]["knn-cost"]["k"]) > 5 > max(flattered.summary["methods"]["knn-cost"]["k"])
    assert found.score(fresh[:500])["notice"].notna().mean() < 0.05


def test_ignoring_or_moving_a_column_keeps_the_folds():
    frame = credit_frame(200).assign(**{"class": ["good", "bad"] * 100})
    folds = study(frame).decisions["fold"]
    for other in (
        study(frame, ignore="age"),
        study(frame.iloc[:, ::-1]),
        study(frame, columns={"age": {"kind": "category"}}),
    ):
        assert (other.decisions["fold"] == folds).all()


@pytest.mark.parametrize("method", ["knn-cost", "ctk-plus"])
def test_a_blank_makes_a_case_less_certain(method):
    found, new = study(credit_frame(1500), methods=method), credit_frame(1500, seed=1)
    scored = found.score(new.assign(income=np.nan))
    real = np.where(scored["decision"] == "good", 5 * (new["class"] == "bad"), new["class"] == "good").mean()
    assert scored["expected_loss"].mean() == pytest.approx(real, rel=0.2)
    assert scored["notice"].str.contains("“income” is missing").all()
    empty = found.score(pd.DataFrame({"income": [np.nan], "age": np.nan, "season": None}))
    assert empty["p_bad"].item() == pytest.approx(
        (new["class"] == "bad").mean(), abs=0.12 if method == "knn-cost" else 0.03
    )


def test_one_wild_value_is_named_and_switches_nothing_off():
    frame = credit_frame(300)
    frame.loc[0, "income"] = 999999
    found = study(frame)
    assert any("“income”" in notice and "999999" in notice for notice in found.summary["notices"])
    assert "unlike any" in found.score(credit_frame(1).assign(income=20000))["notice"].item()


@pytest.mark.parametrize(("chance", "cost"), [(0.1, 5), (0.01, 50), (0.002, 500), (0.0005, 500)])
def test_the_interval_holds_with_rare_costly_errors(chance, cost):
    samples = np.where(np.random.default_rng(0).random((200, 500)) < chance, -cost, 1.0)
    intervals, truth = [mean_interval(own, bounds=(-cost, 1)) for own in samples], 1 - chance * (cost + 1)
    assert np.mean([own.low <= truth <= own.high for own in intervals]) >= 0.92


def test_one_big_group_is_too_few_to_tell():
    found = study(credit_frame(400).assign(g=np.arange(400).clip(389)), group_column="g")
    assert "too few groups" in found.summary["verdict"]
    assert found.summary["methods"]["knn-cost"]["saving"]["low"] < 0


def test_few_tested_rows_are_among_the_assumptions():
    found = study(credit_frame(400).assign(t=np.arange(400).clip(394)), time_column="t")
    assert "Only 5 of the 400 rows could be tested." in found.assumptions


def test_the_baseline_is_the_best_action_in_hindsight_and_is_recommended_if_unbeaten():
    frame = credit_frame(200).assign(**{"class": ["bad"] + ["good"] * 199})
    found = study(frame, losses=FIVE_TO_ONE.changed(matrix=((0, 500), (1, 0))))
    assert (found.summary["recommended"], found.summary["methods"]["constant"]["loss"]) == ("constant", 199)
    assert set(found.score(credit_frame(9))["decision"]) == {"bad"}
    assert "(1), which are taken to be typical" in found.assumptions[-1]


def test_the_headline_uses_every_repeat_and_the_old_keys_the_first():
    once, thrice = study(credit_frame()), study(credit_frame(), repeats=3)
    first, figures = once.summary["methods"]["knn-cost"], thrice.summary["methods"]["knn-cost"]
    assert (figures["loss"], figures["saving"]) == (first["loss"], first["saving"])
    assert f"cost per case: {figures['repeats']['mean'] / 240:.3f}" in thrice.summary["verdict"]


def leaky():
    frame, random = credit_frame(600), np.random.default_rng(0)
    is_bad, kind = frame["class"] == "bad", random.integers(5, size=600)
    overdue = np.where(
        is_bad ^ (random.random(600) < 0.015), random.integers(90, 400, 600), random.integers(90, size=600)
    )
    parts = frame.assign(a=random.integers(99, size=600), b=random.integers(99, size=600))
    return [
        (frame.assign(overdue=overdue), {}, ("overdue",)),
        (
            frame.assign(**{f"f{at}": 1 * (is_bad & (kind == at)) for at in range(5)}),
            {},
            ("f0", "f1", "f2", "f3", "f4"),
        ),
        (parts.assign(**{"class": parts["a"] + parts["b"]}), {"losses": None, "methods": "knn"}, ("a", "b")),
        (frame, {}, ()),
    ]


@pytest.mark.parametrize(("frame", "settings", "leaks"), leaky())
def test_leaks_are_named_in_the_verdict(frame, settings, leaks):
    found = study(frame, **settings)
    assert found.results.study.leaks == leaks
    assert all(f"“{name}”" in found.summary["verdict"] for name in leaks)


def test_runs_calls_neither_a_removed_leak_nor_a_stricter_split_harm():
    leak, customers = leaky()[0][0], table_of(situations.customers())
    for before, after in (
        (study(leak), study(leak, ignore="overdue")),
        (study(customers, split="random"), study(customers)),
    ):
        runs = [record_run(own.results) for own in (before, after)]
        assert runs[1].losses["knn-cost"] > 2 * runs[0].losses["knn-cost"]
        assert runs[1].saving_over(runs[0]) is None
        assert "made things worse" not in str(runs_compared(runs, 0, 1))


def test_dropping_irrelevant_attributes_is_done_inside_each_fold():
    frame = credit_frame(400).assign(**{f"n{at}": np.random.default_rng(at).random(400) for at in range(12)})
    frame["fold"] = np.arange(400) % 3
    found, plain = (study(frame, fold_column="fold", drop_irrelevant=drops) for drops in (True, False))
    assert found.summary["methods"]["knn-cost"]["loss"] < plain.summary["methods"]["knn-cost"]["loss"]
    flipped = study(
        frame.assign(**{"class": frame["class"].mask(frame["fold"] == 0, "bad")}),
        fold_column="fold",
        drop_irrelevant=True,
    )
    assert (flipped.decisions["knn-cost"] == found.decisions["knn-cost"])[::3].all()


def test_a_saving_that_varies_with_the_seasons_is_still_recommended():
    random, day = np.random.default_rng(0), np.arange(1200)
    warmth = np.sin(day / 60) * np.where(day // 120 % 3 == 0, 6, 0.5) + random.normal(size=1200) / 4
    frame = pd.DataFrame({"day": day, "warmth": warmth, "rentals": 10 * warmth + random.normal(size=1200)})
    found = tricover.study(frame, target="rentals", time_column="day", methods="knn")
    assert found.results.saving("knn").low < 0.2 * found.results.saving("knn").mean
    assert found.summary["recommended"] == "knn"


def test_two_methods_that_agreed_so_far_may_yet_differ():
    found = study(table_of(situations.independent(300, 3.0, 0.0)))
    saving = found.results.saving("knn-cost")
    assert saving.mean == 0 and saving.low < 0 < saving.high
