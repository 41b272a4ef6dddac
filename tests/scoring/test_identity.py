"""A model's identifier names what decided a file, wherever the model goes."""

import json
from datetime import date

import pytest

import tricover
from tests.samples import credit_frame
from tricover.project.file import Project, read_project

LOSSES = {"classes": ["good", "bad"], "matrix": [[0, 5], [1, 0]]}


def studied(frame, **settings):
    return tricover.study(frame, **{"target": "class", "losses": LOSSES, "methods": ["knn", "knn-cost"]} | settings)


@pytest.fixture(scope="module")
def result():
    return studied(credit_frame())


def test_the_summary_the_project_the_export_and_the_scored_file_name_the_same_model(result, tmp_path):
    result.save(tmp_path / "out")
    tricover.export(tmp_path / "out/study.tricover", tmp_path / "model.tricover")
    summary = json.loads((tmp_path / "out/summary.json").read_text(encoding="utf-8"))
    cases = credit_frame().head(3)

    assert summary["model_date"] == date.today().isoformat()
    assert summary["model_rows"] == len(credit_frame())
    assert summary["model_id"] in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    for model in (result, tricover.load(tmp_path / "out/study.tricover"), tricover.load(tmp_path / "model.tricover")):
        assert model.score(cases)["model_id"].tolist() == [summary["model_id"]] * 3
        assert model.health(cases)["model_id"] == summary["model_id"]


def test_the_identifier_ignores_the_order_of_the_rows_and_what_is_only_shown(result):
    shuffled = credit_frame().sample(frac=1, random_state=1)

    same = studied(shuffled, unit="€", display_names={"bad": "Default"}, capacity_by="threshold")

    assert same.summary["model_id"] == result.summary["model_id"]


def test_the_identifier_changes_with_the_rows_an_outcome_the_losses_and_the_method(result):
    relabelled = credit_frame()
    relabelled.loc[0, "class"] = {"good": "bad", "bad": "good"}[relabelled.loc[0, "class"]]
    dearer = LOSSES | {"matrix": [[0, 6], [1, 0]]}

    models = [result, studied(credit_frame().iloc[1:]), studied(relabelled), studied(credit_frame(), losses=dearer)]
    identifiers = [model.policy("knn-cost").identity.id for model in models] + [result.policy("knn").identity.id]

    assert len(set(identifiers)) == 5


def test_a_studys_folder_scores_without_deciding_its_held_out_cases_again(result, tmp_path, monkeypatch):
    result.save(tmp_path)
    cases = credit_frame(30, seed=1)
    monkeypatch.setattr(Project, "results", None)

    model = tricover.load(tmp_path / "study.tricover")

    assert model.score(cases).equals(result.score(cases)) and model.verdict == result.verdict
    assert read_project(tmp_path / "study.tricover").recommended is None
