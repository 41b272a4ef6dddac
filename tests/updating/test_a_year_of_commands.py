"""A decision is served for a year by the commands alone."""

import json

import pandas as pd
import pytest

from tests.lending import loss_per_case, month_of_loans
from tests.samples import saved
from tricover.project.file import read_project
from tricover_gui.launch import main

LOSS_FILE = ",good,bad\nApprove,0,5\nRefuse,1,0\n"
TURNING_MONTH = 6


def run_command(*arguments):
    return main([str(argument) for argument in arguments])


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture
def first_project(tmp_path):
    (tmp_path / "loss.csv").write_text(LOSS_FILE)
    history = saved(month_of_loans(0, rows=2000), tmp_path, "history.csv")
    options = ["--target", "outcome", "--loss", tmp_path / "loss.csv", "--protect", "sex", "--methods", "ctk-plus"]
    assert run_command("study", history, *options, "--folds", "4", "--out", tmp_path / "first") == 0
    return tmp_path / "first/study.tricover"


def decide_month(project, month, folder, name="scored"):
    """Score the month's applications. Only the approved ones then get an outcome, which joins the scored file."""
    loans = month_of_loans(month, brokers_turn_bad=month >= TURNING_MONTH)
    applications = saved(loans.drop(columns="outcome"), folder, f"applications-{month}.csv")
    scored = folder / f"{name}-{month}.csv"
    assert run_command("score", project, applications, "--out", scored) == 0
    decisions = pd.read_csv(scored)["decision"]

    outcomes = saved(loans.loc[decisions == "Approve", ["loan_id", "outcome"]], folder, f"outcomes-{month}.csv")
    health = folder / f"health-{month}.json"
    assert (
        run_command("score", project, applications, "--outcomes", outcomes, "--out", scored, "--summary", health) == 0
    )
    return scored, read_json(health), loss_per_case(decisions, loans["outcome"])


def test_a_segment_turns_bad_health_names_it_and_the_update_loses_less(first_project, tmp_path, capsys):
    project = first_project
    model_ids = []
    waiting_files = []
    switching_months = []
    for month in range(1, 13):
        scored, health, loss = decide_month(project, month, tmp_path)
        waiting_files.append(scored)
        model_ids.append(health["model_id"])
        moved_segments = [check["segment"] for check in health["outcomes"] if check["moved"]]
        if month < TURNING_MONTH:
            assert health["status"] == "ok"
        if month == TURNING_MONTH:
            assert "channel = broker" in moved_segments
        if month - 1 in switching_months:
            assert loss < decide_month(first_project, month, tmp_path, "unchanged")[2]
        if health["status"] == "ok":
            continue

        folder = tmp_path / f"update-{month}"
        assert run_command("update", project, *waiting_files, "--out", folder) == 0
        summary = read_json(folder / "summary.json")
        assert summary["rows"] == 2000 + 1000 * month
        assert summary["update"]["previous_model_id"] == health["model_id"]
        if summary["update"]["switch"]:
            assert "Switch to the updated model" in capsys.readouterr().out
            assert summary["methods"]["ctk-plus"]["saving_over_previous"]["low"] > 0
            switching_months.append(month)
            project = folder / "study.tricover"

    assert switching_months[0] == TURNING_MONTH
    assert len(set(model_ids[:TURNING_MONTH])) == 1 and model_ids[TURNING_MONTH] != model_ids[0]
    assert loss < 0.7 * decide_month(first_project, 12, tmp_path, "unchanged")[2]
    assert read_project(project).settings == read_project(first_project).settings


def test_the_updated_project_can_still_score_with_the_previous_model(first_project, tmp_path):
    scored, health, _ = decide_month(first_project, TURNING_MONTH, tmp_path)
    assert run_command("update", first_project, scored, "--out", tmp_path / "second") == 0
    project = tmp_path / "second/study.tricover"
    applications = tmp_path / f"applications-{TURNING_MONTH}.csv"

    assert run_command("score", project, applications, "--method", "previous", "--out", tmp_path / "old.csv") == 0
    assert run_command("score", project, applications, "--out", tmp_path / "new.csv") == 0

    old = pd.read_csv(tmp_path / "old.csv")
    assert old["decision"].equals(pd.read_csv(scored)["decision"])
    assert set(old["model_id"]) == {health["model_id"]}
    assert set(pd.read_csv(tmp_path / "new.csv")["model_id"]) == {
        read_json(tmp_path / "second/summary.json")["model_id"]
    }


def test_the_comparison_can_be_worked_out_again_from_the_decisions_file(first_project, tmp_path):
    scored, _, _ = decide_month(first_project, TURNING_MONTH, tmp_path)

    assert run_command("update", first_project, scored, "--out", tmp_path / "second") == 0

    summary = read_json(tmp_path / "second/summary.json")
    decisions = pd.read_csv(tmp_path / "second/decisions.csv")
    compared = decisions.dropna(subset="previous")
    assert compared["row"].min() > 2000 and len(compared) == pd.read_csv(scored)["outcome"].count()
    assert summary["methods"]["previous"]["loss_per_case"] == loss_per_case(compared["previous"], compared["truth"])
    assert summary["update"]["loss_per_case"] == loss_per_case(compared["updated"], compared["truth"])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda loans: loans.rename(columns={"income": "salary"}), "lacks columns that the study needs: “income”"),
        (lambda loans: loans.drop(columns="outcome"), "has no column “outcome”"),
        (lambda loans: loans.replace({"bad": "default"}), "“outcome” has “default”, but the study's classes are"),
        (lambda loans: loans.assign(outcome=None), "no new outcomes"),
        (lambda loans: month_of_loans(0, rows=2000).iloc[::-3], "no new outcomes"),
        (lambda loans: loans.assign(income=loans["income"] / 1000), "Is it in other units?"),
    ],
)
def test_a_file_that_does_not_fit_gets_one_message_and_changes_nothing(first_project, tmp_path, capsys, spoil, message):
    file = saved(spoil(month_of_loans(1)), tmp_path, "new.csv")
    project_bytes = first_project.read_bytes()
    capsys.readouterr()

    assert run_command("update", first_project, file, "--out", tmp_path / "second") == 2

    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not (tmp_path / "second").exists() and first_project.read_bytes() == project_bytes


def test_another_file_replaces_the_data_and_the_protected_column_stays_protected(first_project, tmp_path):
    merged = pd.concat([month_of_loans(1), month_of_loans(0, rows=2000).iloc[500:]])

    assert run_command("update", first_project, saved(merged, tmp_path), "--replace", "--out", tmp_path / "second") == 0

    summary = read_json(tmp_path / "second/summary.json")
    assert summary["rows"] == 2500
    assert "sex" not in summary["attributes"] and list(summary["groups"]) == ["sex"]
    assert summary["update"]["cases"] == 1000
