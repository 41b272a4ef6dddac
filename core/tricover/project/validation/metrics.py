"""The records of a fitted distance."""

import numpy as np

from tricover.distance.norm import NORMS
from tricover.project.stored import StoredRecord
from tricover.project.validation.datasets import LevelCounts
from tricover.project.validation.fields import (
    distinct_indices,
    floats,
    increasing_indices,
    indices,
    require_increasing,
    shares,
)


def check_metric(metric: StoredRecord, level_counts: LevelCounts) -> None:
    """`level_counts` describes the attributes that it measures."""
    n_attributes = len(level_counts)
    metric.integer("attributes", n_attributes, n_attributes)
    metric.choice("norm", NORMS)

    numbers = increasing_indices(metric, "numbers", n_attributes).tolist()
    metric.require(all(level_counts[number] is None for number in numbers), "“numbers” must be numeric attributes")
    floats(metric, "medians", (len(numbers),))
    floats(metric, "scales", (len(numbers),), low=0)
    positions = [check_ranks(ranks, len(numbers)) for ranks in metric.records("ranked", "ranks")]
    metric.require(positions == sorted(set(positions)), "“ranked” must follow the numbers' order")

    tables = metric.records("tables", "level-table")
    categories = increasing_indices(metric, "categories", n_attributes, len(tables)).tolist()
    floats(metric, "weights", (len(tables),), low=0)
    for category, table in zip(categories, tables, strict=True):
        n_levels = level_counts[category]
        if n_levels is None:
            raise metric.damage("“categories” must be categorical attributes")
        check_level_table(table, n_levels)


def check_ranks(ranks: StoredRecord, n_numbers: int) -> int:
    """Return the position, among the metric's numbers, of the one that it scales."""
    knots = floats(ranks, "knots", (None,))
    ranks.require(len(knots) > 0, "it must have a knot")
    require_increasing(ranks, "knots", knots)
    require_increasing(ranks, "ranks", shares(ranks, "ranks", knots.shape))
    ranks.number("linear_slope", low=0)
    return ranks.integer("place", 0, n_numbers - 1)


def check_level_table(table: StoredRecord, n_levels: int) -> None:
    distances = floats(table, "distances", (None, None), low=0)
    n_listed = len(distances)
    table.require(distances.shape == (n_listed, n_listed), "“distances” must be square")
    if n_listed:
        table.require(np.array_equal(distances, distances.T), "“distances” must be symmetric")
        table.require(not distances.diagonal().any(), "each level must lie at 0 from itself")

    # Each level has a code, as have a missing and an unseen one. Codes from `n_listed` up are not looked up.
    n_codes = n_listed + n_levels + 2
    codes = indices(table, "codes", (n_levels + 2,), n_codes)
    table.require(codes[-1] == n_codes - 1, "an unseen level must have the last code")
    seen = distinct_indices(table, "seen", n_codes)
    table.require(len(seen) > 0, "the training rows must have a code")
