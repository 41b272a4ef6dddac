"""The records of a policy, which is a model with its losses, and of the files that it has scored."""

import math
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.prediction import BOUNDARY
from tricover.project.stored import StoredRecord, as_float
from tricover.project.validation.datasets import MAX_PREDICTION, DataFacts
from tricover.project.validation.fields import (
    BYTE,
    SHORT,
    SINGLE,
    flags,
    floats,
    increasing_indices,
    indices,
    is_within,
    shares,
)
from tricover.project.validation.tables import check_column, check_table
from tricover.scoring.causes import Cause
from tricover.scoring.reasons import MOST_REASONS
from tricover.settings.study import MAX_K


@dataclass(frozen=True)
class PolicyFacts:
    """What a policy's settings say about the records that go with it."""

    actions: tuple[str, ...]  # none in a regression
    limited_actions: int  # how many have a capacity; deferring always has one
    columns: tuple[str, ...]  # those that the losses read, and perhaps the overrides


def check_policy(policy: StoredRecord, data: DataFacts, facts: PolicyFacts) -> None:
    """Its dataset, model and excerpt have been checked."""
    if policy.has("k"):
        policy.integer("k", 1, MAX_K)

    _check_prices(policy, facts)
    chances = [as_float(chance) for chance in policy.items("tie_chances")]
    policy.require(len(chances) in (0, facts.limited_actions), "each limited action must have a chance for ties")
    policy.require(all(0 <= chance <= 1 for chance in chances), "a chance must be from 0 to 1")
    policy.require(policy.has("known_groups") == policy.has("new_groups"), "it must have both kinds of group, or none")
    if policy.has("known_groups"):
        policy.require(policy.record("model", "model").has("group_attribute"), "its model must tell the groups apart")
        for field in ("known_groups", "new_groups"):
            terms = policy.record(field, "group-terms")
            _check_prices(terms, facts)
            check_promise(terms.record("promise", "promise"), len(facts.actions), data.classes)

    constant = policy.number("constant")
    policy.require(not data.classes or constant in range(len(facts.actions)), "“constant” must be an action")
    if policy.has("promise"):
        check_promise(policy.record("promise", "promise"), len(facts.actions), data.classes)


def _check_prices(holder: StoredRecord, facts: PolicyFacts) -> None:
    prices = [as_float(price) for price in holder.items("prices")]
    holder.require(len(prices) in (0, facts.limited_actions), "each limited action must have a price")
    holder.require(all(0 <= price < math.inf for price in prices), "a price must not be negative")


def check_promise(promise: StoredRecord, n_actions: int, n_classes: int) -> None:
    promise.require(promise.number("cases") > 0 and promise.number("worth") > 0, "it must rest on some cases")
    floats(promise, "shares", (n_actions,), low=0)
    promise.number("loss_per_case", low=-math.inf if n_actions else 0)  # a regression's is a mean of squares
    promise.number("spread", low=0)
    if promise.has("class_rates"):
        floats(promise, "class_rates", (n_actions, n_classes), low=0, high=1)
    if promise.has("action_losses"):
        floats(promise, "action_losses", (n_actions,))
    for field in ("group_correlation", "period_correlation"):
        promise.require(promise.number(field, low=0) <= 1, f"“{field}” must not exceed 1")


def check_excerpt(excerpt: StoredRecord, data: DataFacts, n_actions: int) -> None:
    increasing_indices(excerpt, "source_rows", math.inf, data.rows)
    for field in ("average_losses", "median_losses"):
        excerpt.require(excerpt.has(field) == (data.classes > 0), f"a regression alone has no “{field}”")
        if data.classes:
            floats(excerpt, field, (n_actions, data.classes))


