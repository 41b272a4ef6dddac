import pandas as pd
import pytest

from tests.samples import FIVE_TO_ONE, credit_frame, saved, study_of
from tricover.errors import InputError
from tricover.features.dataset import build_dataset
from tricover.features.labels import column_label
from tricover.features.roles import column_roles
from tricover.project.file import Project
from tricover.project.handover import model_alone
from tricover.project.live import live_model_of
from tricover.reading.reader import read_table
from tricover.scoring.revisiting import is_outdated
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Settings
from tricover.studies.results import Results


def test_a_label_names_its_column_and_the_attributes_derived_from_it(tmp_path):
    frame = credit_frame(60)
    frame["opened"] = pd.date_range("2020-01-01", periods=60, freq="9D").strftime("%Y-%m-%d")
    table = read_table(saved(frame, tmp_path))
    columns = {
        "income": {"label": " Monthly\nincome "},
        "age": {"label": "  "},
        "opened": {"label": "Opening date", "date_parts": ["month"]},
    }
    settings = Settings.checked({"target": "class", "columns": columns})
    attributes = build_dataset(table, settings, column_roles(table, settings)).schema.attributes

    labels = {attribute.name: column_label(settings, attribute) for attribute in attributes}
    assert labels == {
        "income": "Monthly income",
        "age": "age",
        "season": "season",
        "opened (month)": "Opening date (month)",
    }
    assert column_label(settings, "opened") == "Opening date"


def test_a_label_needs_no_run_outdates_nothing_and_is_exported(tmp_path):
    results = study_of(credit_frame(), tmp_path, methods=["knn-cost"], columns={"age": {"label": "Age"}})
    policy = final_policy(results)
    batch = score(policy, read_cases(policy, saved(credit_frame(5, seed=1), tmp_path, "new.csv")))

    relabelled = results.settings.with_labels({"income": "Monthly income"})
    assert results.study.serves(relabelled)
    assert not results.study.serves(relabelled.with_columns(["income"], weight=2))
    assert not is_outdated(batch, relabelled)
    assert model_alone(live_model_of(Results(results.study, relabelled))).model.settings.labels == {
        "income": "Monthly income"
    }


def test_a_label_reaches_a_live_model_that_a_candidate_has_not_replaced(tmp_path):
    results = study_of(credit_frame(), tmp_path, methods=["knn-cost"])
    live = live_model_of(results)
    settings = results.settings.changed(losses=FIVE_TO_ONE).with_labels({"income": "Monthly income"})
    project = Project(results.study.table, settings, results.study, settings, live_models=(live,))

    assert project.has_candidate
    assert project.live_model().id == live.id
    assert project.live_model().policy.settings.labels == {"income": "Monthly income"}


def test_too_long_a_label_is_refused_by_name():
    with pytest.raises(InputError, match=r"columns\.income\.label"):
        Settings.checked({"columns": {"income": {"label": "x" * 201}}})
