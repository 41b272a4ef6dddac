"""Each fixture was saved by TriCover 1.0, beside what that release made of it. Never make them again."""

import io
import json
from pathlib import Path

import pandas as pd
import pytest

import tricover
from tests.project.editing import saved_again
from tricover.project.file import read_project
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import decisions_sheet, scored_sheet
from tricover.scoring.explain import explain_held_out, explain_scored
from tricover.scoring.reviews import Review
from tricover.views.why.account import account_of, lost_model_sentence

SAVED = Path(__file__).with_name("saved")
REFITTED = "ctk-plus"
BASELINE = "constant"  # it was never stored, and is now the best single action in hindsight


def columns_of(sheet):
    file = io.BytesIO()
    write_csv(sheet, file)
    return pd.read_csv(io.BytesIO(file.getvalue()), dtype=str, keep_default_na=False).to_dict("list")


@pytest.fixture(params=["groups-cleaning-reviews", "many-classes", "regression-in-time"])
def path(request):
    return SAVED / f"{request.param}.tricover"


@pytest.fixture
def pinned(path):
    return json.loads(path.with_suffix(".json").read_bytes())


@pytest.fixture(params=["as released", "saved again"])
def project(request, path, tmp_path):
    if request.param == "saved again":
        return read_project(saved_again(path, tmp_path))
    return read_project(path)


def test_the_table_settings_and_runs_are_as_they_were(project, pinned):
    table = project.table
    cells = {column.name: [column.cell(row) for row in range(table.rows)] for column in table.columns}
    settings = project.settings.model_dump(mode="json", exclude_defaults=True)
    runs = [{"recommended": run.recommended, "losses": run.losses} for run in project.runs]

    assert cells == pinned["table"]
    assert pinned["settings"].items() <= settings.items()
    assert runs == pinned["runs"]


def test_the_held_out_decisions_are_as_they_were(project, pinned):
    results = project.results()
    held_out = columns_of(decisions_sheet(results))

    for name in pinned["held_out"].keys() - {BASELINE}:
        assert held_out[name] == pinned["held_out"][name], name
    assert results.study.serves(project.settings.changed(methods=tuple(results.methods)))
    has_notice = any("refitted" in notice for notice in results.study.notices)
    assert has_notice == (REFITTED in pinned["held_out"])

    row = results.cases[0]
    for method in results.methods:
        assert account_of(explain_held_out(results, method, row), row).body


def test_the_scored_files_are_as_they_were(project, pinned):
    for batch, columns in zip(project.batches, pinned["scored"], strict=True):
        assert columns.items() <= columns_of(scored_sheet(batch)).items()
        assert account_of(explain_scored(batch, 1), 1, batch).body


def test_the_neighbours_and_the_papers_rules_decide_new_cases_as_they_did(path, pinned):
    model = tricover.load(path)
    for method in pinned["new_cases"].keys() - {REFITTED, BASELINE}:
        decisions = model.score(SAVED / f"{path.stem}-new.csv", method)["decision"]
        expected = pd.Series(pinned["new_cases"][method]).astype(decisions.dtype)
        assert decisions.tolist() == expected.tolist(), method


def test_a_project_whose_settings_changed_after_its_run_opens_whole():
    path = SAVED / "version-1.tricover"
    pinned = json.loads(path.with_suffix(".json").read_bytes())

    project = read_project(path)

    assert (project.table.rows, project.settings.seed, project.settings.column("age").weight) == (90, 3, 2)
    assert {method: outcome.loss for method, outcome in project.results().outcomes.items()} == pinned["losses"]
    assert project.runs[0].losses["ctk"] == pytest.approx(pinned["losses"]["ctk"] / 90)
    (batch,) = project.batches
    assert batch.reviews == (Review(2, "bad", "=called 客户"),)
    assert batch.decisions.answers.tolist() == pinned["decisions"]
    assert batch.decisions.probabilities[:3, 0] == pytest.approx(pinned["p_good"])


def test_a_fault_of_the_program_is_not_called_damage(monkeypatch):
    monkeypatch.setattr("tricover.project.file.check_project", lambda *_arguments: {}["a slip"])
    with pytest.raises(KeyError, match="a slip"):
        read_project(SAVED / "many-classes.tricover")


def test_why_says_so_if_the_model_that_decided_was_not_saved(project):
    results = project.results()
    row = results.cases[0]
    for method in results.methods:
        why = explain_held_out(results, method, row)
        sentences = [line.text for line in account_of(why, row).body]
        is_fitted_again = method in ("ctk-plus", "knn-plus")
        assert (lost_model_sentence() in sentences) == is_fitted_again
