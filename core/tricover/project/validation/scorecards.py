"""The records of a scorecard."""

import math

from tricover.project.stored import StoredRecord
from tricover.project.validation.datasets import MAX_PREDICTION, DataFacts
from tricover.project.validation.fields import distinct_indices, floats, indices, require_increasing, shares

MAX_POINTS = 10**9  # no fit comes near it, and no sum of such points overflows
MAX_POINT_VALUE = MAX_PREDICTION / MAX_POINTS**2


def check_scorecard(card: StoredRecord, data: DataFacts) -> None:
    n_classes = len(distinct_indices(card, "classes", data.classes))
    card.require((n_classes > 0) == (data.classes > 0), "it must have classes if the target has")
    n_outputs = n_classes if n_classes > 2 else 1
    indices(card, "base_points", (n_outputs,), MAX_POINTS, -MAX_POINTS)
    card.require(card.number("point_value", 0, MAX_POINT_VALUE) > 0, "a point must have a value")
    card.number("offset", -MAX_PREDICTION / 2, MAX_PREDICTION / 2)

    for term in card.records("terms", "scorecard-term"):
        n_bands = _check_bands(term.record("bands", "scorecard-bands"), data)
        indices(term, "points", (n_bands, n_outputs), MAX_POINTS, -MAX_POINTS)
        shares(term, "shares", (n_bands,))
    for combination in card.records("combinations", "scorecard-combination"):
        card.require(n_outputs == 1, "a scorecard of three or more classes has no combinations")
        combination.integer("points", -MAX_POINTS, MAX_POINTS)
        combination.number("share", 0, 1)
        for field in ("first", "second"):
            condition = combination.record(field, "scorecard-condition")
            n_bands = _check_bands(condition.record("bands", "scorecard-bands"), data)
            condition.integer("band", 1, n_bands - 1)
            condition.number("share", 0, 1)


def _check_bands(bands: StoredRecord, data: DataFacts) -> int:
    """Return the number of bands."""
    n_levels = data.level_counts[bands.integer("attribute", 0, data.attributes - 1)]
    bands.require(bands.has("edges") == (n_levels is None), "a number alone must have edges")
    bands.require(bands.has("level_bands") == (n_levels is not None), "a category alone must have bands by level")
    if n_levels is None:
        edges = floats(bands, "edges", (None,))
        require_increasing(bands, "edges", edges)
        return len(edges) + 2
    level_bands = indices(bands, "level_bands", (n_levels + 1,), math.inf, start=1)
    bands.require(level_bands[-1] == level_bands.max(), "an unseen level must have the last band")
    return int(level_bands[-1]) + 1
