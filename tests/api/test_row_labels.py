"""Which row of the caller's a result speaks of, after an update or where the reader skipped rows."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

import tricover
from tests.samples import credit_frame, saved

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")

QUICK = {"target": "class", "methods": "knn-cost", "k": 7, "folds": 3}
OLD = credit_frame().sample(frac=1, random_state=0)
MORE = credit_frame(80, seed=2)

UNLABELLED_FORMS = {
    "polars": lambda frame, folder: pl.DataFrame(frame.to_dict("list")),
    "dicts": lambda frame, folder: frame.to_dict("records"),
    "file": lambda frame, folder: saved(frame, folder),
}


@pytest.fixture(scope="module")
def result():
    return tricover.study(OLD, **QUICK)


@pytest.mark.parametrize("form", UNLABELLED_FORMS)
def test_old_rows_keep_their_labels_and_new_ones_go_on_from_them(result, form, tmp_path):
    updated = result.update(UNLABELLED_FORMS[form](MORE, tmp_path))
    both = pd.concat([OLD, MORE.set_axis(range(240, 320))])
    assert updated.decisions["truth"].equals(both["class"])
    similar = updated.explain(MORE.iloc[0]).similar
    pd.testing.assert_frame_equal(similar[list(both)], both.loc[similar.index])


@pytest.mark.parametrize("form", UNLABELLED_FORMS)
def test_a_column_that_is_named_like_the_index_labels_the_new_rows(form, tmp_path):
    result = tricover.study(OLD.rename_axis("loan"), **QUICK)
    updated = result.update(UNLABELLED_FORMS[form](MORE.assign(loan=MORE.index + 5000), tmp_path))
    pd.testing.assert_index_equal(updated.decisions.index, pd.Index([*OLD.index, *range(5000, 5080)], name="loan"))


@pytest.mark.parametrize(
    ("labels", "expected"),
    [(range(80), range(240, 320)), ([7, *range(240, 319)], [319, *range(240, 319)])],
    ids=["counted", "one taken"],
)
def test_a_new_row_never_takes_an_old_rows_label(result, labels, expected):
    with pytest.warns(tricover.TriCoverWarning, match="repeats labels of earlier rows"):
        updated = result.update(MORE.set_axis(labels))
    assert updated.decisions.index.tolist() == [*OLD.index, *expected]


@pytest.mark.parametrize(
    ("index", "first_label"),
    [
        (pd.Index([f"case {number}" for number in range(240)]), "new 1"),
        (pd.MultiIndex.from_product([list("abcd"), range(60)]), ("new 1", "new 1")),
        (pd.date_range("2024-01-01", periods=240), "new 1"),
    ],
    ids=["text", "levels", "dates"],
)
def test_any_kind_of_index_survives_an_update(index, first_label):
    decisions = tricover.study(OLD.set_axis(index), **QUICK).update(MORE.to_dict("records")).decisions
    assert decisions.index[:241].tolist() == [*index, first_label]
    assert decisions.index.is_unique


def test_rows_that_the_study_had_are_not_repeated_and_show_their_new_outcome():
    waiting = OLD.assign(**{"class": OLD["class"].where(OLD.index >= 60)})
    more = pd.concat([OLD[OLD.index < 60], MORE.set_axis(range(500, 580))])
    updated = tricover.study(waiting, **QUICK).update(more)
    assert updated.decisions.index.tolist() == [*OLD.index, *range(500, 580)]
    assert updated.decisions["truth"].tolist() == [*OLD["class"], *MORE["class"]]
    assert updated.explain_held_out(3).decision == updated.decisions.loc[3, "knn-cost"]
    assert updated.explain(OLD.loc[3]).similar.loc[3, "class"] == OLD.loc[3, "class"]


def test_added_rows_take_the_types_of_the_old_ones(tmp_path):
    def typed(frame, first_id):
        return frame.assign(
            customer_id=np.arange(len(frame)) + first_id,
            season=frame["season"].astype("category"),
            **{"class": frame["class"] == "bad"},
        )

    old = typed(credit_frame(), 10**17)
    more = typed(MORE, 10**17 + 1001)
    decisions = tricover.study(old, **QUICK).update(saved(more, tmp_path)).decisions
    both = pd.concat([old, more], ignore_index=True)
    assert decisions["customer_id"].equals(both["customer_id"])
    assert decisions["truth"].equals(both["class"])


def assert_similar_rows_are_found(model, table):
    similar = model.explain(MORE.iloc[0]).similar
    assert table["income"].iloc[similar.index].astype(float).tolist() == similar["income"].tolist()


def test_positions_count_an_empty_row_in_a_saved_model(tmp_path):
    table = credit_frame()
    table = table.mask(pd.Series(table.index.isin([0, 3, 4, 100])), axis=0)
    result = tricover.study(table, **QUICK)
    result.write(tmp_path / "results", (), painter=None)
    tricover.export(result, tmp_path / "model.tricover")
    assert_similar_rows_are_found(tricover.load(tmp_path / "results" / "study.tricover"), table)
    assert_similar_rows_are_found(tricover.load(tmp_path / "model.tricover"), table)


def test_positions_in_a_file_are_those_that_pandas_gives(tmp_path):
    header, *lines = credit_frame().to_csv(index=False).splitlines()
    path = tmp_path / "rows.csv"
    path.write_text("\n".join([header, ",,,", *lines[:3], "", ",,,", header, "# checked", *lines[3:]]), "utf-8")
    table = pd.read_csv(path)
    result = tricover.study(path, **QUICK)
    assert_similar_rows_are_found(result, table)
    assert result.decisions["truth"].tolist() == table.loc[result.decisions.index, "class"].tolist()
