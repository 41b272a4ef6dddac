"""A project from TriCover 1.0 gets today's `ctk-plus`, and nothing that the earlier one gave may be used with it."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.project.editing import saved_again
from tricover.project.file import read_project
from tricover.project.old_cut_offs import with_todays_cut_offs
from tricover.scoring.explain import explain_held_out

PROJECT = Path(__file__).with_name("saved") / "groups-cleaning-reviews.tricover"
SAVED = json.loads(PROJECT.with_suffix(".json").read_bytes())
SAVED_PRICE = 0.1953580528497696
DEFER = 2


@pytest.fixture(scope="module")
def run_today():
    """The same rows, columns, folds and settings, studied afresh."""
    project = read_project(PROJECT)
    settings = project.result_settings
    columns = [*(encoder.column for encoder in project.study.dataset.schema.encoders), settings.target]
    table = pd.DataFrame(SAVED["table"])[columns].assign(fold=SAVED["held_out"]["fold"])
    options = settings.model_dump(include={"target", "losses", "review_budget", "cleaning", "columns"})
    return tricover.study(table, fold_column="fold", capacity_by="threshold", defer_far=False, **options)


def assert_same_cut_offs(policy, expected):
    assert policy.prices == pytest.approx(expected.prices)
    assert policy.prices != pytest.approx((SAVED_PRICE,))
    assert policy.reference.loss_per_case == pytest.approx(expected.reference.loss_per_case)
    assert policy.reference.action_rates == pytest.approx(expected.reference.action_rates)


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_the_study_its_scored_file_and_its_exported_model_get_todays_cut_offs(is_saved_again, run_today, tmp_path):
    path = saved_again(PROJECT, tmp_path) if is_saved_again else PROJECT
    tricover.export(path, tmp_path / "model.tricover", "ctk-plus")

    expected = run_today.policy("ctk-plus")
    assert_same_cut_offs(tricover.load(path).policy("ctk-plus"), expected)
    assert_same_cut_offs(tricover.load(tmp_path / "model.tricover").policy(), expected)
    assert_same_cut_offs(read_project(path).batches[1].policy, expected)


def test_why_uses_todays_cut_off_and_the_held_out_decisions_stay(run_today):
    results = read_project(PROJECT).results()

    policy = explain_held_out(results, "ctk-plus", 0).policy

    assert policy.prices == pytest.approx(explain_held_out(run_today.results, "ctk-plus", 0).policy.prices)
    assert tricover.StudyResult(results).decisions["ctk-plus"].tolist() == SAVED["held_out"]["ctk-plus"]


def test_a_file_that_an_earlier_run_scored_gets_the_cut_off_that_defers_as_many_of_its_cases():
    batch = read_project(PROJECT).batches[1]
    answers = np.array([DEFER] * 2 + [0] * 10, np.uint8)
    batch = replace(batch, decisions=replace(batch.decisions, answers=answers))

    policy = with_todays_cut_offs(batch, study=None).policy

    deferred = [np.count_nonzero(tried.decide(batch.cases).answers == DEFER) for tried in (policy, batch.policy)]
    assert deferred[0] == 2 != deferred[1]
