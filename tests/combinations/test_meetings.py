"""Particular pairs of features that must work together."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.combinations.invariants import check_exported_model, study
from tests.combinations.scenarios import TEXT_WORDS, scenario_of
from tests.study.test_hidden_outcomes import applicants, recorded, run
from tricover.views.cases import cases_sheet


def test_todays_decisions_are_listed_under_stated_class_shares():
    table = applicants(200)
    result = run(table, class_shares={"bad": 0.1})

    assert result.results.probabilities("current") is None
    assert cases_sheet(result.results, "current").rows == len(table)


def test_a_numbered_group_may_have_a_direction():
    rng = np.random.default_rng(0)
    size = rng.integers(1, 21, 400)
    table = pd.DataFrame({"size": size, "x": rng.normal(size=400)})
    table["y"] = 0.5 * size + rng.normal(size=21)[size] + table["x"]
    columns = {"size": {"monotone_toward": "higher"}}
    result = tricover.study(table, target="y", group_column="size", columns=columns, methods="knn-plus", folds=3)

    predictions = result.score(pd.DataFrame({"size": range(25), "x": 0.0}))["decision"]
    assert predictions.is_monotonic_increasing
    assert predictions.iloc[-1] > predictions.iloc[0] + 5


def test_a_cut_off_keeps_its_capacity_with_hidden_outcomes_and_time_folds():
    table = recorded(applicants(3000)).assign(month=np.arange(3000) // 100)
    result = run(table, time_column="month", ignore="month", capacity={"Approve": 0.3}, capacity_by="threshold")

    # The first period is never held out, so the held-out cases must not be set against all the refused ones.
    p_bad = result.results.probabilities("ctk-plus")[:, 1]
    (price,) = result.policy().prices
    is_approved = 100 * (1 - p_bad) - 300 * p_bad > price
    assert is_approved.mean() * table["y"].notna().mean() == pytest.approx(0.3, abs=0.01)


def test_a_cut_off_keeps_its_capacity_with_hidden_outcomes_and_class_shares():
    table = recorded(applicants(3000))
    result = run(table, class_shares={"bad": 0.6}, capacity={"Approve": 0.1}, capacity_by="threshold")

    cases = recorded(applicants(6000, seed=1))
    shares = cases["y"].value_counts(normalize=True)
    weights = cases["y"].map({"bad": 0.6 / shares["bad"], "good": 0.4 / shares["good"]}).fillna(1.0)
    is_approved = result.score(cases)["decision"] == "Approve"
    assert np.average(is_approved, weights=weights) == pytest.approx(0.1, abs=0.015)


def test_messages_stay_text_where_every_row_was_entered_twice(tmp_path):
    messages = scenario_of(0, on=["text"], off=["regression", "tiny"]).table["message"].dropna().head(120)
    table = pd.DataFrame({"message": messages, "y": messages.str.contains(TEXT_WORDS[0])})
    result = tricover.study(pd.concat([table, table]), target="y", methods="ctk-plus", folds=3)
    result.write(tmp_path, [], painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")

    new = pd.DataFrame({"message": [f"please help us with the {word}" for word in TEXT_WORDS]})
    assert result.score(new)["decision"].tolist() == [True, False]
    with zipfile.ZipFile(tmp_path / "model.tricover") as archive:
        assert not any(TEXT_WORDS[0].encode() in archive.read(name) for name in archive.namelist())


@pytest.mark.parametrize("dropped_columns", [[], ["past"]])
def test_health_takes_no_placeholder_for_an_outcome(tmp_path, dropped_columns):
    result = run(recorded(applicants(), "good"))
    result.write(tmp_path, [], painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    later = applicants(1000, seed=2)

    for model in (result, tricover.load(tmp_path / "model.tricover")):
        with_blanks = model.health(recorded(later).drop(columns=dropped_columns))
        with_placeholders = model.health(recorded(later, "good").drop(columns=dropped_columns))
        with_real_outcomes = model.health(later.drop(columns=dropped_columns))
        assert with_placeholders["status"] == "ok"
        assert with_placeholders["loss_per_case"] == pytest.approx(with_blanks["loss_per_case"], rel=0.02)
        assert with_real_outcomes["loss_per_case"] < 0.95 * with_blanks["loss_per_case"]


def test_rows_that_repeat_by_chance_do_not_bias_the_outcomes():
    def coarse(seed):
        table = applicants(2000, seed)
        return table.assign(debt=table["debt"].round(2)).drop(columns="past")

    health = run(coarse(seed=0), current=None).health(coarse(seed=1))

    assert health["seen_in_training"] > 1000
    assert health["status"] == "ok"
    assert health["loss_per_case"] == pytest.approx(health["expected_loss_with_outcomes"], rel=0.3)


@pytest.mark.parametrize("condition", ["message =", "message != please call", "message = please call"])
def test_an_override_on_an_ignored_text_exports_no_text(tmp_path, condition):
    scenario = scenario_of(0, on=["text", "blanks"], off=["regression", "stated text", "copies", "set weights"])
    scenario.new.loc[:2, "message"] = ["Please call", None, "anything else"]
    scenario.settings["columns"]["message"] = {"role": "ignored"}
    scenario.settings["overrides"] = [{"when": condition, "action": "Refuse"}]

    check_exported_model(scenario, study(scenario), tmp_path)
