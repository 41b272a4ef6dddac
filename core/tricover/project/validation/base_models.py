"""The records of the bins, additive models and boosted trees inside `ctk-plus` and `knn-plus`."""

import math
from itertools import pairwise

from tricover.project.stored import StoredRecord
from tricover.project.validation.datasets import LevelCounts
from tricover.project.validation.fields import (
    BYTE,
    MAX_SCORE,
    SINGLE,
    distinct_records,
    flags,
    floats,
    increasing_indices,
    indices,
    scores,
    shares,
)

MIN_BINS = 2  # of a column: one for missing values, and one for the others
MAX_BINS = 2**16  # a bin's number is held in two bytes
MAX_TREE_DEPTH = 8  # a leaf's number is held in one byte


def check_panel(panel: StoredRecord, level_counts: LevelCounts, n_learners: int) -> None:
    n_columns, n_bins = check_bins(panel.record("bins", "plus-bins"), level_counts)
    learners = distinct_records(panel, "learners", "plus-learner")
    panel.require(len(learners) == n_learners, "it must have a learner for each output")
    for learner in learners:
        check_learner(learner, n_columns, n_bins)


def check_bins(bins: StoredRecord, level_counts: LevelCounts) -> tuple[int, int]:
    """Return the number of columns, and the number of bins that they have together."""
    columns = increasing_indices(bins, "columns", len(level_counts)).tolist()
    is_category = flags(bins, "is_category", len(columns)).tolist()
    constrained = {check_constraint(stored, level_counts) for stored in bins.records("constraints", "plus-constraint")}
    has_levels = [level_counts[column] is not None and column not in constrained for column in columns]
    bins.require(is_category == has_levels, "“is_category” must fit the attributes")
    for join in bins.records("joins", "plus-join"):
        check_join(join, level_counts)

    tops = floats(bins, "tops", (None,), high=math.inf)
    shares(bins, "shares", tops.shape, SINGLE)
    starts = indices(bins, "starts", (len(columns) + 1,), len(tops) + 1)
    bins.require(starts[0] == 0 and starts[-1] == len(tops), "“starts” must divide up all bins")
    for start, stop in pairwise(starts.tolist()):
        bins.require(MIN_BINS <= stop - start <= MAX_BINS, "each column must have its bins")
        edges = tops[start + 1 : stop]  # the first bin is for missing values
        is_rising = (edges[1:] >= edges[:-1]).all()
        bins.require(is_rising and edges[-1] == math.inf, "“tops” must rise to infinity")
    return len(columns), len(tops)


def check_constraint(constraint: StoredRecord, level_counts: LevelCounts) -> int:
    """Return the attribute that it constrains."""
    attribute = constraint.integer("attribute", 0, len(level_counts) - 1)
    constraint.require(constraint.integer("sign", -1, 1) != 0, "“sign” must not be 0")
    n_levels = level_counts[attribute]
    constraint.require(constraint.has("level_ranks") == (n_levels is not None), "a category alone has “level_ranks”")
    if n_levels is not None:
        floats(constraint, "level_ranks", (n_levels + 1,), low=0, allow_nan=True)
    return attribute


def check_join(join: StoredRecord, level_counts: LevelCounts) -> None:
    n_levels = level_counts[join.integer("attribute", 0, len(level_counts) - 1)]
    if n_levels is None:
        raise join.damage("it must join the levels of a category")
    indices(join, "firsts", (n_levels,), n_levels)


def check_learner(learner: StoredRecord, n_columns: int, n_bins: int) -> None:
    learner.number("intercept", -MAX_SCORE, MAX_SCORE)
    scores(learner, "curves", (n_bins,), types=SINGLE)
    for trees in distinct_records(learner, "trees", "plus-trees"):
        check_trees(trees, n_columns, n_bins)


def check_trees(trees: StoredRecord, n_columns: int, n_bins: int) -> None:
    """The trees are oblivious: each level has one split, so there are no links between nodes that could loop."""
    trees.array("ranks", BYTE, (n_bins,))
    n_trees, depth = indices(trees, "columns", (None, None), n_columns).shape
    trees.require(1 <= depth <= MAX_TREE_DEPTH, "a tree must have from 1 to 8 levels")
    trees.array("cuts", BYTE, (n_trees, depth))
    scores(trees, "leaves", (n_trees, 2**depth), types=SINGLE)
