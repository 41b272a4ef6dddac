"""The records of what the methods predicted for rows that a model was not fitted on."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from tricover.prediction import BOUNDARY
from tricover.project.stored import StoredRecord
from tricover.project.validation.datasets import MAX_PREDICTION, DataFacts
from tricover.project.validation.fields import (
    BYTE,
    DOUBLE,
    INTEGER,
    SHORT,
    SINGLE,
    distinct_indices,
    flags,
    floats,
    indices,
    shares,
)

ANY_INTEGER = BYTE + SHORT + INTEGER
OPTIONAL_FIELDS = ("proba", "labels", "votes", "mean", "answers", "interval", "regions")


class BuiltIn(NamedTuple):
    """What one of TriCover's own methods stores. Another method may fill in any fields."""

    learner: str
    fields: set[str]  # of OPTIONAL_FIELDS
    uses_k: bool = False


CLASSIFIERS = {
    "knn": BuiltIn("votes", {"labels"}, uses_k=True),
    "knn-weighted": BuiltIn("votes", {"labels"}, uses_k=True),
    "knn-cost": BuiltIn("votes", {"votes"}, uses_k=True),
    "ncp": BuiltIn("covers", {"labels", "regions"}),
    "nbp": BuiltIn("covers", {"labels", "regions"}),
    "gp": BuiltIn("covers", {"labels", "regions"}),
    "ctk": BuiltIn("covers", {"votes", "regions"}, uses_k=True),
    "covers-defer": BuiltIn("covers", {"labels", "regions"}),
    "ctk-plus": BuiltIn("plus", {"proba"}),
    "scorecard": BuiltIn("scorecard", {"proba"}),
}
REGRESSORS = {
    "knn": BuiltIn("votes", {"mean"}, uses_k=True),
    "knn-weighted": BuiltIn("votes", {"mean"}, uses_k=True),
    "knn-plus": BuiltIn("plus", {"mean", "interval"}),
    "scorecard": BuiltIn("scorecard", {"mean"}),
}


def built_in_methods(data: DataFacts, learners: Collection[str] | None = None) -> dict[str, BuiltIn]:
    """Return TriCover's own methods for the data's task, or only those of these learners."""
    methods = CLASSIFIERS if data.classes else REGRESSORS
    return {name: method for name, method in methods.items() if learners is None or method.learner in learners}


def check_inner_fold(inner_fold: StoredRecord, data: DataFacts) -> None:
    truth = floats(inner_fold, "truth", (None,))
    if inner_fold.has("rows"):
        rows = indices(inner_fold, "rows", truth.shape, data.rows)
        inner_fold.require((data.truth[rows] == truth).all(), "“truth” must be that of its rows")
    elif data.classes:
        inner_fold.require(np.isin(truth, np.arange(data.classes)).all(), "“truth” must be classes")
    check_predictions(inner_fold, len(truth), data)


def check_predictions(fold: StoredRecord, n_cases: int, data: DataFacts) -> dict[str, int]:
    """Check the predictions of a fold or an inner fold. Return the largest K of each built-in learner that has one."""
    built_in = built_in_methods(data)
    max_k_by_learner: dict[str, int] = {}
    for name, pointer in fold.mapping("predictions").items():
        prediction = fold.project.record(pointer, "prediction")
        if name not in built_in:
            check_prediction(prediction, n_cases, data, DOUBLE + SINGLE)
            continue

        method = built_in[name]
        n_columns = check_prediction(prediction, n_cases, data, DOUBLE)
        fields = {field for field in OPTIONAL_FIELDS if prediction.has(field)}
        prediction.require(fields == method.fields, f"it must have the fields of {name}")
        prediction.require(prediction.flag("defers_boundary") == (name == "covers-defer"), "only one method defers")
        expected_columns = max_k_by_learner.setdefault(method.learner, n_columns) if method.uses_k else 1
        prediction.require(n_columns == expected_columns, "it must have a column for each K")
    return max_k_by_learner


def check_prediction(prediction: StoredRecord, n_cases: int, data: DataFacts, float_types: Collection[str]) -> int:
    """Return its number of columns, which is one for each K."""
    if data.classes:
        shares(prediction, "prior", (data.classes,))
        n_columns = _check_classes(prediction, n_cases, data.classes, float_types)
    else:
        floats(prediction, "prior", (1,))
        n_columns = _check_numbers(prediction, n_cases, float_types)
    prediction.require(n_columns > 0, "it must have a column")

    distinct_indices(prediction, "class_ranks", data.outputs, data.outputs)
    if prediction.has("far"):
        flags(prediction, "far", n_cases)
    if prediction.has("contributions"):
        floats(prediction, "contributions", (n_cases, data.attributes), types=float_types)
    return n_columns


def _check_classes(prediction: StoredRecord, n_cases: int, n_classes: int, float_types: Collection[str]) -> int:
    """Return the number of columns, or 0 if it predicts nothing."""
    prediction.require(not any(map(prediction.has, ("mean", "interval", "answers"))), "it must predict classes")
    n_voting_cases = n_cases
    if prediction.has("regions"):
        regions = indices(prediction, "regions", (n_cases,), n_classes, BOUNDARY, ANY_INTEGER)
        n_voting_cases = int(np.count_nonzero(regions == BOUNDARY))
    if prediction.has("margins"):
        floats(prediction, "margins", (n_cases, n_classes), types=DOUBLE + SINGLE)
    elif prediction.flag("defers_boundary"):
        raise prediction.damage("deferring the boundary needs margins")

    n_columns = 0
    if prediction.has("proba"):
        shares(prediction, "proba", (n_cases, n_classes), float_types)
        n_columns = 1
    if prediction.has("labels"):
        n_columns = indices(prediction, "labels", (n_cases, None), n_classes, types=ANY_INTEGER).shape[1]
    if prediction.has("votes"):
        n_columns = indices(prediction, "votes", (n_voting_cases, None), n_classes, types=ANY_INTEGER).shape[1]
    return int(n_columns)


def _check_numbers(prediction: StoredRecord, n_cases: int, float_types: Collection[str]) -> int:
    """Return the number of columns."""
    class_fields = ("proba", "labels", "votes", "answers", "regions", "margins")
    prediction.require(not any(map(prediction.has, class_fields)), "it must predict numbers")
    if prediction.has("interval"):
        floats(prediction, "interval", (n_cases, 2), -MAX_PREDICTION, MAX_PREDICTION, float_types)
    return int(floats(prediction, "mean", (n_cases, None), -MAX_PREDICTION, MAX_PREDICTION, float_types).shape[1])
