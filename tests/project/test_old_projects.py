"""Each fixture was saved by a release, beside what that release made of it. Never make them again."""

import io
import json
from pathlib import Path
from typing import get_type_hints

import pandas as pd
import pytest

import tricover
from tricover.features.encoder import all_encoders
from tricover.methods.registry import all_methods
from tricover.project.file import read_project, write_project
from tricover.records import BY_NAME, record
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import decisions_sheet, scored_sheet
from tricover.scoring.explain import explain_held_out, explain_scored
from tricover.views.why.account import account_of

SAVED = Path(__file__).with_name("saved")
REFITTED = "ctk-plus"


def columns_of(sheet):
    write_csv(sheet, file := io.BytesIO())
    return pd.read_csv(io.BytesIO(file.getvalue()), dtype=str, keep_default_na=False).to_dict("list")


@pytest.fixture(params=["groups-cleaning-reviews", "many-classes", "regression-in-time"])
def old(request):
    return SAVED / f"{request.param}.tricover", json.loads((SAVED / f"{request.param}.json").read_text("utf-8"))


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_everything_in_a_version_1_project_is_as_it_was(old, is_saved_again, tmp_path):
    path, then = old
    if is_saved_again:
        with (tmp_path / "again").open("wb") as file:
            write_project(read_project(path), file)
        path = tmp_path / "again"
    project = read_project(path)
    results, table = project.results(), project.table
    assert {own.name: [own.cell(row) for row in range(table.rows)] for own in table.columns} == then["table"]
    assert then["settings"].items() <= project.settings.model_dump(mode="json", exclude_defaults=True).items()
    assert [{"recommended": run.recommended, "losses": run.losses} for run in project.runs] == then["runs"]
    held_out = columns_of(decisions_sheet(results))
    for name in then["held_out"].keys() - {
        "constant"
    }:  # the baseline was never stored, and is now the best in hindsight
        assert held_out[name] == then["held_out"][name], name
    assert results.study.serves(project.settings.changed(methods=tuple(results.methods)))
    for batch, scored in zip(project.batches, then["scored"], strict=True):
        assert scored.items() <= columns_of(scored_sheet(batch)).items()
        assert account_of(explain_scored(batch, 1), 1, batch).body
    row = results.cases[0]
    assert all(account_of(explain_held_out(results, method, row), row).body for method in results.methods)
    assert any("fitted again" in notice for notice in results.study.notices) == (REFITTED in then["held_out"])


def test_the_neighbours_and_the_papers_rules_decide_new_cases_as_they_did(old):
    path, then = old
    for method in then["new_cases"].keys() - {REFITTED, "constant"}:
        decided = tricover.load(path).score(SAVED / f"{path.stem}-new.csv", method)["decision"]
        assert decided.tolist() == pd.Series(then["new_cases"][method]).astype(decided.dtype).tolist(), method


def test_a_fault_of_the_program_is_not_called_damage(monkeypatch):
    monkeypatch.setattr("tricover.project.file.check_pointers", lambda _stored: {}["a slip"])
    with pytest.raises(KeyError, match="a slip"):
        read_project(SAVED / "many-classes.tricover")


def stored_schema():
    all_methods()
    all_encoders()
    return {name: " ".join(record_type.fields) for name, record_type in sorted(BY_NAME.items())}


def test_the_stored_records_are_those_of_the_format():
    """If this fails, keep the stored names. For a new field, add a line to the newest migration and to this list."""
    assert stored_schema() == json.loads((SAVED / "records.json").read_bytes())
    assert all(get_type_hints(record_type.dataclass) for record_type in BY_NAME.values())


def test_a_renamed_field_keeps_its_stored_name_and_a_moved_one_is_caught(monkeypatch):
    from dataclasses import make_dataclass

    monkeypatch.setitem(BY_NAME, "row-notice", BY_NAME["row-notice"])
    record("row-notice", "text rows")(make_dataclass("Remark", [("words", str), ("rows", object)]))
    assert BY_NAME["row-notice"].fields == {"text": "words", "rows": "rows"}
    with pytest.raises(TypeError, match="order"):
        record("row-notice", "text rows")(make_dataclass("Remark", ["rows", "text"]))
