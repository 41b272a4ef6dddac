"""The records of a study and its folds, and of the list of runs."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.project.stored import StoredRecord, as_float
from tricover.project.validation.datasets import MAX_PREDICTION, DataFacts
from tricover.project.validation.fields import (
    BYTE,
    DOUBLE,
    INTEGER,
    SINGLE,
    as_mask,
    floats,
    increasing_indices,
    indices,
)
from tricover.project.validation.models import check_model, voter_counts
from tricover.project.validation.predictions import built_in_methods, check_predictions
from tricover.project.validation.tables import columns_by_name
from tricover.settings.study import CURVE_K, MAX_K


@dataclass(frozen=True, eq=False)
class StudyFacts:
    """What each fold must agree with."""

    data: DataFacts
    is_studied: Flags  # (rows,) of the table
    is_in_time_order: bool
    max_k: int


def check_study(study: StoredRecord, data: DataFacts, studied_rows: Ints) -> None:
    """`studied_rows` are those of its model of all rows, which has been checked."""
    study.texts("notices")
    study.number("seconds", low=0)
    columns = columns_by_name(study.record("dataset", "dataset").record("table", "table"))
    study.require(columns.keys() >= set(study.texts("leaks")), "“leaks” must be columns")
    study.flag("recommends_fallback")
    study.texts("newer_methods")
    if study.has("groups"):
        groups = indices(study, "groups", (data.rows,), data.rows, start=-1)
        study.require(groups[studied_rows].min() >= 0, "each studied row must have a group")

    splitting = study.record("splitting", "splitting")
    is_in_time_order = check_splitting(splitting) == "time"
    if splitting.has("column"):
        splitting.choice("column", columns)

    plan = study.record("plan", "plan")
    learners = check_plan(plan)
    facts = StudyFacts(data, as_mask(studied_rows, data.rows), is_in_time_order, plan.integer("depth"))
    folds = study.records("folds", "fold")
    uncleaned_folds = study.records("uncleaned", "fold")
    for fold in folds:
        check_fold(fold, facts, learners)
    for fold in uncleaned_folds:
        check_fold(fold, facts, ["votes"])
    _check_repeats(study, folds, uncleaned_folds)
    second_folds = _checked_second_folds(study, facts, learners)
    trial_folds = _checked_trial_folds(study, facts, learners)

    _check_states(study.record("model", "model"), learners)
    if plan.flag("chooses_k"):
        for holder in (study, *folds, *second_folds, *trial_folds):
            _check_choice_of_k(holder.record("model", "model"), data, learners)


def _checked_second_folds(study: StoredRecord, facts: StudyFacts, learners: list[str]) -> list[StoredRecord]:
    dataset = study.record("dataset", "dataset")
    folds = study.records("second_folds", "fold")
    is_routed = study.record("model", "model").has("group_attribute")
    study.require(is_routed or not folds, "“second_folds” need a model for both kinds of group")
    if dataset.has("group_column") and study.mapping("settings")["groups_recur"] is not True:
        study.require(dataset.has("groups"), "its group column must have its groups")
    if folds:
        study.require(dataset.has("group_column") and dataset.has("groups"), "“second_folds” need groups")
        for fold in folds:
            check_fold(fold, replace(facts, is_in_time_order=False), learners)
        _check_repeats(study, folds, [])
    return folds


def _checked_trial_folds(study: StoredRecord, facts: StudyFacts, learners: list[str]) -> list[StoredRecord]:
    if not study.has("trial"):
        return []
    trial = study.record("trial", "trial")
    folds = trial.records("folds", "fold")
    for fold in folds:
        check_fold(fold, replace(facts, is_in_time_order=True), learners)  # which lets a fold use only some rows
    _check_repeats(trial, folds, [])
    n_cases = sum(len(_held_out(fold)) for fold in folds)
    if facts.data.classes:
        indices(trial, "answers", (n_cases,), len(trial.texts("actions")), types=BYTE)
    else:
        floats(trial, "answers", (n_cases,), -MAX_PREDICTION, MAX_PREDICTION)
    return folds


def check_plan(plan: StoredRecord) -> list[str]:
    """Return the names of the learners that were fitted."""
    plan.integer("depth", CURVE_K, MAX_K)
    plan.flag("chooses_k")
    learners = plan.texts("families")
    plan.require(len(set(learners)) == len(learners), "it must name each learner once")
    return learners


def check_splitting(splitting: StoredRecord) -> str:
    """Return its kind. Groups with no column are those of copied rows."""
    splitting.flag("is_automatic")
    splitting.flag("by_prefix")
    return splitting.choice("kind", ("random", "given", "group", "time"))


def check_fold(fold: StoredRecord, study: StudyFacts, learners: list[str]) -> None:
    fold.text("name")
    held_out = increasing_indices(fold, "held_out", study.data.rows)
    fold.require(len(held_out) > 0, "it must hold out a row")

    model = fold.record("model", "model")
    is_used = as_mask(check_model(model, study.data), study.data.rows)
    _check_states(model, learners)
    fold.require(fold.has("kept_actions") == model.has("overlap"), "it must have the kept actions of its overlap")
    if model.has("overlap"):
        n_propensities = len(model.record("overlap", "overlap").items("propensities"))
        indices(fold, "kept_actions", held_out.shape, n_propensities, start=-1)
    fold.require(not is_used[held_out].any(), "it must not train on a held-out row")
    is_used[held_out] = True
    if study.is_in_time_order:
        fold.require(study.is_studied[is_used].all(), "its rows must be the study's")
    else:
        fold.require(np.array_equal(is_used, study.is_studied), "it must use each of the study's rows")

    max_k_by_learner = check_predictions(fold, len(held_out), study.data)
    for learner, n_voters in voter_counts(model).items():
        if learner in learners:
            fold.require(max_k_by_learner.get(learner) == min(study.max_k, n_voters), "it must serve each K")
    methods = fold.mapping("predictions").keys() & built_in_methods(study.data).keys()
    fold.require(methods == built_in_methods(study.data, learners).keys(), "it must have each method's prediction")
    for method, pointer in fold.mapping("predictions").items():
        prediction = fold.project.record(pointer, "prediction")
        _check_origin(prediction, model)
        marks_far_cases = model.has("far_distance") and method != "scorecard"
        prediction.require(prediction.has("far") or not marks_far_cases, "it must mark the far cases")


def _check_origin(prediction: StoredRecord, model: StoredRecord) -> None:
    """A fold's prediction must come from the fold's own model."""
    for field, model_field in (("prior", "prior"), ("class_ranks", "ranks")):
        values = prediction.array(field, DOUBLE + INTEGER, (None,))
        expected = model.array(model_field, DOUBLE + INTEGER, (None,))
        prediction.require(np.array_equal(values, expected), f"“{field}” must be its model's")
    if prediction.has("regions"):
        prediction.require(prediction.has("margins"), "its regions must have their margins")


def _check_states(model: StoredRecord, learners: list[str]) -> None:
    fitted = set(model.mapping("fitted"))
    model.require(
        {*fitted, *model.mapping("new_group_states")} <= set(learners), "it must hold only the study's learners"
    )
    model.require(("covers" in fitted) == ("covers" in learners), "it must hold its covers")


def _check_choice_of_k(model: StoredRecord, data: DataFacts, learners: list[str]) -> None:
    """A method with no inner predictions would silently get K = 1."""
    if len(model.array("given", INTEGER, (None,))) == 1:
        return
    inner_folds = model.records("inner_folds", "inner-fold")
    predicted = {name for inner_fold in inner_folds for name in inner_fold.mapping("predictions")}
    for name, method in built_in_methods(data, learners).items():
        model.require(name in predicted or not method.uses_k, f"it must have inner folds for {name}")


def _check_repeats(study: StoredRecord, folds: list[StoredRecord], uncleaned_folds: list[StoredRecord]) -> None:
    """The folds come repeat by repeat. Each repeat holds out the same rows, and each of them once."""
    repeats: list[list[Ints]] = []
    for fold in folds:
        repeat = fold.integer("repeat", max(len(repeats) - 1, 0), len(repeats))
        if repeat == len(repeats):
            repeats.append([])
        repeats[repeat].append(_held_out(fold))
    study.require(repeats, "it must have a fold")

    first_repeat = np.concatenate(repeats[0])
    times_held_out = np.bincount(first_repeat)
    study.require(times_held_out.max() == 1, "a repeat must hold out each row once")
    for held_out in repeats[1:]:
        study.require(np.array_equal(np.bincount(np.concatenate(held_out)), times_held_out), "the repeats must agree")
    if uncleaned_folds:
        uncleaned_rows = np.concatenate([_held_out(fold) for fold in uncleaned_folds])
        study.require(np.array_equal(uncleaned_rows, first_repeat), "“uncleaned” must be the first repeat")


def _held_out(fold: StoredRecord) -> Ints:
    return fold.array("held_out", INTEGER, (None,))


def check_run(run: StoredRecord) -> None:
    """A run may be of the table as it was read earlier, so its number of rows is its own."""
    is_regression = run.choice("task", ("classify", "regress")) == "regress"
    check_splitting(run.record("splitting", "splitting"))
    losses = run.mapping("losses")
    run.choice("recommended", losses)
    for loss in map(as_float, losses.values()):
        run.require(math.isfinite(loss), "“losses” must be finite")
        run.require(loss >= 0 or not is_regression, "a mean of squares cannot be negative")
    run.require(run.mapping("row_losses").keys() == losses.keys(), "each method must have its rows' losses")

    n_rows = None
    for method in losses:
        n_rows = len(run.array("row_losses", DOUBLE + SINGLE, (n_rows,), key=method))
    if run.has("groups"):
        indices(run, "groups", (n_rows,), n_rows or 0)
