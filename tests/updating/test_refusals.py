"""What an update and a file of outcomes accept, what they refuse, and what they say."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.lending import LOSSES, month_of_loans
from tests.samples import saved
from tests.updating.test_a_year_of_commands import run_command
from tricover.project.file import read_project
from tricover.scoring.outcomes import read_outcomes, with_outcomes
from tricover.scoring.revisiting import decided_again
from tricover.settings.reading import Reading
from tricover.views.health import batch_notices

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")

OLD = month_of_loans(0, 600, brokers_turn_bad=True)
NEW = month_of_loans(1, 200, brokers_turn_bad=True)


def studied(frame, **settings):
    defaults = {"target": "outcome", "losses": LOSSES, "methods": "knn-cost", "k": 15, "folds": 3}
    return tricover.study(frame, **defaults | settings)


@pytest.fixture(scope="module")
def first():
    return studied(OLD, display_names={"bad": "default"})


@pytest.fixture(scope="module")
def project(first, tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    first.write(folder, (), None)
    return folder / "study.tricover"


def batch_of(result, cases):
    return result.batch(cases, None, None, Reading())


def scored_with(project, outcomes, folder):
    cases = saved(NEW.drop(columns="outcome"), folder, "cases.csv")
    file = saved(NEW[["loan_id"]].assign(outcome=outcomes), folder, "outcomes.csv")
    outputs = ["--out", folder / "scored.csv", "--summary", folder / "health.json"]
    assert run_command("score", project, cases, "--outcomes", file, *outputs) == 0
    return json.loads((folder / "health.json").read_text(encoding="utf-8"))


# Display names and unknown classes


def test_a_file_of_outcomes_may_use_display_names(project, tmp_path):
    expected = scored_with(project, NEW["outcome"], tmp_path)

    assert scored_with(project, NEW["outcome"].replace("bad", "Default"), tmp_path) == expected
    assert pd.read_csv(tmp_path / "scored.csv")["outcome"].tolist() == NEW["outcome"].tolist()


@pytest.mark.parametrize("classes", [("good", "bad"), (0, 1)], ids=str)
def test_scoring_and_updating_accept_display_names(classes):
    names = dict(zip(("good", "bad"), classes, strict=True))
    titles = {"good": "repaid", "bad": "default"}
    display_names = {str(names[name]): title for name, title in titles.items()}
    result = studied(OLD.assign(outcome=OLD["outcome"].map(names)), losses=None, display_names=display_names)
    plain = NEW.assign(outcome=NEW["outcome"].map(names))
    titled = NEW.assign(outcome=NEW["outcome"].map(titles))

    assert np.array_equal(batch_of(result, titled).truth, batch_of(result, plain).truth)
    assert batch_of(result, titled).notices == ()
    updated = result.update(titled)
    assert updated.model_id == result.update(plain).model_id
    assert updated.notices == result.update(plain).notices
    assert result.update(titled, replace=True).summary["update"]["cases"] == 200


def test_an_unknown_class_is_named_wherever_outcomes_are_read(first, project, tmp_path, capsys):
    outcomes = NEW["outcome"].replace("bad", "written off")
    notice = f"“outcome” is “written off” in {(NEW['outcome'] == 'bad').sum()} rows"

    health = scored_with(project, outcomes, tmp_path)

    assert notice in capsys.readouterr().err and notice in " ".join(health["notices"])
    batch = batch_of(first, tmp_path / "cases.csv")
    batch = with_outcomes(batch, read_outcomes(batch.policy, tmp_path / "outcomes.csv"))
    assert notice in " ".join(batch_notices(decided_again(batch, batch.policy)))
    with pytest.warns(tricover.TriCoverWarning, match=notice):
        first.score(NEW.assign(outcome=outcomes))


def test_a_marker_of_a_missing_outcome_is_no_unknown_class(project, tmp_path):
    health = scored_with(project, NEW["outcome"].mask(NEW.index < 50, "NA"), tmp_path)

    assert not any("study's classes" in notice for notice in health["notices"])


# Broken files


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        (NEW.assign(income=0), "“income” is the same in every row"),
        (NEW.assign(channel=NEW["channel"].str[-1]), "Is it coded differently"),
    ],
)
def test_a_file_that_the_health_check_calls_broken_is_refused(first, broken, message):
    with pytest.raises(tricover.InputError, match=message):
        first.update(broken)


def test_a_file_of_one_segment_can_be_added(first):
    one_channel = NEW[NEW["channel"] == NEW["channel"].mode()[0]]
    assert first.health(one_channel)["status"] == "broken"
    assert first.update(one_channel).summary["rows"] == len(OLD) + len(one_channel)


def test_a_numeric_target_may_drift_but_not_change_its_units():
    result = tricover.study(OLD, target="income", methods="knn", folds=3)
    in_cents = NEW.assign(income=NEW["income"] * 100)

    with pytest.raises(tricover.InputError, match=r"“income” is typically .* Is it in other units"):
        result.update(in_cents)
    with pytest.raises(tricover.InputError, match="“income” is the same in every row"):
        result.update(NEW.assign(income=0))
    assert result.update(in_cents, replace=True).summary["rows"] == 200
    assert (
        result.update(NEW.assign(income=NEW["income"] * 2, debt_ratio=NEW["debt_ratio"] + 0.2)).summary["rows"] == 800
    )


# The updated project


def test_a_study_does_not_replace_an_updated_project_but_the_next_update_does(first, project, tmp_path, capsys):
    folder = tmp_path / "updated"
    months = [saved(month_of_loans(month, 100), tmp_path, f"{month}.csv") for month in (1, 2, 3)]
    assert run_command("update", project, months[0], "--out", folder) == 0
    assert run_command("update", project, months[1], "--out", folder) == 0
    copy = shutil.copy(folder / "study.tricover", tmp_path / "copy.tricover")
    assert run_command("update", copy, months[2], "--out", folder) == 0
    capsys.readouterr()

    assert run_command("study", months[0], "--target", "outcome", "--out", folder) == 2
    assert "holds rows that updates have added" in capsys.readouterr().err
    assert run_command("update", project, months[0], "--out", folder) == 2
    assert read_project(folder / "study.tricover").table.rows == 800


def test_rows_that_came_from_a_frame_are_protected_too(first, tmp_path):
    updated = first.update(NEW)
    updated.write(tmp_path, (), None)
    updated.write(tmp_path, (), None)

    with pytest.raises(tricover.InputError, match="holds rows that updates have added"):
        first.write(tmp_path, (), None)


def test_too_few_new_rows_are_named_as_the_reason_for_no_comparison(first, project, tmp_path, capsys):
    reason = "at least 10 cases with an outcome that the previous model has not learned from, and the data has 5"

    with pytest.warns(tricover.TriCoverWarning, match=reason):
        updated = first.update(NEW.iloc[:5])
    assert run_command("update", project, saved(NEW.iloc[:5], tmp_path), "--out", tmp_path / "second") == 0

    assert reason in " ".join(updated.summary["notices"])
    assert capsys.readouterr().err.count(reason) == 1
