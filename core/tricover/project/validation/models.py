"""The records of a model that was fitted on some rows."""

import math

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.models.forward_correction import MAX_PERIODS_AHEAD
from tricover.project.stored import StoredRecord, as_float
from tricover.project.validation.datasets import MAX_PREDICTION, DataFacts, facts_seen_by
from tricover.project.validation.fields import BYTE, INTEGER, distinct_indices, distinct_records, floats, indices
from tricover.project.validation.hidden_outcomes import check_overlap
from tricover.project.validation.metrics import check_metric
from tricover.project.validation.plus_models import check_plus_model
from tricover.project.validation.predictions import check_inner_fold
from tricover.project.validation.scorecards import check_scorecard
from tricover.studies.forward_fitting import INTERVAL_FACTORS, MAX_GROWTH_RATE, MAX_LOG_ODDS_TREND

KEPT = 0  # the fate of a row that cleaning did not remove
REDUNDANT = -1  # that of a row outside the consistent subset
FIXED_ENCODERS = ("number-encoder", "category-encoder", "date-encoder")  # they learn nothing, so no model holds one


def check_model(model: StoredRecord, data: DataFacts) -> Ints:
    """Return the rows of the table that it was fitted on."""
    data = facts_seen_by(model, data)
    rows = distinct_indices(model, "given", data.rows)
    truth = data.truth[rows]
    model.require(len(rows) > 0 and not np.isnan(truth).any(), "it must be fitted on labelled rows")
    prior = _check_prior(model, truth, data)
    class_ranks = distinct_indices(model, "ranks", data.outputs, data.outputs)
    model.require((np.diff(prior[np.argsort(class_ranks)]) <= 0).all(), "“ranks” must order the classes by size")

    check_metric(model.record("metric", "metric"), data.level_counts)
    if model.has("new_level_rates"):
        floats(model, "new_level_rates", (data.attributes,), 0, 1)
    if model.has("far_distance"):
        model.require(as_float(model.value("far_distance")) >= 0, "“far_distance” must be a distance")
    for inner_fold in distinct_records(model, "inner_folds", "inner-fold"):
        check_inner_fold(inner_fold, data)
    for encoder in model.records("encoders", name=None):
        encoder.require(encoder.name not in FIXED_ENCODERS, "a model's own encoder must be one that learns")

    if model.has("limits"):
        _check_limits(model.record("limits", "target-limits"), truth, data)

    if model.has("overlap"):
        check_overlap(model.record("overlap", "overlap"), data)

    if model.has("forward"):
        _check_forward_correction(model.record("forward", "forward-correction"), data)
    if model.has("recent"):
        _check_recent_errors(model.record("recent", "recent-errors"), data)

    if model.has("cleaned"):
        truth = truth[check_cleaned(model.record("cleaned", "cleaned"), len(rows)) == KEPT]
    _check_learner_states(model, truth, class_ranks, data)
    return rows


def voter_counts(model: StoredRecord) -> dict[str, int]:
    """Return the largest K that a checked model could serve, by learner: its rows, and its covers if it has any."""
    counts = {"votes": len(model.array("given", INTEGER, (None,)))}
    if model.has("cleaned"):
        fates = model.record("cleaned", "cleaned").array("fates", INTEGER, (None,))
        counts["votes"] = int(np.count_nonzero(fates == KEPT))
    if "covers" in model.mapping("fitted"):
        covers = model.project.record(model.mapping("fitted")["covers"], "covers")
        counts["covers"] = len(covers.array("centres", INTEGER, (None,)))
    return counts


def _check_learner_states(model: StoredRecord, truth: Floats, class_ranks: Ints, data: DataFacts) -> None:
    """`truth` (rows,) is that of the rows which cleaning kept."""
    fitted = model.mapping("fitted")
    if "covers" in fitted:
        model.require(data.classes, "a regression has no covers")
        check_covers(model.project.record(fitted["covers"], "covers"), truth)

    if "scorecard" in fitted:
        check_scorecard(model.project.record(fitted["scorecard"], "scorecard"), data)

    new_group_states = model.mapping("new_group_states")
    if model.has("group_attribute"):
        group_attribute = model.integer("group_attribute", 0, data.attributes - 1)
        model.require(data.level_counts[group_attribute] is not None, "“group_attribute” must be a category")
    else:
        model.require(not new_group_states, "a fit for new groups needs “group_attribute”")
    for states in (fitted, new_group_states):
        # A fold keeps only the constants that its `ctk-plus` is fitted again with, and their classes check those.
        if "plus" in states and model.project.record(states["plus"], name=None).name != "plus-params":
            ranked_classes = np.unique(class_ranks[truth.astype(np.intp)]) if data.classes else np.empty(0, np.intp)
            check_plus_model(model.project.record(states["plus"], "plus-model"), data, ranked_classes)


