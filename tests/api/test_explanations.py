"""`explain` gives the window's Why as DataFrames."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.api.pages import Page
from tests.samples import credit_frame
from tricover.shipped import RESOURCES

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")

RISKY_CASE = {"income": 1300, "age": 45, "season": "winter"}


@pytest.fixture(scope="module")
def table():
    rows = credit_frame(400, classes=(0, 1)).sample(frac=1, random_state=0)
    return rows.rename(index="loan {}".format)


@pytest.fixture(scope="module")
def result(table):
    return tricover.study(table, target="class", losses=[[0, 3], [1, 0]], methods=["ctk-plus", "knn", "ctk"], folds=3)


@pytest.fixture(scope="module")
def saved_models(result, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    result.save(folder)
    tricover.export(result, folder / "model.tricover")
    return [tricover.load(folder / name) for name in ("study.tricover", "model.tricover")]


def test_the_decision_and_the_reasons_are_those_of_the_scored_file(result):
    cases = credit_frame(8, seed=1).drop(columns="class")
    for label, scored in result.score(cases).iterrows():
        why = result.explain(cases.loc[label])
        assert why.decision == scored["decision"]
        assert why.probabilities[1] == scored["p_1"]
        reasons_for = why.reasons[why.reasons["speaks_for"] == why.decision]
        for rank, attribute in enumerate(reasons_for["attribute"], start=1):
            assert scored[f"reason_{rank}"].startswith(attribute)


def test_a_reason_has_the_cases_value_and_its_effect(result):
    strongest = result.explain(RISKY_CASE).reasons.iloc[0]
    assert strongest[["attribute", "value", "speaks_for"]].tolist() == ["income", 1300, 1]
    assert strongest["odds_ratio"] == pytest.approx(np.exp(strongest["effect"]))
    assert strongest["odds_ratio"] > 3


@pytest.mark.parametrize("method", ["ctk-plus", "knn", "ctk"])
def test_the_similar_rows_are_the_tables_own(result, table, method):
    similar = result.explain(RISKY_CASE, method=method).similar
    pd.testing.assert_frame_equal(similar[list(table)], table.loc[similar.index])
    assert table.index[similar["row"] - 1].tolist() == similar.index.tolist()
    assert similar["distance"].is_monotonic_increasing or method == "ctk"
    assert 0.5 < similar["weight"].sum() < 1.0001  # the full model lists only the nearest of its voters


def test_each_change_of_what_if_gives_the_decision_that_it_promises(result):
    why = result.explain(RISKY_CASE)
    assert "income" in why.what_if["attribute"].tolist()
    for change in why.what_if.itertuples():
        assert change.value == RISKY_CASE[change.attribute]
        changed_case = RISKY_CASE | {change.attribute: change.new_value}
        assert result.score(changed_case)["decision"].item() == change.decision != why.decision


def test_a_project_and_an_exported_model_explain_as_the_result_does(result, table, saved_models):
    expected = result.explain(RISKY_CASE)
    for model in saved_models:
        why = model.explain(pd.DataFrame([RISKY_CASE]))
        pd.testing.assert_frame_equal(why.reasons, expected.reasons)
        pd.testing.assert_frame_equal(why.what_if, expected.what_if)
        pd.testing.assert_frame_equal(why.similar.set_axis(table.index[why.similar.index]), expected.similar)


def test_a_row_of_the_table_is_explained_by_the_fold_that_held_it_out(result):
    for label, decided in result.decisions.head(5).iterrows():
        why = result.explain_held_out(label)
        assert why.decision == decided[result.summary["recommended"]]
        assert why.probabilities[1] == decided["p_1"]
        assert decided["fold"] not in result.decisions.loc[why.similar.index, "fold"].tolist()


def test_a_label_must_name_one_row_that_was_held_out():
    table = credit_frame().set_axis(pd.MultiIndex.from_arrays([["a"] * 240, [0, *range(239)]]))
    table.iloc[5, -1] = None
    result = tricover.study(table, target="class", methods="knn", k=3, folds=2)
    assert result.explain_held_out(("a", 7)).decision == result.decisions["knn"].iloc[8]
    for label, message in [(("a", 0), "matches 2"), ("b", "matches 0"), (("a", 4), "not in any test fold")]:
        with pytest.raises(tricover.InputError, match=message):
            result.explain_held_out(label)


@pytest.mark.parametrize("n_cases", [0, 2])
def test_only_one_case_is_explained(result, n_cases):
    with pytest.raises(tricover.InputError, match=f"one case .* This table has {n_cases} rows"):
        result.explain([RISKY_CASE] * n_cases)


def test_an_override_is_the_first_reason():
    overrides = [{"when": "age > 40", "action": 0}]
    result = tricover.study(
        credit_frame(classes=(0, 1)), target="class", methods="ctk-plus", overrides=overrides, folds=2
    )
    why = result.explain(RISKY_CASE, method="ctk-plus")
    assert why.decision == 0
    assert "override" in why.reasons.loc[0, "reason"]
    assert set(map(type, why.reasons["speaks_for"].dropna())) == {int}


@pytest.mark.parametrize("method", ["knn", "ctk", "constant"])
def test_a_method_without_contributions_gives_its_own_account(result, method):
    why = result.explain(RISKY_CASE, method=method)
    assert why.reasons["attribute"].isna().all()
    assert why.reasons["reason"].iloc[-1] in " ".join(Page(why._repr_html_()).text.split())


def test_a_prediction_has_reasons_in_the_targets_unit_and_no_what_if():
    table = credit_frame().drop(columns="class").rename(columns={"income": "weight"})
    table["price"] = 10 * table["age"] + table["weight"] / 100
    result = tricover.study(table, target="price", methods="knn-plus", folds=2)
    why = result.explain({"weight": 2000, "age": 55, "season": "spring"})
    assert why.decision == pytest.approx(570, rel=0.03)
    assert why.reasons.loc[0, "attribute"] == "age"
    assert why.reasons.loc[0, "effect"] == pytest.approx(10 * (55 - table["age"].mean()), rel=0.2)
    assert why.probabilities is None and why.what_if.empty
    assert why.similar["weight_input"].tolist() == table.loc[why.similar.index, "weight"].tolist()


def test_an_exported_model_shows_no_training_text(tmp_path):
    tickets = pd.read_csv(RESOURCES / "examples" / "tickets.csv")
    result = tricover.study(tickets, target="Queue", methods="ctk-plus", folds=2)
    tricover.export(result, tmp_path / "model.tricover")
    case = tickets.iloc[0]
    assert result.explain(case).similar["Message"].isin(tickets["Message"]).all()
    why = tricover.load(tmp_path / "model.tricover").explain(case)
    assert "Message" not in why.similar
    assert why.reasons.loc[0, ["attribute", "value"]].tolist() == ["Message", case["Message"]]
    assert case["Message"] in Page(why._repr_html_()).text


def test_the_page_has_the_decision_the_similar_rows_and_the_changes(result):
    why = result.explain(RISKY_CASE)
    new_income = why.what_if.set_index("attribute").loc["income", "new_value"]
    for text in (Page(why._repr_html_()).text, repr(why)):
        assert "Decide “1”" in text
        assert why.similar.index[0] in text
        assert f"income: 1300 → {new_income} gives “0”" in text


def test_a_cell_that_cannot_be_read_is_told(result):
    why = result.explain(RISKY_CASE | {"age": "old"})
    assert "age" in why.notices[0]
    assert why.notices[0] in Page(why._repr_html_()).text


def test_users_text_stays_text():
    markup = '"><script>alert(1)</script>'
    table = credit_frame(classes=("<i>good", markup)).rename(columns={"income": "<u>income"}, index="<s>{}".format)
    table["season"] = markup + table["season"]
    result = tricover.study(table, target="class", methods="ctk-plus", folds=2)
    page = Page(result.explain(table.iloc[0])._repr_html_())
    assert not {"script", "i", "u", "s"} & set(page.tags)
    assert markup in page.text
