"""Joining outcomes and reviews, which arrive later in a file of their own, to a scored file: a left join on a key."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.reading.conform import Conformed
from tricover.reading.scored_files import DECISIONS_SHEET
from tricover.scoring.batch import Batch, truth_in_columns
from tricover.scoring.class_names import unknown_class_notices
from tricover.scoring.policy import Policy
from tricover.scoring.review_merging import is_older, merge_review
from tricover.scoring.reviews import Review, action_column, reviews_in, unknown_actions_message
from tricover.scoring.score import read_cases
from tricover.settings.reading import Reading
from tricover.table.join_keys import join_keys
from tricover.table.roles import is_identifier
from tricover.table.table import name_key
from tricover.text import tr


def read_outcomes(policy: Policy, path: Path, reading: Reading | None = None) -> Conformed:
    """Read a file of outcomes. Of a health report's workbook, that is the sheet of decisions, which comes last."""
    reading = reading or Reading()
    outcomes = read_cases(policy, path, reading)
    is_sheet_guessed = reading.sheet is None and outcomes.source.reading.sheet is not None
    if is_sheet_guessed and not _has_outcomes_or_reviews(policy, outcomes):
        with suppress(InputError):  # the workbook has no such sheet
            return read_cases(policy, path, reading.changed(sheet=DECISIONS_SHEET))
    return outcomes


def with_outcomes(batch: Batch, outcomes: Conformed, identifier: str | None = None) -> Batch:
    """Return the batch with the outcome and the review of each row whose identifier the other file has.

    That file may hold outcomes, reviews or both. Other rows keep theirs.
    """
    file_name = outcomes.source.name
    if not _has_outcomes_or_reviews(batch.policy, outcomes):
        target = batch.policy.dataset.schema.target
        raise InputError(tr("{file} has no column “{name}” with the outcomes.", file=file_name, name=target))
    identifier = identifier or _likeliest_identifier(batch, outcomes)
    outcome_keys, scored_keys = join_keys(outcomes.source.column(identifier), batch.source.column(identifier))
    known_keys = {key for key in scored_keys if key}
    is_matched = np.array([key in known_keys for key in outcome_keys], dtype=bool)
    if not is_matched.any():
        raise InputError(
            tr("No value of “{name}” in {file} matches a case in the scored file.", name=identifier, file=file_name)
        )

    file_truth, has_unknown_class = truth_in_columns(batch.policy, outcomes.columns, len(outcome_keys))
    truth_by_key = _truth_by_key(file_truth, outcome_keys, file_name, identifier)
    truth = np.array([truth_by_key.get(key, np.nan) for key in scored_keys])
    notices = unknown_class_notices(batch.policy.dataset.schema, outcomes, has_unknown_class & is_matched)
    review_by_key = _review_by_key(batch, outcomes, identifier, outcome_keys)
    reviews = [replace(review_by_key[key], row=row) for row, key in enumerate(scored_keys) if key in review_by_key]
    if np.isnan(truth).all() and not reviews:
        problem = tr("{file} has no outcome or review for any case of the scored file.", file=file_name)
        raise InputError(" ".join([problem, *notices]))
    return replace(
        batch,
        truth=_merged_truth(batch, truth),
        reviews=_merged_reviews(batch, reviews, file_name),
        notices=tuple(dict.fromkeys([*batch.notices, *notices])),
    )


def _has_outcomes_or_reviews(policy: Policy, outcomes: Conformed) -> bool:
    has_reviews = action_column(outcomes.source, policy) is not None
    return has_reviews or policy.dataset.schema.target in outcomes.columns


def _merged_truth(batch: Batch, new_truth: Floats) -> Floats | None:
    """Return the new outcomes (cases,), with the batch's own wherever those are NaN."""
    is_unmatched = np.isnan(new_truth)
    if is_unmatched.all():
        return batch.truth
    if batch.truth is None:
        return new_truth
    return np.where(is_unmatched, batch.truth, new_truth)


def _merged_reviews(batch: Batch, new_reviews: Sequence[Review], file_name: str) -> tuple[Review, ...]:
    """Return the batch's reviews with the new ones. Of two actions, the later stands, and the note names the other."""
    if not new_reviews:
        return batch.reviews
    review_of_row = {review.row: review for review in batch.reviews}
    for review in new_reviews:
        blank = Review(review.row)
        present = review_of_row.get(review.row, blank)
        changes_action = present.decision is not None and review.decision not in (None, present.decision)
        if changes_action and not review.by:
            review = replace(review, by=file_name)  # or the new action would stand under the earlier reviewer's name
        if is_older(review, present):  # as in an export that was made before the case was reviewed again
            review_of_row[review.row] = merge_review(present, review, blank)
        else:
            review_of_row[review.row] = merge_review(review, present, blank)
    return tuple(review_of_row.values())


def _likeliest_identifier(batch: Batch, outcomes: Conformed) -> str:
    """Return a column that both files have and that tells the scored rows apart, by preference an identifier."""
    outcome_names = {name_key(column.name) for column in outcomes.source.columns}
    outcome_names.discard(name_key(batch.policy.dataset.schema.target))
    shared = [column for column in batch.source.columns if name_key(column.name) in outcome_names]
    candidates = [column for column in shared if pd.Index(column.values).is_unique]
    if not candidates:
        raise InputError(
            tr(
                "{file} and the scored file have no column in common that identifies each case. Add an identifier to "
                "both.",
                file=outcomes.source.name,
            )
        )
    for column in candidates:
        if is_identifier(column):
            return column.name
    return candidates[0].name


def _truth_by_key(truth: Floats | None, keys: list[str], file_name: str, identifier: str) -> dict[str, float]:
    """Return one outcome for each key. Blank keys and missing outcomes are left out. `truth` is (rows,)."""
    truth_by_key: dict[str, float] = {}
    if truth is None:
        return truth_by_key
    for key, outcome in zip(keys, truth.tolist(), strict=True):
        if not key or math.isnan(outcome):
            continue
        if truth_by_key.setdefault(key, outcome) != outcome:
            raise InputError(
                tr(
                    "{file} has two different outcomes for the case whose “{name}” is {key}.",
                    file=file_name,
                    name=identifier,
                    key=key,
                )
            )
    return truth_by_key


def _review_by_key(batch: Batch, outcomes: Conformed, identifier: str, keys: list[str]) -> dict[str, Review]:
    """Return one review for each key that has any. Blank keys are left out."""
    problem = unknown_actions_message(outcomes.source, batch.policy)
    if problem:
        raise InputError(problem)
    review_by_key: dict[str, Review] = {}
    for review in reviews_in(outcomes.source, batch.policy):
        key = keys[review.row]
        earlier = review_by_key.get(key, Review(review.row))
        if key and earlier.decision and review.decision and earlier.decision != review.decision:
            raise InputError(
                tr(
                    "{file} has two different reviewer actions for the case whose “{name}” is {key}.",
                    file=outcomes.source.name,
                    name=identifier,
                    key=key,
                )
            )
        if key and not earlier.decision:
            review_by_key[key] = review
    return review_by_key
