"""Categories with many levels: rare levels, pairs of levels, and levels that training never saw."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.learners.plus.redundancy import redundancies


def sales(n_rows, n_merchants, skew, seed, are_new=False):
    """Each merchant has an effect of its own. With a `skew`, a few are common and most are rare."""
    random = np.random.default_rng(seed)
    effects = np.random.default_rng(0).normal(size=n_merchants)
    effects = 1.5 * (effects - effects.mean()) / effects.std()
    frequencies = np.arange(1.0, n_merchants + 1) ** -skew
    merchants = random.choice(n_merchants, n_rows, p=frequencies / frequencies.sum())
    effect = effects[merchants]
    if are_new:
        merchants = n_merchants + np.arange(n_rows)
        effect = 1.5 * random.normal(size=n_rows)
    amount = random.normal(size=n_rows)
    score = effect + 1.5 * amount
    return pd.DataFrame(
        {
            "merchant": [f"M{merchant}" for merchant in merchants],
            "amount": amount,
            "target": score + 0.5 * random.normal(size=n_rows),
            "class": np.where(random.random(n_rows) < 1 / (1 + np.exp(1 - score)), "bad", "good"),
        }
    )


def studied(table, target, **keys):
    method = "ctk-plus" if target == "class" else "knn-plus"
    other_targets = [name for name in ("class", "target") if name != target and name in table]
    return tricover.study(table, target=target, ignore=other_targets, methods=method, split="random", folds=2, **keys)


MERCHANTS = [pytest.param(60, 0, id="all common"), pytest.param(3000, 1, id="long tail")]


@pytest.mark.parametrize(("n_merchants", "skew"), MERCHANTS)
def test_an_unseen_level_gets_an_interval_that_holds(n_merchants, skew):
    result = studied(sales(4000, n_merchants, skew, seed=1), "target")
    for are_new in (False, True):
        cases = sales(1500, n_merchants, skew, seed=2, are_new=are_new)
        scored = result.score(cases.drop(columns="target"))
        coverage = cases["target"].between(scored["interval_low"], scored["interval_high"]).mean()
        assert coverage == pytest.approx(0.9, abs=0.05)


@pytest.mark.parametrize(("n_merchants", "skew"), MERCHANTS)
def test_an_unseen_level_is_calibrated_and_not_far(n_merchants, skew):
    result = studied(sales(4000, n_merchants, skew, seed=1), "class")
    cases = sales(3000, n_merchants, skew, seed=2, are_new=True)
    scored = result.score(cases.drop(columns="class"))
    fifths = pd.qcut(scored["p_bad"], 5, labels=False)
    observed = (cases["class"] == "bad").groupby(fifths).mean()
    assert scored["p_bad"].groupby(fifths).mean().tolist() == pytest.approx(observed.tolist(), abs=0.08)
    assert scored["notice"].fillna("").str.contains("far").mean() < 0.01
    assert result.score(cases.drop(columns="class").head(1))["p_bad"][0] == scored["p_bad"][0]


def test_new_levels_at_the_usual_rate_raise_no_notice_and_no_alarm(tmp_path):
    training = sales(4000, 3000, skew=1, seed=1)
    result = studied(training, "class")
    result.write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    cases = sales(2000, 3000, skew=1, seed=2).drop(columns="class")
    assert (~cases["merchant"].isin(training["merchant"])).mean() > 0.1

    for model in (result, tricover.load(tmp_path / "model.tricover")):
        assert not model.score(cases)["notice"].fillna("").str.contains("does not occur in the training data").any()
        assert model.health(cases)["status"] == "ok"
        assert model.health(cases.assign(merchant="shop-" + cases["merchant"]))["status"] == "broken"


def test_a_new_level_of_a_settled_category_gets_a_notice():
    result = studied(sales(600, 6, skew=0, seed=1), "class")
    scored = result.score(pd.DataFrame({"merchant": ["M1", "M77"], "amount": 0.0}))
    assert scored["notice"].fillna("").tolist() == [
        "",
        "“merchant” has a value that does not occur in the training data.",
    ]


def flights(n_rows, seed):
    """Some days of the year are bad, but no month and no day of the month is as a whole."""
    random = np.random.default_rng(seed)
    day_effects = np.random.default_rng(0).normal(size=(12, 28))
    month = random.integers(12, size=n_rows)
    day = random.integers(28, size=n_rows)
    distance = random.normal(size=n_rows)
    delay = day_effects[month, day] + distance + 0.5 * random.normal(size=n_rows)
    return pd.DataFrame({"month": month + 1, "day": day + 1, "distance": distance, "target": delay})


def test_a_pair_of_levels_is_learned_explained_and_saved(tmp_path):
    result = studied(flights(5000, seed=1), "target")
    cases = flights(1000, seed=2)
    scored = result.score(cases)
    assert np.sqrt(np.square(scored["decision"] - cases["target"]).mean()) < 0.65  # 1.1 without the pair
    assert scored["reason_1"].str.contains("month|day").mean() > 0.3

    result.write(tmp_path, (), painter=None)
    assert tricover.load(tmp_path / "study.tricover").score(cases).equals(scored)


def test_a_rare_level_is_judged_by_other_rare_levels():
    table = sales(6000, 4000, skew=1, seed=1).drop(columns="class")
    is_rare = table.groupby("merchant")["merchant"].transform("size") <= 7
    table["target"] = table["amount"] - 2.0 * is_rare + np.random.default_rng(3).normal(size=len(table))
    counts = table["merchant"].value_counts()
    cases = pd.DataFrame({"merchant": [counts.index[0], *counts.index[counts == 3][:20], "new"], "amount": 0.0})
    common, *rare, unseen = studied(table, "target").score(cases)["decision"]
    assert common == pytest.approx(0, abs=0.3)
    assert (np.mean(rare), unseen) == pytest.approx((-2, -2), abs=0.3)


def test_codes_beside_random_labels_tell_nothing():
    random = np.random.default_rng(4)
    table = pd.DataFrame({f"code_{n_levels}_id": random.integers(n_levels, size=2000) for n_levels in (30, 200, 1000)})
    table["class"] = random.choice(["bad", "good"], len(table), p=[0.3, 0.7])
    proba = studied(table, "class").score(table.drop(columns="class"))["p_bad"]
    assert proba.std() < 0.03


def test_categories_that_repeat_each_other_share_their_weight():
    random = np.random.default_rng(0)
    team = random.integers(100, size=4000)
    levels = np.column_stack([random.integers(50, size=4000), team, team, team // 10]).astype(float)
    unrelated, team_redundancy, _, division = redundancies(levels)
    assert (unrelated, team_redundancy, division) == pytest.approx((1, 2.1, 3), abs=0.1)
