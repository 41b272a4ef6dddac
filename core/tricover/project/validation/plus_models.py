"""The records of a fitted `ctk-plus` or `knn-plus`, apart from its base models."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.project.stored import StoredRecord, as_float
from tricover.project.validation.base_models import check_panel
from tricover.project.validation.datasets import MAX_PREDICTION, DataFacts, LevelCounts
from tricover.project.validation.fields import (
    INTEGER,
    MAX_SCORE,
    SINGLE,
    floats,
    increasing_indices,
    require_increasing,
    scores,
    shares,
)
from tricover.project.validation.metrics import check_metric
from tricover.settings.study import MAX_K

N_COVER_FEATURES = 4  # with classes, the combiner weighs these beside the votes
N_SCALE_INPUTS = 2  # what `forward_pass` gives to the scale of an interval


def check_plus_model(model: StoredRecord, data: DataFacts, present_classes: Ints) -> None:
    """`present_classes` are the ranks of the classes that have training rows. A regression has none."""
    check_target(model.record("target", "plus-target"), data.classes, present_classes)
    n_outputs = max(len(present_classes), 1)
    n_learners = n_outputs if n_outputs > 2 else 1  # two classes share one
    check_panel(model.record("panel", "plus-panel"), data.level_counts, n_learners)
    for effect in model.records("cell_effects", "plus-cell-effect"):
        check_cell_effect(effect, data.attributes, n_learners)

    n_votes = check_recipe(model.record("recipe", "plus-recipe"))
    reliance = shares(model, "reliance", (data.attributes,))
    if model.has("space"):
        check_space(model.record("space", "plus-space"), data.level_counts)
        n_features = n_votes + N_COVER_FEATURES if data.classes else n_votes
    else:
        has_constraints = model.record("panel", "plus-panel").record("bins", "plus-bins").items("constraints")
        model.require(has_constraints or not reliance.any(), "a model with no distance relies on no attribute")
        n_features = 0
    check_combiner(model.record("combiner", "plus-combiner"), n_features, n_outputs)

    model.require(model.has("interval") == (data.classes == 0), "a regression alone has an interval")
    if model.has("interval"):
        check_interval(model.record("interval", "plus-interval"))


def check_target(target: StoredRecord, n_classes: int, present_classes: Ints) -> None:
    target.integer("classes", n_classes, n_classes)
    present = target.array("present", INTEGER, (None,))
    target.require(np.array_equal(present, present_classes), "“present” must be the classes of the training rows")
    target.number("centre", -MAX_PREDICTION, MAX_PREDICTION)
    target.require(target.number("unit", high=MAX_PREDICTION) > 0, "“unit” must be positive")
    target.number("high", low=target.number("low"))


def check_cell_effect(effect: StoredRecord, n_attributes: int, n_learners: int) -> None:
    effect.integer("output", 0, n_learners - 1)
    attributes = effect.items("attributes")
    are_attributes = all(type(index) is int and 0 <= index < n_attributes for index in attributes)
    effect.require(are_attributes and 1 <= len(attributes) <= 2, "it must read one or two attributes")
    keys = floats(effect, "keys", (None,))
    effect.require(len(keys) > 0, "it must have a key")
    require_increasing(effect, "keys", keys)
    scores(effect, "scores", keys.shape, types=SINGLE)
    effect.number("unseen_score", -MAX_SCORE, MAX_SCORE)


def check_recipe(recipe: StoredRecord) -> int:
    """Return the number of votes."""
    votes = recipe.items("votes")
    recipe.require(votes and all(type(k) is int and 1 <= k <= MAX_K for k in votes), "each vote must have a K")
    require_increasing(recipe, "votes", np.array(votes))
    recipe.integer("covers", 1, MAX_K)
    recipe.integer("near_rows", 1, MAX_K)
    recipe.require(recipe.number("blur") > 0, "“blur” must be positive")
    return len(votes)


def check_space(space: StoredRecord, level_counts: LevelCounts) -> None:
    columns = increasing_indices(space, "columns", len(level_counts))
    space.require(len(columns) > 0, "it must have an attribute")
    floats(space, "shares", columns.shape, low=0)

    column_level_counts = tuple(level_counts[column] for column in columns.tolist())
    check_metric(space.record("metric", "metric"), column_level_counts)
    positions = [check_scaling(scaling, column_level_counts) for scaling in space.records("scalings", "plus-scaling")]
    space.require(positions == sorted(set(positions)), "“scalings” must follow the columns' order")


def check_scaling(scaling: StoredRecord, level_counts: LevelCounts) -> int:
    """Return the position of the column that it scales."""
    position = scaling.integer("place", 0, len(level_counts) - 1)
    scaling.require(level_counts[position] is None, "it must scale a number")
    knots = floats(scaling, "knots", (None,))
    scaling.require(len(knots) > 0, "it must have a knot")
    require_increasing(scaling, "knots", knots)
    scores(scaling, "heights", knots.shape)
    return position


def check_combiner(combiner: StoredRecord, n_features: int, n_outputs: int) -> None:
    combiner.number("trust", -MAX_SCORE, MAX_SCORE)
    combiner.number("echo", -MAX_SCORE, MAX_SCORE)
    scores(combiner, "slopes", (n_features,))
    for field in ("isolation_slopes", "biases", "usual_pushes"):
        scores(combiner, field, (n_outputs,))


def check_interval(interval: StoredRecord) -> None:
    scale = interval.record("scale", "plus-error-scale")
    scale.number("intercept", 0, MAX_SCORE)
    n_slopes = len(_listed_numbers(scale, "input_slopes", 0, MAX_SCORE))
    scale.require(n_slopes <= N_SCALE_INPUTS, "it must have no more slopes than inputs")
    _listed_numbers(scale, "level_slopes", 0, MAX_SCORE)
    _listed_numbers(scale, "target_range", -MAX_SCORE, MAX_SCORE)

    levels = _listed_numbers(interval, "levels", -MAX_SCORE, MAX_SCORE)
    require_increasing(interval, "levels", levels)
    lows = _listed_numbers(interval, "low", -MAX_SCORE, 0)
    highs = _listed_numbers(interval, "high", 0, MAX_SCORE)
    interval.require(len(levels) == len(lows) == len(highs) > 0, "each level must have two quantiles")


def _listed_numbers(record: StoredRecord, field: str, low: float, high: float) -> Floats:
    """Return a list of numbers from `low` to `high`, inclusive."""
    numbers = np.array([as_float(item) for item in record.items(field)])
    record.require(((low <= numbers) & (numbers <= high)).all(), f"“{field}” must be from {low} to {high}")
    return numbers
