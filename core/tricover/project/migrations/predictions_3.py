"""Part of the migration to version 3: the evidence of each family of methods becomes a prediction for each method."""

from typing import Any

import numpy as np

from tricover.project.stored import Pointer, StoredProject, StoredRecord

Fields = dict[str, Any]

BOUNDARY = -1
INTEGERS = ("|u1", "|i1", "<i2", "<i4", "<i8")
EMPTY_PREDICTION: Fields = {
    "proba": None,
    "labels": None,
    "votes": None,
    "mean": None,
    "answers": None,
    "interval": None,
    "contributions": None,
    "regions": None,
    "margins": None,
    "defers_boundary": False,
}


def add_predictions(stored: StoredProject) -> None:
    for fold in stored.records_named("fold"):
        _replace_evidence(fold, fold.record("model", "model"), is_inner=False)
    for model in stored.records_named("model"):
        for inner_fold in model.records("inner_folds", "inner-fold"):
            if "evidence" in inner_fold.fields:  # two models may share it
                _replace_evidence(inner_fold, model, is_inner=True)
    for replaced in stored.records_named("evidence", "votes", "placement"):
        replaced.discard()


def _replace_evidence(fold: StoredRecord, model: StoredRecord, is_inner: bool) -> None:
    stored = fold.project
    evidence = fold.record("evidence", "evidence")
    by_family = evidence.mapping("found")
    evidence.require(by_family.keys() <= {"votes", "covers", "plus"}, "its families must be known")
    is_regression = len(evidence.array("prior", ["<f8"], (None,))) == 1

    by_method: dict[str, Fields] = {}
    if "votes" in by_family:
        by_method |= _from_votes(stored.record(by_family["votes"], "votes"), is_regression)
    if "covers" in by_family:
        by_method |= _from_placement(stored.record(by_family["covers"], "placement"), is_inner)
    if "plus" in by_family:
        by_method |= _from_plus(evidence, is_regression)

    shared = {"prior": evidence.value("prior"), "class_ranks": model.value("ranks"), "far": evidence.value("far")}
    predictions = {
        method: stored.add_record("prediction", **(EMPTY_PREDICTION | fields | shared))
        for method, fields in by_method.items()
    }
    fold.add_field("predictions", predictions)
    del fold.fields["evidence"]


def _from_votes(votes: StoredRecord, is_regression: bool) -> dict[str, Fields]:
    if is_regression:
        return {"knn": {"mean": votes.value("plain")}, "knn-weighted": {"mean": votes.value("weighted")}}
    return {
        "knn": {"labels": votes.value("plain")},
        "knn-weighted": {"labels": votes.value("weighted")},
        "knn-cost": {"votes": votes.value("labels")},
    }


def _from_placement(placement: StoredRecord, is_inner: bool) -> dict[str, Fields]:
    """Version 2 kept each rule's classes for the boundary cases alone. An inner fold serves only `ctk`."""
    if is_inner:
        return {"ctk": {"votes": placement.value("labels"), "regions": placement.value("regions")}}

    regions = placement.array("regions", INTEGERS, (None,))
    is_boundary = regions == BOUNDARY
    n_boundary = int(is_boundary.sum())

    def labels_of_all_cases(boundary_labels: Any) -> Pointer:
        placement.require(((boundary_labels >= 0) & (boundary_labels < 256)).all(), "its classes must be bytes")
        labels = regions.clip(0).astype(np.uint8)
        labels[is_boundary] = boundary_labels
        return placement.project.add_array(labels[:, None])

    nearest_centre = labels_of_all_cases(placement.array("nearest_centre", INTEGERS, (n_boundary,)))
    nearest_surface = labels_of_all_cases(placement.array("labels", INTEGERS, (n_boundary, None))[:, 0])
    strongest_pull = labels_of_all_cases(placement.array("strongest_pull", INTEGERS, (n_boundary,)))
    shared = {"regions": placement.value("regions"), "margins": placement.value("margins")}
    return {
        "ncp": {"labels": nearest_centre, **shared},
        "nbp": {"labels": nearest_surface, **shared},
        "gp": {"labels": strongest_pull, **shared},
        "ctk": {"votes": placement.value("labels"), **shared},
        "covers-defer": {"labels": nearest_surface, "defers_boundary": True, **shared},
    }


def _from_plus(evidence: StoredRecord, is_regression: bool) -> dict[str, Fields]:
    """For a number, version 2 had one array of three columns: the prediction and the ends of its interval."""
    if not is_regression:
        return {"ctk-plus": {"proba": evidence.mapping("found")["plus"]}}
    estimates = evidence.array("found", ["<f8"], (None, 3), key="plus")
    mean = evidence.project.add_array(estimates[:, :1].copy())
    interval = evidence.project.add_array(estimates[:, 1:].copy())
    return {"knn-plus": {"mean": mean, "interval": interval}}
