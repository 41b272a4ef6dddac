"""The method `scorecard`: its fit, its place in a study, and its points table."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, softmax
from sklearn.metrics import log_loss

import tricover
from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, saved
from tricover.errors import InputError
from tricover.learners.scorecard.banding import roundest_number
from tricover.learners.scorecard.segmentation import segment
from tricover.views.points_table import scorecard_of
from tricover.views.scorecard import benchmark_sentences
from tricover_gui.launch import main

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")


def study(table, **settings):
    return tricover.study(table, **{"target": "class", "methods": "scorecard", "folds": 2, **settings})


def card_of(result):
    return scorecard_of(result.policy("scorecard"))


def applicants(n_rows, seed=0, interaction=0.0):
    """Return a table, and each row's true probability of “bad”."""
    random = np.random.default_rng(seed)
    debt, age, noise = random.normal(size=(3, n_rows)).round(3)
    region = random.integers(6, size=n_rows)
    is_blank = random.random(n_rows) < 0.1
    log_odds = np.where(is_blank, 1.5, debt) + 0.6 * age**2 + 0.4 * (region - 2.5) - 1.8
    risk = expit(log_odds + interaction * ((age > 0) & (noise > 0)) - interaction * (age > 0) / 2)
    table = pd.DataFrame({"debt": np.where(is_blank, np.nan, debt), "age": age, "noise": noise})
    table["region"] = np.array(["north", "east", "south", "west", "isles", "capital"])[region]
    table["class"] = np.where(random.random(n_rows) < risk, "bad", "good")
    return table, risk


def messages(n_rows=200):
    random = np.random.default_rng(0)
    words = [
        "we",
        "will",
        "meet",
        "at",
        "the",
        "station",
        "after",
        "lunch",
        "and",
        "then",
        "call",
        "you",
        "about",
        "it",
    ]
    is_spam = random.random(n_rows) < 0.4
    texts = [" ".join([*random.choice(words, 12), "prize" if spam else "thanks"]) for spam in is_spam]
    return pd.DataFrame({"message": texts, "class": np.where(is_spam, "spam", "ham")})


def test_an_additive_truth_is_nearly_reached_with_a_few_bands_and_no_combination():
    result = study(applicants(4000)[0])
    new, risk = applicants(5000, seed=1)

    proba = result.score(new, method="scorecard")["p_bad"]

    assert log_loss(new["class"] == "bad", proba) < 1.04 * log_loss(new["class"] == "bad", risk)
    card = card_of(result)
    assert not card.combinations
    assert max(len(term.bands) for term in card.terms) <= 10


def test_a_strong_interaction_becomes_a_combination():
    result = study(applicants(4000, interaction=3)[0])
    new, risk = applicants(5000, seed=1, interaction=3)

    proba = result.score(new, method="scorecard")["p_bad"]

    first = card_of(result).combinations[0]
    assert {first.first.bands.attribute, first.second.bands.attribute} == {1, 2}
    assert log_loss(new["class"] == "bad", proba) < 1.04 * log_loss(new["class"] == "bad", risk)


def test_many_classes_get_calibrated_probabilities():
    random = np.random.default_rng(0)
    x, z = random.normal(size=(2, 8000))
    truth = softmax(np.column_stack([1.5 * x, -1.5 * x, 1.5 * z, 0 * z + 0.5]), axis=1)
    labels = (random.random((len(x), 1)) > truth.cumsum(axis=1)).sum(axis=1)
    table = pd.DataFrame({"x": x, "z": z, "class": np.array(list("abcd"))[labels]})

    scored = study(table[:4000]).score(table[4000:], method="scorecard")

    proba = scored[["p_a", "p_b", "p_c", "p_d"]].to_numpy()
    assert log_loss(labels[4000:], proba) < 1.025 * log_loss(labels[4000:], truth[4000:])


@pytest.mark.parametrize("seed", range(4))
def test_a_direction_holds_even_against_the_data(seed):
    table, _ = applicants(1500, seed, interaction=3)
    order = ["north", "south", "east", "capital", "west", "isles"]
    columns = {
        "age": {"monotone_toward": "bad"},
        "region": {"monotone_toward": "bad", "table": "ordered", "levels": order},
    }
    result = study(table, columns=columns)

    for name, values in (("age", np.linspace(-4, 4, 200)), ("region", order)):
        for noise in (-1, 1):
            cases = pd.DataFrame({"debt": 0.0, "age": 0.0, "noise": noise, "region": "east", name: values})
            risks = result.score(cases, method="scorecard")["p_bad"].to_numpy()
            assert (np.diff(risks) >= 0).all() and risks[-1] > risks[0]


def test_the_order_of_rows_changes_no_points():
    table, _ = applicants(1500, interaction=3)
    shuffled = table.sample(frac=1, random_state=0)

    scores = [study(rows).score(table, method="scorecard")["p_bad"] for rows in (table, shuffled)]

    assert scores[0].tolist() == scores[1].tolist()