def check_batch(batch: StoredRecord, data: DataFacts, facts: PolicyFacts) -> None:
    """Its policy has been checked."""
    source = batch.record("source", "table")
    n_cases = check_table(source)
    _check_values(batch, floats(batch, "values", (n_cases, data.attributes), allow_nan=True), data)
    check_verdicts(batch.record("verdicts", "verdicts"), n_cases, data, len(facts.actions))
    batch.texts("notices")

    if batch.has("truth"):
        truth = floats(batch, "truth", (n_cases,), allow_nan=True)
        batch.require(not data.classes or _are_positions(truth, data.classes - 1), "“truth” must be classes")
    if batch.has("seen"):
        increasing_indices(batch, "seen", n_cases)
    for notice in batch.records("row_notices", "row-notice"):
        notice.text("text")
        increasing_indices(notice, "rows", n_cases)

    reviewed_rows = [check_review(review, n_cases) for review in batch.records("reviews", "review")]
    batch.require(len(set(reviewed_rows)) == len(reviewed_rows), "a case must have at most one review")

    columns = batch.mapping("columns")
    batch.require(set(facts.columns) <= set(columns), "it must hold the columns that its losses read")
    for pointer in columns.values():
        check_column(batch.project.record(pointer, "column"), n_cases)


def _check_values(batch: StoredRecord, values: Floats, data: DataFacts) -> None:
    """A category's value is the position of a level. The position after the last is that of an unseen level."""
    for attribute, n_levels in enumerate(data.level_counts):
        if n_levels is not None:
            batch.require(_are_positions(values[:, attribute], n_levels), "“values” must be levels")


def _are_positions(values: Floats, last: int) -> bool:
    """Return whether each value is NaN, or a whole number from 0 to `last`."""
    return is_within(values, 0, last, allow_nan=True) and not (values > np.floor(values)).any()


def check_verdicts(verdicts: StoredRecord, n_cases: int, data: DataFacts, n_actions: int) -> None:
    if data.classes:
        indices(verdicts, "answers", (n_cases,), n_actions, types=BYTE)
    else:
        floats(verdicts, "answers", (n_cases,), -MAX_PREDICTION, MAX_PREDICTION)
    if verdicts.has("regions"):
        indices(verdicts, "regions", (n_cases,), data.classes, start=BOUNDARY, types=SHORT)
    if verdicts.has("probabilities"):
        shares(verdicts, "probabilities", (n_cases, data.classes), allow_nan=True)
    if verdicts.has("far"):
        flags(verdicts, "far", n_cases)
    if verdicts.has("intervals"):
        floats(verdicts, "intervals", (n_cases, 2))
    if verdicts.has("reasons"):
        check_reasons(verdicts.record("reasons", "reasons"), n_cases, data, n_actions)
    if verdicts.has("cut_off_actions"):
        are_actions = all(action in range(n_actions) for action in verdicts.items("cut_off_actions"))
        verdicts.require(are_actions, "“cut_off_actions” must be actions")


def check_reasons(reasons: StoredRecord, n_cases: int, data: DataFacts, n_actions: int) -> None:
    indices(reasons, "attributes", (n_cases, MOST_REASONS), data.attributes, start=-1)
    # An effect on a huge target overflows single precision.
    floats(reasons, "effects", (n_cases, MOST_REASONS), -math.inf, math.inf, SINGLE)
    indices(reasons, "labels", (n_cases,), data.outputs, types=BYTE)

    # A file that TriCover 4.0 or earlier scored has none of the rest.
    for field in ("alternatives", "displaced_actions"):
        reasons.require(reasons.has(field) == reasons.has("causes"), f"“{field}” must go with “causes”")
        if reasons.has(field):
            indices(reasons, field, (n_cases,), max(n_actions, 1), types=BYTE)
    if reasons.has("causes"):
        indices(reasons, "causes", (n_cases,), len(Cause), types=BYTE)


def check_review(review: StoredRecord, n_cases: int) -> int:
    """Return its row. Its decision may be an action of earlier losses, since a file can be decided again."""
    if review.has("decision"):
        review.text("decision")
    for field in ("note", "by", "time"):
        review.text(field)
    return review.integer("row", 0, n_cases - 1)
