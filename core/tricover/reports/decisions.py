"""decisions.csv and the scored file. Programs read them, so their column names are English in every language."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats
from tricover.methods.catalogue.scorecard import SCORECARD
from tricover.reading.scored_files import DECISIONS_SHEET, INPUT_SUFFIX
from tricover.reports.disclosure import folds_are_protected, study_identifier_names
from tricover.reports.outcome_column import added_outcome_field, input_fields
from tricover.scoring.batch import Batch
from tricover.scoring.reasons import MOST_REASONS
from tricover.scoring.reviewed_reasons import reasons_after_reviews
from tricover.scoring.reviews import ACTION_COLUMN, NOTE_COLUMN, REVIEWER_COLUMN, TIME_COLUMN, Review
from tricover.studies.previous_model import PREVIOUS, UPDATED, trial_results
from tricover.studies.results import Results
from tricover.table.table import Column
from tricover.views.columns import answer_field, by_row, column_field, fold_field, region_field, row_field
from tricover.views.content import Field, Sheet

EMPTY = -1  # the code of an empty cell in a field of texts


class DecisionFields(NamedTuple):
    """The columns of decisions.csv, in their order."""

    first: list[Field]
    identifiers: dict[str, Field]  # by the table's name for the column, from which the field's may differ
    last: list[Field]  # those that a later release added, so that the others keep their positions

    @property
    def in_order(self) -> tuple[Field, ...]:
        return (*self.first, *self.identifiers.values(), *self.last)


def decisions_sheet(results: Results) -> Sheet:
    """Return every method's held-out decision for each row of the table, with the recommended one's estimates."""
    return Sheet("decisions", decision_fields(results).in_order)


def decision_fields(results: Results) -> DecisionFields:
    dataset = results.study.dataset
    loss = results.loss
    fields = [
        row_field("row", np.arange(dataset.table.rows)),
        answer_field("truth", dataset.truth, loss.classes),
        _fold_field(results),
        region_field("region", by_row(results, results.regions), loss.classes),
    ]
    method_fields = {
        method: answer_field(method, by_row(results, outcome.answers), loss.actions)
        for method, outcome in results.outcomes.items()
    }
    last_fields = [method_fields.pop(SCORECARD.name)] if SCORECARD.name in method_fields else []
    fields += method_fields.values()

    proba = results.probabilities(results.recommended)
    for label, name in enumerate(loss.classes):
        class_proba = None if proba is None else proba[:, label]
        fields.append(_proba_field(name, by_row(results, class_proba)))
    intervals = results.prediction_intervals(results.recommended)
    if intervals is not None:
        fields += _interval_fields(by_row(results, intervals[:, 0]), by_row(results, intervals[:, 1]))

    identifier_names = study_identifier_names(results)
    identifiers = [_identifier_field(dataset.table.column(name)) for name in identifier_names]
    last_fields += _trial_fields(results)
    identifiers = without_name_clashes(identifiers, [*fields, *last_fields])
    return DecisionFields(fields, dict(zip(identifier_names, identifiers, strict=True)), last_fields)


def _trial_fields(results: Results) -> list[Field]:
    """Return the decisions that an update compared. Only new rows have them."""
    trial = trial_results(results)
    if trial is None:
        return []
    fields = []
    for name, answers in ((PREVIOUS, trial.previous_answers), (UPDATED, trial.decisions[results.recommended].answers)):
        answer_of_row = np.full(results.study.table.rows, np.nan)
        answer_of_row[trial.rows] = answers
        fields.append(answer_field(name, answer_of_row, results.loss.actions))
    return fields


def _fold_field(results: Results) -> Field:
    if folds_are_protected(results):
        return Field("fold", np.full(results.study.table.rows, EMPTY), ())
    return fold_field("fold", results)


def _identifier_field(column: Column) -> Field:
    """Return the cells as they were typed, so that 007 still finds its row."""
    if column.spelled is not None and len(column.spelled) == len(column.values):
        return Field(column.name, column.spelled, column.spellings)
    return column_field(column)


def scored_sheet(batch: Batch, is_for_review: bool = False) -> Sheet:
    """Return the scored file: the input's columns, then the decisions, estimates, reviews, reasons and outcomes.

    If it `is_for_review`, it has the columns of a review even while they are empty, for a reviewer to fill in.
    """
    n_rows = batch.source.rows
    added = _scoring_fields(batch)
    added.append(_sparse_field("notice", batch.notice_of_row, n_rows))
    if batch.reviews or is_for_review:
        added += _review_fields(batch.reviews, n_rows)
    positions, texts = reasons_after_reviews(batch)
    for rank in range(MOST_REASONS):
        added.append(Field(f"reason_{rank + 1}", positions[:, rank], texts))
    intervals = batch.decisions.intervals
    if intervals is not None:
        added += _interval_fields(intervals[:, 0], intervals[:, 1])
    added.append(Field("model_id", np.zeros(n_rows, np.int8), [batch.policy.identity.id]))

    fields = [*without_name_clashes(input_fields(batch), added), *added]
    outcome = added_outcome_field(batch)
    if outcome is not None:
        fields += without_name_clashes([outcome], fields)
    return Sheet(DECISIONS_SHEET, tuple(fields))


def _scoring_fields(batch: Batch) -> list[Field]:
    """Return the columns that every scored file has, even if its method leaves them empty."""
    decisions = batch.decisions
    loss = batch.loss
    empty = np.full(batch.source.rows, np.nan)
    regions = empty if decisions.regions is None else decisions.regions
    expected_losses = empty if batch.expected_losses is None else batch.expected_losses
    fields = [
        answer_field("decision", decisions.answers, loss.actions),
        region_field("region", regions, loss.classes),
        Field("expected_loss", expected_losses, style=".4g"),
    ]
    for label, name in enumerate(loss.classes):
        class_proba = empty if decisions.probabilities is None else decisions.probabilities[:, label]
        fields.append(_proba_field(name, class_proba))
    return fields


def _review_fields(reviews: Sequence[Review], n_rows: int) -> list[Field]:
    return [
        _sparse_field(ACTION_COLUMN, {review.row: review.decision or "" for review in reviews}, n_rows),
        _sparse_field(NOTE_COLUMN, {review.row: review.note for review in reviews}, n_rows),
        _sparse_field(REVIEWER_COLUMN, {review.row: review.by for review in reviews}, n_rows),
        _sparse_field(TIME_COLUMN, {review.row: review.time for review in reviews}, n_rows),
    ]


def _proba_field(class_name: str, proba: Floats) -> Field:
    return Field(f"p_{class_name}", proba, style=".3f")


def _interval_fields(lows: Floats, highs: Floats) -> list[Field]:
    return [Field("interval_low", lows), Field("interval_high", highs)]


def _sparse_field(name: str, text_of_row: dict[int, str], n_rows: int) -> Field:
    """Return a field of texts that is empty in every other row."""
    codes = np.full(n_rows, EMPTY, np.int32)
    code_of_text: dict[str, int] = {}
    for row, text in text_of_row.items():
        codes[row] = code_of_text.setdefault(text, len(code_of_text))
    return Field(name, codes, list(code_of_text))


def without_name_clashes(inputs: Sequence[Field], added: Sequence[Field]) -> list[Field]:
    """Return the user's columns. One that is named like an added column gets `_input` until its name is unique."""
    added_names = {field.name for field in added}
    taken_names = added_names | {field.name for field in inputs}
    renamed = []
    for field in inputs:
        name = field.name
        if name not in added_names:
            renamed.append(field)
            continue
        while name in taken_names:
            name += INPUT_SUFFIX
        taken_names.add(name)
        renamed.append(replace(field, name=name))
    return renamed
