"""A scored file holds its reviews and outcomes, and can be read again as a file of them."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import WITH_DEFER, credit_frame, saved
from tricover.errors import InputError
from tricover.reports.csv_file import STANDARD, Notation
from tricover.reports.decisions import scored_sheet
from tricover.reports.output_names import write_table
from tricover.scoring.outcomes import read_outcomes, with_outcomes
from tricover.scoring.reviews import Review
from tricover.settings.reading import Reading
from tricover_gui.launch import main

REVIEWS = (
    Review(2, "bad", "=called twice", "Ana", "2027-01-04T10:00:00+00:00"),
    Review(5, None, "no answer", "Bo", "2027-01-04T11:00:00+00:00"),
)


def month(n_rows, seed, target="class"):
    """The attribute `region` has the name of a column that scoring adds."""
    frame = credit_frame(n_rows, seed).rename(columns={"season": "region", "class": target})
    return frame.assign(case_id=[f"C{seed}-{row:03}" for row in range(n_rows)])


def study(target="class"):
    return tricover.study(month(300, 0, target), target=target, methods="knn-cost", folds=3, losses=WITH_DEFER)


@pytest.fixture(scope="module")
def result():
    return study()


def scored(model, frame, folder):
    return model.batch(saved(frame, folder, "new.csv"), None, None, Reading())


def joined(batch, frame, folder):
    return with_outcomes(batch, read_outcomes(batch.policy, saved(frame, folder, "outcomes.csv")))


def exported(batch, path, notation=STANDARD):
    with path.open("wb") as file:
        write_table(scored_sheet(batch), path, file, notation)
    return path


@pytest.mark.parametrize("target", ["class", "decision"])
@pytest.mark.parametrize(("name", "notation"), [("out.csv", Notation(";", ",")), ("out.xlsx", STANDARD)])
def test_an_export_gives_the_same_reviews_and_outcomes_again(target, name, notation, tmp_path):
    model = study(target)
    new = month(40, 1, target)
    plain = scored(model, new.drop(columns=target), tmp_path)
    worked = replace(joined(plain, new[["case_id", target]][5:], tmp_path), reviews=REVIEWS)
    path = exported(worked, tmp_path / name, notation)

    as_outcomes = with_outcomes(plain, read_outcomes(plain.policy, path))
    as_cases = model.batch(path, None, None, Reading())
    for batch in (as_outcomes, as_cases, with_outcomes(worked, read_outcomes(plain.policy, path))):
        np.testing.assert_array_equal(batch.truth, worked.truth)
        np.testing.assert_array_equal(batch.values, worked.values)
        assert batch.reviews == REVIEWS


def test_joined_outcomes_fill_the_blanks_of_the_files_own_column(result, tmp_path):
    new = month(6, 1).assign(**{"class": ["GOOD", None, None, "good", "bad.", None]})
    outcomes = pd.DataFrame({"case_id": new["case_id"][:4], "class": ["good", "bad", "good", "bad"]})
    batch = joined(scored(result, new, tmp_path), outcomes, tmp_path)
    frame = pd.read_csv(exported(batch, tmp_path / "out.csv"), keep_default_na=False)
    assert frame["class"].tolist() == ["GOOD", "bad", "good", "bad", "bad.", ""]
    assert "class_input" not in frame


def test_outcomes_under_another_name_are_also_written_under_the_targets(result, tmp_path):
    new = month(6, 1).rename(columns={"class": "repaid"})
    batch = result.batch(saved(new, tmp_path), None, {"class": "repaid"}, Reading())
    frame = pd.read_csv(exported(batch, tmp_path / "out.csv"))
    assert frame["class"].tolist() == frame["repaid"].tolist() == new["repaid"].tolist()


@pytest.mark.parametrize("typed", [None, ["", "1800,5", ""]])
def test_a_numeric_outcome_keeps_its_digits_and_the_files_decimal_mark(typed, tmp_path):
    model = tricover.study(month(100, 0), target="income", methods="knn", folds=3)
    new = month(3, 1).drop(columns="income")
    if typed is not None:
        new["income"] = typed
    new.to_csv(tmp_path / "new.csv", sep=";", decimal=",", index=False)
    batch = model.batch(tmp_path / "new.csv", None, None, Reading())
    batch = joined(batch, pd.DataFrame({"case_id": ["C1-000"], "income": [1234567.125]}), tmp_path)
    again = model.batch(exported(batch, tmp_path / "out.csv"), None, None, Reading())
    np.testing.assert_array_equal(again.truth, [1234567.125, 1800.5 if typed else np.nan, np.nan])


def test_of_two_reviews_the_later_stands_and_the_note_names_the_other(result, tmp_path):
    batch = replace(scored(result, month(10, 1), tmp_path), reviews=REVIEWS)
    stale = {"case_id": ["C1-002"], "review_decision": "good", "review_by": "Cy", "review_time": "2027-01-03T10:00Z"}
    review = joined(batch, pd.DataFrame(stale), tmp_path).reviews[0]
    assert (review.decision, review.by, review.note) == ("bad", "Ana", "=called twice | Cy decided “good”.")
    review = joined(batch, pd.DataFrame(stale).drop(columns="review_time"), tmp_path).reviews[0]
    assert (review.decision, review.by, review.note) == ("good", "Cy", "=called twice | Ana decided “bad”.")
    review = joined(batch, pd.DataFrame(stale)[["case_id", "review_decision"]], tmp_path).reviews[0]
    assert (review.decision, review.by) == ("good", "outcomes.csv")


def test_reviewers_actions_that_cannot_be_used_are_named(result, tmp_path):
    new = month(10, 1)
    batch = scored(result, new, tmp_path)
    with pytest.raises(InputError, match="holds “maybe”, but"):
        joined(batch, pd.DataFrame({"case_id": ["C1-002"], "review_decision": "maybe"}), tmp_path)
    with pytest.raises(InputError, match="two different reviewer actions"):
        joined(batch, pd.DataFrame({"case_id": "C1-002", "review_decision": ["good", "bad"]}), tmp_path)

    batch = scored(result, new.assign(review_decision=["maybe", " BAD", "defer", "NA", *[""] * 6]), tmp_path)
    assert batch.reviews == (Review(1, "bad"),)
    assert "holds “maybe”, but" in batch.notices[-1]


def test_the_command_takes_reviews_and_writes_outcomes(result, tmp_path, capsys, qapp):
    tricover.export(result, tmp_path / "model.tricover")
    new = month(100, 1)
    saved(new.drop(columns="class"), tmp_path, "new.csv")
    is_deferred = result.score(new)["decision"] == "defer"
    outcomes = new[["case_id", "class"]].assign(review_decision=np.where(is_deferred, "good", ""))
    saved(outcomes[::-1], tmp_path, "outcomes.csv")

    def run(outcomes_name, *options):
        files = [tmp_path / "model.tricover", tmp_path / "new.csv", "--outcomes", tmp_path / outcomes_name]
        outputs = ["--out", tmp_path / "out.csv", "--summary", tmp_path / "health.json"]
        assert main(["score", *map(str, (*files, *outputs, *options))]) == 0
        return json.loads((tmp_path / "health.json").read_bytes())

    summary = run("outcomes.csv", "--report", tmp_path / "health.xlsx")
    n_errors = (is_deferred & (new["class"] == "bad")).sum()
    assert summary["reviewer_error"]["errors"] == n_errors > 0
    assert f"a wrong action in {n_errors} of {is_deferred.sum()} reviews" in capsys.readouterr().out
    frame = pd.read_csv(tmp_path / "out.csv", keep_default_na=False)
    assert frame.columns[-1] == "class" and frame[list(outcomes)].equals(outcomes)
    assert run("health.xlsx") == summary