def points_by_hand(points_table, case):
    """Add up a case's points from the words of the exported table."""

    def is_in(band, value):
        if pd.isna(value) or band == "blank":
            return pd.isna(value) and band == "blank"
        if isinstance(value, str):
            return f"“{value}”" in band or (band == "any other level" and value == "moon")
        low = re.search(r"at least (\S+)", band)
        high = re.search(r"below (\S+)", band)
        return (not low or value >= float(low[1])) and (not high or value < float(high[1]))

    total = 0
    for attribute, band, points in points_table[["Attribute", "Band", "Points"]].dropna().to_numpy():
        if attribute == "Combination":
            conditions = [condition.split(" is ") for condition in band.split(", and ")]
            applies = all(is_in(words, case[name]) for name, words in conditions)
        else:
            applies = attribute == "Base points" or is_in(band, case[attribute])
        if applies:
            total += points
    return total


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_points_table_gives_the_probabilities_and_decisions_of_score(suffix, tmp_path):
    result = study(applicants(3000, interaction=3)[0], losses=FIVE_TO_ONE)
    new, _ = applicants(150, seed=1)
    new.loc[:10, "region"] = "moon"
    new.loc[5:20, "age"] = np.nan
    tricover.export(result, tmp_path / f"points{suffix}", method="scorecard")
    points_table = (pd.read_csv if suffix == ".csv" else pd.read_excel)(tmp_path / f"points{suffix}")

    totals = np.array([points_by_hand(points_table, case) for _, case in new.iterrows()])

    scored = result.score(new, method="scorecard")
    assert "Combination" in set(points_table["Attribute"])
    np.testing.assert_allclose(scored["p_good"], 1 / (1 + 2 ** (-totals / 20)))
    assert "Choose “good” if the total is at least 47." in set(points_table["Band"])  # 20 × log₂ 5 is 46.4
    assert ((scored["decision"] == "good") == (totals >= 47)).all()
    assert set(points_table["model_id"]) == set(scored["model_id"])


def test_a_blank_with_points_is_a_reason_and_a_far_case_is_not_deferred():
    result = study(applicants(2000)[0], methods=["scorecard", "knn-cost"], losses=WITH_DEFER.changed(defer=(0.7, 0.7)))
    cases = pd.DataFrame({"debt": [np.nan, 0.0], "age": [0.5, 500.0], "noise": 0.0, "region": ["south", "capital"]})

    scored = result.score(cases, method="scorecard")

    assert scored["decision"].tolist() == ["bad", "bad"]
    assert scored["reason_1"][0].startswith("debt")
    assert result.score(cases, method="knn-cost")["decision"][1] == "defer"


def test_a_plain_study_has_a_scorecard_that_the_command_exports(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    saved(credit_frame(400), tmp_path)
    assert main(["study", "data.csv", "--target", "class", "--folds", "2", "--out", "out"]) == 0

    assert main(["export", "out/study.tricover", "--method", "scorecard", "--out", "model.sql"]) == 0
    assert main(["export", "out/study.tricover", "--method", "knn", "--out", "knn.sql"]) == 2

    assert "only for the method “scorecard”" in capsys.readouterr().err and not (tmp_path / "knn.sql").exists()
    assert '"p_bad"' in (tmp_path / "model.sql").read_text(encoding="utf-8")
    report = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "Base points" in report and re.search("against the (scorecard|full model) .95% interval", report)


def test_the_comparison_gives_the_full_models_saving_with_its_interval():
    random = np.random.default_rng(0)
    x, z = random.normal(size=(2, 1500))
    table = pd.DataFrame({"x": x, "z": z, "class": np.where(np.sin(3 * x + 3 * z) > 0, "good", "bad")})
    results = study(table, methods=["scorecard", "ctk-plus"]).results

    (sentence,) = benchmark_sentences(results)

    assert sentence.startswith("The full model saves ") and "against the scorecard (95% interval: " in sentence
    saving, low, high = map(float, re.findall(r"\d\.\d+", sentence))
    losses = {name: outcome.loss_per_case for name, outcome in results.outcomes.items()}
    assert saving == pytest.approx(losses["scorecard"] - losses["ctk-plus"], abs=0.001)
    assert 0 < low < saving < high


def test_text_alone_is_refused_only_if_the_scorecard_is_asked_for(tmp_path):
    with pytest.raises(InputError, match="cannot use free text"):
        study(messages())

    result = study(messages(), methods=[])

    assert "scorecard" not in result.results.methods and "ctk-plus" in result.results.methods
    assert result.results.study.serves(result.results.settings)
    with pytest.raises(InputError, match="cannot use free text"):
        tricover.export(result, tmp_path / "model.sql", method="scorecard")


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame({"x": [1.5, 2, 3, 4], "class": list("aabb")}),
        pd.DataFrame({"x": [1e-300, 1e300, -1e300, 0] * 20, "c": list("pq") * 40, "class": list("abbb") * 20}),
        pd.DataFrame({"x": np.arange(40.0) % 7, "class": ["a"] * 20 + ["b"] * 19 + ["c"]}),
        pd.DataFrame({"x": np.arange(60.0) % 7, "class": 1e40 + 1e30 * (np.arange(60) % 7 + np.arange(60) / 9)}),
    ],
)
def test_small_and_extreme_tables_are_served_and_saved(table, tmp_path):
    result = study(table)
    tricover.export(result, tmp_path / "model.tricover", method="scorecard")

    decisions = tricover.load(tmp_path / "model.tricover").score(table)["decision"]

    assert decisions.notna().all()
    assert decisions.tolist() == result.score(table, method="scorecard")["decision"].tolist()


@pytest.mark.parametrize(
    ("low", "high", "edge"), [(1372.5, 1519, 1500), (-0.3, 2, 0), (-27, -21, -25), (0.1, 0.1001, 0.1001), (2, 3, 3)]
)
def test_an_edge_is_the_roundest_number_in_its_gap(low, high, edge):
    assert roundest_number(low, high) == edge


def test_steps_are_cut_where_they_are_unless_a_band_would_have_too_few_rows():
    scores = np.array([0, 0, 0, 2, 2, -1, -1, 9.0])[:, None]
    counts = np.array([10, 10, 10, 10, 10, 10, 10, 2])

    assert segment(scores[:7], np.ones(7), counts[:7]).tolist() == [0, 3, 5]
    assert segment(scores, np.ones(8), counts).tolist() == [0, 3, 5, 6]
