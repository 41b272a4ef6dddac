"""Results come back with the caller's index, and with classes as the caller gave them."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import credit_frame, saved

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")

QUICK = {"methods": "knn-cost", "k": 7, "folds": 3}
N_ROWS = 240

INDEXES = {
    "shuffled": pd.Index(np.random.default_rng(0).permutation(N_ROWS)),
    "repeated": pd.Index(np.arange(N_ROWS) % 7),
    "text": pd.Index([f"case {number}" for number in range(N_ROWS)], name="case"),
    "levels": pd.MultiIndex.from_product([list("abcd"), range(60)], names=["branch", "loan"]),
}


@pytest.fixture(scope="module")
def plain_decisions():
    return tricover.study(credit_frame(), target="class", **QUICK).decisions


@pytest.mark.parametrize("kind", INDEXES)
def test_the_decisions_have_the_index_of_the_table(kind, plain_decisions):
    table = credit_frame().set_axis(INDEXES[kind])
    decisions = tricover.study(table, target="class", **QUICK).decisions
    pd.testing.assert_index_equal(decisions.index, table.index)
    table["decision"] = decisions["knn-cost"]
    assert table["decision"].tolist() == plain_decisions["knn-cost"].tolist()


@pytest.mark.parametrize("options", [{}, {"sample": 100}, {"repeats": 2}, {"time_column": "day"}], ids=str)
def test_a_join_with_a_shuffled_table_pairs_each_row_with_its_own_truth(options):
    table = credit_frame().assign(day=pd.date_range("2024-01-01", periods=N_ROWS)).sample(frac=1, random_state=0)
    table.loc[[5, 6], "class"] = None
    result = tricover.study(table, target="class", **QUICK, **options)
    joined = table.join(result.decisions[["truth", "knn-cost"]])
    assert joined["truth"].equals(joined["class"])
    assert joined.loc[[5, 6], "knn-cost"].isna().all()
    assert joined["knn-cost"].count() == result.summary["cases"]


def test_rows_that_the_reader_skips_stay_in_place_without_a_decision(plain_decisions):
    rows = credit_frame()
    empty_row = pd.DataFrame(index=["empty"])
    total = pd.DataFrame({"income": rows["income"].sum(), "age": rows["age"].sum(), "season": "Total"}, ["total"])
    table = pd.concat([rows[:100], empty_row, rows[100:], total])
    with pytest.warns(tricover.TriCoverWarning, match="The totals on .* were skipped"):
        decisions = tricover.study(table, target="class", **QUICK).decisions
    pd.testing.assert_index_equal(decisions.index, table.index)
    assert decisions.loc[["empty", "total"]].isna().all(axis=None)
    assert decisions.drop(["empty", "total"])["knn-cost"].tolist() == plain_decisions["knn-cost"].tolist()


def test_changing_the_table_afterwards_changes_no_result(plain_decisions):
    table = credit_frame()
    result = tricover.study(table, target="class", **QUICK)
    table.index = table.index[::-1]
    del table["class"]
    pd.testing.assert_frame_equal(result.decisions, plain_decisions)


def test_an_identifier_keeps_its_type_so_that_a_merge_finds_its_row():
    table = credit_frame().assign(customer_id=np.arange(N_ROWS)[::-1] + 10**17)
    decisions = tricover.study(table, target="class", **QUICK).decisions
    assert decisions["customer_id"].equals(table["customer_id"])


LABELS = {
    "integers": lambda is_bad: is_bad.map({False: 9, True: 10}),
    "booleans": lambda is_bad: is_bad,
    "floats": lambda is_bad: is_bad.astype(float),
    "nullable": lambda is_bad: is_bad.astype("Int64").mask(is_bad.index < 3),
    "categorical": lambda is_bad: is_bad.astype(int).astype("category"),
    "digits as text": lambda is_bad: is_bad.map({False: "0", True: "1"}),
}


@pytest.mark.parametrize("kind", LABELS)
def test_classes_come_back_as_they_were_given(kind, tmp_path):
    table = credit_frame()
    table["class"] = LABELS[kind](table["class"] == "bad")
    labelled = table.dropna()
    result = tricover.study(table, target="class", **QUICK)
    decisions = result.decisions.loc[labelled.index]
    assert (decisions["truth"] == labelled["class"]).all()
    accuracy = 1 - result.summary["methods"]["knn-cost"]["error_rate"]
    assert (decisions["knn-cost"] == labelled["class"]).mean() == pytest.approx(accuracy)

    tricover.export(result, tmp_path / "model.tricover")
    scored = result.score(labelled)["decision"]
    pd.testing.assert_series_equal(tricover.load(tmp_path / "model.tricover").score(labelled)["decision"], scored)
    assert (scored == labelled["class"]).mean() > 0.75


@pytest.mark.parametrize("labels", [None, [" low", " middle", " high"]], ids=["intervals", "padded"])
def test_classes_that_the_engine_spells_otherwise_equal_the_truth(labels):
    table = credit_frame().drop(columns="class")
    table["band"] = pd.qcut(table["income"], 3, labels)
    result = tricover.study(table, target="band", **QUICK)
    assert (result.decisions["truth"] == table["band"]).all()
    assert (result.score(table)["decision"] == table["band"]).mean() > 0.75


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (("0", "1"), {0, 1}),
        (("FALSE", "TRUE"), {False, True}),
        (("01", "02"), {"01", "02"}),
        (("1", "5+"), {"1", "5+"}),
    ],
)
def test_the_classes_of_a_file_are_numbers_or_booleans_only_if_all_of_them_are(written, expected, tmp_path):
    truth = tricover.study(saved(credit_frame(classes=written), tmp_path), target="class", **QUICK).decisions["truth"]
    assert set(truth) == expected


def test_deferring_is_text_beside_classes_that_are_numbers():
    table = credit_frame(classes=(0, 1))
    losses = {"classes": [0, 1], "matrix": [[0, 5], [1, 0]], "defer": [0.4, 0.4]}
    result = tricover.study(table, target="class", losses=losses, **QUICK)
    assert set(result.decisions["knn-cost"]) == set(result.score(table)["decision"]) == {0, 1, "defer"}


@pytest.mark.parametrize("classes", [(0, 1), (False, True), (np.int64(3), np.int64(4))], ids=str)
def test_every_setting_takes_classes_that_are_not_text(classes):
    def decisions(good, bad):
        result = tricover.study(
            credit_frame(classes=classes),
            target="class",
            losses={"classes": [bad, good], "actions": [bad, good], "matrix": np.array([[0, 1], [5, 0]])},
            class_shares={bad: 0.1},
            capacity={bad: 0.3},
            display_names={bad: "Default"},
            favourable_action=good,
            overrides=[{"when": "age > 55", "action": good}],
            current_rule=[{"when": "income < 1500", "action": bad}, {"action": good}],
            columns={"age": {"monotone_toward": bad}},
            methods="ctk-plus",
            folds=3,
        )
        return result.decisions

    pd.testing.assert_frame_equal(decisions(*classes), decisions(*map(str, classes)))


def test_numbered_columns_are_named_by_their_numbers():
    table = credit_frame().set_axis(range(4), axis=1)
    result = tricover.study(table, target=3, ignore=0, protect=[2], **QUICK)
    assert list(result.summary["attributes"]) == ["1"]
    scored = result.score(table.rename(columns={1: 7}), mapping={1: 7})
    assert scored[7].equals(table[1])
    assert scored["decision"].equals(result.score(table)["decision"])


@pytest.mark.parametrize("classes", [("good", "bad"), (9, 10), ("9", "10"), ("a", "B"), (True, False)], ids=str)
@pytest.mark.parametrize(
    "container", [np.array, list, lambda matrix: {"matrix": matrix}], ids=["array", "list", "dict"]
)
def test_a_loss_matrix_follows_the_sorted_classes(classes, container):
    table = credit_frame(classes=classes)
    result = tricover.study(table, target="class", losses=container([[0, 5], [1, 0]]), **QUICK)
    first, second = np.unique(table["class"])
    truth, decision = result.decisions["truth"], result.decisions["knn-cost"]
    loss = 5 * ((decision == first) & (truth == second)).sum() + ((decision == second) & (truth == first)).sum()
    assert result.summary["methods"]["knn-cost"]["loss"] == loss > 0


@pytest.mark.parametrize("matrix", [np.ones((3, 2)), [0, 5], [[0, 5], [1]]], ids=["rows", "flat", "ragged"])
def test_a_loss_matrix_of_another_shape_is_refused(matrix):
    with pytest.raises(tricover.InputError, match="a row and a column for each of the classes “bad”, “good”"):
        tricover.study(credit_frame(), target="class", losses=matrix, **QUICK)


def test_a_study_warns_of_its_notices_at_the_callers_line():
    table = credit_frame()
    table.loc[:4, "class"] = None
    with pytest.warns(tricover.TriCoverWarning) as caught:
        result = tricover.study(table, target="class", **QUICK)
    assert [Path(warning.filename).name for warning in caught] == [Path(__file__).name]
    assert str(caught[0].message).splitlines() == list(result.notices)


def test_exporting_a_result_never_overwrites_what_the_study_read(tmp_path):
    path = saved(credit_frame(), tmp_path, "rows.tricover")
    content = path.read_bytes()
    with pytest.raises(tricover.InputError):
        tricover.export(tricover.study(path, target="class", **QUICK), path)
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    "classes", [("no", "yes "), (" 0", " 1"), (np.float32(0.1), np.float32(0.35))], ids=["text", "digits", "float32"]
)
def test_a_saved_model_gives_a_class_as_the_result_does(classes, tmp_path):
    table = credit_frame()
    table["class"] = np.where(table["class"] == "good", *classes)
    result = tricover.study(table, target="class", **QUICK)
    tricover.export(result, tmp_path / "model.tricover")
    scored = result.score(table)["decision"]
    pd.testing.assert_series_equal(tricover.load(tmp_path / "model.tricover").score(table)["decision"], scored)
    assert set(scored) == set(table["class"])


def test_a_result_that_has_been_used_can_be_pickled():
    table = credit_frame()
    result = tricover.study(table, target="class", folds=3)
    why = result.explain(table.iloc[0])
    plot = result.plot("methods")
    scored = result.score(table)
    copy, why_copy, plot_copy = pickle.loads(pickle.dumps((result, why, plot)))
    assert copy.verdict == result.verdict
    pd.testing.assert_frame_equal(copy.decisions, result.decisions)
    pd.testing.assert_frame_equal(copy.score(table), scored)
    pd.testing.assert_frame_equal(why_copy.reasons, why.reasons)
    pd.testing.assert_frame_equal(plot_copy.data, plot.data)


def test_a_charts_names_have_a_heading_and_an_explanation_offers_no_click():
    table = credit_frame()
    result = tricover.study(table, target="class", methods="ctk-plus", folds=3)
    assert set(result.plot("reliance").data["Column"]) <= {"income", "age", "season"}
    assert "Full model" in " ".join(result.plot("methods").data["Method"])
    assert set(result.plot("effect", "season").data["season"]) == set(table["season"])
    text = repr(result.explain(table.loc[(result.score(table)["p_bad"] - 0.5).abs().idxmin()]))
    assert "would alter the decision." in text
    assert "Click" not in text


@pytest.mark.parametrize(
    ("losses", "message"),
    [
        (pd.DataFrame([[0, 5], [1, 0]], columns=["good", "bad"]), r"as in index=\['good', 'bad'\]"),
        (pd.DataFrame(1 - np.eye(3), columns=["a", "b", "c"]), "does not say which action each row is"),
        (pd.DataFrame([[0, 5], [1, None]], ["good", "bad"], ["good", "bad"]), "Row 2 of the DataFrame of losses"),
    ],
)
def test_a_dataframe_of_losses_is_refused_in_its_own_terms(losses, message):
    with pytest.raises(tricover.InputError, match=message):
        tricover.study(credit_frame(), target="class", losses=losses, **QUICK)