def _check_forward_correction(correction: StoredRecord, data: DataFacts) -> None:
    correction.choice("method", ["ctk-plus" if data.classes else "knn-plus"])
    if correction.has("time_attribute"):
        position = correction.integer("time_attribute", 0, data.attributes - 1)
        correction.require(data.level_counts[position] is None, "its time must be a number")
    correction.number("last_time")
    correction.require(correction.number("period") > 0, "its period must have a length")
    max_trend = {0: MAX_PREDICTION, 2: MAX_LOG_ODDS_TREND}.get(data.classes, 0)
    correction.number("trend", -max_trend, max_trend)
    correction.number("interval_factor", 0, INTERVAL_FACTORS[1])
    correction.flag("is_for_known_groups")
    correction.number("residual_weight", 0, 0 if data.classes else 1)
    variance_slope = correction.number("variance_slope", 0, MAX_PREDICTION)
    tested_periods_ahead = correction.number("tested_periods_ahead", 0, MAX_PERIODS_AHEAD)
    correction.require(variance_slope * tested_periods_ahead < 1, "its variances must be positive")
    if correction.flag("is_growth_rate"):
        correction.number("trend", -MAX_GROWTH_RATE, MAX_GROWTH_RATE)


def _check_recent_errors(recent: StoredRecord, data: DataFacts) -> None:
    n_attributes = len(indices(recent, "series_attributes", (None,), data.attributes))
    n_series = len(floats(recent, "mean_residuals", (None,), -MAX_PREDICTION, MAX_PREDICTION))
    recent.require(n_series > 0, "it must have a series")
    floats(recent, "series", (n_series, n_attributes), allow_nan=True)
    recent.number("interval_width", 0)


def _check_prior(model: StoredRecord, truth: Floats, data: DataFacts) -> Floats:
    """Return the prior. That it is the training rows' own ties the model to the table and to the classes' order."""
    prior = floats(model, "prior", (data.outputs,))
    if data.classes:
        expected = np.bincount(truth.astype(np.intp), minlength=data.classes) / len(truth)
        tolerance = 1e-9
    else:
        expected = truth.mean(keepdims=True)
        tolerance = 1e-9 * float(np.abs(truth).max())
    model.require(np.abs(prior - expected).max() <= tolerance, "“prior” must be that of its rows")
    return prior


def _check_limits(limits: StoredRecord, truth: Floats, data: DataFacts) -> None:
    """`truth` (rows,) is that of the training rows."""
    limits.require(not data.classes, "a regression alone has limits")
    low = as_float(limits.value("low"))
    high = as_float(limits.value("high"))
    limits.require(low <= truth.min() and truth.max() <= high, "they must hold the training rows' targets")


def check_cleaned(cleaned: StoredRecord, n_rows: int) -> Ints:
    """Return each row's fate: kept, redundant, or the round of Tomek links that removed it."""
    fates = indices(cleaned, "fates", (n_rows,), n_rows + 1, start=REDUNDANT)
    cleaned.require((fates == KEPT).any(), "it must keep a row")
    links = indices(cleaned, "links", (None, 3), n_rows + 1)  # two rows and a round
    cleaned.require(links[:, :2].max(initial=0) < n_rows, "“links” must join its rows")
    cleaned.require(links[:, 2].max(initial=0) == fates.max(), "“links” must have the rounds of “fates”")
    indices(cleaned, "conflicts", (None,), n_rows)
    return fates


def check_covers(covers: StoredRecord, labels: Floats) -> None:
    """`labels` (rows,) are the classes of the rows that cleaning kept."""
    centres = distinct_indices(covers, "centres", len(labels))
    covers.require(len(centres) > 0, "there must be a cover")
    cover_labels = covers.array("labels", BYTE, centres.shape)
    covers.require((cover_labels == labels[centres]).all(), "each cover must have the class of its centre")
    floats(covers, "radii", centres.shape, 0, math.inf)
    indices(covers, "sizes", centres.shape, len(labels) + 1)
    covers.flag("open_surface")
